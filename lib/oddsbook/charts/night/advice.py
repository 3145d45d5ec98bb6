"""A host's game, and the answers about it in plain sentences."""

from dataclasses import dataclass
from functools import cached_property

from oddsbook.bingo.games import Game
from oddsbook.charts.common import mean_of, middle
from oddsbook.distribution import Distribution, Estimate
from oddsbook.hosting.forecasts import forecast_length, forecast_winners
from oddsbook.words import chance, counted

SAFE = 0.95


@dataclass(frozen=True)
class Night:
    """A game as it will be played."""

    game: Game
    cards: int
    prizes: int
    strips: bool
    seconds: int  # a call

    @cached_property
    def length(self) -> Distribution:
        """The call on which the last prize is won."""
        return forecast_length(self.game, self.cards, self.prizes, self.strips)

    @cached_property
    def winners(self) -> Distribution:
        """How many cards have won by then."""
        return forecast_winners(self.game, self.cards, self.prizes, self.strips)

    def first_win(self, win: str | None = None) -> Distribution:
        """The call on which some card first wins, or first completes another pattern."""
        game = self.game if win is None else self.game.won_by(win)
        return forecast_length(game, self.cards, 1, self.strips)

    @property
    def hall(self) -> str:
        """The cards in play, in words."""
        return counted(self.cards, "ticket" if self.game.ticket else "card")

    def clock(self, calls: float) -> str:
        """How long so many calls take."""
        seconds = calls * self.seconds
        if seconds < 90:
            return counted(round(seconds), "second")
        return f"{seconds / 60:,.{1 if seconds < 600 else 0}f} minutes"


def about_the_game(night: Night) -> str:
    """What is being played, and where the figures come from."""
    # A drawn pattern is named by its picture, which is in capitals.
    names = [p.name if p.name.islower() else "your drawing" for p in night.game.patterns]
    rules = f"{night.game.name} with {night.hall}, won by: {' or '.join(dict.fromkeys(names))}."
    games = night.length.games or night.winners.games
    if games is None:
        return f"{rules} These figures are exact."
    return (
        f"{rules} The planner cannot work this game out exactly, so these figures come from "
        f"{counted(games, 'simulated game')}. A ± is the usual size of their error."
    )


def about_length(night: Night) -> str:
    """The typical length, and the range that holds most games."""
    length = night.length
    low, high = middle(length)
    goal = "A game" if night.prizes == 1 else f"Playing until {night.prizes} prizes are won"
    span = f"end on call {low}" if low == high else f"take {low} to {high} calls"
    soon, late = night.clock(low), night.clock(high)
    time = "" if soon == late else f" ({soon.removesuffix(' ' + late.split()[-1])} to {late})"
    return (
        f"{goal} takes {mean_of(length)} calls on average, or about {night.clock(length.mean())}. "
        f"At least 80% of games {span}{time}."
    )


def about_ties(night: Night) -> str:
    """The chance of a tie, and the prizes that cover it."""
    if night.cards == night.prizes:
        return "There is a prize for every card, so no prize can be shared."
    tie = in_words(night.winners, night.winners.sf(night.prizes))
    ready = counted(night.winners.ppf(SAFE), "prize")
    return (
        f"The chance of a tie, with more winning cards than prizes, is {tie}. "
        f"Have {ready} ready to be {SAFE:.0%} safe."
    )


def about_jackpot(night: Night, calls: int) -> str:
    """The chance that a jackpot is paid."""
    jackpot = f"jackpot for a win within {counted(calls, 'call')}"
    alone = forecast_length(night.game, 1)
    if alone.games is None and calls < alone.values[0]:
        return f"A {jackpot} can never be paid: a win needs at least {alone.values[0]}."
    if alone.games is None and calls >= alone.values[-1]:
        return f"A {jackpot} is always paid."
    first = night.first_win()
    return f"The chance of paying a {jackpot} is {in_words(first, first.cdf(calls))}."


def in_words(result: Distribution, probability: float) -> str:
    """A chance read from a distribution, with its error if that was simulated."""
    if result.games is None:
        return chance(probability)
    if probability in (0, 1):
        # The rule of three: what never happens in n games is very likely rarer than 3 in n.
        bound = f"under {chance(3 / result.games)}"
        if probability:
            return f"near certain (it happened in every simulated game, so a miss is {bound})"
        return f"probably {bound} (it happened in no simulated game)"
    return f"{Estimate(100 * probability, 100 * result.error(probability))}%".replace(" ±", "% ±")
