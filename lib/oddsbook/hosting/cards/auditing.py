"""How a pack plays: its twins, its ties and each card's share of the prize."""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from oddsbook.bingo.games import Game, check_game
from oddsbook.bingo.packs import check_pack
from oddsbook.bingo.simulation.playing import random_calls, winning_calls
from oddsbook.bingo.simulation.sampling import Integers, generator
from oddsbook.checks import whole
from oddsbook.distribution import Estimate, Floats, share_error
from oddsbook.hosting.forecasts import forecast_winners
from oddsbook.progress import progress
from oddsbook.words import chance, counted

MAX_AUDITED = 100_000
BATCH, EFFORT, MOST_GAMES = 2**21, 2**28, 400_000  # the first two in cards times games
FALSE_ALARM = 0.01  # The chance, at most, that a fair pack has any card flagged.


@dataclass(frozen=True, eq=False)
class Audit:
    """What `audit` found. Cards are numbered from 1, so card 1's share is `shares[0]`."""

    twins: list[tuple[int, ...]]
    ties: Estimate
    random_ties: Estimate
    shares: Floats
    games: int

    @property
    def unequal(self) -> list[int]:
        """The cards whose shares differ from an equal one beyond sampling error, best first."""
        from scipy.special import rel_entr  # slow to import

        # Hoeffding's bound holds even when each card wins only a few of the games.
        equal = 1 / len(self.shares)
        surprise = rel_entr(self.shares, equal) + rel_entr(1 - self.shares, 1 - equal)
        flagged = np.flatnonzero(self.games * surprise > math.log(2 / equal / FALSE_ALARM))
        return sorted((flagged + 1).tolist(), key=lambda card: -self.shares[card - 1])

    def __repr__(self) -> str:
        ties, random = (
            f"{e.value:.1%}" + (f" ± {max(e.error, 0.001):.1%}" if e.error else ", exactly")
            for e in (self.ties, self.random_ties)
        )
        count = len(self.shares)
        return "\n".join([
            f"{counted(count, 'card')} with no slips, played in {self.games:,} simulated games.",
            f"Twins, which always win together: {in_words(self.twins) or 'none'}.",
            f"Games that end in a tie: {ties}. With random cards: {random}.",
            f"An equal share of the prize is {chance(1 / count)}. "
            f"Cards that differ beyond sampling error:{'' if self.unequal else ' none.'}",
            *(f"  card {n}: {self.shares[n - 1] * count:.2f} times that" for n in self.unequal),
        ])  # fmt: skip


def audit(game: Game, cards: ArrayLike, seed: int | None = None) -> Audit:
    """Check a pack and play it many times. If it has slips, one `ValueError` lists them all."""
    pack, rng = check_pack(check_game(game), cards), generator(seed, stream=2)
    count = whole("the number of cards", pack.shape[1], 1, MAX_AUDITED)
    size = BATCH // max(count, game.pool)
    batches, ties, winnings = min(EFFORT // count, MOST_GAMES) // size, 0, np.zeros(count)
    for _ in progress(range(batches)):
        calls = winning_calls(game, pack, random_calls(game, rng, size))
        card, played = np.divmod(np.flatnonzero(calls == calls.min(axis=0)), size)
        winners = np.bincount(played)
        ties += int((winners > 1).sum())
        winnings += np.bincount(card, 1 / winners[played], count)
    games = batches * size
    strips = game.ticket and len(np.unique(pack[:, :6])) == game.pool
    random = forecast_winners(game, count, strips=strips)
    own = Estimate(ties / games, float(share_error(ties / games, games)))
    usual = Estimate(random.sf(1), random.error(random.sf(1)))
    return Audit(twins(game, pack), own, usual, winnings / games, games)


def twins(game: Game, pack: Integers) -> list[tuple[int, ...]]:
    """The groups of cards, numbered from 1, that have the same smallest winning sets of balls."""
    ways = {
        frozenset().union(*shapes) - game.free
        for pattern in game.patterns
        for shapes in combinations(pattern.shapes, pattern.need)
    }
    smallest = [way for way in ways if not any(map(way.__gt__, ways))]
    # With a random odd key for each ball, this sum of products is a fingerprint of those sets.
    keys = (generator(0).bit_generator.random_raw(game.pool) | np.uint64(1))[pack]
    prints = np.zeros_like(keys[0])
    for way in smallest:
        prints += keys[[cell in way for cell in game.cells]].prod(axis=0)
    groups: dict[int, list[int]] = {}
    for card, fingerprint in enumerate(prints.tolist(), 1):
        groups.setdefault(fingerprint, []).append(card)
    return [tuple(group) for group in groups.values() if len(group) > 1]


def in_words(groups: list[tuple[int, ...]]) -> str:
    """Groups of cards as "cards 1 and 4; cards 2 and 9"."""
    return "; ".join(f"cards {' and '.join(map(str, group))}" for group in groups)
