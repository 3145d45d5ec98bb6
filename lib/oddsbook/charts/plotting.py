"""The controls, axes and curves that the book's plots share."""

import math
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Annotated, Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator
from numpy.typing import ArrayLike

from oddsbook.bingo.games import MAX_CARDS
from oddsbook.charts import controls
from oddsbook.charts.captions import room
from oddsbook.charts.plotted import NO_BREAK
from oddsbook.distribution import Distribution, Estimate
from oddsbook.files import Row
from oddsbook.words import chance

Pen = dict[str, Any]  # a colour, and perhaps dashes

GREY = "#888888"  # it shows on a light page and on a dark one
SEEDS = controls.Seed("seed", 0, 1000)
Seed = Annotated[int, SEEDS]


def pens(ax: Axes) -> list[Pen]:
    """The style's pens: for exact, simulated and approximate results, then six for a family.

    They start further on if something is on the Axes already.
    """
    taken = len(ax.get_legend_handles_labels()[0])
    styles = islice(cycle(rcParams["axes.prop_cycle"]), taken, taken + 9)
    return [{"color": "k", **style} for style in styles]


def dashed(pen: Pen) -> Pen:
    """The pen, with dashes."""
    return pen | {"linestyle": "--"}


def reading(name: str, value: str) -> str:
    """A label for the legend that also reads off a value."""
    return f"{name}:{NO_BREAK}{value}"


def mean_of(result: Distribution) -> str:
    """The mean in words, with its error if simulated."""
    if result.games is None:
        return f"{result.mean():,.2f}"
    return repr(Estimate(result.mean(), result.mean_error()))


def bars(
    ax: Axes, x: ArrayLike, y: ArrayLike, pen: Pen, alpha: float = 1, label: str = "_"
) -> None:
    """Bars at whole numbers, as one collection, which draws far faster than `ax.bar`."""
    half, edge = (0.42, 0) if np.size(x) < 100 else (0.5, 0.3)  # thin bars would show seams
    across = np.add.outer(np.asarray(x), [-half, -half, half, half])
    corners: Any = np.dstack([across, np.outer(np.asarray(y), [0, 1, 1, 0])])
    ax.add_collection(
        PolyCollection(corners, color=pen["color"], alpha=alpha, lw=edge, label=label)
    )


def middle_bars(ax: Axes, result: Distribution, pen: Pen, noun: str) -> None:
    """A distribution with its middle darker, on an x axis that fits it."""
    low, high, share = result.middle()
    span = f"{low:,}" if low == high else f"{low:,} to {high:,}"
    inside = (low <= result.values) & (result.values <= high)
    seen = result.chances > 1e-4 * result.chances.max()
    bars(ax, result.values[seen], result.chances[seen], pen, alpha=0.35)
    label = reading(f"{span} {noun}{'s' * (high != 1)}", chance(share))
    bars(ax, result.values[inside], result.chances[inside], pen, label=label)
    whole_axis(ax, f"{noun}s", *result.interval(0.999))


def mark(ax: Axes, x: float, points: Sequence[tuple[float, Pen]] = ()) -> None:
    """An upright line at a slider's value, with a dot where it meets each curve."""
    ax.plot([x, x], [0, 1], "-", color=GREY, lw=0.8, transform=ax.get_xaxis_transform())
    for y, pen in points:
        ax.plot(x, y, "o", color=pen["color"], label="_", clip_on=False, in_layout=False)


def chance_axis(ax: Axes, label: str = "chance") -> None:
    """A y axis in percent. Its top is round, so that it moves seldom while a slider does."""
    ax.set(ylabel=label, ylim=(0, min(1, round_up(ax.dataLim.ymax))))
    ax.yaxis.set_major_locator(MaxNLocator(5 if room(ax)[1] > 220 else 4, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(FuncFormatter(lambda at, _: f"{100 * at:.6g}%"))


def whole_axis(ax: Axes, label: str, low: float, high: float) -> None:
    """An x axis of whole numbers, with round ends that hold `low` to `high`."""
    step = max(5, round_up((high - low) / 8, (1, 2, 5, 10)))
    low, high = step * math.floor(low / step), step * math.ceil(high / step)
    ax.set(xlabel=label, xlim=(low - 0.6, high + 0.6))
    ticks = int(room(ax)[0] / rcParams["font.size"] / (3 + 0.8 * len(f"{high:,.0f}")))
    ax.xaxis.set_major_locator(MaxNLocator(max(2, ticks - 1), steps=[1, 2, 5, 10], integer=True))
    ax.xaxis.set_major_formatter("{x:,.0f}")


def size_axis(ax: Axes, label: str, scale: str = "log", up_to: int = MAX_CARDS) -> None:
    """An x axis for the size of a hall."""
    if ax.get_xscale() != scale:
        ax.set_xscale(scale)
    if scale == "log":
        every = 1 if room(ax)[0] > 45 * rcParams["font.size"] or up_to < 10_000 else 2
        ax.set_xticks([10**n for n in range(0, len(str(up_to)), every)])
        ax.xaxis.set_minor_locator(NullLocator())
        ax.xaxis.set_major_formatter("{x:,.0f}")
    else:
        whole_axis(ax, label, 0, up_to)
    ax.set(xlabel=label, xlim=(1 if scale == "log" else 0, up_to))


def round_up(value: float, steps: Sequence[float] = (1, 1.5, 2, 3, 4, 5, 6, 8, 10)) -> float:
    """The least round number that is at least this value, and above 0."""
    power = 10.0 ** math.floor(math.log10(max(value, 1e-15)))
    return next(step * power for step in steps if step * power >= value * (1 - 1e-9))


def table(x: str, y: str, results: dict[str, Distribution]) -> list[Row]:
    """Distributions as rows, with standard errors if any of them was simulated."""
    rows: list[Row] = [["series", x, y, "standard error"]]
    for name, result in results.items():
        columns = [result.values, result.chances, result.error(result.chances)]
        rows += [(name, *point) for point in np.array(columns).T.tolist()]
    simulated = any(result.games for result in results.values())
    return [row if simulated else row[:3] for row in rows]


def length_bars(ax: Axes, length: Distribution, heading: str, setting: str, noun: str) -> list[Row]:
    """When a game ends, exactly."""
    middle_bars(ax, length, pens(ax)[0], noun)
    chance_axis(ax, "share of games")
    ax.set_title(f"{heading}\n{setting}: {mean_of(length)} {noun}s on average")
    return table(noun, f"chance that the game ends on this {noun}", {"ends on it": length})
