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
        ("West North East South\n1C", "leave seats out"),
        ("4SX AP", "does not say who doubled"),
        ("1C PPP", "call 2, 'PPP'.*each apart from the next"),
        (["1C", ""], "call 2, ''"),
        (["1C P"], "call 1, '1C P'"),
        ("1C - - 1H", "could be a pass or an empty seat"),
        ("— 1C P", "could be a pass or an empty seat"),
        ("1C,-,1H", "could be a pass or an empty seat"),
        ("1C,,1H", "could be a pass or an empty seat"),
        ("P,1C,X,XX\n,2D", "could be a pass or an empty seat"),
        ("1C (1H", "do not pair up"),
        ("1C )1H(", "do not pair up"),
        ("1C (1H) 2C 3C", "call 4, 3C, on the wrong side"),
        ("(1C) (1H)", "call 2, 1H, on the wrong side"),
    ],
)
def test_ambiguous_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Auction.parse(text)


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
