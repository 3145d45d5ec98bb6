"""The search for a way to show who holds some cards, by the calls that lead up to the next bid.

Seats here count clockwise from the last bidder: 0 is that bidder, 1 calls next, 2 is the
bidder's partner and 3 the other opponent. Before the first bid, the dealer is 1.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from types import MappingProxyType

from oddsbook.bridge.laws import (
    DOUBLE,
    JUST_BID,
    PASS,
    REDOUBLE,
    STANDARD_LAWS,
    START,
    Calls,
    State,
)

NEXT_BID = "Bid"  # the lowest bid left, whichever that is

Placing = tuple[int, ...]  # the seat of each card in question
Holding = tuple[bool, ...]  # whether one player has each card in question


@dataclass(frozen=True)
class Tree:
    """A point in the calls, and all that can follow it. A leaf has one placing and no branches.

    No player needs another's hand: `calls[True, False]` is the call with the first card alone.
    """

    caller: int  # the seat to call
    placings: tuple[Placing, ...]  # those that fit the calls so far
    calls: Mapping[Holding, str]  # what the caller says with each holding
    branches: Mapping[str, "Tree"]  # where each call leads

    def __post_init__(self) -> None:
        # Trees are cached and shared, so an edit to one would change the system for everybody.
        object.__setattr__(self, "calls", MappingProxyType(self.calls))
        object.__setattr__(self, "branches", MappingProxyType(self.branches))

    def table(self) -> dict[Placing, Calls]:
        """The calls that each placing leads to from here."""
        rows = {
            placing: (call, *rest)
            for call, branch in self.branches.items()
            for placing, rest in branch.table().items()
        }
        return {placing: rows.get(placing, ()) for placing in self.placings}


@cache
def opening_tree() -> Tree:
    """The calls that place one card on the way to the first bid."""
    return _tree_for(cards=1, state=START)


@cache
def link_tree() -> Tree:
    """The calls that place two cards on the way from one bid to the next."""
    return _tree_for(cards=2, state=JUST_BID)


@cache
def ending_tree() -> Tree:
    """The passes after the last bid, which place no card."""
    tree = Tree(0, ((),), {}, {})
    for caller in (3, 2, 1):
        tree = Tree(caller, ((),), {(): PASS}, {PASS: tree})
    return tree


def _tree_for(cards: int, state: State) -> Tree:
    tree = _search(tuple(product(range(4), repeat=cards)), state, caller=1)
    assert tree is not None
    return tree


def _search(placings: tuple[Placing, ...], state: State, caller: int) -> Tree | None:
    """The first tree found that gives each placing its own way to the next bid, if any does."""
    # No way leads on from a finished auction, so this also rules out passing it out too soon.
    if len(placings) > len(STANDARD_LAWS.links(state)):
        return None
    held = {placing: tuple(seat == caller for seat in placing) for placing in placings}
    holdings = sorted(set(held.values()), reverse=True)
    legal = STANDARD_LAWS.legal_calls(state)
    options = [NEXT_BID, *(call for call in (DOUBLE, REDOUBLE, PASS) if call in legal)]
    for choice in product(options, repeat=len(holdings)):
        calls = dict(zip(holdings, choice, strict=True))
        branches = {}
        for call in dict.fromkeys(choice):
            left = tuple(placing for placing in placings if calls[held[placing]] == call)
            branch = _branch(left, state, call, (caller + 1) % 4)
            if branch is None:
                break
            branches[call] = branch
        else:
            return Tree(caller, placings, calls, branches)
    return None


@cache
def _branch(placings: tuple[Placing, ...], state: State, call: str, caller: int) -> Tree | None:
    """The tree after `call`. A bid moves on to other cards, so it must leave no doubt."""
    if call == NEXT_BID:
        return Tree(caller, placings, {}, {}) if len(placings) == 1 else None
    return _search(placings, state.after(call), caller)
