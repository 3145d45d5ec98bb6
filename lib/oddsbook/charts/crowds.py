"""What the plots against the number of players or cards share."""

from functools import lru_cache
from typing import Annotated

import numpy as np
from matplotlib.axes import Axes

from oddsbook.bingo.exact.hall import winners
from oddsbook.bingo.games import MAX_CARDS, Game
from oddsbook.charts.controls import Choice, Slider, Switch
from oddsbook.charts.plotting import chance_axis, mark, pens, reading, size_axis
from oddsbook.charts.settings import Rule
from oddsbook.distribution import Distribution, Floats
from oddsbook.words import chance, counted

MOST_WINNERS = 6

MostWinners = Annotated[int, Slider("winners to show", 1, MOST_WINNERS)]
Scale = Annotated[str, Choice("axis", ("log", "linear"))]
UpTo = Annotated[int, Slider("axis up to", 10, MAX_CARDS, log=True)]
Marker = Annotated[bool, Switch("marker")]


def marked(noun: str) -> Rule:
    """The control for the size that is marked, which stays on the axis."""
    return lambda earlier: (
        Slider(noun, 1, earlier["up_to"], log=True) if earlier["marker"] else None
    )


def sizes(scale: str, up_to: int, points: int) -> list[int]:
    """Sizes for a curve that is smooth on this axis. Curves bend most near 0, on either scale."""
    shares = np.linspace(0, 1, points)
    spread = up_to**shares if scale == "log" else 1 + (up_to - 1) * shares**2
    return sorted(set(map(round, spread.tolist())))


def through(x: list[int], y: Floats, size: int, here: float) -> tuple[list[int], list[float]]:
    """A curve with the marked point among its own, so that the CSV holds that too."""
    points = dict(zip(x, y.tolist(), strict=True)) | {size: here}
    return sorted(points), [points[at] for at in sorted(points)]


def winner_curves(
    ax: Axes, game: Game, size: int | None, most: int, scale: str, up_to: int, call: int | None
) -> Distribution | None:
    """The chance of exactly 1, 2, ... winners against a hall's size. Returns them at `size`."""
    x, curves = _curves(game, scale, up_to, call)
    now = winners(game, size, call=call) if size else None
    dots = []
    for k, (curve, pen) in enumerate(zip(curves[:most], pens(ax)[3:], strict=False), start=1):
        name = counted(k, "winner")
        if size is None or now is None:
            ax.plot(x, curve, label=name, **pen)
        else:
            here = now.pmf(k)
            ax.plot(*through(x, curve, size, here), label=reading(name, chance(here)), **pen)
            dots.append((here, pen))
    if size:
        mark(ax, size, dots)
    chance_axis(ax)
    return now


def sharing_curves(
    ax: Axes, game: Game, size: int | None, most: int, noun: str, scale: str, up_to: int
) -> str:
    """How many share the prize, against the size of the hall. Returns the reading in words."""
    now = winner_curves(ax, game, size, most, scale, up_to, None)
    size_axis(ax, f"{noun}s", scale, up_to)
    return (
        f". Chance of a tie with {counted(size, noun)}: {chance(now.sf(1))}" if size and now else ""
    )


@lru_cache(maxsize=32)
def _curves(game: Game, scale: str, up_to: int, call: int | None) -> tuple[list[int], Floats]:
    x = sizes(scale, up_to, 37 if game.by_column else 241)  # a game of columns is slower to solve
    counts = range(1, MOST_WINNERS + 1)
    return x, np.array([winners(game, size, call=call).pmf(counts) for size in x]).T
