import numpy as np
import pytest

import oddsbook as ob

NIGHTS, PLAYERS = 1500, 8


def play(game, stages, each, strips, seed):
    """The call on which each stage of one game is won, and by how many people."""
    cards = ob.deal(game, PLAYERS * each, seed, strips)
    if game.ticket:
        cards = cards[cards > 0].reshape(-1, 3, 5)
    marked_on = np.append(0, np.argsort(ob.draw(game, seed)) + 1)[cards]
    for stage in stages:
        ways = [
            np.sort([marked_on[:, *zip(*shape)].max(axis=1) for shape in p.shapes], 0)[p.need - 1]  # noqa: B905
            for p in stage.patterns
        ]
        people = np.min(ways, axis=0).reshape(PLAYERS, each).min(axis=1)
        yield people.min(), (people == people.min()).sum()


@pytest.mark.parametrize(
    ("game", "each", "strips", "games"),
    [
        (ob.bingo75(), 3, False, [{"line": 5, "two lines": 9}, {"corners": 20, "square": 7}]),
        (ob.bingo90(), 6, True, [{"line": 5, "full house": 9}, {"top line": 20, "corners": 7}]),
    ],
    ids=["exact", "simulated"],
)
def test_an_evening_agrees_with_playing_many(game, each, strips, games):
    minutes, paid, seeds = np.full(NIGHTS, 4 * 45 / 60 + 12), np.zeros(NIGHTS), iter(range(10**6))
    for amounts in games:
        stages = [game.won_by(win) for win in amounts]
        for night in range(NIGHTS):
            calls, people = zip(*play(game, stages, each, strips, next(seeds)), strict=True)
            minutes[night] += max(calls) * 7.5 / 60
            paid[night] += np.dot(people, list(amounts.values()))

    rounds = [ob.Round(game, PLAYERS, each, amounts, strips=strips) for amounts in games]
    evening = ob.Evening(rounds, seconds=7.5, check=45, breaks=12)
    assert (evening.calls.games is not None) == strips
    mean, spread = evening.pauses + evening.calls.mean() / 8, evening.calls.std() / 8
    assert mean == pytest.approx(minutes.mean(), abs=4 * spread / NIGHTS**0.5)
    assert spread == pytest.approx(minutes.std(), rel=0.08)
    times = [evening.typical, evening.minutes(0.9)]
    assert times == pytest.approx(np.quantile(minutes, [0.5, 0.9]), abs=0.3)
    assert evening.payout().value == 41
    assert evening.payout(split=False).value == pytest.approx(paid.mean(), abs=4 * paid.std() / 38)


def test_an_evening_of_one_game_is_that_game():
    shower = ob.Round(ob.custom(45, free_center=True), 50, stages={"line": 4}, prizes=5)
    evening = ob.Evening([shower], seconds=60, check=120)
    assert evening.calls.mean() == pytest.approx(17.1769245064)
    for share in (0.1, 0.5, 0.9):
        assert evening.minutes(share) == 10 + shower.length.ppf(share)
    assert evening.payout() == (20, 0)
    assert evening.payout(False).value == pytest.approx(4 * ob.winners(shower.game, 50, 5).mean())


def test_one_simulation_used_many_times_counts_as_fewer_games():
    game = ob.Round(ob.bingo90(), 30)
    assert ob.Evening([game] * 10).calls.mean_error() == pytest.approx(
        10 * game.length.mean_error(), rel=0.01
    )


@pytest.mark.parametrize("rounds", [[], [ob.bingo75()], "line", [ob.Round(ob.bingo75(), 2)] * 101])
def test_rounds_must_be_a_list_of_rounds(rounds):
    with pytest.raises((ValueError, TypeError), match="rounds"):
        ob.Evening(rounds)
