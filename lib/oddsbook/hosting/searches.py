"""A host's questions, asked backwards: which setting gives the game I want?"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

import numpy as np

from oddsbook.bingo.exact.hall import winners
from oddsbook.bingo.games import MAX_CARDS, MAX_POOL, Game, check_game, check_hall
from oddsbook.bingo.simulation.dealing import check_strips
from oddsbook.checks import between, whole
from oddsbook.distribution import Distribution, Estimate
from oddsbook.hosting.forecasts import (
    MARGIN,
    SKETCH,
    THOROUGH,
    USUAL,
    ceiling,
    confirmed_length,
    forecast_length,
)
from oddsbook.progress import progress

MAX_SIMULATED_CARDS = 50_000
NEAR = 0.5  # calls
POOL_LIMIT = f"The search stops at a pool of {MAX_POOL:,}."


@dataclass(frozen=True)
class Plan:
    """The `setting` that best meets a target, or else comes nearest, and the `value` it gives."""

    setting: int
    value: float
    reached: bool
    error: float | None = None  # the standard error, if the hall was simulated
    limit: str = ""  # the cap that stopped the search, in a sentence
    at_most: bool = False  # whether the value is only an upper bound

    def __repr__(self) -> str:
        value = f"{'at most ' if self.at_most else ''}{self.value:.4g}"
        if self.error is not None and not self.at_most:
            value = f"{Estimate(self.value, self.error)} (simulated)"
        verb = "reaches" if self.error is None or self.limit else "is sure to reach"
        start = "" if self.reached else f"No setting {verb} the target. The nearest is "
        return f"{start}{self.setting:,}, which gives {value}{self.limit and '. '}{self.limit}"


def pool_for_length(
    game: Game, calls: float, cards: int = 1, prizes: int = 1, *, each: int = 1
) -> Plan:
    """The pool that brings the mean length nearest to `calls`, within half a call if it can."""
    cards, prizes = check_hall(cards, prizes, each)
    hall = {"cards": cards, "prizes": prizes, "each": each}
    # One more ball in the pool delays each card, and the cards are independent, so the mean rises.
    return _nearest(
        calls, _pools(game), lambda n: {**hall, "game": replace(game, pool=n)}, 1, POOL_LIMIT
    )


def cards_for_length(
    game: Game, calls: float, prizes: int = 1, strips: bool = False, *, each: int = 1
) -> Plan:
    """The number of cards that brings the mean length nearest to `calls`, as above."""
    strips = check_strips(check_game(game), strips)
    exact = forecast_length(game, 2, strips=strips, effort=SKETCH).games is None
    most = MAX_CARDS if exact else MAX_SIMULATED_CARDS
    each = whole("each", each, 1, most)
    prizes = whole("prizes", prizes, 1, most // each)
    hall = {"game": game, "prizes": prizes, "strips": strips, "each": each}
    people, limit = range(prizes, most // each + 1), f"The search stops at {most:,} cards."
    # One more card can only end a game sooner, so the mean falls.
    plan = _nearest(calls, people, lambda n: {**hall, "cards": n * each}, -1, limit)
    return replace(plan, setting=plan.setting * each)


def pool_for_ties(
    game: Game, at_most: float, cards: int, prizes: int = 1, *, each: int = 1
) -> Plan:
    """The smallest pool in which there are more winners than prizes with at most this chance."""
    at_most = between("at_most", at_most, 0, 1)
    cards, prizes = check_hall(cards, prizes, each)
    # Nothing says that ties always fall as the pool grows, so every size is tried in turn.
    ties = {}
    with progress(total=len(_pools(game)), unit=" pools") as bar:
        for pool in _pools(game):
            ties[pool] = _tie_chance(replace(game, pool=pool), cards, prizes, each)
            if ties[pool] <= at_most:
                return Plan(pool, ties[pool], reached=True)
            bar.update()
    best = min(ties, key=ties.__getitem__)
    return Plan(best, ties[best], reached=False, limit=POOL_LIMIT)


def jackpot_limit(game: Game, one_in: float, cards: int, strips: bool = False) -> Plan:
    """The latest call by which some card wins in at most one game in `one_in`."""
    target = (1 + 1e-12) / between("one_in", one_in, 1, 10**12)
    cards, _ = check_hall(cards, 1)
    strips = check_strips(check_game(game), strips)
    for effort in (USUAL, THOROUGH):
        hall, alone = (forecast_length(game, n, 1, strips, 1, effort) for n in (cards, 1))
        calls = np.arange(min(hall.values[0], alone.values[0]), alone.values[-1] + 1)
        paid = hall.cdf(calls)
        # The hall's chance is at most the sum of its cards', which settles those too rare to see.
        by_hall, by_cards = ceiling(hall, paid), cards * ceiling(alone, alone.cdf(calls))
        safe = np.minimum(by_hall, by_cards) <= target
        if not (~safe & (paid > 0) & (paid <= target)).any():  # more games would gain no call
            break
    at = np.flatnonzero(safe).max(initial=0)
    if hall.games is None:
        return Plan(int(calls[at]), float(paid[at]), bool(safe[at]))
    value, bounded = float(paid[at]), bool(by_cards[at] < by_hall[at])
    plan = Plan(int(calls[at]), value, bool(safe[at]), hall.error(value))
    return replace(plan, value=float(by_cards[at]), at_most=True) if bounded else plan


@lru_cache(maxsize=4 * MAX_POOL)
def _tie_chance(game: Game, cards: int, prizes: int, each: int) -> float:
    return winners(game, cards, prizes, each=each).sf(prizes)


def _pools(game: Game) -> range:
    if check_game(game).by_column or game.ticket:
        raise ValueError(
            f"game must fill its cards from one pool of words, as custom(45) does, not {game}"
        )
    return range(len(game.cells), MAX_POOL + 1)


def _nearest(
    calls: float, settings: range, hall: Callable[[int], dict[str, Any]], slope: int, limit: str
) -> Plan:
    """The best of these settings, along which the mean length rises (`slope` 1) or falls (-1)."""
    calls = between("calls", calls, 0, 1_000_000)

    @cache
    def confirmed(setting: int) -> Distribution:
        return confirmed_length(hall(setting), NEAR / 7)  # leaves room for a miss and its margin

    def overshoot(setting: int) -> float:
        """In calls, and 0 if even fresh games cannot tell this setting from the target."""
        bar.update()
        length = forecast_length(**hall(setting), effort=SKETCH)
        if abs(length.mean() - calls) <= 2 * length.mean_error():
            length = confirmed(setting)
        miss = length.mean() - calls
        return slope * miss if abs(miss) > 2 * length.mean_error() else 0

    with progress(unit=" tries") as bar:
        low = high = settings[0]
        while high < settings[-1] and overshoot(high) < 0:  # small halls first: they cost least
            low, high = high, min(4 * high, settings[-1])
        while high - low > 1 and overshoot(high) > 0:
            middle = (low + high) // 2
            low, high = (middle, high) if overshoot(middle) < 0 else (low, middle)
        setting = min(low, high, key=lambda setting: abs(overshoot(setting)))
    mean, error = confirmed(setting).mean(), confirmed(setting).mean_error()
    reached = abs(mean - calls) + MARGIN * error <= NEAR
    stopped = setting == settings[-1] and not reached
    simulated = confirmed(setting).games is not None
    return Plan(setting, mean, reached, error if simulated else None, limit if stopped else "")
