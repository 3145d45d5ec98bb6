"""The calls in a text, as players write them, and whose they are."""

import re
from collections.abc import Sequence
from textwrap import dedent

from oddsbook.bridge.boards import Board
from oddsbook.bridge.laws import DOUBLE, PASS, REDOUBLE, SEATS
from oddsbook.bridge.spelling import SEAT, tidy

ALL_PASS, BLANK = "AP", "_"

_STRAIN_WORDS = {
    "C": "C ♣ CLUB CLUBS",
    "D": "D ♦ DIAMOND DIAMONDS",
    "H": "H ♥ HEART HEARTS",
    "S": "S ♠ SPADE SPADES",
    "NT": "N NT NOTRUMP NOTRUMPS",
}
_CALL_WORDS = {
    PASS: "P PASS NB NOBID",
    DOUBLE: "X DBL DBLE DOUBLE",
    REDOUBLE: "XX RDBL RDBLE REDBL REDBLE REDOUBLE",
    ALL_PASS: "AP ALLPASS PASSOUT PASSEDOUT PPP PPPP",
}
# Level 8 and up are read too, so that the laws can say what is wrong with them.
_SPELLINGS = {word: call for call, words in _CALL_WORDS.items() for word in words.split()} | {
    f"{level}{word}": f"{level}{strain}"
    for level in range(10)
    for strain, words in _STRAIN_WORDS.items()
    for word in words.split()
}
_CAUSES = {
    r"D": "D could be a double or diamonds; write X, or a level as in 1D",
    r"\d": "a bid needs a strain after its level, as in 1S or 1NT",
    rf"[CDH♣♦♥♠]|NT|{SEAT}": "a bid needs a level, as in 1S, and seats go straight above the calls",
    r"\d([CDHS♣♦♥♠]|NT?)XX?": "a contract does not say who doubled; write each call apart",
    r".*": "write Pass, X, XX, AP or a bid from 1C to 7NT, each apart from the next",
}

# "(15-17)" is a remark, but "(2M)" and "(any)" stand for an opponent's call, however unreadable.
_CALL_START = r"""\d\ *(?:[!♣♦♥♠]|[A-Z]{1,3}\d?\b|CLUB|DIAMOND|HEART|SPADE|NOTRUMP) | [-?]
    | (?:P+|AP|NB|XX?|D|R|ANY|BID|OVERCALL)\d?\b
    | PAS | (?:RE?[ -]*)?(?:DB|DOUBL) | NO.?BID | ALL.?PASS"""
_NOTE = rf"[*!] | =\d+= | \$\d+ | \( (?![ *]*(?:{_CALL_START})) [^()]* \)"
_NOTES = re.compile(rf"(?<=\S) (?:\?|\ *(?:{_NOTE})) | \*+(?=\S)", re.VERBOSE)
_TOKEN = re.compile(
    r"""(?P<blank> (?:^|[,;])\ *(?=[,;]) | (?:^|\t)\ *(?=\t) | \|\ *(?=\|)  # an empty cell,
                 | (?:^|[|,;\t]|(?<=-)\ )\ *-+ | _+ )                      # or one with a dash
      | (?P<dash> [-:>→]+ )
      | (?P<parenthesis> [()] )
      | (?P<word> (?:\d+\ *(?=[A-Z♣♦♥♠]))? (?:(?:NO|ALL|RE|PASS(?:ED)?(?=.OUT))[ -]+)?
                  [^-\s,;:.|_→()\[\]]+ )  # "1 NO TRUMP" and "ALL PASS" are one word each
    """,
    re.VERBOSE,
)


def read_calls(board: Board, uncontested: bool) -> tuple[list[str], list[str]]:
    """The standard names of a board's calls, legal or not, and each seat that it has as dealer."""
    dealers, text, header = board.dealers, board.calls, board.header
    if text is None:
        raise ValueError("this PBN board has no [Auction] tag")
    if remark := re.search(r"\d[CDHS♣♦♥♠]\W*(\(\d (CLUB|DIAMOND|HEART|SPADE)S\))", text):
        raise ValueError(f"{remark[1]} could be a remark or an opponent's bid: drop or shorten it")
    (calls, shape), seats = _scan(text, header), [seat[0] for seat in re.findall(SEAT, header)]
    _check_parentheses(calls, shape)
    if seats:
        _check_table(shape, seats)
        waiting = next((turn for turn, call in enumerate(calls) if call != BLANK), 0)
        dealers, calls = [*dealers, seats[waiting % len(seats)]], calls[waiting:]
    if uncontested or len(seats) == 2:
        calls = _with_silent_opponents(calls, in_turn=len(seats) == 4 or "(" in shape)
    elif BLANK in calls:
        raise ValueError(
            "a dash or a blank in place of a call could be a pass or an empty seat: "
            "start with the dealer's call, and write P for a pass"
        )
    elif "(" not in shape:
        _check_dashes(calls, shape)
    return _in_full(calls), dealers


def read_list(typed: Sequence[str], uncontested: bool) -> list[str]:
    """The standard names of a list of calls, legal or not."""
    if not (isinstance(typed, Sequence) and all(isinstance(word, str) for word in typed)):
        raise TypeError(f"calls must be text or a list of strings, not {typed!r}")
    calls = [_read_call(_NOTES.sub(" ", tidy(word)), turn) for turn, word in enumerate(typed)]
    return _in_full(_with_silent_opponents(calls) if uncontested else calls)


