"""Playing many games side by side, with real cards and real draws.

Each ball gets the time at which it is called. A shape is complete at the latest time among its
cells, and a card wins at the earliest among its patterns. Games run along the last axis.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np
from numpy.random import Generator

from oddsbook.bingo.games import Game
from oddsbook.bingo.simulation import sampling
from oddsbook.bingo.simulation.dealing import fresh_cards
from oddsbook.bingo.simulation.sampling import Integers, trues
from oddsbook.bingo.tickets import STRIP

# In cards times games. A chunk's arrays fit in the cache; a round's fit easily in memory.
CHUNK = 2**17
ROUND = 2**21
FEW_GAMES, MANY_GAMES = 800, 8_000
LARGE_POOL = 256

Tally = tuple[Integers, Integers, Integers]


def random_calls(game: Game, rng: Generator, games: int) -> Integers:
    """`[ball, game]`: the call, from 1, on which each ball comes."""
    return _by_ball(game, sampling.shuffled(rng, len(game.called), games) + 1)


def winning_calls(game: Game, pack: Integers, called_at: Integers) -> Integers:
    """`[card, game]`: the call on which each card of a `[cell, card]` pack wins."""
    step = max(1, CHUNK // called_at.shape[1])
    parts = np.split(pack, range(step, pack.shape[1], step), axis=1)
    marks = (called_at.take(part, axis=0) for part in parts)
    return np.concatenate([reduce(np.minimum, _completions(game, marked)) for marked in marks])


def kth_earliest(times: Integers, k: int) -> Integers:
    """The kth smallest along the first axis, found bit by bit, which beats sorting."""
    if k == 1:
        return np.minimum.reduce(times)
    found = np.zeros_like(times[0])
    for bit in reversed(range(int(times.max()).bit_length())):
        too_few = trues(times < found + (1 << bit)) < k
        found += too_few.view(np.uint8) * times.dtype.type(1 << bit)
    return found


@dataclass(frozen=True, eq=False)
class Session:
    """What to play, in batches that can be played in any order and in any process."""

    game: Game
    cards: int
    prizes: int
    seed: int
    strips: bool
    each: int
    pack: Integers | None  # [cell, card], in place of fresh cards

    @property
    def load(self) -> int:
        """The time and memory that one game takes, as a number of cards with few patterns."""
        return max(self.cards, 32) * (1 + len(self.game.patterns) // 24)

    def play(self, batch: int, games: int) -> Tally:
        """How many of a batch's games had each length, each number of winners, each pattern."""
        # Freeing one large block teaches glibc's allocator to keep smaller ones for reuse.
        # Otherwise it hands each chunk back to the system, which costs half as much time again.
        np.empty(2**24, dtype=np.uint8)
        rng = sampling.generator(
            self.seed, stream=2 + batch
        )  # `deal` and `draw` have the first two
        step = min(max(CHUNK // self.cards, FEW_GAMES), MANY_GAMES, ROUND // self.load)
        if step == 0 or self.cards > ROUND // 16:
            step = 1  # NumPy is slower on a short last axis than on none
        rounds = [self._round(rng, min(step, games - start)) for start in range(0, games, step)]
        ends, winners, patterns = zip(*rounds, strict=True)
        return np.bincount(np.hstack(ends)), np.bincount(np.hstack(winners)), np.sum(patterns, 0)

    def _round(self, rng: Generator, games: int) -> Tally:
        called_at = self._call_times(rng, games)
        times = np.empty((len(self.game.patterns), self.cards, games), dtype=called_at.dtype)
        # Never split a strip. Each deal of them is slow to start, so round up to leave no scrap.
        step = (CHUNK // games // STRIP + self.strips) * STRIP
        for start in range(0, self.cards, step):
            marked_at = self._marked_at(rng, called_at, start, min(step, self.cards - start))
            for row, complete_at in zip(times, _completions(self.game, marked_at), strict=True):
                row[start : start + step] = complete_at
        if self.each > 1:
            times = times.reshape(len(times), -1, self.each, games).min(axis=2)

        wins_at = times.min(axis=0)
        ends = kth_earliest(wins_at, self.prizes)
        # A pattern ends the game if the last ball completes it for someone who had not yet won.
        last = wins_at == ends
        who = np.flatnonzero(last.any(axis=1))
        endings = [((row[who] == ends) & last[who]).any(axis=0).sum() for row in times]
        return trues(called_at <= ends), trues(wins_at <= ends), np.array(endings)

    @property
    def _in_order(self) -> bool:
        """Whether the balls can come in numerical order: fresh cards from one pool can't tell."""
        return self.pack is None and not (self.game.by_column or self.game.ticket)

    def _call_times(self, rng: Generator, games: int) -> Integers:
        """`[ball, game]`: times whose order is the order of the calls."""
        game = self.game
        if self._in_order:
            in_order = np.arange(game.pool, dtype=np.min_scalar_type(game.pool))
            return np.broadcast_to(in_order[:, None], (game.pool, games))
        # Ranks cost more to draw than random times, but being narrow they cost less to compare.
        if self.cards * len(game.cells) < 2.5 * game.pool:
            return _by_ball(game, sampling.random_bits(rng, len(game.called), games, np.uint32))
        return random_calls(game, rng, games)

    def _marked_at(self, rng: Generator, called_at: Integers, start: int, cards: int) -> Integers:
        """`[cell, card, game]`: when each cell of the next few cards is marked."""
        if self.pack is not None:
            return called_at.take(self.pack[:, start : start + cards], axis=0)
        if (
            self._in_order
            and self.game.pool >= LARGE_POOL
            and cards >= 20 * self.prizes * self.each
        ):
            return self._contenders(rng, cards, called_at.shape[1])
        numbers = fresh_cards(self.game, rng, cards, called_at.shape[1], self.strips)
        if self._in_order:
            return numbers
        locate = sampling.locator(called_at)
        marked_at = np.empty(numbers.shape, dtype=called_at.dtype)
        for cell, out in zip(numbers, marked_at, strict=True):
            called_at.take(locate(cell), out=out, mode="wrap")
        return marked_at

    def _contenders(self, rng: Generator, cards: int, games: int) -> Integers:
        """Fresh cards for balls in order, left half dealt if they are sure to win too late."""
        cells = len(self.game.cells)
        numbers = sampling.choices(rng, self.game.pool, np.empty((cells, cards * games), np.uint16))
        # Finishing a card is the slow part, and raises each of its numbers by less than `cells`.
        soonest = reduce(np.minimum, _completions(self.game, numbers)).reshape(cards, games)
        over_by = kth_earliest(soonest, self.prizes * self.each) + cells
        in_time = np.flatnonzero(soonest < over_by)
        numbers[:, in_time] = sampling.chosen(numbers.take(in_time, axis=1))
        return numbers.reshape(cells, cards, games)


def _by_ball(game: Game, times: Integers) -> Integers:
    """The times of the balls that are called, set among the others, which never come."""
    if not game.skip_unused:
        return times
    called_at = np.full((game.pool, times.shape[1]), np.iinfo(times.dtype).max, times.dtype)
    called_at[np.array(game.called) - 1] = times
    return called_at


def _completions(game: Game, marked_at: Integers) -> Iterator[Integers]:
    """For each pattern in turn, when it is complete on each card."""
    for pattern, shapes in zip(game.patterns, _shapes(game), strict=True):
        complete_at = np.empty((len(shapes), *marked_at.shape[1:]), dtype=marked_at.dtype)
        for shape, out in zip(shapes, complete_at, strict=True):
            np.maximum(marked_at[shape[0]], marked_at[shape[-1]], out=out)
            for cell in shape[1:-1]:
                np.maximum(out, marked_at[cell], out=out)
        yield kth_earliest(complete_at, pattern.need)


@lru_cache(maxsize=8)
def _shapes(game: Game) -> list[list[list[int]]]:
    """Each pattern's shapes, as positions in `Game.cells`."""
    cells = list(enumerate(game.cells))
    return [
        [[at for at, cell in cells if cell in shape] for shape in pattern.shapes]
        for pattern in game.patterns
    ]
