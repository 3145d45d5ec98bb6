"""How many of n independent cards win: tails, and bounds that say which terms can be skipped.

A card's chance of still waiting comes as its log, `log_q`, which is accurate near 0 and near 1.
"""

import math
from bisect import bisect_left
from functools import cache

import numpy as np

from oddsbook.bingo.exact.urns import Indices
from oddsbook.distribution import Floats

# Sums smaller than this are skipped. Together they stay below 1e-9 of a chance of 1e-12.
NEGLIGIBLE = 1e-25
TINY = 1e-300  # stands for 0 where a log is taken


def tails(k: int, n: int, log_q: Floats) -> tuple[Floats, Floats]:
    """The chances that fewer than k of n cards win, and that at least k do."""
    if k == 1:
        return np.exp(n * log_q), -np.expm1(n * log_q)
    from scipy.special import betainc  # slow to import, and one prize does without it

    # Work out the smaller tail, where it is not negligible. The other is what is left.
    low, high = in_doubt(k, n)
    early = log_q > math.log1p(-(k - 0.5) / n)
    rising, falling = early & (log_q < high), ~early & (log_q > low)
    small = np.zeros(len(log_q))
    small[rising] = betainc(k, n - k + 1, -np.expm1(log_q[rising]))
    small[falling] = betainc(n - k + 1, k, np.exp(log_q[falling]))
    return np.where(early, 1 - small, small), np.where(early, small, 1 - small)


def in_doubt(k: int, n: int) -> tuple[float, float]:
    """The range of `log_q` in which neither of the `tails` is negligible."""
    if k == 1:
        return math.log(NEGLIGIBLE) / n, 0
    from scipy.special import betaincinv

    q, p = betaincinv(n - k + 1, k, NEGLIGIBLE), betaincinv(k, n - k + 1, NEGLIGIBLE)
    return math.log(q), math.log1p(-p)


def likely(n: int, log_q: float, log_floor: float) -> tuple[int, int]:
    """Numbers of winners such that fewer, or more, are each less likely than the floor."""
    p = max(-math.expm1(log_q), TINY)

    def above_floor(k: int) -> bool:  # by Chernoff's bound
        winning = k * math.log(n * p / (k or 1))
        return winning + (n - k) * (log_q - math.log((n - k or 1) / n)) >= log_floor

    # Bernstein's looser bound says how far from the mean to look.
    mean, reach = int(n * p), int(2 - log_floor + math.sqrt(-2 * log_floor * n * p))
    fewest = bisect_left(range(n), True, max(mean - reach, 0), mean, key=above_floor)
    stop = min(mean + reach, n)
    return fewest, bisect_left(range(n), True, mean, stop, key=lambda k: not above_floor(k + 1))


def scaled_log_factorial(k: Indices, n: int) -> Floats:
    """log k! + k - k log n. The two extra terms cancel in a multinomial coefficient of n.

    Without them, as in SciPy's `gammaln`, logs near a million's would not keep nine decimals.
    """
    return _stirling_gaps(n.bit_length())[k] + k * np.log(np.maximum(k, 1) / n)


@cache
def _stirling_gaps(bits: int) -> Floats:
    """log k! - (k log k - k). From 100 up, Stirling's series is accurate to 1e-13."""
    small = [math.lgamma(k + 1) - k * math.log(k or 1) + k for k in range(100)]
    k = np.arange(100.0, 2**bits)
    return np.append(small, np.log(2 * np.pi * k) / 2 + (1 - 1 / (30 * k**2)) / (12 * k))
