import re
from xml.etree import ElementTree

import pytest

from oddsbook.bridge import Auction


@pytest.mark.parametrize(
    ("text", "dealer", "contract", "declarer"),
    [
        ("1C AP", "N", "1C", "N"),
        ("P P P 7NT AP", "S", "7NT", "E"),
        ("1S P 2S X AP", "W", "2SX", "W"),
        ("1H X XX AP", "E", "1HXX", "E"),
        ("1H X XX 1S AP", "N", "1S", "W"),
        ("1H 2H P 4H AP", "N", "4H", "E"),  # the opponents named hearts first
        ("1C P 1NT P 2D P 3NT P 6NT AP", "N", "6NT", "S"),
        ("P P P P", "N", None, None),
    ],
)
def test_contract_and_declarer(text, dealer, contract, declarer):
    auction = Auction.parse(text, dealer)
    assert (auction.contract, auction.declarer) == (contract, declarer)
    assert auction.is_complete
    assert auction.legal_calls() == []


@pytest.mark.parametrize("text", ["", "P P P", "1C P P", "7NT X XX"])
def test_an_unfinished_auction_has_no_contract(text):
    auction = Auction.parse(text)
    assert (auction.is_complete, auction.contract, auction.declarer) == (False, None, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1H 1D", "call 2, 1D by E, is illegal: a bid must be higher than the last, 1H"),
        ("1H X 1H", "call 3, 1H by S, is illegal: a bid must be higher"),
        ("8C", "call 1, 8C by N, is illegal: .* from 1C to 7NT"),
        ("P 0NT", "call 2, 0NT by E, is illegal: .* from 1C to 7NT"),
        ("P X", "call 2.*no bid to double"),
        ("1C P X", "call 3.*only an opponent's bid"),
        ("1C X P X", "call 4.*doubled only once"),
        ("1C X XX X", "call 4.*doubled only once"),
        ("1C XX", "call 2.*no double to redouble"),
        ("1C X 1D P XX", "call 5.*no double to redouble"),
        ("1C X P XX", "call 4.*only an opponent's double"),
        ("1C X XX P XX", "call 5.*redoubled only once"),
        ("P P P P 1C", "call 5.*passes that end the auction"),
        ("1C AP P", "call 5.*passes that end the auction"),
        ("1C P P P AP", "call 5.*passes that end the auction"),
    ],
)
def test_an_illegal_call_is_refused_with_its_position_and_rule(text, message):
    with pytest.raises(ValueError, match=message):
        Auction.parse(text)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (["1C Pass"], TypeError, "use Auction.parse"),
        ([["<b>"]], ValueError, "call 1.*must be Pass, X, XX or a bid"),
        ([[], "Nort"], ValueError, "dealer 'Nort'. Did you mean 'North'"),
        ([[], 0], TypeError, "dealer must be one of N, E, S, W"),
        ([[], "N", 35], TypeError, "laws must be Laws.*35"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        Auction(*arguments)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("", "no calls (W to call)"),
        ("1n x", "1NT X (E to call)"),
        ("AP", "Pass Pass Pass Pass (passed out)"),
        ("1s AP", "1S Pass Pass Pass (1S by W)"),
    ],
)
def test_repr(text, shown):
    assert repr(Auction.parse(text, "W")) == f"<Auction, dealer W: {shown}>"


def test_html_is_a_four_column_table_that_starts_under_the_dealer():
    html = Auction.parse("1H X 1S 1N AP", dealer="E")._repr_html_()
    table = ElementTree.fromstring(html)
    assert [["".join(cell.itertext()) for cell in row] for row in table.iter("tr")] == [
        ["West", "North", "East", "South"],
        ["", "", "1♥", "X"],
        ["1♠", "1NT", "Pass", "Pass"],
        ["Pass", "", "", ""],
    ]
    assert table.findtext("caption") == "1NT by North"
    assert re.findall("color[^>]*>(.)", html) == ["♥"]


def test_rounds_start_under_the_dealer():
    assert Auction.parse("1H X 1S", "E").rounds == [("", "", "1H", "X"), ("1S", "", "", "")]
    assert Auction.parse("P P P P", "W").rounds == [("Pass",) * 4]
    assert Auction.parse("", "S").rounds == []


def test_an_uncontested_auction_gains_the_opponents_passes():
    auction = Auction.parse("1NT-2C-2H-4H-AP", uncontested=True)
    assert auction == Auction.parse("1NT P 2C P 2H P 4H AP")
    assert auction.outcome == "4♥ by North"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("1C", "East to call"),
        ("AP", "passed out"),
        ("4H X AP", "4♥ doubled by North"),
        ("P 1NT X XX AP", "1NT redoubled by East"),
    ],
)
def test_outcome(text, outcome):
    assert Auction.parse(text).outcome == outcome
