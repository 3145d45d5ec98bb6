from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook.bridge import DECK, cards_in, hand_of, parse_deal, random_deal

DEAL = ("K98643.KT42..QT8", "AQJ.AQJ.AKQJT98.", ".98765.765.AKJ97", "T752.3.432.65432")
A, B, C, D = DEAL

STYLES = [
    "{}.{}.{}.{}",
    "{} . {} . {} . {}",
    "♠{} ♥{} ♦{} ♣{}",
    "♤{}♡{}♢{}♧{}",
    "♠\ufe0f {}  ♥\ufe0f {}  ♦\ufe0f {}  ♣\ufe0f {}",
    "♠: {}, ♥: {}, ♦: {}, ♣: {}",
    "S {} H {} D {} C {}",
    "{} {} {} {}",
]


@pytest.mark.parametrize(
    "hand",
    [
        A,
        "k98643.k1042.-.q108",
        " 34689K . 24TK . — . 8TQ\n",
        "K 9 8 6 4 3.K 10 4 2..Q 10 8",
        "K98643 KT42 - QT8",
        "K98643, KT42, void, QT8",
        "♠K98643 ♥KT42 ♦- ♣QT8",
        "♠K98643 ♥KT42 ♦void ♣QT8",
        "SK98643HKT42DvoidCQT8",
        "Spades: K98643, Hearts: K 10 4 2, Clubs: Q108",
        "K98643-KT42--QT8",
        "K 9 8 6 4 3\nK 10 4 2\n—\nQ 10 8",
        "\ufeff♣QT8\n♥KT42\n♠K98643",
    ],
)
def test_typed_hands(hand):
    assert hand_of(cards_in(hand)) == A


def test_cards_are_a_suit_then_a_rank():
    assert cards_in("AKQJT98765432...") == set(DECK[:13])
    assert hand_of({"C2", "SK", "SA"}) == "AK...2"
    assert hand_of(["sa", "S10", "♡ 5"]) == "AT.5.."


@pytest.mark.parametrize("cards", [["SA", "S1"], ["AS"], [7], "SA"])
def test_an_unknown_card_is_refused(cards):
    with pytest.raises(ValueError, match="cards must each be a suit and a rank"):
        hand_of(cards)


@pytest.mark.parametrize("hand", ["AK5-K97-K542-Q76", "AK5 - K97 - K542 - Q76"])
def test_dashes_may_part_the_suits(hand):
    assert hand_of(cards_in(hand)) == "AK5.K97.K542.Q76"


@pytest.mark.parametrize(
    ("hand", "message"),
    [
        ("", "must have 4 suits, not 0"),
        ("K98643.KT42.QT8", "must have 4 suits, not 3"),
        ("K98643.KT42...QT8", "must have 4 suits, not 5"),
        ("K9864.KT42..QT8", "must have 13 cards, not 12"),
        ("K98643.KT42.A.QT8", "must have 13 cards, not 14"),
        ("K98644.KT42..QT8", "repeats ♠4"),
        ("K98xxx.KT42..QT8", "has 'X', which is none of the ranks"),
        ("198643.KT42..QT8", "has '1', which is none of the ranks"),
    ],
)
def test_malformed_hands(hand, message):
    with pytest.raises(ValueError, match=f"hand '{hand}' {message}"):
        cards_in(hand)


@given(
    st.permutations(DECK),
    st.sampled_from(STYLES),
    st.sampled_from([" ", ",", " , ", ";", "\t", "\n", "\r\n\r\n", "\u00a0"]),
    st.sampled_from([str.lower, str.upper]),
    st.sampled_from(["T", "10"]),
)
def test_typed_deals_equal_the_clean_form(deck, style, gap, case, ten):
    hands = [deck[start : start + 13] for start in range(0, 52, 13)]
    suits = [["".join(c[1] for c in hand if c[0] == s) or "-" for s in "SHDC"] for hand in hands]
    text = case(gap.join(style.format(*hand) for hand in suits).replace("T", ten))
    assert parse_deal(text) == tuple(map(hand_of, hands))


