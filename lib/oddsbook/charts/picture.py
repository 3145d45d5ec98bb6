"""A drawn chart: a matplotlib figure that can show itself, describe itself and give its data."""

import html
import re
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.cbook import is_math_text
from matplotlib.figure import Figure

from oddsbook.charts.plotted import plotted
from oddsbook.charts.styles import Sheet, styled
from oddsbook.files import Row, csv_bytes

SCREEN_DPI, PRINT_DPI = 100, 200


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
        return self.details.rows or plotted(self.axes)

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
