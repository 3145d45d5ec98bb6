import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook.bridge import Auction, with_symbols

SPELLINGS = {
    "Pass": ["P", "pass", "No bid", "no-bid", "NB"],
    "X": ["X", "Dbl", "double", "×"],
    "XX": ["XX", "Rdbl", "redouble", "re-double"],
    "1C": ["1C", "1 c", "1♣", "1♧", "1 club"],
    "1NT": ["1N", "1nt", "1 NT", "1\u00a0N", "1 no trump"],
    "2D": ["2D", "2 D", "2♦\ufe0f", "2♢", "2 diamonds"],
    "3H": ["3h", "3 ♥\ufe0f", "3♡", "3❤\ufe0f"],
    "4S": ["4♠", "4 ♠", "4♤", "4♠\ufe0e", "４Ｓ"],
}
CALLS = ("Pass", "1C", "X", "XX", "1NT", "2D", "X", "3H", "4S", "Pass", "Pass", "Pass")
GAPS = [" ", ",", ", ", "; ", "-", " - ", "–", " — ", "--", "\t", "\n", "\r\n\r\n", "\r", "\u00a0"]


@given(st.data())
def test_typed_variants_equal_the_clean_form(data):
    def draw(options):
        return data.draw(st.sampled_from(options))

    words = [draw([str.lower, str.upper, str])(draw(SPELLINGS[call])) for call in CALLS]
    text = draw(["", "\ufeff", "\n "]) + "".join(word + draw(GAPS) for word in words)
    assert Auction.parse(text).calls == Auction.parse(words).calls == CALLS


@pytest.mark.parametrize(
    "text",
    [
        "1C 1H X AP",
        "1C 1H X P all pass",
        "1C 1H X P P All-Pass.",
        "1C (1H) X (P) P (P)",
        "(1C)-1H-(X)-P-P-P",
        "1 club (1 heart) double (no bid) AP",
        "1C ( 1 H ) X (all pass)",
        "1C,1H,X,P\n,,,\nP,P,,",
        "['1C', '1H', 'X', 'Pass', 'Pass', 'Pass']",
    ],
)
def test_all_pass_parentheses_and_pasted_rows(text):
    assert str(Auction.parse(text)) == "1C 1H X Pass Pass Pass"


