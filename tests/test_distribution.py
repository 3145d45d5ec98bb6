import numpy as np
import pytest
from matplotlib import pyplot as plt
from matplotlib.figure import Figure
from pytest import approx
from scipy.stats import binom, rv_discrete

import brute
import oddsbook as ob

THEIRS = binom(60, 0.3)
OURS = ob.Distribution(THEIRS.pmf(range(61)))


@pytest.mark.parametrize("method", ["pmf", "cdf", "sf"])
def test_it_speaks_scipy_even_in_the_tails(method):
    at = np.array([[-np.inf, -1, 0, 2.5, 3], [18, 55, 59, 60, 61]])
    assert getattr(OURS, method)(at) == approx(getattr(THEIRS, method)(at), rel=1e-12, abs=0)
    assert type(getattr(OURS, method)(np.int8(3))) is float


def test_quantiles_and_moments():
    shares = [1e-12, 0.1, 0.5, 0.9, 1]
    assert OURS.ppf(shares).tolist() == THEIRS.ppf(shares).tolist()
    assert (OURS.mean(), OURS.std()) == approx((THEIRS.mean(), THEIRS.std()))
    assert ob.Distribution([1] * 10).ppf(np.arange(1, 11) / 10).tolist() == list(range(10))


def test_only_a_simulated_one_has_error_and_says_so():
    played = ob.Distribution([0, 300, 100], "winners", games=400)
    assert (OURS.mean_error(), OURS.error(0.5)) == (0, 0)
    assert played.error(0) > 0
    assert "simulated, 400 games): mean 1.25 ± 0.02" in repr(played)
    assert "exact" in repr(OURS)


def test_its_name_stays_text():
    assert "<b>" not in ob.Distribution([1], "<b>")._repr_html_()


def test_median_and_interval_are_scipys():
    assert OURS.median() == THEIRS.median()
    assert OURS.interval(0.95) == THEIRS.interval(0.95)
    assert np.array_equal(OURS.interval([0, 0.5, 0.8]), THEIRS.interval([0, 0.5, 0.8]))


@pytest.mark.parametrize("seed", [int, np.random.RandomState, np.random.default_rng])
@pytest.mark.parametrize("size", [None, 0, 500, (3, 4)])
def test_a_seed_draws_what_it_draws_in_scipy(seed, size):
    theirs = rv_discrete(values=(OURS.values, OURS.chances)).rvs(size=size, random_state=seed(7))
    ours = OURS.rvs(size, seed(7))
    assert np.array_equal(ours, theirs)
    assert type(ours) is int if size is None else ours.dtype.kind == "i"


def test_unseeded_draws_differ():
    assert OURS.rvs(50).tolist() != OURS.rvs(50).tolist()


@pytest.mark.parametrize(
    ("weights", "words"),
    [
        ([1] * 10, "middle 90.0% from 0 to 8"),
        ([4, 46, 46, 4], "middle 92.0% from 1 to 2"),
        ([0, 1, 1], "middle 100% from 1 to 2"),
        ([1e-30, 1], "middle over 99.9999999999% at 1"),
    ],
)
def test_the_middle_is_given_its_real_share(weights, words):
    assert repr(ob.Distribution(weights)).endswith(words)


def test_it_plots_its_chances_on_the_axes_given():
    ax = Figure().subplots()
    assert ob.Distribution([0, 3, 0, 1], "$5 or $6").plot(ax, label="mine") is ax
    heights, edges, _ = ax.patches[0].get_data()
    assert (heights.tolist(), edges.tolist()) == ([0.75, 0, 0.25], [0.5, 1.5, 2.5, 3.5])
    assert (ax.get_xlabel(), ax.xaxis.label.get_parse_math()) == ("$5 or $6", False)
    ob.Distribution([1, 3], games=4).plot(ax)
    assert [text.get_text() for text in ax.get_legend().texts] == ["mine", "simulated, 4 games"]


def test_it_plots_on_the_current_axes_by_default():
    assert OURS.plot() is plt.gca()
    plt.close()


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: ob.Distribution([1, 2], [0.5, 0.5]), r"write Distribution\(np.bincount"),
        (lambda: ob.Distribution({1: 0.5, 2: 0.5}), r"write Distribution\(np.bincount"),
        (lambda: ob.Distribution([1, 2], 3), "name must be text"),
        (lambda: ob.Distribution([[1, 0.5], [2, 0.5]]), "weights must be a list"),
        (lambda: ob.Distribution([41, 37, 52], games=3), "add up to games=3"),
        (lambda: ob.Distribution([1], games=0), "games must be a whole number"),
        (lambda: ob.Distribution([1], games=True), "games must be a whole number"),
        (lambda: ob.Distribution([0, 1], possible=range(5, 9)), "possible must be"),
        (lambda: ob.Distribution([1, 1], possible=range(1, 9)), "possible must be"),
        (lambda: OURS.interval(95), "confidence must be from 0 to 1, not 95"),
        (lambda: OURS.rvs(2.5), "size must be a whole number"),
        (lambda: OURS.plot("bar"), "ax must be a matplotlib Axes"),
    ],
)
def test_an_argument_that_would_be_misread_is_refused(ask, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ask()


def test_only_the_impossible_is_0_and_only_the_certain_is_1():
    game = ob.bingo75()
    for cards, prizes in (1, 1), (1_000_000, 1), (1000, 1000):
        length = ob.game_length(game, cards, prizes)
        assert length.cdf([3, 71]).tolist() == length.sf([71, 3]).tolist() == [0, 1]
        assert length.pmf([3, 4.5, 72, np.inf]).tolist() == [0, 0, 0, 0]
        assert length.interval(1) == (4, 71)
        doubtful = [*length.cdf(range(4, 71)), *length.sf(range(4, 71)), *length.pmf(range(4, 72))]
        assert 0 < min(doubtful) <= max(doubtful) < 1
    everybody, too_many = map(ob.chance, ob.winners(game, 1000).pmf([1000, 1001]))
    assert (everybody, too_many) == ("under 1 in a trillion", "0%")
    assert ob.chance(ob.winners(game, 1000, call=3).pmf(0)) == "100%"
    assert ob.chance(ob.winners(game, 1000, call=71).pmf(1000)) == "100%"


@pytest.mark.parametrize("game", [*brute.TINY, ob.custom(4, 2, 2, by_column=True, win="column")])
@pytest.mark.parametrize("prizes", [1, 2])
def test_what_is_possible_is_what_happens_in_some_game(game, prizes):
    outcomes, values = brute.hall(game, 3, prizes), range(-1, 9)
    for place, result in enumerate([ob.game_length(game, 3, prizes), ob.winners(game, 3, prizes)]):
        truth = brute.margin(outcomes, place)
        assert [p > 0 for p in result.pmf(values)] == [truth[k] > 0 for k in values]
        assert [p == 1 for p in result.pmf(values)] == [truth[k] == 1 for k in values]


def test_cards_that_are_all_alike_win_together_or_not_at_all():
    alike = ob.custom(4, 2, 2, by_column=True, win="column")
    assert ob.winners(alike, 3, call=2).pmf(range(4)) == approx(
        [2 / 3, 0, 0, 1 / 3], abs=0, rel=1e-9
    )
