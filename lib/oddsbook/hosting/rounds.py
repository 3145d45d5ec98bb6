"""One game as a host runs it: who plays, and for which prizes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np

from oddsbook.bingo.exact.hall import chance_among
from oddsbook.bingo.games import MAX_CARDS, Game, check_game
from oddsbook.bingo.patterns import Pattern
from oddsbook.bingo.simulation.dealing import check_strips
from oddsbook.bingo.tickets import STRIP
from oddsbook.checks import between, whole
from oddsbook.distribution import Distribution, Estimate
from oddsbook.hosting.forecasts import forecast_length, forecast_winners

MAX_STAGES = 8
MAX_CLOSING = 4  # stages that could each be the last to be won: the work doubles with each


class Stage(NamedTuple):
    """What wins a prize, and the prize's amount."""

    game: Game
    amount: float


class Round:
    """A game for `players` who hold `each` cards, played until all its prizes are won.

    `stages` gives each way to win and its prize's amount, as in {"line": 10, "blackout": 50}.
    Every stage is open from the first call. A game of one stage may have several `prizes`.
    """

    def __init__(
        self,
        game: Game,
        players: int,
        each: int = 1,
        stages: Mapping[str, float] | None = None,
        prizes: int = 1,
        strips: bool = False,
    ) -> None:
        self.game, self.strips = check_game(game), check_strips(game, strips)
        self.players = whole("players", players, 1, MAX_CARDS)
        self.each = whole("each", each, 1, MAX_CARDS // self.players)
        self.cards = self.players * self.each
        self.lot = STRIP if strips else 1  # the cards that are sold together
        if self.each % self.lot:
            raise ValueError(f"tickets each must be whole strips of {STRIP}, not {each}")
        if not isinstance(stages, Mapping | None):
            raise TypeError(f'stages must be like {{"line": 10, "blackout": 50}}, not {stages!r}')
        try:
            self.stages = [
                Stage(game.won_by(win), between("an amount", amount, 0, 10**9))
                for win, amount in (stages or {}).items()
            ] or [Stage(game, 0)]
        except ValueError as error:
            raise ValueError(f"in stages, {error}") from None
        whole("the number of stages", len(self.stages), 1, MAX_STAGES)
        if len({stage.game for stage in self.stages}) < len(self.stages):
            raise ValueError(f"stages must all differ, unlike {list(stages or ())}")
        self.prizes = whole("prizes", prizes, 1, self.players if len(self.stages) == 1 else 1)

    def won_on(self, *stages: Stage) -> Distribution:
        """The call on which a stage is won, or the first of several."""
        return forecast_length(self._for(stages), self.cards, self.prizes, self.strips, self.each)

    def winners(self, stage: Stage) -> Distribution:
        """How many people win a stage."""
        return forecast_winners(self._for([stage]), self.cards, self.prizes, self.strips, self.each)

    def my_chance(self, mine: int) -> Estimate:
        """The chance that a player who holds `mine` cards instead wins or shares the prize."""
        cards, lot = self.cards - self.each + mine, self.lot
        won = forecast_winners(self.game, cards, 1, self.strips, lot)
        chance = chance_among(won, mine // lot, cards // lot)
        return Estimate(chance, won.mean_error() * mine / cards)

    @property
    def in_order(self) -> list[Stage]:
        """The stages, in the order in which they are usually won."""
        return sorted(self.stages, key=lambda stage: self.won_on(stage).mean())

    @cached_property
    def length(self) -> Distribution:
        """The call on which the last prize is won."""
        closing = list(self.stages)
        for stage in self.stages:
            if any(_implies(other.game, stage.game) for other in closing if other is not stage):
                closing.remove(stage)
        if len(closing) == 1:
            return self.won_on(*closing)
        if len(closing) > MAX_CLOSING:
            raise ValueError(
                f"at most {MAX_CLOSING} stages can be in the running to end a game, not "
                f"{len(closing)}: drop some, or add a full house"
            )
        # The stages hear the same calls, so they depend on each other. But "one of these is won"
        # is itself a game, and inclusion and exclusion turn those into "all of them are won".
        groups = [g for size in range(len(closing)) for g in combinations(closing, size + 1)]
        firsts, calls = [self.won_on(*group) for group in groups], np.arange(self.game.pool + 1)
        terms = [-((-1) ** len(g)) * won.pmf(calls) for g, won in zip(groups, firsts, strict=True)]
        return combined(np.sum(terms, axis=0), firsts)

    def _for(self, stages: Sequence[Stage]) -> Game:
        patterns = [pattern for stage in stages for pattern in stage.game.patterns]
        if self.game.skip_unused and len(self.stages) > 1:
            # This keeps every stage's letters in the draw, and is never the first to be covered.
            cells = frozenset(cell for stage in self.stages for cell in stage.game.cells_in_play)
            patterns.append(Pattern("every stage", (cells,)))
        return replace(self.game, patterns=tuple(dict.fromkeys(patterns)))


def combined(weights: np.ndarray, parts: Sequence[Distribution]) -> Distribution:
    """Calls worked out from these parts. Each simulated one counts against their accuracy."""
    over = np.maximum.accumulate(weights.cumsum()).clip(0, 1)  # sampling error can leave dips
    samples = [part.games for part in parts if part.games]
    games = max(2, min(samples) // len(samples)) if samples else None
    return Distribution(np.diff(over, prepend=0) if games else weights.clip(0), "calls", games)


def _implies(harder: Game, easier: Game) -> bool:
    """Whether every card that has won the one has won the other."""
    return all(
        easier.has_won(frozenset().union(*shapes))
        for pattern in harder.patterns
        for shapes in combinations(pattern.shapes, pattern.need)
    )
