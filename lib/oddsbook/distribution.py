"""The one result type: a distribution over whole numbers, exact or simulated."""

import html
import math
from numbers import Real
from typing import Any, NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oddsbook.words import chance, counted

Floats = NDArray[np.float64]


class Estimate(NamedTuple):
    """A simulated figure and its standard error."""

    value: float
    error: float

    def __repr__(self) -> str:
        known = 0 < self.error < math.inf
        places = max(0, -math.floor(math.log10(self.error / 2))) if known else 2
        return f"{self.value:,.{places}f} ± {self.error:,.{places}f}"


def share_error(share: ArrayLike, games: int) -> Floats:
    """The standard error of a share of games (Agresti-Coull, so never seen is not never)."""
    adjusted = (np.asarray(share, dtype=float) * games + 2) / (games + 4)
    return np.sqrt(adjusted * (1 - adjusted) / (games + 4))


class Distribution:
    """The chance of each whole number, in the words of scipy.stats.

    `weights[k]` is proportional to the chance of k. `games` is how many games were simulated
    to find the weights, or None if they are exact.
    """

    def __init__(self, weights: ArrayLike, name: str = "value", games: int | None = None) -> None:
        masses = _numbers("weights", weights)
        if masses.ndim != 1 or not (masses >= 0).all() or not 0 < masses.sum() < math.inf:
            raise ValueError(f"weights must be a list, none negative, not all 0, not {weights!r}")
        first, last = np.flatnonzero(masses)[[0, -1]]
        self.name = name
        self.games = games
        self.values = np.arange(first, last + 1)
        self.chances: Floats = masses[first : last + 1] / masses.sum()
        # Each tail is summed from its own end, so that its small chances stay accurate.
        below = np.append(0, self.chances.cumsum())
        above = np.append(self.chances[::-1].cumsum()[::-1], 0)
        self._cdf = np.where(below < above, below, 1 - above)
        self._sf = np.where(below < above, 1 - below, above)

    @overload
    def pmf(self, k: float) -> float: ...
    @overload
    def pmf(self, k: ArrayLike) -> Floats: ...
    def pmf(self, k: ArrayLike) -> float | Floats:
        """The chance of exactly k."""
        at = self._count_up_to(k) - 1
        return _plain(np.where(self.values[at] == np.asarray(k), self.chances[at], 0))

    @overload
    def cdf(self, k: float) -> float: ...
    @overload
    def cdf(self, k: ArrayLike) -> Floats: ...
    def cdf(self, k: ArrayLike) -> float | Floats:
        """The chance of k or fewer."""
        return _plain(self._cdf[self._count_up_to(k)])

    @overload
    def sf(self, k: float) -> float: ...
    @overload
    def sf(self, k: ArrayLike) -> Floats: ...
    def sf(self, k: ArrayLike) -> float | Floats:
        """The chance of more than k."""
        return _plain(self._sf[self._count_up_to(k)])

    @overload
    def ppf(self, q: float) -> float: ...
    @overload
    def ppf(self, q: ArrayLike) -> Floats: ...
    def ppf(self, q: ArrayLike) -> float | Floats:
        """The smallest value whose cdf reaches q."""
        shares = _numbers("q", q)
        if ((shares < 0) | (shares > 1)).any():
            raise ValueError(f"q must be from 0 to 1, not {q!r}")
        # The slack lets a cdf that is exactly q count, although it was rounded down.
        at = np.searchsorted(self._cdf[1:], shares * (1 - 1e-14))
        return _plain(self.values[np.where(shares == 1, -1, at)])

    def mean(self) -> float:
        """The average value."""
        return float((self.values * self.chances).sum())

    def var(self) -> float:
        """The variance."""
        return float(((self.values - self.mean()) ** 2 * self.chances).sum())

    def std(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.var())

    def mode(self) -> float:
        """The likeliest value."""
        return float(self.values[self.chances.argmax()])

    def mean_error(self) -> float:
        """The standard error of `mean()`: 0 unless simulated."""
        if self.games is None:
            return 0.0
        return self.std() / math.sqrt(self.games - 1) if self.games > 1 else math.inf

    @overload
    def error(self, probability: float) -> float: ...
    @overload
    def error(self, probability: ArrayLike) -> Floats: ...
    def error(self, probability: ArrayLike) -> float | Floats:
        """The standard error of a chance read from `pmf`, `cdf` or `sf`: 0 unless simulated."""
        shares = _numbers("probability", probability)
        if ((shares < 0) | (shares > 1)).any():
            raise ValueError(f"probability must be from 0 to 1, not {probability!r}")
        return _plain(0 * shares if self.games is None else share_error(shares, self.games))

    def __repr__(self) -> str:
        low, high = self.ppf([0.1, 0.9])
        if self.games is None:
            mean, source = f"{self.mean():,.2f}", "exact"
        else:
            mean = repr(Estimate(self.mean(), self.mean_error()))
            source = f"simulated, {counted(self.games, 'game')}"
        return (
            f"{self.name} ({source}): mean {mean}, standard deviation {self.std():,.2f}, "
            f"likeliest {self.mode():,.0f}, middle 80% from {low:,.0f} to {high:,.0f}"
        )

    def _repr_html_(self) -> str:
        """The summary, over a table of up to eight values from across the range."""
        low, high = self.ppf([0.001, 0.999])
        shown = np.unique(np.linspace(low, high, 8).round())
        rows = {
            self.name: [f"{value:,.0f}" for value in shown],
            "exactly": [self._in_words(p) for p in self.pmf(shown)],
            "at most": [self._in_words(p) for p in self.cdf(shown)],
        }
        body = "".join(
            f"<tr><th>{html.escape(head)}</th><td>{'</td><td>'.join(cells)}</td></tr>"
            for head, cells in rows.items()
        )
        return f"<p>{html.escape(repr(self))}</p><table>{body}</table>"

    def _in_words(self, probability: float) -> str:
        if self.games is not None and probability in (0, 1):
            return "every game" if probability else "no game"
        return chance(probability)

    def _count_up_to(self, k: ArrayLike) -> NDArray[np.intp]:
        return np.searchsorted(self.values, _numbers("k", k), side="right")


def _numbers(name: str, value: ArrayLike) -> Floats:
    array = np.asarray(value)
    if array.dtype == object and all(isinstance(item, Real) for item in array.flat):
        array = array.astype(float)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must be a number or an array of numbers, not {value!r}")
    if np.isnan(array).any():
        raise ValueError(f"{name} must be a number or an array of numbers, not {value!r}")
    return array.astype(float)


def _plain(array: NDArray[Any]) -> float | Floats:
    return array.astype(float) if array.ndim else float(array)
