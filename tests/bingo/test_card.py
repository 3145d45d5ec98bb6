"""Figures are from the Wizard of Odds, Durango Bill, Loquax, or a separate brute-force count."""

from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import hypergeom, poisson

import brute
import oddsbook as ob


def exact_mean(game):
    return sum(1 - ob.win_probability(game, call) for call in range(game.pool))


def test_loteria():
    by = [ob.win_probability(ob.loteria(), call) for call in range(3, 8)]
    assert by == [0, *map(Fraction, ("2/35139", "10/35139", "1294/1519245", "17515/8855028"))]
    assert exact_mean(ob.loteria()) == Fraction(35911, 1326)


def test_bingo75():
    game = ob.bingo75()
    length = ob.game_length(game)
    assert ob.win_probability(game, 4) == Fraction(2, 607725)
    assert length.cdf([12, 20, 25]) == approx([0.00199521, 0.022874, 0.063961], abs=5e-7)
    assert exact_mean(game) == Fraction(8491934, 205275)
    assert (length.var(), length.mode(), length.ppf(1)) == approx((97.1106, 43, 71), abs=5e-5)
    calls = np.arange(200)
    assert abs(length.pmf(calls) - poisson(42).pmf(calls)).sum() / 2 == approx(0.2157, abs=5e-5)


@pytest.mark.parametrize(
    ("win", "chance", "digits"),
    [
        ("line", 0.00330168, 8),
        ("two lines", 0.0000391, 7),
        ("hardway", 0.00109972, 8),
        ("six pack", 0.00177471, 8),
    ],
)
def test_call_18(win, chance, digits):
    assert round(ob.game_length(ob.bingo75(win)).pmf(18), digits) == chance


def test_one_ticket():
    assert float(1 / ob.win_probability(ob.bingo90("full house"), 30)) == approx(
        295_232_118.0, abs=0.05
    )
    assert ob.win_probability(ob.bingo90("corners"), 20) == Fraction(comb(20, 4), comb(90, 4))
    assert ob.win_probability(ob.bingo90("line"), 5) == Fraction(3, comb(90, 5))
    assert ob.game_length(ob.bingo90("early five")).cdf(20) == approx(hypergeom(90, 15, 20).sf(4))


@given(brute.games(), st.data())
def test_against_every_set_of_marks(game, data):
    call = data.draw(st.integers(0, game.pool))
    assert ob.win_probability(game, call) == brute.won_by(game, call)
    assert ob.game_length(game).cdf(call) == approx(brute.won_by(game, call), rel=1e-12, abs=0)


def test_the_largest_card():
    game = ob.custom(1000, 7, 7, win="blackout")
    assert ob.win_probability(game, 49) == Fraction(1, comb(1000, 49))
    assert ob.game_length(game).pmf(49) == approx(1 / comb(1000, 49), rel=1e-9, abs=0)
    assert ob.game_length(ob.custom(994, 7, 7, by_column=True, win="three lines")).ppf(0) == 18
