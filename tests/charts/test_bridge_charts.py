import math
from collections import Counter
from itertools import product

import pytest

from driving import layout_faults
from oddsbook import bridge, charts
from oddsbook.charts.bridge.counting import RULES, TALLEST
from oddsbook.charts.bridge.table import CORNERS, PANEL
from oddsbook.charts.marks import Bars, Dots, Label, Tiles
from oddsbook.charts.style import EXACT, EXACT_PALE, INK, RED_SUIT
from oddsbook.explore import explore

NAMES = ["North", "East", "South", "West"]
HANDS = ["KJ852.K3.KQJ83.2", "AT7.A872.542.Q75", "Q6.Q65.A6.KJ9643", "943.JT94.T97.AT8"]
WHOLE_SUITS = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def marks(chart, kind):
    return [mark for mark in chart.marks if isinstance(mark, kind)]


def labels_on(chart, x, y, width, height):
    return [m for m in marks(chart, Label) if x < m.x < x + width and y < m.y < y + height]


def in_blue(chart):
    """The texts on each blue tile."""
    tiles = [tile for group in marks(chart, Tiles) for tile in group.tiles]
    blue = [tile[:4] for tile in tiles if tile.colour == EXACT_PALE]
    return [[label.text for label in labels_on(chart, *box)] for box in blue]


def drawn_hands(chart):
    """The hands as the picture shows them, North's first."""
    hands = []
    for seat in bridge.SEATS:
        _, *labels = labels_on(chart, *CORNERS[seat], *PANEL)
        rows = [[m.text for m in labels if m.y == y] for y in sorted({m.y for m in labels})]
        assert [row[0] for row in rows] == list("♠♥♦♣")
        hands.append(".".join("".join(row[1:]) for row in rows))
    return hands


def at_the_end(deal, dealer="North"):
    return charts.bridge_deal(deal, dealer, step=len(bridge.bid_deal(deal, dealer).calls))


def test_the_ladder_picks_out_the_bids_made_on_both_sides():
    chart = charts.bridge_ladder("1c p 2h dbl", dealer="South")
    assert Counter(text for (text,) in in_blue(chart)) == {"1♣": 2, "2♥": 2}
    assert chart.rows()[1:] == [(1, "S", "1C"), (2, "W", "Pass"), (3, "N", "2H"), (4, "E", "X")]
    inks = {label.text: label.colour for label in marks(chart, Label)}
    assert [inks[bid] for bid in ("1♣", "1♦", "1♥", "1♠")] == [INK, RED_SUIT, RED_SUIT, INK]


@pytest.mark.parametrize("dealer", NAMES)
def test_a_call_stands_under_its_seat(dealer):
    across = {label.text: label.x for label in marks(charts.bridge_ladder("1C X", dealer), Label)}
    assert across["1♣"] == pytest.approx(across[dealer])
    assert across["X"] == pytest.approx(across[NAMES[(NAMES.index(dealer) + 1) % 4]])


@pytest.mark.parametrize(
    ("calls", "outcome"),
    [
        ("", "It is North's turn to call"),
        ("AP", "passed out"),
        ("1NT X AP", "ends in 1NT doubled, after 5 calls"),
        (str(bridge.longest_auction()), "ends in 7NT redoubled, after 319 calls"),
    ],
    ids=["empty", "passed out", "doubled", "longest"],
)
def test_the_ladder_says_where_the_auction_stands(calls, outcome):
    chart = charts.bridge_ladder(calls)
    assert outcome in chart.subtitle
    assert layout_faults(chart) == []


@pytest.mark.parametrize("rules", RULES)
def test_lengths_are_those_of_the_listed_auctions(rules):
    doubles, redoubles = not rules.startswith("no"), "redoubles" in rules
    listed = [len(auction.calls) for auction in bridge.all_auctions(2, doubles, redoubles)]
    chart = charts.bridge_lengths(2, rules)
    every, middle = marks(chart, Bars)
    shares = {length: count / len(listed) for length, count in Counter(listed).items()}
    assert dict(zip(*every.points, strict=True)) == pytest.approx(shares)
    assert middle.colour == EXACT
    assert 0.8 <= middle.points[1].sum() < 1
    assert dict(chart.rows()[1:]) == Counter(listed)
    readings = [label.text for label in marks(chart, Label) if label.bold]
    assert readings == ["2", f"{sum(listed) / len(listed):.1f}", str(max(listed))]


def test_the_csv_of_lengths_keeps_every_digit():
    _, *lines = charts.bridge_lengths().export("csv").decode().splitlines()
    assert sum(int(line.split(",")[1]) for line in lines) == (4 * 22**35 - 1) // 3


