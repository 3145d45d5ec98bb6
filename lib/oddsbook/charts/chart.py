"""A chart is a description: the notebook, the explorer and the file are all drawn from it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import cycle
from os import PathLike
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.textpath import text_to_path
from matplotlib.transforms import offset_copy

from oddsbook.charts.axes import Axis, Frame, blank_axes, clip_box
from oddsbook.charts.marks import Label, Mark, Series
from oddsbook.charts.style import DPI, EXACT, MUTED, RAMP, SIZE, house_style
from oddsbook.checks import one_of
from oddsbook.files import FORMATS, Row, csv_bytes, write_whole

MARGIN = 0.025  # of the page's width
PRINT_DPI = 200
# Dates would make each run's files differ.
UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


@dataclass(frozen=True, eq=False, repr=False)
class Chart:
    """A title, some marks and two axes. An axis can be just its label.

    `notes` are sentences that an explorer shows above the picture. A `diagram` hides its axes.
    `table` is the CSV's header and rows, where those are not simply the named series.
    """

    title: str
    marks: Sequence[Mark]
    x: Axis | str = ""
    y: Axis | str = ""
    _: KW_ONLY
    subtitle: str = ""
    notes: Sequence[str] = ()
    diagram: bool = False
    table: Sequence[Row] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.marks, Sequence) or not all(isinstance(m, Mark) for m in self.marks):
            raise TypeError(f"marks must be a list of Curve, Bars and the like, not {self.marks!r}")

    def figure(self) -> Figure:
        """The chart as a matplotlib figure of its own."""
        with house_style():
            axes = blank_axes()
            self.frame.apply(axes)
            figure = axes.figure.figure
            for marks, space in (
                (self.coloured, axes.transData),
                (self.captions, figure.transFigure),
            ):
                for mark in marks:
                    right, up = mark.nudge if isinstance(mark, Label) else (0, 0)
                    artist = mark.artist()
                    artist.set(
                        transform=offset_copy(space, figure, right, up, units="points"),
                        zorder=3 + isinstance(mark, Label),
                    )
                    axes.add_artist(artist)
                    artist.set(clip_box=clip_box(axes), clip_on=isinstance(mark, Series))
        return figure

    def export(self, format: str, dpi: int = PRINT_DPI) -> bytes:
        """The contents of an SVG, PDF, PNG or CSV file. The same chart gives the same bytes."""
        format = one_of("format", format, FORMATS)
        if format == "csv":
            return csv_bytes(self.rows())
        file = BytesIO()
        with house_style():
            self.figure().savefig(file, format=format, dpi=dpi, metadata=UNDATED.get(format))
        return file.getvalue()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the chart in the format that the file's suffix names."""
        write_whole(Path(path), self.export(Path(path).suffix.removeprefix(".")))

    def rows(self) -> Sequence[Row]:
        """The chart's data, under a header."""
        if self.table is not None:
            return self.table
        simulated = any(series.errors is not None for series in self._named)
        header = ["series", self.frame.x.label, self.frame.y.label, "standard error"]
        rows: list[Row] = [header]
        for series in self._named:
            x, y = series.points
            errors = np.broadcast_to(0 if series.errors is None else series.errors, x.shape)
            rows += [(series.name, *point) for point in np.array([x, y, errors]).T.tolist()]
        return [row if simulated else row[:3] for row in rows]

    @cached_property
    def coloured(self) -> list[Mark]:
        """The marks, with a colour for each series that named none."""
        spare = cycle([EXACT, *RAMP[::2], *RAMP[1::2]])
        return [
            replace(mark, colour=next(spare))
            if isinstance(mark, Series) and not mark.colour
            else mark
            for mark in self.marks
        ]

    @cached_property
    def frame(self) -> Frame:
        """The axes, with their limits settled and their place on the page."""
        x, y = (Axis(axis) if isinstance(axis, str) else axis for axis in (self.x, self.y))
        if None in (x.low, x.high, y.low, y.high):
            points = [mark.points for mark in self.marks if isinstance(mark, Series)]
            xs, ys = np.hstack([np.empty((2, 0)), *points])
            x, y = x.fitted(xs), y.fitted(ys)
        if self.diagram:
            return Frame(x, y, (MARGIN, 0.03, 1 - 2 * MARGIN, 0.81), visible=False)
        return Frame(x, y, (0.105, 0.125, 0.63 if self._keyed else 0.845, 0.69), visible=True)

    @cached_property
    def captions(self) -> list[Label]:
        """The title, subtitle and key, placed by shares of the page."""
        title = Label(self.title, MARGIN, 0.935, size=13, bold=True, across="left", up="baseline")
        subtitle = Label(self.subtitle, MARGIN, 0.88, MUTED, across="left", up="baseline")
        return [_fitted(title), _fitted(subtitle), *(self._key() if self._keyed else ())]

    def _key(self) -> Iterator[Label]:
        line = Label("", 0.8, 0.8, size=9.5, across="left", up="baseline")
        entries = [
            [(text, False) for text in textwrap.wrap(series.name, 20)]
            + [(text, True) for text in textwrap.wrap(series.reading, 18)]
            for series in self._named
        ]
        # A long key closes up, so that it ends above the numbers of the x axis.
        gap = 0.55  # of a line, between entries
        step = min(0.04, 0.72 / sum(len(texts) + gap for texts in entries))
        for series, texts in zip(self._named, entries, strict=True):
            yield line._replace(text=series.swatch, x=0.78, colour=series.colour, across="center")
            for text, bold in texts:
                yield line._replace(text=text, bold=bold)
                line = line._replace(y=line.y - step)
            line = line._replace(y=line.y - gap * step)

    @cached_property
    def _named(self) -> list[Series]:
        return [mark for mark in self.coloured if isinstance(mark, Series) and mark.name]

    @property
    def _keyed(self) -> bool:
        named = self._named
        return not self.diagram and (len(named) > 1 or any(series.reading for series in named))

    def __repr__(self) -> str:
        readings = [f"{series.name}: {series.reading}" for series in self._named if series.reading]
        return "\n".join(filter(None, [self.title, self.subtitle, *readings]))

    def _repr_png_(self) -> bytes:
        return self.export("png", DPI)


def _fitted(label: Label) -> Label:
    """The label, in smaller type if it would run off the page."""
    room = 72 * SIZE[0] * (1 - 2 * MARGIN)
    text = " ".join(label.text.split())
    # All digits are equally wide, so a new number need not be measured.
    width = _width(label._replace(text=re.sub(r"\d", "0", text)))
    return label._replace(text=text, size=label.size * min(1, 0.98 * room / max(width, 1)))


@lru_cache(maxsize=256)
def _width(label: Label) -> float:
    return text_to_path.get_text_width_height_descent(label.text, label.font, ismath=False)[0]
