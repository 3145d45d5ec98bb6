import asyncio
import functools
import inspect
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from oddsbook.terminal.board import Caller, Card, large
from oddsbook.terminal.log import Log
from oddsbook.terminal.rules import Round
from oddsbook.terminal.screen import Bingo


class HandCranked(Bingo):
    """The game with clocks that tick only when the test says so."""

    CSS_PATH = Path(inspect.getfile(Bingo)).with_name(Bingo.CSS_PATH)

    def __init__(self, play, record):
        super().__init__(play, 5, record)
        self.clocks = []

    def set_interval(self, interval, callback):
        self.clocks.append(Mock(tick=callback))
        return self.clocks[-1]

    @property
    def running_clocks(self):
        return [clock for clock in self.clocks if not clock.stop.called]


@pytest.fixture
def new_app(rigged, tmp_path):
    return lambda *balls: HandCranked(rigged(*balls), Log(tmp_path / "bingo.log"))


def piloted(test):
    """An async test as a plain one."""
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


async def act(pilot, *events):
    """Press each key, and let the clock run for each "tick"."""
    for event in events:
        if event == "tick":
            for clock in pilot.app.running_clocks:
                clock.tick()
        else:
            await pilot.press(event)
    await pilot.pause()


def seen(app):
    """The words on the screen, without their colours."""
    texts = ElementTree.fromstring(app.export_screenshot()).iterfind(".//{*}text")
    return " ".join(" ".join(text.text for text in texts).split())


def logged(app):
    return app.record.path.read_text().splitlines()


@piloted
async def test_a_win_is_shown_and_logged(new_app):
    app = new_app(1, 3, 18, 48, 63)
    async with app.run_test() as pilot:
        await act(pilot, "tick", "down", "tick", "tick", "down", "x", "tick")
        assert "[1] 16 31" in seen(app)
        assert "[3] [18] FREE 48 63" in seen(app)
        assert "completes a pattern: 1.4%" in seen(app)
        assert app.query_one("#large").content == large(48)
        await act(pilot, "tick", "up", "tick", "down", "p", "q")
        assert "*3* *18* FREE *48* *63*" in seen(app)
        assert "Bingo: row! Your card won on call 5" in seen(app)
    assert logged(app)[7:] == [
        *("call 1: B 1", "key down", "call 2: B 3", "call 3: I 18", "key down", "key x"),
        *("call 4: G 48", "call 5: O 63", "key up"),
        "outcome Bingo: row! Your card won on call 5: only 1 in 304,000 games end sooner.",
        *("key down", "key p", "key q"),
    ]


@piloted
async def test_a_loss_says_why_shows_what_was_missed_and_stops_the_clock(new_app):
    app = new_app(1, 74, 75)
    async with app.run_test() as pilot:
        await act(pilot, "tick", "tick", "tick")
        assert "(1)" not in seen(app)
        await act(pilot, "down", "tick")
        assert "neither O 75 nor O 74 is on your card" in seen(app)
        assert "(1)" in seen(app)
        assert not app.running_clocks


@piloted
async def test_a_pause_holds_the_balls_and_the_moves_then_gives_a_whole_interval(new_app):
    app = new_app(75, 74)
    async with app.run_test() as pilot:
        await act(pilot, "down", "up", "tick", "p", "tick", "down", "up")
        assert "Paused" in seen(app)
        assert (app.play.called, app.play.outcome) == ([75], None)
        await act(pilot, "P", "tick")
        assert app.play.called == [75, 74]
        assert app.running_clocks == app.clocks[1:]


@pytest.mark.parametrize("before", ["x", "p", "up"], ids=["playing", "paused", "lost"])
@piloted
async def test_a_reset_starts_a_new_round_that_its_logged_seed_replays(new_app, before):
    app = new_app()
    async with app.run_test() as pilot:
        await act(pilot, "tick", before, "R", "tick")
        assert app.running_clocks == app.clocks[1:]
        assert "Chance that" in seen(app)
    replay = Round(app.play.game, 1)
    replay.draw()
    assert vars(app.play) == vars(replay)
    assert (logged(app)[0], len(logged(app))) == ("seed 1", 8)


@pytest.mark.parametrize("key", ["q", "Q", "shift+q", "ctrl+c"])
@piloted
async def test_quitting_is_an_outcome(new_app, key):
    app = new_app()
    async with app.run_test() as pilot:
        await pilot.press(key)
        assert app.return_code == 0
    assert logged(app)[-2:] == [f"key {key}", "outcome Quit."]


@piloted
async def test_the_game_says_that_the_log_failed_and_goes_on(new_app):
    app = new_app(1)
    async with app.run_test() as pilot:
        app.record.path.unlink()
        app.record.path.mkdir()
        await act(pilot, "tick", "down")
        assert "Cannot write bingo.log" in seen(app)
        assert "[1]" in seen(app)


@pytest.mark.parametrize("size", [(80, 24), (200, 60), (70, 13), (60, 24), (46, 13)])
@piloted
async def test_menu_ball_and_card_stay_in_order_and_in_view_when_resized(new_app, size):
    app = new_app(64, 65)
    async with app.run_test(size=(100, 30)) as pilot:
        await act(pilot, "tick", "tick", "down")
        await pilot.resize_terminal(*size)
        await pilot.pause()
        menu, ball, card = (app.query_one(part).region for part in ("#menu", Caller, Card))
        assert menu.right <= ball.x < ball.right <= card.x
        for words in ("q quit", "Call 2 of 75", "O 65", "after O 64", "50 [65]", "To win: row"):
            assert words in seen(app)


def test_a_large_number():
    assert large(47).splitlines() == [
        "██  ██  ██████",
        "██  ██      ██",
        "██████      ██",
        "    ██      ██",
        "    ██      ██",
    ]
