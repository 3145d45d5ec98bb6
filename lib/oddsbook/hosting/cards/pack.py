"""A pack of cards with its game and words, and cards.csv, the file that stores one."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from oddsbook.bingo.deck import DECK
from oddsbook.bingo.games import GAMES, Game, custom
from oddsbook.bingo.simulation.sampling import Integers
from oddsbook.checks import one_of
from oddsbook.files import csv_bytes
from oddsbook.hosting.cards.tables import Rows

# The cards for words: how many cells a side, and whether the centre is free.
GRIDS = {"5x5 free": (5, True), "5x5": (5, False), "4x4": (4, False), "3x3": (3, False)}
KINDS = [*GAMES, *GRIDS]


@dataclass(frozen=True)
class Pack:
    """Cards as `deal` gives them. `kind` is one of `KINDS`, and ball 1 is the first of `words`."""

    kind: str
    game: Game
    cards: Integers
    words: list[str]

    @property
    def has_names(self) -> bool:
        """Whether the cards show words in place of numbers."""
        return bool(self.words) or self.kind == "Lotería"

    @cached_property
    def names(self) -> list[str]:
        """What is written for each ball, after a blank for 0."""
        numbers = DECK if self.kind == "Lotería" else map(str, range(1, self.game.pool + 1))
        return ["", *(self.words or numbers)]

    def csv(self) -> bytes:
        """The contents of cards.csv. docs/cards.md describes the format."""
        # An apostrophe keeps a spreadsheet from turning a word into a formula, number or date.
        words = [re.sub(r"^(?=['=+@-]|[\W\d]+$)", "'", word) for word in self.words]
        names = ["", *words] if words else self.names
        heads = [f"row {r + 1} column {c + 1}" for r, c in np.ndindex(self.cards.shape[1:])]
        cards = [[str(n), *(names[b] for b in card.flat)] for n, card in enumerate(self.cards, 1)]
        rules = [["game", self.kind], ["win", *(pattern.name for pattern in self.game.patterns)]]
        return csv_bytes([["card", *heads], *cards, [], *rules, *(["word", w] for w in words)])


def stored(rows: Rows) -> tuple[Rows, str, list[str], list[str]]:
    """A cards.csv as its cards, kind, patterns and words. Any other file is only rows."""
    if not any("row 1 column 1" in row for row in rows):
        return rows, "", [], []
    rows = [[cell.removeprefix("'") for cell in row or [""]] for row in rows]
    kind, win, words = (
        [cell for row in rows if row[0] == key for cell in row[1:] if cell]
        for key in ("game", "win", "word")
    )
    return [row[1:] if row[0].isdigit() else [] for row in rows], "".join(kind), win, words


def kind_named(name: str) -> str:
    """The one of `KINDS` that `name` spells. "bingo75" and "75" spell "75-ball"."""
    return one_of("game", re.sub(r"^\D*(\d\d)\D*$", r"\1-ball", name), KINDS)


def game_for(kind: str, words: list[str], win: str | list[str] | None) -> Game:
    """The game of this kind, with its usual way to win unless `win` is given."""
    if kind in GRIDS:
        side, free = GRIDS[kind]
        if not side**2 - free <= len(words) <= 1000:
            need = f"{side**2 - free} to 1,000 different words, one on each line"
            smaller = ". Add more, or choose smaller cards as the game" * (8 < len(words) < 25)
            raise ValueError(f"{kind} cards need {need}, not {len(words):,}{smaller}")
    game = GAMES.get(kind) or custom(len(words), side, side, free)
    return game.won_by(win) if win else game
