from collections import Counter
from itertools import product

import pytest

from oddsbook import bridge

RULES = [(True, True), (True, False), (False, False)]
COUNTS = [
    bridge.count_auctions,
    bridge.auctions_by_length,
    bridge.auctions_by_bids,
    bridge.auctions_by_contract,
]


def test_the_published_totals():
    total = 128_745_650_347_030_683_120_231_926_111_609_371_363_122_697_557
    assert bridge.count_auctions() == total == (4 * 22**35 - 1) // 3
    assert bridge.count_auctions(doubles=False) == 1_574_122_160_956_548_404_565 == (4**36 - 1) // 3
    assert bridge.count_deals() == 53_644_737_765_488_792_839_237_440_000


def test_small_ladders():
    assert [bridge.count_auctions(bids) for bids in range(5)] == [1, 29, 645, 14_197, 312_341]


def test_auctions_with_few_bids():
    counts = bridge.auctions_by_bids()
    assert [counts[bids] for bids in (0, 1, 2, 3)] == [1, 980, 349_860, 80_817_660]


def test_the_shortest_auctions():
    assert list(bridge.auctions_by_length().items())[:3] == [(4, 36), (5, 665), (6, 9_030)]


def test_28_auctions_end_in_one_club():
    counts = bridge.auctions_by_contract()
    assert (counts["1C"], counts["1CX"], counts["1CXX"]) == (4, 8, 16)


@pytest.mark.parametrize(("doubles", "calls"), [(True, 319), (False, 109)])
def test_the_longest_auction(doubles, calls):
    auction = bridge.longest_auction(doubles=doubles)
    assert auction.is_complete
    assert len(auction.calls) == calls == max(bridge.auctions_by_length(doubles=doubles))


def test_counting_rules_out_revealing_a_deal_without_doubles_or_below_22_rungs():
    assert bridge.count_auctions(doubles=False) < bridge.count_deals()
    assert bridge.count_auctions(21) < bridge.count_deals() <= bridge.count_auctions(22)


@pytest.mark.parametrize(
    ("bids", "rules"), [*product((0, 1, 2), RULES), (3, (True, False)), (5, (False, True))]
)
def test_every_count_matches_a_list_of_the_auctions(bids, rules):
    auctions = bridge.all_auctions(bids, *rules)
    assert all(auction.is_complete for auction in auctions)
    assert bridge.count_auctions(bids, *rules) == len(auctions) == len(set(auctions))
    assert bridge.auctions_by_length(bids, *rules) == Counter(len(a.calls) for a in auctions)
    assert bridge.auctions_by_contract(bids, *rules) == Counter(a.contract for a in auctions)
    assert bridge.auctions_by_bids(bids, *rules) == Counter(
        sum(call[0].isdigit() for call in a.calls) for a in auctions
    )
    assert bridge.longest_auction(bids, *rules) == auctions[-1]


@pytest.mark.parametrize("rules", RULES)
def test_the_full_ladder_matches_a_count_made_one_call_at_a_time(rules):
    laws = bridge.Laws(35, *rules)
    moves = {}
    by_length, by_contract = Counter(), Counter()
    ways, length = Counter([bridge.State()]), 0
    while ways:
        following = Counter()
        for state, count in ways.items():
            if state.is_over:
                by_length[length] += count
                by_contract[state.contract] += count
            if state not in moves:
                moves[state] = [state.after(call) for call in laws.legal_calls(state)]
            for successor in moves[state]:
                following[successor] += count
        ways, length = following, length + 1
    assert bridge.auctions_by_length(35, *rules) == by_length
    assert bridge.auctions_by_contract(35, *rules) == by_contract


@pytest.mark.parametrize("count", COUNTS[1:])
def test_the_tallest_ladder_is_counted_in_exact_integers(count):
    counts = count(200).values()
    assert {type(number) for number in counts} == {int}
    assert sum(counts) == (4 * 22**200 - 1) // 3


@pytest.mark.parametrize("count", [*COUNTS, bridge.all_auctions, bridge.longest_auction])
@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ([-1], ValueError, "bids must be a whole number from 0 to 200, not -1"),
        ([201], ValueError, "bids .* not 201"),
        ([2.5], ValueError, "bids .* not 2.5"),
        (["3"], TypeError, "bids .* not '3'"),
        ([1, "no"], TypeError, "^doubles must be True or False"),
        ([1, False, None], TypeError, "^redoubles must be True or False"),
    ],
)
def test_bad_arguments(count, arguments, error, message):
    with pytest.raises(error, match=message):
        count(*arguments)


def test_too_many_auctions_to_list():
    with pytest.raises(ValueError, match="bids=4 gives more than 25,000 auctions"):
        bridge.all_auctions(4)
