"""Random choices, many at once. The last axis always runs over the copies.

They use only a generator's raw bits and plain floats. NumPy's other samplers change from one
version to the next, and a seed would then give other games.
"""

from collections.abc import Callable, Sequence
from math import prod
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from oddsbook.checks import whole
from oddsbook.distribution import Floats

Integers = NDArray[np.integer[Any]]


def generator(seed: int | None, stream: int = 0) -> Generator:
    """One of a seed's independent streams of random numbers."""
    entropy = None if seed is None else whole("seed", seed, 0)
    return Generator(np.random.SFC64(np.random.SeedSequence(entropy, spawn_key=[stream])))


def random_bits(rng: Generator, rows: int, copies: int, dtype: type[np.integer[Any]]) -> Integers:
    """Uniform integers over the whole range of an unsigned type."""
    words = rng.bit_generator.random_raw(rows * copies * np.dtype(dtype).itemsize // 8 + 1)
    return words.view(dtype)[: rows * copies].reshape(rows, copies)


def below(rng: Generator, bounds: Sequence[int], copies: int) -> Integers:
    """A row of uniform integers below each bound, several times faster than `rng.integers`."""
    limits = np.array(bounds, dtype=np.uint16)
    numbers = random_bits(rng, len(bounds), copies, np.uint16)
    # Cut the 16-bit numbers into equal runs. Only the top few can be left over: draw them again.
    for row, bound in zip(numbers, bounds, strict=True):
        row //= (2**16 - 1) // bound
    over = np.flatnonzero(numbers >= limits[:, None])
    numbers.put(over, rng.random(len(over)) * limits[over // copies])
    return numbers


def weighted(rng: Generator, shares: Floats, copies: int) -> NDArray[np.intp]:
    """Places in `shares`, each chosen with the chance that stands there."""
    edges, points = shares.cumsum()[:-1], rng.random(copies)
    # A coarse table places most points, which is much faster than searching for them all.
    table = np.searchsorted(edges, np.arange(2**15 + 1) / 2**15, side="right")
    cells = (points * 2**15).astype(np.intp)
    places = table[cells]
    unsure = np.flatnonzero(places != table[cells + 1])
    places[unsure] = np.searchsorted(edges, points[unsure], side="right")
    return places


def distinct(rng: Generator, size: int, out: Integers) -> Integers:
    """`out`, with each column filled by a draw without replacement from `range(size)`."""
    return chosen(choices(rng, size, out))


def choices(rng: Generator, size: int, out: Integers) -> Integers:
    """As `distinct`, but each row says only which to take of the numbers still left."""
    # Random bits are dear, so a few small choices are read off one number, like its digits.
    left, together = range(size, size - len(out), -1), max(1, 12 // size.bit_length())
    groups = [left[start : start + together] for start in range(0, len(out), together)]
    numbers = below(rng, [prod(bases) for bases in groups], out.shape[1])
    rows = iter(out)
    for number, bases in zip(numbers, groups, strict=True):
        for base in bases[:-1]:
            higher = number // base
            next(rows)[:], number = number - higher * base, higher
        next(rows)[:] = number
    return out


def chosen(out: Integers) -> Integers:
    """`choices`, changed in place to the numbers taken: each steps over the earlier ones."""
    for place in reversed(range(len(out) - 1)):
        later = out[place + 1 :]
        later += (later >= out[place]).view(np.uint8)
    return out


def shuffled(rng: Generator, size: int, copies: int) -> Integers:
    """Columns that each hold `range(size)` in a random order (Fisher and Yates, inside out)."""
    orders = np.zeros((size, copies), dtype=np.min_scalar_type(size))
    flat = orders.ravel()
    for number, places in enumerate(locator(orders)(below(rng, range(1, size + 1), copies))):
        orders[number] = flat[places]
        flat[places] = number
    return orders


def landings(rng: Generator, size: int, copies: int) -> Integers:
    """Where each number lands in `shuffled`. For a few dozen, this is the quicker to find."""
    places = below(rng, range(1, size + 1), copies).astype(np.uint8)
    for number in range(1, size):
        # Whichever number stood in this one's place moves to the end.
        displaced = (places[:number] == places[number]).view(np.uint8)
        displaced *= number
        np.maximum(places[:number], displaced, out=places[:number])
    return places


def trues(flags: NDArray[np.bool_]) -> Integers:
    """How many are true along the first axis, in as narrow a type as will do."""
    return np.add.reduce(flags.view(np.uint8), dtype=np.min_scalar_type(len(flags)))


def locator(table: Integers) -> Callable[[Integers], NDArray[np.intp]]:
    """A function from a row number for each column of `table` to places in `table.flat`."""
    # Narrow arithmetic is much faster here than `np.take_along_axis`.
    narrow = np.min_scalar_type(table.size)
    columns = np.arange(table.shape[1], dtype=narrow)

    def locate(rows: Integers) -> NDArray[np.intp]:
        places = rows.astype(narrow)
        places *= len(columns)
        places += columns
        return places.astype(np.intp)

    return locate
