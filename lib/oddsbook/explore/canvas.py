"""Painting a chart quickly: axes and words are drawn once, kept as pixels and pasted after."""

from functools import lru_cache
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Transform
from numpy.typing import NDArray
from PIL import Image

from oddsbook.charts.axes import Frame, clip_box
from oddsbook.charts.chart import Chart
from oddsbook.charts.marks import Label, Series
from oddsbook.charts.style import DPI, house_style

Pixels = NDArray[np.uint8]


def paint(chart: Chart) -> Image.Image:
    """The chart's picture. It is good until the next call."""
    axes, renderer, background = _background(chart.frame)
    renderer.restore_region(background)
    for mark in chart.coloured:
        if isinstance(mark, Label):
            _paste(renderer, mark, axes.transData)
            continue
        artist = mark.artist()
        artist.set_figure(axes.figure)
        artist.set_transform(axes.transData)
        if isinstance(mark, Series):
            artist.set_clip_box(clip_box(axes))
        artist.draw(renderer)
    for label in chart.captions:
        _paste(renderer, label, axes.figure.transFigure)
    size = (int(renderer.width), int(renderer.height))
    return Image.frombuffer("RGBX", size, renderer.buffer_rgba(), "raw", "RGBX", 0, 1)


def jpeg(picture: Image.Image) -> bytes:
    """The picture for the screen. At this quality it looks like a PNG, and encodes far faster."""
    file = BytesIO()
    picture.save(file, "jpeg", quality=95, subsampling=0)
    return file.getvalue()


@lru_cache(maxsize=24)
def _background(frame: Frame) -> tuple[Axes, RendererAgg, Any]:
    with house_style():
        axes = frame.axes()
        canvas = FigureCanvasAgg(axes.figure.figure)
        canvas.draw()
    return axes, canvas.get_renderer(), canvas.copy_from_bbox(axes.figure.bbox)


def _paste(renderer: RendererAgg, label: Label, space: Transform) -> None:
    if label.text.strip():
        pixels, corner = _sprite(label._replace(x=0, y=0))
        x, y = space.transform_point((label.x, label.y)) + corner
        renderer.draw_image(renderer.new_gc(), round(x), round(y), pixels)


@lru_cache(maxsize=2048)
def _sprite(label: Label) -> tuple[Pixels, NDArray[np.float64]]:
    """A label's pixels, bottom row first, and the way from its point to their corner."""
    text = label.artist()
    text.set_figure(_PAGE)
    box = text.get_window_extent(_RULER).padded(2)
    corner = np.floor(box.p0)
    text.set_position((-corner[0], -corner[1]))
    renderer = RendererAgg(int(box.width) + 2, int(box.height) + 2, DPI)
    text.draw(renderer)
    return np.array(renderer.buffer_rgba())[::-1].copy(), corner + np.array(label.nudge) * DPI / 72


_PAGE, _RULER = Figure(dpi=DPI), RendererAgg(1, 1, DPI)
