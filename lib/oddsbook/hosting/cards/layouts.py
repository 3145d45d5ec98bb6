"""Finding the cards in rows of cells: try each usual layout, and keep the one that fits best."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from oddsbook.bingo.deck import DECK
from oddsbook.bingo.games import Game
from oddsbook.bingo.packs import Rules, broken_rules, refuse_slips, ticket_columns
from oddsbook.bingo.simulation.sampling import Integers
from oddsbook.checks import plain
from oddsbook.hosting.cards.tables import Rows

WIDEST = 60
BLANK = re.compile(r"[\W_x0]*|\W*free\W*(space|square)?\W*", re.IGNORECASE)
# A header that numbers the cells.
COUNTING = re.compile(r"(\D*|,*0),(0,)?1,2,3,4,5,6,7,8(,9)?(,*$|,10,11,12,13,14,15)")


def cards_in(game: Game, rows: Rows, words: list[str]) -> Integers:
    """The cards in these rows, as `deal` would give them, if they have no slips."""
    lines, texts, balls = _card_rows(game, rows, words)
    tries = list(_layouts(game, balls.reshape(-1, _height(game, lines, balls), balls.shape[1])))
    slips = [sum(int(broken.sum()) for broken in rules.values()) for _, rules in tries]
    places, rules = tries[np.argmin(slips)]
    if min(slips) > max(10, places.size // 3):
        raise ValueError(f"row {lines[0]} is {rows[lines[0] - 1]}. Is the game right? It is {game}")
    refuse_slips(rules, np.array(texts, dtype=object).take(places))
    cards = balls.take(places)
    for (other, _), count in zip(tries, slips, strict=True):
        if count == 0 and not np.array_equal(balls.take(other), cards):
            both = f"{cards[0].tolist()} or {balls.take(other[0]).tolist()}"
            raise ValueError(f"the first card could be {both}: delete the cards' own numbers")
    for row, col in game.free:
        cards[:, row, col] = 0
    if not game.ticket:
        return cards
    spread = np.zeros((len(cards), 3, 10), dtype=cards.dtype)
    np.put_along_axis(spread, ticket_columns(cards), cards, axis=2)
    return spread[:, :, 1:]


def _card_rows(game: Game, rows: Rows, words: list[str]) -> tuple[list[int], Rows, Integers]:
    """The rows that are not titles, headers or gaps: their numbers, their cells and their balls."""
    deck = DECK if game.pool == len(DECK) and not words else []
    names = {plain(s): n for n, name in enumerate(deck, 1) for s in (name, name.split()[1])}
    listed = {word.casefold(): n for n, word in enumerate(words, 1)}

    @cache
    def ball(cell: str) -> int:
        """The ball that a cell names: 0 for a blank, and -1 for any other text."""
        if not words and (digits := re.fullmatch(r"'?(\d{1,9})([.,]0+)?", cell)):
            return int(digits[1])
        other = 0 if BLANK.fullmatch(cell) else -1
        return listed.get(cell.casefold()) or names.get(plain(cell), other)

    kept: dict[int, list[str]] = {}
    for line, row in enumerate(rows, 1):
        known, unknown = sum(ball(cell) > 0 for cell in row), sum(ball(cell) < 0 for cell in row)
        fits = known >= max(min(3, game.cols - 1), unknown) or known + unknown >= len(game.cells)
        if known and fits and (kept or not COUNTING.match(",".join(row))):
            if game.free and len(row) == game.cols - 1 and len(kept) % game.rows == game.rows // 2:
                row.insert(game.cols // 2, "")  # Between spaces, a blank centre leaves no trace.
            if any(row[WIDEST:]):
                raise ValueError(f"row {line} has over {WIDEST} cells: give each card its own rows")
            kept[line] = row[:WIDEST]
    if not kept:
        raise ValueError(f"no row holds a card. Is the game right? It is {game}")
    width = max(map(len, kept.values())) + 1  # The last column stands for any cell left off.
    texts = [row + [""] * (width - len(row)) for row in kept.values()]
    return list(kept), texts, np.array([list(map(ball, row)) for row in texts], dtype=np.int32)


def _layouts(game: Game, balls: Integers) -> Iterator[tuple[Integers, Rules]]:
    """For each layout, where `[card, row, column]` is in `balls.flat`, and the rules broken."""
    count, height, width = balls.shape
    used = np.flatnonzero((balls > 0).any(axis=(0, 1)))
    numbered = height == 1 and np.array_equal(balls[:, 0, used[0]], np.arange(1, count + 1))
    spare = [col for col in used if not _are_card_numbers(balls[:, :, col])]
    everywhere = np.arange(balls.size, dtype=np.int32).reshape(balls.shape)
    sizes = {game.rows * game.cols, 27 if game.ticket else len(game.cells)}
    for size, left in product(sizes, range(max(0, used[0] - 4), used[0] + 4)):
        span = np.arange(left, left + size // height)
        if size % height or (numbered and left <= used[0] and len(used) > size):
            continue
        outside = balls[:, :, np.setdiff1d(spare, span).astype(int)]
        extra = {"has too many cells": np.count_nonzero(outside > 0, axis=(1, 2)) > 0}
        places = everywhere[:, :, span.clip(max=width - 1)].reshape(count, size)
        if size < game.rows * game.cols:
            places = np.insert(places, size // 2, -1, axis=1)
        grids = [places.reshape(count, game.rows, -1)]
        if game.by_column:  # Only then can it be told that the cells run down the columns.
            grids.append(places.reshape(count, -1, game.rows).swapaxes(1, 2))
        yield from ((grid, broken_rules(game, balls.take(grid)) | extra) for grid in grids)


def _height(game: Game, lines: list[int], balls: Integers) -> int:
    """How many rows a card takes, if they all come out even."""
    if np.median((balls != 0).sum(axis=1)) > (game.cols + len(game.cells)) / 2:
        return 1
    gaps = np.flatnonzero(np.diff(lines) > 1) + 1
    # A gap inside a card is harmless if it is the only gap, or if every card ends at one.
    harmless = len(gaps) == 1 or np.isin(range(game.rows, len(lines), game.rows), gaps).all()
    odd = [run for run in np.split(lines, gaps) if len(run) % game.rows]
    if len(lines) % game.rows or (odd and not harmless):
        place = f"rows {odd[0][0]} to {odd[0][-1]}"
        raise ValueError(f"{place} do not make whole cards. Is the game right? It is {game}")
    return game.rows


def _are_card_numbers(column: Integers) -> bool:
    """Whether `[card, row]` gives each card one number, and a different one."""
    own = column.max(axis=1, keepdims=True)
    return bool(((column == own) | (column <= 0)).all()) and len(np.unique(own)) == len(own)
