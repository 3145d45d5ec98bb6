"""The controls, axes and marks that the bingo and Lotería charts share."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from oddsbook.bingo.exact.hall import winners
from oddsbook.bingo.games import MAX_CARDS, Game
from oddsbook.charts.axes import Axis, round_up
from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Slider
from oddsbook.charts.marks import Bars, Curve, Dots, Mark
from oddsbook.charts.style import EXACT, EXACT_PALE, MUTED, RAMP, SIMULATED, SIMULATED_PALE
from oddsbook.distribution import Distribution, Estimate, Floats
from oddsbook.words import chance, counted

Cards = Annotated[int, Slider("cards", 1, MAX_CARDS, log=True)]
Players = Annotated[int, Slider("players", 1, MAX_CARDS, log=True)]
MostWinners = Annotated[int, Slider("winners to show", 1, len(RAMP))]
SEEDS = Slider("seed", 0, 1000)
Seed = Annotated[int, SEEDS]

CHANCE = Axis("chance", 0, percent=True)
ANY_CHANCE = Axis("chance", 0, 1, percent=True)


def hall_sizes(per_decade: int) -> list[int]:
    """Whole numbers from 1 to a million, evenly spread on a log scale."""
    return sorted({round(size) for size in np.geomspace(1, MAX_CARDS, 6 * per_decade + 1).tolist()})


def hall_axis(noun: str) -> Axis:
    """The log axis for `hall_sizes`."""
    return Axis(f"{noun}s", 1, MAX_CARDS, log=True)


def call_axis(last: float, noun: str = "call") -> Axis:
    """An axis with room for a bar at every call."""
    return Axis(noun, 0, last + 1, whole=True)


def marker(x: float, top: float = 1) -> Curve:
    """An upright line that marks a slider's value."""
    return Curve("", [x, x], [0, top], MUTED, width=0.8)


def colours(result: Distribution) -> tuple[str, str]:
    """The pale and the dark colour of the method that found it."""
    return (EXACT_PALE, EXACT) if result.games is None else (SIMULATED_PALE, SIMULATED)


def simulated(result: Distribution) -> str:
    """What a subtitle must add if the result is not exact."""
    return "" if result.games is None else f" ({counted(result.games, 'simulated game')})"


def bars(
    name: str, result: Distribution, strong: ArrayLike = True, reading: str = ""
) -> list[Mark]:
    """A distribution as bars, which are pale except where `strong`."""
    pale, dark = colours(result)
    x, y = result.values, result.chances
    errors = None if result.games is None else result.error(y)
    if np.all(strong):
        return [Bars(name, x, y, dark, reading=reading, errors=errors)]
    chosen = np.asarray(strong)
    return [Bars(name, x, y, pale, errors=errors), Bars("", x[chosen], y[chosen], dark)]


def middle(result: Distribution) -> tuple[int, int]:
    """The 10th and 90th percentiles: at least 80% of games fall from one to the other."""
    return int(result.ppf(0.1)), int(result.ppf(0.9))


def mean_of(result: Distribution) -> str:
    """The mean in words, with its error if simulated."""
    if result.games is None:
        return f"{result.mean():,.1f}"
    return repr(Estimate(result.mean(), result.mean_error()))


def length_chart(title: str, length: Distribution, pool: int, noun: str = "call") -> Chart:
    """When a game ends, with the middle 80% of games picked out."""
    low, high = middle(length)
    marks = bars("ends on it", length, (low <= length.values) & (length.values <= high))
    last = pool if pool <= 100 else round_up(length.ppf(0.999))
    span = f"{noun} {low}" if low == high else f"{noun}s {low} to {high}"
    subtitle = f"{mean_of(length)} {noun}s on average. The dark bars, {span}, hold the middle 80%"
    y = CHANCE._replace(label=f"chance that the game ends on this {noun}")
    return Chart(title, marks, call_axis(last, noun), y, subtitle=subtitle + simulated(length))


def winner_curves(
    sizes: Sequence[int], curves: Floats, size: int, now: Distribution
) -> Iterator[Mark]:
    """The chance of exactly 1, 2, ... winners against a hall's size, drawn bold up to `size`."""
    yield marker(size)
    passed = bisect_left(sizes, size)
    lone_winner = size == 1 and now.pmf(0) == 0
    for k, (curve, colour) in enumerate(zip(curves, RAMP, strict=False), start=1):
        here = now.pmf(k)
        reading = chance(0 if k > size else 1 if lone_winner else here)
        yield Curve(counted(k, "winner"), sizes, curve, colour, width=0.8, reading=reading)
        yield Curve("", [*sizes[:passed], size], [*curve[:passed], here], colour, width=2.4)
        yield Dots("", [size], [here], colour)


def sharing_chart(game: Game, size: int, most_winners: int, noun: str) -> Chart:
    """How many share the prize, against the size of the hall."""
    now = winners(game, size)
    sizes, curves = _sharing(game)
    shared = chance(now.sf(1) if size > 1 else 0)
    return Chart(
        f"{game.name}: how many {noun}s win on the last {'draw' if noun == 'player' else 'call'}",
        list(winner_curves(sizes, curves[:most_winners], size, now)),
        hall_axis(noun),
        ANY_CHANCE,
        subtitle=f"With {counted(size, noun)}, the chance of a shared prize is {shared}",
    )


@lru_cache(maxsize=32)
def _sharing(game: Game) -> tuple[list[int], Floats]:
    sizes = hall_sizes(per_decade=6 if game.by_column else 20)
    counts = range(1, len(RAMP) + 1)
    return sizes, np.array([winners(game, size).pmf(counts) for size in sizes]).T
