"""A deal falling into place around the table, as its auction reveals it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated

from oddsbook.bridge import (
    DECK,
    Auction,
    bid_deal,
    placed_cards,
    random_deal,
    with_symbols,
)
from oddsbook.bridge.deals import SUITS
from oddsbook.charts.bridge.marks import NAME_OF, Dealer, auction_table, suit_colour
from oddsbook.charts.cards import ACROSS, DOWN
from oddsbook.charts.chart import Chart
from oddsbook.charts.common import SEEDS
from oddsbook.charts.controls import Slider, Text
from oddsbook.charts.marks import Label, Mark, Tile, Tiles
from oddsbook.charts.settings import Values, figure
from oddsbook.charts.style import EXACT_PALE, FAINT, PAPER

# The top left corner of each hand, and of the cards that are in no hand yet.
CORNERS = {"N": (18.4, 0), "E": (36.8, 12.2), "S": (18.4, 24.4), "W": (0, 12.2)}
CENTRE = (18.4, 12.2)
PANEL = (17.9, 11.8)
CARD_WIDTH, CARD_HEIGHT = 1.22, 2.3


@lru_cache(maxsize=64)
def _auction(deal: str, seed: int, dealer: str) -> Auction:
    return bid_deal(deal.strip() or random_deal(seed), dealer)


def _seeds(earlier: Values) -> Slider | None:
    """The usual control for a seed, which is of no use once a deal is typed."""
    return None if earlier["deal"].strip() else SEEDS


def _steps(earlier: Values) -> Slider:
    auction = _auction(earlier["deal"], earlier["seed"], earlier["dealer"])
    return Slider("calls made", 0, len(auction.calls))


@figure
def bridge_deal(
    deal: Annotated[str, Text("your own deal")] = "",
    dealer: Dealer = "North",
    seed: Annotated[int, _seeds] = 1,
    step: Annotated[int, _steps] = 57,
) -> Chart:
    """The cards that an auction has placed so far. The deal is random unless one is typed."""
    auction = _auction(deal, seed, dealer)
    so_far, holders = _known(auction, step)
    _, before = _known(auction, max(step - 1, 0))
    fresh = {card: seat for card, seat in holders.items() if card not in before}
    marks = [
        Label(f"{len(holders)} of {len(DECK)}", 0, 2.4, size=15, bold=True, across="left"),
        Label("cards placed", 0, 5, across="left"),
        *_table(holders, fresh),
        *auction_table(so_far, [step - 1] if step else [], left=56.5, width=19.5),
    ]
    return Chart(
        "A bridge deal, as far as its auction has revealed it",
        marks, ACROSS, DOWN, diagram=True,
        subtitle="The last call, and any cards that it placed, are in blue",
        notes=[_commentary(so_far, fresh, len(auction.calls))],
        table=[("card", "seat"), *holders.items()],
    )  # fmt: skip


@lru_cache(maxsize=1024)
def _known(auction: Auction, step: int) -> tuple[Auction, dict[str, str]]:
    """The first calls of an auction, and the seat of each card that they place."""
    so_far = Auction(auction.calls[:step], auction.dealer)
    holders = {
        suit + rank: auction.seat(turn)
        for turn, hand in enumerate(placed_cards(so_far))
        for suit, ranks in zip(SUITS, hand.split("."), strict=True)
        for rank in ranks
    }
    return so_far, {card: holders[card] for card in DECK if card in holders}


def _commentary(so_far: Auction, fresh: Mapping[str, str], length: int) -> str:
    made = len(so_far.calls)
    if not made:
        return f"{NAME_OF[so_far.dealer]} deals, and will make the first of {length} calls."
    call = f"{with_symbols(so_far.calls[-1])} by {NAME_OF[so_far.seat(made - 1)]}"
    hands = [
        f"{' '.join(cards)} with {name}"
        for seat, name in NAME_OF.items()
        if (cards := [with_symbols(card) for card in fresh if fresh[card] == seat])
    ]
    return f"Call {made} of {length}, {call}, places {' and '.join(hands) or 'no card'}."


def _table(holders: Mapping[str, str], fresh: Collection[str]) -> Iterator[Mark]:
    """The four hands, around the cards that could still be in more than one."""
    hands = [Tile(*corner, *PANEL, PAPER) for corner in CORNERS.values()]
    yield Tiles([Tile(*CENTRE, *PANEL, FAINT), *hands])
    for seat, corner in CORNERS.items():
        yield from _panel(NAME_OF[seat], corner, [c for c in holders if holders[c] == seat], fresh)
    if unplaced := [card for card in DECK if card not in holders]:
        yield from _panel("Not yet placed", CENTRE, unplaced, fresh)


def _panel(
    name: str, corner: tuple[float, float], cards: Sequence[str], fresh: Collection[str]
) -> Iterator[Mark]:
    """Some cards under a name, in a row for each suit."""
    left, top = corner
    yield Label(name, left + 0.45, top + 1.2, size=9, bold=True, across="left")
    for row, suit in enumerate(SUITS):
        symbol, y = with_symbols(suit), top + (row + 1.5) * CARD_HEIGHT
        yield Label(symbol, left + 0.9, y, suit_colour(symbol), 9.5)
        for column, card in enumerate(card for card in cards if card[0] == suit):
            x = left + 2.3 + column * CARD_WIDTH
            if card in fresh:
                spot = (x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2)
                yield Tiles([Tile(*spot, CARD_WIDTH, CARD_HEIGHT, EXACT_PALE)])
            yield Label(card[1], x, y, suit_colour(symbol), 9.5)
