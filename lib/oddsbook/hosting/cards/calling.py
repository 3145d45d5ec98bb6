"""An order of calls in which no prize is shared."""

import time
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from oddsbook.bingo.games import Game, check_game
from oddsbook.bingo.packs import check_pack
from oddsbook.bingo.simulation.playing import random_calls, winning_calls
from oddsbook.bingo.simulation.sampling import generator
from oddsbook.checks import whole
from oddsbook.hosting.cards.auditing import in_words, twins

PATIENCE = 3  # seconds of CPU time


class WrongLength(ValueError):
    """No order ends when it should. Most end between the two calls of `usual`."""

    usual: tuple[int, int]


def call_order(
    game: Game,
    cards: ArrayLike,
    prizes: int = 1,
    between: Sequence[int] | None = None,
    seed: int | None = None,
) -> list[int]:
    """Every ball, in an order that gives each prize to one card alone. All such are equally likely.

    With `between=(first, last)`, the last prize falls on one of those calls or between them.
    """
    pack, rng = check_pack(check_game(game), cards), generator(seed, stream=1)
    prizes = whole("prizes", prizes, 1, min(pack.shape[1], len(game.called)))
    if between is not None and np.shape(between) != (2,):
        raise TypeError(f"between must be two calls, (first, last), not {between!r}")
    first, last = (1, game.pool) if between is None else between
    first, last = whole("between[0]", first, 0), whole("between[1]", last, 0)
    if groups := twins(game, pack):
        raise ValueError(f"twins always win together, so keep one of each: {in_words(groups)}")
    deadline, size = time.process_time() + PATIENCE, 1 + 2**18 // max(pack.shape[1], game.pool)
    ends: list[int] = []
    hopeless = first > min(last, len(game.called))
    while time.process_time() < deadline and not (hopeless and ends):
        called_at = random_calls(game, rng, size)
        wins = np.sort(winning_calls(game, pack, called_at), axis=0, kind="stable")[: prizes + 1]
        alone, end = (wins[1:] > wins[:-1]).all(axis=0), wins[prizes - 1]
        if (fitting := np.flatnonzero(alone & (first <= end) & (end <= last))).size:
            return (called_at[:, fitting[0]].argsort()[: len(game.called)] + 1).tolist()
        ends = ends[:1000] + end[alone].tolist()
    if not ends:
        raise ValueError("every order tried had a tie: use fewer prizes or cards, or more words")
    low, high = np.percentile(ends, [10, 90], method="nearest")
    error = WrongLength(
        f"no order without ties was found that ends between calls {first} and {last}. "
        f"Most end between calls {low} and {high}: allow some of those, or change the prizes"
    )
    error.usual = low, high
    raise error
