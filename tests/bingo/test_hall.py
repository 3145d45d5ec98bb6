"""The fixed figures come from a separate brute-force calculation."""

import tracemalloc
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mpmath import binomial, mp, mpf
from pytest import approx

import brute
import oddsbook as ob
from oddsbook.bingo.exact import memory, urns
from oddsbook.bingo.exact.hall import _last_steps
from oddsbook.bingo.exact.ties import total_winners

BINGO, LOTERIA = ob.bingo75(), ob.loteria()


def near(value):
    return approx(value, abs=6e-11)


def assert_matches(result, truth):
    """To the promised accuracy."""
    values = sorted(truth)
    expected = [float(truth[value]) for value in values]
    assert result.pmf(values) == approx(expected, rel=1e-9, abs=1e-21)


def test_loteria():
    on_5 = ob.winners(LOTERIA, 1000, call=5)
    assert on_5.pmf(1) == approx(0.18135631264146763, rel=1e-12)
    assert on_5.pmf([0, 2, 3]) == near([0.7963582383, 0.0206296742, 0.0015628808])
    assert ob.winners(LOTERIA, 4392, call=5).pmf(1) == near(0.3679213272)
    assert ob.winners(LOTERIA, 4293, call=5).pmf(1) == near(0.3678271490)
    assert ob.game_length(LOTERIA, 1000).mean() == near(6.2819984721)
    assert ob.winners(LOTERIA, 1000).pmf(1) == near(0.6640511637)


@pytest.mark.parametrize(
    ("cards", "calls", "sole", "mean_winners"),
    [
        (2, 35.8234447023, 0.9668635012, 1.0331364988),
        (10, 25.6107258618, 0.9189808081, 1.0888577410),
        (100, 16.1519024241, 0.8384920112, 1.2011815027),
        (1000, 10.8200509258, 0.6567595818, 1.5990237559),
    ],
)
def test_bingo75(cards, calls, sole, mean_winners):
    winners = ob.winners(BINGO, cards)
    assert ob.game_length(BINGO, cards).mean() == near(calls)
    assert (winners.pmf(1), winners.mean()) == near((sole, mean_winners))


def test_more_figures():
    assert ob.game_length(BINGO, 50).cdf(20) == near(0.6641212862)
    on_12 = ob.winners(BINGO, 100, call=12)
    assert on_12.pmf([0, 1, 2]) == near([0.9373928744, 0.0582700941, 0.0039085663])
    assert ob.game_length(BINGO, 100, prizes=3).mean() == near(21.2174649728)
    assert ob.game_length(BINGO, 1e6).mean() == near(8.4405164431)
    blackout = ob.game_length(ob.bingo75("blackout"), 50)
    assert [blackout.mean(), *blackout.ppf([0.1, 0.9])] == near([64.8867107698, 61, 68])
    assert ob.winners(ob.bingo75("blackout"), 50).pmf(1) == near(0.8029001099)
    words = ob.custom(45, free_center=True)
    assert [ob.game_length(words, 50, k).mean() for k in (1, 5)] == near(
        [11.7271558740, 17.1769245064]
    )
    assert ob.winners(words, 50).pmf(1) == near(0.8290101945)


@pytest.mark.parametrize("game", brute.TINY, ids=repr)
@pytest.mark.parametrize(("cards", "prizes"), [(1, 1), (4, 1), (4, 2), (3, 3)])
def test_against_every_game_of_a_tiny_hall(game, cards, prizes):
    truth = brute.hall(game, cards, prizes)
    assert_matches(ob.game_length(game, cards, prizes), brute.margin(truth, 0))
    assert_matches(ob.winners(game, cards, prizes), brute.margin(truth, 1))
    for call in range(1, max(truth)[0] + 1) if prizes == 1 else ():
        assert_matches(ob.winners(game, cards, call=call), winners_on(call, truth))


def winners_on(call, outcomes):
    later = Counter()
    for (end, winners), chance in outcomes.items():
        later[winners if end == call else 0] += chance * (end >= call)
    return {winners: chance / later.total() for winners, chance in later.items()}


def test_people_with_several_cards():
    assert ob.winners(BINGO, 120, each=6).sf(1) == near(0.1646774100)
    assert ob.winners(BINGO, 120).sf(1) == near(0.1704272605)
    assert ob.winners(BINGO, 6, each=6).pmf(1) == 1
    assert ob.chance_to_win(BINGO, 6, 300) == approx(0.0261362429206, rel=1e-11)


