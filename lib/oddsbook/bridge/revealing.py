"""A bidding system that reveals the whole deal, though each player sees only one hand.

The cards are taken in the order of `DECK`. The opening of 1C places the first, each of the 25
links up to 6C places two more, and the last falls to the hand that is one short.
Seats here count clockwise from the dealer, who is 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

from oddsbook.bridge.auction import Auction
from oddsbook.bridge.deals import DECK, Deal, cards_in, hand_of, read_deal
from oddsbook.bridge.laws import BIDS, HAND_SIZE
from oddsbook.bridge.spelling import with_symbols
from oddsbook.bridge.trees import NEXT_BID, Placing, Tree, ending_tree, link_tree, opening_tree

TypedCalls = Auction | str | Sequence[str]


class _Knowledge(NamedTuple):
    """What everyone at the table knows from the calls so far."""

    tree: Tree  # the point reached in the calls about the cards in question
    holders: Placing = ()  # the seats of the cards before those
    bids_made: int = 0
    bidder: int = 3  # the last to bid, or at first the seat before the dealer

    @property
    def caller(self) -> int:
        """The seat to call."""
        return (self.bidder + self.tree.caller) % 4

    def call_with(self, cards: frozenset[str]) -> str:
        """The call that the seat to call makes when it holds `cards`."""
        in_question = DECK[len(self.holders) :][: len(self.tree.placings[0])]
        return self._named(self.tree.calls[tuple(card in cards for card in in_question)])

    def system_calls(self) -> list[str]:
        """The calls that the system has a meaning for here."""
        return [self._named(call) for call in self.tree.branches]

    def after(self, call: str) -> "_Knowledge":
        """What everyone knows after one of the system's calls."""
        if call in self.tree.branches:
            return _Knowledge(self.tree.branches[call], self.holders, self.bids_made, self.bidder)
        holders = self._extended(self.tree.branches[NEXT_BID].placings[0])
        tree = link_tree() if len(holders) < len(DECK) - 1 else ending_tree()
        return _Knowledge(tree, holders, self.bids_made + 1, bidder=self.caller)

    def layouts(self) -> list[Placing]:
        """The ways to seat the cards called about so far that give nobody more than 13."""
        layouts = map(self._extended, self.tree.placings)
        return [layout for layout in layouts if max(map(layout.count, range(4))) <= HAND_SIZE]

    def placed(self) -> Deal:
        """The four hands, with only the cards that can lie nowhere else."""
        layouts = self.layouts()
        with_room = {s for layout in layouts for s in range(4) if layout.count(s) < HAND_SIZE}
        seats = [set(column) for column in zip(*layouts, strict=True)]
        seats += [with_room] * (len(DECK) - len(seats))
        holder = {card: min(fit) for card, fit in zip(DECK, seats, strict=True) if len(fit) == 1}
        return tuple(hand_of({c for c in holder if holder[c] == seat}) for seat in range(4))

    def clashes(self, cards: frozenset[str]) -> list[str]:
        """The fewest cards that the seat to call, holding `cards`, would have to gain or lose."""
        caller = self.caller
        by_layout = (
            [c for c, seat in zip(DECK, layout, strict=False) if (seat == caller) != (c in cards)]
            for layout in self.layouts()
        )
        return min(by_layout, key=len)

    def _named(self, call: str) -> str:
        return BIDS[self.bids_made] if call == NEXT_BID else call

    def _extended(self, placing: Placing) -> Placing:
        return self.holders + tuple((self.bidder + seat) % 4 for seat in placing)


def next_call(hand: str, calls: TypedCalls) -> str:
    """The call that `hand` makes after `calls`, when it is that hand's turn."""
    cards, auction = cards_in(hand), _auction(calls)
    known = _follow(auction)
    if auction.is_complete:
        raise ValueError("calls are a complete auction, so there is no next call: use decode_deal")
    if clashes := known.clashes(cards):
        verb = "holding" if clashes[0] in cards else "lacking"
        raise ValueError(
            f"hand {hand!r} cannot make call {len(auction.calls) + 1}: "
            f"it contradicts the calls so far by {verb} {with_symbols(clashes[0])}"
        )
    return known.call_with(cards)


def bid_deal(deal: str | Sequence[str], dealer: str | None = None) -> Auction:
    """The auction in which each player follows the system, from their own hand alone."""
    hands, dealer = read_deal(deal, dealer)
    known = _Knowledge(opening_tree())
    calls = []
    while known.system_calls():
        calls.append(known.call_with(hands[known.caller]))
        known = known.after(calls[-1])
    return Auction(tuple(calls), dealer)


def placed_cards(calls: TypedCalls) -> Deal:
    """The four hands as far as `calls` make them certain, the dealer's first."""
    return _follow(_auction(calls)).placed()


def decode_deal(calls: TypedCalls) -> Deal:
    """The four hands that a complete auction reveals, the dealer's first, then clockwise."""
    auction = _auction(calls)
    known = _follow(auction)
    if not auction.is_complete:
        raise ValueError(
            f"calls must be a complete auction, but call {len(auction.calls) + 1} is missing: "
            "placed_cards gives the cards known so far"
        )
    return known.placed()


def _auction(calls: TypedCalls) -> Auction:
    return calls if isinstance(calls, Auction) else Auction.parse(calls)


def _follow(auction: Auction) -> _Knowledge:
    """What `auction` tells, provided that some deal would be bid this way."""
    known = _Knowledge(opening_tree())
    for position, call in enumerate(auction.calls, start=1):
        if call not in known.system_calls():
            raise ValueError(
                f"call {position}, {call}, is outside the system, "
                f"which here has only {' or '.join(known.system_calls())}"
            )
        known = known.after(call)
    if not known.layouts():
        raise ValueError(
            f"calls are outside the system: they put more than {HAND_SIZE} cards in one hand"
        )
    return known
