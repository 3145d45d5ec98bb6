import pytest

import oddsbook as ob
from oddsbook.hosting.programme import read_programme, time_of_day

HALL = ob.Round(ob.bingo90(), 10)


@pytest.mark.parametrize(
    "text",
    [
        "line £10, early 5 £7.50, full house £1,000\nbreak 15\n2 lines",
        "\ufeff1. Line: £10 then Early 5: £7.50 then Full  House: £1000\r\n\r\n"
        "Break: 15 min\r\n2. 2 lines",
        "Game 1: line\t10; early 5 7.50; full house 1000 £\ninterval 10 minutes\n2 lines,\nbreak 5",
        "line£10,early 5 £ 7.5,full house\u00a0£1,000\n15 minute break\n 2 lines ",
        "line - £10, early 5 – £7.50, full house = £1,000\nbreak 15\n2 lines",
    ],
)
def test_an_evening_as_hosts_type_it(text):
    games, breaks, currency = read_programme(text, HALL)
    read = [dict(game.stages) for game in games]
    first = {ob.bingo90("line"): 10, ob.bingo90("early five"): 7.5, ob.bingo90("blackout"): 1000}
    assert (read, breaks, currency) == ([first, {ob.bingo90("two lines"): 0}], 15, "£")


@pytest.mark.parametrize(
    ("text", "stages"),
    [
        ("early 5", {"early 5": 0}),
        ("line 5", {"line": 5}),
        ("line or corners 5", {"line or corners": 5}),
        ("X...X ..... X...X 20", {"X...X ..... X...X": 20}),
    ],
)
def test_an_amount_is_told_from_a_pattern(text, stages):
    assert read_programme(text, HALL).rounds[0].stages == ob.Round(HALL.game, 1, 1, stages).stages


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("line\n\nful house 5", "line 3: .*Did you mean 'full house'"),
        ("line 10, line 5", "twice"),
        ("line 10,50", "line 1: .*'50'"),
        ("line 1.000", "line 1"),
        ("line -5", "line 1"),
        ("diagonal", "does not fit"),
        ("line $5\nline £5", "one currency"),
        ("break 5", "from 1 to 100 games"),
        ("line\n" * 101, "from 1 to 100 games"),
    ],
)
def test_a_slip_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        read_programme(text, HALL)


def test_a_game_can_have_several_prizes():
    (game,) = read_programme("3 prizes for line $5", HALL).rounds
    assert (game.prizes, game.stages) == (3, [(HALL.game, 5)])


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("7:30 pm", "9:45 pm"),
        (" 7.30P.M. ", "9:45 pm"),
        ("11pm", "1:15 am"),
        ("10 am", "12:15 pm"),
        ("12 am", "2:15 am"),
        ("19:30", "21:45"),
        ("1930", "21:45"),
        ("23h00", "1:15"),
    ],
)
def test_the_end_is_on_the_same_clock_as_the_start(start, end):
    assert time_of_day(start, 135) == end


@pytest.mark.parametrize("start", ["", "soon", "25:00", "13 pm", "7:60"])
def test_a_start_that_is_no_time_is_refused(start):
    with pytest.raises(ValueError, match="start time"):
        time_of_day(start, 135)
