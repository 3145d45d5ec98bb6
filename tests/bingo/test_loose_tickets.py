"""Halls of 90-ball tickets. The fixed figures come from a separate brute-force calculation."""

from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod

import numpy as np
import pytest
from pytest import approx

import oddsbook as ob
from oddsbook.bingo.exact.loose_tickets import LAYOUTS, _chances

SIZES = [9, *[10] * 7, 11]
TICKETS = 3_669_688_706_217_187_500


@cache
def layouts():
    """{how many numbers each column holds: the ways to place the blanks}, from every three rows."""
    rows = [sum(10**column for column in row) for row in combinations(range(9), 5)]
    sums = np.unique(reduce(np.add.outer, [rows] * 3), return_counts=True)
    digits = ((f"{total:09}", int(count)) for total, count in zip(*sums, strict=True))
    return {tuple(map(int, held)): count for held, count in digits if "0" not in held}


def tickets_by_marks(out):
    """How many tickets have 0, 1, ... 15 marks when so many balls of each column are out."""

    def column(size, called, held):
        ways = [comb(called, m) * comb(size - called, held - m) for m in range(held + 1)]
        return np.array(ways, dtype=np.int64)

    return sum(
        count * reduce(np.convolve, map(cache(column), SIZES, out, held))
        for held, count in layouts().items()
    ).tolist()


@cache
def pairs_by_overlap():
    """How many pairs of tickets share 0, 1, ... 15 numbers."""
    firsts = Counter()
    for held, count in layouts().items():
        firsts[held[0], *sorted(held[1:8]), held[8]] += count * prod(map(comb, SIZES, held))
    return sum(count * np.array(tickets_by_marks(held), object) for held, count in firsts.items())


def test_layouts_depend_only_on_the_full_columns():
    assert sum(layouts().values()) == 735_210
    assert all(count == LAYOUTS[held.count(3)] for held, count in layouts().items())
    assert sum(tickets_by_marks(SIZES)) == TICKETS


@pytest.mark.parametrize("need", [5, 15])
def test_a_state_against_every_ticket(need):
    middles = list(combinations_with_replacement(range(11), 7))
    chances = _chances(need).reshape(2, 10, 12, -1)
    rng = np.random.default_rng(need)
    for first, last, middle in rng.integers([10, 12, len(middles)], size=(12, 3)).tolist():
        tickets = tickets_by_marks([first, *middles[middle], last])
        truth = [sum(tickets[need:]) / TICKETS, sum(tickets[:need]) / TICKETS]
        assert chances[:, first, last, middle] == approx(truth, rel=1e-13, abs=0)


@pytest.mark.parametrize(("win", "need"), [("early five", 5), ("full house", 15)])
def test_against_every_pair_of_tickets(win, need):
    """Two tickets' odds depend only on how many numbers they share, so this uses no states."""
    waiting, tie = [0] * 91, 0
    for shared, pairs in enumerate(pairs_by_overlap()):
        own, neither = 15 - shared, 60 + shared
        for both, a, b in product(range(shared + 1), range(own + 1), range(own + 1)):
            if both + max(a, b) < need:
                ways = pairs * comb(shared, both) * comb(own, a) * comb(own, b)
                for misses in range(neither + 1):
                    call, draws = both + a + b + misses, ways * comb(neither, misses)
                    waiting[call] += draws
                    if both + a == both + b == need - 1:
                        tie += Fraction(draws * (shared - both), comb(90, call) * (90 - call))
    going = [Fraction(draws, comb(90, call) * TICKETS**2) for call, draws in enumerate(waiting)]
    ends = [float(chance) for chance in -np.diff(going)]
    game = ob.bingo90(win)
    assert ob.game_length(game, 2).pmf(range(1, 91)) == approx(ends, rel=1e-9, abs=1e-21)
    assert ob.winners(game, 2).pmf(2) == approx(tie / TICKETS**2, rel=1e-9)


def test_full_houses():
    game = ob.bingo90("full house")
    means = [ob.game_length(game, tickets).mean() for tickets in (96, 1000, 2500, 3800)]
    assert means[:2] == approx([66.6965005093, 58.2267989559], abs=6e-11)
    assert means[2:] == approx([55.259, 53.963], abs=5e-4)
    assert ob.game_length(game, 1000).cdf(45) == approx(0.00749977797573, rel=1e-11)


@pytest.mark.parametrize("win", ["full house", "early five"])
def test_the_simulator_agrees(win):
    game, hall = ob.bingo90(win), {"cards": 60, "prizes": 2, "each": 3}
    played = ob.simulate(game, **hall, games=40_000, seed=1)
    for exact, found in ((ob.game_length, played.length), (ob.winners, played.winners)):
        assert exact(game, **hall).mean() == approx(found.mean(), abs=4 * found.mean_error())
