"""Fitting a book chart's title and legend to its panel, which it may share with other charts."""

import math
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties

from oddsbook.charts.plotted import NO_BREAK
from oddsbook.charts.settings import Settings

LETTER = 0.54  # a generous guess at a letter's mean width, in font sizes

# For each series that a chart has drawn: the chart's settings in words, and its own label.
_DRAWN: WeakKeyDictionary[Artist, tuple[list[str], str]] = WeakKeyDictionary()


def room(ax: Axes) -> tuple[float, float]:
    """The width and height, in points, that an Axes has for itself and its labels."""
    if (spec := ax.get_subplotspec()) is None or not _laid_out(ax):
        width, height = ax.bbox.size
    else:
        rows, columns, _, _ = spec.get_geometry()
        width, height = np.array(ax.figure.bbox.size) * [
            len(spec.colspan) / columns,
            len(spec.rowspan) / rows,
        ]
    return 72 * width / ax.figure.dpi, 72 * height / ax.figure.dpi


def retitle(ax: Axes, title: str) -> None:
    """Put a reader's text, which is never mathtext, in place of the title's first line."""
    _, *rest = ax.get_title(rcParams["axes.titlelocation"]).split("\n")
    ax.set_title("\n".join(filter(None, [title.replace("$", r"\$"), *rest])))


def arrange(ax: Axes) -> None:
    """Wrap the title and the y label, and put the legend below, in as many columns as fit."""
    width, height = room(ax)
    if _laid_out(ax):
        width -= 5.5 * rcParams["font.size"]
    title = ax.get_title(rcParams["axes.titlelocation"])
    ax.set_title(_wrapped(title, width - 10, rcParams["axes.titlesize"]))
    ax.set_ylabel(_wrapped(ax.get_ylabel(), 0.6 * height, rcParams["axes.labelsize"]))
    handles, labels = ax.get_legend_handles_labels()
    if handles and not _laid_out(ax):
        ax.legend()  # nothing would make room for it below
    elif handles:
        size = FontProperties(size=rcParams["legend.fontsize"]).get_size_in_points()
        beside = (rcParams["legend.handlelength"] + 1.5) * size
        labels = [_wrapped(label, width - beside, size) for label in labels]
        widths = [beside + LETTER * size * max(map(len, label.split("\n"))) for label in labels]
        columns = max(
            n
            for n in range(1, len(labels) + 1)
            if n == 1 or sum(map(max, np.array_split(widths, n))) <= width + 3 * size
        )
        rows = math.ceil(len(labels) / columns)
        below: dict[str, Any] = {
            "loc": "upper center",
            "bbox_to_anchor": (0.5, 0),
            "borderaxespad": 2.2 + 12 / size,
        }
        spacing: dict[str, Any] = {
            "columnspacing": 1,
            "handletextpad": 0.5,
            "labelspacing": 0.25,
            "borderpad": 0.2,
        }
        ax.legend(handles, labels, ncols=math.ceil(len(labels) / rows), **below, **spacing)


@contextmanager
def sharing(ax: Axes, settings: Settings) -> Iterator[None]:
    """Around drawing a chart. If another is on the Axes, the legend names how the two differ."""

    def series() -> list[Any]:
        return [*ax.lines, *ax.patches, *ax.collections]

    def heading() -> str:
        return ax.get_title(rcParams["axes.titlelocation"]).replace(" \n", " ").split("\n")[0]

    before, limits, earlier = set(series()), ax.viewLim.frozen(), heading()
    yield
    of_the_view = [name for name, one in settings.parameters.items() if one.early]
    ours = settings.in_words(*of_the_view, "most_winners").split("; ")
    _DRAWN.update(
        {artist: (ours, str(artist.get_label() or "_")) for artist in set(series()) - before}
    )
    if any(artist in _DRAWN for artist in before):
        drawn = {artist: _DRAWN[artist] for artist in series() if artist in _DRAWN}
        shared = [one for one in ours if all(one in words for words, _ in drawn.values())]
        for artist, (words, label) in drawn.items():
            if not label.startswith("_") and (own := [one for one in words if one not in shared]):
                artist.set_label(f"{label} ({'; '.join(own)})")
            if artist in ax.collections:  # so that each chart's bars show through the others'
                artist.set_alpha(0.2 if label.startswith("_") else 0.45)
        ax.set_title(f"{earlier}\n" * (heading() == earlier) + "; ".join(shared))
        both = limits.union([limits, ax.viewLim])
        ax.set(xlim=both.intervalx, ylim=both.intervaly)


def _laid_out(ax: Axes) -> bool:
    return ax.figure.figure.get_layout_engine() is not None


def _wrapped(text: str, width: float, size: Any) -> str:
    """Lines that fit so many points. A wrapped line ends in a space, and never within a number."""
    letters = max(8, int(width / LETTER / FontProperties(size=size).get_size_in_points()))
    tied = re.sub(r"(?<=\d) (in|±|×) (?=\d|a )", rf"{NO_BREAK}\1{NO_BREAK}", text)
    return "\n".join(" \n".join(_even_lines(line, letters)) for line in tied.split("\n"))


def _even_lines(text: str, letters: int) -> list[str]:
    """As few lines as fit, and as short as so few can be, which leaves no word on its own."""
    wrap = partial(textwrap.wrap, text, break_long_words=False, break_on_hyphens=False)
    fewest = len(wrap(letters))
    widths = range(min(len(text) // fewest, letters) if fewest > 1 else letters, letters + 1)
    return next(lines for lines in map(wrap, widths) if len(lines) == fewest)
