"""Working the product as a reader would, and checking what it then shows."""

import os
import subprocess
from contextlib import contextmanager
from itertools import combinations

import ipywidgets as widgets
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text


def both_ends(explorer):
    """Take each control to both ends and back, yielding after each move."""
    for name in list(explorer.settings.controls):
        start = explorer.settings.values
        inputs = explorer.fields[name].inputs
        for widget in dict.fromkeys([inputs[0], inputs[-1]]):
            for _ in _moves(widget):
                yield name
        for setting, value in start.items():
            if setting in explorer.settings.controls and explorer.settings.values[setting] != value:
                explorer.change(setting, value)


def _moves(widget):
    if isinstance(widget, widgets.Button):
        for _ in range(2):
            yield widget.click()
        return
    if isinstance(widget, widgets.IntSlider):
        ends = [widget.min, widget.max]
    elif isinstance(widget, widgets.Dropdown | widgets.SelectionSlider):
        for end in (0, len(widget.options) - 1):
            widget.index = end
            yield
        return
    elif isinstance(widget, widgets.Checkbox):
        ends = [not widget.value, widget.value]
    else:
        ends = []
    for end in ends:
        widget.value = end
        yield


@contextmanager
def in_terminal(command, folder):
    """A running terminal program, and what it drew up to its offer to quit."""
    ours, theirs = os.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    with (
        subprocess.Popen(command, cwd=folder, **streams) as program,
        os.fdopen(ours, "rb", 0) as screen,
    ):
        os.close(theirs)  # so that reading fails if the program ends
        try:
            drawn = b""
            while b"quit" not in drawn.lower():
                drawn += screen.read(4096)
            yield program, drawn.decode(errors="replace")
        finally:
            program.kill()


def layout_faults(figure):
    """The texts and legends of a figure that overlap each other, or the plot, or leave the page."""
    FigureCanvasAgg(figure).draw()
    boxes, faults = [], []
    for ax in figure.axes:
        texts = [child for child in ax.get_children() if isinstance(child, Text)]
        for axis in (ax.xaxis, ax.yaxis) if ax.axison else ():
            low, high = sorted(axis.get_view_interval())
            ticks = zip(axis.get_majorticklocs(), axis.get_majorticklabels(), strict=True)
            texts += [axis.label, *(label for at, label in ticks if low <= at <= high)]
        # A text's box includes the gap to the next line, which is about a tenth of its size.
        boxes += [
            (text.get_text(), text.get_window_extent().padded(-0.1 * text.get_size()))
            for text in texts
            if text.get_text()
        ]
        if legend := ax.get_legend():
            boxes.append(("the legend", legend.get_window_extent().padded(-1)))
            faults += ["the legend is on the plot"] * bool(boxes[-1][1].overlaps(ax.bbox))
        faults += ["the plot is squeezed"] * bool(ax.bbox.height < 0.2 * ax.figure.bbox.height)
    page = figure.bbox
    faults += [
        text for text, box in boxes if not (page.contains(*box.p0) and page.contains(*box.p1))
    ]
    return faults + [(a, b) for (a, one), (b, two) in combinations(boxes, 2) if one.overlaps(two)]
