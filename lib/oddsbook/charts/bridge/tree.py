"""The table of the deal-revealing system, drawn as a tree."""

import math
from collections.abc import Iterator
from itertools import compress
from typing import Annotated, NamedTuple

from oddsbook.bridge import (
    Tree,
    link_tree,
)
from oddsbook.bridge.laws import Calls
from oddsbook.bridge.spelling import SEAT_NAMES
from oddsbook.bridge.trees import NEXT_BID, Holding, Placing
from oddsbook.charts.bridge.marks import suit_colour
from oddsbook.charts.cards import ACROSS, DOWN
from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Choice
from oddsbook.charts.marks import Curve, Label, Mark, Tile, Tiles
from oddsbook.charts.settings import figure
from oddsbook.charts.style import EXACT_PALE, FAINT, MUTED, PAPER

TURN_WIDTH, ROW_HEIGHT, TREE_TOP = 7.35, 2.1, 3.9
CARD_COLUMNS = {"♠K": 68.6, "♠Q": 73.6}
GAP = (math.nan, math.nan)  # lifts the pen


class _Node(NamedTuple):
    """A call in the tree, and its place in the picture."""

    calls: Calls  # from the last bid up to this call
    holdings: str  # those with which it is made
    placings: tuple[Placing, ...]
    row: int
    parent_row: int


@figure
def bridge_link_tree(
    king: Annotated[str, Choice("♠K is with", SEAT_NAMES)] = "East",
    queen: Annotated[str, Choice("♠Q is with", SEAT_NAMES)] = "North",
) -> Chart:
    """The calls that place two cards between one bid and the next, with one way picked out."""
    # North bid last, so the tree numbers the seats from North.
    chosen = (SEAT_NAMES.index(king), SEAT_NAMES.index(queen))
    nodes = list(_nodes(link_tree()))
    turns = max(len(node.calls) for node in nodes)
    heads = {(turn + 0.5) * TURN_WIDTH: SEAT_NAMES[(turn + 1) % 4] for turn in range(turns)}
    heads |= {x: card for card, x in CARD_COLUMNS.items()}
    marks: list[Mark] = [
        *_branches(nodes),
        Tiles([_node_tile(node, strong=chosen in node.placings) for node in nodes]),
        *(label for node in nodes for label in _node_labels(node, chosen)),
        *(Label(text, x, 1.2, size=9, bold=True) for x, text in heads.items()),
    ]
    rows = [
        (SEAT_NAMES[first], SEAT_NAMES[second], " ".join(calls).replace(NEXT_BID, "1D"))
        for (first, second), calls in link_tree().table().items()
    ]
    return Chart(
        "After 1♣ by North, the way to 1♦ tells who holds ♠K and ♠Q",
        marks, ACROSS, DOWN, diagram=True,
        subtitle="Beside each call are the holdings that make it: "
        "both cards (KQ), just one (K or Q), or neither (–)",
        table=[("king of spades", "queen of spades", "calls"), *rows],
    )  # fmt: skip


def _nodes(tree: Tree, calls: Calls = (), top: int = 0) -> Iterator[_Node]:
    """Every call of the tree. A branch takes one row for each of its placings."""
    row = top
    for call, branch in sorted(tree.branches.items(), key=lambda item: len(item[1].placings)):
        holdings = ",".join(
            _holding_name(held) for held, made in tree.calls.items() if made == call
        )
        yield _Node((*calls, call), holdings, branch.placings, row, top)
        yield from _nodes(branch, (*calls, call), row)
        row += len(branch.placings)


def _holding_name(holding: Holding) -> str:
    return "".join(compress("KQ", holding)) or "–"


def _node_tile(node: _Node, strong: bool = False) -> Tile:
    left, colour = (len(node.calls) - 1) * TURN_WIDTH, EXACT_PALE if strong else PAPER
    return Tile(left + 0.5, _row_y(node.row) - 0.9, TURN_WIDTH - 0.9, 1.8, colour)


def _node_labels(node: _Node, chosen: Placing) -> Iterator[Label]:
    tile, y = _node_tile(node), _row_y(node.row)
    call = node.calls[-1].replace(NEXT_BID, "1♦")
    yield Label(call, tile.x + 0.2, y, suit_colour(call), 8.5, across="left")
    yield Label(node.holdings, tile.x + tile.width - 0.2, y, size=7.5, across="right")
    if node.calls[-1] == NEXT_BID:
        for seat, x in zip(node.placings[0], CARD_COLUMNS.values(), strict=True):
            yield Label(SEAT_NAMES[seat], x, y, size=8.5, bold=chosen in node.placings)


def _branches(nodes: list[_Node]) -> list[Curve]:
    """The lines from each call to the next, and from each bid to the placing that it tells."""
    elbows, leaders = [], []
    for node in nodes:
        tile, y, above = _node_tile(node), _row_y(node.row), _row_y(node.parent_row)
        fork = tile.x - 0.45
        elbows += [(tile.x - 0.9, above), (fork, above), (fork, y), (tile.x, y), GAP]
        if node.calls[-1] == NEXT_BID:
            leaders += [(tile.x + tile.width, y), (CARD_COLUMNS["♠K"] - 2.2, y), GAP]
    return [
        Curve("", [x for x, _ in points], [y for _, y in points], colour, width=0.8)
        for points, colour in ((leaders, FAINT), (elbows, MUTED))
    ]


def _row_y(row: int) -> float:
    return TREE_TOP + row * ROW_HEIGHT
