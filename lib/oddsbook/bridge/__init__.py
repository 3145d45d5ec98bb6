"""Bridge auctions: their laws, how many there are, and a system that reveals the whole deal."""

from oddsbook.bridge.auction import Auction
from oddsbook.bridge.counting import (
    all_auctions,
    auctions_by_bids,
    auctions_by_contract,
    auctions_by_length,
    count_auctions,
    count_deals,
    longest_auction,
)
from oddsbook.bridge.deals import DECK, cards_in, hand_of, parse_deal, random_deal
from oddsbook.bridge.laws import SEATS, Laws, State
from oddsbook.bridge.revealing import bid_deal, decode_deal, next_call, placed_cards
from oddsbook.bridge.spelling import with_symbols
from oddsbook.bridge.trees import Tree, link_tree

__all__ = [
    "DECK",
    "SEATS",
    "Auction",
    "Laws",
    "State",
    "Tree",
    "all_auctions",
    "auctions_by_bids",
    "auctions_by_contract",
    "auctions_by_length",
    "bid_deal",
    "cards_in",
    "count_auctions",
    "count_deals",
    "decode_deal",
    "hand_of",
    "link_tree",
    "longest_auction",
    "next_call",
    "parse_deal",
    "placed_cards",
    "random_deal",
    "with_symbols",
]
