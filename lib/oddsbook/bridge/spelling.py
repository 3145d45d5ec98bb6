"""Calls, seats and suits as players write them."""

import re
import unicodedata
from collections.abc import Sequence

from oddsbook.bridge.laws import DOUBLE, PASS, REDOUBLE, SEATS
from oddsbook.checks import one_of

ALL_PASS = "AP"
SEAT_NAMES = ("North", "East", "South", "West")
NAME_OF = dict(zip(SEATS, SEAT_NAMES, strict=True))
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

_TO_ASCII = str.maketrans("♠♤♥♡❤♦♢♣♧×‐‒–—―−“”‘’", "SSHHHDDCCX------\"\"''")
_STRAIN_WORDS = {
    "C": "C CLUB CLUBS",
    "D": "D DIAMOND DIAMONDS",
    "H": "H HEART HEARTS",
    "S": "S SPADE SPADES",
    "NT": "N NT NOTRUMP NOTRUMPS",
}
_CALL_WORDS = {
    PASS: "P PASS NB NOBID",
    DOUBLE: "X DBL DBLE DOUBLE",
    REDOUBLE: "XX RDBL REDBL REDOUBLE",
    ALL_PASS: "AP ALLPASS",
}
# Level 8 and up are read too, so that the laws can say what is wrong with them.
_SPELLINGS = {word: call for call, words in _CALL_WORDS.items() for word in words.split()} | {
    f"{level}{word}": f"{level}{strain}"
    for level in range(10)
    for strain, words in _STRAIN_WORDS.items()
    for word in words.split()
}
_AMBIGUITIES = {
    r"D": "D could be a double or diamonds; write X, or a level as in 1D",
    r"\d": "a bid needs a strain after its level, as in 1S or 1NT",
    r"[CHS]|NT?|[EW]|NORTH|EAST|SOUTH|WEST": "a bid needs a level, as in 1S; leave seats out",
    r"\d([CDHS]|NT?)XX?": "a contract does not say who doubled; write each call apart",
}

# A parenthesis, or a word. "1 NT", "no bid", "all pass" and "re-double" are one word each.
_WORD = re.compile(r"""[()]|(?:\d+ *(?=[A-Z]))?(?:(?:NO|ALL|RE)[ -]+)?[^-\s,;.|"'()\[\]]+""")
_DASH_IN_PLACE_OF_A_CALL = re.compile(r"(?:\A|[,;]|-\s)[^\S\n]*-")
_BLANK_CELL_BEFORE_A_CALL = re.compile(r"(?:^|[,;]) *[,;] *[\w(]", re.MULTILINE)


def tidy(text: str) -> str:
    """`text` in capitals, with letters for suit symbols, plain dashes and no invisible marks."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKC", text).translate(_TO_ASCII)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return "\n".join(text.upper().splitlines()).strip()


def with_symbols(name: str) -> str:
    """A call, contract or card with a symbol for its suit: "2♠X" for "2SX"."""
    return name.translate(str.maketrans(SYMBOLS))


def read_seat(name: str, value: object) -> str:
    """The seat, "N", "E", "S" or "W", that the argument called `name` spells."""
    return value if value in SEATS else one_of(name, value, SEATS + SEAT_NAMES)[0]


def read_calls(typed: str | Sequence[str]) -> list[str]:
    """The standard names of the calls in a text or a list, legal or not."""
    if isinstance(typed, str):
        return _read_text(tidy(typed))
    if isinstance(typed, Sequence) and all(isinstance(word, str) for word in typed):
        return [_read_call(tidy(word), position) for position, word in enumerate(typed, start=1)]
    raise TypeError(f"calls must be text or a list of strings, not {typed!r}")


def _read_call(word: str, position: int) -> str:
    joined = word.replace(" ", "").replace("-", "")
    if joined in _SPELLINGS:
        return _SPELLINGS[joined]
    causes = (cause for pattern, cause in _AMBIGUITIES.items() if re.fullmatch(pattern, joined))
    cause = next(causes, "write Pass, X, XX, AP or a bid from 1C to 7NT, each apart from the next")
    raise ValueError(f"cannot read call {position}, {word!r}: {cause}")


def _read_text(text: str) -> list[str]:
    if _DASH_IN_PLACE_OF_A_CALL.search(text) or _BLANK_CELL_BEFORE_A_CALL.search(text):
        raise ValueError(
            "a dash or a blank in place of a call could be a pass or an empty seat: "
            "start with the dealer's call, and write P for a pass"
        )
    calls: list[str] = []
    enclosed: list[bool] = []
    words = _WORD.findall(text)
    parentheses = [word for word in words if word in ("(", ")")]
    if parentheses != ["(", ")"] * (len(parentheses) // 2):
        raise ValueError("the parentheses around the opponents' calls do not pair up")
    inside = False
    for word in words:
        if word in ("(", ")"):
            inside = word == "("
        else:
            calls.append(_read_call(word, len(calls) + 1))
            enclosed.append(inside)
    _check_sides(calls, enclosed)
    return calls


def _check_sides(calls: list[str], enclosed: list[bool]) -> None:
    """Refuse parentheses that do not mark one side: they betray a call that was left out."""
    if not any(enclosed):
        return
    opponents = enclosed.index(True) % 2
    for turn, (call, inside) in enumerate(zip(calls, enclosed, strict=True)):
        # Players often leave the parentheses off a pass.
        says_whose = call != ALL_PASS and (inside or call != PASS)
        if says_whose and inside != (turn % 2 == opponents):
            raise ValueError(
                f"the parentheses put call {turn + 1}, {call}, on the wrong side: "
                "they mark the opponents' calls, and every pass must be written"
            )
