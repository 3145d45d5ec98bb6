"""A round put into words, for the screen and the log."""

from fractions import Fraction

import oddsbook as ob
from oddsbook.bingo.patterns import Cell
from oddsbook.terminal.rules import COLUMNS, Outcome, Round

BALLS_A_COLUMN = 15


def ball_name(ball: int) -> str:
    """A ball as the caller says it: "G 52"."""
    return f"{COLUMNS[(ball - 1) // BALLS_A_COLUMN]} {ball}"


def square_name(play: Round, cell: Cell) -> str:
    """What is printed on a square."""
    return str(play.card.get(cell, "FREE"))


def goal(game: ob.Game) -> str:
    """The patterns that win."""
    return " or ".join(pattern.name for pattern in game.patterns)


def prospects(play: Round) -> str:
    """What the player can hope for in a round that is not over."""
    if play.game.has_won(play.coverable):
        return "A pattern is complete: shout!"
    if not play.wins_with(play.urn):
        return "Missed balls leave no way to win. Press r for a new card."
    return f"Chance that the next ball completes a pattern: {ob.chance(play.next_ball_chance())}"


def verdict(play: Round) -> str:
    """How a finished round was won, or why it was lost."""
    if play.outcome is Outcome.WON:
        call = play.winning_call()
        sooner = luck(ob.win_probability(play.game, call - 1))
        return f"Bingo: {' and '.join(play.bingos())}! Your card won on call {call}: {sooner}."
    if play.outcome is Outcome.FALSE_COVER:
        balls = " nor ".join(map(ball_name, play.live_balls))
        absent = f"neither {balls} is" if len(play.live_balls) > 1 else f"{balls} is not"
        return f"Lost: you tried to cover, but {absent} on your card."
    if play.wins_with(play.called):
        return "Lost: you shouted, but your bingo needs a ball that you did not cover in time."
    return "Lost: you shouted, but the covered squares hold no bingo."


def luck(sooner: Fraction) -> str:
    """The share of games that end sooner, as a clause."""
    if sooner == 0:
        return "no game ends sooner"
    share = ob.chance(sooner).replace("%", "% of")
    return f"{'only ' if sooner < 0.25 else ''}{share} games end sooner"
