import os
import re
import select
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

import oddsbook as ob
from oddsbook.bingo.patterns import write_picture
from oddsbook.terminal.command import interval, main
from oddsbook.terminal.rules import Round

BINGO = Path(sysconfig.get_path("scripts"), "bingo")
DOWN, UP = b"\x1b[B", b"\x1b[A"
PATIENCE = 120  # seconds; only a game that hangs waits this long


@pytest.fixture(autouse=True)
def log(tmp_path, monkeypatch):
    """The log of an earlier game, in the current folder."""
    monkeypatch.chdir(tmp_path)
    Path("bingo.log").write_text("an old game")
    return Path("bingo.log")


@pytest.fixture
def terminal():
    """The two ends of a pseudo-terminal: the player's and the game's."""
    ends = pytest.importorskip("pty").openpty()
    yield ends
    for end in ends:
        os.close(end)


def watch(player, until):
    """What the game draws until a condition holds."""
    drawn, deadline = b"", time.monotonic() + PATIENCE
    while not until(drawn):
        assert time.monotonic() < deadline, drawn[-2000:]
        if select.select([player], [], [], 0.05)[0]:
            drawn += os.read(player, 65536)
    return drawn


@pytest.mark.parametrize(("text", "seconds"), [("5", 5), ("0.5", 0.5), ("1/4", 0.25), ("1e1", 10)])
def test_an_interval_may_be_a_fraction(text, seconds):
    assert interval(text) == seconds


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        *(
            ([text], f"from 0.001 to 86400, such as 5, 0.5 or 1/2, not {text!r}")
            for text in ("0", "-1", "nan", "inf", "abc", "", "1/0", "1/", "1e-9", "1e999999999")
        ),
        (["--seed", "-1"], "seed must be a whole number of at least 0, not -1"),
        (["--seed", "x"], "--seed"),
        (["--win", "cornrs", "--win", "row"], "Did you mean 'corners'?"),
        (["--win", "XX\nXX"], "must have 5 rows of 5 cells"),
        (["--win", ""], "at least one name or picture"),
        (["5", "XX\nXX"], "unrecognized arguments: XX XX"),
    ],
)
def test_a_bad_argument_gets_one_line_and_leaves_the_log(arguments, complaint, log, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        main(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert log.read_text() == "an old game"


@pytest.mark.parametrize("redirected", ["stdin", "stdout", "stderr"])
def test_no_terminal_is_refused(redirected, terminal, log):
    player, game = terminal
    streams = {"stdin": game, "stdout": game, "stderr": game, redirected: subprocess.PIPE}
    run = subprocess.run([BINGO], timeout=PATIENCE, **streams)
    (line,) = (run.stderr or watch(player, lambda drawn: b"\n" in drawn)).splitlines()
    assert (run.returncode, log.read_text()) == (2, "an old game")
    assert b"needs a terminal" in line


@pytest.mark.parametrize(("argument", "status"), [("--help", 0), ("0", 2)])
def test_help_and_refusals_do_not_import_textual(argument, status):
    command = [sys.executable, "-X", "importtime", BINGO, argument]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == status
    assert "oddsbook.terminal.rules" in run.stderr
    assert "textual" not in run.stderr


def test_a_whole_game_without_colour_in_a_real_terminal(terminal, log):
    # The pattern is the last two balls, which stay live for good: the test never races the clock.
    plays = (Round(ob.bingo75(), seed) for seed in range(100))
    play = next(play for play in plays if len(play.squares(play.urn[-2:])) == 2)
    win, last = write_picture(play.squares(play.urn[-2:]), 5, 5), play.urn[-1]
    player, game = terminal
    termios = pytest.importorskip("termios")
    settings = termios.tcgetattr(game)
    process = subprocess.Popen(
        [BINGO, "1/100", "--seed", str(play.seed), "--win", win],
        stdin=game,
        stdout=game,
        stderr=game,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "80", "LINES": "24"},
    )
    try:
        drawn = watch(player, lambda _: "call 75:" in log.read_text())
        os.write(player, DOWN)
        drawn += watch(player, lambda drawn: f"[{last}]".encode() in drawn)
        os.write(player, UP)
        drawn += watch(player, lambda drawn: b"Bingo: " in drawn)
        os.write(player, b"q")
        drawn += watch(player, lambda drawn: b"\x1b[?1049l" in drawn and b"\x1b[?25h" in drawn)
        assert process.wait(PATIENCE) == 0
    finally:
        process.kill()
    assert termios.tcgetattr(game) == settings
    assert not re.search(rb"\x1b\[(\d+;)*([349][0-8]|10[0-7])[;m]", drawn)
    assert [int(ball) for ball in re.findall(r"call \d+: . (\d+)\n", log.read_text())] == play.urn
    assert log.read_text().splitlines()[-4:] == [
        "key down",
        "key up",
        f"outcome Bingo: {win}! Your card won on call 75: 97.3% of games end sooner.",
        "key q",
    ]
