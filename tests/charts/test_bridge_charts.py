import math
from collections import Counter
from itertools import product

import pytest
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from driving import layout_faults
from oddsbook import bridge, charts
from oddsbook.charts.auctions import RULES, TALLEST
from oddsbook.charts.diagrams import PALE
from oddsbook.charts.revealed import CORNERS
from oddsbook.explore import explore

NAMES = ["North", "East", "South", "West"]
HANDS = ["KJ852.K3.KQJ83.2", "AT7.A872.542.Q75", "Q6.Q65.A6.KJ9643", "943.JT94.T97.AT8"]
WHOLE_SUITS = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def drawn(chart):
    return chart.draw(Figure().add_subplot())


def in_blue(ax):
    """The texts on each blue tile."""
    return [
        [text.get_text() for text in ax.texts if tile.contains_point(text.get_position())]
        for tiles in ax.collections
        if isinstance(tiles, PolyCollection)
        for tile, (*_, shade) in zip(tiles.get_paths(), tiles.get_facecolors(), strict=True)
        if shade == PALE
    ]


def drawn_hands(chart):
    """The hands as the picture shows them, North's first."""
    texts = [(*text.get_position(), text.get_text()) for text in drawn(chart).texts]
    hands = []
    for left, top in map(CORNERS.get, bridge.SEATS):
        _, *suits = (text for x, y, text in texts if left < x < left + 1 and top < y < top + 12)
        assert [suit[0] for suit in suits] == list("♠♥♦♣")
        hands.append(".".join(suit[2:] for suit in suits))
    return hands


def at_the_end(deal, **dealer):
    return charts.bridge_deal(deal, step=len(bridge.bid_deal(deal, **dealer).calls), **dealer)


def test_the_ladder_picks_out_the_bids_made_on_both_sides():
    chart = charts.bridge_ladder("1c p 2h dbl", dealer="South")
    ax = drawn(chart)
    assert Counter(text for (text,) in in_blue(ax)) == {"1♣": 2, "2♥": 2}
    assert chart.rows()[1:] == [(1, "S", "1C"), (2, "W", "Pass"), (3, "N", "2H"), (4, "E", "X")]
    inks = {text.get_text(): text.get_color() for text in ax.texts}
    assert inks["1♣"] == inks["1♠"] != inks["1♦"] == inks["1♥"]


@pytest.mark.parametrize("dealer", NAMES)
def test_a_call_stands_under_its_seat(dealer):
    ax = drawn(charts.bridge_ladder("1C X", dealer))
    across = {text.get_text(): text.get_position()[0] for text in ax.texts}
    assert across["1♣"] == pytest.approx(across[dealer])
    assert across["X"] == pytest.approx(across[NAMES[(NAMES.index(dealer) + 1) % 4]])


@pytest.mark.parametrize(
    ("calls", "uncontested", "outcome"),
    [
        ("", False, "North to call"),
        ("AP", False, "passed out"),
        ("1NT-P-3NT-AP", False, "After 6 calls: 3NT by North"),
        ("1NT-2C-2H-4H-AP", True, "After 10 calls: 4♥ by North"),
        ('[Auction "W"] 1NT X AP', False, "West deals. After 5 calls: 1NT doubled by West"),
        (str(bridge.longest_auction()), False, "After 319 calls: 7NT redoubled by"),
    ],
    ids=["empty", "passed out", "declarer", "uncontested", "board", "longest"],
)
def test_the_ladder_says_where_the_auction_stands(calls, uncontested, outcome):
    figure = charts.bridge_ladder(calls, uncontested=uncontested).figure()
    assert outcome in figure.alt
    assert layout_faults(figure) == []


