"""Checking a user's own cards against the rules of a game."""

import reprlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oddsbook.bingo.games import MAX_CARDS, Game
from oddsbook.bingo.simulation.sampling import Integers
from oddsbook.checks import whole
from oddsbook.words import counted

MOST_SLIPS_LISTED = 1_000
# Each rule, and where it is broken: by card, by [card, row] or by [card, row, column].
Rules = dict[str, NDArray[np.bool_]]


def check_pack(game: Game, cards: ArrayLike) -> Integers:
    """`[cell, card]` for the user's own cards, if they follow the game's rules."""
    shape = (3, 9) if game.ticket else (game.rows, game.cols)
    wanted = f"cards must be {shape[0]}x{shape[1]} grids of whole numbers"
    try:
        grids = np.array(cards, ndmin=3, copy=None)
    except ValueError:
        raise ValueError(f"{wanted}, but these differ in shape") from None
    if grids.dtype.kind not in "iuf":
        raise TypeError(f"{wanted} with 0 for a free cell or blank, not {reprlib.repr(cards)}")
    if grids.shape[1:] != shape:
        raise ValueError(f"{wanted}, not an array of shape {np.shape(cards)}")
    whole("the number of cards", len(grids), 1, MAX_CARDS)
    refuse_slips(broken_rules(game, grids), grids)
    numbers = grids[grids > 0].reshape(-1, 3, 5) if game.ticket else grids
    rows, cols = np.array(game.cells).T
    return (numbers[:, rows, cols].astype(np.int16) - 1).T.copy()


def broken_rules(game: Game, grids: NDArray[Any]) -> Rules:
    """Where cards break each rule. Tickets may be 3x9, or closed up to 3x5."""
    held = grids != 0 if grids.shape[2] > game.cols else np.ones(grids.shape, dtype=bool)
    for row, col in game.free:
        held[:, row, col] = False
    rules = {}
    for col, (balls, _) in enumerate(game.pools):
        outside = held & ((grids < balls[0]) | (grids > balls[-1]) | (grids != grids.round()))
        if game.by_column:
            outside &= np.arange(game.cols) == col
        rules[f"is not among the calls {balls[0]} to {balls[-1]}"] = outside
    sound = np.where(held & ~np.any(list(rules.values()), axis=0), grids, 0).astype(np.int16)
    rules["is on the card twice"] = _repeats(sound.reshape(len(grids), -1)).reshape(grids.shape)
    if not game.ticket:
        return rules
    columns = ticket_columns(sound)
    if grids.shape[2] == 9:
        rules["belongs in another column"] = (columns > 0) & (columns != np.arange(1, 10))
        rules["must have five numbers"] = held.sum(axis=2) != 5
    else:
        rules["shares its column with another number in the row"] = _repeats(columns)
    gap = np.any([(columns != col).all(axis=(1, 2)) for col in range(1, 10)], axis=0)
    return rules | {"must have a number in each column": gap & (sound == grids).all(axis=(1, 2))}


def ticket_columns(grids: Integers) -> Integers:
    """Each number's column from 1, by 1-9, 10-19 or by 1-10, 11-20, whichever fits the pack."""
    ways = [((grids - shift) // 10 + 1).clip(max=9) * (grids > 0) for shift in (0, 1)]
    if grids.shape[2] == 9:
        return max(ways, key=lambda columns: int((columns == np.arange(1, 10)).sum()))
    return min(ways, key=lambda columns: int(_repeats(columns).sum()))


def refuse_slips(rules: Rules, written: NDArray[Any]) -> None:
    """Raise one error with a line for each slip, which quotes the cell as it was written."""
    slips = []
    for rule, broken in rules.items():
        for at in np.flatnonzero(broken)[:MOST_SLIPS_LISTED]:
            place = np.unravel_index(at, broken.shape)
            where = zip(("card", "row", "column"), place, strict=False)
            cell = f" {written.item(place) or 'a blank'}" if len(place) == 3 else ""
            slips.append((place, f"{', '.join(f'{w} {n + 1}' for w, n in where)}:{cell} {rule}."))
    if count := sum(int(broken.sum()) for broken in rules.values()):
        first = f", starting with these {MOST_SLIPS_LISTED:,}" if count > MOST_SLIPS_LISTED else ""
        lines = [line for _, line in sorted(slips)[:MOST_SLIPS_LISTED]]
        raise ValueError("\n".join([f"the cards have {counted(count, 'slip')}{first}:", *lines]))


def _repeats(numbers: Integers) -> NDArray[np.bool_]:
    """Where a number other than 0 already stands earlier along the last axis."""
    places = np.moveaxis(numbers, -1, 0).copy()
    seen = [(places[:at] == place).any(axis=0) for at, place in enumerate(places)]
    return np.stack(seen, axis=-1) & (numbers > 0)
