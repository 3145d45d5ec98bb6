"""Text for the live picture. matplotlib sets type slowly, so each piece is set once and kept."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Transform
from numpy.typing import NDArray

from oddsbook.charts.marks import Label
from oddsbook.charts.style import DPI

_PAGE, _RULER = Figure(dpi=DPI), RendererAgg(1, 1, DPI)


class Sprite(NamedTuple):
    """Pixels, and the way from a label's point to their lower left corner."""

    pixels: NDArray[np.uint8]
    right: float
    up: float


def paste(renderer: RendererAgg, labels: Sequence[Label], space: Transform) -> None:
    """Draw labels whose points are in this space."""
    places = np.array([(label.x, label.y, *label.nudge) for label in labels]).reshape(-1, 4)
    points = np.round(space.transform(places[:, :2]) + places[:, 2:] * DPI / 72)
    context = renderer.new_gc()
    for label, (x, y) in zip(labels, points.tolist(), strict=True):
        for pixels, right, up in _sprites(label._replace(x=0, y=0, nudge=(0, 0))):
            renderer.draw_image(context, x + round(right), y + up, pixels)


@lru_cache(maxsize=4096)
def _sprites(label: Label) -> list[Sprite]:
    """A line on a baseline is cut around its digits, so that a new number needs no new type."""
    texts = re.findall(r"[\d.,%]|[^\d.,%]+", label.text)
    if label.up != "baseline" or "\n" in label.text or len(texts) == 1:
        return [_sprite(label)]
    pieces = [label._replace(text=text, across="left") for text in texts]
    *starts, width = accumulate(map(_advance, pieces), initial=0.0)
    left = -width * {"left": 0, "center": 0.5, "right": 1}[label.across]
    return [
        sprite._replace(right=sprite.right + left + start)
        for sprite, start in zip(map(_sprite, pieces), starts, strict=True)
    ]


@lru_cache(maxsize=4096)
def _advance(label: Label) -> float:
    """How far the pen moves. The bars make spaces at the ends count."""
    inside, bars = (
        _RULER.get_text_width_height_descent(text, label.font, ismath=False)[0]
        for text in (f"|{label.text}|", "||")
    )
    return inside - bars


@lru_cache(maxsize=4096)
def _sprite(label: Label) -> Sprite:
    text = label.artist()
    text.set_figure(_PAGE)
    box = text.get_window_extent(_RULER).padded(2)
    right, up = np.floor(box.p0).tolist()
    text.set_position((-right, -up))
    renderer = RendererAgg(int(box.width) + 2, int(box.height) + 2, DPI)
    text.draw(renderer)
    return Sprite(np.array(renderer.buffer_rgba())[::-1].copy(), right, up)
