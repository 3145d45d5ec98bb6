"""The odds of Lotería, bingo and bridge auctions."""

from oddsbook.bingo.exact.card import win_probability
from oddsbook.bingo.exact.hall import chance_to_win, game_length, winners
from oddsbook.bingo.exact.losing_sets import NotExact
from oddsbook.bingo.games import Game, bingo30, bingo75, bingo80, bingo90, custom, loteria
from oddsbook.bingo.patterns import turned
from oddsbook.bingo.simulation.batches import Simulation, simulate
from oddsbook.bingo.simulation.dealing import deal, draw
from oddsbook.distribution import Distribution, Estimate
from oddsbook.hosting.cards.auditing import Audit, audit
from oddsbook.hosting.cards.calling import call_order
from oddsbook.hosting.cards.reading import read_cards, read_words
from oddsbook.hosting.evening import Evening
from oddsbook.hosting.rounds import Round
from oddsbook.hosting.searches import (
    Plan,
    cards_for_length,
    jackpot_limit,
    pool_for_length,
    pool_for_ties,
)
from oddsbook.words import chance

__all__ = [
    "Audit",
    "Distribution",
    "Estimate",
    "Evening",
    "Game",
    "NotExact",
    "Plan",
    "Round",
    "Simulation",
    "audit",
    "bingo30",
    "bingo75",
    "bingo80",
    "bingo90",
    "call_order",
    "cards_for_length",
    "chance",
    "chance_to_win",
    "custom",
    "deal",
    "draw",
    "game_length",
    "jackpot_limit",
    "loteria",
    "pool_for_length",
    "pool_for_ties",
    "read_cards",
    "read_words",
    "simulate",
    "turned",
    "win_probability",
    "winners",
]
