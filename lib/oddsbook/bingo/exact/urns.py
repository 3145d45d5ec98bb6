"""The caller's side of a game: the states of the urn, and the steps between them.

A state says how many balls of each pool are out. Given the state, cards are independent.
Nothing here depends on the number of cards, so it is built once for a game and kept.
"""

import math
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsbook.distribution import Floats

Indices = NDArray[np.integer[Any]]

LOG_ZERO = -1e4  # stands for the log of 0, and is finite so that 0 * LOG_ZERO is 0
SURE = 80  # from this hazard up, even a million cards all win
BAND = 1_400_000  # steps that are listed together


class Steps(NamedTuple):
    """Ways to call one more ball."""

    weight: Floats  # the chance that the caller takes the step
    log_waiting: Floats  # that a card has not won before it
    hazard: Floats  # by how much `log_waiting` falls on it

    @property
    def nbytes(self) -> int:
        return sum(column.nbytes for column in self)

    def part(self, which: slice | NDArray[Any]) -> "Steps":
        return Steps(*(column[which] for column in self))

    def held_together(self, each: int) -> "Steps":
        """The same steps for people, who wait until one of their `each` cards wins."""
        if each == 1:
            return self
        return Steps(self.weight, each * self.log_waiting, each * self.hazard)

    def winnable(self) -> "Steps":
        """Those on which a card can win, by rising hazard."""
        kept = np.flatnonzero(self.hazard > 0)
        return self.part(kept[_rising(self.hazard[kept])])


class Axis:
    """The positions of `count` pools that are alike, each with `size` balls.

    Only how many balls are out matters, not which pool has which, so each row of `out` rises.
    """

    def __init__(self, size: int, count: int = 1) -> None:
        out = np.array(list(combinations_with_replacement(range(size + 1), count)))
        equal_so_far = np.tril(out[:, :, None] == out[:, None, :]).sum(axis=2)
        orders = math.factorial(count) / equal_so_far.prod(axis=1)
        self.balls, self.calls = size * count, out.sum(axis=1, dtype=np.int16)
        self.ways: Floats = orders * _choose(size)[out].prod(axis=1)
        # A ball for any of several equal pools goes to the last, which keeps the row rising.
        can_rise = np.diff(out, append=size).T > 0
        self.left = (((size - out) * equal_so_far).T * can_rise).astype(np.int16)
        digits = (size + 1) ** np.arange(count)[::-1]
        after = np.searchsorted(out @ digits, out @ digits + digits[:, None])
        self.jump = (after - np.arange(len(out))) * can_rise


class Urn:
    """One entry for each state, with states that mirror each other merged into one.

    `won` and `waiting` are a card's chances at each point of the grid that the axes span.
    `twin` numbers the points, giving those that mirror each other the number of the first.
    """

    def __init__(self, axes: Sequence[Axis], won: Floats, waiting: Floats, twin: Indices) -> None:
        copies = np.bincount(twin.ravel(), minlength=twin.size)
        self._axes, self._strides = axes, [math.prod(twin.shape[i + 1 :]) for i in range(twin.ndim)]
        self._point = np.flatnonzero(copies).astype(np.int32)
        self._entry = (np.cumsum(copies > 0, dtype=np.int32) - 1).take(twin.ravel())

        self.balls = sum(axis.balls for axis in axes)
        self.call = sum(np.ix_(*(axis.calls for axis in axes)), np.int16(0)).take(self._point)
        ways = copies.reshape(twin.shape) * math.prod(np.ix_(*(axis.ways for axis in axes)))
        self.weight: Floats = ways.take(self._point) / _choose(self.balls).take(self.call)
        self.waiting = waiting.take(self._point)
        self.log_waiting = _log(self.waiting, won.take(self._point))
        self.cards_differ = bool(((won > 0) & (waiting > 0)).any())  # in when they can win

        # A hall's last ball comes in only some of the bands. The rest need not be listed.
        order = _rising(-self.log_waiting)[: np.count_nonzero(self.waiting)]
        steps = len(order) * sum(len(axis.left) for axis in axes)
        self.bands = np.array_split(order.astype(np.int32), math.ceil(steps / BAND))
        self.band_tops = [self.log_waiting.take(band).max() for band in self.bands]
        arrays = (*vars(self).values(), *self.bands)
        self.nbytes = sum(array.nbytes for array in arrays if isinstance(array, np.ndarray))

    def steps_from(self, states: Indices, weight: Floats) -> Steps:
        """A step for each pool out of these states, which have these chances. Some weigh 0."""
        points, before = self._point.take(states), self.log_waiting.take(states)
        left, after = [], []
        for axis, stride in zip(self._axes, self._strides, strict=True):
            place = points // stride % len(axis.calls)
            left.append(axis.left.take(place, axis=1))
            after.append(self._entry.take(points + (axis.jump * stride).take(place, axis=1)))
        hazard = before - self.log_waiting.take(np.vstack(after))
        hazard *= hazard > -1e-14 * before  # less is two equal chances, rounded differently
        weight = np.vstack(left) * (weight / (self.balls - self.call.take(states)))
        return Steps(weight.ravel(), np.tile(before, len(weight)), hazard.ravel())


def _rising(values: Floats) -> Indices:
    """The order of values from 0 up, true to 1 part in 256. Such short keys sort far faster."""
    leading_bits = (np.abs(values, dtype=np.float32).view(np.uint32) >> 15).astype(np.uint16)
    return leading_bits.argsort(kind="stable")


def _choose(n: int) -> Floats:
    k = np.arange(n)
    return np.append(1, (n - k) / (k + 1)).cumprod()


def _log(chance: Floats, opposite: Floats) -> Floats:
    """The log of a chance, from whichever of it and its opposite is known more finely."""
    with np.errstate(divide="ignore", invalid="ignore"):
        logs = np.where(chance < 0.5, np.log(chance), np.log1p(-opposite))
    return np.maximum(logs, LOG_ZERO)
