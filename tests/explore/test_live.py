"""The quick picture against the true one, pixel for pixel."""

from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from oddsbook import charts
from oddsbook.charts import Chart
from oddsbook.charts.styles import styled
from oddsbook.explore import explore
from oddsbook.explore.live import Easel


def waves(ax, n=1):
    x = np.linspace(0, n, 50)
    ax.plot(x, np.sin(x), label=f"sin to {n}")
    ax.fill_between(x, np.cos(x), alpha=0.3)
    ax.set(title=f"$n = {n}$", xlabel="x")
    ax.legend()


def dice(ax, n=1):
    ax.hist(np.random.default_rng(n).integers(1, 7, (200, n)).sum(axis=1))
    ax.scatter([n], [5])


def differing(function, name, sketched, true):
    """How many pixels differ, after a drag through the `sketched` values."""
    picture = Chart(function, **{name: true}).figure()
    picture.set_layout_engine(None)
    easel = Easel(picture)
    for value in sketched:
        easel.place(picture)  # as at each pause
        quick = np.array(easel.sketch(Chart(function, **{name: value})))
    canvas = FigureCanvasAgg(picture)
    with styled(picture.sheet):
        canvas.draw()
    return (quick != np.asarray(canvas.buffer_rgba())).any(axis=2).sum()


@pytest.mark.parametrize(
    ("function", "name", "values"),
    [
        (charts.loteria_winners, "players", [5, 4000, 4392]),
        (charts.loteria_length, "players", [1, 900, 1000]),
        (charts.loteria_one_draw, "players", [9000, 50]),
        (charts.bingo_replay, "call", [70, 31]),
        (charts.bingo_poisson, "mean", [30, 42]),
        (charts.bridge_deal, "step", [100, 7]),
        (waves, "n", [9, 2]),
        (dice, "n", [9, 2]),
    ],
)
def test_a_drag_draws_exactly_the_true_picture(function, name, values):
    assert differing(function, name, values, values[-1]) == 0


def test_the_comparison_sees_one_wrong_digit():
    assert differing(charts.loteria_winners, "players", [4393], 4392) > 0


def with_colorbar(ax, n=1):
    ax.figure.colorbar(ax.imshow(np.arange(4 * n).reshape(4, n)))


def leaves_things_behind(ax, n=1):
    ax.plot([1, 2, 3], [1, n, 100])
    ax.invert_xaxis()
    if n == 2:
        ax.set(yscale="log", facecolor="pink", title="two")


def names(ax, n=1):
    ax.bar([f"no. {k}" for k in range(n, n + 3)], [1, 2, 3])


def words_then_numbers(ax, n=1):
    ax.plot([["a", "b"], [1.5, 2.5], np.array([1, 2], "datetime64[D]")][n % 3], [1, 2])


@pytest.mark.parametrize(
    "function", [waves, with_colorbar, leaves_things_behind, names, words_then_numbers]
)
def test_the_picture_at_rest_is_what_the_function_draws_on_a_fresh_axes(function):
    view = explore(function, n=(1, 5))
    for n in (2, 3, 5, 4):
        view.change("n", n)
        assert view.problem is None
    assert b64decode(bytes(view.picture.value).split(b",")[1]) == Chart(function, n=4).export("png")


def test_painting_from_two_threads_spoils_nothing():
    before = dict(matplotlib.rcParams.items())
    views = explore(charts.loteria_length), explore(charts.loteria_one_draw)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: views[n % 2].change("players", 10 + n), range(12)))
    assert dict(matplotlib.rcParams.items()) == before
    for view in views:
        view.change("players", 7)
        assert view.figure.export("png") == Chart(view.chart.function, players=7).export("png")
