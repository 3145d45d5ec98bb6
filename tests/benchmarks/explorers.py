"""From a key press on a slider to the new picture on the screen, in real JupyterLab."""

import json
import random
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

import jupyter_lab
from benchmarks.side_by_side import NAMES
from benchmarks.timing import against, row, table
from book import ROOT

CELL = """%matplotlib inline
import sys; sys.path.insert(0, {tests!r})
from benchmarks.side_by_side import compare
compare({name!r})"""

STOPWATCH = """() => { window.lap = new Promise((resolve, reject) => {
    let began;
    setTimeout(() => reject('the picture did not change'), 20000);
    addEventListener('keydown', () => began = performance.now(), {capture: true, once: true});
    document.addEventListener('load', async event => {
        await event.target.decode();
        requestAnimationFrame(() => resolve(performance.now() - began));
    }, {capture: true, once: true});
}) }"""


def laps(page, handle, moves, stopwatch=STOPWATCH):
    """Milliseconds for each of so many steps to the right."""
    handle.focus()
    times = []
    for _ in range(moves):
        page.wait_for_timeout(120 + random.uniform(0, 17))  # out of step with the screen's refresh
        page.evaluate(stopwatch)
        page.keyboard.press("ArrowRight")
        times.append(page.evaluate("lap"))
    return times


def report(names=NAMES):
    heads = "function, ms", "ours, ms", "interact, ms", "ratio (2)", "on a rescale (1.5)"
    table("explorer", *heads)
    with (
        TemporaryDirectory() as home,
        jupyter_lab.server(Path(home), "copies") as lab,
        jupyter_lab.browser() as chromium,
    ):
        ratios = [_report_one(name, *_timed(name, lab, chromium)) for name in names]
    middle = median(filter(None, ratios))
    row("median (3)", "", "", "", against(f"{middle:.1f}", middle >= 3), "")


def _timed(name, lab, chromium):
    cell = CELL.format(tests=str(ROOT / "tests"), name=name)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, Path(lab["root_dir"], f"{name}.ipynb"))
    with jupyter_lab.notebook_page(chromium, lab, f"{name}.ipynb", height=1900) as page:
        jupyter_lab.run_all(page)
        facts = json.loads(page.get_by_text('{"rescales"').inner_text())
        page.locator(".widget-interact img").wait_for()
        ours = page.get_by_role("slider", name=facts["label"], exact=True)
        theirs = page.locator(".widget-interact .noUi-handle")
        fast = laps(page, ours, len(facts["rescales"]))
        page.wait_for_timeout(1500)  # for the true picture to follow
        return facts, fast, laps(page, theirs, len(facts["rescales"]))


def _report_one(name, facts, ours, theirs):
    def ratio(rescale, target):
        moves = [n for n, kind in enumerate(facts["rescales"]) if kind == rescale]
        if not moves:
            return None, "–"
        found = median(theirs[n] for n in moves) / median(ours[n] for n in moves)
        return found, against(f"{found:.1f}", found >= target)

    steady, words = ratio(False, 2)
    times = facts["function"], median(ours), median(theirs)
    row(name, *(f"{ms:.0f}" for ms in times), words, ratio(True, 1.5)[1])
    return steady
