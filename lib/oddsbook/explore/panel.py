"""Controls for some settings, which answer the reader and say what went wrong."""

import asyncio
import html
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import RLock, Timer, get_ident
from typing import Any

import ipywidgets as widgets

from oddsbook.charts.settings import Settings
from oddsbook.explore.fields import Field, SliderField, kind_of

SLOW_SECONDS = 0.4  # past this, say that we are busy, and redraw only when a slider is let go
REST_SECONDS = 0.3  # with no move for this long, the hand is at rest
MEND_FIRST = "The button did nothing. First mend what the message above names."
CLICK_AGAIN = "The button did nothing, as a control changed while the click waited. Click again."

CSS = """
.oddsbook { max-width: 810px }
.oddsbook-label { flex: none; width: 146px; justify-content: flex-end; display: flex }
.oddsbook p { line-height: 1.45; margin: 0 0 4px }
.oddsbook code { white-space: pre-wrap; overflow-wrap: anywhere; line-height: 1.4 }
.oddsbook p:has(code) { max-height: 5.5em; overflow: auto }
.oddsbook:has([role=alert]) .oddsbook-answer { opacity: 0.3 }
.oddsbook [role=alert] { color: var(--jp-error-color1, #c00); font-weight: bold }
"""
SCRIPT = Path(__file__).with_name("access.js").read_text("utf-8")


class Panel:
    """A field for each control. A subclass answers a change in `respond`, and later in `rest`.

    `problem` is the error from the last change, or None.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.fields: dict[str, Field] = {}
        self.problem: Exception | None = None
        self.status = widgets.HTML(layout={"min_height": "28px"})  # so that nothing below it moves
        self.saved = widgets.HTML()  # what came of the last click
        self._slots = {name: widgets.Box() for name in settings.parameters}
        self.controls = widgets.Box(list(self._slots.values()), layout={"flex_flow": "row wrap"})
        self._entered: dict[str, Any] = {}  # what is not yet taken in, or was refused
        self._clicked: list[Callable[[], object]] = []
        self._overtaken = False  # whether a control has changed since one of those clicks
        self._showing: int | None = None  # the thread that is setting the widgets' values
        self._lock = RLock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._next: asyncio.Handle | None = None
        with suppress(RuntimeError):  # outside a kernel there is none
            self._loop = asyncio.get_running_loop()
        self._show()

    def respond(self, dragged: bool) -> None:
        """Answer the new `settings`. `dragged` says that only a slider has moved."""

    def rest(self) -> None:
        """Finish the answer, now that the reader has paused."""

    def change(self, name: str, value: Any) -> None:
        """Set one control, as the reader would. An error is shown, and the old answer stays."""
        if self._showing != get_ident():
            self._entered[name] = value
            self._overtaken |= bool(self._clicked)
            self._soon(self._take_in)

    def button(self, words: str, work: Callable[[], object]) -> widgets.Button:
        """A button that acts at rest, if no control has changed since the click.

        The browser holds changes back from a busy kernel, so a later one may have been made first.
        """

        def click(_: object) -> None:
            self._clicked.append(work)
            self._soon(self._await_rest)

        button = widgets.Button(description=words, layout={"width": "auto", "min_width": "100px"})
        button.on_click(click)
        return button

    def _soon(self, work: Callable[[], object]) -> None:
        """Do this between the kernel's cells, which share matplotlib's settings with us."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._attempt, work)
        else:
            self._attempt(work)

    def _attempt(self, work: Callable[[], object]) -> None:
        busy = Timer(SLOW_SECONDS, setattr, [self.status, "value", "<b>Working…</b>"])
        with self._lock:
            busy.start()
            try:
                work()
            except Exception as error:
                self.problem = error
            finally:
                busy.cancel()
                busy.join()
                self.status.value = warning(self.problem)

    def _take_in(self) -> None:
        if not (entered := dict(self._entered)):
            return  # an earlier turn took it in
        began, controls = time.perf_counter(), self.settings.controls
        read = {n: c.read(c.label, entered[n]) for n, c in controls.items() if n in entered}
        self.settings = self.settings.changed(**read)
        for name, value in entered.items():
            if self._entered[name] is value:
                del self._entered[name]
        self._show()
        self.respond(dragged=all(controls[name].stops for name in read))
        self.problem = None
        for field in self.fields.values():
            if isinstance(field, SliderField):
                field.inputs[0].continuous_update = time.perf_counter() - began < SLOW_SECONDS
        self._await_rest()

    def _await_rest(self) -> None:
        if self._next:
            self._next.cancel()
        if self._loop:
            self._next = self._loop.call_later(REST_SECONDS, self._attempt, self._finish)
        else:
            self._finish()

    def _finish(self) -> None:
        clicked, overtaken = dict.fromkeys(self._clicked), self._overtaken  # a double click is one
        self._clicked, self._overtaken = [], False
        self.rest()
        try:
            for work in clicked:
                if self.problem or overtaken:
                    raise ValueError(MEND_FIRST if self.problem else CLICK_AGAIN)
                work()
        except (OSError, ValueError) as error:
            self.saved.value = warning(error)

    def _show(self) -> None:
        """Make the widgets agree with the settings, without taking that for the reader's input."""
        self._showing = get_ident()
        try:
            for name, slot in self._slots.items():
                control = self.settings.controls.get(name)
                slot.layout.display = None if control else "none"
                if control and type(self.fields.get(name)) is not kind_of(control):
                    self.fields[name] = kind_of(control)(control, partial(self.change, name))
                    slot.children = [self.fields[name].row]
                if control and name not in self._entered:
                    self.fields[name].show(control, self.settings.values[name])
        finally:
            self._showing = None


def framed(*children: widgets.Widget) -> widgets.VBox:
    """A column of widgets, with our styles and accessible names."""
    style = widgets.HTML(f'<style onload="{html.escape(SCRIPT)}">{CSS}</style>')
    style.layout.display = "none"
    return widgets.VBox([*children, style]).add_class("oddsbook")


def paragraphs(*texts: str) -> str:
    """Texts as HTML. A $ in them is not mathematics."""
    return "".join(f'<p class="mathjax_ignore">{html.escape(text)}</p>' for text in texts)


def warning(error: Exception | None) -> str:
    """An error as HTML."""
    if error is None:
        return ""
    text = str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
    return f'<div role="alert">{paragraphs(text)}</div>'
