"""Seats and suits as players write them."""

from oddsbook.bridge.laws import SEATS
from oddsbook.checks import bare, one_of

SEAT_NAMES = ("North", "East", "South", "West")
NAME_OF = dict(zip(SEATS, SEAT_NAMES, strict=True))
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_OF = {symbol: suit for suit, symbol in SYMBOLS.items()}
SEAT = r"(?:NORTH|EAST|SOUTH|WEST|[NESW]\b)"  # as a pattern, in tidy text

# A raised digit marks a footnote, as a star does.
_STANDARD_MARKS = str.maketrans("♤♡❤♢♧×‐‑‒–—―−“”‘’⁰¹²³⁴⁵⁶⁷⁸⁹†", "♠♥♥♦♣X-------\"\"''***********")


def tidy(text: str) -> str:
    """`text` in capitals, with one form of each suit symbol, dash, quote and line ending."""
    return "\n".join(bare(text.translate(_STANDARD_MARKS)).upper().splitlines())


def with_symbols(name: str) -> str:
    """A call, contract or card with a symbol for its suit: "2♠X" for "2SX"."""
    return name.translate(str.maketrans(SYMBOLS))


def clockwise_from(seat: str) -> list[str]:
    """The four seats, in the order of calling from `seat`."""
    return [SEATS[(SEATS.index(seat) + turn) % 4] for turn in range(4)]


def read_dealer(given: object, *stated: str) -> str:
    """The one dealer that the caller has `given`, if not None, and that a text has `stated`."""
    if given is not None and given not in SEATS:
        given = one_of("dealer", given, SEATS + SEAT_NAMES)[0]
    dealer, *others = [NAME_OF[seat] for seat in (given, *stated) if seat] or ["North"]
    if other := next((other for other in others if other != dealer), None):
        source = "dealer is" if given else "the dealer is said to be"
        raise ValueError(f"{source} {dealer}, but the text has {other} as dealer")
    return dealer[0]
