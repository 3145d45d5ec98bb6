import math
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, count, pairwise

import pytest

from book import NOTEBOOKS, check_prose, prose, read, sources
from oddsbook import bridge, charts

LAWS = bridge.Laws()
PLAIN = bridge.Laws(doubles=False)
NO_REDOUBLES = bridge.Laws(redoubles=False)


def ending_in(bid, **rules):
    contracts = bridge.auctions_by_contract(**rules)
    return sum(n for contract, n in contracts.items() if contract and contract.startswith(bid))


def factor(**rules):
    return Fraction(ending_in("1D", **rules), ending_in("1C", **rules))


def enough_rungs(**rules):
    return next(n for n in count() if bridge.count_auctions(n, **rules) >= bridge.count_deals())


@cache
def with_silent_opponents(state, ours_to_call):
    """The ways to finish when only one side may do more than pass, by the laws alone."""
    if state.is_over:
        return 1
    calls = LAWS.legal_calls(state) if ours_to_call else ["Pass"]
    return sum(with_silent_opponents(state.after(call), not ours_to_call) for call in calls)


def largest_case(cards):
    """The most ways to give out some cards when each hand's number of them is known."""
    return max(
        math.factorial(cards) // math.prod(math.factorial(seats.count(seat)) for seat in range(4))
        for seats in combinations_with_replacement(range(4), cards)
    )


def ways_to_finish(rungs_left):
    return len(LAWS.endings()) * (1 + len(LAWS.links())) ** rungs_left


@pytest.fixture(scope="module")
def search():
    """The names that notebook 06 defines on the way to its 25-rung system."""
    cells = sources(read(next(path for path in NOTEBOOKS if path.name[:2] == "06")), "code")
    names = {}
    for cell in cells:
        if re.search(r"^(from|def (holding|grouped|room|shares|search|is_sound))\b", cell, re.M):
            exec(cell, names)
    return names


