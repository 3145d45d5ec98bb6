"""How many cards have won when a ball ends the game, summed over the steps of the urn.

On one step, a card has won already (chance a), or else it wins now against odds x. So j old
winners and i new ones, among n cards, have the chance

    n! / (j! i! (n-j-i)!) * a^j * ((1-a) / (1+x))^(n-j) * x^i.

That is a factor in j times a factor in i, so the sum over steps is a product of two matrices.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from oddsbook.bingo.exact import binomial
from oddsbook.bingo.exact.binomial import LOG_NEGLIGIBLE, scaled_log_factorial
from oddsbook.bingo.exact.losing_sets import NotExact
from oddsbook.distribution import Floats

MAX_WORK = 2e10  # multiplications in matrix products: about a second
WORK_PER_EXP = 150  # what one exponential costs, in those
BLOCK_TERMS = 2**18  # so that a block's matrices stay in the cache
MAX_LOG_RANGE = 500  # so that a block's powers stay within a float's range


class Chances(NamedTuple):
    """For each step, in order of rising odds."""

    log_weight: Floats
    log_won: Floats
    log_waiting: Floats
    odds: Floats

    def part(self, start: int, stop: int | None) -> "Chances":
        """The steps from `start` up to `stop`."""
        return Chances(*(column[start:stop] for column in self))


class Block(NamedTuple):
    """Steps with similar odds, and the numbers of old and new winners that matter on them."""

    steps: Chances
    old: range
    new: range

    @property
    def work(self) -> int:
        """The cost of summing it."""
        steps, old, new = len(self.steps.odds), len(self.old), len(self.new)
        return steps * old * new + WORK_PER_EXP * (old * (steps + new) + steps * new // 10)


def total_winners(steps: Chances, cards: int, prizes: int) -> Floats:
    """`[m]` is the chance of a step that starts short of `prizes` winners and ends with m.

    With several prizes, only the entries from `prizes` up are complete.
    """
    first, last = np.searchsorted(steps.odds, [np.finfo(float).tiny, np.inf])
    blocks, work = [], 0
    for block in _blocks(steps.part(first, last), cards, prizes):
        blocks.append(block)
        work += block.work
        if work > MAX_WORK:
            raise NotExact(
                f"the exact sum for cards={cards} and prizes={prizes} is too large: "
                "choose fewer prizes, or use simulate"
            )

    chances = np.zeros(cards + 1)
    # On the steps at either end, no waiting card can win, or every one must.
    for winners, sure in ((0, steps.part(0, first)), (cards, steps.part(last, None))):
        short, _ = binomial.tails(prizes, cards, sure.log_won, sure.log_waiting)
        chances[winners] += (np.exp(sure.log_weight) * short).sum()
    for block in blocks:
        _add_block(chances, block, cards)
    return chances


def _blocks(steps: Chances, cards: int, prizes: int) -> Iterator[Block]:
    """The steps, halved until each part can be summed in one go."""
    count = len(steps.odds)
    if count == 0:
        return
    if count <= BLOCK_TERMS // 8:
        block = _trimmed(steps, cards, prizes)
        spread = math.log(steps.odds[-1] / steps.odds[0]) * len(block.new)
        if count == 1 or (spread <= MAX_LOG_RANGE and count * len(block.new) <= BLOCK_TERMS):
            if block.old and block.new:
                yield block
            return
    yield from _blocks(steps.part(0, count // 2), cards, prizes)
    yield from _blocks(steps.part(count // 2, None), cards, prizes)


def _trimmed(steps: Chances, cards: int, prizes: int) -> Block:
    """The steps as a block, without the numbers of winners whose chance is negligible."""

    def won(step: int) -> tuple[float, float]:
        return float(steps.log_won[step]), float(steps.log_waiting[step])

    def wins_now(step: int) -> tuple[float, float]:
        return -math.log1p(1 / steps.odds[step]), -math.log1p(steps.odds[step])

    lowest, highest = int(steps.log_won.argmin()), int(steps.log_won.argmax())
    old_low = binomial.fewest(cards, *won(lowest), LOG_NEGLIGIBLE)
    old_high = min(binomial.most(cards, *won(highest), LOG_NEGLIGIBLE), prizes - 1)
    old_low = min(old_low, old_high)
    # Each of these steps weighs little, so more of its tail can go.
    floor = LOG_NEGLIGIBLE - min(float(steps.log_weight.max()), 0)
    new_low = binomial.fewest(cards - old_high, *wins_now(0), floor)
    new_high = binomial.most(cards - old_low, *wins_now(-1), floor)
    old = range(max(old_low, prizes - 1 - new_high), old_high + 1)
    return Block(steps, old, range(new_low, new_high + 1))


def _add_block(chances: Floats, block: Block, cards: int) -> None:
    steps, new = block.steps, np.array(block.new)
    top = steps.odds[-1]
    powers = _powers(steps.odds / top, len(new))
    log_rest = steps.log_waiting - np.log1p(steps.odds)
    log_start = steps.log_weight + new[0] * np.log(steps.odds) if new[0] else steps.log_weight
    log_new = (new - new[0]) * math.log(top) - scaled_log_factorial(new, cards)

    rows = max(1, BLOCK_TERMS // max(len(steps.odds), len(new)))
    for start in block.old[::rows]:
        old = np.arange(start, min(start + rows, block.old.stop))[:, None]
        log_terms = log_start + old * steps.log_won + (cards - old) * log_rest
        log_scale = log_terms.max(axis=1, keepdims=True)
        sums = np.exp(log_terms - log_scale) @ powers.T

        totals = np.arange(start + new[0], old[-1, 0] + new[-1] + 1)
        rest = scaled_log_factorial(np.maximum(cards - totals, 0), cards)
        log_totals = np.where(totals <= cards, -rest, -np.inf)
        log_old = scaled_log_factorial(np.array(cards), cards) - scaled_log_factorial(old, cards)
        place = old + new - totals[0]
        joint = sums * np.exp(log_scale + log_old + log_new + log_totals[place])
        reached = chances[totals[0] : totals[-1] + 1]
        reached += np.bincount(place.ravel(), joint.ravel())[: len(reached)]


def _powers(x: Floats, count: int) -> Floats:
    """Rows of x^0, x^1 and so on. Doubling the rows is many times faster than `np.vander`."""
    powers = np.empty((count, len(x)))
    powers[0] = 1
    done = 1
    while done < count:
        more = min(done, count - done)
        np.multiply(powers[:more], powers[done - 1] * x, out=powers[done : done + more])
        done += more
    return powers
