from collections import Counter
from itertools import permutations, product

import numpy as np
import pytest

import brute
import oddsbook as ob


@pytest.mark.parametrize(
    "wins",
    [("row", "column"), ("top line", "diagonal", "column"), ("row", "diagonal", "blackout")],
    ids=", ".join,
)
def test_the_last_stage_is_won_as_in_every_possible_game(wins):
    game, order = ob.custom(5, 2, 2), range(1, 6)  # with one pool, any order is like any other
    calls = [
        [brute.winning_call(game.won_by(win), card, order) for win in wins]
        for card in brute.all_cards(game)
    ]
    ends = Counter(max(map(min, *pair)) for pair in product(calls, repeat=2))
    length = ob.Round(game, 2, stages=dict.fromkeys(wins, 1)).length
    assert length.games is None
    assert length.pmf(order) == pytest.approx([ends[call] / ends.total() for call in order])


def test_stages_that_share_a_caller_are_not_independent():
    game, wins = ob.custom(4, 2, 2, by_column=True), ("top line", "column")
    ends = Counter(
        max(min(brute.winning_call(game.won_by(w), card, order) for card in hall) for w in wins)
        for hall in product(brute.all_cards(game), repeat=2)
        for order in permutations(range(1, 5))
    )
    hall = ob.Round(game, 2, stages=dict.fromkeys(wins, 1))
    assert hall.length.pmf([2, 3, 4]) == pytest.approx([ends[n] / ends.total() for n in (2, 3, 4)])
    assert hall.length.cdf(2) == 0 < np.prod([hall.won_on(s).cdf(2) for s in hall.stages])


def test_a_game_that_ends_with_a_full_house_is_exact_although_its_lines_are_not():
    hall = ob.Round(ob.bingo90(), 16, 6, {"full house": 50, "line": 10, "two lines": 20})
    assert hall.length.games is None
    assert hall.length.mean() == pytest.approx(66.6965005093)
    assert [stage.amount for stage in hall.in_order] == [10, 20, 50]
    assert hall.won_on(hall.in_order[0]).games


def test_the_caller_skips_only_letters_that_no_stage_needs():
    game, stamp = ob.bingo75("corners", skip_unused=True), "XX... XX... ..... ..... ....."
    assert ob.Round(game, 100).length.mean() == pytest.approx(10.2846640418)
    for other, letters in ((stamp, 3), ("blackout", 5)):
        hall = ob.Round(game, 100, stages={"corners": 1, other: 1})
        # The nth of 30 balls comes, on average, n (N + 1) / 31 calls into a draw of N.
        expected = 10.2846640418 * (15 * letters + 1) / 31
        assert hall.won_on(hall.stages[0]).mean() == pytest.approx(expected)


def test_ties_are_between_people():
    hall = ob.Round(ob.bingo75(), 20, each=6)
    assert hall.winners(hall.stages[0]).sf(1) == pytest.approx(0.1646774100)


def test_my_chance_and_one_more_card():
    hall = ob.Round(ob.bingo75(), 50, each=6)
    assert hall.my_chance(6) == (pytest.approx(0.0261362429206), 0)
    assert hall.my_chance(7).value == pytest.approx(ob.chance_to_win(hall.game, 7, 301))


def test_my_chance_with_strips_is_my_share_of_the_winners():
    chance, error = ob.Round(ob.bingo90(), 10, each=12, strips=True).my_chance(12)
    people = ob.simulate(ob.bingo90(), 120, 20_000, seed=5, strips=True, each=12).winners
    assert chance == pytest.approx(people.mean() / 10, abs=5 * error)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stages": {"line": 1, "row": 2}}, "must all differ"),
        ({"stages": {"line": -1}}, "amount"),
        ({"stages": ["line"]}, "stages must be like"),
        ({"stages": {"line": 1, "corners": 1}, "prizes": 2}, "prizes"),
        ({"prizes": 6}, "prizes"),
        ({"strips": True}, "whole strips"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ob.Round(ob.bingo90(), 5, **options)


def test_too_many_stages_that_could_be_last_are_refused():
    wins = ("row", "column", "diagonal", "corners", "square")
    with pytest.raises(ValueError, match="add a full house"):
        ob.Round(ob.bingo75(), 5, stages=dict.fromkeys(wins, 1)).length.mean()
