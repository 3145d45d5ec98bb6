"""Real cards and real draws.

Users see a card as a grid of numbers from 1, with 0 for a free cell or a blank. The simulator
holds cards as `[cell, card]`, in the order of `Game.cells`, with numbers from 0.
"""

import numpy as np
from numpy.random import Generator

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
    """Every ball that is called, in the order of one random game."""
    balls = check_game(game).called
    return [balls[place] for place in shuffled(generator(seed, stream=1), len(balls), 1)[:, 0]]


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
