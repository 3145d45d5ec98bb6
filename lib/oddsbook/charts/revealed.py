"""Charts of the system that reveals a deal: its table of calls, and a deal falling into place."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from typing import Annotated

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from oddsbook.bridge import (
    DECK,
    Auction,
    Tree,
    bid_deal,
    link_tree,
    placed_cards,
    random_deal,
    with_symbols,
)
from oddsbook.bridge.spelling import NAME_OF, SEAT_NAMES
from oddsbook.bridge.trees import NEXT_BID
from oddsbook.charts.auctions import AS_TYPED, Dealer, auction_table
from oddsbook.charts.chart import figure
from oddsbook.charts.controls import Choice, Slider, Text
from oddsbook.charts.diagrams import PALE, ink, page, tiles, write
from oddsbook.charts.picture import Details
from oddsbook.charts.plotting import GREY, SEEDS
from oddsbook.charts.settings import Values

# The top left corner of each hand, and of the cards that are in no hand yet.
CORNERS = {"N": (18.4, 0), "E": (36.8, 12.2), "S": (18.4, 24.4), "W": (0, 12.2), "": (18.4, 12.2)}
TURN_WIDTH, ROW_HEIGHT = 7.35, 2.1


@lru_cache(maxsize=64)
def _auction(deal: str, seed: int, dealer: str) -> Auction:
    return bid_deal(deal.strip() or random_deal(seed), None if dealer == AS_TYPED else dealer)


def _steps(earlier: Values) -> Slider:
    auction = _auction(earlier["deal"], earlier["seed"], earlier["dealer"])
    return Slider("calls made", 0, len(auction.calls))


@figure
def bridge_deal(
    ax: Axes,
    deal: Annotated[str, Text("your own deal", lines=14)] = "",
    dealer: Dealer = AS_TYPED,
    seed: Annotated[int, lambda earlier: None if earlier["deal"].strip() else SEEDS] = 1,
    step: Annotated[int, _steps] = 57,
) -> Details:
    """The cards that an auction has placed so far. The deal is random unless one is typed."""
    auction = _auction(deal, seed, dealer)
    placed = _placed(auction)
    holders = {card: seat for card, (turn, seat) in placed.items() if turn <= step}
    boxes = {(*corner, 17.9, 11.8): 0.0 for corner in CORNERS.values()}
    for seat, (left, top) in CORNERS.items():
        cards = [card for card in DECK if holders.get(card, "") == seat]
        name = NAME_OF.get(seat, f"Not yet placed: {len(cards)}")
        write(ax, left + 0.5, top + 1.3, name, 1.3, ha="left", weight="bold")
        for row, suit in enumerate("SHDC"):
            held, y = [card for card in cards if card[0] == suit], top + 3.5 + 2.3 * row
            text = f"{with_symbols(suit)} {''.join(card[1] for card in held)}"
            write(ax, left + 0.5, y, text, 1.6, ha="left", color=ink(ax, text))
            if any(placed[card][0] == step for card in held):
                boxes[left, y - 1.15, 17.9, 2.3] = PALE
    tiles(ax, boxes)
    auction_table(ax, Auction(auction.calls[:step], auction.dealer), [step - 1], 56.5, 19.5, 5)
    which = "your own" if deal.strip() else f"seed {seed}"
    heading = f"A bridge deal ({which}), as its auction reveals it"
    page(ax, f"{heading}\n{_commentary(auction, step)}")
    rows = [
        (turn + 1, auction.seat(turn), call, _news(auction, turn + 1))
        for turn, call in enumerate(auction.calls)
    ]
    notes = ["The whole auction:", f"Dealer {NAME_OF[auction.dealer]}. {auction}"]
    return Details([("number", "seat", "call", "places"), *rows], notes)


@lru_cache(maxsize=64)
def _placed(auction: Auction) -> dict[str, tuple[int, str]]:
    """For each card, the number of the call that places it, and its seat."""
    placed: dict[str, tuple[int, str]] = {}
    for step in range(1, len(auction.calls) + 1):
        for turn, hand in enumerate(placed_cards(Auction(auction.calls[:step], auction.dealer))):
            for suit, ranks in zip("SHDC", hand.split("."), strict=True):
                for rank in ranks:
                    placed.setdefault(suit + rank, (step, auction.seat(turn)))
    return placed


@lru_cache(maxsize=1024)
def _news(auction: Auction, step: int) -> str:
    """What one call places."""
    placed = _placed(auction)
    return ", ".join(
        f"{' '.join(cards)} with {name}"
        for seat, name in NAME_OF.items()
        if (cards := [with_symbols(card) for card in DECK if placed[card] == (step, seat)])
    )


def _commentary(auction: Auction, step: int) -> str:
    length = len(auction.calls)
    if step == 0:
        return f"{NAME_OF[auction.dealer]} deals, and will make the first of {length} calls"
    call = f"{with_symbols(auction.calls[step - 1])} by {NAME_OF[auction.seat(step - 1)]}"
    return f"Call {step} of {length}, {call}, places {_news(auction, step) or 'no card'}"


@figure
def bridge_link_tree(
    ax: Axes,
    king: Annotated[str, Choice("♠K is with", SEAT_NAMES)] = "East",
    queen: Annotated[str, Choice("♠Q is with", SEAT_NAMES)] = "North",
) -> Details:
    """The calls that place two cards between one bid and the next, with one way picked out."""
    # North bid last, so the tree numbers the seats from North.
    chosen, boxes, elbows = (SEAT_NAMES.index(king), SEAT_NAMES.index(queen)), {}, []
    for call, holdings, branch, turn, y, parent_y in _branches(link_tree()):
        x, text = turn * TURN_WIDTH + 0.5, call.replace(NEXT_BID, "1♦")
        boxes[x, y - 0.9, TURN_WIDTH - 0.9, 1.8] = PALE * (chosen in branch.placings)
        elbows.append([(x - 0.9, parent_y), (x - 0.45, parent_y), (x - 0.45, y), (x, y)])
        write(ax, x + 0.2, y, text, 1.15, ha="left", color=ink(ax, text))
        write(ax, x + TURN_WIDTH - 1.1, y, holdings, 1.0, ha="right")
        if call == NEXT_BID:
            weight = "bold" if chosen in branch.placings else "normal"
            ax.plot([x + TURN_WIDTH - 0.7, 66], [y, y], color=GREY, linestyle=":", linewidth=0.5)
            for seat, column in zip(branch.placings[0], (68.6, 73.6), strict=True):
                write(ax, column, y, SEAT_NAMES[seat], 1.15, weight=weight)
    heads = {(turn + 0.5) * TURN_WIDTH: SEAT_NAMES[(turn + 1) % 4] for turn in range(9)}
    for x, text in (heads | {68.6: "♠K", 73.6: "♠Q"}).items():
        write(ax, x, 1.2, text, 1.25, weight="bold")
    tiles(ax, boxes)
    ax.add_collection(LineCollection(elbows, colors=GREY, linewidths=0.7))
    page(
        ax,
        f"After 1♣ by North, the way to 1♦ tells who holds ♠K ({king}) and ♠Q ({queen})\n"
        "Beside each call: the holdings that make it (KQ, K, Q or neither)",
    )
    rows = [
        (SEAT_NAMES[first], SEAT_NAMES[second], " ".join(calls).replace(NEXT_BID, "1D"))
        for (first, second), calls in link_tree().table().items()
    ]
    return Details([("king of spades", "queen of spades", "calls"), *rows])


def _branches(
    tree: Tree, turn: int = 0, top: float = 3.9
) -> Iterator[tuple[str, str, Tree, int, float, float]]:
    """Each call, the holdings that make it, what follows, its turn, its y and its parent's y."""
    y = top
    for call, branch in sorted(tree.branches.items(), key=lambda item: len(item[1].placings)):
        holdings = [
            "".join(compress("KQ", held)) for held in tree.calls if tree.calls[held] == call
        ]
        yield call, ",".join(held or "–" for held in holdings), branch, turn, y, top
        yield from _branches(branch, turn + 1, y)
        y += ROW_HEIGHT * len(branch.placings)
