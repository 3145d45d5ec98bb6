import pytest

from oddsbook.explore.pack_form import PackForm
from oddsbook.hosting.cards import calling

WORDS = [f"word{number}" for number in range(36)]


def filled(fields):
    form = PackForm()
    form.seed = 1
    for label, value in ({"Words": "\n".join(WORDS), "Players": 20, "Prizes": 3} | fields).items():
        form.fields[label].value = value
    return form


def answer(fields):
    form = filled(fields)
    form.new.click()
    return form.answer.value


@pytest.mark.parametrize(("least", "most"), [(15, 20), (5, 20), (0, 0.5), (0, 0)])
def test_a_length_out_of_reach_is_explained_in_minutes(least, most, monkeypatch):
    monkeypatch.setattr(calling, "PATIENCE", 0.2)
    said = answer({"Minutes, at least": least, "Minutes, at most": most})
    assert f"takes {least} to {most} minutes. Most take from 2" in said
    assert "calls" not in said


def test_the_answer_gives_the_time_and_the_first_word():
    said = answer({"Minutes, at least": 2.5, "Minutes, at most": 2.5})
    assert "ending on call 15, after 2.5 minutes" in said
    assert "word0" in said
    assert "Download caller.pdf" in said


def test_a_second_press_gives_the_same_files_as_the_answer_says():
    form = filled({})
    form.new.click()
    first = form.answer.value
    form.new.click()
    assert "Pressing again gives the same cards and calls" in first
    assert form.answer.value == first


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"To win": "line, two lines, full house"}, "has no stages"),
        ({"To win": "line or corners"}, "Download"),
        ({"Words": "\n".join(WORDS[:20])}, "choose smaller cards"),
    ],
)
def test_a_host_is_told_what_to_change(fields, message):
    assert message in answer(fields)
