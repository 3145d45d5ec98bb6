"""A chart is a plain `function(ax, ...)` bound to its settings."""

import inspect
from collections.abc import Callable, Container, Sequence
from contextlib import nullcontext, redirect_stdout
from functools import update_wrapper
from io import StringIO
from os import PathLike
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from oddsbook.charts import captions, webpage
from oddsbook.charts.controls import Control, Text
from oddsbook.charts.picture import PRINT_DPI, SCREEN_DPI, Details, Picture, describe
from oddsbook.charts.settings import Settings, parameters_of, settle
from oddsbook.charts.styles import Sheet, Size, sheet, styled
from oddsbook.checks import one_of, whole
from oddsbook.files import FORMATS, Row, write_whole

Drawer = Callable[..., object]  # function(ax, ...)

FIGURES: dict[str, Callable[..., "Chart"]] = {}


class Chart:
    """A function that draws on an Axes, with a value or a control for each setting.

    `title` takes the place of the first line of the function's own title.
    """

    def __init__(self, function: Drawer, /, **given: Any) -> None:
        if not callable(function):
            raise TypeError(
                f"function must be one that draws on an Axes, such as f(ax, n), not {function!r}"
            )
        self.function: Drawer = getattr(function, "drawer", function)
        parameters = parameters_of(self.function)
        self.title = take_title(parameters, given)
        for name in [name for name in parameters if isinstance(given.get(name), Control)]:
            parameters[name] = parameters[name]._replace(rule=given.pop(name))
        self.settings = settle(parameters, given, {})

    @property
    def name(self) -> str:
        """The figure's name, for commands and files."""
        return getattr(self.function, "__name__", "chart").replace("_", "-").strip("<>")

    @property
    def in_book(self) -> bool:
        """Whether it is one of the book's figures."""
        return getattr(FIGURES.get(self.name), "drawer", None) is self.function

    @classmethod
    def bound(cls, function: Drawer, settings: Settings, title: str | None) -> "Chart":
        """The chart of a function at settings that are settled already."""
        chart = cls.__new__(cls)
        chart.function, chart.settings, chart.title = function, settings, title
        return chart

    def draw(self, ax: Axes) -> Axes:
        """Draw on this Axes, under the rcParams that now hold."""
        if not isinstance(ax, Axes):
            raise TypeError(f"ax must be a matplotlib Axes, not {ax!r}")
        self._draw(ax)
        return ax

    def paint(self, ax: Axes) -> Details:
        """Draw, and return whatever else the function has to say, in print too."""
        with redirect_stdout(StringIO()) as printed:
            rows, notes = self._draw(ax)
        return Details(rows, [*notes, *printed.getvalue().splitlines()])

    def _draw(self, ax: Axes) -> Details:
        with captions.sharing(ax, self.settings) if self.in_book else nullcontext():
            details = self.function(ax, **self.settings.values)
        if self.title is not None:
            captions.retitle(ax, self.title)
        if self.in_book:
            captions.arrange(ax)
        return details if isinstance(details, Details) else Details()

    def figure(self, size: Size | None = None, style: Any = None) -> Picture:
        """A matplotlib figure of its own. `size` is in inches; `style` is a style sheet."""
        picture = self.picture(sheet(size, style))
        picture.set_layout_engine("constrained")  # so that it can still be resized
        return picture

    def picture(self, rc: Sheet) -> Picture:
        """A figure under these rcParams, laid out once, so that every file of it agrees."""
        with styled(rc):
            picture = Picture(dpi=SCREEN_DPI, layout="constrained")
            picture.sheet, picture.details = rc, self.paint(picture.add_subplot())
            ConstrainedLayoutEngine().execute(picture)
            picture.set_layout_engine(None)
        return picture

    def export(
        self,
        format: str,
        dpi: int = PRINT_DPI,
        size: Size | None = None,
        style: Any = None,
        sliders: str | Sequence[str] | None = None,
    ) -> bytes:
        """The contents of a file. `sliders` names the settings that move on a web page."""
        format, rc = one_of("format", format, FORMATS), sheet(size, style)
        if format == "html":
            return webpage.html(self, rc, webpage.stops_of(self.settings, sliders)).encode()
        if sliders is not None:
            raise ValueError(f"sliders={sliders!r} goes with the html format only, not {format}")
        return self.picture(rc).export(format, whole("dpi", dpi, 10, 1200))

    def save(
        self,
        path: str | PathLike[str],
        size: Size | None = None,
        style: Any = None,
        sliders: str | Sequence[str] | None = None,
        dpi: int = PRINT_DPI,
    ) -> None:
        """Write the chart in the format that the file's suffix names."""
        format = Path(path).suffix.removeprefix(".")
        write_whole(Path(path), self.export(format, dpi, size, style, sliders))

    def file_name(self, format: str, **options: object) -> str:
        """A name that holds the changed settings, so that one view never replaces another."""
        return f"{self.settings.file_stem(self.name, title=self.title, **options)}.{format}"

    def rows(self) -> Sequence[Row]:
        """The chart's data, under a header."""
        return self.picture(sheet()).rows()

    def __repr__(self) -> str:
        return describe(self.draw(Figure().add_subplot()))

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return self.picture(sheet())._repr_mimebundle_()


def figure(function: Drawer) -> Callable[..., Chart]:
    """Make this one of the book's figures: a call with no `ax` binds it to its settings."""
    signature = inspect.signature(function)
    signature = signature.replace(parameters=list(signature.parameters.values())[1:])

    def bound(*args: Any, **kwargs: Any) -> Chart:
        chart = Chart(function, **signature.bind(*args).arguments, **kwargs)
        chart.draw(Figure().add_subplot())  # so that a mistake is raised where it was made
        return chart

    update_wrapper(bound, function)
    vars(bound).update(drawer=function, __signature__=signature.replace(return_annotation=Chart))
    FIGURES[function.__name__.replace("_", "-")] = bound
    return bound


def take_title(parameters: Container[str], given: dict[str, Any]) -> str | None:
    """Remove the heading from `given`, unless the function has a `title` of its own."""
    title = None if "title" in parameters else given.pop("title", None)
    return None if title is None else Text("title").read("title", title)