@pytest.mark.parametrize("game", brute.TINY, ids=repr)
@pytest.mark.parametrize(("cards", "each", "prizes"), [(6, 2, 1), (6, 2, 2), (6, 3, 2), (2, 2, 1)])
def test_people_against_every_game_of_a_tiny_hall(game, cards, each, prizes):
    truth = brute.hall(game, cards, prizes, each)
    assert_matches(ob.game_length(game, cards, prizes, each=each), brute.margin(truth, 0))
    assert_matches(ob.winners(game, cards, prizes, each=each), brute.margin(truth, 1))
    for call in range(1, max(truth)[0] + 1) if prizes == 1 else ():
        assert_matches(ob.winners(game, cards, call=call, each=each), winners_on(call, truth))


@pytest.mark.parametrize("game", brute.TINY, ids=repr)
@pytest.mark.parametrize("mine", [1, 3, 4])
def test_my_chance_against_every_game_of_a_tiny_hall(game, mine):
    truth = sum(
        chance
        for calls, chance in brute.winning_calls(game, 4).items()
        if min(calls) in calls[:mine]
    )
    assert ob.chance_to_win(game, mine, 4) == approx(truth, rel=1e-12)
    assert (ob.chance_to_win(game, mine, 4) == 1) == (truth == 1)


def test_my_chance_is_1_only_when_certain():
    assert 0.999 < ob.chance_to_win(BINGO, 10**6 - 1, 10**6) < 1


def test_skipping_unused_letters():
    assert ob.game_length(ob.bingo75("corners"), 100).mean() == near(25.2140150703)
    skipping = ob.bingo75("corners", skip_unused=True)
    assert ob.game_length(skipping, 100).mean() == near(10.2846640418)
    assert skipping.called == (*range(1, 16), *range(61, 76))
    assert ob.win_probability(skipping, 4) == Fraction(1, comb(30, 4))
    assert ob.win_probability(skipping, 30) == ob.win_probability(skipping, 75) == 1
    # An X needs no N, for the centre is free. Another pattern has other letters.
    assert len(skipping.won_by("x").called) == 60
    assert len(skipping.won_by("line").called) == 75


@pytest.mark.parametrize("cards", [1, 3])
def test_skipping_against_every_game_of_a_tiny_hall(cards):
    game = replace(ob.custom(9, 2, 3, by_column=True, win=["X.X ...", "X.. X.."]), skip_unused=True)
    truth = brute.hall(ob.custom(6, 2, 2, by_column=True, win=["XX ..", "X. X."]), cards)
    assert_matches(ob.game_length(game, cards), brute.margin(truth, 0))
    assert_matches(ob.winners(game, cards), brute.margin(truth, 1))


def test_the_store_counts_all_the_memory_that_is_kept():
    memory.TABLES.clear()
    tracemalloc.start()
    ob.winners(ob.bingo80("XX.. .X.. .XXX ...X"), 100)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept == approx(memory.TABLES.currsize, rel=0.02)


@pytest.mark.parametrize(("cards", "prizes"), [(2, 1), (50, 3), (10**5, 1)])
def test_answers_do_not_depend_on_the_bands(monkeypatch, cards, prizes):
    game = ob.custom(30, 3, 3, by_column=True, win=["XX. .XX ..X", "row"])
    memory.TABLES.clear()
    whole = ob.winners(game, cards, prizes)
    memory.TABLES.clear()
    monkeypatch.setattr(urns, "BAND", 300)
    truth = dict(zip(whole.values, whole.chances, strict=True))
    assert_matches(ob.winners(game, cards, prizes), truth)
    memory.TABLES.clear()


@cache
def precise_steps(game):
    """(call, weight, waiting before, waiting after) for each step, to 60 digits, unmerged."""
    sizes = [len(balls) for balls, _ in game.pools]
    groups = [cells for _, cells in game.pools]
    subsets = (c for n in range(len(game.cells) + 1) for c in combinations(game.cells, n))
    losing = Counter(
        tuple(len(set(group).intersection(marks)) for group in groups)
        for marks in subsets
        if not game.has_won(marks)
    )

    @cache
    def waiting(state):
        ways = sum(
            sets * prod(
                comb(n - len(group), out - m) if out >= m else 0
                for n, group, out, m in zip(sizes, groups, state, marks, strict=True)
            )
            for marks, sets in losing.items()
        )  # fmt: skip
        return mpf(ways) / prod(map(comb, sizes, state))

    steps = []
    for state in product(*(range(size + 1) for size in sizes)):
        weight = mpf(prod(map(comb, sizes, state))) / comb(game.pool, sum(state))
        for pool, size in enumerate(sizes):
            if state[pool] < size and waiting(state):
                after = (*state[:pool], state[pool] + 1, *state[pool + 1 :])
                share = mpf(size - state[pool]) / (game.pool - sum(state))
                steps.append((sum(after), weight * share, waiting(state), waiting(after)))
    return steps