@pytest.mark.parametrize("rules", RULES)
def test_lengths_are_those_of_the_listed_auctions(rules):
    doubles, redoubles = not rules.startswith("no"), "redoubles" in rules
    listed = [len(auction.calls) for auction in bridge.all_auctions(2, doubles, redoubles)]
    figure = charts.bridge_lengths(2, rules).figure()
    tops = [path.vertices[1] for path in figure.axes[0].collections[0].get_paths()]
    bars = {round(left + 0.4): height for left, height in tops if height}
    assert bars == pytest.approx({n: count / len(listed) for n, count in Counter(listed).items()})
    assert dict(figure.rows()[1:]) == Counter(listed)
    mean = sum(listed) / len(listed)
    assert f"{len(listed)} auctions, mean {mean:.1f}, longest {max(listed)}" in figure.alt
    assert figure.details.notes == [f"In all: {len(listed)}"]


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
    lines = {" ".join(line.get_label().split()): line for line in drawn(chart).lines}
    assert lines[f"{rules}: {reading}"].get_ydata() == pytest.approx(list(map(math.log10, counts)))
    assert lines["deals: 5.4 × 10²⁸"].get_ydata()[0] == pytest.approx(math.log10(5.36447e28))
    (dot,) = (line for line in lines.values() if line.get_marker() == "o")
    assert dot.get_xydata().ravel() == pytest.approx([35, math.log10(counts[35])])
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
    ax = drawn(chart)
    path = in_blue(ax)
    assert [call for call, _ in path] == [bridge.with_symbols(call) for call in link]
    for turn, (_, holdings) in enumerate(path, start=1):
        held = "K" * (NAMES[turn % 4] == king) + "Q" * (NAMES[turn % 4] == queen)
        assert (held or "–") in holdings.split(",")
    assert (king, queen, " ".join(link)) in chart.rows()
    bold = [text.get_text() for text in ax.texts if text.get_fontweight() == "bold"]
    assert bold[:2] == [king, queen]


def test_each_step_draws_the_cards_placed_so_far():
    calls = bridge.bid_deal(bridge.random_deal(5)).calls
    for step in [*range(1, len(calls), 9), len(calls)]:
        chart = charts.bridge_deal(seed=5, step=step)
        before, now = bridge.placed_cards(calls[: step - 1]), bridge.placed_cards(calls[:step])
        assert tuple(drawn_hands(chart)) == now
        *suits, last_call = in_blue(drawn(chart))
        pairs = zip(".".join(before).split("."), ".".join(now).split("."), strict=True)
        assert [suit[2:] for (suit,) in suits] == [new for old, new in pairs if old != new]
        assert last_call == [bridge.with_symbols(calls[step - 1])]


def test_the_title_says_what_the_last_call_placed():
    titles = [drawn(charts.bridge_deal(" ".join(HANDS), step=n)).get_title() for n in (0, 1, 2)]
    assert [title.splitlines()[-1] for title in titles] == [
        "North deals, and will make the first of 114 calls",
        "Call 1 of 114, Pass by North, places no card",
        "Call 2 of 114, 1♣ by East, places ♠A with East",
    ]


def test_the_whole_auction_can_be_copied_or_saved_at_any_step():
    record = "Dealer West\nW:" + "\n".join(HANDS)
    figure, auction = charts.bridge_deal(record, step=3).figure(), bridge.bid_deal(record)
    assert bridge.Auction.parse(figure.details.notes[-1]) == auction
    assert list(bridge.decode_deal(figure.details.notes[-1])) == HANDS
    _, *rows = figure.rows()
    assert tuple(call for _, _, call, _ in rows) == auction.calls
    assert sum(map("".join(places for *_, places in rows).count, "♠♥♦♣")) == 52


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
    assert drawn_hands(at_the_end(" ".join(HANDS), dealer="West")) == HANDS[1:] + HANDS[:1]
    assert drawn_hands(at_the_end("N:" + " ".join(HANDS), dealer="West")) == HANDS


def test_a_whole_suit_fits_in_a_hand():
    chart = at_the_end(WHOLE_SUITS)
    assert drawn_hands(chart) == WHOLE_SUITS.split()
    assert layout_faults(chart.figure()) == []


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
        ("hello", "must have 4 hands, not 0"),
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
