"""Charts of bridge auctions, and of how many there are."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import Annotated

from matplotlib.axes import Axes

from oddsbook.bridge import (
    Auction,
    Laws,
    auctions_by_length,
    count_auctions,
    count_deals,
    with_symbols,
)
from oddsbook.bridge.spelling import NAME_OF, SEAT_NAMES
from oddsbook.charts import plotting
from oddsbook.charts.chart import figure
from oddsbook.charts.controls import Choice, Slider, Switch, Text
from oddsbook.charts.diagrams import PALE, grid, page, write
from oddsbook.charts.picture import Details
from oddsbook.charts.plotting import GREY, pens, reading
from oddsbook.distribution import Distribution
from oddsbook.words import counted

# Whether doubles are allowed, and whether redoubles are.
RULES = {
    "doubles and redoubles": (True, True),
    "doubles only": (True, False),
    "no doubles": (False, False),
}
TALLEST = 50  # enough for the auctions to outnumber the deals under any of the rules
STRAIN_NAMES = ("clubs", "diamonds", "hearts", "spades", "no trump")
AS_TYPED = "as typed, or else North"

Bids = Annotated[int, Slider("bids on the ladder", 1, TALLEST)]
Rules = Annotated[str, Choice("rules", tuple(RULES))]
Dealer = Annotated[str, Choice("dealer", (AS_TYPED, *SEAT_NAMES))]


@figure
def bridge_ladder(
    ax: Axes,
    calls: Annotated[str, Text("calls", lines=3)] = "P 1H X XX 1S 2H P P 2S 3D P 4H X P P P",
    dealer: Dealer = AS_TYPED,
    uncontested: Annotated[bool, Switch("silent opponents")] = False,
) -> Details:
    """The 35 bids, beside an auction that climbs some of them."""
    auction = Auction.parse(calls, None if dealer == AS_TYPED else dealer, uncontested)
    ladder = Laws().ladder
    levels = [list(map(with_symbols, ladder[n : n + 5])) for n in range(len(ladder) - 5, -1, -5)]
    made = {(6 - n // 5, n % 5): PALE for n, bid in enumerate(ladder) if bid in auction.calls}
    grid(ax, levels, made, (0, 2.5, 8.4, 4.5), 1.9)
    for column, name in enumerate(STRAIN_NAMES):
        write(ax, 4.2 + 8.4 * column, 1.2, name, 1.3)
    write(ax, 21, 35.3, "Bids rise from left to right, then row by row upward", 1.3)
    bids = [turn for turn, call in enumerate(auction.calls) if call in ladder]
    auction_table(ax, auction, bids, left=48, width=28, rounds=10)
    page(
        ax,
        f"Bridge: the ladder of {len(ladder)} bids, and an auction\n{NAME_OF[auction.dealer]} "
        f"deals. After {counted(len(auction.calls), 'call')}: {auction.outcome}",
    )
    rows = [(turn + 1, auction.seat(turn), call) for turn, call in enumerate(auction.calls)]
    return Details([("number", "seat", "call"), *rows])


@figure
def bridge_lengths(ax: Axes, bids: Bids = 35, rules: Rules = "doubles and redoubles") -> Details:
    """How many calls an auction has, with every legal auction counted once."""
    counts, length = _lengths(bids, rules)
    plotting.middle_bars(ax, length, pens(ax)[0], "call")
    # From 0 to a round number, so that the bars are seen to move as the ladder grows.
    plotting.whole_axis(ax, "calls in the auction", 0, plotting.round_up(length.ppf(0.9999)))
    plotting.chance_axis(ax, "share of all auctions")
    total = sum(counts.values())
    ax.set_title(
        f"Bridge auctions by length, with {rules}\n{counted(bids, 'bid')}: "
        f"{_rounded(total)} auctions, mean {length.mean():.1f}, longest {max(counts)}"
    )
    return Details([("calls", "auctions"), *counts.items()], [f"In all: {total:,}"])


@figure
def bridge_growth(ax: Axes, bids: Bids = 35, rules: Rules = "doubles and redoubles") -> Details:
    """The number of auctions against the height of the ladder, beside the number of deals."""
    deals = count_deals()
    # The counts are too large for a log axis, so their logarithms are plotted.
    for name, pen in zip(RULES, pens(ax)[3::2], strict=True):
        powers = [math.log10(count) for count in _counts(name)]
        ax.plot(powers, label=reading(name, _rounded(_counts(name)[bids])), **pen)
        if name == rules:
            plotting.mark(ax, bids, [(powers[bids], pen)])
    ax.axhline(
        math.log10(deals), color=GREY, linestyle=":", label=reading("deals", _rounded(deals))
    )
    ax.set_yticks(range(0, 71, 20), [_power_of_ten(n) for n in range(0, 71, 20)])
    ax.set(xlabel="bids on the ladder", ylabel="how many", xlim=(0, TALLEST), ylim=(0, 70))
    ax.set_title(f"Bridge auctions and deals\nThe dot is at {counted(bids, 'bid')}, with {rules}")
    rows = [(n, *(_counts(name)[n] for name in RULES), deals) for n in range(TALLEST + 1)]
    return Details([("bids", *RULES, "deals"), *rows])


def auction_table(
    ax: Axes, auction: Auction, strong: Collection[int], left: float, width: float, rounds: int
) -> None:
    """The last rounds of an auction, a column for each seat, with the `strong` turns picked out."""
    hidden = max(0, len(auction.rounds) - rounds)
    shown = [list(map(with_symbols, calls)) for calls in auction.rounds[hidden:]]
    first = "WNES".index(auction.dealer) - 4 * hidden
    shades = {divmod(first + turn, 4): PALE for turn in strong}
    blank = [[""] * 4] * (rounds - len(shown))
    grid(ax, shown + blank, shades, (left, 2.5, width / 4, 3.15), 1.4)
    for column, seat in enumerate("WNES"):
        write(ax, left + (column + 0.5) * width / 4, 1.2, NAME_OF[seat], 1.3)
    if hidden:
        write(ax, left + width / 2, 3.8 + 3.15 * rounds, f"the last {rounds} rounds", 1.3)


@lru_cache(maxsize=TALLEST * len(RULES))
def _lengths(bids: int, rules: str) -> tuple[dict[int, int], Distribution]:
    counts = auctions_by_length(bids, *RULES[rules])
    return counts, Distribution([float(counts.get(n, 0)) for n in range(max(counts) + 1)])


@lru_cache(maxsize=len(RULES))
def _counts(rules: str) -> list[int]:
    """The number of auctions on each ladder, from that of no bids upward."""
    return [count_auctions(bids, *RULES[rules]) for bids in range(TALLEST + 1)]


def _rounded(count: int) -> str:
    """A count in full if it is short, and otherwise as "5.4 × 10²⁸"."""
    if count < 10**6:
        return f"{count:,}"
    digits, exponent = f"{count:.1e}".split("e")
    return f"{digits} × {_power_of_ten(int(exponent))}"


def _power_of_ten(exponent: int) -> str:
    raised = str(exponent).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"10{raised}" if exponent else "1"
