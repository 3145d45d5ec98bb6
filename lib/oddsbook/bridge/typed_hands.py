"""The hands in a text, as players write them, and where they sit."""

import re
from collections import Counter
from itertools import dropwhile, groupby
from typing import NamedTuple

from oddsbook.bridge.laws import HAND_SIZE, SUITS
from oddsbook.bridge.spelling import SUIT_OF, clockwise_from

_RANK = r"[AKQJTX\d]"  # with some that are no ranks, so that an error can name them
_TOKEN = re.compile(
    rf"""(?P<seat> NORTH | EAST | SOUTH | WEST | [NEW]\b )
    | (?P<suit> SPADES? | HEARTS? | DIAMONDS? | CLUBS? | [♠♥♦♣] | [SHDC](?!C?[^\W\dAKQJTXSHDC]) )
      (?P<ranks> (?: [\s:,.|-]*+ {_RANK}++ (?![^\W\dSHDC]) )* [ :.]*-* )
    | (?P<dotted> (?=\S) (?: (?:{_RANK}|[ -]){{0,40}}+ \. ){{3}}
      (?:{_RANK}|-)*+ (?: \ (?:{_RANK}|-)++ (?!\ *\.) )* )  # the clubs stop at the next spades
    | (?P<dashed> (?=-{{0,3}}{_RANK}) (?:{_RANK}*+-){{3}} {_RANK}*
                | (?:{_RANK}++\ -\ ){{3}} {_RANK}+ )
    | (?P<bare> (?<![\w-]\ ) (?:10|{_RANK}) (?:\ (?:10|{_RANK}))++ (?!\ ?[\w-])  # as in A 10 5
              | {_RANK}++\b | (?<![-+]) -{{1,3}} (?![-+]) )
    | (?P<word> \w+ )""",
    re.VERBOSE,
)


class Holding(NamedTuple):
    """The ranks that a hand has in one suit."""

    suit: str  # or "", if only its place among the four can tell
    ranks: str
    line: int


def read_holdings(text: str, seats: list[str] | None = None) -> list[Holding]:
    """The holdings in a tidy text. The seats that it names, if it may, are added to `seats`."""
    holdings, line, start = [], 0, 0
    for token in _TOKEN.finditer(text := text.replace("VOID", "-")):
        line, start = line + text.count("\n", start, token.start()), token.start()
        if token["seat"] and seats is not None:
            seats.append(token[0][0])
            continue
        if token["seat"] or token["word"]:
            raise ValueError(f"cannot read {token[0]!r} as cards, or as the suit before them")
        if token["suit"]:
            suits = {SUIT_OF.get(token[0][0], token[0][0]): token["ranks"]}
        elif token["bare"]:
            suits = {"": token[0]}
        else:
            suits = dict(zip(SUITS, token[0].split("." if token["dotted"] else "-"), strict=True))
        for suit, ranks in suits.items():
            holdings.append(Holding(suit, re.sub(r"\W", "", ranks.replace("10", "T")), line))
    return holdings


