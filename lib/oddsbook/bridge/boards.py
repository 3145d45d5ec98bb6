"""One pasted board, in PBN or as a printed hand record, cut into its parts."""

import re
from typing import NamedTuple

from oddsbook.bridge.spelling import SEAT, clockwise_from, read_dealer, tidy

_TAG = re.compile(r'\[\s*(\w+)\s*"(.{0,999}?)"\s*\]')
_COMMENT = re.compile(rf"(?P<tag>{_TAG.pattern})|\{{[^}}]*\}}|;.*|^%.*", re.MULTILINE)
_NOTES = re.compile(r"[!?*+]|=\d+=|\$\d+")

_SIDES = "(?:NONE|NIL|NEITHER|LOVE|BOTH|ALL|N(?:ORTH)?[-/]?S(?:OUTH)?|E(?:AST)?[-/]?W(?:EST)?)"
_HEADING = re.compile(
    rf"\b(?:(?:DEALER|DLR)(?: IS)?[-=:.\s]*({SEAT})(?: ?/ ?{_SIDES})?|BOARD[:# ]*\d+"
    rf"|(?<![-/])({SEAT})(?:(?: IS)?(?: THE)? DEAL(?:S|T|ER(?!:))| ?/ ?{_SIDES})|(?:LOVE|GAME) ALL"
    rf"|VUL[A-Z]*[:.\s]*{_SIDES}|{_SIDES}(?: SIDES?)? (?:VUL[A-Z]*|GAME))\b(?:[.,:;]| [-/·])?"
)
_MARKED_DEALER = re.compile(rf"\b({SEAT}) *\((?:DEALER|DLR)\)")
_RULED_OR_EMPTY = re.compile(r"^(?=.*(?:[|+,;]|----|===))[ \t|+,;:=-]+$", re.MULTILINE)
_SEATS_OVER_CALLS = re.compile(
    rf"^[ \t|*]*{SEAT}(?:[ \t|*,;]+{SEAT}){{1,3}}[ \t|*,;]*\n"
    r"(?=[^\w♠]*(?:\d *!?[CDHSN♣♦♥♠]|P+\b|PASS|AP\b|ALL|NO\b|NB))",
    re.MULTILINE,
)


class Board(NamedTuple):
    """The parts of a board, as tidy text. A text with only one part is given as both."""

    dealers: list[str]  # each seat that it names as dealer
    hands: str | None
    calls: str | None
    header: str = ""  # the seats over the columns of calls
    declarer: str | None = None


def read_board(typed: str) -> Board:
    """The parts of a board, without its number, its vulnerability and PBN's other tags."""
    text = tidy(typed)
    if _TAG.search(text):
        return _read_pbn(text)
    dealers = ["".join(seats)[0] for seats in _HEADING.findall(text) if any(seats)]
    dealers += [seat[0] for seat in _MARKED_DEALER.findall(text)]
    text = _MARKED_DEALER.sub(lambda marked: marked[1].ljust(len(marked[0])), text)
    text = _HEADING.sub(lambda heading: " " * len(heading[0]), text)
    text = _RULED_OR_EMPTY.sub("", re.sub("[\"'`]", " ", text))
    text = re.sub(r"\bOPENER(\W+)RESPONDER\b", r"NORTH \1SOUTH    ", text)  # in the same columns
    if header := _SEATS_OVER_CALLS.search(text):
        return Board(dealers, text[: header.start()], text[header.end() :], header[0])
    return Board(dealers, text, text)


def _read_pbn(text: str) -> Board:
    _, *parts = _TAG.split(_COMMENT.sub(lambda found: found["tag"] or " ", text))
    names, values, sections = parts[::3], map(str.strip, parts[1::3]), parts[2::3]
    if (boards := max(map(names.count, ("DEALER", "DEAL", "AUCTION")))) > 1:
        raise ValueError(f"the text holds {boards:,} PBN boards: give one at a time")
    tags = {name: value for name, value in zip(names, values, strict=True) if value.strip("?#-")}
    dealers, calls = [tags["DEALER"]] if "DEALER" in tags else [], None
    if "AUCTION" in names:
        calls = " ".join(_NOTES.sub(" ", sections[names.index("AUCTION")]).split())
        # The tag names the seat of the first column. A dash fills each seat before the dealer's.
        waiting = calls.count("-") - calls.lstrip("- ").count("-")
        if "AUCTION" in tags:
            dealers.append(clockwise_from(read_dealer(tags["AUCTION"]))[waiting % 4])
        calls = calls.lstrip("- ").replace("-", "_")
    return Board([*map(read_dealer, dealers)], tags.get("DEAL"), calls, "", tags.get("DECLARER"))
