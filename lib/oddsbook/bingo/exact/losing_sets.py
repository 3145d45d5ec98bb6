"""Counting the sets of marks that hold no win. Every exact answer starts from these counts."""

import math
from collections import defaultdict
from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from oddsbook.bingo.exact.memory import remembered
from oddsbook.bingo.patterns import Cell, Pattern

# In 64-bit words added: about a second's work. Visiting a state costs as much as this many.
MAX_WORK = 60_000_000
WORK_PER_STATE = 70
MAX_WORDS = 20_000_000  # held at one time

Groups = tuple[tuple[Cell, ...], ...]


class NotExact(ValueError):
    """There is no exact answer within reach, but `simulate` will give one with its error."""


def losing_sets(patterns: tuple[Pattern, ...], groups: Groups) -> NDArray[np.int64]:
    """`counts[i, j, ...]` is the number of ways to mark i cells of the first group, j of the
    second and so on, and not win.
    """
    counts = _count(patterns, groups)
    if counts is None:
        raise NotExact("these patterns overlap in too many ways to count: use fewer, or simulate")
    return counts


@remembered
def _count(patterns: tuple[Pattern, ...], groups: Groups) -> NDArray[np.int64] | None:
    """The counts, or None past the work limit, so that a refusal is remembered too.

    The cells are decided one at a time. A state remembers only which shapes are still open
    (one bit each) and how many more each pattern needs. Its counts are the 64-bit digits of one
    long integer, so that marking a cell is a shift.
    """
    cells = [cell for group in groups for cell in group]
    sizes = [len(group) + 1 for group in groups]
    shifts = [64 * math.prod(sizes[:i]) for i, group in enumerate(groups) for _ in group]
    # Patterns that need a single shape might as well be one.
    singles = tuple(shape for pattern in patterns if pattern.need == 1 for shape in pattern.shapes)
    patterns = (Pattern("", singles), *(pattern for pattern in patterns if pattern.need > 1))
    shapes = [(pattern, shape) for pattern in patterns for shape in pattern.shapes]
    owned = [_bits([owner is pattern for owner, _ in shapes]) for pattern in patterns]
    throughs = [_bits([cell in shape for _, shape in shapes]) for cell in cells]

    states = {(2 ** len(shapes) - 1, tuple(pattern.need for pattern in patterns)): 1}
    work = 0
    for done, (through, shift) in enumerate(zip(throughs, shifts, strict=True), start=1):
        ending = through & ~reduce(or_, throughs[done:], 0)
        words = sum(ways.bit_length() + shift for ways in states.values()) // 64
        words += len(states) * (WORK_PER_STATE + len(shapes) // 16)
        work += words
        if work > MAX_WORK or words > MAX_WORDS:
            return None
        following: dict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
        for (open_shapes, needs), ways in states.items():
            following[open_shapes & ~through, needs] += ways
            if finished := open_shapes & ending:
                pairs = zip(needs, owned, strict=True)
                needs = tuple(need - (finished & own).bit_count() for need, own in pairs)
            if min(needs) > 0:
                following[open_shapes & ~ending, needs] += ways << shift
        states = following

    digits = sum(states.values()).to_bytes(8 * math.prod(sizes), "little")
    return np.frombuffer(digits, dtype="<i8").reshape(sizes, order="F")


def _bits(flags: list[bool]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
