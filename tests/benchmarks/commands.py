"""Each notebook from top to bottom, and each command's start-up, by the clock on the wall."""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from nbclient import NotebookClient

import jupyter_lab
from benchmarks.timing import against, row, table, unit
from book import NOTEBOOKS, read
from driving import in_terminal

BIN = Path(sys.executable).parent


def units(work):
    """The clock starts now, and stops when `work` returns the time or else returns."""
    began = time.perf_counter()
    stopped = work()
    return ((stopped if isinstance(stopped, float) else time.perf_counter()) - began) / unit()


def lab_is_ready(folder):
    with jupyter_lab.server(folder, "copies"):
        return time.perf_counter()


def game_is_ready(folder):
    with in_terminal(BIN / "bingo", folder):
        return time.perf_counter()


def percent_of_a_core(folder):
    """While `bingo 5` draws a few balls."""
    with in_terminal([BIN / "bingo", "5"], folder) as (game, _):
        time.sleep(1)  # the rest of the first screen
        return psutil.Process(game.pid).cpu_percent(interval=15)


def report():
    table("Run All, with the kernel's start", "units", "target")
    for path in NOTEBOOKS:
        took = units(partial(NotebookClient(read(path)).execute, stderr=subprocess.DEVNULL))
        row(path.stem, f"{took:.1f}", against(8, took <= 8))

    table("command", "units")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for line in ("--help", "figures --list", "figures loteria-winners", "figures"):
            command = [BIN / "oddsbook", *line.split()]
            took = units(
                partial(subprocess.run, command, cwd=folder, check=True, capture_output=True)
            )
            row(f"`oddsbook {line}`", f"{took:.2f}")
        row("`oddsbook lab`, until it serves", f"{units(lambda: lab_is_ready(folder)):.2f}")
        row("`bingo`, until the first screen", f"{units(lambda: game_is_ready(folder)):.2f}")

        table("while playing", "% of a core", "target")
        share = percent_of_a_core(folder)
        row("`bingo 5`", share, against("under 2", share < 2))
