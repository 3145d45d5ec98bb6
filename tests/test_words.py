from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import oddsbook as ob


@pytest.mark.parametrize(
    ("probability", "words"),
    [
        (0.18135, "18.1%"), (1 / 300_000, "1 in 300,000"), (Fraction(2, 607725), "1 in 304,000"),
        (0.999, "99.9%"), (1 - 1 / 5000, "99.98%"), (0.99986, "99.986%"), (0.999999, "99.9999%"),
        (1e-13, "under 1 in a trillion"), (1 - 1e-13, "over 99.9999999999%"),
        (0, "0%"), (0.0, "0%"), (-0.0, "0%"), (Fraction(1), "100%"), (np.float32(1), "100%"),
        (Fraction(1, 10**15), "1 in 1,000,000,000,000,000"),
        (Fraction(1, 10**402), "1 in 1" + ",000" * 134),
        (1 - Fraction(1, 10**402), "over 99.9999999999%"),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_chances_in_words(probability, words):
    assert ob.chance(probability) == words


@given(st.floats(0, 1, exclude_min=True, exclude_max=True))
def test_nothing_rounds_to_impossible_or_certain(probability):
    assert ob.chance(probability) not in ("0%", "0.0%", "100%", "100.0%")


@given(st.floats(3, 11.9))
def test_a_near_certainty_keeps_the_size_of_its_miss(nines):
    percent = Fraction(ob.chance(1 - 10**-nines).removesuffix("%"))
    assert float(1 - percent / 100) == pytest.approx(10**-nines, rel=0.051)