@pytest.mark.parametrize(
    ("rules", "factor", "reading"),
    [
        ("doubles and redoubles", 22, "1.3 × 10⁴⁷"),
        ("doubles only", 10, "1.3 × 10³⁵"),
        ("no doubles", 4, "1.6 × 10²¹"),
    ],
)
def test_growth_follows_the_series(rules, factor, reading):
    chart = charts.bridge_growth(35, rules)
    counts = [(4 * factor**bids - 1) // 3 for bids in range(TALLEST + 1)]
    curves = {curve.name: curve for curve in marks(chart, charts.Curve)}
    assert curves[rules].points[1] == pytest.approx([math.log10(count) for count in counts])
    assert curves["deals"].points[1] == pytest.approx(math.log10(5.36447e28))
    assert (curves[rules].reading, curves["deals"].reading) == (reading, "5.4 × 10²⁸")
    (dot,) = marks(chart, Dots)
    assert dot.points.ravel() == pytest.approx([35, math.log10(counts[35])])
    header, *rows = chart.rows()
    assert [row[header.index(rules)] for row in rows] == counts
    assert counts[-1] > bridge.count_deals()


@pytest.mark.parametrize(("king", "queen"), list(product(NAMES, repeat=2)))
def test_the_blue_path_of_the_tree_is_what_the_players_say(king, queen):
    holders = [0, NAMES.index(king), NAMES.index(queen)]
    holders += [seat for seat in range(4) for _ in range(13 - holders.count(seat))]
    seated = list(zip(bridge.DECK, holders, strict=True))
    deal = [bridge.hand_of([card for card, at in seated if at == seat]) for seat in range(4)]
    calls = bridge.bid_deal(deal).calls
    link = calls[1 : calls.index("1D") + 1]

    chart = charts.bridge_link_tree(king, queen)
    path = in_blue(chart)
    assert [call for call, _ in path] == [bridge.with_symbols(call) for call in link]
    for turn, (_, holdings) in enumerate(path, start=1):
        held = "K" * (NAMES[turn % 4] == king) + "Q" * (NAMES[turn % 4] == queen)
        assert (held or "–") in holdings.split(",")
    assert (king, queen, " ".join(link)) in chart.rows()
    top = min(label.y for label in marks(chart, Label))
    assert [m.text for m in marks(chart, Label) if m.bold and m.y > top] == [king, queen]


def test_each_step_draws_the_cards_placed_so_far():
    calls = bridge.bid_deal(bridge.random_deal(5)).calls
    fallen = 0
    for step in range(1, len(calls) + 1):
        chart = charts.bridge_deal(seed=5, step=step)
        assert tuple(drawn_hands(chart)) == bridge.placed_cards(calls[:step])
        *cards, last_call = in_blue(chart)
        fallen += len(cards)
        assert last_call == [bridge.with_symbols(calls[step - 1])]
        assert len(chart.rows()) - 1 == fallen
    assert fallen == 52


def test_the_note_says_what_the_last_call_placed():
    deal = " ".join(HANDS)
    notes = [charts.bridge_deal(deal, step=step).notes[0] for step in (0, 1, 2)]
    assert notes == [
        "North deals, and will make the first of 114 calls.",
        "Call 1 of 114, Pass by North, places no card.",
        "Call 2 of 114, 1♣ by East, places ♠A with East.",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        " ".join(HANDS),
        ", ".join(HANDS).lower() + "\n",
        "\n".join(hand.replace(".", " ").replace("T", "10") for hand in HANDS),
        "; ".join("♠{} ♥{} ♦{} ♣{}".format(*hand.split(".")) for hand in HANDS),
        f'[Deal "S:{" ".join(HANDS[2:] + HANDS[:2])}"]',
    ],
)
def test_a_deal_as_people_type_it(typed):
    assert drawn_hands(at_the_end(typed)) == HANDS


def test_the_dealer_takes_the_first_hand_unless_seats_are_named():
    assert drawn_hands(at_the_end(" ".join(HANDS), "West")) == HANDS[1:] + HANDS[:1]
    assert drawn_hands(at_the_end("N:" + " ".join(HANDS), "West")) == HANDS


def test_a_whole_suit_fits_in_a_hand():
    chart = at_the_end(WHOLE_SUITS)
    assert drawn_hands(chart) == WHOLE_SUITS.split()
    assert layout_faults(chart) == []


def test_the_controls_follow_the_deal():
    explorer = explore(charts.bridge_deal, step=114)
    explorer.fields["deal"].inputs[0].value = WHOLE_SUITS
    assert "seed" not in explorer.settings.controls
    assert explorer.settings.values["step"] == len(bridge.bid_deal(WHOLE_SUITS).calls) < 114
    explorer.fields["deal"].inputs[0].value = " "
    assert explorer.problem is None
    assert "seed" in explorer.settings.controls


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" ".join(HANDS[:3]), "must have 4 hands, not 3"),
        (" ".join(HANDS)[:-1], "must have 13 cards, not 12"),
        (" ".join(HANDS).replace("KJ852", "AJ852"), "♠A in more than one hand, and ♠K in none"),
        ("hello", "must have 4 hands, not 1"),
    ],
)
def test_a_bad_deal_is_explained_in_place_and_the_explorer_goes_on(typed, message):
    explorer = explore(charts.bridge_deal)
    box, picture = explorer.fields["deal"].inputs[0], explorer.picture.value
    box.value = typed
    assert message in explorer.status.value
    assert (box.value, explorer.picture.value) == (typed, picture)

    box.value = " ".join(HANDS)
    slider = explorer.fields["step"].inputs[0]
    slider.value = slider.max
    assert explorer.status.value == ""
    assert drawn_hands(explorer.chart) == HANDS


def test_an_illegal_call_is_explained_in_place():
    explorer = explore(charts.bridge_ladder)
    explorer.fields["calls"].inputs[0].value = "1C P X"
    assert "call 3, X by S, is illegal: only an opponent" in explorer.status.value
