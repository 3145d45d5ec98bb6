from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations

import numpy as np
import pytest
from hypothesis import given, settings

import brute
import oddsbook as ob
from oddsbook.bingo.packs import check_pack
from oddsbook.hosting.cards.auditing import twins


def test_ties_and_shares_agree_with_every_order_of_the_balls():
    game = ob.custom(6, 2, 2, win="row")
    cards = [[[1, 2], [3, 4]], [[2, 1], [3, 5]], [[1, 6], [4, 5]]]
    ties, shares = 0, Counter()
    for order in permutations(range(1, 7)):
        calls = [brute.winning_call(game, dict(np.ndenumerate(card)), order) for card in cards]
        won = [card for card, call in enumerate(calls) if call == min(calls)]
        ties += len(won) > 1
        shares.update(dict.fromkeys(won, Fraction(1, len(won) * 720)))
    report = ob.audit(game, cards, seed=1)
    assert report.ties.value == pytest.approx(ties / 720, abs=4 * report.ties.error)
    assert report.shares == pytest.approx([float(shares[card]) for card in range(3)], abs=0.004)
    assert report.random_ties == (ob.winners(game, 3).sf(1), 0)
    assert report.unequal[0] == 3


@settings(max_examples=40)
@given(brute.games(side=3, spare=1).filter(lambda game: game.pool <= 9))
def test_twins_are_the_cards_that_win_on_the_same_sets_of_balls(game):
    cards, groups = ob.deal(game, 12, seed=1), {}
    balls = range(1, game.pool + 1)
    outs = [out for size in balls for out in combinations(balls, size)]
    for number, card in enumerate(cards, 1):
        wins = tuple(game.has_won(c for c in game.cells if card[c] in out) for out in outs)
        groups.setdefault(wins, []).append(number)
    assert twins(game, check_pack(game, cards)) == [tuple(g) for g in groups.values() if g[1:]]


def test_a_mirror_image_is_a_twin_for_a_line_but_not_for_every_pattern():
    cards = ob.deal(ob.bingo75(), 5, seed=1)
    cards[3], cards[4] = cards[1, ::-1], cards[1]
    assert ob.audit(ob.bingo75(), cards, seed=1).twins == [(2, 4, 5)]
    assert "cards 2 and 5." in repr(ob.audit(ob.bingo75("top line"), cards, seed=1))


@pytest.mark.parametrize("seed", range(3))
def test_equal_cards_are_not_flagged(seed):
    # Each card is a turn of the one before, so no card is better than another.
    cards = (np.arange(4) + np.arange(300)[:, None]) % 300 + 1
    assert ob.audit(ob.custom(300, 2, 2), cards.reshape(-1, 2, 2), seed=seed).unequal == []


def test_one_card_takes_every_prize():
    report = ob.audit(ob.bingo90(), ob.deal(ob.bingo90(), seed=1), seed=1)
    assert (report.ties.value, report.shares.tolist(), report.unequal) == (0, [1], [])
