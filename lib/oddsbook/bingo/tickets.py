"""90-ball tickets: 3x9, five numbers a row, one to three a column, rising down each column.

A dealt ticket is its 15 numbers in the order of `Game.cells`: the first number of each row,
then the second of each row, and so on. They count from 0. Tickets run along the last axis.
"""

from functools import cache
from itertools import accumulate, combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from oddsbook.bingo.simulation.sampling import Integers, distinct, landings, trues, weighted
from oddsbook.distribution import Floats

COLUMN_SIZES = np.array([9, 10, 10, 10, 10, 10, 10, 10, 11])
COLUMNS = np.split(np.arange(1, 91, dtype=np.uint8)[:, None], COLUMN_SIZES.cumsum()[:-1])
STRIP = 6
# A profile says how many numbers each column holds. Its code has one base-4 digit a column.
_DIGITS = 4 ** np.arange(9, dtype=np.int32)
_RANKS = np.arange(STRIP, dtype=np.uint8)[:, None]


class Layouts(NamedTuple):
    """Every way to place a ticket's blanks, grouped by profile."""

    codes: Integers  # of each profile, rising
    share: Floats  # of all tickets that have it
    span: Integers  # [code]: its first layout, and how many it has
    rows: Integers  # [layout]: the top row and the bottom row, with a bit for each column


@cache
def layouts() -> Layouts:
    """The table of all layouts."""
    rows = np.array(list(combinations(range(9), 5)), dtype=np.uint16)
    row_codes = _DIGITS[rows].sum(axis=1, dtype=np.int32)
    all_codes = (row_codes[:, None, None] + row_codes[:, None] + row_codes).ravel()
    no_empty_column = (all_codes | all_codes >> 1) & _DIGITS.sum() == _DIGITS.sum()
    valid = np.flatnonzero(no_empty_column)
    valid = valid[all_codes[valid].argsort(kind="stable")]
    top, _, bottom = np.unravel_index(valid, (len(rows),) * 3)
    bits = (1 << rows).sum(axis=1, dtype=np.uint16)

    count = np.bincount(all_codes[valid])
    codes = np.flatnonzero(count)
    fillings = np.array([[comb(size, k) for k in range(4)] for size in COLUMN_SIZES], dtype=float)
    profiles = codes // _DIGITS[:, None] % 4
    tickets = count[codes] * np.take_along_axis(fillings, profiles, axis=1).prod(axis=0)
    span = np.stack([count.cumsum() - count, count], axis=1, dtype=np.int32)
    outer_rows = np.stack([bits[top], bits[bottom]], axis=1)
    return Layouts(codes.astype(np.int32), tickets / tickets.sum(), span, outer_rows)


def loose_tickets(rng: Generator, count: int) -> Integers:
    """Independent tickets, each uniform among all valid ones."""
    codes = layouts().codes[weighted(rng, layouts().share, count)]
    summaries = []
    for at, column in enumerate(COLUMNS):
        numbers = distinct(rng, len(column), np.empty((3, count), dtype=np.uint8)) + column[0]
        held = (codes >> 2 * at).astype(np.uint8) & 3
        summaries.append(_summary(numbers, _RANKS[:3] < held))
    return _laid_out(rng, codes, summaries)


def strips(rng: Generator, count: int) -> Integers:
    """`[cell, ticket, strip]`: sets of six tickets that hold every number once.

    Any valid strip can come up, but they are not equally likely.
    """
    profiles, summaries = _strip_profiles(rng, count), []
    for held, column in zip(profiles, COLUMNS, strict=True):
        # Each ticket takes the next few of the column's shuffled numbers.
        taken = np.array(list(accumulate(held))) - held
        mine = landings(rng, len(column), count)[:, None] - taken < held  # below 0, bytes wrap
        summaries.append(_summary(column, mine.reshape(len(column), -1)))
    codes = sum(map(np.multiply, profiles, _DIGITS), np.int32(0)).ravel()
    return _laid_out(rng, codes, summaries).reshape(15, STRIP, count)


def printed(tickets: Integers) -> Integers:
    """Tickets of 3x5 numbers from 1 to 90, spread over their nine columns with 0 for a blank."""
    grids = np.zeros((*tickets.shape[:-1], 9), dtype=tickets.dtype)
    np.put_along_axis(grids, np.clip(tickets // 10, 0, 8), tickets, axis=-1)
    return grids


def _strip_profiles(rng: Generator, count: int) -> Integers:
    """`[column, ticket, strip]`: how many numbers each holds, so that every column is used up."""
    # Each ticket has one number a column. Deal out the 36 left over, six to a ticket.
    found = np.empty((9, STRIP, 0), dtype=np.uint8)
    while found.shape[2] < count:
        owners = landings(rng, 36, 2 * (count - found.shape[2]) + 8) // 6
        columns = np.split(owners, (COLUMN_SIZES - STRIP).cumsum()[:-1])
        held = np.array([1 + trues(spare[:, None] == _RANKS) for spare in columns])
        found = np.dstack([found, held.compress(held.max(axis=(0, 1)) <= 3, axis=2)])
    return found[:, :, :count]


def _summary(numbers: Integers, held: NDArray[np.bool_]) -> Integers:
    """The lowest, the sum (modulo 256) and the highest of the numbers that each ticket holds."""
    mine = numbers * held.view(np.uint8)
    total, highest = mine.sum(axis=0, dtype=np.uint8), mine.max(axis=0)
    mine -= 1  # so that 0 wraps round, out of the way
    return np.array([mine.min(axis=0) + 1, total, highest])


def _laid_out(rng: Generator, codes: Integers, summaries: list[Integers]) -> Integers:
    """Tickets with these profiles and columns, each in a random layout."""
    first, number = layouts().span.take(codes, axis=0).T
    chosen = first + (rng.random(len(codes)) * number).astype(np.intp)
    outer_rows = layouts().rows.take(chosen, axis=0).T.copy()
    tickets = np.full((5, 3, len(codes)), 255, dtype=np.uint8)
    for at, column in enumerate(summaries):
        # The top has the lowest number or a blank, the bottom the highest, the middle what is left.
        column[::2] *= (outer_rows >> at).astype(np.uint8) & 1
        column[1] -= column[0] + column[2]
        # Each row keeps its five lowest, in order. Counting from 0 wraps a blank round to 255.
        column -= 1
        for place in reversed(range(max(at - 4, 0), min(at, 4) + 1)):
            candidate = np.maximum(tickets[place - 1], column) if place else column
            np.minimum(tickets[place], candidate, out=tickets[place])
    return tickets.reshape(15, -1)
