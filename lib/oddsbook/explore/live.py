"""The picture during a drag: only the data and the words are drawn, over a kept background."""

from io import BytesIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from oddsbook.charts.chart import Chart
from oddsbook.charts.picture import SCREEN_DPI, Picture
from oddsbook.charts.styles import styled


class Easel:
    """One Axes that is drawn on again and again, in the place where a true picture has it."""

    def __init__(self, like: Picture) -> None:
        self.sheet = like.sheet
        with styled(self.sheet):
            self.ax = Figure(dpi=SCREEN_DPI, layout="constrained").add_subplot()
        self.ax.figure.figure.set_layout_engine("none")  # it counts as laid out, but stays put
        self.canvas = FigureCanvasAgg(self.ax.figure.figure)
        self._kept: tuple[object, Any] = None, None
        self.place(like)

    def place(self, like: Picture) -> None:
        """Follow this picture's layout."""
        self.ax.set_position(like.axes[0].get_position(original=True))

    def agrees(self, picture: Picture) -> bool:
        """Whether the last sketch had this picture's frame: a used Axes can hold leftovers."""
        return is_simple(self.canvas.figure) and _frame(self.ax) == _frame(picture.axes[0])

    def sketch(self, chart: Chart) -> Image.Image:
        """The chart's pixels. `details` then holds what its function returned."""
        ax = self.ax
        with styled(self.sheet):
            for artist in _data(ax):  # `ax.clear()` would take 10 ms more
                artist.remove()
            ax.containers.clear()
            ax.set_prop_cycle(None)
            ax.relim()
            ax.set_autoscale_on(True)
            self.details = chart.paint(ax)
            ax.apply_aspect()

            titles = [child for child in ax.get_children() if isinstance(child, Text)]
            front = dict.fromkeys([*_data(ax), *titles, *(ax.spines.values() if ax.axison else ())])
            for artist in front:
                artist.set_animated(True)  # which leaves it out of the background
            behind = _frame(ax), _ticks(ax.xaxis), _ticks(ax.yaxis), ax.get_position(True).bounds
            if behind != self._kept[0]:
                self.canvas.draw()
                self._kept = behind, self.canvas.copy_from_bbox(ax.figure.bbox)
            self.canvas.restore_region(self._kept[1])
            for artist in sorted(front, key=lambda artist: artist.zorder):
                ax.draw_artist(artist)
        size, pixels = self.canvas.get_width_height(), self.canvas.buffer_rgba()
        return Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, 1)


def jpeg(pixels: Image.Image) -> bytes:
    """Good enough for a moving picture, and far quicker than a PNG to make and to send."""
    file = BytesIO()
    pixels.save(file, "jpeg", quality=80)
    return file.getvalue()


def is_simple(picture: Figure) -> bool:
    """Whether a picture is one Axes and no more, as an easel is."""
    return len(picture.get_children()) == 2 and not picture.axes[0].child_axes


def _data(ax: Axes) -> list[Any]:
    kinds = ax.collections, ax.images, ax.patches, ax.lines, ax.texts, ax.tables, ax.artists
    ours = {artist for kind in kinds for artist in kind} | {ax.get_legend()}
    return [artist for artist in ax.get_children() if artist in ours]


def _frame(ax: Axes) -> object:
    scales, labels = (ax.get_xscale(), ax.get_yscale()), (ax.get_xlabel(), ax.get_ylabel())
    return ax.get_xlim(), ax.get_ylim(), scales, labels, ax.axison, ax.get_aspect()


def _ticks(axis: Axis) -> object:
    places = list(axis.get_ticklocs())
    return places, axis.get_major_formatter().format_ticks(places)
