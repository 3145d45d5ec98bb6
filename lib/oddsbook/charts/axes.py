"""The axes of a chart. They are drawn once and kept, so round limits make sliders faster."""

import math
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator
from matplotlib.transforms import Bbox, TransformedBbox

from oddsbook.charts.style import DPI, SIZE
from oddsbook.distribution import Floats


class Axis(NamedTuple):
    """A label and a scale. A limit left as None is fitted to the data."""

    label: str
    low: float | None = None
    high: float | None = None
    log: bool = False
    percent: bool = False
    whole: bool = False  # ticks at whole numbers only
    ticks: tuple[tuple[float, str], ...] | None = None

    def fitted(self, values: Floats) -> "Axis":
        """The axis with round limits that hold these values."""
        shown = values[np.isfinite(values) & ((values > 0) | (not self.log))]
        least, most = (shown.min(), shown.max()) if shown.size else (1, 1)
        if self.log:
            low, high = 10.0 ** math.floor(math.log10(least)), 10.0 ** math.ceil(math.log10(most))
            high = max(high, 10 * low)
        else:
            low, high = -round_up(-least), round_up(most) or float(least == 0)
        return self._replace(
            low=low if self.low is None else self.low, high=high if self.high is None else self.high
        )


def round_up(value: float) -> float:
    """The least of 0, ... 0.5, 1, 2, 3, 5, 10, ... that is at least this value."""
    if value <= 0:
        return 0
    power = 10.0 ** math.floor(math.log10(value))
    return next(step * power for step in (1, 2, 3, 5, 10) if step * power >= value * (1 - 1e-9))


class Frame(NamedTuple):
    """All that lies behind a chart's marks."""

    x: Axis
    y: Axis
    box: tuple[float, float, float, float]  # left, bottom, width and height, as shares of the page
    visible: bool

    def apply(self, axes: Axes) -> None:
        """Set up some `blank_axes`, whatever frame they had before. Call it in `house_style`."""
        axes.set_position(self.box)
        axes.axison = self.visible
        axes.set(xscale="linear", xlim=(self.x.low, self.x.high))
        axes.set(yscale="linear", ylim=(self.y.low, self.y.high))
        axes.set(xscale="log" if self.x.log else "linear", yscale="log" if self.y.log else "linear")
        for ours, theirs in ((self.x, axes.xaxis), (self.y, axes.yaxis)):
            theirs.set_label_text(ours.label)
            theirs.set_minor_locator(NullLocator())
            if not ours.log:
                theirs.set_major_locator(MaxNLocator(8, steps=[1, 2, 5, 10], integer=ours.whole))
            elif np.diff(np.log10(theirs.get_view_interval())) < 2.5:
                theirs.set_major_locator(LogLocator(subs=[1, 2, 5]))
            if ours.ticks is not None:
                theirs.set_ticks([at for at, _ in ours.ticks], [text for _, text in ours.ticks])
            elif ours.percent:
                theirs.set_major_formatter(FuncFormatter(lambda at, _: f"{100 * at:.6g}%"))
            else:
                theirs.set_major_formatter(FuncFormatter(lambda at, _: f"{at:,.8g}"))


def blank_axes() -> Axes:
    """Empty axes on a new figure. Call it in `house_style`."""
    axes = Figure(SIZE, DPI).add_subplot()
    axes.grid(axis="y")
    axes.spines.bottom.set_position(("outward", 1))  # clear of the lowest bars
    return axes


def clip_box(axes: Axes) -> TransformedBbox:
    """Where a series may draw: just past the axes, so that a dot on the edge shows whole."""
    return TransformedBbox(Bbox.unit().padded(0.009, 0.015), axes.transAxes)
