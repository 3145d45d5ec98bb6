"""The one result type: a distribution over whole numbers, exact or simulated."""

import html
import math
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oddsbook.checks import between, whole
from oddsbook.words import chance, counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Floats = NDArray[np.float64]
Numbers: TypeAlias = Any  # a float if one number was given, and an array for several

NEAREST_0, NEAREST_1 = np.finfo(float).tiny, math.nextafter(1, 0)
HOW_TO_WEIGH = "For values and their chances, write Distribution(np.bincount(values, chances))"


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

    `weights[k]` is proportional to the chance of k. `games` is how many games were simulated,
    or None if the weights are exact. Only the impossible has a chance of 0, so if weights may
    have underflowed, `possible` must give every value that can occur.
    """

    def __init__(
        self,
        weights: ArrayLike,
        name: str = "value",
        games: int | None = None,
        possible: range | None = None,
    ) -> None:
        if not isinstance(name, str):
            raise TypeError(f"name must be text, not {name!r}. {HOW_TO_WEIGH}")
        if hasattr(weights, "keys"):  # as an array, a pandas Series would lose its index
            raise TypeError(f"weights must be a list, not {weights!r}. {HOW_TO_WEIGH}")
        masses = _numbers("weights", weights)
        if masses.ndim != 1 or not (masses >= 0).all() or not 0 < masses.sum() < math.inf:
            raise ValueError(f"weights must be a list, none negative, not all 0, not {weights!r}")
        self.name, self.games = name, None if games is None else whole("games", games, 1)
        if games and not np.isclose(masses.sum(), [1, games]).any():
            raise ValueError(f"weights must add up to games={games}, or to 1, not {masses.sum()}")
        first, last = np.flatnonzero(masses)[[0, -1]].tolist()
        if possible is not None and not (first in possible and last in possible):
            raise ValueError(f"possible must be a range with {first} and {last}, not {possible!r}")
        self._possible = possible
        span = possible or range(first, last + 1)
        self._lowest, self._highest = span[0], span[-1]
        self.values = np.arange(first, last + 1)
        self.chances: Floats = masses[first : last + 1] / masses.sum()
        # Each tail is summed from its own end, so that its small chances stay accurate.
        below = np.append(0, self.chances.cumsum())
        above = np.append(self.chances[::-1].cumsum()[::-1], 0)
        self._cdf = np.where(below < above, below, 1 - above)
        self._sf = np.where(below < above, 1 - below, above)

    def pmf(self, k: ArrayLike) -> Numbers:
        """The chance of exactly k."""
        k = _numbers("k", k)
        at = np.searchsorted(self.values, k, side="right") - 1
        found = np.where(self.values[at] == k, self.chances[at], 0)
        can_occur = found > 0
        if self._possible:
            inside = k.clip(self._lowest, self._highest)
            can_occur |= (k == inside) & ((inside - self._lowest) % self._possible.step == 0)
        return _in_doubt(found, can_occur & (self._lowest < self._highest))

    def cdf(self, k: ArrayLike) -> Numbers:
        """The chance of k or fewer."""
        return self._tail(self._cdf, _numbers("k", k))

    def sf(self, k: ArrayLike) -> Numbers:
        """The chance of more than k."""
        return self._tail(self._sf, _numbers("k", k))

    def ppf(self, q: ArrayLike) -> Numbers:
        """The smallest value whose cdf reaches q."""
        shares = _shares("q", q)
        # The slack lets a cdf that is exactly q count, although it was rounded down.
        found = self.values[np.searchsorted(self._cdf[1:], shares * (1 - 1e-14))]
        return _plain(np.select([shares == 0, shares == 1], [self._lowest, self._highest], found))

    def median(self) -> float:
        """The smallest value whose cdf reaches a half."""
        return self.ppf(0.5)

    def interval(self, confidence: ArrayLike) -> tuple[Numbers, Numbers]:
        """The ends of a range that holds at least this share, with equal tails left out."""
        share = _shares("confidence", confidence)
        return self.ppf((1 - share) / 2), self.ppf((1 + share) / 2)

    def middle(self, confidence: float = 0.8) -> tuple[int, int, float]:
        """The ends of `interval`, and the share that it really holds, which is often more."""
        low, high = map(int, self.interval(between("confidence", confidence, 0, 1)))
        outside = self.cdf(low - 1) + self.sf(high)
        return low, high, _in_doubt(np.array(1 - outside), outside > 0)

    def rvs(self, size: int | tuple[int, ...] | None = None, random_state: Any = None) -> Numbers:
        """A random value, or an array of them. `random_state` is a seed or a NumPy generator."""
        rng = np.random if random_state is None else random_state
        if not hasattr(rng, "bit_generator") and not hasattr(rng, "random_sample"):
            rng = np.random.RandomState(whole("random_state", random_state, 0, 2**32 - 1))
        if size is None:
            return int(rng.choice(self.values, p=self.chances))
        shape = [whole("size", n, 0, 10**9) for n in np.atleast_1d(size).tolist()]
        return rng.choice(self.values, shape, p=self.chances)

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

    def error(self, probability: ArrayLike) -> Numbers:
        """The standard error of a chance read from `pmf`, `cdf` or `sf`: 0 unless simulated."""
        shares = _shares("probability", probability)
        return _plain(0 * shares if self.games is None else share_error(shares, self.games))

    def plot(self, ax: "Axes | None" = None, **style: Any) -> "Axes":
        """The Axes, with a histogram of all but the far tails. `style` is for `Axes.stairs`."""
        from matplotlib import axes, pyplot, ticker

        if not isinstance(ax := pyplot.gca() if ax is None else ax, axes.Axes):
            raise TypeError(f"ax must be a matplotlib Axes or None, not {ax!r}")
        low, high = self.interval(0.9999)
        edges = np.arange(low - 0.5, high + 1)
        style = {"fill": True, "alpha": 0.7, "label": self._source(), **style}
        ax.stairs(self.pmf(edges[1:] - 0.5), edges, **style)
        ax.xaxis.set_major_locator(ticker.MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True))
        ax.set_xlabel(self.name, parse_math=False)
        ax.set_ylabel("chance")
        ax.legend()
        return ax

    def __repr__(self) -> str:
        low, high, share = self.middle()
        span = f"at {low:,}" if low == high else f"from {low:,} to {high:,}"
        mean = Estimate(self.mean(), self.mean_error()) if self.games else f"{self.mean():,.2f}"
        return (
            f"{self.name} ({self._source()}): mean {mean}, standard deviation {self.std():,.2f}, "
            f"likeliest {self.mode():,.0f}, middle {chance(share)} {span}"
        )

    def _repr_html_(self) -> str:
        """The summary, over a table of up to eight values from across the range."""
        shown = np.unique(np.linspace(*self.interval(0.998), 8).round())
        unseen = {0: "no game", 1: "every game"} if self.games else {}
        rows = {
            self.name: [f"{value:,.0f}" for value in shown],
            "exactly": [unseen.get(p, chance(p)) for p in self.pmf(shown)],
            "at most": [unseen.get(p, chance(p)) for p in self.cdf(shown)],
        }
        body = "".join(
            f"<tr><th>{html.escape(head)}</th><td>{'</td><td>'.join(cells)}</td></tr>"
            for head, cells in rows.items()
        )
        return f"<p>{html.escape(repr(self))}</p><table>{body}</table>"

    def _source(self) -> str:
        return "exact" if self.games is None else f"simulated, {counted(self.games, 'game')}"

    def _tail(self, tail: Floats, k: Floats) -> Numbers:
        found = tail[np.searchsorted(self.values, k, side="right")]
        return _in_doubt(found, (self._lowest <= k) & (k < self._highest))


def _numbers(name: str, value: ArrayLike) -> Floats:
    array = np.asarray(value)
    if array.dtype == object and all(isinstance(item, Real) for item in array.flat):
        array = array.astype(float)
    if array.dtype.kind not in "iuf" or np.isnan(array).any():
        wrong = ValueError if array.dtype.kind == "f" else TypeError
        raise wrong(f"{name} must be a number or an array of numbers, not {value!r}")
    return array.astype(float)


def _shares(name: str, value: ArrayLike) -> Floats:
    shares = _numbers(name, value)
    if ((shares < 0) | (shares > 1)).any():
        raise ValueError(f"{name} must be from 0 to 1, not {value!r}")
    return shares


def _in_doubt(chances: Floats, where: ArrayLike) -> Numbers:
    """The chances, with those of events that could go either way kept off 0 and 1."""
    return _plain(np.where(where, chances.clip(NEAREST_0, NEAREST_1), chances))


def _plain(array: NDArray[Any]) -> Numbers:
    return array.astype(float) if array.ndim else float(array)
