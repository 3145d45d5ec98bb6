"""The caller's side of a game: the states of the urn, and the steps between them.

A state says how many balls of each pool are out. Given the state, cards are independent.
Nothing here depends on the number of cards, so it is built once for a game and kept.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import combinations, permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddsbook.bingo.exact.losing_sets import NotExact, losing_sets
from oddsbook.bingo.games import MAX_POOL, Game
from oddsbook.bingo.patterns import Cell, Pattern
from oddsbook.distribution import Floats

MAX_STATES = 4_200_000
MAX_STEPS = 5_300_000  # after merging; any pattern on a 75-ball card fits
MAX_COUNTS = 120_000
# Stands for the log of 0. It is finite so that 0 * LOG_ZERO is 0.
LOG_ZERO = -1e4

Pool = tuple[int, tuple[Cell, ...]]  # its number of balls, and its cells that are in play


@dataclass(frozen=True)
class Steps:
    """Each way to call one more ball, in order of rising `odds`."""

    source: NDArray[np.int32]
    target: NDArray[np.int32]
    log_weight: Floats  # that the caller takes this step
    odds: Floats  # that a waiting card wins on it, against that it does not


class Urn:
    """One entry for each state, with states that mirror each other merged into one."""

    def __init__(self, patterns: tuple[Pattern, ...], pools: tuple[Pool, ...]) -> None:
        self._sizes = [size for size, _ in pools]
        self._cells = [len(cells) for _, cells in pools]
        self._shape = tuple(size + 1 for size in self._sizes)
        self.balls = sum(self._sizes)
        _refuse_past(MAX_STATES, math.prod(self._shape))
        _refuse_past(MAX_COUNTS, math.prod(cells + 1 for cells in self._cells))
        self._losing = losing_sets(patterns, tuple(cells for _, cells in pools))

        twin = _first_twins(self._losing, self._shape)
        copies = np.bincount(twin, minlength=twin.size)
        self._kept = np.flatnonzero(copies)
        _refuse_past(MAX_STEPS, self._kept.size * len(pools))
        self._entry = (np.cumsum(copies > 0, dtype=np.int32) - 1)[twin]

        self.call: NDArray[np.intp] = sum(map(self._out, range(len(pools))), np.array(0))
        ways = sum(_log_choose(size)[self._out(i)] for i, size in enumerate(self._sizes))
        self.log_weight: Floats = (
            np.log(copies[self._kept]) + ways - _log_choose(self.balls)[self.call]
        )
        self.weight = np.exp(self.log_weight)

        # Both chances are sums of positive terms, so each is accurate when it is small.
        all_sets = reduce(np.multiply.outer, map(_choose, self._cells))
        won = self._chance_of(all_sets - self._losing)
        self.waiting = self._chance_of(self._losing)
        self.log_won, self.log_waiting = _log(won, self.waiting), _log(self.waiting, won)

    @cached_property
    def steps(self) -> Steps:
        """The steps from every state in which a card can still be waiting."""
        columns = list(zip(*map(self._steps_in, range(len(self._sizes))), strict=True))
        order = np.concatenate(columns[-1]).argsort()
        return Steps(*(np.concatenate(column)[order] for column in columns))

    def _steps_in(self, pool: int) -> tuple[NDArray[Any], ...]:
        left = self._sizes[pool] - self._out(pool)
        source = np.flatnonzero((left > 0) & (self.waiting > 0)).astype(np.int32)
        target = self._entry[self._kept[source] + math.prod(self._shape[pool + 1 :])]
        share = left[source] / (self.balls - self.call[source])

        # Count the pairs of a losing set and one more cell of this pool that makes it win.
        # Subtracting the two states' chances would lose the small ones to rounding.
        losing = np.moveaxis(self._losing, pool, -1)
        marks = np.arange(self._cells[pool] + 1)
        winning_moves = losing * marks[::-1] - np.roll(losing * marks, -1, axis=-1)
        wins_now = self._chance_of(np.moveaxis(winning_moves, -1, pool))[source] / left[source]
        with np.errstate(divide="ignore"):
            odds = wins_now / self.waiting[target]
        return source, target, self.log_weight[source] + np.log(share), odds

    def _out(self, pool: int) -> NDArray[np.intp]:
        """How many balls of this pool are out."""
        return self._kept // math.prod(self._shape[pool + 1 :]) % self._shape[pool]

    def _chance_of(self, sets: NDArray[np.int64]) -> Floats:
        """The chance that a card's marks are one of the sets that are counted here."""
        table = sets.astype(float)
        for size, cells in zip(self._sizes, self._cells, strict=True):
            table = np.tensordot(table, _chance_of_one_set(size, cells), axes=(0, 0))
        return table.ravel()[self._kept]