def read_hands(text: str, dealer: str, is_record: bool) -> list[str]:
    """The hands in a tidy text, as PBN. If there are four, the dealer's is first.

    A record names its own dealer, and its hands need not start there.
    """
    text = "\n".join(dropwhile(_is_title, text.replace("VOID", "-").splitlines()))
    text = _with_south_spelled_out(text)
    named: list[str] = []
    hands = _gathered(_unstacked(holdings := read_holdings(text, named)))
    typed = [".".join(hand[s].ranks if s in hand else "" for s in SUITS) for hand in hands]
    if len(hands) != 4:
        return typed
    if all(len(hand) == 1 for hand in hands) and "AKQJT98765432" not in typed[0]:
        raise ValueError("deal seems to have a row for each suit: mark the suit in every cell")
    lines = [min(holding.line for holding in hand.values()) for hand in hands]
    indents = [len(re.split(r"\S", text.split("\n")[line].expandtabs())[0]) for line in lines]
    if len(named) > 1:
        seats = list(dict.fromkeys(named))  # a compass rose names them all again
        if len(seats) < 4:
            raise ValueError(f"deal must name the first seat or all four, not {' '.join(named)}")
    elif lines[0] < lines[1] == lines[2] < lines[3] or indents[1] < indents[3] < indents[2]:
        seats = list("NWES")
        if named:
            raise ValueError("deal names one seat, so it could run clockwise or lie as a compass")
    elif not named and len({holding.line for holding in holdings[:4]}) == 4:
        # A compass that is copied from a page often comes out as one column.
        raise ValueError(
            "deal shows no seats, so its hands could run clockwise or North, West, East, South: "
            "write each hand's seat above it"
        )
    elif not named and is_record and dealer != "N":
        raise ValueError(
            "deal names its dealer but no seats, so its hands could start with North's or with "
            "the dealer's: write the first hand's seat before it, as in N:"
        )
    else:
        seats = clockwise_from(named[0] if named else dealer)
    return [typed[seats.index(seat)] for seat in clockwise_from(dealer)]


def _is_title(line: str) -> bool:
    """Whether a line above the hands is empty, or has words and few numbers that could be cards."""
    tokens = list(_TOKEN.finditer(re.sub(r"(?<=\d)/\d+", "", line)))  # 12/5/2026 counts once
    suits = [SUIT_OF.get(token[0][0], token[0][0]) for token in tokens if token["suit"]]
    kinds = Counter(t.lastgroup for t in tokens if not t["suit"] or t["ranks"].strip())
    if not kinds["ranks"] and len(set(suits)) == 4 and suits != list(SUITS):
        raise ValueError("the columns of suits must run spades, hearts, diamonds, clubs")
    is_wordy = 2 * kinds["word"] > kinds["bare"]
    return not kinds or (is_wordy and kinds.keys() <= {"word", "bare", "seat"})


def _with_south_spelled_out(text: str) -> str:
    """S is South, unless letters mark the suits and it stands just as they do."""
    if not re.search(r"\b[HDC][AKQJT\d]*\b|\d[HDC]", text):
        return re.sub(r"\bS\b", "SOUTH", text)
    if not re.search(r"\b[HDC] *:", text):
        text = re.sub(r"\bS(?= *:)", "SOUTH", text)
    return re.sub(r"\bS\b(?=:?\s*S(?!OUTH))", "SOUTH", text)


def _unstacked(holdings: list[Holding]) -> list[Holding]:
    """`holdings`, with hands that stand side by side, a suit on each line, taken one by one."""

    def columns(row: list[Holding]) -> int:
        suits = {holding.suit for holding in row}
        return len(row) if len(suits) == 1 and (suits != {""} or len(row) == 2) else 1

    in_order = []
    rows = [list(row) for _, row in groupby(holdings, key=lambda holding: holding.line)]
    while rows:
        block = rows[: 1 if columns(rows[0]) == 1 else 4]
        if columns(rows[0]) > 1 and [*map(columns, block)] != [len(rows[0])] * 4:
            raise ValueError("hands side by side need a line for each suit, with - for a void")
        for column in zip(*block, strict=True):
            in_order += [holding._replace(line=column[0].line) for holding in column]
        del rows[: len(block)]
    return in_order


def _gathered(holdings: list[Holding]) -> list[dict[str, Holding]]:
    """The holdings by suit in each hand. A hand ends when a suit comes again, or it is full."""
    hands: list[dict[str, Holding]] = []
    for holding in holdings:
        hand = hands[-1] if hands else {}
        suit = holding.suit or SUITS[len(hand) % 4]
        is_full = sum(len(held.ranks) for held in hand.values()) >= HAND_SIZE
        if not hand or suit in hand or (is_full and holding.suit and holding.ranks):
            hands.append({})
        hands[-1][suit] = holding
    return hands
