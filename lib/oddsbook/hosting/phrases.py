"""Figures and games as a host would say them. A star marks each figure that was simulated."""

import math

from oddsbook.bingo.games import Game
from oddsbook.bingo.tickets import STRIP
from oddsbook.distribution import Distribution
from oddsbook.hosting.forecasts import ceiling
from oddsbook.hosting.rounds import Round
from oddsbook.words import chance, counted

FEW = 10  # what happened in fewer simulated games than this gets a bound, not an estimate


def star(result: Distribution) -> str:
    """The mark for a figure read from this result."""
    return "*" if result.games else ""


def rounded(value: float, error: float, places: int = 1) -> str:
    """A number to so many decimal places, or to fewer if its error does not support them."""
    if error and value:
        places = min(places, max(-round(math.log10(2 * error)), -math.floor(math.log10(value))))
    return f"{round(value, places):,.{max(places, 0)}f}"


def odds(result: Distribution, probability: float) -> str:
    """A chance that was read from this result."""
    if not result.games:
        return chance(probability)
    if probability * result.games < FEW:
        return f"under {chance(float(ceiling(result, probability)))}*"
    if (1 - probability) * result.games < FEW:
        return f"over {chance(1 - float(ceiling(result, 1 - probability)))}*"
    return f"about {rounded(100 * probability, 100 * result.error(probability), 2)}%*"


def duration(minutes: float) -> str:
    """A length of time: "45 seconds", "3.1 minutes" or "2 hours 5 minutes"."""
    if minutes < 1.5:
        return counted(60 * minutes, "second")
    hours, rest = divmod(round(minutes), 60)
    if hours < 2:
        return f"{round(minutes, 1 if minutes < 10 else 0):g} minutes"
    return f"{hours:,} hours {counted(rest, 'minute')}".removesuffix(" 0 minutes")


def mean_time(calls: Distribution, seconds: float) -> str:
    """How long so many calls take on average."""
    return duration(calls.mean() * seconds / 60) + star(calls)


def as_typed(game: Game) -> str:
    """What wins, as a text that reads back."""
    return " or ".join(p.name for p in game.patterns).replace("row or column or diagonal", "line")


def pattern(game: Game) -> str:
    """What wins, in words. A drawn pattern's own name is its picture, which is in capitals."""
    names = (name if name.islower() else "your drawing" for name in as_typed(game).split(" or "))
    return " or ".join(dict.fromkeys(names))


def holding(hall: Round, count: int) -> str:
    """So many of this hall's cards, tickets or strips."""
    if hall.strips:
        return f"{counted(count // STRIP, 'strip')} of {STRIP} tickets"
    return counted(count, "ticket" if hall.game.ticket else "card")


def who_plays(hall: Round) -> str:
    """The players, and what their cards and calls are like."""
    cards = holding(hall, hall.each) + " each" * (hall.players > 1)
    skipping = ", unused letters skipped" * hall.game.skip_unused
    return f"{counted(hall.players, 'player')} with {cards}{skipping}"
