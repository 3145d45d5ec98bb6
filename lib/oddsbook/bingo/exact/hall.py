"""A hall's odds, exactly: many cards that all hear one caller.

With `each`, people hold that many of the cards apiece, and prizes and winners count people.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from threadpoolctl import ThreadpoolController

from oddsbook.bingo.exact import binomial
from oddsbook.bingo.exact.card import possible_calls
from oddsbook.bingo.exact.loose_tickets import ticket_urn
from oddsbook.bingo.exact.memory import remembered
from oddsbook.bingo.exact.pools import pool_urn
from oddsbook.bingo.exact.ties import total_winners
from oddsbook.bingo.exact.urns import SURE, Steps, Urn
from oddsbook.bingo.games import Game, check_game, check_hall
from oddsbook.checks import whole
from oddsbook.distribution import Distribution

# The matrices here are small: more threads would only spin, and slow the browser down.
_BLAS = ThreadpoolController()


def game_length(game: Game, cards: int = 1, prizes: int = 1, *, each: int = 1) -> Distribution:
    """The call by which `prizes` of the `cards`, or of the people who hold `each`, have won."""
    cards, prizes = check_hall(cards, prizes, each)
    urn, each = _urn(_simplest(game, cards)), int(each)
    short, enough = binomial.tails(prizes, cards // each, each * urn.log_waiting)
    going = np.bincount(urn.call, urn.weight * short)
    over = np.bincount(urn.call, urn.weight * enough)
    # Differences of whichever is smaller lose least to rounding.
    ends = np.where(over < going, np.diff(over, prepend=0), -np.diff(going, prepend=1))
    return Distribution(np.maximum(ends, 0), "calls", possible=possible_calls(game))


def winners(
    game: Game, cards: int, prizes: int = 1, call: int | None = None, *, each: int = 1
) -> Distribution:
    """How many cards, or people who hold `each` of them, have won when the game ends.

    With `call`: how many win on that call, zero included, given that none won before.
    """
    cards, prizes = check_hall(cards, prizes, each)
    simplest, people = _simplest(game, cards), cards // int(each)
    if call is not None and prizes != 1:
        raise ValueError(f"call goes with one prize only, not prizes={prizes}")
    with _BLAS.limit(limits=1):
        if call is not None:
            call = whole("call", call, 1, game.pool)
            return _winners_on(call, _urn(simplest), people, int(each))
        chances = total_winners(_last_steps(simplest, people, prizes, int(each)), people, prizes)
    fewest = prizes if _urn(simplest).cards_differ else people
    return Distribution(chances, "winners", possible=range(fewest, people + 1))


def chance_to_win(game: Game, mine: int, cards: int) -> float:
    """The chance that one of my cards, among `cards` in all, wins or shares the prize."""
    cards, _ = check_hall(cards, 1)
    mine = whole("mine", mine, 1, cards)
    return chance_among(winners(game, cards), mine, cards)


def chance_among(winning: Distribution, mine: int, cards: int) -> float:
    """The chance that one of my cards is among so many winning ones, all cards being alike."""
    if winning.cdf(cards - mine) == 0:
        return 1.0
    log_missed = np.log1p(-mine / np.arange(cards, mine, -1)).cumsum()  # by 1, 2, ... winners
    hit = -np.expm1(np.append(log_missed, -np.inf).take(winning.values - 1, mode="clip"))
    return min(float((winning.chances * hit).sum()), np.nextafter(1, 0).item())


def _simplest(game: Game, cards: int) -> Game:
    """A game with the same odds. To a lone card, all balls might as well be in one pool."""
    balls = len(check_game(game).called)
    return game if cards > 1 else replace(game, pool=balls, by_column=False, ticket=False)


@remembered
def _urn(game: Game) -> Urn:
    with _BLAS.limit(limits=1):
        return ticket_urn(game) if game.ticket else pool_urn(game)


@remembered
def _band(game: Game, number: int) -> Steps:
    urn = _urn(game)
    return urn.steps_from(urn.bands[number], urn.weight.take(urn.bands[number])).winnable()


def _last_steps(game: Game, people: int, prizes: int, each: int) -> Iterator[Steps]:
    """The steps that have some chance of ending the game, band by band."""
    low, high = binomial.in_doubt(prizes, people)
    for number, top in enumerate(_urn(game).band_tops):
        if each * top > low:
            steps = _band(game, number).held_together(each)
            matters = steps.log_waiting > low
            if prizes > 1:
                matters &= steps.log_waiting - steps.hazard < high
            # Copying those that matter pays only if many do not.
            yield steps if np.count_nonzero(matters) > 0.7 * len(matters) else steps.part(matters)


def _winners_on(call: int, urn: Urn, people: int, each: int) -> Distribution:
    """How many people win on this call, given that none won before."""
    states = np.flatnonzero((urn.call == call - 1) & (urn.waiting > 0))
    if states.size == 0:
        latest = urn.call[urn.waiting > 0].max() + 1
        raise ValueError(f"call must be at most {latest}, when every card has won, not {call}")
    # As ratios to the best case, the weights survive however unlikely the condition is.
    waiting = urn.waiting[states] / urn.waiting[states].max()
    log_weight = np.log(urn.weight[states]) + people * each * np.log(waiting)
    steps = urn.steps_from(states, np.exp(log_weight - log_weight.max()) + binomial.TINY)
    steps = steps.part(steps.weight > 0)
    steps.log_waiting[:] = 0  # that all are waiting is given
    chances = total_winners([steps.held_together(each).winnable()], people, 1)
    chances[0] = (steps.weight * np.exp(-people * each * steps.hazard)).sum()
    # Any number can win, unless on every step either nobody or everybody must.
    nobody, everybody = steps.hazard == 0, steps.hazard >= SURE
    possible = range(0 if nobody.any() else people, people * bool(everybody.any()) + 1, people)
    mixed = not (nobody | everybody).all()
    return Distribution(chances, "winners", possible=range(people + 1) if mixed else possible)
