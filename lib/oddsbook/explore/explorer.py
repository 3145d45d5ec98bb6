"""Controls around a chart."""

import html
import time
from base64 import b64encode
from functools import partial
from itertools import count
from pathlib import Path
from threading import Timer
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Control
from oddsbook.charts.settings import ChartFunction, Settings, settle
from oddsbook.charts.style import APPROXIMATE, DPI, SIZE
from oddsbook.explore.canvas import jpeg, paint
from oddsbook.explore.fields import Field, field
from oddsbook.files import FORMATS, write_whole

SLOW_SECONDS = 0.2  # past this, say that we are busy, and redraw only when a slider is let go
SAVE_FOLDER = Path("saved")
WIDTH = f"{SIZE[0] * DPI:.0f}px"


class Explorer:
    """A chart that follows its controls. Make one with `explore`.

    `chart` is the view on show. `problem` is the error from the last change, or None.
    """

    def __init__(self, function: ChartFunction, /, **options: Any) -> None:
        if not callable(function):
            raise TypeError(f"function must be one that returns a Chart, not {function!r}")
        self._extra = {name: v for name, v in options.items() if isinstance(v, Control)}
        start = {name: v for name, v in options.items() if name not in self._extra}
        self.settings = settle(function, start, extra=self._extra)
        # What the reader last chose, which comes back when a control has room for it again.
        self._chosen = dict(self.settings.values)
        self.fields: dict[str, Field] = {}
        self.problem: Exception | None = None
        self._showing = False

        self.picture = widgets.Image(format="url", layout={"width": WIDTH, "max_width": "100%"})
        self.notes, self.status, self.command = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self.status.layout.min_height = "28px"  # so that a message does not move the picture
        self.buttons = {
            format: widgets.Button(description=f"Save {format.upper()}", layout={"width": "96px"})
            for format in FORMATS
        }
        for format, button in self.buttons.items():
            button.on_click(partial(self._save, format))
        self._panel = widgets.Box(layout={"flex_flow": "row wrap", "max_width": WIDTH})
        self._saved = widgets.HTML()
        self._draw(self.settings)
        self._show_settings()

    def change(self, name: str, value: Any) -> None:
        """Set one control, as the reader would. An error is shown, and the old picture stays."""
        if self._showing:
            return
        busy = Timer(SLOW_SECONDS, setattr, [self.status, "value", "<b>Working…</b>"])
        began = time.perf_counter()
        busy.start()
        earlier = self.settings
        try:
            self.settings = settle(earlier.function, {name: value}, self._chosen, self._extra)
            self._chosen[name] = self.settings.values[name]
            self._draw(self.settings)
            self.problem = None
        except Exception as error:
            self.problem = error
        finally:
            busy.cancel()
            busy.join()
            self.status.value = _warning(self.problem)
        if self._drawn is not self.settings:
            self.notes.value = "<i>The picture is from before this change.</i>"
        if self.settings is not earlier:  # refused text stays in its box, to be mended
            self._show_settings(slow=time.perf_counter() - began > SLOW_SECONDS)

    def _draw(self, settings: Settings) -> None:
        chart = settings.chart()
        # A browser loads an address like this sooner than the blob that plain bytes would become.
        self.picture.value = b"data:image/jpeg;base64," + b64encode(jpeg(paint(chart)))
        self.chart: Chart = chart
        self._drawn = settings
        paragraph = '<p style="line-height: 1.45; margin: 0 0 4px; max-width: {}">{}</p>'
        self.notes.value = "".join(paragraph.format(WIDTH, html.escape(n)) for n in chart.notes)
        if command := settings.command():
            self.command.value = f"<code>{html.escape(command)}</code>"

    def _show_settings(self, slow: bool = False) -> None:
        """Make the widgets agree with the settings, without taking that for the reader's input."""
        self._showing = True
        try:
            for name, control in self.settings.controls.items():
                if name not in self.fields or self.fields[name].control != control:
                    self.fields[name] = field(control, partial(self.change, name))
                self.fields[name].show(self.settings.values[name])
                if isinstance(slider := self.fields[name].inputs[0], widgets.IntSlider):
                    slider.continuous_update = not slow
            self._panel.children = [self.fields[name].row for name in self.settings.controls]
        finally:
            self._showing = False

    def _save(self, format: str, _: widgets.Button) -> None:
        try:
            contents = self.chart.export(format)
            path = _unused(SAVE_FOLDER / self._drawn.file_name(format), contents)
            write_whole(path, contents)
        except Exception as error:
            self._saved.value = _warning(error)
            return
        link = f"data:application/octet-stream;base64,{b64encode(contents).decode()}"
        self._saved.value = (
            f"Saved as {html.escape(str(path))}. "
            f'<a download="{html.escape(path.name)}" href="{link}"><u>Download it</u></a>'
        )

    def _ipython_display_(self) -> None:
        """Two live widgets, each with a still form for readers who have no kernel."""
        controls = self.settings.controls.items()
        values = self.settings.values
        shown = "; ".join(f"{c.label}: {c.write(values[name]) or 'none'}" for name, c in controls)
        paragraphs = [f"<i>Run the notebook for the controls ({html.escape(shown)}).</i>"]
        paragraphs += map(html.escape, self.chart.notes)
        words = {"text/plain": shown, "text/html": "".join(f"<p>{p}</p>" for p in paragraphs)}
        still = {"text/plain": repr(self.chart), "image/png": self.chart._repr_png_()}
        above = widgets.VBox([self._panel, self.status, self.notes])
        buttons = widgets.HBox(list(self.buttons.values()))
        below = widgets.VBox([self.picture, buttons, self._saved, self.command])
        for widget, fallback in ((above, words), (below, still)):
            display(widget._repr_mimebundle_() | fallback, raw=True)


def explore(function: ChartFunction, /, **options: Any) -> Explorer:
    """Controls around a function that returns a `Chart`.

    Each option is a control for that parameter, such as a `Slider`, or the value to start from.
    """
    return Explorer(function, **options)


def _warning(error: Exception | None) -> str:
    if error is None:
        return ""
    text = str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
    style = f"color: {APPROXIMATE}; line-height: 1.45; max-width: {WIDTH}"
    return f'<div role="alert" style="{style}"><b>{html.escape(text)}</b></div>'


def _unused(path: Path, contents: bytes) -> Path:
    """The path, numbered if need be so that a different file is not replaced."""
    names = (path.with_stem(f"{path.stem}_{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not name.exists() or name.read_bytes() == contents)
