import random
from functools import cache
from statistics import mean, stdev

from pytest import approx
from scipy.stats import poisson

import oddsbook as ob
from book import check_prose

GAME = ob.bingo75()


def mean_length(game, cards=1):
    return ob.game_length(game, cards).mean()


def test_start_here():
    check_prose("00", given="01 02 03 04 05 06 07 1,000 75 52")


def test_one_card():
    one, unfree = ob.game_length(GAME), mean_length(ob.custom(75, by_column=True))
    assert one.var() > 2 * 42
    assert mean_length(ob.bingo75("six pack")) < mean_length(ob.bingo75("corners"))
    check_prose(
        "03",
        given="75 1 15 16 30 42 24 51 25 5 2 3",
        computed=[
            f"about {2**24 / 1e6:.0f} million",
            f"certainty at call {one.ppf(1):.0f}",
            f"{unfree:.2f} calls, so it saves {unfree - one.mean():.2f}",
            f"+ 4 = {mean_length(ob.bingo75('corners')):.1f}",
            f"{one.cdf(25):.1%} of games. Poisson(42) says {poisson(42).cdf(25):.1%}",
        ],
    )


@cache
def blackout_floor(out=(0, 0, 0, 0, 0)):
    if all(n >= need for n, need in zip(out, (5, 5, 5, 5, 4), strict=True)):
        return sum(out)
    after = [((15 - n), (*out[:i], n + 1, *out[i + 1 :])) for i, n in enumerate(out) if n < 15]
    # B, I, G and O are alike, so sorting them saves most of the work.
    after = [(ways, (*sorted(s[:4]), s[4])) for ways, s in after]
    return sum(ways * blackout_floor(state) for ways, state in after) / (75 - sum(out))


def test_hall():
    independent = ob.custom(75, free_center=True)
    gap = ob.game_length(independent, 1000).cdf(10) - ob.game_length(GAME, 1000).cdf(10)
    assert gap / (0.45 * 0.55 / 10_000) ** 0.5 == approx(20, abs=2)
    check_prose(
        "04",
        given="1 2 3 4 10 15 20 50 75",
        computed=[
            f"with chance {ob.game_length(independent, 50).cdf(20):.6f}",
            f"the chance is {ob.game_length(GAME, 50).cdf(20):.6f}",
            f"a mean of {blackout_floor():.2f} calls",
            f"still need {mean_length(ob.bingo75('blackout'), 10**6):.2f}",
        ],
    )


def test_game_night():
    stamp, corners = (mean_length(ob.bingo75(win), 50) for win in ("postage stamp", "corners"))
    check_prose(
        "07",
        given="30 90 75 45 50 5 96 16 20 200 2",
        computed=[
            f"The limit is {ob.jackpot_limit(ob.bingo75('blackout'), 20, 200).setting} calls",
            f"{stamp:.1f} calls on average, against {corners:.1f}",
        ],
    )


def test_the_tambola_case_by_playing_with_sets():
    """The notebook's figures come from `simulate`, so here is a second way to them."""
    game, rng = ob.bingo90("full house"), random.Random(1)
    for strips in (False, True):
        ends = []
        for hall in ob.deal(game, 96 * 1500, seed=2, strips=strips).reshape(-1, 96, 27).tolist():
            tickets, balls = [set(ticket) for ticket in hall], rng.sample(range(1, 91), 90)
            # Take balls back from the end until no ticket is full.
            while tickets:
                ball = balls.pop()
                tickets = [ticket for ticket in tickets if ball not in ticket]
            ends.append(len(balls) + 1)
        played = ob.simulate(game, 96, 20_000, seed=1, strips=strips).length
        assert mean(ends) == approx(played.mean(), abs=4 * stdev(ends) / len(ends) ** 0.5)
