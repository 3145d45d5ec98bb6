"""The odds of Lotería, bingo and bridge auctions."""

from oddsbook.bingo.card import win_probability
from oddsbook.bingo.counting import NotExact
from oddsbook.bingo.dealing import deal, draw
from oddsbook.bingo.games import Game, bingo30, bingo75, bingo80, bingo90, custom, loteria
from oddsbook.bingo.hall import game_length, winners
from oddsbook.bingo.patterns import turned
from oddsbook.bingo.planning import (
    Plan,
    cards_for_length,
    jackpot_limit,
    pool_for_length,
    pool_for_ties,
)
from oddsbook.bingo.simulation import Simulation, simulate
from oddsbook.distribution import Distribution, Estimate
from oddsbook.words import chance

__all__ = [
    "Distribution",
    "Estimate",
    "Game",
    "NotExact",
    "Plan",
    "Simulation",
    "bingo30",
    "bingo75",
    "bingo80",
    "bingo90",
    "cards_for_length",
    "chance",
    "custom",
    "deal",
    "draw",
    "game_length",
    "jackpot_limit",
    "loteria",
    "pool_for_length",
    "pool_for_ties",
    "simulate",
    "turned",
    "win_probability",
    "winners",
]