def test_auctions():
    openings, links, endings = len(LAWS.openings()), len(LAWS.links()), len(LAWS.endings())
    doubled = Counter(len(set(ending) - {"Pass"}) for ending in LAWS.endings())
    assert doubled == {0: 1, 1: 2, 2: 2 * 2}
    assert len(PLAIN.endings()) == 1
    total, plain = bridge.count_auctions(), bridge.count_auctions(doubles=False)
    opening, link, ending = (
        max(map(len, runs)) for runs in (LAWS.openings(), LAWS.links(), LAWS.endings())
    )
    rungs = len(LAWS.ladder)
    longest = opening + rungs + (rungs - 1) * link + ending
    assert bridge.auctions_by_length()[longest] == 1
    no_redoubles = str(bridge.count_auctions(redoubles=False))
    assert no_redoubles == str((4 * 10**35 - 1) // 3)
    assert no_redoubles.rstrip("3") == "1"
    assert abs(Fraction(links, links + 1) - Fraction(ending_in("7NT"), total)) < 1e-40
    *_, last_bid, double, _, _, _ = rows = charts.bridge_ladder().rows()[1:]
    assert (last_bid[1:], double[1:]) == (("W", "4H"), ("N", "X"))
    opening_auction = bridge.Auction([call for *_, call in rows])
    ours, theirs = (with_silent_opponents(bridge.State(), first) for first in (True, False))
    assert bridge.Auction.parse("1NT-P-3NT-AP").outcome == "3NT by North"
    with pytest.raises(ValueError, match="one partnership's"):
        bridge.Auction.parse("1NT-2C-2H-4H-AP")
    check_prose(
        "05",
        given="52 13 35 0 1 2 7",
        computed=[
            f"There are {openings // 2} openings, because",
            f"all {openings} openings are back",
            f"have **{ours:,}** auctions, and there are **{ours + theirs - 1:,}** in which",
            f"that contract “{opening_auction.outcome}”",
            "In `1NT-P-3NT-AP`, where",
            "Type `1NT-2C-2H-4H-AP`, and",
            f"the contract is {bridge.Auction.parse('1NT-2C-2H-4H-AP', uncontested=True).outcome}",
            f"and it is {bridge.Auction.parse('1NT 2C 2H 4H AP').outcome}",
            f"That is {factor(doubles=False)} ways",
            f"one plain ending, {doubled[1]} doubled and 2 × 2",
            f"turn one of those {ending_in('1C')} into",
            f"by any of the {links} links",
            f"the lengths of the {bridge.count_auctions(1)} auctions",
            "$52! / (13!)^4$ deals",
            rf"The total is $(4 \cdot {factor(redoubles=False)}^{{{rungs}}} - 1)/3$",
            f"Each rung has {factor()} times",
            f"very nearly {links}/{factor()} of",
            f"Of the {bridge.count_auctions(2, doubles=False)}, one is passed out, "
            f"{ending_in('1C', doubles=False)} end in 1♣ and {ending_in('1D', doubles=False)} end",
            f"Without doubles, each bid multiplies the count by {factor(doubles=False)}.",
            f"There are {openings} openings, one",
            f"redoubled: {endings} in all",
            f"{endings} × 3 = {links} links",
            f"{openings} × {endings} = {ending_in('1C')} auctions end in 1♣",
            f"one bid has {bridge.count_auctions(1)}",
            f"With doubles, each bid multiplies the count by {factor()}.",
            f"{ending_in('1C')} × {factor()} = {ending_in('1D')} auctions should",
            f"{len(PLAIN.openings())} openings, {len(PLAIN.links())} links and a single ending",
            f"there are {openings}, {links} and {endings}",
            f"**{plain:,}** auctions without doubles, and **{total:,}** with",
            f"{sum(4**k for k in range(1, rungs + 1)) // 4:,} drops a leading factor of 4",
            f"ends in {(total - 1) % 1000} leaves out",
            f"{opening} + {rungs} + {rungs - 1} × {link} + {ending} calls",
            f"It has {longest} calls",
            f"shrinks to {max(bridge.auctions_by_length(doubles=False))} calls",
            f"a ladder of {enough_rungs(doubles=False)}",
            f"{len(NO_REDOUBLES.endings())} endings and so {len(NO_REDOUBLES.links())} links, "
            f"and each bid multiplies the count by {factor(redoubles=False)}.",
            f"a 1 followed by {no_redoubles.count('3')} threes",
            f"of them all: {ending_in('7NT') / total:.1%}",
            f"Of the {endings} endings, {doubled[2]} are redoubled",
            f"redoubled has {ending_in('7NTXX') / total:.1%}",
            f"{math.comb(rungs, 2)} × {openings} × {links} × {endings} "
            f"= {bridge.auctions_by_bids()[2]:,}",
        ],
    )


def test_deal_in_an_auction(search):
    deal = bridge.random_deal(seed=1)
    auction = bridge.bid_deal(deal)
    bids = [call for call in auction.calls if call in LAWS.ladder]
    top = bridge.with_symbols(auction.contract)
    north, east, *_ = map(bridge.cards_in, deal)
    assert north >= {"SA", "SQ", "SJ"}
    assert "SK" in east

    links, table = LAWS.links(), bridge.link_tree().table()
    room = Counter((*link, "Bid")[0] for link in links)
    used = Counter(calls[0] for calls in table.values())
    per_link = 2
    assert len(table) == 4**per_link
    assert bridge.link_tree().calls == {
        (True, True): "Bid",
        (True, False): "X",
        (False, True): "X",
        (False, False): "Pass",
    }

    assert bridge.placed_cards("P 1C X XX 1D") == ("...", "A...", "K...", "Q...")
    (placing,) = (placing for placing, calls in table.items() if calls == ("X", "XX", "Bid"))
    batch = next(m for m in count(1) if len(links) ** m >= 4 ** (per_link * m + 1))

    def placed_by(bids_made):
        return 1 + per_link * (bids_made - 1)

    shorter, endings = len(bids) - 1, len(LAWS.endings())
    left = len(bridge.DECK) - placed_by(shorter - 1)
    cases = math.comb(left + 3, 3)
    assert (left, bids[shorter - 2 : shorter]) == (5, ["5S", "5NT"])
    assert sum(map(len, search["cases"])) == 4**left
    assert search["short"] == bridge.Laws(shorter)
    sound = sum(map(search["is_sound"], search["cases"], search["finishes"]))
    assert sound == cases
    leave = max(
        made
        for made in range(15, shorter)
        if largest_case(52 - placed_by(made)) <= ways_to_finish(shorter - 1 - made)
    )
    record = re.search("```(.*)```", prose("06"), re.DOTALL)[1]
    assert bridge.bid_deal(record).dealer == "S"
    sent = f"Dealer South. {bridge.bid_deal(record)}"
    assert bridge.decode_deal(sent)[0] == "9864.Q93.KQ65.A9"
    check_prose(
        "06",
        given="52 13 35 0 1 2 7",
        computed=[
            record,
            f"as far as 5♠, the {shorter - 1}th bid. By then {placed_by(shorter - 1)} cards",
            f"There are {cases} cases, with at most {largest_case(left)} placings in each",
            f"one more rung, {bids[shorter - 1]}, and",
            f"end at once in {endings} ways, or take any of the {len(links)} links to 5NT and end "
            f"there: {endings} + {len(links)} × {endings} = {ways_to_finish(1)} ways",
            f"All {sound} are sound. **So {shorter} rungs are enough",
            f"On a ladder of {shorter - 1}, we",
            f"by the {leave}th bid, with {52 - placed_by(leave)} cards to place at once, "
            f"and as many as {largest_case(52 - placed_by(leave)):,} placings",
            f"A proof in {len(table)} cases",
            f"All {len(table)} are legal, and all {len(set(table.values()))} are different",
            f"By {top} all 52 are placed",
            rf"for which ${len(links)}^m \ge 4^{{{per_link}m + 1}}$",
            f"There are {len(links)} links, and only 4 × 4 = {len(table)} **placings** "
            "of two cards",
            f"After {len(bids) - 1} links, {1 + per_link * (len(bids) - 1)} cards are placed",
            f"The last card, {bridge.with_symbols(bridge.DECK[-1])},",
            f"That takes {len(bids)} bids, and ends at {top}",
            f"both cards: {used['Bid']} placing for {room['Bid']} link",
            f"just one card: {used['X']} placings for {room['X']} links",
            f"neither: {used['Pass']} placings for {room['Pass']} links",
            f"works {len(bids) - 1} times over",
            f"an auction that ends at {top}",
            f"Our system needs {len(bids)} rungs",
            f"fewer than **{enough_rungs()} rungs**. Between {enough_rungs()} and {len(bids)}",
            f"leaves {len(links) - len(table)} of the {len(links)} links unused",
            f"with {shorter - 1} rungs, or with fewer",
            f"the placing {placing}, counted from East. So South has ♠K and West has ♠Q",
            f"only {len(NO_REDOUBLES.links())} links for the {len(table)} placings",
            f"any ladder of {enough_rungs(redoubles=False)} rungs or more",
            f"It is {batch} links, for {per_link * batch + 1} cards",
        ],
    )


def test_the_check_of_the_short_system_finds_each_kind_of_fault(search):
    is_sound, case, finish = search["is_sound"], search["cases"][0], search["finishes"][0]
    first, last = case[0], case[-1]
    assert is_sound(case, finish)
    assert not is_sound(case, finish | {first: finish[first][:-1]})
    assert not is_sound(case, dict.fromkeys(case, finish[first]))
    assert not is_sound(case, finish | {first: finish[last], last: finish[first]})


def test_the_opening_picture_is_halfway_through_its_auction():
    made, length = re.findall(r"Call (\d+) of (\d+)", repr(charts.bridge_deal()))[0]
    assert 2 * int(made) == int(length)


def test_cards_fall_before_their_bid_and_none_after_the_last():
    calls = bridge.bid_deal(bridge.random_deal(seed=1)).calls
    placed = [len("".join(bridge.placed_cards(calls[:made]))) for made in range(len(calls) + 1)]
    falls = [after - before for before, after in pairwise(placed)]
    assert any(fall for call, fall in zip(calls, falls, strict=True) if call not in LAWS.ladder)
    assert sum(falls[:-3]) == len(bridge.DECK)
