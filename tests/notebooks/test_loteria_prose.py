import math

import numpy as np
import pytest

import oddsbook as ob
from book import check_prose

GAME = ob.loteria()


def best_crowd(count, draw):
    """By trying every crowd."""
    h = ob.winners(GAME, 1, call=draw).pmf(1)
    return max(range(count, 20_000), key=lambda n: math.comb(n, count) * (1 - h) ** n)


def test_solo_win():
    diagonals = ob.loteria(["line", "corners", "square"])
    shapes = [shape for pattern in diagonals.patterns for shape in pattern.shapes]
    assert min(len(a | b) for a in shapes for b in shapes if a != b) == 6
    solo = ob.winners(diagonals, 1000, call=5).pmf(1)
    check_prose(
        "01",
        given="2022 54 53 52 51 16 0 1 15 3 999 75",
        computed=[
            f"with {len(shapes)} patterns, and gives {solo:.1%}",
            f"comes to {ob.game_length(GAME, 1000).sf(4):.1%}",
        ],
    )


def test_many_winners():
    pair = best_crowd(2, draw=5)
    sole = np.array([ob.winners(GAME, n).pmf(1) for n in (*range(1, 6600, 50), *range(6600, 6700))])
    assert (np.diff(sole) < 0).all()
    check_prose(
        "02",
        given="1,000 4 5 6",
        computed=[
            f"likeliest with **{best_crowd(1, draw=5)} players**",
            f"about {ob.game_length(GAME, 1000).mean():.2f} draws",
            f"{pair} players. Its height is {ob.winners(GAME, pair, call=5).pmf(2):.1%}",
            f"rounded down: {best_crowd(1, draw=6)} players",
            f"It is {6600 + (sole[-100:] >= 0.5).sum():,} players",
        ],
    )


def test_an_unexplained_number_is_caught():
    with pytest.raises(AssertionError, match=r"94\.5%"):
        check_prose("01")
