"""Pictures of cards and tables, on a page whose type scales with it."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.text import Text

from oddsbook.bingo.games import Game
from oddsbook.bingo.patterns import Cell
from oddsbook.charts.picture import Details
from oddsbook.charts.plotting import GREY, pens

WIDTH, HEIGHT = 76, 36.5  # the units are square, and y runs down the page
PALE, STRONG = 0.35, 1.0  # how deeply a tile is coloured
Box = tuple[float, float, float, float]  # left, top, width, height


def page(ax: Axes, title: str) -> None:
    """Make the Axes a blank page."""
    ax.set(title=title, xlim=(0, WIDTH), ylim=(HEIGHT, 0), aspect="equal", anchor="N")
    ax.set_axis_off()


class _Lettering(Text):
    """Text that is sized as it is drawn, since only then has the layout sized its page."""

    def __init__(self, x: float, y: float, text: str, size: float, **style: Any) -> None:
        super().__init__(x, y, text, clip_on=False, in_layout=False, **style)
        self.in_units = size

    def draw(self, renderer: RendererBase) -> None:
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (self.in_units, 0)])
        self.set_fontsize(72 * (right - left) / self.figure.dpi)
        super().draw(renderer)


def write(ax: Axes, x: float, y: float, text: str, size: float = 1.4, **style: Any) -> None:
    """Text whose `size` is in the page's units."""
    ax.add_artist(_Lettering(x, y, text, size, **{"ha": "center", "va": "center_baseline"} | style))


def tiles(ax: Axes, shades: Mapping[Box, float]) -> None:
    """Rectangles, in the style's first colour as deeply as their shade, or faintly grey at 0."""
    colour = pens(ax)[0]["color"]
    corners = [[(x, y), (x + w, y), (x + w, y + h), (x, y + h)] for x, y, w, h in shades]
    fills = [to_rgba(colour, shade) if shade else to_rgba(GREY, 0.13) for shade in shades.values()]
    ax.add_collection(PolyCollection(corners, facecolors=fills, linewidths=0), autolim=False)


def grid(
    ax: Axes, texts: Sequence[Sequence[str]], shades: Mapping[Cell, float], first: Box, size: float
) -> None:
    """Rows of tiles with text on them. `first` is the top left one."""
    left, top, width, height = first
    gap, boxes = min(0.3, height / 7), {}
    for row, col in product(range(len(texts)), range(len(texts[0]))):
        x, y, shade = left + col * width, top + row * height, shades.get((row, col), 0)
        boxes[x + gap / 2, y + gap / 2, width - gap, height - gap] = shade
        if text := texts[row][col]:
            colour = rcParams["axes.facecolor"] if shade == STRONG else ink(ax, text)
            write(ax, x + width / 2, y + height / 2, text, size, color=colour)
    tiles(ax, boxes)


def ink(ax: Axes, text: str) -> Any:
    """The colour for a text: red for hearts and diamonds, unless the style is all greys."""
    if ("♥" in text or "♦" in text) and len(set(to_rgb(pens(ax)[0]["color"]))) > 1:
        return "#D32F2F"
    return rcParams["text.color"]


def winning_shapes(ax: Axes, game: Game, heading: str, seed: int, per_row: int) -> Details:
    """Each shape that wins, on the right half of the page."""
    shapes = [(pattern.name, shape) for pattern in game.patterns for shape in pattern.shapes]
    page(ax, f"{heading}\nAny one of the {len(shapes)} patterns on the right wins (seed {seed})")
    pitch, blanks = 36 / per_row, [[""] * game.cols] * game.rows
    cell = 0.8 * pitch / game.cols
    for number, (name, shape) in enumerate(shapes):
        x, y = 40.5 + number % per_row * pitch, 1.5 + number // per_row * 12
        grid(ax, blanks, dict.fromkeys(shape, STRONG), (x, y, cell, cell), 0)
        write(ax, x + 0.4 * pitch, y + 0.8 * pitch + 1.3, name, 1.25)
    cells = [
        (name, n + 1, r + 1, c + 1) for n, (name, s) in enumerate(shapes) for r, c in sorted(s)
    ]
    return Details([("kind", "pattern", "row", "column"), *cells])