def _scan(text: str, header: str) -> tuple[list[str], str]:
    """The calls and blanks up to any footnotes, and the shape of the text.

    The shape keeps the joining dashes, parentheses and line breaks, and has B for a bid and
    the first letter of any other call: "1C - (Dbl) - AP" has the shape "B-(X)-A".
    """
    calls: list[str] = []
    shape = ""
    text = re.sub(r"\A\W*PPP\b|\bPP\b", lambda run: " ".join(run[0]), text.rstrip(" \t\n|,;?+"))
    for line in filter(str.strip, (text if header else dedent(text)).splitlines()):
        if _has_ended(calls) and re.match(r"\s*(\*|\(\d)", line):
            break
        for token in _TOKEN.finditer(_NOTES.sub(" ", _with_blanks(line, header))):
            if token["parenthesis"] or (token["dash"] and len(re.findall(SEAT, header)) != 4):
                shape += token["parenthesis"] or "-"
            elif token["word"] or not _has_ended(calls):
                calls.append(_read_call(token[0], len(calls)) if token["word"] else BLANK)
                shape += "B" if calls[-1][0].isdigit() else calls[-1][0]
        shape += "\n"
    return calls, shape.strip()


def _with_blanks(line: str, header: str) -> str:
    """`line`, if spaces lay it out, with _ under each seat of `header` that it skips."""
    for seat in re.finditer(SEAT, "" if re.search(r"[|,;\t]", header + line) else header):
        if line.rstrip()[max(seat.start() - 1, 0) : seat.end() + 1].isspace():
            line = f"{line[: seat.start()]}_{line[seat.start() + 1 :]}"
    return line


def _read_call(word: str, turn: int) -> str:
    # A digit that clings to a call is the number of a footnote.
    joined = re.sub(r"[\s-]|(?<=[^\d\s])\d$", "", word)
    if joined in _SPELLINGS:
        return _SPELLINGS[joined]
    cause = next(cause for pattern, cause in _CAUSES.items() if re.fullmatch(pattern, joined))
    raise ValueError(f"cannot read call {turn + 1}, {word!r}: {cause}")


def _has_ended(calls: list[str]) -> bool:
    return calls[-1:] == [ALL_PASS] or (len(calls) > 3 and calls[-3:] == [PASS] * 3)


def _in_full(calls: list[str]) -> list[str]:
    """`calls` with the passes that "all pass" stands for."""
    full: list[str] = []
    for call in calls:
        full.append(PASS if call == ALL_PASS else call)
        while call == ALL_PASS and not _has_ended(full):
            full.append(PASS)
    return full


def _with_silent_opponents(calls: list[str], in_turn: bool = False) -> list[str]:
    """One side's calls, with the other side's passes unless the text has a place for them."""
    if len(calls) > 3 and calls[-3:] == [PASS] * 3:
        calls = [*calls[:-3], ALL_PASS]
    if not (in_turn or BLANK in calls or PASS in calls[1:-1]):
        calls = " Pass ".join([*calls, ""]).replace("AP Pass", "AP").split()
    if all(set(side) - {PASS, ALL_PASS, BLANK} for side in (calls[::2], calls[1::2])):
        raise ValueError("the auction is said to be uncontested, but it has calls by both sides")
    return [PASS if call == BLANK else call for call in calls]


def _check_table(shape: str, seats: list[str]) -> None:
    """Refuse a table in which the order of the calls and their columns might disagree."""
    if "".join(seats) not in {2: "NSN EWE", 4: "".join(SEATS * 2)}.get(len(seats), ""):
        raise ValueError(f"the seats {' '.join(seats)} are neither partners nor four clockwise")
    rows = re.sub(r"[-()A]", "", shape).split()
    for number, row in enumerate(rows, start=1):
        if len(row) > len(seats) or (len(row) < len(seats) and number < len(shape.split())):
            hint = "put - under any before the dealer's, and write every pass"
            raise ValueError(
                f"row {number} needs a call under each of the {len(seats)} seats: {hint}"
            )


def _check_dashes(calls: list[str], shape: str) -> None:
    """Refuse bids that are joined or paired as one partnership's are, with no pass among them."""
    letters = re.sub(r"\W", "", shape)
    in_pairs = re.fullmatch(r"(\w\w\n)+\w\w?", shape)
    one_sided = re.fullmatch("P?BB+[PA]?", letters) and (in_pairs or re.search(r"B\s*-\s*B", shape))
    dash_for_pass = "P" not in letters.rstrip("PA") and "-" in shape and re.search("[BX]{2}", shape)
    if one_sided or dash_for_pass:
        raise ValueError(
            f"these could be one partnership's calls ({' Pass '.join(calls[:3])} …) or calls by "
            f"all four players in turn ({' '.join(calls[:3])} …). For the first, choose silent "
            "opponents (uncontested=True), or write P for each pass. For the second, put the calls "
            "on one line with only spaces between"
        )


def _check_parentheses(calls: list[str], shape: str) -> None:
    """Refuse parentheses that do not mark one side: they betray a call that was left out."""
    if re.sub(r"[^()]", "", shape).replace("()", ""):
        raise ValueError("the parentheses around the opponents' calls do not pair up")
    parts = enumerate(re.split(r"[()]", shape))
    enclosed = [number % 2 for number, part in parts for _ in re.findall(r"\w", part)]
    if not any(enclosed):
        return
    for turn, (call, inside) in enumerate(zip(calls, enclosed, strict=True)):
        # Players often leave the parentheses off a pass.
        says_whose = call not in (ALL_PASS, BLANK) and (inside or call != PASS)
        if says_whose and inside != (turn % 2 == enclosed.index(1) % 2):
            raise ValueError(
                f"the parentheses put call {turn + 1}, {call}, on the wrong side: "
                "they mark the opponents' calls, and every pass must be written"
            )
