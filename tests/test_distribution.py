from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import binom

import oddsbook as ob

THEIRS = binom(60, 0.3)
OURS = ob.Distribution(THEIRS.pmf(range(61)))


@pytest.mark.parametrize("method", ["pmf", "cdf", "sf"])
def test_it_speaks_scipy_even_in_the_tails(method):
    at = np.array([[-np.inf, -1, 0, 2.5, 3], [18, 55, 59, 60, 61]])
    assert getattr(OURS, method)(at) == approx(getattr(THEIRS, method)(at), rel=1e-12, abs=0)
    assert type(getattr(OURS, method)(np.int8(3))) is float


def test_quantiles_and_moments():
    shares = [1e-12, 0.1, 0.5, 0.9, 1]
    assert OURS.ppf(shares).tolist() == THEIRS.ppf(shares).tolist()
    assert (OURS.mean(), OURS.std()) == approx((THEIRS.mean(), THEIRS.std()))
    assert ob.Distribution([1] * 10).ppf(np.arange(1, 11) / 10).tolist() == list(range(10))


def test_only_a_simulated_one_has_error_and_says_so():
    played = ob.Distribution([0, 300, 100], "winners", games=400)
    assert (OURS.mean_error(), OURS.error(0.5)) == (0, 0)
    assert played.error(0) > 0
    assert "simulated, 400 games): mean 1.25 ± 0.02" in repr(played)
    assert "exact" in repr(OURS)


def test_its_name_stays_text():
    assert "<b>" not in ob.Distribution([1], "<b>")._repr_html_()


@pytest.mark.parametrize(
    ("probability", "words"),
    [
        (0.18135, "18.1%"), (1 / 300_000, "1 in 300,000"), (Fraction(2, 607725), "1 in 304,000"),
        (1 - 1 / 5000, "all but 1 in 5,000"), (0.0, "under 1 in a trillion"),
        (1.0, "all but certain"), (0, "0%"), (Fraction(1), "100%"),
        (Fraction(1, 10**15), "1 in 1,000,000,000,000,000"),
    ],
)  # fmt: skip
def test_chances_in_words(probability, words):
    assert ob.chance(probability) == words


@given(st.floats(0, 1))
def test_a_float_never_reads_as_impossible_or_certain(probability):
    assert ob.chance(probability) not in ("0%", "0.0%", "100%", "100.0%")
