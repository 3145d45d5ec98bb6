import hashlib
from itertools import pairwise, permutations, product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from oddsbook.bridge import (
    DECK,
    Auction,
    Laws,
    bid_deal,
    decode_deal,
    hand_of,
    link_tree,
    next_call,
    placed_cards,
    random_deal,
    with_symbols,
)

EVEN = [0, 1, 2, 3] * 13
WHOLE_SUITS = sorted(EVEN)
seatings = st.permutations(EVEN)


def deal_of(seating):
    """The deal that gives each card of the deck to its seat in `seating`."""
    cards = list(zip(DECK, seating, strict=True))
    return tuple(hand_of({card for card, s in cards if s == seat}) for seat in range(4))


def completed(start):
    """A seating of all the cards that begins with `start`."""
    return [*start, *(seat for seat in range(4) for _ in range(13 - start.count(seat)))]


@given(seatings, st.sampled_from("NESW"))
@example(WHOLE_SUITS, "N")
@example(WHOLE_SUITS[::-1], "W")
def test_any_deal_gives_a_complete_auction_that_ends_by_six_clubs_and_decodes(seating, dealer):
    auction = bid_deal(deal_of(seating), dealer)
    assert Auction(auction.calls, dealer, Laws(bids=26)).is_complete
    assert (auction.dealer, auction.contract) == (dealer, "6C")
    assert decode_deal(auction) == deal_of(seating)


@settings(max_examples=5)
@given(seatings)
@example(WHOLE_SUITS)
def test_four_separate_players_make_the_same_auction(seating):
    deal, calls = deal_of(seating), []
    while not Auction(calls).is_complete:
        calls.append(next_call(deal[len(calls) % 4], calls))
    assert tuple(calls) == bid_deal(deal).calls


@pytest.mark.parametrize(("opener", "first", "second"), list(product(range(4), repeat=3)))
def test_all_16_cases_after_each_bidder(opener, first, second):
    deal = deal_of(completed([opener, first, second]))
    link = link_tree().table()[(first - opener) % 4, (second - opener) % 4]
    expected = ("Pass",) * opener + ("1C", *link[:-1], "1D")
    assert bid_deal(deal).calls[: len(expected)] == expected
    assert decode_deal(bid_deal(deal)) == deal


def test_calls_may_be_an_auction_a_list_or_typed_text():
    deal = random_deal(2)
    auction = bid_deal(deal)
    typed = with_symbols(" – ".join(auction.calls[:-3])).lower() + ", all pass"
    assert decode_deal(list(auction.calls)) == decode_deal(typed) == deal
    assert next_call(deal[0], Auction()) == next_call(deal[0], "") == auction.calls[0]


@settings(max_examples=8)
@given(seatings)
@example(WHOLE_SUITS)
def test_cards_once_placed_are_right_and_stay_placed(seating):
    deal = deal_of(seating)
    calls = bid_deal(deal).calls
    steps = [placed_cards(calls[:made]) for made in range(len(calls) + 1)]
    assert (steps[0], steps[-4]) == (("...",) * 4, deal)
    for before, after in pairwise(steps):
        for old, new in zip(".".join(before).split("."), ".".join(after).split("."), strict=True):
            assert set(old) <= set(new)


@pytest.mark.parametrize("last_five", [(0, 1, 2, 3, 3), (2, 0, 2, 0, 2), (3, 1, 1, 1, 1)])
def test_placed_cards_are_those_on_which_all_deals_with_these_calls_agree(last_five):
    start = completed(list(last_five))[5:]
    seatings = {(*start, *ending) for ending in permutations(last_five)}
    auctions = {seating: bid_deal(deal_of(seating)).calls for seating in seatings}
    for calls in auctions.values():
        # 5S settles the first 47 cards, so from there on these are the only deals possible.
        for made in range(calls.index("5S") + 1, len(calls) + 1):
            alike = [s for s in seatings if auctions[s][:made] == calls[:made]]
            agreed = [s[0] if len(set(s)) == 1 else None for s in zip(*alike, strict=True)]
            assert placed_cards(calls[:made]) == deal_of(agreed)


