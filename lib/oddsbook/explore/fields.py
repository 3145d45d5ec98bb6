"""The widgets for each kind of control."""

import html
from bisect import bisect_left
from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

import ipywidgets as widgets

from oddsbook.bingo.patterns import write_picture
from oddsbook.charts.controls import Choice, Control, Drawing, Several, Slider, Switch
from oddsbook.charts.style import EXACT, FAINT

Report = Callable[[Any], None]


class Field(NamedTuple):
    """A control on the screen: its row, the widgets that take input, and how to show a value."""

    control: Control
    row: widgets.Box
    inputs: list[widgets.Widget]
    show: Callable[[Any], None]


def field(control: Control, report: Report) -> Field:
    """Widgets for a control. They call `report` with whatever the reader enters."""
    match control:
        case Slider():
            return _slider(control, report)
        case Several():
            return _checkboxes(control, report)
        case Drawing():
            return _grid(control, report)
        case Choice():
            widget, width = widgets.Dropdown(options=control.options), "238px"
        case Switch():
            widget, width = widgets.Checkbox(indent=False), "238px"
        case _:
            widget, width = widgets.Textarea(continuous_update=False, rows=2), "630px"
    widget.layout.width = width
    widget.observe(lambda change: report(change.new), "value")
    return Field(control, _row(control, widget), [widget], lambda v: setattr(widget, "value", v))


def _slider(control: Slider, report: Report) -> Field:
    stops = control.stops
    slider = widgets.IntSlider(max=len(stops) - 1, readout=False, layout={"width": "158px"})
    box = widgets.Text(continuous_update=False, layout={"width": "76px"})
    slider.observe(lambda change: report(stops[change.new]), "value")
    box.observe(lambda change: report(change.new), "value")

    def show(value: float) -> None:
        slider.value = bisect_left(stops, value)
        box.value = control.write(value)

    return Field(control, _row(control, slider, box), [slider, box], show)


def _checkboxes(control: Several, report: Report) -> Field:
    boxes = [
        widgets.Checkbox(description=option, indent=False, layout={"width": "120px"})
        for option in control.options
    ]
    for box in boxes:
        box.observe(lambda _: report([box.description for box in boxes if box.value]), "value")

    def show(chosen: tuple[str, ...]) -> None:
        for box in boxes:
            box.value = box.description in chosen

    group = widgets.Box(boxes, layout={"flex_flow": "row wrap", "width": "634px"})
    return Field(control, _row(control, group), boxes, show)


def _grid(control: Drawing, report: Report) -> Field:
    size = {"width": "26px", "height": "24px", "padding": "0", "margin": "1px"}
    buttons = {
        cell: widgets.Button(tooltip=f"row {cell[0] + 1}, column {cell[1] + 1}", layout=size)
        for cell in product(range(control.rows), range(control.cols))
    }

    def flip(clicked: widgets.Button) -> None:
        marked = [c for c, b in buttons.items() if (b.description == "X") != (b is clicked)]
        report(write_picture(marked, control.rows, control.cols))

    def show(drawing: str) -> None:
        drawn = control.cells(drawing)
        for cell, button in buttons.items():
            button.description = "X" if cell in drawn else "★" if cell in control.free else ""
            button.style.button_color = EXACT if cell in drawn else FAINT
            button.style.text_color = "white" if cell in drawn else "black"

    for cell, button in buttons.items():
        button.disabled = cell in control.free
        button.on_click(flip)
    layout = {"grid_template_columns": f"repeat({control.cols}, 28px)", "width": "242px"}
    grid = widgets.GridBox(list(buttons.values()), layout=layout)
    return Field(control, _row(control, grid), list(buttons.values()), show)


def _row(control: Control, *children: widgets.Widget) -> widgets.Box:
    label = f'<div style="text-align: right">{html.escape(control.label)}</div>'
    return widgets.HBox([widgets.HTML(label, layout={"width": "146px"}), *children])
