"""An evening of games: how long it lasts, and what it pays out."""

from collections.abc import Sequence
from functools import cached_property, reduce

import numpy as np

from oddsbook.checks import between, flag
from oddsbook.distribution import Distribution, Estimate
from oddsbook.hosting.forecasts import ceiling
from oddsbook.hosting.rounds import Round, combined

MAX_ROUNDS = 100


class Evening:
    """Games played one after another, at so many `seconds` a call.

    Checking the claims for a prize takes `check` seconds. The `breaks` are in minutes, in all.
    """

    def __init__(
        self, rounds: Sequence[Round], seconds: float = 10, check: float = 30, breaks: float = 0
    ) -> None:
        if not isinstance(rounds, list | tuple) or not all(isinstance(r, Round) for r in rounds):
            raise TypeError(f"rounds must be a list of Rounds, not {rounds!r}")
        if not 1 <= len(rounds) <= MAX_ROUNDS:
            raise ValueError(f"rounds must hold from 1 to {MAX_ROUNDS} games, not {len(rounds)}")
        self.rounds = list(rounds)
        self.seconds = between("seconds", seconds, 0.1, 600)
        self.check = between("check", check, 0, 3600)
        self.breaks = between("breaks", breaks, 0, 10_000)

    @cached_property
    def calls(self) -> Distribution:
        """The calls in all the games. Each has a fresh draw, so their lengths are independent."""
        lengths = [game.length for game in self.rounds]
        chances = [length.pmf(np.arange(length.values[-1] + 1)) for length in lengths]
        return combined(reduce(np.convolve, chances), lengths)

    @property
    def pauses(self) -> float:
        """The minutes in which no ball is called."""
        checks = sum(game.prizes * len(game.stages) for game in self.rounds)
        return checks * self.check / 60 + self.breaks

    @property
    def typical(self) -> float:
        """The median length of the evening, in minutes."""
        return self.pauses + self.calls.median() * self.seconds / 60

    def minutes(self, share: float = 0.9) -> float:
        """A time that at least this share of evenings keep within, despite any error."""
        calls = self.calls
        late = ceiling(calls, calls.sf(calls.values)) > 1 - between("share", share, 0, 1)
        return self.pauses + float(calls.values[late[:-1].sum()]) * self.seconds / 60

    def payout(self, split: bool = True) -> Estimate:
        """The mean cost of the prizes, if those who tie `split` one or are each paid in full."""
        stages = [(game, stage) for game in self.rounds for stage in game.stages if stage.amount]
        if flag("split", split):
            return Estimate(sum(stage.amount * game.prizes for game, stage in stages), 0)
        paid = [(stage.amount, game.winners(stage)) for game, stage in stages]
        # Games that are alike share one simulation, so the errors add up in full.
        error = sum(amount * winners.mean_error() for amount, winners in paid)
        return Estimate(sum(amount * winners.mean() for amount, winners in paid), error)
