"""Painting a chart quickly: axes and words are drawn once, kept as pixels and pasted after."""

from functools import cache, lru_cache
from io import BytesIO
from typing import Any, NamedTuple, cast

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.transforms import Bbox, Transform
from PIL import Image

from oddsbook.charts.axes import Frame, blank_axes, clip_box
from oddsbook.charts.chart import Chart
from oddsbook.charts.marks import Label, Series
from oddsbook.charts.style import house_style
from oddsbook.explore.lettering import paste


class Backdrop(NamedTuple):
    """A frame's pixels, and where marks go on them."""

    pixels: Any
    space: Transform
    clip: Bbox


def paint(chart: Chart) -> Image.Image:
    """The chart's picture. It is good until the next call."""
    axes, canvas = _easel()
    backdrop, renderer = _backdrop(chart.frame), canvas.get_renderer()
    renderer.restore_region(backdrop.pixels)
    for mark in chart.coloured:
        if not isinstance(mark, Label):
            artist = mark.artist()
            artist.set_figure(axes.figure)
            artist.set_transform(backdrop.space)
            artist.set_clip_box(backdrop.clip if isinstance(mark, Series) else None)
            artist.draw(renderer)
    paste(renderer, [mark for mark in chart.marks if isinstance(mark, Label)], backdrop.space)
    paste(renderer, chart.captions, axes.figure.transFigure)
    size = canvas.get_width_height()
    return Image.frombuffer("RGBX", size, renderer.buffer_rgba(), "raw", "RGBX", 0, 1)


def jpeg(picture: Image.Image) -> bytes:
    """The picture for the screen. At this quality it looks like a PNG, and encodes far faster."""
    file = BytesIO()
    picture.save(file, "jpeg", quality=95, subsampling=0)
    return file.getvalue()


@cache
def _easel() -> tuple[Axes, FigureCanvasAgg]:
    """One set of axes for every explorer: making them takes longer than changing them."""
    with house_style():
        axes = blank_axes()
    return axes, FigureCanvasAgg(axes.figure.figure)


@lru_cache(maxsize=32)
def _backdrop(frame: Frame) -> Backdrop:
    axes, canvas = _easel()
    with house_style():
        frame.apply(axes)
        canvas.draw()
    pixels = canvas.copy_from_bbox(axes.figure.bbox)
    return Backdrop(pixels, cast(Transform, axes.transData.frozen()), clip_box(axes).frozen())
