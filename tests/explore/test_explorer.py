from __future__ import annotations

import html
import re
import shlex
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import ipywidgets as widgets
import numpy as np
import pytest

from oddsbook import charts, cli
from oddsbook.charts import Slider, Text
from oddsbook.charts.picture import Details
from oddsbook.explore import explore, panel

if TYPE_CHECKING:
    from matplotlib.axes import Axes

DEAL = "KJ852.K3.KQJ83.2\nAT7.A872.542.Q75\nQ6.Q65.A6.KJ9643\n943.JT94.T97.AT8"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fraction(ax: Axes, below: int = 2, name: str = "one over"):
    ax.plot([0, 1], [0, 1 / below], label=name)
    return Details(notes=[name])


def own():
    return explore(fraction, below=Slider("below", 0, 5), name=Text("name"))


def codes(view):
    return [
        html.unescape(code) for code in re.findall("<code>(.*?)</code>", view.lines.value, re.S)
    ]


def test_it_takes_what_interact_takes():
    seen = {}

    def anything(ax, n, x=0.5, odd=3, f=np.sin, grid=True, word="a", w=0, held=1, span=(0, 1)):
        seen.update(n=n, x=x, odd=odd, f=f, grid=grid, word=word, w=w, held=held, span=span)

    mine, functions = widgets.IntSlider(7), {"sine": np.sin, "cosine": np.cos}
    options = {"n": (1, 50), "x": (0.0, 1.0), "odd": (1, 9, 2), "held": widgets.fixed(4)}
    view = explore(anything, **options, f=functions, w=mine)
    assert list(view.fields) == ["n", "x", "odd", "f", "grid", "word", "w"]
    assert list(seen.values()) == [25, 0.5, 3, np.sin, True, "a", 7, 4, (0, 1)]
    for name, value in {"n": 49, "x": 1, "odd": 4, "f": np.cos, "grid": False, "word": "b"}.items():
        view.fields[name].inputs[0].value = value
    mine.value = 8
    assert list(seen.values()) == [50, 0.01, 9, np.cos, False, "b", 8, 4, (0, 1)]


def test_annotations_that_are_text_still_give_controls():
    def annotated(ax: Axes, n: Annotated[int, Slider("how many", 1, 9)] = 2):
        ax.plot([0, n])

    assert explore(annotated).settings.controls == {"n": Slider("how many", 1, 9)}


def test_a_books_chart_takes_a_start_or_another_control():
    view = explore(charts.loteria_winners, players=(1, 50), rules=["row"], draw=[4, 6])
    assert (view.fields["players"].stops[-1], view.settings.values["rules"]) == (50, ("row",))
    assert view.fields["draw"].inputs[0].options == (4, 6)


def test_a_list_of_names_narrows_a_books_menu():
    view = explore(charts.hall_length, game=["30 Ball", "75-ball"], pattern=["corners", "x"])
    assert view.fields["game"].inputs[0].options == ("30-ball", "75-ball")
    view.fields["game"].inputs[0].index = 0
    view.fields["pattern"].inputs[0].index = 1
    assert view.figure.alt == repr(charts.hall_length(game="30-ball", pattern="x"))
    with pytest.raises(ValueError, match="unknown game '76-ball'"):
        explore(charts.hall_length, game=["30-ball", "76-ball"])


@pytest.mark.parametrize(("step", "players"), [(1, 5000), (-1, 4000)])
def test_a_typed_number_is_used_exactly_and_the_slider_goes_on_from_it(step, players):
    view = explore(charts.loteria_winners)
    slider, box = view.fields["players"].inputs
    box.value = "4,392"
    assert "4,392 players" in view.figure.alt
    slider.value += step
    assert (box.value, view.settings.values["players"]) == (str(players), players)


def test_refused_text_stays_in_its_box_with_the_reason_in_the_labels_words():
    view = explore(charts.loteria_winners)
    box = view.fields["most_winners"].inputs[1]
    box.value = "lots"
    view.fields["players"].inputs[0].value = 0
    assert "winners to show must be a number" in view.status.value
    assert (box.value, view.settings.values["most_winners"]) == ("lots", 4)
    box.value = "2"
    assert (view.problem, view.status.value, view.settings.values["players"]) == (None, "", 1)


def test_a_bad_deal_outlives_a_change_of_dealer():
    view = explore(charts.bridge_deal)
    box = view.fields["deal"].inputs[0]
    box.value = DEAL[:-1]
    view.fields["dealer"].inputs[0].value = "West"
    assert (box.value, "13 cards" in view.status.value) == (DEAL[:-1], True)
    box.value = DEAL
    assert (view.problem, view.settings.values["dealer"]) == (None, "West")


def test_an_error_in_the_function_shows_in_place_and_passes():
    view = own()
    before = view.picture.value
    view.fields["below"].inputs[0].value = 0
    assert "ZeroDivisionError" in view.status.value
    assert view.picture.value == before
    view.fields["below"].inputs[0].value = 3
    assert view.problem is None
    assert view.picture.value != before


def test_a_control_follows_those_that_it_depends_on_and_a_choice_comes_back():
    view = explore(charts.loteria_winners, draw=7)
    view.change("rules", ["blackout"])
    assert (view.settings.values["draw"], view.fields["draw"].inputs[1].value) == (16, "16")
    view.change("rules", ["row"])
    assert view.settings.values["draw"] == 7