@pytest.mark.parametrize(
    ("dealer", "seat"), [("n", "N"), ("EAST", "E"), (" south ", "S"), ("West", "W")]
)
def test_dealers(dealer, seat):
    assert Auction.parse("1C AP", dealer).declarer == seat


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1C D", "call 2, 'D': D could be a double or diamonds"),
        ("1C 2", "call 2, '2': a bid needs a strain"),
        ("1\nS", "call 1, '1': a bid needs a strain"),
        ("1C NT", "call 2, 'NT': a bid needs a level"),
        ("North: 1C", "seats go straight above the calls"),
        ("4SX AP", "does not say who doubled"),
        ("1C1H", "call 1, '1C1H'.*each apart from the next"),
        (["1C", ""], "call 2, ''"),
        (["1C P"], "call 1, '1C P'"),
        ("1C - - 1H", "could be a pass or an empty seat"),
        ("— 1C P", "could be a pass or an empty seat"),
        ("1C,-,1H", "could be a pass or an empty seat"),
        ("1C,,1H", "could be a pass or an empty seat"),
        ("P,1C,X,XX\n,2D", "could be a pass or an empty seat"),
        ("1S,,2S", "could be a pass or an empty seat"),
        ("1NT\t\t3NT\tAP", "could be a pass or an empty seat"),
        ("| 1NT | | 3NT | |\n| AP | | | |", "could be a pass or an empty seat"),
        ("| 1NT | P | 2C | |\n| 2H | P |", "could be a pass or an empty seat"),
        ("1H -- 1S -- 2S AP", "write P for each pass"),
        ("1S — 2S —", "write P for each pass"),
        ("1S — 2S X AP", "write P for each pass"),
        ("4S — — —", "could be a pass or an empty seat"),
        ("1C ? 1H", r"call 2, '\?'"),
        ("2H (6 hearts) AP", "could be a remark or an opponent's bid"),
        ("1C (Pas) 1H", "call 2, 'PAS'"),
        ("['1S', '', '2S']", "could be a pass or an empty seat"),
        ("West  North  East  South\n-     1H     -     2H", "could be a pass or an empty seat"),
        ("1C (1M) X", "call 2, '1M'"),
        ("1C (any) X", "call 2, 'ANY'"),
        ("1C (2D multi) X", "call 3, 'MULTI'"),
        ("1NT P 2H* P\n* 5 spades", r"call 5, '\*'"),
        ("West North East South\n1NT        3NT\nAP", "row 1 needs a call under each of the 4"),
        ("West North East South\n1NT        3NT", "could be a pass or an empty seat"),
        ("West,North,East,South\n1NT,,3NT,AP", "could be a pass or an empty seat"),
        ("West North East South\n1NT P\n3NT AP", "row 1 needs a call under each of the 4"),
        ("West North East South\n1NT\nP 3NT AP", "put - under any before the dealer's"),
        ("W N E S\n1NT P 3NT P P P", "row 1 needs a call under each of the 4"),
        ("North South East West\n1NT P 3NT AP", "N S E W are neither partners nor four clockwise"),
        ("1C ((1H))", "do not pair up"),
        ("1C (1H", "do not pair up"),
        ("1C )1H(", "do not pair up"),
        ("1C (1H) 2C 3C", "call 4, 3C, on the wrong side"),
        ("(1C) (1H)", "call 2, 1H, on the wrong side"),
    ],
)
def test_ambiguous_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Auction.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "1NT-2C-2H-4H-AP",
        "1NT - 2♣; 2♥ - 4♥; Pass",
        "1N–2!C\n2!H–4!H\nP",
        "1NT : 2C, 2H : 4H, all pass",
        "1NT -> 2C -> 2H -> 4H -> PPP",
        "1NT    2C\n2H     4H\nPass",
        "1NT — 2C —\n2H — 4H AP",
    ],
)
def test_one_partnerships_bids_are_refused_until_they_are_said_to_be(text):
    with pytest.raises(ValueError, match=r"one partnership's calls.* or calls by all four players"):
        Auction.parse(text)
    assert Auction.parse(text, uncontested=True) == Auction.parse("1NT P 2C P 2H P 4H AP")


@pytest.mark.parametrize(
    ("text", "in_full"),
    [
        ("1NT 3NT", "1NT P 3NT P"),
        (["1NT", "3NT", "P"], "1NT P 3NT AP"),
        ("P-1S-2C", "P P 1S P 2C P"),
        ("1NT-3NT-P-P-P", "1NT P 3NT AP"),
        ("1NT-P-3NT-AP", "1NT P 3NT AP"),
        ("1NT (P) 3NT", "1NT P 3NT"),
        ("1NT\t\t3NT\tAP", "1NT P 3NT AP"),
        ("", ""),
    ],
)
def test_uncontested_adds_only_the_passes_that_are_missing(text, in_full):
    assert Auction.parse(text, uncontested=True) == Auction.parse(in_full)


@pytest.mark.parametrize("text", ["1NT (2H) 3NT", "W N E S\n1C 1H", "1C P 1H 1S 2C"])
def test_a_contested_auction_cannot_be_read_as_uncontested(text):
    with pytest.raises(ValueError, match="said to be uncontested, but it has calls by both sides"):
        Auction.parse(text, uncontested=True)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("1NT-P-3NT-AP", "3NT by North"),
        ("1NT 2C 2H 4H AP", "4♥ by West"),
        ("1S - 2H - X - AP", "2♥ doubled by East"),
        ("1S-2H-P-P-P", "2♥ by East"),
        ("1S-(2H)-AP", "2♥ by East"),
        ("P-1S-AP", "1♠ by East"),
        ("1C X Rdble PPP", "1♣ redoubled by North"),
        ("PPP 1C PP X", "West to call"),
        ("PPP", "West to call"),
        ("Passed out", "passed out"),
        ("1C P ?", "South to call"),
        ("Dealer: W. N-S vul.\n1C AP", "1♣ by West"),
    ],
)
def test_calls_in_turn(text, outcome):
    assert Auction.parse(text).outcome == outcome


