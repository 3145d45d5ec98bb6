import pytest
from hypothesis import given
from hypothesis import strategies as st

import oddsbook as ob
from oddsbook.charts import Choice, Several, Slider, Switch
from oddsbook.charts.controls import Drawing

PLAYERS = Slider("players", 1, 1_000_000, log=True)
CONTROLS = [
    PLAYERS,
    Slider("x", 0.0, 1.0),
    Choice("c", ["a b", "é"]),
    Several("s", ["a", "b"]),
    Switch("w"),
    Drawing("d", 2, 2),
]


@pytest.mark.parametrize(
    "typed", ["4000", " 4,000 ", "4 000", "4\u202f000", "4e3", "4000.0", "4_000"]
)
def test_numbers_as_people_type_them(typed):
    assert PLAYERS.read("players", typed) == 4000


@pytest.mark.parametrize("typed", ["4.000", "4,5", "1.5", "", "nan", "inf", "0", "lots", "2e6"])
def test_an_ambiguous_or_impossible_number_is_refused(typed):
    with pytest.raises(ValueError, match="players"):
        PLAYERS.read("players", typed)


@pytest.mark.parametrize(("typed", "number"), [("0,001", 0.001), ("0,5", 0.5), ("1,000.5", 1000.5)])
def test_a_decimal_comma(typed, number):
    assert Slider("x", 0.0, 5000.0).read("x", typed) == number


def test_a_comma_that_could_be_either_is_refused_with_both_meanings():
    with pytest.raises(ValueError, match=r"write 1250 or 1\.250"):
        Slider("x", 0.0, 5000.0).read("x", "1,250")
    with pytest.raises(ValueError, match=r"not 0\.001"):
        PLAYERS.read("players", "0,001")


@pytest.mark.parametrize(
    "win", ["chorro", "Las Esquinas, pozo", "2 lines", "row or column", "X..X .... .XX. .... or x"]
)
def test_a_setting_accepts_whatever_wins_in_the_library(win):
    rules = Several("house rules", ["row", "column"], ob.loteria())
    read = rules.read("rules", win)
    assert set(ob.loteria(read).patterns) == set(ob.loteria(win).patterns)
    assert rules.read("rules", rules.write(read)) == rules.fit(read) == read


@given(st.sampled_from(CONTROLS), st.text("0123456789.,e- abéXyesno\n", max_size=6))
def test_any_text_is_refused_or_reads_back_the_same(control, text):
    try:
        value = control.read("it", text)
    except ValueError:
        return
    assert control.read("it", control.write(value)) == value


@given(st.integers(1, 10**6), st.integers(0, 10**6), st.booleans(), st.sampled_from([int, float]))
def test_a_slider_reaches_both_ends_and_nothing_beyond(low, span, log, kind):
    slider = Slider("n", kind(low), kind(low + span), log)
    assert (slider.stops[0], slider.stops[-1]) == (low, low + span)
    assert all(slider.read("n", stop) == stop for stop in slider.stops)