def test_moves_make_no_new_widgets(monkeypatch):
    view, made = explore(charts.hall_length), []
    monkeypatch.setattr(widgets.Widget, "_widget_construction_callback", made.append)
    for name, value in (("cards", 3), ("game", "30-ball"), ("cards", 15)):
        view.change(name, value)
    assert (made, view.fields["prizes"].stops[-1]) == ([], 15)


def test_what_a_function_prints_shows_above_its_picture(capsys):
    view = explore(lambda ax, n=1: print("n is", n), n=(1, 5))
    view.change("n", 3)
    assert (view.notes.value, capsys.readouterr().out) == (panel.paragraphs("n is 3"), "")


def test_the_readers_text_is_not_html():
    view = own()
    view.change("name", "<b>$5 & up")
    assert "&lt;b&gt;$5 &amp; up" in view.notes.value


VIEWS = [
    (charts.loteria_winners, {"players": 4392, "rules": ["x", "row"], "draw": 9}),
    (charts.loteria_winners, {"up_to": 500, "scale": "linear"}),
    (charts.bridge_deal, {"deal": DEAL, "step": 20}),
]


@pytest.mark.parametrize("format", ["svg", "pdf", "png", "csv"])
@pytest.mark.parametrize(("function", "changes"), VIEWS)
def test_the_command_on_show_remakes_the_saved_file(function, changes, format, monkeypatch):
    view = explore(function, title="Mine")
    for name, value in changes.items():
        view.change(name, value)
    view.buttons[format].click()
    (saved,) = Path("saved").resolve().iterdir()
    contents = saved.read_bytes()
    saved.unlink()
    monkeypatch.chdir("..")
    cli.main(shlex.split(codes(view)[1])[1:])
    assert saved.read_bytes() == contents != function().export(format)


@pytest.mark.parametrize(
    ("function", "options", "changes"),
    [
        *((function, {}, changes) for function, changes in VIEWS),
        (fraction, {"below": (1, 9)}, {"below": 7, "name": "it's"}),
        (fraction, {"below": Slider("b", 1, 99, log=True)}, {"below": 77}),
        (fraction, {"title": "Mine"}, {"below": 3}),
        (charts.loteria_length, {"players": (1, 9), "title": "Mine"}, {"players": 3}),
    ],
)
def test_the_line_of_python_reopens_the_view(function, options, changes):
    view = explore(function, **options)
    for name, value in changes.items():
        view.change(name, value)
    again = eval(codes(view)[0])
    assert again.settings.values == view.settings.values
    assert again.settings.controls == view.settings.controls
    assert again.picture.value == view.picture.value


def test_the_line_imports_a_readers_widget():
    view = explore(fraction, below=widgets.IntSlider(2, max=9)).at(below=7)
    names = {"explore": explore, "fraction": fraction}
    exec(codes(view)[0].replace("explore(", "again = explore("), names)
    assert names["again"].settings.values == view.settings.values


def test_the_line_keeps_a_fixed_value():
    view = explore(fraction, name=widgets.fixed("mine")).at(below=4)
    assert codes(view) == [
        "from ipywidgets import fixed; explore(fraction, name=fixed('mine')).at(below=4)"
    ]


@pytest.mark.parametrize(
    "option", [{"sine": np.sin}, widgets.fixed(np.arange(5000)), widgets.fixed(Path("a"))]
)
def test_no_line_is_shown_that_would_not_run(option):
    def unwritable(ax, thing):
        ax.plot([0, 1])

    assert codes(explore(unwritable, thing=option)) == codes(explore(lambda ax: None)) == []


def test_an_earlier_view_is_never_offered_for_download():
    view = own()
    view.buttons["csv"].click()
    assert "Download it" in view.saved.value
    view.change("below", 3)
    assert view.saved.value == ""


@pytest.mark.parametrize("refused", ["lots", 0])
def test_nothing_is_saved_while_a_value_is_refused(refused):
    view = own()
    view.change("below", refused)
    view.buttons["csv"].click()
    assert panel.MEND_FIRST in view.saved.value
    assert not Path("saved").exists()


def test_saving_never_replaces_a_different_file():
    Path("saved").mkdir()
    Path("saved/fraction.csv").write_text("mine")
    view = own()
    for _ in range(2):
        view.buttons["csv"].click()
    assert Path("saved/fraction.csv").read_text() == "mine"
    assert {path.name for path in Path("saved").iterdir()} == {"fraction.csv", "fraction_2.csv"}


def test_a_slow_explorer_says_it_is_busy_and_waits_for_release(monkeypatch):
    def patient(ax, n=0):
        while n and "Working" not in view.status.value:
            time.sleep(0.001)

    view = explore(patient, n=(0, 5))
    slider = view.fields["n"].inputs[0]
    monkeypatch.setattr(panel, "SLOW_SECONDS", 1e-6)
    slider.value = 1
    assert (slider.continuous_update, view.status.value) == (False, "")
    monkeypatch.setattr(panel, "SLOW_SECONDS", 1000)
    slider.value = 0
    assert slider.continuous_update


def test_mistakes_in_making_one_are_named():
    with pytest.raises(ValueError, match="Did you mean 'players'"):
        explore(charts.loteria_winners, player=5)
    for no_axes in (lambda: 5, lambda n=5: n, 5):
        with pytest.raises(TypeError, match="must take an Axes first"):
            explore(no_axes)
    with pytest.raises(TypeError, match="n needs a default value or a control"):
        explore(lambda ax, n: None)
    with pytest.raises(TypeError, match="below must be"):
        explore(fraction, below=None)
    with pytest.raises(TypeError, match="title must be text"):
        explore(fraction, title=5)