@pytest.mark.parametrize(
    "call",
    [
        "2D*",
        "2D**",
        "2D!",
        "2D?!",
        "2♦ (A)",
        "2♦¹",
        "2♦ ¹²",
        "2D1",
        "2D(1)",
        "2D (15-17)",
        "2D (5+ hearts)",
        "2D =1=",
        "2D $1",
        "**2D**",
        "2!d",
    ],
)
def test_alerts_and_remarks_are_dropped(call):
    clean = Auction.parse("1NT P 2D P 2H")
    assert Auction.parse(f"1NT P {call} P 2H") == clean
    assert Auction.parse(f"1NT - (P) - {call} - (P) - 2H") == clean
    assert Auction.parse(f"(1NT) P ({call}) P (2H)") == clean
    assert Auction.parse(["1NT", "P", call, "P", "2H"]) == clean


TABLES = {
    "markdown": """
        | West | North | East | South |
        |:-----|-------|------|------:|
        |      |       | 1♥   | Dbl   |
        | 2♥*  | Pass  | Pass | Pass  |
        """,
    "markdown with dashes": "W | N | E | S\n---|---|---|---\n– | – | 1H | X\n2H | AP | – | –",
    "tabs": "Our match\r\nWest\tNorth\tEast\tSouth\r\n\t\t1H\tX\r\n2H\tAll pass\t\t\r\n",
    "commas": "South,West,North,East\n,,,1H\nX,2H,P,P\n,,,\nP,,,",
    "quoted": '"W","N","E","S"\n"","","1H","X"\n"2H","AP","",""',
    "spaces": """
        West   North  East   South
        ----   -----  ----   -----
                      1♥     Dbl
        2♥(1)  All Pass

        (1) 3 hearts, weak
        """,
    "dashes": "W N E S\n- - 1H X\n2H P P P",
    "from the dealer": "East South West North\n1H X 2H P\nP P",
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_header_of_seats_shows_the_dealer(table):
    assert Auction.parse(table) == Auction.parse(table, "E") == Auction.parse("1H X 2H AP", "E")
    with pytest.raises(ValueError, match="dealer is South, but the text has East as dealer"):
        Auction.parse(table, "S")


def test_a_header_of_two_partners_means_silent_opponents():
    assert Auction.parse("West  East\n      1NT\n3NT   Pass") == Auction.parse("1NT P 3NT AP", "E")


@pytest.mark.parametrize("gap", ["   ", "\t", " | "])
def test_opener_and_responder_are_north_and_south(gap):
    table = f"Opener{gap}Responder\n1NT   {gap}2C\n2H    {gap}4H\nPass"
    assert Auction.parse(table) == Auction.parse("1NT P 2C P 2H P 4H AP")


@given(st.data(), st.sampled_from("NESW"), st.sampled_from(["\t", ",", ";", " | ", None]))
def test_any_auction_is_read_back_from_its_own_table(data, dealer, gap):
    auction = Auction(["Pass"], dealer)
    while not auction.is_complete and data.draw(st.integers(0, 20)):
        call = data.draw(st.sampled_from(auction.legal_calls()[:5]))
        auction = Auction([*auction.calls, call], dealer)
    rows = [("West", "North", "East", "South"), *auction.rounds]
    if gap is None:
        lines = ["".join(f"{cell:8}" for cell in row) for row in rows]
    else:
        lines = [f"| {gap.join(row)} |" if "|" in gap else gap.join(row) for row in rows]
    assert Auction.parse("\n".join(lines)) == auction


@pytest.mark.parametrize("calls", [None, 7, b"1C", ["1C", None], {"1C"}])
def test_calls_are_text_or_a_list_of_strings(calls):
    with pytest.raises(TypeError, match="calls must be text or a list of strings"):
        Auction.parse(calls)


@given(st.text() | st.text("17CDNTPAX♠ -,()\n"))
def test_any_text_is_an_auction_or_a_value_error(text):
    try:
        auction = Auction.parse(text)
    except ValueError:
        return
    assert Auction.parse(str(auction)) == auction


def test_with_symbols():
    names = ["2SX", "1NT", "Pass", "DT"]
    assert list(map(with_symbols, names)) == ["2♠X", "1NT", "Pass", "♦T"]
