"""A hall's odds, exact where they can be and simulated where not, and what they can promise."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from oddsbook.bingo.exact.hall import game_length, winners
from oddsbook.bingo.exact.losing_sets import NotExact
from oddsbook.bingo.games import Game
from oddsbook.bingo.simulation.batches import Simulation, simulate
from oddsbook.distribution import Distribution, Floats

# Efforts, in cards times games. The last takes about two seconds.
SKETCH, USUAL, THOROUGH = 200_000, 2_000_000, 20_000_000
FEWEST_GAMES = 100
MARGIN = 3  # standard errors that count against a promise


@lru_cache(maxsize=1024)
def forecast_length(
    game: Game,
    cards: int,
    prizes: int = 1,
    strips: bool = False,
    each: int = 1,
    effort: int = USUAL,
) -> Distribution:
    """The length of the game: exact if possible, or else simulated."""
    if cards == 1 or not strips:
        with suppress(NotExact):
            return game_length(game, cards, prizes, each=each)
    return _simulated(game, cards, prizes, strips, each, effort).length


@lru_cache(maxsize=16)
def forecast_winners(
    game: Game,
    cards: int,
    prizes: int = 1,
    strips: bool = False,
    each: int = 1,
    effort: int = USUAL,
) -> Distribution:
    """The number of winners: exact if possible, or else simulated."""
    if cards == 1 or not strips:
        with suppress(NotExact):
            return winners(game, cards, prizes, each=each)
    return _simulated(game, cards, prizes, strips, each, effort).winners


def ceiling(result: Distribution, chance: ArrayLike) -> Floats:
    """A chance read from `result`, with any error counted against it."""
    return np.minimum(np.add(chance, MARGIN * result.error(chance)), 1)


def safe_winners(
    game: Game, cards: int, prizes: int = 1, strips: bool = False, each: int = 1, safe: float = 0.95
) -> int:
    """The number of winners to be ready for, so that it is enough with at least this chance."""
    for effort in (USUAL, THOROUGH):
        result = forecast_winners(game, cards, prizes, strips, each, effort)
        enough = result.values[ceiling(result, result.sf(result.values)) <= 1 - safe + 1e-14]
        ready = int(enough.min(initial=cards // each))
        if ready == result.ppf(safe):  # so the error cost nothing, and more games would not help
            break
    return ready


def confirmed_length(hall: dict[str, Any], error: float) -> Distribution:
    """As `forecast_length(**hall)`, but from enough fresh games to give the mean this error."""
    sketch = forecast_length(**hall, effort=SKETCH)
    if sketch.games is None:
        return sketch
    games = min(int(sketch.var() / error**2), 3 * THOROUGH // hall["cards"])
    return _simulate(**hall, games=max(games, sketch.games), seed=1).length


def _simulated(
    game: Game, cards: int, prizes: int, strips: bool, each: int, effort: int
) -> Simulation:
    # A large hall would get too few games from the effort alone.
    games = max(min(effort // min(max(cards, 40), 2000), THOROUGH // cards), FEWEST_GAMES)
    return _simulate(game, cards, games, prizes, seed=games, strips=strips, each=each)


_simulate = lru_cache(maxsize=256)(simulate)
