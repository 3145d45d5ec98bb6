import csv
import io
from dataclasses import replace

import matplotlib
import numpy as np
import pytest
from pytest import approx

import oddsbook as ob
from driving import layout_faults
from oddsbook import charts
from oddsbook.charts import FIGURES, Bars, Chart, Curve

SMALL = Chart("A $5 prize and a $6 one", [Curve("=1+1", [1, 2], [-3, 0.25])], x="año", y="a,b")


def table(chart):
    return list(csv.reader(io.StringIO(chart.export("csv").decode("utf-8-sig"))))


@pytest.mark.parametrize("format", ["svg", "pdf", "png", "csv"])
def test_files_are_the_same_whatever_the_readers_settings_and_change_none(format):
    plain = SMALL.export(format)
    with matplotlib.rc_context({"font.size": 30, "axes.facecolor": "red", "savefig.bbox": "tight"}):
        before = dict(matplotlib.rcParams.items())
        assert SMALL.export(format) == plain
        assert dict(matplotlib.rcParams.items()) == before


def test_text_stays_text():
    assert table(SMALL) == [["series", "año", "a,b"], ["'=1+1", "1", "-3"], ["'=1+1", "2", "0.25"]]
    # As mathtext, this would not parse.
    assert replace(SMALL, title=r"$\nope$", x=r"$\nope$").export("svg").count(rb"$\nope$") == 2


def test_a_long_title_is_not_cut_off():
    assert layout_faults(replace(SMALL, title="A very long title " * 8)) == []


def test_the_layout_check_can_fail():
    assert layout_faults(
        replace(SMALL, marks=[charts.Label("one", 1, 0), charts.Label("two", 1, 0)])
    )


def test_axes_are_fitted_to_round_limits():
    assert (SMALL.frame.x.low, SMALL.frame.x.high) == (0, 2)
    assert (SMALL.frame.y.low, SMALL.frame.y.high) == approx((-3, 0.3))


def test_mistakes_in_a_chart_are_named():
    with pytest.raises(ValueError, match="2 values of x but 1 of y"):
        Chart("", [Bars("odd", [1, 2], [1])]).export("png")
    with pytest.raises(ValueError, match="format 'jpg'"):
        SMALL.save("chart.jpg")
    with pytest.raises(ValueError, match=r"players must be .* not 0"):
        charts.loteria_winners(players=0)


@pytest.mark.parametrize("name", FIGURES)
def test_every_figure_is_legible_and_has_data(name):
    chart = FIGURES[name]()
    header, *rows = table(chart)
    assert layout_faults(chart) == []
    assert rows
    assert {len(row) for row in rows} == {len(header)}


@pytest.mark.parametrize(
    ("chart", "truth"),
    [
        (lambda: charts.loteria_winners(draw=7), lambda n: ob.winners(ob.loteria(), n, call=7)),
        (charts.loteria_sharing, lambda n: ob.winners(ob.loteria(), n)),
        (lambda: charts.hall_winners(game="30-ball"), lambda n: ob.winners(ob.bingo30("line"), n)),
    ],
)
def test_winner_curves_plot_the_librarys_figures(chart, truth):
    for name, size, chance in table(chart())[1::7]:
        assert float(chance) == approx(truth(int(size)).pmf(int(name[0])), abs=1e-9)


def test_a_lone_player_is_certain_to_be_the_only_winner():
    assert "1 winner: 100%" in repr(charts.loteria_sharing(players=1))
    assert "1 winner: 100%" in repr(charts.hall_winners(cards=1))
    assert "1 winner: 1 in 17,600" in repr(charts.loteria_winners(players=1, draw=4))


def test_a_long_key_ends_above_the_numbers_of_the_axis():
    chart = charts.hall_winners(cards=1_000_000, most_winners=6)
    assert not layout_faults(chart)
    assert min(label.y for label in chart.captions) > chart.frame.box[1]


def test_the_simulated_wait_for_a_second_line_has_the_exact_mean():
    waits, chances = np.array(
        [row[1:3] for row in table(charts.bingo_next_wait()) if "second" in row[0]], float
    ).T
    exact = ob.game_length(ob.bingo75("two lines")).mean() - ob.game_length(ob.bingo75()).mean()
    assert waits @ chances == approx(exact, abs=0.1)


def test_the_replay_calls_bingo_when_the_card_has_one():
    game = ob.bingo75()
    card, balls = ob.deal(game, seed=5)[0], ob.draw(game, seed=5)
    for call in range(1, 76):
        won = game.has_won(cell for cell in game.cells if card[cell] in balls[:call])
        assert ("Bingo" in charts.bingo_replay(call, seed=5).subtitle) == won
