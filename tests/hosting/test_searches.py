import pytest
from pytest import approx

import oddsbook as ob

WORDS = ob.custom(45, free_center=True)


def small(pool):
    return ob.custom(pool, 3, 3, free_center=True)


def test_the_fewest_words_for_rare_ties():
    plan = ob.pool_for_ties(WORDS, 0.1, cards=30)
    assert (plan.setting, plan.value, plan.reached) == (70, approx(0.09926, abs=5e-6), True)
    assert ob.winners(ob.custom(69, free_center=True), 30).sf(1) == approx(0.10068, abs=5e-6)


@pytest.mark.parametrize(("cards", "prizes"), [(5, 1), (400, 3)])
def test_pools_against_trying_every_one(cards, prizes):
    pools = range(8, 1001)
    means = {pool: ob.game_length(small(pool), cards, prizes).mean() for pool in pools}
    ties = {pool: ob.winners(small(pool), cards, prizes).sf(prizes) for pool in pools}
    for calls in (0, 2.4, 7, 19.5, 5000):
        plan = ob.pool_for_length(small(20), calls, cards, prizes)
        assert plan.setting == min(pools, key=lambda pool: abs(means[pool] - calls))
        assert plan.reached == (abs(means[plan.setting] - calls) <= 0.5)
    for target in (0, 0.05, 0.5, 1):
        plan = ob.pool_for_ties(small(20), target, cards, prizes)
        enough = [pool for pool in pools if ties[pool] <= target]
        assert (plan.setting, plan.reached) == (
            min(enough or [min(ties, key=ties.get)]),
            bool(enough),
        )


@pytest.mark.parametrize("prizes", [1, 3])
def test_cards_against_trying_every_number(prizes):
    game = ob.bingo30()
    means = {cards: ob.game_length(game, cards, prizes).mean() for cards in range(prizes, 300)}
    for calls in (21, 24.5, 27, 40):
        nearest = min(means, key=lambda cards: abs(means[cards] - calls))
        assert ob.cards_for_length(game, calls, prizes).setting == nearest


def test_a_length_below_the_floor_is_not_reached():
    plan = ob.cards_for_length(ob.bingo75(), 5)
    assert (plan.reached, plan.value) == (False, approx(8.4405, abs=1e-3))
    assert repr(plan).startswith("No setting reaches the target")


@pytest.mark.parametrize("one_in", [2, 20, 10**6])
def test_the_jackpot_limit_is_the_latest_safe_call(one_in):
    game = ob.bingo75("blackout")
    plan, length = ob.jackpot_limit(game, one_in, 200), ob.game_length(game, 200)
    assert plan.reached
    assert plan.value == length.cdf(plan.setting) <= 1 / one_in < length.cdf(plan.setting + 1)


def test_a_jackpot_that_no_limit_makes_rare():
    plan = ob.jackpot_limit(ob.loteria(), 100, cards=1000)
    assert (plan.setting, plan.reached) == (4, False)


def test_tickets_are_planned_by_simulation_and_say_so():
    game = ob.bingo90("full house")
    plan = ob.cards_for_length(game, 70)
    assert "simulated" in repr(plan)
    assert ob.simulate(game, plan.setting, 5000, seed=1).length.mean() == approx(70, abs=0.5)
    rare = ob.jackpot_limit(game, 10**6, cards=100)
    assert 100 * ob.win_probability(game, rare.setting) <= 1e-6
    assert 100 * ob.win_probability(game, rare.setting + 1) > 1e-6


def test_only_a_list_of_words_can_be_resized():
    with pytest.raises(ValueError, match="one pool"):
        ob.pool_for_length(ob.bingo75(), 20)
