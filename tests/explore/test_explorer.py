import html
import re
import shlex
import time
from pathlib import Path

import pytest

from oddsbook import charts, cli
from oddsbook.charts import Chart, Curve, Slider, Text
from oddsbook.explore import explore, explorer


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fraction(below=2, name="one over"):
    return Chart(name, [Curve(name, [0, 1], [0, 1 / below])], notes=[name])


def own():
    return explore(fraction, below=Slider("below", 0, 5), name=Text("name"))


def test_a_typed_number_is_used_exactly_and_the_slider_follows():
    view = explore(charts.loteria_winners)
    slider, box = view.fields["players"].inputs
    box.value = "4,392"
    assert "4,392 players" in view.chart.subtitle
    assert view.fields["players"].control.stops[slider.value] == 5000
    slider.value = 0
    assert (box.value, view.settings.values["players"]) == ("1", 1)


def test_refused_text_stays_in_its_box_with_the_reason():
    view = explore(charts.loteria_winners)
    box = view.fields["players"].inputs[1]
    box.value = "lots"
    assert "players must be a number" in view.status.value
    assert (box.value, view.settings.values["players"]) == ("lots", 1000)
    box.value = "12"
    assert (view.problem, view.status.value) == (None, "")


def test_an_error_in_the_function_shows_in_place_and_passes():
    view = own()
    before = view.picture.value
    view.fields["below"].inputs[0].value = 0
    assert "ZeroDivisionError" in view.status.value
    assert view.picture.value == before
    view.fields["below"].inputs[0].value = 3
    assert view.problem is None
    assert view.picture.value != before


def test_a_control_follows_the_ones_that_it_depends_on():
    view = explore(charts.loteria_winners)
    view.change("rules", ["blackout"])
    assert (view.settings.values["draw"], view.fields["draw"].inputs[1].value) == (16, "16")


def test_a_choice_comes_back_when_its_control_does():
    drawn = "a pattern that I draw"
    view = explore(
        charts.game_night, game="30-ball", pattern=drawn, drawing="X.. .X. ...", prizes=5
    )
    before = view.settings.values
    for name, value in (("players", 1), ("pattern", "x"), ("game", "Lotería")):
        view.change(name, value)
    assert (view.settings.values["prizes"], view.settings.values["drawing"]) == (1, "")
    for name in ("players", "pattern", "game"):
        view.change(name, before[name])
    assert view.settings.values == before


def test_the_readers_text_is_not_html():
    view = own()
    view.change("name", "<b>$5 & up")
    assert "&lt;b&gt;$5 &amp; up" in view.notes.value


@pytest.mark.parametrize("format", ["svg", "pdf", "png", "csv"])
@pytest.mark.parametrize(
    ("function", "changes"),
    [
        (charts.loteria_winners, {"players": 4392, "rules": ["x", "row"], "draw": 9}),
        (
            charts.game_night,
            {
                "game": "Lotería",
                "pattern": "a pattern that I draw",
                "drawing": "X..X .... .X.. ....",
                "turns": True,
            },
        ),
    ],
)
def test_the_command_on_show_remakes_the_saved_view(function, changes, format):
    view = explore(function)
    for name, value in changes.items():
        view.change(name, value)
    view.buttons[format].click()
    command = shlex.split(html.unescape(re.search("<code>(.*)</code>", view.command.value)[1]))
    cli.main([*command[1:], "--format", format])
    (saved,), (remade,) = Path("saved").iterdir(), Path("figures").iterdir()
    assert (saved.name, saved.read_bytes()) == (remade.name, remade.read_bytes())
    assert saved.read_bytes() != function().export(format)


def test_saving_never_replaces_a_different_file():
    Path("saved").mkdir()
    Path("saved/fraction.csv").write_text("mine")
    view = own()
    for _ in range(2):
        view.buttons["csv"].click()
    assert Path("saved/fraction.csv").read_text() == "mine"
    assert sorted(path.name for path in Path("saved").iterdir()) == [
        "fraction.csv",
        "fraction_2.csv",
    ]


def test_a_slow_explorer_says_it_is_busy_and_waits_for_release(monkeypatch):
    def patient(n=0):
        while n and "Working" not in view.status.value:
            time.sleep(0.001)
        return fraction(n + 1)

    view = explore(patient, n=Slider("n", 0, 5))
    slider = view.fields["n"].inputs[0]
    monkeypatch.setattr(explorer, "SLOW_SECONDS", 0.01)
    slider.value = 1
    assert (slider.continuous_update, view.status.value) == (False, "")
    monkeypatch.setattr(explorer, "SLOW_SECONDS", 1000)
    slider.value = 0
    assert slider.continuous_update


def test_mistakes_in_making_one_are_named():
    with pytest.raises(ValueError, match="Did you mean 'players'"):
        explore(charts.loteria_winners, player=5)
    with pytest.raises(TypeError, match="must return a Chart"):
        explore(lambda: 5)
    with pytest.raises(TypeError, match="n needs a default"):
        explore(lambda n: fraction(n), n=Slider("n", 1, 2))