def test_three_passes_place_the_first_card():
    assert placed_cards("P P") == ("...", "...", "...", "...")
    assert placed_cards("P P P") == ("...", "...", "...", "A...")


@pytest.mark.parametrize(
    ("calls", "message"),
    [
        ("1D", "call 1, 1D, is outside the system, which here has only 1C or Pass"),
        ("AP", "call 4, Pass, is outside the system, which here has only 1C"),
        ("1C 1H", "call 2, 1H, is outside the system"),
        ("1C AP", "call 4, Pass, is outside the system"),
        ("1C 1C", "call 2, 1C by E, is illegal"),
        (Laws().ladder[:26], "more than 13 cards in one hand"),
    ],
)
@pytest.mark.parametrize(
    "read", [decode_deal, placed_cards, lambda calls: next_call(random_deal(1)[0], calls)]
)
def test_an_auction_outside_the_system(read, calls, message):
    with pytest.raises(ValueError, match=message):
        read(calls)


@pytest.mark.parametrize("call", ["X", "6D"])
def test_only_passes_follow_six_clubs(call):
    with pytest.raises(ValueError, match="outside the system, which here has only Pass"):
        decode_deal([*bid_deal(random_deal(1)).calls[:-3], call, "AP"])


def test_decoding_needs_the_whole_auction_and_calling_an_unfinished_one():
    deal = random_deal(1)
    calls = bid_deal(deal).calls
    with pytest.raises(ValueError, match=f"complete auction, but call {len(calls)} is missing"):
        decode_deal(calls[:-1])
    with pytest.raises(ValueError, match="no next call"):
        next_call(deal[len(calls) % 4], calls)


@pytest.mark.parametrize(
    ("hand", "calls", "message"),
    [
        ("AKQJT98765432...", "1C", "call 2: it contradicts the calls so far by holding ♠A"),
        (".AKQJT98765432..", "P P P", "call 4: it contradicts the calls so far by lacking ♠A"),
        ("KQJT98765432.A..", "1C X", "call 3: it contradicts the calls so far by holding ♠[KQ]"),
    ],
)
def test_a_hand_that_contradicts_the_calls(hand, calls, message):
    with pytest.raises(ValueError, match=message):
        next_call(hand, calls)


@given(st.integers(0, 1000), st.data())
def test_a_changed_call_is_refused_or_tells_of_a_deal_that_is_bid_that_way(seed, data):
    calls = list(bid_deal(random_deal(seed)).calls)
    turn = data.draw(st.integers(0, len(calls) - 1))
    calls[turn : turn + 1] = data.draw(st.lists(st.sampled_from(["Pass", "X", "XX"]), max_size=2))
    try:
        deal = decode_deal(calls)
    except ValueError:
        return
    assert list(bid_deal(deal).calls) == calls


def test_an_auction_saved_by_version_0_1_0_still_decodes():
    saved = """
        1C X P P 1D P P X 1H P 1S P P X P P XX 1NT P 2C P P X 2D X XX 2H P P X XX P P 2S X XX
        2NT X XX 3C P P X P P 3D X P 3H P P X P P XX P 3S P P X 3NT X P P XX 4C X XX 4D X P 4H X
        4S P P X P P XX P 4NT P P X XX P 5C P P X P P XX 5D X P P XX 5H 5S X XX 5NT P P X XX P P
        6C P P P
    """
    assert decode_deal(saved) == random_deal(1)
    assert bid_deal(random_deal(1)) == Auction.parse(saved)


def test_fifty_seeds_give_the_deals_and_auctions_of_version_0_1_0():
    record = str([(deal, bid_deal(deal).calls) for deal in map(random_deal, range(50))])
    assert hashlib.sha256(record.encode()).hexdigest()[:16] == "9ba93bfae75e7cdc"
