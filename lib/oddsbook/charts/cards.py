"""Pictures of cards and their patterns."""

from collections.abc import Mapping, Sequence
from itertools import product

from oddsbook.bingo.games import Game
from oddsbook.bingo.patterns import Cell
from oddsbook.charts.axes import Axis
from oddsbook.charts.chart import Chart
from oddsbook.charts.marks import Label, Mark, Tile, Tiles
from oddsbook.charts.style import EXACT, FAINT, INK, MUTED, PAPER, WHITE

# A diagram's units are square, and its y runs down the page.
ACROSS, DOWN = Axis("", 0, 76), Axis("", 36.45, 0)


def grid(
    texts: Sequence[Sequence[str]],
    colours: Mapping[Cell, str],
    corner: tuple[float, float],
    cell: tuple[float, float],
    size: float = 10,
    blank: str = PAPER,
) -> list[Mark]:
    """Rows of tiles with text on them, from the top left `corner`, each of the `cell` size."""
    (left, top), (width, height) = corner, cell
    gap = min(0.3, height / 7)
    tiles, labels = [], []
    for row, col in product(range(len(texts)), range(len(texts[0]))):
        x, y, colour = left + col * width, top + row * height, colours.get((row, col), blank)
        tiles.append(Tile(x + gap / 2, y + gap / 2, width - gap, height - gap, colour))
        if text := texts[row][col]:
            ink = WHITE if colour == EXACT else INK
            labels.append(Label(text, x + width / 2, y + height / 2, ink, size, up="center"))
    return [Tiles(tiles), *labels]


def card_and_patterns(title: str, game: Game, card: list[Mark], per_row: int) -> Chart:
    """A card, drawn on the left half of the page, beside each shape that wins on it."""
    shapes = [(pattern.name, shape) for pattern in game.patterns for shape in pattern.shapes]
    blanks = [[""] * game.cols] * game.rows
    pitch = 36 / per_row
    cell = 0.8 * pitch / game.cols
    marks = list(card)
    for number, (name, shape) in enumerate(shapes):
        x, y = 40.5 + number % per_row * pitch, 1.5 + number // per_row * 12
        marks += grid(blanks, dict.fromkeys(shape, EXACT), (x, y), (cell, cell), blank=FAINT)
        marks.append(Label(name, x + 0.4 * pitch, y + 0.8 * pitch + 1.3, MUTED, 8))
    cells = [
        (name, n + 1, r + 1, c + 1) for n, (name, s) in enumerate(shapes) for r, c in sorted(s)
    ]
    return Chart(
        title, marks, ACROSS, DOWN, diagram=True,
        subtitle=f"Covering any one of the {len(shapes)} patterns on the right wins",
        table=[("kind", "pattern", "row", "column"), *cells],
    )  # fmt: skip
