"""A host's questions, asked backwards: which setting gives the game I want?"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from oddsbook.bingo.exact.hall import game_length, winners
from oddsbook.bingo.exact.losing_sets import NotExact
from oddsbook.bingo.games import MAX_CARDS, MAX_POOL, Game, check_game, check_hall
from oddsbook.bingo.simulation.batches import Simulation, simulate
from oddsbook.bingo.simulation.dealing import check_strips
from oddsbook.checks import between, whole
from oddsbook.distribution import Distribution, Estimate

# Where there is no exact answer, simulate about this many cards: a fraction of a second.
EFFORT = 1_000_000
SEARCH_EFFORT = 200_000  # for each of the settings that a search tries
FEWEST_GAMES, MOST_GAMES = 40, 50_000
MAX_SIMULATED_SEARCH = 10_000  # cards


@dataclass(frozen=True)
class Plan:
    """The `setting` that best meets a target, and the `value` that it gives.

    If no setting meets the target, `reached` is False and this is the nearest.
    `error` is the standard error of a simulated value, or None for an exact one.
    """

    setting: int
    value: float
    reached: bool
    error: float | None = None

    def __repr__(self) -> str:
        value = f"{self.value:.4g}"
        if self.error is not None:
            value = f"{Estimate(self.value, self.error)} (simulated)"
        start = "" if self.reached else "No setting reaches the target. The nearest is "
        return f"{start}{self.setting:,}, which gives {value}"


@lru_cache(maxsize=1024)
def best_length(
    game: Game, cards: int, prizes: int = 1, strips: bool = False, effort: int = EFFORT
) -> Distribution:
    """The length of the game: exact if possible, or else simulated."""
    try:
        return game_length(game, cards, prizes)
    except NotExact:
        return _simulated(game, cards, prizes, strips, effort).length


@lru_cache(maxsize=16)
def best_winners(game: Game, cards: int, prizes: int = 1, strips: bool = False) -> Distribution:
    """The number of winners: exact if possible, or else simulated."""
    try:
        return winners(game, cards, prizes)
    except NotExact:
        return _simulated(game, cards, prizes, strips, EFFORT).winners


def pool_for_length(game: Game, calls: float, cards: int = 1, prizes: int = 1) -> Plan:
    """The pool that brings the mean length nearest to `calls`, within half a call if it can."""
    calls = between("calls", calls, 0, 1_000_000)
    cards, prizes = check_hall(cards, prizes)
    # One more ball in the pool delays each card, and the cards are independent, so the mean rises.
    return _nearest_mean(
        calls,
        _pools(game),
        lambda pool: best_length(replace(game, pool=pool), cards, prizes, False, SEARCH_EFFORT),
    )


def cards_for_length(game: Game, calls: float, prizes: int = 1, strips: bool = False) -> Plan:
    """The number of cards that brings the mean length nearest to `calls`, as above."""
    calls = between("calls", calls, 0, 1_000_000)
    strips = check_strips(check_game(game), strips)
    most = most_cards(game)
    prizes = whole("prizes", prizes, 1, most)

    def length(cards: int) -> Distribution:
        return best_length(game, cards, prizes, strips, SEARCH_EFFORT)

    # One more card can only end a game sooner, so the mean rises as the cards are counted down.
    return _nearest_mean(calls, range(most, prizes - 1, -1), length)


def most_cards(game: Game) -> int:
    """How far `cards_for_length` looks."""
    return MAX_CARDS if best_length(game, 2, effort=0).games is None else MAX_SIMULATED_SEARCH


def pool_for_ties(game: Game, at_most: float, cards: int, prizes: int = 1) -> Plan:
    """The smallest pool in which more cards win than there are prizes with at most this chance."""
    at_most = between("at_most", at_most, 0, 1)
    cards, prizes = check_hall(cards, prizes)
    # Nothing says that ties always fall as the pool grows, so every size is tried in turn.
    ties = {}
    for pool in _pools(game):
        ties[pool] = tie_chance(replace(game, pool=pool), cards, prizes)
        if ties[pool] <= at_most:
            return Plan(pool, ties[pool], reached=True)
    best = min(ties, key=ties.__getitem__)
    return Plan(best, ties[best], reached=False)


@lru_cache(maxsize=4 * MAX_POOL)
def tie_chance(game: Game, cards: int, prizes: int) -> float:
    """The chance that more cards win than there are prizes."""
    return winners(game, cards, prizes).sf(prizes)


def jackpot_limit(game: Game, one_in: float, cards: int, strips: bool = False) -> Plan:
    """The latest call by which some card wins in at most one game in `one_in`."""
    target = 1 / between("one_in", one_in, 1, 10**12)
    cards, _ = check_hall(cards, 1)
    hall = best_length(game, cards, strips=check_strips(check_game(game), strips))
    one_card = best_length(game, 1)
    calls = one_card.values
    paid = hall.cdf(calls)
    # A simulated chance gets a margin. However the cards depend on each other, the hall's
    # chance is at most the sum of theirs, which settles those too rare to simulate.
    alone = one_card.cdf(calls)
    ceiling = np.minimum(paid + 2 * hall.error(paid), cards * (alone + 2 * one_card.error(alone)))
    safe = np.flatnonzero(np.minimum(ceiling, 1) <= target * (1 + 1e-12))
    at = safe[-1] if safe.size else 0
    error = None if hall.games is None else hall.error(float(paid[at]))
    return Plan(int(calls[at]), float(paid[at]), bool(safe.size), error)


@lru_cache(maxsize=256)
def _simulated(game: Game, cards: int, prizes: int, strips: bool, effort: int) -> Simulation:
    games = min(max(effort // cards, FEWEST_GAMES), MOST_GAMES)
    return simulate(game, cards, games, prizes, seed=0, strips=strips)


def _pools(game: Game) -> range:
    if check_game(game).by_column or game.ticket:
        raise ValueError(
            f"game must fill its cards from one pool of words, as custom(45) does, not {game}"
        )
    return range(len(game.cells), MAX_POOL + 1)


def _nearest_mean(calls: float, settings: range, length: Callable[[int], Distribution]) -> Plan:
    """The best of these settings, along which the mean length rises."""
    after = bisect_left(settings, calls, key=lambda setting: length(setting).mean())
    neighbours = settings[max(after - 1, 0) : after + 1]
    setting = min(neighbours, key=lambda setting: abs(length(setting).mean() - calls))
    best = length(setting)
    error = None if best.games is None else best.mean_error()
    return Plan(setting, best.mean(), abs(best.mean() - calls) <= 0.5, error)
