"""Cards, hands and deals. A card reads "SA"; a hand is PBN: spades.hearts.diamonds.clubs."""

import random
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from oddsbook.bridge.laws import SEATS
from oddsbook.bridge.spelling import read_seat, tidy, with_symbols
from oddsbook.checks import whole

SUITS = "SHDC"
RANKS = "AKQJT98765432"
DECK = tuple(suit + rank for suit in SUITS for rank in RANKS)
HAND_SIZE = 13

Deal = tuple[str, ...]  # four hands, the dealer's first, then clockwise

# "S:" is South, unless "H:" comes next and shows it to be spades.
_SEAT_LABEL = re.compile(r"\b(NORTH|EAST|SOUTH|WEST|[NESW]) *:(?![^SH:]*H *:)")
_PBN_TAG_OR_QUOTES = re.compile(r"""\[ *DEAL\b|["'()\[\]]""")
# Spaces and commas can part cards and suits as well as hands, so each reading is tried.
_GAPS_BETWEEN_HANDS = (
    r"[\n;]",
    r"[\n;,]",
    r"[\s;,]",
    r"[\n;,]|(?<![.\s])\s+(?![.\s])",  # but not the spaces around a dot
    r"(?=S)",  # before each spade suit
)


def cards_in(hand: str) -> frozenset[str]:
    """The 13 cards of a hand as a player typed it."""
    if not isinstance(hand, str):
        raise TypeError(f"hand must be text such as 'K98643.KT4.A.QT8', not {hand!r}")
    cards = [suit + rank for suit, ranks in _suits(hand) for rank in _ranks(ranks)]
    if unknown := [card[1] for card in cards if card not in DECK]:
        raise ValueError(f"hand {hand!r} has {unknown[0]!r}, which is none of the ranks {RANKS}")
    if repeated := _repeated(cards):
        raise ValueError(f"hand {hand!r} repeats {repeated}")
    if len(cards) != HAND_SIZE:
        raise ValueError(f"hand {hand!r} must have {HAND_SIZE} cards, not {len(cards)}")
    return frozenset(cards)


def hand_of(cards: Collection[str]) -> str:
    """Any number of cards as PBN, with each suit from high to low."""
    return ".".join("".join(rank for rank in RANKS if suit + rank in cards) for suit in SUITS)


def parse_deal(deal: str | Sequence[str], dealer: str = "N") -> Deal:
    """The four hands of a typed deal, the dealer's first, or as typed if no seat is named."""
    first = SEATS.index(read_seat("dealer", dealer))
    if isinstance(deal, str):
        deal = _hands_from_dealer(_PBN_TAG_OR_QUOTES.sub("", tidy(deal)), first)
    if not isinstance(deal, Sequence):
        raise TypeError(f"deal must be text or a list of four hands, not {deal!r}")
    _check_four(deal)
    hands = [cards_in(hand) for hand in deal]
    dealt = [card for hand in hands for card in hand]
    if repeated := _repeated(dealt):
        missing = _listed(set(DECK).difference(dealt))
        raise ValueError(f"deal has {repeated} in more than one hand, and {missing} in none")
    return tuple(map(hand_of, hands))


def random_deal(seed: int | None = None) -> Deal:
    """Four random hands, the same for the same seed."""
    generator = random.Random(None if seed is None else whole("seed", seed, 0))
    # Python promises to keep the sequence of random() across versions, but not that of shuffle().
    deck = sorted(DECK, key=lambda _: generator.random())
    return tuple(hand_of(deck[seat::4]) for seat in range(4))


def _suits(hand: str) -> Iterable[tuple[str, str]]:
    """Each suit of a typed hand, with the text that gives its ranks."""
    text = tidy(hand).strip(",;")
    if re.match(f"[{SUITS}]", text):
        return re.findall(f"([{SUITS}]):?([^{SUITS}]*)", text.replace(".", " "))
    suits = text.split(".") if "." in text else re.findall(r"[^\s,;]+", text)
    if len(suits) != len(SUITS):
        raise ValueError(
            f"hand {hand!r} must have 4 suits, not {len(suits)}: "
            "write spades.hearts.diamonds.clubs, as in 'K98643.KT42.-.QT8'"
        )
    return zip(SUITS, suits, strict=True)


def _ranks(text: str) -> str:
    """One letter for each card in the text of a suit."""
    return re.sub(r"[\s,;-]|VOID", "", text.replace("10", "T"))


def _hands_from_dealer(text: str, dealer: int) -> list[str]:
    """The typed hands in order of calling. A hand with no label sits left of the one before."""
    unlabelled, *labelled = _SEAT_LABEL.split(text)
    seats = [dealer, *(SEATS.index(label[0]) for label in labelled[::2])]
    seated = [
        ((seat + step - dealer) % 4, hand)
        for seat, hands in zip(seats, [unlabelled, *labelled[1::2]], strict=True)
        for step, hand in enumerate(_split_hands(hands))
    ]
    _check_four(seated)
    if empty := set(range(4)).difference(turn for turn, _ in seated):
        raise ValueError(f"deal names a seat twice, and not {SEATS[(dealer + min(empty)) % 4]}")
    return [hand for _, hand in sorted(seated)]


def _split_hands(text: str) -> list[str]:
    """`text` cut at the kind of gap that leaves pieces nearest to 13 cards each."""

    def misfit(hands: list[str]) -> int:
        sizes = (len(re.findall(f"10|[{RANKS}]", hand)) for hand in hands)
        return sum(abs(size - HAND_SIZE) for size in sizes)

    readings = (
        [piece.strip() for piece in re.split(gap, text) if re.search(r"[^\s,;]", piece)]
        for gap in _GAPS_BETWEEN_HANDS
    )
    return min(readings, key=misfit)


def _check_four(hands: Collection[object]) -> None:
    if len(hands) != 4:
        raise ValueError(
            f"deal must have 4 hands, not {len(hands)}: "
            "write each as spades.hearts.diamonds.clubs, "
            "apart by spaces, commas, semicolons or lines"
        )


def _repeated(cards: list[str]) -> str:
    return _listed({card for card, count in Counter(cards).items() if count > 1})


def _listed(cards: set[str]) -> str:
    return " ".join(with_symbols(card) for card in DECK if card in cards)
