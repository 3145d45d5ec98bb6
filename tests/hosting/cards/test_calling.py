from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from scipy.stats import chisquare

import brute
import oddsbook as ob
from oddsbook.bingo.games import GAMES
from oddsbook.hosting.cards import calling


def wins(game, cards, order):
    cards = [card[card > 0].reshape(3, 5) if game.ticket else card for card in np.array(cards)]
    return sorted(brute.winning_call(game, dict(np.ndenumerate(card)), order) for card in cards)


@pytest.mark.parametrize("game", [*GAMES.values(), ob.bingo75("corners", True)], ids=str)
def test_each_prize_has_one_winner_and_the_last_is_on_time(game):
    cards = ob.deal(game, 12, seed=1)
    late = int(ob.simulate(game, cards, 1000, prizes=4, seed=1).length.ppf(0.7))
    order = ob.call_order(game, cards, 4, (late - 1, late), seed=1)
    calls = wins(game, cards, order)
    assert sorted(order) == list(game.called)
    assert len(set(calls[:5])) == 5
    assert calls[3] in (late - 1, late)
    assert order == ob.call_order(game, cards, 4, (late - 1, late), seed=1)


def test_all_fitting_orders_are_equally_likely():
    game, cards = ob.custom(4, 1, 2, win="row"), [[[1, 2]], [[1, 3]], [[3, 4]]]
    calls = {order: wins(game, cards, order) for order in permutations(range(1, 5))}
    fitting = {order for order, (first, second, _) in calls.items() if first < second}
    seen = Counter(tuple(ob.call_order(game, cards, seed=seed)) for seed in range(400))
    assert set(seen) == fitting
    assert chisquare(list(seen.values())).pvalue > 0.001


def test_twins_are_named():
    cards = ob.deal(ob.loteria(), 5, seed=1)
    cards[4] = cards[1].T
    with pytest.raises(ValueError, match="cards 2 and 5"):
        ob.call_order(ob.loteria(), cards)


def test_a_search_that_fails_says_what_to_loosen(monkeypatch):
    monkeypatch.setattr(calling, "PATIENCE", 0.1)
    cards = ob.deal(ob.bingo75(), 60, seed=1)
    with pytest.raises(ValueError, match=r"Most end between calls 1\d and 2\d"):
        ob.call_order(ob.bingo75(), cards, between=(70, 75), seed=1)
    with pytest.raises(ValueError, match="fewer prizes"):
        ob.call_order(ob.bingo75(), cards, prizes=50, seed=1)
