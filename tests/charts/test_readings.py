"""What the bingo and Lotería charts say is what the library says."""

import re

import numpy as np
import pytest
from pytest import approx

import oddsbook as ob
from oddsbook import charts
from oddsbook.charts import FIGURES, Choice, Several, Slider


@pytest.mark.parametrize(
    ("chart", "truth"),
    [
        (lambda: charts.loteria_winners(draw=7), lambda n: ob.winners(ob.loteria(), n, call=7)),
        (charts.loteria_sharing, lambda n: ob.winners(ob.loteria(), n)),
        (lambda: charts.hall_winners(game="30-ball"), lambda n: ob.winners(ob.bingo30("line"), n)),
    ],
)
def test_winner_curves_plot_the_librarys_figures(chart, truth):
    for name, size, chance in chart().rows()[1::7]:
        assert chance == approx(truth(size).pmf(int(name[0])), abs=1e-9)


def test_the_csv_holds_the_readings_on_show():
    rows = charts.loteria_winners(players=4392).rows()
    assert next(row for row in rows if row[1] == 4392) == ("1 winner", 4392, approx(0.3679213272))
    assert ("exact", 4392) in [row[:2] for row in charts.hall_mean_length(cards=4392).rows()]


def test_the_csv_of_bars_has_one_row_for_each():
    length = ob.game_length(ob.bingo75(), 50)
    _, calls, chances = zip(*charts.game_night().rows()[1:], strict=True)
    assert (calls, chances) == (tuple(length.values), approx(tuple(length.chances)))


def test_a_linear_axis_with_no_marker():
    (ax,) = charts.loteria_winners(scale="linear", up_to=20_000, marker=False).figure().axes
    assert (ax.get_xscale(), ax.get_xlim(), len(ax.lines)) == ("linear", (0, 20_000), 4)
    assert max(ax.lines[0].get_ydata()) == approx(0.3679, abs=1e-4)


def test_a_lone_player_is_certain_to_be_the_only_winner():
    assert "1 winner: 100%" in repr(charts.loteria_sharing(players=1))
    assert "1 winner: 100%" in repr(charts.hall_winners(cards=1))
    assert "1 winner: 1 in 17,600" in repr(charts.loteria_winners(players=1, draw=4))


@pytest.mark.parametrize("players", [1, 20, 1000, 50_000])
def test_the_dark_bars_are_labelled_with_their_real_share_and_fill_the_axes(players):
    chart, length = charts.loteria_length(players), ob.game_length(ob.loteria(), players)
    (ax,) = chart.figure().axes
    pale, dark = (np.array([p.vertices[1, 1] for p in c.get_paths()]) for c in ax.collections)
    assert f": {ob.chance(dark.sum())}" in repr(chart)
    assert np.ptp(ax.get_xlim()) < np.ptp(length.interval(0.999)) + 11
    assert pale.max() > 0.6 * ax.get_ylim()[1]


def other_value(control, value):
    if isinstance(control, Several):
        return control.options[:2]
    if isinstance(control, Choice):
        return next(option for option in control.options[1:] if option != value)
    return next(stop for stop in control.stops[5:] if stop != value)


@pytest.mark.parametrize("name", [n for n in FIGURES if n.startswith(("bingo", "hall", "loteria"))])
def test_a_figure_names_each_setting_that_changes_its_numbers(name):
    chart = FIGURES[name]()
    for setting, control in chart.settings.controls.items():
        if isinstance(control, Choice | Slider) and setting not in ("scale", "up_to"):
            value = other_value(control, chart.settings.values[setting])
            words = repr(FIGURES[name](**{setting: value}))
            for part in control.write(value).split(","):
                assert re.search(rf"\b{part}\b", words.replace(",", "")), (setting, words)
            assert words != repr(chart)


def test_the_simulated_wait_for_a_second_line_has_the_exact_mean():
    rows = [row[1:3] for row in charts.bingo_next_wait().rows() if "second" in row[0]]
    waits, chances = np.transpose(rows)
    exact = ob.game_length(ob.bingo75("two lines")).mean() - ob.game_length(ob.bingo75()).mean()
    assert waits @ chances == approx(exact, abs=0.1)


def test_the_replay_says_which_call_won():
    game = ob.bingo75()
    card, balls = ob.deal(game, seed=5)[0], ob.draw(game, seed=5)
    won = next(n for n in range(76) if game.has_won(c for c in game.cells if card[c] in balls[:n]))
    assert "No bingo yet" in repr(charts.bingo_replay(won - 1, seed=5))
    for call in (won, won + 9, 75):
        assert f"Bingo on call {won}," in repr(charts.bingo_replay(call, seed=5))
