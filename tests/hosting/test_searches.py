import pytest
from pytest import approx

import oddsbook as ob
from oddsbook.hosting import searches
from oddsbook.progress import progress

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


def test_a_search_that_ends_at_its_cap_names_it(monkeypatch):
    monkeypatch.setattr(searches, "MAX_SIMULATED_CARDS", 200)
    assert repr(ob.cards_for_length(ob.bingo90(), 12)).endswith("The search stops at 200 cards.")
    assert "stops at 1,000,000 cards" in repr(ob.cards_for_length(ob.bingo30(), 5))
    assert "stops at a pool of 1,000" in repr(ob.pool_for_length(small(20), 5000))
    assert "stops at a pool of 1,000" in repr(ob.pool_for_ties(small(20), 0, cards=5))
    assert "stops" not in repr(ob.cards_for_length(ob.bingo75(), 45))


def test_a_full_house_in_54_calls():
    plan = ob.cards_for_length(ob.bingo90("blackout"), 54)
    assert (plan.setting, plan.reached) == (approx(3800, rel=0.05), True)


def test_a_line_in_12_calls():
    plan = ob.cards_for_length(ob.bingo90(), 12)
    assert (plan.setting, plan.reached) == (approx(17_000, rel=0.15), True)
    assert abs(plan.value - 12) + 3 * plan.error <= 0.5


@pytest.mark.parametrize("calls", [10, 14.5, 22, 35.8, 38.3])
def test_a_simulated_search_against_the_exact_answer(calls, never_exact):
    game = ob.bingo75()
    plan = ob.cards_for_length(game, calls)
    truth = ob.game_length(game, plan.setting).mean()
    assert "simulated" in repr(plan)
    assert plan.value == approx(truth, abs=3 * plan.error)
    assert plan.reached == (abs(truth - calls) <= 0.5) == (calls < 38)


def test_a_simulated_search_for_a_pool(never_exact):
    plan = ob.pool_for_length(small(20), 15, cards=10)
    assert plan.reached
    assert ob.game_length(small(plan.setting), 10).mean() == approx(15, abs=0.5)


def test_searches_count_people():
    plan = ob.cards_for_length(ob.bingo30(), 22, prizes=2, each=6)
    means = {n: ob.game_length(ob.bingo30(), n, 2, each=6).mean() for n in range(12, 300, 6)}
    assert plan.setting == min(means, key=lambda n: abs(means[n] - 22))
    plan = ob.pool_for_length(small(20), 15, 12, 2, each=6)
    assert plan.value == ob.game_length(small(plan.setting), 12, 2, each=6).mean()
    plan = ob.pool_for_ties(small(20), 0.1, 12, each=6)
    assert plan.value == ob.winners(small(plan.setting), 12, each=6).sf(1)


@pytest.mark.parametrize("cards", [30, 2000])
@pytest.mark.parametrize("one_in", [2, 10, 50, 1000])
def test_a_simulated_jackpot_limit_keeps_its_promise(one_in, cards, never_exact):
    plan, truth = ob.jackpot_limit(ob.bingo75(), one_in, cards), ob.game_length(ob.bingo75(), cards)
    assert plan.error is not None
    assert plan.reached == (truth.cdf(plan.setting) <= 1 / one_in) == (plan.value <= 1 / one_in)
    assert truth.cdf(plan.setting + 2) > 1 / one_in


def test_a_jackpot_for_strips_agrees_with_its_advice():
    game = ob.bingo90("full house")
    plan = ob.jackpot_limit(game, 50, 480, strips=True)
    assert plan.reached
    assert 1 / 80 < plan.value <= 1 / 50
    rare = ob.jackpot_limit(game, 10**6, 480, strips=True)
    assert rare.value == approx(480 * float(ob.win_probability(game, rare.setting)))
    assert rare.value <= 1e-6 < 480 * ob.win_probability(game, rare.setting + 1)
    assert "at most" in repr(rare)


def test_a_long_search_shows_progress(monkeypatch, capsys):
    monkeypatch.setitem(progress.keywords, "delay", 0)
    ob.pool_for_ties(small(20), 0.5, 3)
    assert "pools" in capsys.readouterr().err


def test_only_a_list_of_words_can_be_resized():
    with pytest.raises(ValueError, match="one pool"):
        ob.pool_for_length(ob.bingo75(), 20)