@pytest.mark.parametrize(
    ("deal", "dealer"),
    [
        (list(DEAL), "N"),
        (f"{A} {B} {C} {D}", "S"),
        (str(DEAL), "N"),
        (f"N:{A} {B} {C} {D}", "N"),
        (f"e: {B} {C} {D} {A}", "N"),
        (f"N:{B} {C} {D} {A}", "west"),
        (f'[Deal "S:{C} {D} {A} {B}"]', "N"),
        (f"S: H 98765 D 765 C AKJ97 W: {D} N: {A} E: {B}", "N"),
        (f"K98643 KT42 void QT8\n{B}\n{C}\n{D}", "N"),
        (f"North: {A}\nSouth: {C}\nEast: {B}\nWest: {D}", "N"),
    ],
)
def test_a_deal_starts_with_the_dealers_hand(deal, dealer):
    assert parse_deal(deal, dealer) == DEAL


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        ("", "4 hands, not 0"),
        ("♠K98643 ♥KT42 ♦- ♣QT8", "4 hands, not 1"),
        (f"{A} {B} {C}", "4 hands, not 3"),
        ([*DEAL, A], "4 hands, not 5"),
        (f"{A[1:]} {B} {C} {D}", "hand '98643.KT42..QT8' must have 13 cards, not 12"),
        (f"A{A[1:]} {B} {C} {D}", "♠A in more than one hand, and ♠K in none"),
        (f"N:{A} E:{B} E:{C} W:{D}", "first seat or all four, not N E E W"),
        (f"North\n{A}\n{D} {B}\n{C}", "could run clockwise or lie as a compass"),
        (f"W:{D} - {B} -", "unknown hands"),
        ("Seat,♣,♦,♥,♠\nN,QT8,-,KT42,K98643", "must run spades, hearts, diamonds, clubs"),
        ("N,K98643,KT42,nil,QT8", "cannot read 'NIL'"),
        (
            "\n".join(
                " ".join(row) for row in zip("♠♥♦♣", *(h.split(".") for h in DEAL), strict=True)
            ),
            "a row for each suit",
        ),
        ("N:- - - -", "unknown hands"),
        ([f"W: {D}", A, B, C], "cannot read 'W'"),
        (f"{A} {B} {C} {D} lead", "cannot read 'LEAD'"),
        ("♠AK5  ♠Q4\n♥K97\n♦2  ♦3\n♣4  ♣5", "side by side need a line for each suit"),
    ],
)
def test_malformed_deals(deal, message):
    with pytest.raises(ValueError, match=message):
        parse_deal(deal)


@pytest.mark.parametrize(
    ("function", "value", "message"),
    [
        (cards_in, None, "hand must be text"),
        (parse_deal, 4, "deal must be text or a list"),
        (parse_deal, [1, 2, 3, 4], "hand must be text"),
        (random_deal, "one", "seed must be a whole number"),
    ],
)
def test_wrong_types(function, value, message):
    with pytest.raises(TypeError, match=message):
        function(value)


@given(st.integers(0, 70), st.integers(0, 3), st.text() | st.text("AT10.-: ♠NS\n", max_size=3))
def test_a_damaged_deal_is_a_full_deck_or_a_value_error(start, cut, insert):
    text = "N:" + " ".join(DEAL)
    try:
        deal = parse_deal(text[:start] + insert + text[start + cut :])
    except ValueError:
        return
    assert sorted(card for hand in deal for card in cards_in(hand)) == sorted(DECK)


def test_a_seed_gives_the_same_deal_in_every_version_of_python_and_of_oddsbook():
    assert random_deal(0) == (
        "A.K65.AQT86.K953",
        "2.A8.J9753.AQT62",
        "K97543.Q9432..J4",
        "QJT86.JT7.K42.87",
    )
    assert random_deal(2**70) == (
        "K93.K2.KT976.852",
        "Q2.QJ74.85.AJT74",
        "AJT8765.9863.J3.",
        "4.AT5.AQ42.KQ963",
    )
    assert random_deal(1) == (
        "AQJT.A4.AKQ4.872",
        "K7.KJ85.J652.A96",
        "986.QT7632.9.Q53",
        "5432.9.T873.KJT4",
    )


def test_unseeded_deals_differ():
    assert random_deal() != random_deal()


def test_each_card_goes_to_each_seat_about_as_often():
    deals = [parse_deal(random_deal(seed)) for seed in range(400)]
    counts = Counter((card, seat) for d in deals for seat in range(4) for card in cards_in(d[seat]))
    assert len(counts) == 52 * 4
    assert all(60 < count < 140 for count in counts.values())