def joint(n, old, new, before, after):
    ways = binomial(n, old) * binomial(n - old, new)
    return ways * (1 - before) ** old * (before - after) ** new * after ** (n - old - new)


def telling_values(result):
    """From far out in each tail, and the middle."""
    likely = result.values[result.chances > 1e-12]
    return {int(value) for value in (*likely[[0, -1]], *result.ppf([0.01, 0.5, 0.99]))}


PRECISE = [
    ob.custom(21, 3, 3, free_center=True, by_column=True),
    ob.custom(18, 3, 3, by_column=True, win=["XX. X.. ...", "two lines"]),
    ob.custom(1000, 3, 3),
    ob.custom(40, 3, 2, by_column=True, win="blackout"),
]


@pytest.mark.parametrize("game", PRECISE, ids=repr)
@pytest.mark.parametrize(("cards", "prizes"), [(70, 1), (900, 4), (10**6, 1), (10**6, 3)])
@mp.workdps(60)
def test_small_chances_are_accurate(game, cards, prizes):
    steps = precise_steps(game)
    winners, length = ob.winners(game, cards, prizes), ob.game_length(game, cards, prizes)
    live = [step for step in steps if step[2] ** (cards - prizes) > 1e-90]
    assert_matches(winners, {
        m: sum(w * joint(cards, j, m - j, q, r) for _, w, q, r in live for j in range(prizes))
        for m in telling_values(winners)
    })  # fmt: skip

    def short(q):
        return sum(binomial(cards, j) * (1 - q) ** j * q ** (cards - j) for j in range(prizes))

    assert_matches(length, {
        t: sum(w * (short(q) - short(r)) for call, w, q, r in steps if call == t)
        for t in telling_values(length)
    })  # fmt: skip


@pytest.mark.parametrize("game", PRECISE, ids=repr)
@pytest.mark.parametrize("cards", [50, 10**6])
@mp.workdps(60)
def test_unlikely_conditions_are_accurate(game, cards):
    last = int(ob.game_length(game).ppf(1))
    for call in (last // 2, last - 1, last):
        steps = [step for step in precise_steps(game) if step[0] == call]
        condition = sum(w * q**cards for _, w, q, _ in steps)
        result = ob.winners(game, cards, call=call)
        assert_matches(result, {
            m: sum(w * joint(cards, 0, m, q, r) for _, w, q, r in steps) / condition
            for m in telling_values(result)
        })  # fmt: skip


def test_playing_until_a_million_cards_have_all_won():
    assert ob.winners(ob.custom(36, 3, 4, by_column=True), 10**6, 10**6).pmf(10**6) == 1


@settings(max_examples=120)
@given(brute.games(side=4, spare=6), st.floats(0, 6), st.floats(0, 1))
def test_the_sum_over_steps_loses_nothing(game, digits, share):
    """Before it is scaled to 1, the chance of all the endings must already be 1."""
    cards = round(10**digits)
    prizes = round(min(cards, 2000) ** share)
    steps = _last_steps(game, cards, prizes, 1)
    chances = total_winners(steps, cards, prizes)[prizes:]
    assert np.all(chances >= 0)
    assert chances.sum() == approx(1, abs=1e-9)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: ob.game_length(ob.bingo90(), 2),
        lambda: ob.winners(ob.bingo90(), 96),
        lambda: ob.winners(ob.bingo90(["corners", "full house"]), 96),
        lambda: ob.chance_to_win(ob.bingo90("top line"), 6, 96),
        lambda: ob.game_length(ob.custom(1000, by_column=True), 2),
        lambda: ob.winners(BINGO, 10**6, prizes=10**5),
        lambda: ob.win_probability(ob.custom(99, 7, 7, win=tangle()), 30),
    ],
)
def test_what_cannot_be_exact_points_to_the_simulator(ask):
    with pytest.raises(ValueError, match="simulate"):
        ask()


def tangle():
    grids = np.random.default_rng(1).choice(["X", "."], (200, 7, 7), p=[0.15, 0.85])
    return [" ".join(map("".join, grid)) for grid in grids]


def test_a_call_that_no_game_reaches_is_refused():
    with pytest.raises(ValueError, match="at most 71"):
        ob.winners(BINGO, 5, call=72)
    with pytest.raises(ValueError, match="one prize only"):
        ob.winners(BINGO, 5, prizes=2, call=20)
