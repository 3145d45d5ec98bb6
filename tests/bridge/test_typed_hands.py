"""Hand records: every layout of a deal must seat its hands as the PBN does."""

from itertools import permutations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from oddsbook.bridge import DECK, Auction, bid_deal, hand_of, parse_deal

NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
DEAL = ("KQ72.AJ5..QJ8643", "AJT3.K8.AT92.K72", "9864.Q93.KQ65.A9", "5.T7642.J8743.T5")
N, E, S, W = DEAL


def suits(hand, marks, spaced):
    holdings = [(" " * spaced).join(ranks).replace("T", "10") or "-" for ranks in hand.split(".")]
    return [f"{mark} {ranks}".strip() for mark, ranks in zip(marks, holdings, strict=True)]


def compass(north, east, south, west, named):
    """Hands, each a list of lines, laid out as at the table."""
    if named:
        hands = zip(NAMES.values(), (north, east, south, west), strict=True)
        north, east, south, west = ([name, *hand] for name, hand in hands)
    middle = [f"{left:48}{right}" for left, right in zip(west, east, strict=True)]
    return "\n".join(
        [*(" " * 24 + line for line in north), *middle, *(" " * 24 + line for line in south)]
    )


@given(
    st.permutations(DECK),
    st.sampled_from(["♠♥♦♣", "SHDC", "    ", ["♤:", "♡:", "♢:", "♧:"]]),
    st.booleans(),
    st.booleans(),
    st.sampled_from("NESW"),
)
@example(DECK, "SHDC", False, True, "S")
@example(DECK, "    ", True, False, "E")
def test_a_compass_is_seated_by_its_layout(deck, marks, spaced, named, dealer):
    hands = [hand_of(deck[start : start + 13]) for start in range(0, 52, 13)]
    expected = parse_deal("N:" + " ".join(hands), dealer)
    stacked = [suits(hand, marks, spaced) for hand in hands]
    for layout in (stacked, [["  ".join(hand)] for hand in stacked], [[hand] for hand in hands]):
        assert parse_deal(compass(*layout, named), dealer) == expected


@pytest.mark.parametrize("label", ["{name}: ", "{name} ", "{name}\n", "{seat}: ", "{seat}\t"])
@pytest.mark.parametrize("marks", [None, "♠♥♦♣", "SHDC"])
def test_seats_may_be_named_in_any_order(label, marks):
    for order in permutations(zip(NAMES, DEAL, strict=True)):
        lines = [
            label.format(name=NAMES[seat], seat=seat)
            + (" ".join(suits(hand, marks, spaced=False)) if marks else hand)
            for seat, hand in order
        ]
        assert parse_deal("\n".join(["Board 3 Dealer South", *lines])) == (S, W, N, E)


RECORDS = {
    "three lines": f"Dealer S\n{N}\n{W} {E}\n{S}",
    "staggered": f"South deals\n     {N}\n{W}\n          {E}\n     {S}",
    "a row of hands": f"Dlr: S, Love all\nWest\tNorth\tEast\tSouth\n{W}\t{N}\t{E}\t{S}",
    "markdown": """
        Dealer South

        | Seat  | Spades | Hearts | Diamonds | Clubs  |
        |-------|--------|--------|----------|--------|
        | West  | 5      | T7642  | J8743    | T5     |
        | North | KQ72   | AJ5    | -        | QJ8643 |
        | East  | AJT3   | K8     | AT92     | K72    |
        | South | 9864   | Q93    | KQ65     | A9     |
        """,
    "columns": """
        Board 3 - South deals - E/W vulnerable
        West     North    East    South
        ♠ 5      ♠ KQ72   ♠ AJT3  ♠ 9864
        ♥ T7642  ♥ AJ5    ♥ K8    ♥ Q93
        ♦ J8743  ♦        ♦ AT92  ♦ KQ65
        ♣ T5     ♣ QJ8643 ♣ K72   ♣ A9
        """,
    "a bulletin": """
        Club teams, 12 May

        Board 3         ♠ K Q 7 2
        Dealer: South   ♥ A J 5
        Vul: E-W        ♦ void
                        ♣ Q J 8 6 4 3
        ♠ 5             +---N---+     ♠ A J 10 3
        ♥ 10 7 6 4 2    W       E     ♥ K 8
        ♦ J 8 7 4 3     |       |     ♦ A 10 9 2
        ♣ 10 5          +---S---+     ♣ K 7 2
                        ♠ 9 8 6 4
                        ♥ Q 9 3
                        ♦ K Q 6 5
                        ♣ A 9

        West   North  East   South
                             Pass
        Pass   1♣     Dbl    All Pass
        """,
}


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_a_record_gives_its_own_dealer(record):
    assert parse_deal(record) == parse_deal(record, "south") == (S, W, N, E)
    assert bid_deal(record) == bid_deal([S, W, N, E], "S")
    with pytest.raises(ValueError, match="dealer is North, but the text has South as dealer"):
        bid_deal(record, "N")


@pytest.mark.parametrize(
    "heading",
    [
        "South dealer",
        "South dealer\nNorth-South vulnerable",
        "South dealer\nNeither side vulnerable",
        "South is the dealer. Both sides vulnerable.",
        "South dealt",
        "Dealer - South",
        "Dealer = S",
        "Dealer S/EW",
        "S/EW",
        "Board 3  South / None",
        "S/N-S",
        "Vul: E/W Dealer S",
    ],
)
def test_a_heading_gives_the_dealer_to_hands_and_calls_alike(heading):
    assert parse_deal(f"{heading}\n{N}\n{W} {E}\n{S}") == (S, W, N, E)
    assert parse_deal(f"{heading}\nNorth {N}\nWest {W}\nEast {E}\nSouth {S}") == (S, W, N, E)
    assert Auction.parse(f"{heading}\n1NT P 3NT AP").declarer == "S"


@pytest.mark.parametrize("marks", ["♠♥♦♣", "SHDC", "    "])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_compass_that_fell_into_one_column_needs_its_seats(marks, gap):
    hands = ["\n".join(suits(hand, marks, spaced=False)) for hand in (N, W, E, S)]
    with pytest.raises(ValueError, match="could run clockwise or North, West, East, South"):
        parse_deal(gap.join(hands))
    named = [f"{NAMES[seat]}\n{hand}" for seat, hand in zip("NWES", hands, strict=True)]
    assert parse_deal(gap.join(named)) == DEAL


@pytest.mark.parametrize("title", ["Thursday pairs 12/5", "Club night 12/5/2026", "Round 2"])
def test_a_title_may_hold_a_date(title):
    assert parse_deal(f"{title}\n{N}\n{W} {E}\n{S}") == DEAL


def test_a_seat_marked_as_dealer_still_names_its_hand():
    assert parse_deal(f"South (dealer)\n{S}\nNorth {N}\nEast {E}\nWest {W}") == (S, W, N, E)
    assert bid_deal(f"South (Dealer)\n{S}\n{W}\n{N}\n{E}") == bid_deal([S, W, N, E], "S")


def test_a_note_under_the_hands_is_named_in_full():
    with pytest.raises(ValueError, match="cannot read 'HCP'"):
        parse_deal(f"{N}\n{W} {E}\n{S}\nHCP 13 15 11 1")


def test_a_list_that_is_only_indented_is_no_compass():
    assert parse_deal(f"{N}\n    {E}\n    {S}\n    {W}") == DEAL
