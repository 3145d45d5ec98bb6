"""A hall's odds, exactly: many cards that all hear one caller."""

import numpy as np
from threadpoolctl import ThreadpoolController

from oddsbook.bingo.exact import binomial
from oddsbook.bingo.exact.binomial import LOG_NEGLIGIBLE
from oddsbook.bingo.exact.card import possible_calls
from oddsbook.bingo.exact.ties import Chances, total_winners
from oddsbook.bingo.exact.urns import LOG_ZERO, Urn, urn_for
from oddsbook.bingo.games import Game, check_game, check_hall
from oddsbook.checks import whole
from oddsbook.distribution import Distribution

# The matrices here are small: more threads would only spin, and slow the browser down.
_BLAS = ThreadpoolController()


def game_length(game: Game, cards: int = 1, prizes: int = 1) -> Distribution:
    """The call by which `prizes` of the `cards` have won."""
    cards, prizes = check_hall(cards, prizes)
    with _BLAS.limit(limits=1):
        urn = urn_for(check_game(game), cards)
    short, enough = binomial.tails(prizes, cards, urn.log_won, urn.log_waiting)
    going = np.bincount(urn.call, urn.weight * short)
    over = np.bincount(urn.call, urn.weight * enough)
    # Differences of whichever is smaller lose least to rounding.
    ends = np.where(over < going, np.diff(over, prepend=0), -np.diff(going, prepend=1))
    return Distribution(np.maximum(ends, 0), "calls", possible=possible_calls(game))


def winners(game: Game, cards: int, prizes: int = 1, call: int | None = None) -> Distribution:
    """How many cards have won when the game ends.

    With `call`: how many win on that call, zero included, given that none won before.
    """
    cards, prizes = check_hall(cards, prizes)
    check_game(game)
    if call is not None:
        if prizes != 1:
            raise ValueError(f"call goes with one prize only, not prizes={prizes}")
        call = whole("call", call, 1, game.pool)
    with _BLAS.limit(limits=1):
        urn = urn_for(game, cards)
        steps = _last_steps(urn, cards, prizes) if call is None else _steps_of(urn, cards, call)
        chances = total_winners(steps, cards, prizes)
    if call is None:
        chances[:prizes] = 0
    return Distribution(chances, "winners", possible=_possible_winners(urn, cards, prizes, call))


def _possible_winners(urn: Urn, cards: int, prizes: int, call: int | None) -> range:
    """Any number can win, unless every step treats all the waiting cards alike."""
    odds = urn.steps.odds
    if call is not None:
        odds = odds[(urn.call == call - 1).take(urn.steps.source)]
    first, last = np.searchsorted(odds, [np.finfo(float).tiny, np.inf])
    if first < last:
        return range(prizes if call is None else 0, cards + 1)
    nobody, everybody = call is not None and first > 0, last < len(odds)
    return range(0 if nobody else cards, cards * everybody + 1, cards)


def _last_steps(urn: Urn, cards: int, prizes: int) -> Chances:
    """The steps that have some chance of ending the game."""
    steps = urn.steps
    log_short, log_enough = binomial.log_tail_bounds(prizes, cards, urn.log_won, urn.log_waiting)
    matters = (urn.log_weight + log_short > LOG_NEGLIGIBLE).take(steps.source) & (steps.odds > 0)
    if prizes > 1:
        matters &= (urn.log_weight + log_enough > LOG_NEGLIGIBLE).take(steps.target)
    kept = np.flatnonzero(matters)
    source = steps.source[kept].astype(np.intp)
    return Chances(
        steps.log_weight[kept], urn.log_won[source], urn.log_waiting[source], steps.odds[kept]
    )


def _steps_of(urn: Urn, cards: int, call: int) -> Chances:
    """The steps that make this call, given that every card is still waiting."""
    steps = urn.steps
    kept = np.flatnonzero((urn.call == call - 1).take(steps.source))
    if kept.size == 0:
        latest = urn.call[urn.waiting > 0].max() + 1
        raise ValueError(f"call must be at most {latest}, when every card has won, not {call}")
    # As ratios to the best case, the weights survive however unlikely the condition is.
    waiting = urn.waiting[steps.source[kept]]
    log_weight = steps.log_weight[kept] + cards * np.log(waiting / waiting.max())
    log_weight -= log_weight.max()
    matters = log_weight > LOG_NEGLIGIBLE
    zeros = np.zeros(matters.sum())
    return Chances(log_weight[matters], zeros + LOG_ZERO, zeros, steps.odds[kept[matters]])
