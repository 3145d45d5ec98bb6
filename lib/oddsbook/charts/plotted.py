"""What a figure plots, read back from its artists as a table."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.category import StrCategoryConverter
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.container import BarContainer
from matplotlib.dates import DateLocator, num2date
from matplotlib.lines import Line2D
from matplotlib.patches import StepPatch

from oddsbook.files import Row

NO_BREAK = "\N{NO-BREAK SPACE}"


def plotted(axes: Sequence[Axes]) -> list[Row]:
    """A row for each point. The header is the first Axes', so the others' series name their own."""
    rows: list[Row] = [["series", axes[0].get_xlabel() or "x", axes[0].get_ylabel() or "y"]]
    numbers = count(1)
    for ax in axes:
        own = f" ({ax.get_ylabel()})" if ax.get_ylabel() not in ("", rows[0][2]) else ""
        for label, x, y in _series(ax):
            # What follows a colon is a reading, which is among the points.
            name = label.split(f":{NO_BREAK}")[0] if label[:1] not in "_" else str(next(numbers))
            points = zip(_as_shown(ax.xaxis, x), _as_shown(ax.yaxis, y), strict=True)
            rows += [(name + own, *point) for point in points]
    if len(rows) == 1:
        raise ValueError("the plot has no lines, bars or points to put in a table")
    return rows


def _as_shown(axis: Axis, values: Any) -> list[Any]:
    """Numbers, or the names and dates that they stand for on this axis."""
    converter, numbers = axis.get_converter(), np.asarray(axis.convert_units(values)).tolist()
    if converter is None:
        return numbers
    if isinstance(converter, StrCategoryConverter):
        return [axis.get_major_formatter()(number) for number in numbers]
    if isinstance(axis.get_major_locator(), DateLocator):
        return [
            f"{when:%Y-%m-%d %H:%M:%S}".removesuffix(" 00:00:00")
            for when in num2date(numbers, axis.units)
        ]
    raise ValueError(
        "an axis has units that a table cannot give. For dates in pandas, plot with x_compat=True"
    )


def _series(ax: Axes) -> Iterator[tuple[str, Any, Any]]:
    """The label, x and y of each series, but for guide lines and those labelled "_"."""
    drawn: list[Any] = [*ax.containers, *ax.get_children()]
    for series in drawn:
        points: Any
        label = str(series.get_label())
        if label == "_" or (isinstance(series, Line2D) and series.get_transform() != ax.transData):
            continue
        if isinstance(series, Line2D):
            points = series.get_data()
        elif isinstance(series, StepPatch):
            heights, edges, _ = series.get_data()
            points = (edges[:-1] + edges[1:]) / 2, heights
        elif isinstance(series, BarContainer):
            label = str(series[0].get_label()) if label[:1] == "_" and series else label  # `hist`
            across = int(series.orientation == "horizontal")
            places = [bar.get_center()[across] for bar in series]
            points = (series.datavalues, places) if across else (places, series.datavalues)
        elif type(series) is PolyCollection and label[:1] != "_":  # the book's bars
            tops = np.array([np.asarray(path.vertices)[1:3].mean(0) for path in series.get_paths()])
            points = tops[:, 0].round(9), tops[:, 1]
        elif isinstance(series, PathCollection):
            points = tuple(np.transpose(series.get_offsets()))
        else:
            continue
        yield label, points[0], points[1]
