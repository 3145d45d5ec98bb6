"""The controls and marks that the bridge charts share."""

from collections.abc import Collection, Sequence
from typing import Annotated

from oddsbook.bingo.patterns import Cell
from oddsbook.bridge import SEATS, Auction, with_symbols
from oddsbook.bridge.spelling import SEAT_NAMES
from oddsbook.charts.cards import grid
from oddsbook.charts.controls import Choice
from oddsbook.charts.marks import Label, Mark
from oddsbook.charts.style import EXACT_PALE, INK, MUTED, RED_SUIT

Dealer = Annotated[str, Choice("dealer", SEAT_NAMES)]

NAME_OF = dict(zip(SEATS, SEAT_NAMES, strict=True))
COLUMNS = "WNES"  # the order in which an auction is printed
ROUNDS = 10  # as many as fit on the page


def suit_colour(text: str) -> str:
    """The ink for a text that may hold a suit symbol."""
    return RED_SUIT if "♥" in text or "♦" in text else INK


def call_grid(
    calls: Sequence[Sequence[str]],
    strong: Collection[Cell],
    corner: tuple[float, float],
    cell: tuple[float, float],
    size: float,
) -> list[Mark]:
    """Rows of calls in the colours of their suits, with the `strong` cells picked out."""
    texts = [[with_symbols(call) for call in row] for row in calls]
    return [
        mark._replace(colour=suit_colour(mark.text)) if isinstance(mark, Label) else mark
        for mark in grid(texts, dict.fromkeys(strong, EXACT_PALE), corner, cell, size)
    ]


def auction_table(
    auction: Auction, strong: Collection[int], left: float, width: float
) -> list[Mark]:
    """The last rounds of an auction, a column for each seat, with the `strong` turns picked out."""
    indent = COLUMNS.index(auction.dealer)
    cells = [""] * indent + list(auction.calls)
    rounds = [[*cells[start : start + 4], "", "", ""][:4] for start in range(0, len(cells), 4)]
    hidden = max(0, len(rounds) - ROUNDS)
    picked = [divmod(indent + turn - 4 * hidden, 4) for turn in strong]
    marks: list[Mark] = [
        Label(NAME_OF[seat], left + (column + 0.5) * width / 4, 1.2, MUTED, 9)
        for column, seat in enumerate(COLUMNS)
    ]
    if hidden:
        marks.append(Label(f"the last {ROUNDS} rounds", left + width / 2, 35.3, MUTED, 8.5))
    shown = rounds[hidden:] + [[""] * 4] * (ROUNDS - len(rounds))
    return marks + call_grid(shown, picked, (left, 2.5), (width / 4, 3.15), size=9.5)
