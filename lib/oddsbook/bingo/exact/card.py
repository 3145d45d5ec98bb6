"""One card's odds, as exact fractions."""

from bisect import bisect_left
from fractions import Fraction
from math import comb

from oddsbook.bingo.exact.losing_sets import losing_sets
from oddsbook.bingo.exact.memory import remembered
from oddsbook.bingo.games import Game, check_game
from oddsbook.checks import whole


def win_probability(game: Game, by_call: int) -> Fraction:
    """The chance that one card has won by this call."""
    by_call = whole("by_call", by_call, 0, check_game(game).pool)
    # To a lone card all balls are alike, whichever pool they came from.
    cells, balls = game.cells_in_play, len(game.called)
    by_call, others = min(by_call, balls), balls - len(cells)
    losing = losing_sets(game.patterns, (cells,)).tolist()[: by_call + 1]
    losing_draws = sum(sets * comb(others, by_call - marks) for marks, sets in enumerate(losing))
    return 1 - Fraction(losing_draws, comb(balls, by_call))


@remembered
def possible_calls(game: Game) -> range:
    """The calls on which a card can win. A hall's are the same, as its cards may all be alike."""
    calls = range(game.pool + 1)
    first = bisect_left(calls, True, key=lambda call: win_probability(game, call) > 0)
    last = bisect_left(calls, True, key=lambda call: win_probability(game, call) == 1)
    return range(first, last + 1)
