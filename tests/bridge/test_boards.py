"""PBN boards, by version 2.1 of the standard."""

import pytest

from oddsbook.bridge import Auction, bid_deal, parse_deal

N, E, S, W = "KQ72.AJ5..QJ8643", "AJT3.K8.AT92.K72", "9864.Q93.KQ65.A9", "5.T7642.J8743.T5"
BOARD = rf"""% PBN 2.1
% A board; with {{ in its header
[Event "Pairs; the \"late\" session {{1}}"]
[West "Dealer North"]
[Dealer "S"] [Vulnerable "EW"]
[Deal "W:{W} {N} {E} {S}"]
{{ A comment; it holds [Deal "N:- - - -"]

and a blank line. }}
[Declarer "N"]
[Auction "S"]
Pass  Pass 1C =1=  X! ; too light for 1NT {{
XX $1 $13	1H?? {{or 2H}} 1S=2=
AP
[Note "1:may be short [3+]"]
[Play "E"]
HK H3 H2 HA
-  -  -  SK
*
"""


@pytest.mark.parametrize(
    "save", [str, str.lower, lambda text: "\ufeff" + text.replace("\n", "\r\n")]
)
def test_one_board_gives_its_auction_and_its_deal(save):
    assert Auction.parse(save(BOARD)) == Auction.parse("P P 1C X XX 1H 1S AP", "S")
    assert parse_deal(save(BOARD)) == (S, W, N, E)
    assert bid_deal(save(BOARD)).dealer == "S"


@pytest.mark.parametrize(
    ("board", "calls", "dealer"),
    [
        ('[Auction "E"]\n1C 1H\n*', "1C 1H", "E"),
        ('[Auction "E"]\n1C 1H =1= +', "1C 1H", "E"),
        ('[Auction "E"]\n1C\t\t1H\n\t2C 2H', "1C 1H 2C 2H", "E"),
        ('[Auction "W"]\n- - 1C X\nAP - - -', "1C X AP", "E"),
        ('[Dealer "E"][Auction "W"] - - 1C', "1C", "E"),
        ('[Dealer "W"][Auction "?"] AP', "P P P P", "W"),
        ('[Dealer ""][Auction "s"]', "", "S"),
    ],
)
def test_an_auction_section(board, calls, dealer):
    assert Auction.parse(board) == Auction.parse(calls, dealer)


@pytest.mark.parametrize(
    ("read", "board", "message"),
    [
        (Auction.parse, BOARD * 3, "holds 3 PBN boards"),
        (parse_deal, BOARD * 2, "holds 2 PBN boards"),
        (Auction.parse, '[Dealer "N"]', r"no \[Auction\] tag"),
        (parse_deal, '[Deal "?"][Auction "N"] AP', r"no deal in a \[Deal\] tag"),
        (parse_deal, f'[Deal "W:{W} - {E} -"]', "unknown hands"),
        (Auction.parse, '[Dealer "N"][Auction "E"] AP', "North, but the text has East as dealer"),
        (Auction.parse, '[Auction "N"] 1C - 1H X P', "could be a pass or an empty seat"),
        (Auction.parse, '[Auction "N"] 1D ^I 1C', r"call 2, '\^I'"),
        (Auction.parse, '[Declarer "E"][Auction "N"] 1S AP', "1♠ by North, but .* says E"),
        (Auction.parse, '[Auction "Z"] AP', "unknown dealer 'Z'"),
    ],
)
def test_a_board_that_cannot_be_read(read, board, message):
    with pytest.raises(ValueError, match=message):
        read(board)


@pytest.mark.parametrize("read", [Auction.parse, parse_deal, bid_deal])
def test_a_dealer_that_contradicts_the_board(read):
    with pytest.raises(ValueError, match="dealer is West, but the text has South as dealer"):
        read(BOARD, dealer="W")


def test_unseated_hands_under_a_named_dealer_are_ambiguous():
    hands = N, E, S, W
    with pytest.raises(ValueError, match="North's or with the dealer's"):
        parse_deal("Dealer South\n" + "\n".join(hands))
    assert parse_deal("Dealer South\nN:" + " ".join(hands)) == hands[2:] + hands[:2]
    assert parse_deal("Dealer North\n" + "\n".join(hands)) == hands