def urn_for(game: Game, cards: int) -> Urn:
    """The simplest urn that is exact for this many cards."""
    in_play = game.cells_in_play
    if cards == 1 or not (game.by_column or game.ticket):
        return _urn_of_one_pool(game.patterns, ((len(game.called), in_play),))
    if game.ticket:
        raise NotExact(
            f"the column rules make 90-ball tickets dependent, so cards={cards} has no exact "
            "answer here: use simulate"
        )
    pools = [(len(balls), tuple(c for c in cells if c in in_play)) for balls, cells in game.pools]
    # Pools that no pattern touches might as well be one.
    active = [(size, cells) for size, cells in pools if cells]
    idle = len(game.called) - sum(size for size, _ in active)
    merged = (*active, (idle, ())) if idle else tuple(active)
    return _urn_of_several_pools(game.patterns, merged)


# The first kind takes kilobytes, and the second up to 180 megabytes.
_urn_of_one_pool = lru_cache(maxsize=MAX_POOL)(Urn)
_urn_of_several_pools = lru_cache(maxsize=4)(Urn)


def _refuse_past(limit: int, size: int) -> None:
    if size > limit:
        raise NotExact(
            "the exact sum over these column pools is too large: "
            "choose a smaller pool or card, or use simulate"
        )


def _first_twins(losing: NDArray[np.int64], shape: tuple[int, ...]) -> NDArray[np.int32]:
    """For each state, the first one that has the same odds by symmetry."""
    twin = np.arange(math.prod(shape), dtype=np.int32).reshape(shape)
    for order in _symmetries(losing, shape):
        twin = np.minimum(twin, twin.transpose(order))
    return twin.ravel()


def _symmetries(losing: NDArray[np.int64], shape: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Reorderings of the pools that change nothing: enough of them to generate the rest."""
    pools = range(losing.ndim)
    # A pool can trade places only with one that looks the same taken alone.
    alone = [losing.sum(axis=tuple(j for j in pools if j != i)).tolist() for i in pools]
    looks = list(zip(shape, alone, strict=True))
    for i, j in reversed(list(combinations(pools, 2))):
        for rest in permutations(k for k in pools[i:] if k != j):
            order = (*pools[:i], j, *rest)
            if [looks[k] for k in order] == looks and (losing.transpose(order) == losing).all():
                yield order
                break


def _chance_of_one_set(size: int, cells: int) -> Floats:
    """`[m, c]` is the chance that c balls of a pool mark m given cells and none of the others."""
    out, before = np.arange(size + 1), np.arange(cells)[:, None]
    ones = np.ones((1, size + 1))
    hits = np.vstack([ones, np.maximum(out - before, 0)]).cumprod(axis=0)
    chances: Floats = hits * hits[::-1, ::-1] / float(math.perm(size, cells))
    return chances


def _choose(n: int) -> NDArray[np.int64]:
    return np.array([math.comb(n, k) for k in range(n + 1)])


def _log_choose(n: int) -> Floats:
    k = np.arange(n)
    return np.log(np.append(1, (n - k) / (k + 1)).cumprod())


def _log(chance: Floats, opposite: Floats) -> Floats:
    """The log of a chance, from whichever of it and its opposite is known more finely."""
    with np.errstate(divide="ignore", invalid="ignore"):
        logs = np.where(chance < 0.5, np.log(chance), np.log1p(-opposite))
    return np.maximum(logs, LOG_ZERO)
