import pytest

import oddsbook as ob
from oddsbook.hosting.programme import read_programme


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
    games, breaks, currency = read_programme(text, ob.bingo90())
    read = [{ob.bingo90(win): amount for win, amount in game.items()} for game in games]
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
    assert read_programme(text, ob.bingo90()).games == [stages]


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
        read_programme(text, ob.bingo90())
