"""How many cards have won when a ball ends the game, summed over the steps of the urn.

On one step, a card has won already (chance a), or else it wins now against odds x. So j old
winners and i new ones, among n cards, have the chance

    n! / (j! i! (n-j-i)!) * a^j * ((1-a) / (1+x))^(n-j) * x^i.

That is a factor in j times a factor in i, so the sum over steps is a product of two matrices.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from oddsbook.bingo.exact import binomial
from oddsbook.bingo.exact.binomial import NEGLIGIBLE, TINY, scaled_log_factorial
from oddsbook.bingo.exact.losing_sets import NotExact
from oddsbook.bingo.exact.urns import SURE, Steps
from oddsbook.distribution import Floats

MAX_WORK = 2e10  # multiplications in matrix products: about a second
WORK_PER_EXP = 150  # what one exponential costs, in those
BLOCK_STEPS, BLOCK_TERMS = 2**16, 2**18  # so that a block's matrices stay in the cache
MAX_LOG_RANGE = 500  # so that a block's powers stay within a float's range

# Steps with similar odds, and the numbers of old and of new winners that matter on them.
Block = tuple[Steps, range, range]


def total_winners(bands: Iterable[Steps], cards: int, prizes: int) -> Floats:
    """`[m]` is the chance of a step that starts short of `prizes` winners and ends with m."""
    chances, work = np.zeros(cards + 1), 0
    for band in bands:
        unsure = band.hazard.searchsorted(SURE)  # on the rest, every waiting card wins
        short, _ = binomial.tails(prizes, cards, band.log_waiting[unsure:])
        chances[cards] += (band.weight[unsure:] * short).sum()
        blocks = []
        for steps, old, new in _blocks(band.part(slice(unsure)), cards, prizes):
            blocks.append((steps, old, new))
            count = len(steps.weight)
            work += len(old) * (count * len(new) + WORK_PER_EXP * (count + len(new)))
            if work > MAX_WORK:
                raise NotExact(
                    f"the exact sum for prizes={prizes} in so large a hall is too long: "
                    "choose fewer prizes, or use simulate"
                )
        for block in blocks:
            _add_block(chances, *block, cards)
    chances[:prizes] = 0
    return chances


def _blocks(steps: Steps, cards: int, prizes: int) -> Iterator[Block]:
    """The steps, halved until each part can be summed in one go."""
    count = len(steps.weight)
    if count <= BLOCK_STEPS:
        old, new = _likely_winners(steps, cards, prizes)
        if not old:
            return
        spread = math.log(math.expm1(steps.hazard.max()) / math.expm1(steps.hazard.min()))
        if spread * len(new) <= MAX_LOG_RANGE and count * _width(old, new) <= BLOCK_TERMS:
            yield steps, old, new
            return
    yield from _blocks(steps.part(slice(count // 2)), cards, prizes)
    yield from _blocks(steps.part(slice(count // 2, None)), cards, prizes)


def _likely_winners(steps: Steps, cards: int, prizes: int) -> tuple[range, range]:
    """The numbers of old winners and of new whose chance on these steps is not negligible."""
    if (weight := steps.weight.sum()) <= NEGLIGIBLE:
        return range(0), range(0)
    floor, longest = math.log(NEGLIGIBLE / weight), float(steps.log_waiting.max())
    old_low = binomial.fewest(cards, longest, floor, prizes)
    old_high = binomial.most(cards, float(steps.log_waiting.min()), floor, prizes - 1)
    if old_high < -cards * math.expm1(longest):  # the game seldom lasts so long, so more can go
        floor = min(floor - binomial.log_chance(old_high, cards, longest), 0)
    new_low = binomial.fewest(cards - old_high, -float(steps.hazard.min()), floor, cards)
    new_high = binomial.most(cards - old_low, -float(steps.hazard.max()), floor, cards)
    return range(max(old_low, prizes - new_high), old_high + 1), range(new_low, new_high + 1)


def _width(old: range, new: range) -> int:
    """How many powers of the odds go in the second matrix: so many that the two are alike."""
    return min(len(new), math.isqrt(len(old) * len(new) - 1) + 1)


def _add_block(chances: Floats, steps: Steps, olds: range, news: range, cards: int) -> None:
    """Add to `chances` the formula above, summed over one block."""
    odds, new = np.expm1(steps.hazard), np.arange(news.start, news.stop)
    top = odds.max()
    log_new = (new - new[0]) * math.log(top) - scaled_log_factorial(new, cards)
    # Each power is a fine one times a coarse one, which takes far fewer rows than listing them.
    ratios = odds / top
    fine = _powers(np.ones(1), ratios, _width(olds, news))
    coarse = -(-len(new) // len(fine))

    rows = max(1, BLOCK_TERMS // max(coarse * len(odds), len(new)))
    for start in olds[::rows]:
        old = np.arange(start, min(start + rows, olds.stop))[:, None]
        log_terms = (cards - old) * steps.log_waiting - (cards - old - new[0]) * steps.hazard
        if new[0]:
            log_terms += new[0] * np.log(odds / (1 + odds))
        if olds.stop > 1:
            log_terms += old * np.log(np.maximum(-np.expm1(steps.log_waiting), TINY))
        log_scale = log_terms.max(axis=1, keepdims=True)
        terms = _powers(steps.weight * np.exp(log_terms - log_scale), fine[-1] * ratios, coarse)
        sums = (terms.reshape(-1, len(odds)) @ fine.T).reshape(len(old), -1)[:, : len(new)]

        totals = np.arange(start + new[0], old[-1, 0] + new[-1] + 1)
        rest = scaled_log_factorial(np.maximum(cards - totals, 0), cards)
        log_totals = np.where(totals <= cards, -rest, -np.inf)
        log_old = scaled_log_factorial(np.array(cards), cards) - scaled_log_factorial(old, cards)
        place = old + new - totals[0]
        joint = sums * np.exp(log_scale + log_old + log_new + log_totals[place])
        reached = chances[totals[0] : totals[-1] + 1]
        reached += np.bincount(place.ravel(), joint.ravel())[: len(reached)]


def _powers(first: Floats, x: Floats, count: int) -> Floats:
    """`[..., k, :]` is `first` times x^k. Doubling is many times faster than `np.vander`."""
    powers = np.empty((*first.shape[:-1], count, len(x)))
    powers[..., 0, :] = first
    for doubling in range((count - 1).bit_length()):
        done = 2**doubling
        x = x * x if doubling else x
        higher = powers[..., done : 2 * done, :]
        np.multiply(powers[..., : higher.shape[-2], :], x, out=higher)
    return powers
