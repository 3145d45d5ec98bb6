import html
import re
from pathlib import Path

import ipywidgets as widgets
import pytest

from oddsbook.charts import night
from oddsbook.explore import planner

STAMP = "XX... XX... ..... ..... ....."


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_answer_is_first_and_bold_over_a_picture_of_the_pattern():
    shown = planner(pattern="corners").notes.value
    assert re.match(r"<p[^>]*><b>A game takes about 4.8 minutes.</b>", shown)
    assert "■□□□■\n□□□□□\n□□□□□\n□□□□□\n■□□□■" in shown


def test_moves_make_no_new_widgets(monkeypatch):
    form, made = planner(), []
    monkeypatch.setattr(widgets.Widget, "_widget_construction_callback", made.append)
    for name, value in (("players", 40), ("prizes", 6), ("game", "80-ball"), ("players", 3)):
        form.change(name, value)
    assert (form.problem, made) == (None, [])
    assert "3 prizes" in form.notes.value


def test_games_are_added_to_an_evening_that_its_plan_reopens():
    form = planner(pattern=night.DRAWN, drawing=STAMP, prizes=2, players=40)
    form.buttons["add"].click()
    assert form.buttons["add"].disabled
    form.change("question", "a game in stages")
    form.change("pattern", night.USUAL)
    form.buttons["add"].click()
    assert form.settings.values["evening"] == f"2 prizes for {STAMP}\nline, two lines, blackout"

    form.buttons["plan"].click()
    page = Path("saved/game-night-plan.html").read_text("utf-8")
    assert "75-ball bingo: 40 players with 1 card each" in page
    assert "■■□□□\n■■□□□" in page
    assert "<th>seconds a call</th><td>10</td>" in page
    *imports, line = html.unescape(re.findall("<pre[^>]*>(.*?)</pre>", page, re.S)[-1]).splitlines()
    exec("\n".join(imports), names := {})
    assert eval(line, names).notes.value == form.notes.value
    assert all(html.escape(note) in page for note in form.figure.details.notes)


def test_another_plan_never_replaces_the_first():
    form = planner()
    for players in (10, 20):
        form.change("players", players)
        form.buttons["plan"].click()
    assert len(list(Path("saved").iterdir())) == 2


def test_a_slip_in_the_evening_is_shown_as_text_and_the_typing_stays():
    form, typed = planner(question=night.EVENING), "line $5\n<b>prize</b> $9"
    (box,) = form.fields["evening"].inputs
    box.value = typed
    assert "line 2" in form.status.value
    assert "&lt;b&gt;prize" in form.status.value
    assert box.value == typed
    box.value = "line $5"
    assert (form.problem, "cost $5 if" in form.notes.value) == (None, True)
