"""Word lists and packs of cards, from files as people save them."""

import re
from itertools import zip_longest
from pathlib import Path

from oddsbook.bingo.games import Game, check_game
from oddsbook.bingo.simulation.sampling import Integers
from oddsbook.hosting.cards.layouts import BLANK, cards_in
from oddsbook.hosting.cards.pack import GRIDS, Pack, game_for, kind_named, stored
from oddsbook.hosting.cards.tables import File, Rows, read_rows

LABEL = re.compile(r"(card|cell|board|number|id|[a-z])?\W*\d*", re.IGNORECASE)
# The top of a word list: a heading with any titles above it, or a title that says "bingo".
HEADING = r"(words?|word list|songs?|song titles?|titles?|terms?|palabras?):?"
TOP = re.compile(rf"\A\s*((\S+ .+\n+){{0,3}}{HEADING}|.+ bingo\b.*|bingo .+)\n", re.IGNORECASE)
APART = re.compile(r"\s*(.+ .+)\n\n+.+\n.")  # a phrase on its own, above lines that are not


def read_words(path: File) -> list[str]:
    """The different words in a text, CSV or xlsx file, in order."""

    def separator_in(text: str) -> str:
        lines = [line for line in re.sub(r'"[^"]*"', "_", text).splitlines() if line.strip()]
        marks = "\t;," if Path(path).suffix.lower() == ".csv" else ""
        return next((m for m in marks if sum(m in line for line in lines) > len(lines) * 0.7), "\t")

    rows, _, _, words = stored(read_rows(path, separator_in))
    if words:
        return words
    filled = [row for row in rows if any(row)]
    lists = filled if len(filled) == 1 else map(list, zip_longest(*rows, fillvalue=""))
    columns = [column for column in lists if any(column)]
    if len(columns) == 2 and re.search(r"(^|,)1\W*,2\W*,3\b", ",".join(filter(None, columns[0]))):
        del columns[0]  # It only numbers the words.
    if len(columns) > 1:
        raise ValueError(
            f"{Path(path).name} has {len(columns)} columns, as in {max(rows[:9], key=len)}: "
            "keep only the column of words, or save it as .txt if each whole line is one word"
        )
    if apart := APART.match(text := TOP.sub("", "\n".join(*columns or [[]]))):
        raise ValueError(f"is {apart[1]!r} a title? Delete it, or else the empty line below it")
    if not (words := _different(text.split("\n"))):
        raise ValueError(f"{Path(path).name} has no words")
    return words


def read_cards(path: File, game: Game) -> Integers:
    """The cards in a text, CSV or xlsx file, as `deal` would give them."""
    rows, _, _, words = stored(read_rows(path, _separator))
    return cards_in(check_game(game), rows, words)


def read_pack(path: File, kind: str | None = None, win: str | None = None) -> Pack:
    """The pack in a file. Its game is `kind`, else the one that the file names, else 75-ball."""
    rows, own_kind, own_win, words = stored(read_rows(path, _separator))
    kind = kind_named(kind or own_kind or "75-ball")
    if own_kind not in ("", kind):
        raise ValueError(f"{Path(path).name} says that its game is {own_kind}, not {kind}")
    if kind in GRIDS:
        words = words or _words_on_cards(rows, GRIDS[kind][0])
    game = game_for(kind, words, win or own_win)
    return Pack(kind, game, cards_in(game, rows, words), words)


def _separator(text: str) -> str:
    counts = {mark: text.count(mark) for mark in ",;\t|"} | {" ": len(re.findall(r"\d +\d", text))}
    return max(counts, key=counts.__getitem__)


def _different(words: list[str]) -> list[str]:
    """The first spelling of each word."""
    first = {word.casefold(): word for word in reversed(words)}
    return list(dict.fromkeys(first[word.casefold()] for word in words if word))


def _words_on_cards(rows: Rows, side: int) -> list[str]:
    cells = [cell for row in rows if sum(map(bool, row)) >= side - 1 for cell in row]
    return [w for w in _different(cells) if not BLANK.fullmatch(w) and not LABEL.fullmatch(w)]
