"""How many of n independent cards win: tails, and bounds that say which terms can be skipped.

A card's chances of winning and of not winning both come as logs, `log_p` and `log_q`, which
keeps them accurate near 0 and near 1.
"""

import math
from bisect import bisect_left
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from oddsbook.distribution import Floats

# Terms smaller than this are skipped. Together they stay below 1e-9 of a chance of 1e-12.
LOG_NEGLIGIBLE = math.log(1e-26)

Logs = TypeVar("Logs", float, Floats)


def tails(k: int, n: int, log_p: Floats, log_q: Floats) -> tuple[Floats, Floats]:
    """The chances that fewer than k of n cards win, and that at least k do."""
    if k == 1:
        return np.exp(n * log_q), -np.expm1(n * log_q)
    from scipy.special import betainc  # slow to import, and one prize does without it

    # Work out the smaller tail, where it is not negligible. The other is what is left.
    log_fewer, log_enough = log_tail_bounds(k, n, log_p, log_q)
    early = log_p < math.log((k - 0.5) / n)
    small = np.zeros(len(log_p))
    rising = early & (log_enough > LOG_NEGLIGIBLE)
    falling = ~early & (log_fewer > LOG_NEGLIGIBLE)
    small[rising] = betainc(k, n - k + 1, np.exp(log_p[rising]))
    small[falling] = betainc(n - k + 1, k, np.exp(log_q[falling]))
    return np.where(early, 1 - small, small), np.where(early, small, 1 - small)


def log_tail_bounds(k: int, n: int, log_p: Floats, log_q: Floats) -> tuple[Floats, Floats]:
    """Upper bounds on the logs of the two `tails`."""
    mean = n * np.exp(log_p)
    fewer = np.where(mean >= k - 1, _chernoff(k - 1, n, log_p, log_q), 0)
    return fewer, np.where(mean <= k, _chernoff(k, n, log_p, log_q), 0)


def fewest(n: int, log_p: float, log_q: float, log_floor: float) -> int:
    """A number of winners to fall short of which is less likely than the floor."""
    counts = range(int(n * math.exp(log_p)))
    return bisect_left(counts, log_floor, key=lambda k: _chernoff(k, n, log_p, log_q))


def most(n: int, log_p: float, log_q: float, log_floor: float) -> int:
    """A number of winners to exceed which is less likely than the floor."""
    return n - fewest(n, log_q, log_p, log_floor)


def scaled_log_factorial(k: NDArray[np.intp], n: int) -> Floats:
    """log k! + k - k log n. The two extra terms cancel in a multinomial coefficient of n.

    Without them, log-factorials near a million would be too large to keep nine decimals.
    """
    large = np.maximum(k, len(_STIRLING_GAPS)).astype(float)
    series = np.log(2 * np.pi * large) / 2 + (1 - 1 / (30 * large**2)) / (12 * large)
    gap = np.where(k < len(_STIRLING_GAPS), _STIRLING_GAPS.take(k, mode="clip"), series)
    return gap + k * np.log(np.maximum(k, 1) / n)


# log k! - (k log k - k), up to where Stirling's series is accurate to 1e-13.
_STIRLING_GAPS = np.array([math.lgamma(k + 1) - k * math.log(k or 1) + k for k in range(100)])


def _chernoff(k: int, n: int, log_p: Logs, log_q: Logs) -> Logs:
    """Chernoff's bound on the log of the chance of k winners, or a count yet further out."""
    return k * (log_p - math.log((k or 1) / n)) + (n - k) * (log_q - math.log((n - k or 1) / n))
