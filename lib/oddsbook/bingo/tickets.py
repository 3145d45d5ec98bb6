"""90-ball tickets: 3x9, five numbers a row, one to three a column, rising down each column.

A dealt ticket is its 15 numbers in the order of `Game.cells`: the first number of each row,
then the second of each row, and so on. Numbers count from 0 here.
"""

from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from oddsbook.bingo.simulation.sampling import Integers, distinct, locator, shuffled, weighted
from oddsbook.distribution import Floats

COLUMN_SIZES = np.array([9, 10, 10, 10, 10, 10, 10, 10, 11])
COLUMN_STARTS = COLUMN_SIZES.cumsum() - COLUMN_SIZES
STRIP = 6
# A profile says how many numbers each column holds. Its code has one base-4 digit a column.
_DIGITS = 4 ** np.arange(9)


class Layouts(NamedTuple):
    """Every way to place a ticket's blanks, grouped by profile."""

    codes: Integers  # of each profile, rising
    profiles: Integers  # [column, profile]
    first: Integers  # each profile's first layout
    number: Integers  # and how many it has
    share: Floats  # of all tickets that have it
    slots: Integers  # [layout, cell]: 9 * (how many numbers are above it) + its column


@cache
def layouts() -> Layouts:
    """The table of all layouts."""
    rows = np.array(list(combinations(range(9), 5)), dtype=np.uint8)
    row_codes = _DIGITS[rows].sum(axis=1).astype(np.int32)
    all_codes = (row_codes[:, None, None] + row_codes[:, None] + row_codes).ravel()
    no_empty_column = (all_codes | all_codes >> 1) & _DIGITS.sum() == _DIGITS.sum()
    valid = np.flatnonzero(no_empty_column)
    valid = valid[all_codes[valid].argsort(kind="stable")]
    codes, first, count = np.unique(all_codes[valid], return_index=True, return_counts=True)
    profiles = (codes // _DIGITS[:, None] % 4).astype(np.uint8)

    top, middle, bottom = np.unravel_index(valid, (len(rows),) * 3)
    # shared[a, b] marks the numbers of row b that have a number of row a above them.
    shared = (rows[:, None, :, None] == rows[None, :, None, :]).any(axis=2) * np.uint8(9)
    slots = [
        rows[top],
        rows[middle] + shared[top, middle],
        rows[bottom] + shared[top, bottom] + shared[middle, bottom],
    ]
    fillings = np.array([[comb(size, k) for k in range(4)] for size in COLUMN_SIZES], dtype=float)
    tickets = count * np.take_along_axis(fillings, profiles, axis=1).prod(axis=0)
    table = np.stack(slots, axis=2).reshape(-1, 15)
    return Layouts(codes, profiles, first, count, tickets / tickets.sum(), table)


def loose_tickets(rng: Generator, count: int) -> Integers:
    """Independent tickets, each uniform among all valid ones."""
    profiles = weighted(rng, layouts().share, count)
    numbers = np.empty((3, 9, count), dtype=np.uint8)
    for column, size in enumerate(COLUMN_SIZES.tolist()):
        distinct(rng, size, numbers[:, column])
    return _laid_out(rng, profiles, numbers)


def strips(rng: Generator, count: int) -> Integers:
    """`[cell, ticket, strip]`: sets of six tickets that hold every number once.

    Any valid strip can come up, but they are not equally likely.
    """
    codes = _strip_codes(rng, count)
    numbers = np.empty((3, 9, STRIP, count), dtype=np.uint8)
    for column, size in enumerate(COLUMN_SIZES.tolist()):
        # Each ticket takes the next few of the column's shuffled numbers.
        held = codes >> 2 * column & 3
        places = (held.cumsum(axis=0) - held) * count + np.arange(count)
        order = shuffled(rng, size, count).ravel()
        for depth in range(3):
            numbers[depth, column] = order[depth * count :].take(places, mode="clip")
    profiles = np.searchsorted(layouts().codes, codes.ravel())
    return _laid_out(rng, profiles, numbers.reshape(3, 9, -1)).reshape(15, STRIP, count)


def printed(tickets: Integers) -> Integers:
    """Tickets of 3x5 numbers from 1 to 90, spread over their nine columns with 0 for a blank."""
    grids = np.zeros((*tickets.shape[:-1], 9), dtype=tickets.dtype)
    np.put_along_axis(grids, np.clip(tickets // 10, 0, 8), tickets, axis=-1)
    return grids


def _strip_codes(rng: Generator, count: int) -> Integers:
    """`[ticket, strip]`: profiles that between them use up every column."""
    # Each ticket has one number a column. Deal out the 36 left over, six to a ticket.
    spare = np.arange(9).repeat(COLUMN_SIZES - STRIP)
    found = np.empty((STRIP, 0), dtype=np.int64)
    while found.shape[1] < count:
        hands = spare.take(shuffled(rng, len(spare), 2 * (count - found.shape[1]) + 8))
        codes = _DIGITS.sum() + _DIGITS.take(hands).reshape(STRIP, 6, -1).sum(axis=1)
        # A column of four or more carries into the next digit, and so is not a profile's code.
        found = np.hstack(
            [found, codes[:, np.isin(codes, layouts().codes, kind="table").all(axis=0)]]
        )
    return found[:, :count]


def _laid_out(rng: Generator, profiles: Integers, numbers: Integers) -> Integers:
    """Tickets with these profiles, filled from the top of `numbers[depth, column, ticket]`."""
    table, count = layouts(), len(profiles)
    numbers += COLUMN_STARTS.astype(np.uint8)[:, None]
    # Push the unused numbers out of the way, and sort each column.
    unused = np.arange(3, dtype=np.uint8)[:, None, None] >= table.profiles.take(profiles, axis=1)
    numbers |= unused.view(np.uint8) * np.uint8(128)
    for upper, lower in ((0, 1), (1, 2), (0, 1)):
        pair = numbers[upper], numbers[lower]
        numbers[upper], numbers[lower] = np.minimum(*pair), np.maximum(*pair)
    choices = (rng.random(count) * table.number[profiles]).astype(np.intp)
    slots = table.slots.take(table.first[profiles] + choices, axis=0)
    locate = locator(numbers.reshape(-1, count))
    return np.array([numbers.take(locate(cell)) for cell in slots.T])
