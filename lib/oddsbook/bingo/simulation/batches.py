"""`simulate`: many games, in batches that any executor can share out."""

import secrets
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from numbers import Number

import numpy as np
from numpy.typing import ArrayLike

from oddsbook.bingo.games import Game, check_game, check_hall
from oddsbook.bingo.packs import check_pack
from oddsbook.bingo.simulation.dealing import check_strips
from oddsbook.bingo.simulation.playing import Session
from oddsbook.bingo.simulation.sharing import shared_out
from oddsbook.checks import whole
from oddsbook.distribution import Distribution, Estimate, share_error
from oddsbook.progress import progress

BATCH = 2**22  # cards times games: a fraction of a second's work
MAX_TIMES = 100_000_000  # cards times patterns: a game holds a time for each


@dataclass(frozen=True)
class Simulation:
    """What happened in a run of games.

    `patterns` has the share of games that each pattern ended. One ball can complete several,
    so the shares can add up to more than 1. Passing `seed` again repeats the run.
    """

    length: Distribution
    winners: Distribution
    patterns: dict[str, Estimate]
    games: int
    seed: int

    def __repr__(self) -> str:
        shares = ", ".join(f"{name} {share}" for name, share in self.patterns.items())
        return f"{self.length}\n{self.winners}\nshare of games ended by: {shares}"


def simulate(
    game: Game,
    cards: int | ArrayLike = 1,
    games: int = 100_000,
    prizes: int = 1,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    strips: bool = False,
    each: int = 1,
) -> Simulation:
    """The results of playing `games` games, each until `prizes` cards have won.

    `cards` is how many to deal afresh for each game, or the cards themselves, as from `deal`.
    With `strips`, 90-ball tickets are dealt in strips of six. If people hold `each` of the
    cards each, prizes and winners count people. A seed gives one result, with any executor.
    """
    strips = check_strips(check_game(game), strips)
    pack = None if isinstance(cards, Number) else check_pack(game, cards)
    if strips and pack is not None:
        raise ValueError("strips=True deals fresh cards, so cards must be a count")
    cards, prizes = check_hall(cards if pack is None else pack.shape[1], prizes, each)
    whole(f"with {len(game.patterns):,} patterns, cards", cards, 1, MAX_TIMES // len(game.patterns))
    games = whole("games", games, 1)
    seed = secrets.randbits(64) if seed is None else whole("seed", seed, 0)
    if not isinstance(executor, Executor | None):
        raise TypeError(f"executor must be a concurrent.futures.Executor or None, not {executor!r}")

    session = Session(game, cards, prizes, seed, strips, int(each), pack)
    size = max(1, BATCH // session.load)
    batches = enumerate(min(size, games - start) for start in range(0, games, size))
    alone = (session.play(*batch) for batch in batches)
    totals = [np.zeros(n, dtype=int) for n in (game.pool + 1, cards + 1, len(game.patterns))]
    with (
        progress(total=games, unit=" games", unit_scale=True) as bar,
        closing(shared_out(session, batches, executor) if executor else alone) as tallies,
    ):
        for tally in tallies:
            for total, counts in zip(totals, tally, strict=True):
                total[: len(counts)] += counts
            bar.update(int(tally[0].sum()))

    lengths, winners, endings = totals
    patterns = {
        pattern.name: Estimate(share, float(share_error(share, games)))
        for pattern, share in zip(game.patterns, (endings / games).tolist(), strict=True)
    }
    length = Distribution(lengths, "calls", games)
    return Simulation(length, Distribution(winners, "winners", games), patterns, games, seed)
