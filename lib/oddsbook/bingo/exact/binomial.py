"""How many of n independent cards win: tails, and bounds that say which terms can be skipped.

A card's chance of still waiting comes as its log, `log_q`, which is accurate near 0 and near 1.
A `floor` is the log of a chance too.
"""

import math
from bisect import bisect_left

import numpy as np

from oddsbook.bingo.exact.urns import Indices
from oddsbook.distribution import Floats

# Sums smaller than this are skipped. Together they stay below 1e-9 of a chance of 1e-12.
NEGLIGIBLE = 1e-25
TINY = 1e-300  # stands for 0 where a log is taken
# log k! - (k log k - k), up to where Stirling's series is accurate to 1e-13.
_STIRLING_GAPS = np.array([math.lgamma(k + 1) - k * math.log(k or 1) + k for k in range(100)])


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


def log_chance(k: int, n: int, log_q: float) -> float:
    """Chernoff's bound on the log of the chance of k winners, or of a count yet further out."""
    winning = k * math.log(n * max(-math.expm1(log_q), TINY) / (k or 1))
    return winning + (n - k) * (log_q - math.log((n - k or 1) / n))


def fewest(n: int, log_q: float, floor: float, limit: int) -> int:
    """A number of winners, up to `limit`, to fall short of which is less likely than the floor."""
    stop = min(int(-n * math.expm1(log_q)), limit)
    return bisect_left(range(stop), floor, key=lambda k: log_chance(k, n, log_q))


def most(n: int, log_q: float, floor: float, limit: int) -> int:
    """A number of winners to exceed which is less likely than the floor, or else `limit`."""
    mean = -n * math.expm1(log_q)
    stop = min(int(mean - floor + math.sqrt(-2 * floor * mean)) + 1, n, limit)  # by Bernstein
    start = min(int(mean), stop)
    return bisect_left(range(stop), -floor, start, key=lambda k: -log_chance(k + 1, n, log_q))


def scaled_log_factorial(k: Indices, n: int) -> Floats:
    """log k! + k - k log n. The two extra terms cancel in a multinomial coefficient of n.

    Without them, as in SciPy's `gammaln`, logs near a million's would not keep nine decimals.
    """
    large = np.maximum(k, len(_STIRLING_GAPS)).astype(float)
    series = np.log(2 * np.pi * large) / 2 + (1 - 1 / (30 * large**2)) / (12 * large)
    gap = np.where(k < len(_STIRLING_GAPS), _STIRLING_GAPS.take(k, mode="clip"), series)
    return gap + k * np.log(np.maximum(k, 1) / n)
