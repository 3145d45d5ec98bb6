"""A drawn chart: a matplotlib figure that can show itself, describe itself and give its data."""

import html
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cbook import is_math_text
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.container import BarContainer
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import StepPatch

from oddsbook.charts.styles import Sheet, styled
from oddsbook.files import Row, csv_bytes

SCREEN_DPI, PRINT_DPI = 100, 200
NO_BREAK = "\N{NO-BREAK SPACE}"


class Details(NamedTuple):
    """What a chart function may return: `rows` for its CSV, and `notes` for an explorer to show."""

    rows: Sequence[Row] = ()
    notes: Sequence[str] = ()


class Picture(Figure):
    """The figure of a chart. It is saved in the style that it was drawn in."""

    sheet: Sheet
    details: Details

    def savefig(self, fname: Any, **options: Any) -> None:
        with styled(self.sheet):
            super().savefig(fname, **options)

    def export(self, format: str, dpi: int = PRINT_DPI) -> bytes:
        """The contents of an SVG, PDF, PNG or CSV file."""
        if format == "csv":
            return csv_bytes(self.rows())
        # A date would make each run's files differ.
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(format, {})
        file = BytesIO()
        self.savefig(file, format=format, dpi=dpi, metadata={"Title": self.alt, **undated})
        return file.getvalue()

    def rows(self) -> Sequence[Row]:
        """The data under a header: the function's own rows, or else what it plotted."""
        ax = self.axes[0]
        header = ["series", ax.get_xlabel(), ax.get_ylabel()]
        rows = self.details.rows or [header, *(row for ax in self.axes for row in _plotted(ax))]
        if not self.details.rows and len(rows) == 1:
            raise ValueError("the plot has no lines, bars or points to put in a table")
        return rows

    @property
    def alt(self) -> str:
        """The picture in words."""
        return describe(self.axes[0])

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        png, width = self.export("png"), round(self.get_figwidth() * SCREEN_DPI)
        # JupyterLab takes alt text from HTML alone, and exports to LaTeX need the plain picture.
        source = f"data:image/png;base64,{b64encode(png).decode()}"
        tag = f'<img src="{source}" alt="{html.escape(self.alt)}" width="{width}">'
        data = {"text/plain": self.alt, "text/html": tag, "image/png": png}
        return data, {"image/png": {"width": width, "alt": self.alt}}


def describe(ax: Axes) -> str:
    """An Axes in words: its title, what it plots against what, and its legend."""
    legend, x, y = ax.get_legend(), _spoken(ax.get_xlabel()), _spoken(ax.get_ylabel())
    titles = [_spoken(ax.get_title(place)) for place in ("left", "center", "right")]
    # Where a line ends in a space, it was only wrapped.
    lines = "\n".join(titles).replace(" \n", " ").splitlines()
    lines.append(f"A plot of {y} against {x}" if x and y else "")
    lines.append("; ".join(_spoken(t.get_text()) for t in legend.get_texts()) if legend else "")
    words = " ".join(line if line[-1] in ".?!" else f"{line}." for line in lines if line)
    return " ".join(words.replace(r"\$", "$").split()) or "A plot."


def _spoken(text: str) -> str:
    """Without the dollar signs that only mark a formula."""
    return re.sub(r"(?<!\\)\$", "", text) if is_math_text(text) else text


def _plotted(ax: Axes) -> Iterator[Row]:
    """The points of each series, but for guide lines and those labelled "_"."""
    numbers = count(1)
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
        # What follows a colon is a reading, which is among the points.
        name = label.split(f":{NO_BREAK}")[0] if label[:1] not in "_" else str(next(numbers))
        for x, y in zip(*(np.asarray(values).tolist() for values in points), strict=True):
            yield name, x, y
