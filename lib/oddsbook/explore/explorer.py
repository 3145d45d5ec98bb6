"""Controls around a chart."""

import html
import inspect
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Self

import ipywidgets as widgets
from IPython.display import DisplayHandle, display
from traitlets import Unicode

from oddsbook.charts import webpage
from oddsbook.charts.chart import Chart, Drawer, take_title
from oddsbook.charts.picture import SCREEN_DPI, Picture
from oddsbook.charts.settings import parameters_of, settle
from oddsbook.charts.styles import sheet
from oddsbook.explore import recipes
from oddsbook.explore.live import Easel, is_simple, jpeg
from oddsbook.explore.panel import Panel, framed, paragraphs
from oddsbook.explore.saving import save
from oddsbook.explore.shorthand import expand
from oddsbook.files import FORMATS

RUN_IT = "Run the notebook for the controls."


class Explorer(Panel):
    """A chart that follows its controls. Make one with `explore`.

    `chart` is the view on show, and `figure` its matplotlib figure as of the last pause.
    """

    def __init__(self, function: Drawer, /, **options: Any) -> None:
        drawer = getattr(function, "drawer", function)
        if not callable(drawer) or not _takes_axes(drawer, options):
            example = "such as `def waiting(ax, sides=6)`"
            raise TypeError(f"function must take an Axes first, {example}, not {function!r}")
        parameters, self._options = parameters_of(drawer), dict(options)
        title = take_title(parameters, options)
        self.chart = Chart.bound(drawer, settle(*expand(parameters, options), {}), title)
        super().__init__(self.chart.settings)
        self._start = self.settings.values
        # Whether a command could make the same views.
        self._standard = self.chart.in_book and self.settings.parameters == parameters
        self._rested: Picture | None = None
        self._easel: Easel | None = None
        self._stills: list[DisplayHandle] = []
        self._blank = widgets.Box()
        self.figure = self.chart.picture(sheet())
        self._sketchable, self._sketched = True, False

        width = f"{self.figure.get_figwidth() * SCREEN_DPI:.0f}px"
        self.picture = widgets.Image(format="url", layout={"width": width, "max_width": "100%"})
        # The browser fails to show a widget that has a tooltip but no description.
        self.picture.add_traits(description=Unicode().tag(sync=True))
        self.notes, self.lines = widgets.HTML(), widgets.HTML()
        for answer in (self.picture, self.notes):
            answer.add_class("oddsbook-answer")
        self.buttons = {
            f: self.button(f"Save {f.upper()}", partial(self._save, f)) for f in FORMATS
        }
        self.rest()

    def at(self, **values: Any) -> Self:
        """The same explorer, moved to these values."""
        self.settings = settle(self.settings.parameters, values, self.settings.wishes)
        self._show()
        self.respond(dragged=False)
        return self

    def respond(self, dragged: bool) -> None:
        chart = Chart.bound(self.chart.function, self.settings, self.chart.title)
        self.saved.value = ""
        easel, self._easel = self._easel, None
        if dragged and self._sketchable and is_simple(self.figure):
            easel = easel or Easel(self.figure)
            with suppress(Exception):  # a fresh Axes will tell whether the fault is the function's
                self._send("jpeg", jpeg(easel.sketch(chart)))
                self.notes.value, self._easel = self.notes_html(easel.details.notes), easel
        if self._easel is None:
            self.figure = chart.picture(self.figure.sheet)
        self.chart, self._sketched = chart, self._easel is not None
        if not self._sketched:
            self.rest()

    def rest(self) -> None:
        """Show the true figure, and keep it in the notebook for when there is no kernel."""
        if self._sketched:
            self.figure, self._sketched = self.chart.picture(self.figure.sheet), False
        if self._easel:
            self._sketchable = self._easel.agrees(self.figure)
            self._easel.place(self.figure)
        if self._rested is not self.figure:
            self._rested, self._still = self.figure, self.figure._repr_mimebundle_()
            self._send("png", self._still[0]["image/png"], self.figure.alt)
            self.notes.value = self.notes_html(self.figure.details.notes)
            self._show_lines()
            for handle, (data, metadata) in zip(self._stills, self._still_forms(), strict=False):
                handle.update(data, metadata=metadata, raw=True)

    def notes_html(self, notes: Sequence[str]) -> str:
        """The sentences that the chart's function returned."""
        return paragraphs(*notes)

    def python(self) -> str:
        """A line of Python that opens this view, or "" if a value cannot be written out."""
        if self._standard:
            return recipes.book_line(self.chart)
        values = self.chart.settings.values
        moved = {n: value for n, value in values.items() if repr(value) != repr(self._start[n])}
        return recipes.own_line(self.chart, self._options, moved)

    def widget(self) -> widgets.VBox:
        """All that the reader sees while the kernel runs."""
        buttons = widgets.Box(list(self.buttons.values()), layout={"flex_flow": "row wrap"})
        below = [buttons, self.saved, self.lines]
        return framed(self.controls, self.status, self.notes, self.picture, *below)

    def _send(self, format: str, contents: bytes, alt: str | None = None) -> None:
        # A browser loads an address like this sooner than the blob that plain bytes would become.
        with self.picture.hold_sync():
            self.picture.value = f"data:image/{format};base64,".encode() + b64encode(contents)
            self.picture.tooltip = alt or self.picture.tooltip

    def _show_lines(self, format: str | None = None) -> None:
        self.lines.value = _code("To reopen this view", self.python())
        if self._standard:
            self.lines.value += _code(
                "To make its file in a terminal", recipes.command(self.chart, format)
            )

    def _save(self, format: str) -> None:
        if format == "html":
            stops = webpage.stops_of(self.chart.settings)
            contents = webpage.html(self.chart, self.figure.sheet, stops, self._count).encode()
        else:
            contents = self.figure.export(format)
        self.saved.value = save(self.chart.file_name(format), contents)
        self._show_lines(format)

    def _count(self, frames: Sequence[Any]) -> Iterator[Any]:
        for number, frame in enumerate(frames, start=1):
            self.saved.value = f"Drawing frame {number:,} of {len(frames):,}…"
            yield frame

    def _still_forms(self) -> list[tuple[dict[str, Any], dict[str, Any]]]:
        """The words and the picture. Each hides behind an empty widget while the kernel runs."""
        shown = self.chart.settings.in_words()
        words = f'<p class="mathjax_ignore"><i>{html.escape(shown)}</i></p>{self.notes.value}'
        words += _code("To reopen this view", self.python())
        hidden, (picture, metadata) = self._blank._repr_mimebundle_(), self._still
        return [
            (hidden | {"text/plain": shown, "text/html": words}, {}),
            (hidden | picture, metadata),
        ]

    def _ipython_display_(self) -> None:
        still = {"text/plain": RUN_IT, "text/html": f"<p><i>{RUN_IT}</i></p>"}
        display(self.widget()._repr_mimebundle_() | still, raw=True)
        self._stills = [
            display(data, metadata=metadata, raw=True, display_id=True)
            for data, metadata in self._still_forms()
        ]


def explore(function: Drawer, /, **options: Any) -> Explorer:
    """Controls around one of the book's charts, or around any `function(ax, ...)`.

    Each option is what `ipywidgets.interact` takes, or a control such as `charts.Slider`.
    For a parameter that has a control already, a plain value is the one to start from.
    """
    return Explorer(function, **options)


def _takes_axes(function: Drawer, options: dict[str, Any]) -> bool:
    first = next(iter(inspect.signature(function).parameters.values()), None)
    return first is not None and first.name not in options and first.default in (first.empty, None)


def _code(words: str, code: str) -> str:
    shown = f"<small>{words}:</small> <code>{html.escape(code)}</code>"
    return f'<p class="mathjax_ignore">{shown}</p>' if code else ""
