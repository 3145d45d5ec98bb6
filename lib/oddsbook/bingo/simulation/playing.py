"""Playing many games side by side, with real cards and real draws.

Each ball gets the time at which it is called. A shape is complete at the latest time among its
cells, and a card wins at the earliest among its patterns. Games run along the last axis.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from oddsbook.bingo.games import Game
from oddsbook.bingo.simulation.dealing import fresh_cards
from oddsbook.bingo.simulation.sampling import Integers, generator, locator, random_bits, shuffled
from oddsbook.bingo.tickets import STRIP

# In cards times games. A chunk's arrays fit in the cache; a round's fit easily in memory.
CHUNK = 2**17
ROUND = 2**21
FEW_GAMES, MANY_GAMES = 800, 8_000
FEW_CARDS = 8

Tally = tuple[Integers, Integers, Integers]


@dataclass(frozen=True, eq=False)
class Session:
    """What to play, in rounds that can be played in any order and in any process."""

    game: Game
    cards: int
    prizes: int
    seed: int
    strips: bool = False
    fixed: Integers | None = None  # [cell, card], in place of fresh cards

    @property
    def side_by_side(self) -> int:
        """How many games are played at once."""
        games = min(max(CHUNK // self.cards, FEW_GAMES), MANY_GAMES, ROUND // self.cards)
        return games if games >= 32 else 1  # NumPy is slower on a short last axis than on none

    def play(self, batch: int, games: int) -> Tally:
        """How many of a batch's games had each length, each number of winners, each pattern."""
        # Freeing one large block teaches glibc's allocator to keep smaller ones for reuse.
        # Otherwise it hands each chunk back to the system, which costs half as much time again.
        np.empty(2**24, dtype=np.uint8)
        rng = generator(self.seed, stream=2 + batch)  # `deal` and `draw` have the first two
        rounds = [
            self._round(rng, min(self.side_by_side, games - start))
            for start in range(0, games, self.side_by_side)
        ]
        ends, winners, patterns = (np.hstack(column) for column in zip(*rounds, strict=True))
        return np.bincount(ends), np.bincount(winners), patterns.sum(axis=1)

    def _round(self, rng: Generator, games: int) -> tuple[Integers, Integers, Integers]:
        called_at = self._call_times(rng, games)
        times = np.empty((len(self._shapes), self.cards, games), dtype=called_at.dtype)
        step = max(1, CHUNK // games // STRIP) * STRIP  # never splitting a strip
        for start in range(0, self.cards, step):
            marked_at = self._marked_at(rng, called_at, start, min(step, self.cards - start))
            for number, (shapes, need) in enumerate(self._shapes):
                complete_at = np.empty((len(shapes), *marked_at.shape[1:]), dtype=times.dtype)
                for shape, out in zip(shapes, complete_at, strict=True):
                    np.maximum(marked_at[shape[0]], marked_at[shape[-1]], out=out)
                    for cell in shape[1:-1]:
                        np.maximum(out, marked_at[cell], out=out)
                times[number, start : start + step] = _kth_earliest(complete_at, need)

        wins_at = times.min(axis=0)
        ends = _kth_earliest(wins_at, self.prizes)
        # A pattern ends the game if the last ball completes it on a card that had not yet won.
        deciding = ((times == ends) & (wins_at == ends)).any(axis=1)
        return _count(called_at <= ends), _count(wins_at <= ends), deciding

    def _call_times(self, rng: Generator, games: int) -> Integers:
        """`[ball, game]`: times whose order is the order of the calls."""
        if self.cards < FEW_CARDS:
            return random_bits(rng, self.game.pool, games, np.uint32)
        # Ranks cost more to draw than random times, but being narrow they cost less to compare.
        return shuffled(rng, self.game.pool, games)

    def _marked_at(self, rng: Generator, called_at: Integers, start: int, cards: int) -> Integers:
        """`[cell, card, game]`: when each cell of the next few cards is marked."""
        if self.fixed is not None:
            return called_at.take(self.fixed[:, start : start + cards], axis=0)
        numbers = fresh_cards(self.game, rng, cards, called_at.shape[1], self.strips)
        locate = locator(called_at)
        marked_at = np.empty(numbers.shape, dtype=called_at.dtype)
        for cell, out in zip(numbers, marked_at, strict=True):
            called_at.take(locate(cell), out=out, mode="wrap")
        return marked_at

    @cached_property
    def _shapes(self) -> list[tuple[list[list[int]], int]]:
        """Each pattern's shapes as positions in `Game.cells`, and how many it needs."""
        cells = list(enumerate(self.game.cells))
        return [
            (
                [[at for at, cell in cells if cell in shape] for shape in pattern.shapes],
                pattern.need,
            )
            for pattern in self.game.patterns
        ]


def _kth_earliest(times: Integers, k: int) -> Integers:
    """The kth smallest along the first axis, found bit by bit, which beats sorting."""
    if k == 1:
        return np.minimum.reduce(times)
    found = np.zeros_like(times[0])
    for bit in reversed(range(int(times.max()).bit_length())):
        too_few = _count(times < found + (1 << bit)) < k
        found += too_few.view(np.uint8) * times.dtype.type(1 << bit)
    return found


def _count(flags: NDArray[np.bool_]) -> Integers:
    return np.add.reduce(flags.view(np.uint8), dtype=np.min_scalar_type(len(flags)))
