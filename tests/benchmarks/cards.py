"""Printing and auditing packs through the commands, start-up and files included."""

import os
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook

import oddsbook as ob
from benchmarks.commands import BIN
from benchmarks.timing import against, row, table, unit

SONGS = [f"Song {n}: {'la ' * (n % 12)}and so on" for n in range(200)]
# Each is printed to a folder that bears its place in this list.
PACKS = ["--game 75-ball", "--game 90-ball", "--game Lotería", "--words songs.txt"]


def timed(folder, line, target=None):
    before = os.times()
    subprocess.run([BIN / "oddsbook", *line.split()], cwd=folder, check=True, capture_output=True)
    took = (sum(os.times()[2:4]) - sum(before[2:4])) / unit()
    row(f"`oddsbook {line}`", f"{took:.1f}", against(target, took <= target) if target else "")


def report():
    table("command", "units", "target")
    with TemporaryDirectory() as folder:
        run = partial(timed, folder)
        Path(folder, "songs.txt").write_text("\n".join(SONGS))
        for at, pack in enumerate(PACKS):
            for players, target in ((30, None), (1000, 5), (10_000, None)):
                run(f"cards {pack} --players {players} --seed 1 --out {at}-{players}", target)
            run(f"audit {at}-30/cards.csv")
            run(f"audit {at}-10000/cards.csv", 10)
        book = Workbook()
        for line in ob.deal(ob.bingo75(), 10_000, seed=1).reshape(-1, 5).tolist():
            book.active.append(line)
        book.save(Path(folder, "10000-grids.xlsx"))
        run("audit 10000-grids.xlsx", 10)
        run("audit 10000-grids.xlsx --win three_lines", 10)
        run("audit 1-10000/cards.csv --win early_five", 10)
