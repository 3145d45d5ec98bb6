"""Charts of bridge auctions, and of how many there are."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from oddsbook.bridge import (
    Auction,
    Laws,
    auctions_by_length,
    count_auctions,
    count_deals,
    with_symbols,
)
from oddsbook.bridge.laws import STRAINS
from oddsbook.charts import common
from oddsbook.charts.axes import Axis, round_up
from oddsbook.charts.bridge.marks import NAME_OF, Dealer, auction_table, call_grid
from oddsbook.charts.cards import ACROSS, DOWN
from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Choice, Slider, Text
from oddsbook.charts.marks import Bars, Curve, Dots, Label, Mark
from oddsbook.charts.settings import figure
from oddsbook.charts.style import EXACT, EXACT_PALE, INK, MUTED, RAMP
from oddsbook.distribution import Distribution
from oddsbook.words import counted

# Whether doubles are allowed, and whether redoubles are.
RULES = {
    "doubles and redoubles": (True, True),
    "doubles only": (True, False),
    "no doubles": (False, False),
}
TALLEST = 50  # enough for the auctions to outnumber the deals under any of the rules
AXIS_ENDS = (25, 50, 120, 200, 330, 460)  # few, so that the bars are seen to move along the axis
STRAIN_NAMES = ("clubs", "diamonds", "hearts", "spades", "no trump")

Bids = Annotated[int, Slider("bids on the ladder", 1, TALLEST)]
Rules = Annotated[str, Choice("rules", tuple(RULES))]


@figure
def bridge_ladder(
    calls: Annotated[str, Text("calls")] = "P 1H X XX 1S 2H P P 2S 3D P 4H X P P P",
    dealer: Dealer = "North",
) -> Chart:
    """The 35 bids, beside an auction that climbs some of them."""
    auction, ladder = Auction.parse(calls, dealer), Laws().ladder
    across = len(STRAINS)
    levels = [ladder[start : start + across] for start in range(0, len(ladder), across)][::-1]
    made = [
        (row, column)
        for row, level in enumerate(levels)
        for column, bid in enumerate(level)
        if bid in auction.calls
    ]
    bidding_turns = [turn for turn, call in enumerate(auction.calls) if call in ladder]
    marks = [
        *call_grid(levels, made, (0, 2.5), (8.4, 4.5), size=13),
        *(Label(name, 4.2 + 8.4 * n, 1.2, MUTED, 9) for n, name in enumerate(STRAIN_NAMES)),
        Label("Bids rise from left to right, then row by row upward", 21, 35.3, MUTED, 8.5),
        *auction_table(auction, bidding_turns, left=48, width=28),
    ]
    rows = [(turn + 1, auction.seat(turn), call) for turn, call in enumerate(auction.calls)]
    return Chart(
        f"Bridge: the ladder of {len(ladder)} bids, and an auction that climbs it",
        marks, ACROSS, DOWN, diagram=True,
        subtitle=f"{NAME_OF[auction.dealer]} deals. {_outcome(auction)}",
        table=[("number", "seat", "call"), *rows],
    )  # fmt: skip


@figure
def bridge_lengths(bids: Bids = 35, rules: Rules = "doubles and redoubles") -> Chart:
    """How many calls an auction has, with every legal auction counted once."""
    counts, length = _lengths(bids, rules)
    longest, peak = max(counts), length.chances.max()
    top = round_up(1.3 * peak)  # with room for the readings
    last = next(last for last in AXIS_ENDS if last >= longest)
    low, high = common.middle(length)
    middle = range(low, high + 1)
    width = 0.8 if last <= 50 else 1  # gaps between thin bars would shimmer
    marks: list[Mark] = [
        common.marker(longest, top),
        *_reading("bids", str(bids), Label("", 0, top, across="left", nudge=(2, -26))),
        *_reading("mean", f"{length.mean():.1f}", Label("", length.mean(), peak, nudge=(0, 5))),
        *_reading(
            "longest", str(longest), Label("", longest, top, across="right", nudge=(-4, -26))
        ),
        Bars("", length.values, length.chances, EXACT_PALE, width=width),
        Bars("", middle, length.pmf(middle), EXACT, width=width),
    ]
    return Chart(
        f"Bridge auctions by length, with {rules}",
        marks,
        common.call_axis(last, "calls in the auction"),
        Axis("share of all auctions", 0, top, percent=True),
        subtitle="Every legal auction counts once. The dark bars hold the middle 80%",
        table=[("calls", "auctions"), *counts.items()],
    )


@figure
def bridge_growth(bids: Bids = 35, rules: Rules = "doubles and redoubles") -> Chart:
    """The number of auctions against the height of the ladder, beside the number of deals."""
    deals, powers = count_deals(), range(0, 71, 10)
    level = math.log10(deals)
    marks: list[Mark] = [
        Curve(
            "deals", [0, TALLEST], [level] * 2, INK, dashed=True, width=1, reading=_rounded(deals)
        ),
        common.marker(bids, top=powers[-1]),
        Label(counted(bids, "bid"), bids, powers[-1], up="baseline", nudge=(0, 4)),
        *_growth_curves(bids, rules),
    ]
    return Chart(
        "Bridge auctions and deals, against the height of the ladder",
        marks,
        Axis("bids on the ladder", 0, TALLEST, whole=True),
        Axis("how many", 0, powers[-1] + 5, ticks=tuple((n, _power_of_ten(n)) for n in powers)),
        subtitle="Each line of the grid is ten billion times the one below",
        table=[
            ("bids", *RULES, "deals"),
            *((n, *(_counts(name)[n] for name in RULES), deals) for n in range(TALLEST + 1)),
        ],
    )


def _outcome(auction: Auction) -> str:
    if not auction.is_complete:
        return f"It is {NAME_OF[auction.seat(len(auction.calls))]}'s turn to call"
    if auction.contract is None:
        return "Nobody bids, so the auction is passed out"
    contract = with_symbols(auction.contract).replace("XX", " redoubled").replace("X", " doubled")
    return f"The auction ends in {contract}, after {len(auction.calls)} calls"


@lru_cache(maxsize=TALLEST * len(RULES))
def _lengths(bids: int, rules: str) -> tuple[dict[int, int], Distribution]:
    counts = auctions_by_length(bids, *RULES[rules])
    return counts, Distribution([float(counts.get(n, 0)) for n in range(max(counts) + 1)])


@lru_cache(maxsize=len(RULES))
def _counts(rules: str) -> list[int]:
    """The number of auctions on each ladder, from that of no bids upward."""
    return [count_auctions(bids, *RULES[rules]) for bids in range(TALLEST + 1)]


def _reading(name: str, number: str, at: Label) -> list[Label]:
    """A number under its name."""
    at = at._replace(up="baseline")
    right, up = at.nudge
    return [
        at._replace(text=name, colour=MUTED, size=9, nudge=(right, up + 12)),
        at._replace(text=number, bold=True),
    ]


def _growth_curves(bids: int, rules: str) -> Iterator[Mark]:
    """A curve of powers of ten for each of the rules. The chosen one is bold, with a dot."""
    for name, colour in zip(RULES, RAMP[::2], strict=True):
        counts = _counts(name)
        powers = [math.log10(count) for count in counts]
        curve = Curve(name, range(len(counts)), powers, colour, width=0.8)
        if name == rules:
            yield replace(curve, width=2.4, reading=_rounded(counts[bids]))
            yield Dots("", [bids], [powers[bids]], colour)
        else:
            yield curve


def _rounded(count: int) -> str:
    """A count in full if it is short, and otherwise as "5.4 × 10²⁸"."""
    if count < 10**6:
        return f"{count:,}"
    digits, exponent = f"{count:.1e}".split("e")
    return f"{digits} × {_power_of_ten(int(exponent))}"


def _power_of_ten(exponent: int) -> str:
    raised = str(exponent).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"10{raised}" if exponent else "1"
