"""Checking a user's own cards against the rules of a game."""

import reprlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oddsbook.bingo import tickets
from oddsbook.bingo.games import MAX_CARDS, Game
from oddsbook.bingo.simulation.sampling import Integers
from oddsbook.checks import whole


def check_pack(game: Game, cards: ArrayLike) -> Integers:
    """`[cell, card]` for the user's own cards, if they follow the game's rules."""
    shape = (3, 9) if game.ticket else (game.rows, game.cols)
    wanted = f"cards must be a count, or {shape[0]}x{shape[1]} grids of whole numbers"
    try:
        grids = np.array(cards, ndmin=3, copy=None)
    except ValueError:
        raise ValueError(f"{wanted}, but these differ in shape") from None
    if grids.dtype.kind not in "iuf":
        raise TypeError(f"{wanted} with 0 for a free cell or blank, not {reprlib.repr(cards)}")
    if grids.shape[1:] != shape:
        raise ValueError(f"{wanted}, not an array of shape {np.shape(cards)}")
    whole("the number of cards", len(grids), 1, MAX_CARDS)
    in_pool = (grids >= 0) & (grids <= game.pool) & (grids == grids.round())
    _require(grids, in_pool, f"hold whole numbers from 1 to {game.pool}")
    numbers: Integers = grids.astype(np.int16)
    if game.ticket:
        numbers = _closed_up(numbers)
    for balls, cells in game.pools:
        rows, cols = np.array(cells, dtype=int).reshape(-1, 2).T
        held = np.sort(numbers[:, rows, cols])
        where = f"column {balls[-1] // len(balls)}" if game.by_column else "each cell"
        rule = f"have numbers from {balls[0]} to {balls[-1]} in {where}"
        _require(grids, (held >= balls[0]) & (held <= balls[-1]), rule)
        _require(grids, np.diff(held) > 0, "not repeat a number")
    rows, cols = np.array(game.cells).T
    return (numbers[:, rows, cols] - 1).T.copy()


def _closed_up(grids: Integers) -> Integers:
    """3x9 tickets as 3x5 numbers."""
    filled = grids > 0
    _require(grids, filled.sum(axis=2) == 5, "have five numbers in each row")
    _require(grids, filled.any(axis=1), "have a number in each column")
    closed = grids[filled].reshape(-1, 3, 5)
    _require(grids, tickets.printed(closed) == grids, "keep to the columns 1-9, 10-19, … 80-90")
    return closed


def _require(grids: NDArray[Any], obeyed: ArrayLike, rule: str) -> None:
    broken = np.flatnonzero(~np.reshape(obeyed, (len(grids), -1)).all(axis=1))
    if broken.size:
        raise ValueError(f"cards[{broken[0]}] must {rule}, but is {grids[broken[0]].tolist()}")
