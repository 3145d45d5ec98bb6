"""Real cards and real draws.

Users see a card as a grid of numbers from 1, with 0 for a free cell or a blank. The simulator
holds cards as `[cell, card]`, in the order of `Game.cells`, with numbers from 0.
"""

import reprlib
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from oddsbook.bingo import tickets
from oddsbook.bingo.games import MAX_CARDS, Game, check_game
from oddsbook.bingo.simulation.sampling import Integers, distinct, generator, shuffled
from oddsbook.checks import flag, whole


def deal(game: Game, cards: int = 1, seed: int | None = None, strips: bool = False) -> Integers:
    """Random cards, as `[card, row, column]`. With `strips`, each six tickets make a strip."""
    cards = whole("cards", cards, 1, MAX_CARDS)
    strips = check_strips(check_game(game), strips)
    numbers = fresh_cards(game, generator(seed, stream=0), cards, 1, strips)[:, :, 0]
    grids = np.zeros((cards, game.rows, game.cols), dtype=np.int16)
    rows, cols = zip(*game.cells, strict=True)
    grids[:, rows, cols] = numbers.T + 1
    return tickets.printed(grids) if game.ticket else grids


def draw(game: Game, seed: int | None = None) -> list[int]:
    """Every ball, in the order of one random game."""
    order = shuffled(generator(seed, stream=1), check_game(game).pool, 1)
    return [int(ball) + 1 for ball in order[:, 0]]


def fresh_cards(game: Game, rng: Generator, cards: int, games: int, strips: bool) -> Integers:
    """`[cell, card, game]`: new cards for each game."""
    if strips:
        each = -(-cards // tickets.STRIP)
        dealt = tickets.strips(rng, each * games).reshape(15, tickets.STRIP, each, games)
        return dealt.swapaxes(1, 2).reshape(15, -1, games)[:, :cards]
    if game.ticket:
        return tickets.loose_tickets(rng, cards * games).reshape(15, cards, games)
    numbers = np.empty((len(game.cells), cards * games), dtype=np.min_scalar_type(game.pool))
    start = 0
    for balls, cells in game.pools:
        column = distinct(rng, len(balls), numbers[start : start + len(cells)])
        column += balls.start - 1
        start += len(cells)
    return numbers.reshape(-1, cards, games)


def check_strips(game: Game, strips: object) -> bool:
    """`strips` as a bool, if this game can be dealt that way."""
    if flag("strips", strips) and not game.ticket:
        raise ValueError(f"strips=True is for 90-ball tickets, not {game.name}")
    return bool(strips)


def read_cards(game: Game, cards: ArrayLike) -> Integers:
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
