import random
from statistics import mean, stdev

from pytest import approx

import oddsbook as ob
from book import check_prose


def mean_length(game, cards, prizes=1):
    return ob.game_length(game, cards, prizes).mean()


def test_game_night():
    stamp, corners = (mean_length(ob.bingo75(win), 50) for win in ("postage stamp", "corners"))
    words = ob.custom(45, free_center=True)
    low, high = ob.game_length(ob.bingo75("blackout"), 50).interval(0.8)
    skipping = mean_length(ob.bingo75("corners", skip_unused=True), 100)
    every_letter = mean_length(ob.bingo75("corners"), 100)
    amounts = {"line": 20, "blackout": 140, "corners": 15, "x": 25, "postage stamp": 15}
    amounts |= {"frame": 30, "two lines": 20, "six pack": 20}
    paid = sum(n * ob.winners(ob.bingo75(win), 180, each=3).mean() for win, n in amounts.items())
    check_prose(
        "07",
        given="30 90 75 45 50 5 96 16 20 200 2 100",
        computed=[
            f"gone after about {mean_length(words, 50, prizes=5):.1f} calls",
            f"keep {ob.winners(words, 50, 5).ppf(0.95) - 5:.0f} spare",
            f"adds about {paid / sum(amounts.values()) - 1:.0%} to the cost",
            f"drops from {every_letter:.1f} calls to {skipping:.1f}",
            f"usually {low:.0f} to {high:.0f} of the 75",
            f"It takes {ob.pool_for_ties(words, 0.1, 30).setting} words",
            f"A list of {ob.pool_for_length(words.won_by('two lines'), 40, 40).setting} songs",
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
