"""Exact counts of complete auctions, for a fixed dealer, the passed-out auction included.

An auction with any bid in it is an opening, then bids joined by links, then an ending.
The laws supply the openings, links and endings; all that is done here is to combine them.
"""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from math import comb, factorial

import numpy as np
from numpy.typing import NDArray

from oddsbook.bridge.auction import Auction
from oddsbook.bridge.laws import START, Calls, Laws, State

MAX_LISTED = 25_000


def count_auctions(bids: int = 35, doubles: bool = True, redoubles: bool = True) -> int:
    """The number of auctions on a ladder of `bids` bids."""
    return sum(auctions_by_bids(bids, doubles, redoubles).values())


def auctions_by_bids(
    bids: int = 35, doubles: bool = True, redoubles: bool = True
) -> dict[int, int]:
    """The number of auctions that hold each number of bids."""
    laws = Laws(bids, doubles, redoubles)
    openings, links, endings = len(laws.openings()), len(laws.links()), len(laws.endings())
    return {0: 1} | {
        made: comb(laws.bids, made) * openings * links ** (made - 1) * endings
        for made in range(1, laws.bids + 1)
    }


def auctions_by_contract(
    bids: int = 35, doubles: bool = True, redoubles: bool = True
) -> dict[str | None, int]:
    """The number of auctions that end in each contract, with None for the one passed out."""
    laws = Laws(bids, doubles, redoubles)
    openings, links, endings = len(laws.openings()), len(laws.links()), laws.endings()
    counts = Counter[str | None]([None])
    for lower_bids, bid in enumerate(laws.ladder):
        # Each lower bid is either skipped, or made and followed by a link.
        ways_to_bid = openings * (1 + links) ** lower_bids
        for ending in endings:
            counts[reduce(State.after, ending, START.after(bid)).contract] += ways_to_bid
    return dict(counts)


def auctions_by_length(
    bids: int = 35, doubles: bool = True, redoubles: bool = True
) -> dict[int, int]:
    """The number of auctions of each number of calls, for the lengths that occur."""
    laws = Laws(bids, doubles, redoubles)
    # These are polynomials: the coefficient of x^n counts the ways to use n calls.
    skip_or_bid = _polynomial([0] + [1 + len(link) for link in laws.links()])
    lower_bids = _polynomial([])
    for _ in laws.ladder:
        # Horner's rule for 1 + s + s² + ...: the last bid may stand on any rung.
        lower_bids = np.convolve(lower_bids, skip_or_bid)
        lower_bids[0] += 1
    opening = _polynomial([len(opening) for opening in laws.openings()])
    last_bid = _polynomial([1 + len(ending) for ending in laws.endings()])
    counts = np.convolve(np.convolve(opening, last_bid), lower_bids)
    counts[len(_passed_out(laws))] += 1
    return {length: count for length, count in enumerate(counts) if count}


def all_auctions(bids: int, doubles: bool = True, redoubles: bool = True) -> list[Auction]:
    """Every auction of a small ladder, shortest first."""
    if count_auctions(bids, doubles, redoubles) > MAX_LISTED:
        raise ValueError(
            f"bids={bids} gives more than {MAX_LISTED:,} auctions, too many to list: "
            "lower bids, or use count_auctions"
        )
    laws = Laws(bids, doubles, redoubles)
    return [Auction(calls, laws=laws) for calls in sorted(_completions(laws, START), key=len)]


def longest_auction(bids: int = 35, doubles: bool = True, redoubles: bool = True) -> Auction:
    """The auction with the most calls: it makes every bid, each as late as it can."""
    laws = Laws(bids, doubles, redoubles)
    calls: Calls = ()
    state = START
    for bid in laws.ladder:
        calls += (*max(laws.links(state), key=len), bid)
        state = state.after(bid)
    return Auction(calls + max(laws.endings(state), key=len), laws=laws)


def count_deals() -> int:
    """The number of ways to deal 52 cards into four hands of 13."""
    return factorial(52) // factorial(13) ** 4


def _polynomial(lengths: list[int]) -> NDArray[np.object_]:
    """How often each length occurs, as Python integers, which never overflow."""
    return np.bincount(lengths, minlength=1).astype(object)


def _passed_out(laws: Laws) -> Calls:
    return laws.endings(START)[0]


def _completions(laws: Laws, state: State, calls: Calls = ()) -> Iterator[Calls]:
    if state.is_over:
        yield calls
    for call in laws.legal_calls(state):
        yield from _completions(laws, state.after(call), (*calls, call))
