"""Cards, hands and deals. A card reads "SA"; a hand is PBN: spades.hearts.diamonds.clubs."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from oddsbook.bridge.boards import read_board
from oddsbook.bridge.laws import HAND_SIZE, SUITS
from oddsbook.bridge.spelling import SUIT_OF, read_dealer, tidy, with_symbols
from oddsbook.bridge.typed_hands import read_hands, read_holdings
from oddsbook.checks import whole

RANKS = "AKQJT98765432"
DECK = tuple(suit + rank for suit in SUITS for rank in RANKS)

Deal = tuple[str, ...]  # four hands, the dealer's first, then clockwise


def cards_in(hand: str) -> frozenset[str]:
    """The 13 cards of a hand as a player typed it."""
    if not isinstance(hand, str):
        raise TypeError(f"hand must be text such as 'K98643.KT4.A.QT8', not {hand!r}")
    held = read_holdings(tidy(hand))
    if len(held) != len(SUITS) and not (held and all(holding.suit for holding in held)):
        raise ValueError(
            f"hand {hand!r} must have 4 suits, not {len(held)}: "
            "write spades.hearts.diamonds.clubs, as in 'K98643.KT42.-.QT8'"
        )
    cards = [(suit or SUITS[n]) + rank for n, (suit, ranks, _) in enumerate(held) for rank in ranks]
    if unknown := [card[1] for card in cards if card not in DECK]:
        raise ValueError(f"hand {hand!r} has {unknown[0]!r}, which is none of the ranks {RANKS}")
    if repeated := _repeated(cards):
        raise ValueError(f"hand {hand!r} repeats {repeated}")
    if len(cards) != HAND_SIZE:
        raise ValueError(f"hand {hand!r} must have {HAND_SIZE} cards, not {len(cards)}")
    return frozenset(cards)


def hand_of(cards: Iterable[str]) -> str:
    """Any number of cards as PBN, with each suit from high to low."""
    held = {card if card in DECK else _read_card(card) for card in cards}
    return ".".join("".join(rank for rank in RANKS if suit + rank in held) for suit in SUITS)


def parse_deal(deal: str | Sequence[str], dealer: str | None = None) -> Deal:
    """The four hands of a typed deal, the dealer's first, or as typed if no seat is shown."""
    return tuple(map(hand_of, read_deal(deal, dealer)[0]))


def read_deal(deal: str | Sequence[str], dealer: str | None) -> tuple[list[frozenset[str]], str]:
    """The cards of each hand from the dealer on, and the dealer."""
    if isinstance(deal, str):
        dealers, text, *_ = read_board(deal)
        if text is None:
            raise ValueError("this PBN board has no deal in a [Deal] tag")
        words = text.split(":")[-1].split()
        if len(words) == 4 and "-" in words and all(w == "-" or w.count(".") == 3 for w in words):
            raise ValueError("deal has unknown hands, written -, but all four are needed")
        deal = read_hands(text, dealer := read_dealer(dealer, *dealers), bool(dealers))
    if not isinstance(deal, Sequence):
        raise TypeError(f"deal must be text or a list of four hands, not {deal!r}")
    hands = [cards_in(hand) for hand in deal]
    if len(hands) != 4:
        raise ValueError(
            f"deal must have 4 hands, not {len(hands)}, each as in 'K98643.KT42.-.QT8'"
        )
    dealt = [card for hand in hands for card in hand]
    if repeated := _repeated(dealt):
        missing = _listed(set(DECK).difference(dealt))
        raise ValueError(f"deal has {repeated} in more than one hand, and {missing} in none")
    return hands, read_dealer(dealer)


def random_deal(seed: int | None = None) -> Deal:
    """Four random hands, the same for the same seed."""
    generator = random.Random(None if seed is None else whole("seed", seed, 0))
    # Python promises to keep the sequence of random() across versions, but not that of shuffle().
    deck = sorted(DECK, key=lambda _: generator.random())
    return tuple(hand_of(deck[seat::4]) for seat in range(4))


def _read_card(typed: object) -> str:
    card = "".join(SUIT_OF.get(mark, mark) for mark in tidy(str(typed)) if not mark.isspace())
    if (card := card.replace("10", "T")) not in DECK:
        raise ValueError(f"cards must each be a suit and a rank, such as 'SA', not {typed!r}")
    return card


def _repeated(cards: list[str]) -> str:
    return _listed({card for card, count in Counter(cards).items() if count > 1})


def _listed(cards: set[str]) -> str:
    return " ".join(with_symbols(card) for card in DECK if card in cards)
