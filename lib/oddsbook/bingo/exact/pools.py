"""The urn of a game whose cards are filled from one pool, or from a pool for each column."""

import math
from collections.abc import Iterator
from functools import reduce
from itertools import combinations, permutations

import numpy as np

from oddsbook.bingo.exact.losing_sets import NotExact, losing_sets
from oddsbook.bingo.exact.urns import Axis, Indices, Urn
from oddsbook.bingo.games import Game
from oddsbook.distribution import Floats

MAX_STATES = 4_200_000
MAX_STEPS = 5_300_000  # after merging; any pattern on a 75-ball card fits
MAX_COUNTS = 120_000


def pool_urn(game: Game) -> Urn:
    """The urn with an axis for each pool."""
    in_play = game.cells_in_play
    every = [(len(balls), tuple(c for c in cells if c in in_play)) for balls, cells in game.pools]
    pools = [(size, cells) for size, cells in every if cells]
    # Pools that are called, though no pattern touches them, might as well be one.
    if idle := len(game.called) - sum(size for size, _ in pools):
        pools.append((idle, ()))
    shape = tuple(size + 1 for size, _ in pools)
    _refuse_past(MAX_STATES, math.prod(shape))
    _refuse_past(MAX_COUNTS, math.prod(len(cells) + 1 for _, cells in pools))
    losing = losing_sets(game.patterns, tuple(cells for _, cells in pools))

    twin = points = np.arange(math.prod(shape), dtype=np.int32).reshape(shape)
    for order in _symmetries(losing, shape):
        twin = np.minimum(twin, twin.transpose(order))
    _refuse_past(MAX_STEPS, int(np.count_nonzero(twin == points)) * len(pools))

    def chance_of(sets: Indices) -> Floats:
        table = sets.astype(float)
        for size, cells in pools:
            table = np.tensordot(table, _chance_of_one_set(size, len(cells)), axes=(0, 0))
        return table

    # Both chances are sums of positive terms, so each is accurate when it is small.
    by_size = (np.array([math.comb(n - 1, k) for k in range(n)]) for n in losing.shape)
    winning = reduce(np.multiply.outer, by_size) - losing
    return Urn([Axis(size) for size, _ in pools], chance_of(winning), chance_of(losing), twin)


def _refuse_past(limit: int, size: int) -> None:
    if size > limit:
        raise NotExact(
            "the exact sum over these column pools is too large: "
            "choose a smaller pool or card, or use simulate"
        )


def _symmetries(losing: Indices, shape: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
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
