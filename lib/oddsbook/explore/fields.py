"""The widgets for each kind of control. They are made once, and from then on changed in place."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import product
from typing import Any

import ipywidgets as widgets

from oddsbook.bingo.games import MAX_SIDE
from oddsbook.bingo.patterns import Cell, write_picture
from oddsbook.charts.controls import Choice, Control, Drawing, Several, Slider, Switch, Text
from oddsbook.explore.shorthand import Widget

Report = Callable[[Any], None]


class Field:
    """A control on the screen, as one widget. It calls `report` with what the reader enters."""

    def __init__(self, control: Any, report: Report) -> None:
        self.control, self.report = control, report
        self.inputs: list[widgets.Widget] = []
        self.label = widgets.Label().add_class("oddsbook-label")
        self.row = widgets.HBox([self.label, *self._build()]).add_class("oddsbook-field")

    def show(self, control: Control, value: Any) -> None:
        """Take on this control's label and limits, and this value."""
        self.control, self.label.value = control, control.label
        self._show(value)

    def _build(self) -> list[widgets.Widget]:
        match self.control:
            case Widget(widget=widget):
                self.label.layout.display = "none"  # it has a description of its own
            case Choice():
                widget = widgets.Dropdown(layout={"width": "238px"})
            case Switch():
                widget = widgets.Checkbox(indent=False, layout={"width": "238px"})
            case Text(lines=1):
                widget = widgets.Text(continuous_update=False, layout={"width": "238px"})
            case _:
                size = {"rows": self.control.lines, "layout": {"width": "630px"}}
                widget = widgets.Textarea(continuous_update=False, **size)
        widget.observe(lambda change: self.report(change.new), "value")
        self.inputs = [widget]
        return self.inputs

    def _show(self, value: Any) -> None:
        (widget,) = self.inputs
        if isinstance(self.control, Choice):
            options = tuple(dict.fromkeys([*self.control.options, value]))
            if widget.options != options:
                widget.options = options
        widget.value = value


class SliderField(Field):
    """A slider, and a box in which any number can be typed. That becomes one more stop."""

    def _build(self) -> list[widgets.Widget]:
        self.stops: list[float] = []
        self._fitted: Slider | None = None
        slider = widgets.IntSlider(readout=False, layout={"width": "158px"})
        box = widgets.Text(continuous_update=False, layout={"width": "76px"})
        slider.observe(lambda change: self.report(self.stops[change.new]), "value")
        box.observe(lambda change: self.report(change.new), "value")
        self.inputs = [slider, box]
        return self.inputs

    def _show(self, value: float) -> None:
        slider, box = self.inputs
        if self._fitted != self.control or value not in self.stops:
            self._fitted, self.stops = self.control, sorted({*self.control.stops, value})
        with slider.hold_sync():
            slider.max = len(self.stops) - 1
            slider.value = bisect_left(self.stops, value)
        box.value = self.control.write(value)


class SeveralField(Field):
    """A checkbox for each option."""

    def _build(self) -> list[widgets.Widget]:
        self._group = widgets.Box(layout={"flex_flow": "row wrap", "width": "634px"})
        return [self._group]

    def _show(self, value: tuple[str, ...]) -> None:
        boxes = {box.description: box for box in self.inputs}
        extra = [name for name in (*boxes, *value) if self.control.fit([name]) == (name,)]
        options = dict.fromkeys([*self.control.options, *extra])
        for option in options:
            if option not in boxes:
                box = widgets.Checkbox(description=option, indent=False, layout={"width": "120px"})
                box.observe(self._ticked, "value")
                boxes[option] = box
        for option, box in boxes.items():
            box.value = option in value
        self.inputs = list(boxes.values())
        self._group.children = [boxes[option] for option in options]

    def _ticked(self, _: object) -> None:
        self.report([box.description for box in self.inputs if box.value])


class DrawingField(Field):
    """A card whose cells can be clicked."""

    def _build(self) -> list[widgets.Widget]:
        self._buttons: dict[Cell, widgets.Button] = {}
        self._grid = widgets.GridBox(layout={"width": "242px"})
        size = widgets.Layout(width="26px", height="24px", padding="0", margin="1px")
        for row, col in product(range(MAX_SIDE), repeat=2):
            button = widgets.Button(tooltip=f"row {row + 1}, column {col + 1}", layout=size)
            button.on_click(self._flip)
            self._buttons[row, col] = button
        return [self._grid]

    def _show(self, value: str) -> None:
        card, drawn = self.control, self.control.cells(value)
        for cell, button in self._buttons.items():
            button.description = "X" if cell in drawn else "★" if cell in card.free else ""
            button.button_style = "primary" if cell in drawn else ""
            button.disabled = cell in card.free
        self.inputs = [self._buttons[cell] for cell in product(range(card.rows), range(card.cols))]
        self._grid.layout.grid_template_columns = f"repeat({card.cols}, 28px)"
        self._grid.children = self.inputs

    def _flip(self, clicked: widgets.Button) -> None:
        clicked.description = "" if clicked.description else "X"
        marked = [cell for cell, button in self._buttons.items() if button.description == "X"]
        self.report(write_picture(marked, self.control.rows, self.control.cols))


def kind_of(control: Control) -> type[Field]:
    """The field that shows this control."""
    kinds = {Slider: SliderField, Several: SeveralField, Drawing: DrawingField}
    return next((field for kind, field in kinds.items() if isinstance(control, kind)), Field)
