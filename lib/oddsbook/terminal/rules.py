"""The rules of one round, which know nothing of the screen or the clock."""

from collections.abc import Iterable
from enum import Enum, auto
from fractions import Fraction

import oddsbook as ob
from oddsbook.bingo.patterns import Cell, Shape

COLUMNS = "BINGO"


class Outcome(Enum):
    """How a round ended."""

    WON = auto()
    FALSE_COVER = auto()
    FALSE_BINGO = auto()


class Round:
    """One card and one urn, both fixed by the seed."""

    def __init__(self, game: ob.Game, seed: int) -> None:
        self.game = game
        self.seed = seed
        grid = ob.deal(game, seed=seed)[0]
        self.card = {cell: int(grid[cell]) for cell in game.cells}
        self.urn = ob.draw(game, seed)
        self.called: list[int] = []
        self.covered: set[Cell] = set(game.free)
        self.outcome: Outcome | None = None

    def draw(self) -> None:
        """Call the next ball, if there is one to call."""
        if self.can_draw:
            self.called.append(self.urn.pop(0))

    def cover(self) -> None:
        """Cover the live balls, or lose if neither is on the card."""
        if self.in_play:
            self.covered = self.coverable
            if not self.squares(self.live_balls):
                self.outcome = Outcome.FALSE_COVER

    def shout(self) -> None:
        """Cover the live balls, then win with a bingo or lose without one."""
        if self.in_play:
            self.covered = self.coverable
            self.outcome = Outcome.WON if self.game.has_won(self.covered) else Outcome.FALSE_BINGO

    def squares(self, balls: Iterable[int]) -> set[Cell]:
        """The squares that hold any of these balls."""
        numbers = set(balls)
        return {cell for cell, number in self.card.items() if number in numbers}

    @property
    def can_draw(self) -> bool:
        """Whether another ball is to come."""
        return bool(self.urn) and not self.outcome

    @property
    def in_play(self) -> bool:
        """Whether the first ball is out and the round is not over."""
        return bool(self.called) and not self.outcome

    @property
    def live_balls(self) -> list[int]:
        """The current ball and the previous one, in that order."""
        return self.called[::-1][:2]

    @property
    def coverable(self) -> set[Cell]:
        """The squares that are covered, or can be covered now."""
        return self.covered | self.squares(self.live_balls)

    @property
    def missed(self) -> set[Cell]:
        """The squares that were called and can no longer be covered."""
        return self.squares(self.called) - self.coverable

    def wins_with(self, balls: Iterable[int]) -> bool:
        """Whether these balls and the coverable squares make a bingo."""
        return self.game.has_won(self.coverable | self.squares(balls))

    def next_ball_chance(self) -> Fraction:
        """The share of the balls in the urn that would give a bingo."""
        return Fraction(sum(self.wins_with([ball]) for ball in self.urn), len(self.urn))

    def bingos(self) -> dict[str, list[Shape]]:
        """The name of each pattern that the round was won with, and its covered shapes."""
        patterns = self.game.patterns if self.outcome is Outcome.WON else ()
        return {p.name: shapes for p in patterns if (shapes := p.covered(self.covered))}

    def winning_call(self) -> int:
        """The call that first completed a covered pattern, however late the shout came."""
        return next(
            call
            for call in range(len(self.called) + 1)
            if self.game.has_won(self.covered & self.squares(self.called[:call]))
        )
