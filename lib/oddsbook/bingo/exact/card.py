"""One card's odds, as exact fractions."""

from fractions import Fraction
from math import comb

from oddsbook.bingo.exact.losing_sets import losing_sets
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


def possible_calls(game: Game) -> range:
    """The calls on which a card can win. A hall's are the same, as its cards may all be alike."""
    cells = game.cells_in_play
    losing = losing_sets(game.patterns, (cells,)).tolist()
    first = next(marks for marks, sets in enumerate(losing) if sets < comb(len(cells), marks))
    return range(first, len(game.called) - len(cells) + losing.index(0) + 1)
