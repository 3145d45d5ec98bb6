"""From a key press on a slider to the new picture on the screen, in real JupyterLab."""

import json
import random
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

import jupyter_lab
from benchmarks.side_by_side import main_slider
from benchmarks.timing import against, row, table
from book import ROOT
from oddsbook.charts import FIGURES

CELL = """%matplotlib inline
import sys; sys.path.insert(0, {tests!r})
from benchmarks.side_by_side import compare
compare({name!r}, {slider!r})"""

STOPWATCH = """() => { window.lap = new Promise((resolve, reject) => {
    let began;
    setTimeout(() => reject('the picture did not change'), 20000);
    addEventListener('keydown', () => began = performance.now(), {capture: true, once: true});
    document.addEventListener('load', async event => {
        await event.target.decode();
        requestAnimationFrame(() => resolve(performance.now() - began));
    }, {capture: true, once: true});
}) }"""


def laps(page, handle, moves):
    """Milliseconds for each of so many steps to the right."""
    handle.focus()
    times = []
    for _ in range(moves):
        page.wait_for_timeout(120 + random.uniform(0, 17))  # out of step with the screen's refresh
        page.evaluate(STOPWATCH)
        page.keyboard.press("ArrowRight")
        times.append(page.evaluate("lap"))
    return times


def report():
    table(
        "explorer",
        "shared work, ms",
        "ours, ms",
        "interact, ms",
        "ratio (3)",
        "with shared work",
        "on a rescale (1.5)",
    )
    sliders = {name: slider for name in sorted(FIGURES) if (slider := main_slider(FIGURES[name]))}
    with (
        TemporaryDirectory() as home,
        jupyter_lab.server(Path(home), "copies") as lab,
        jupyter_lab.browser() as chromium,
    ):
        for name, slider in sliders.items():
            cell = CELL.format(tests=str(ROOT / "tests"), name=name, slider=slider)
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
            notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
            nbformat.write(notebook, Path(home, "copies", f"{name}.ipynb"))
            with jupyter_lab.notebook_page(chromium, lab, f"{name}.ipynb", height=1700) as page:
                jupyter_lab.run_all(page)
                facts = json.loads(page.get_by_text('{"rescales"').inner_text())
                page.locator(".widget-interact img").wait_for()
                label = page.get_by_text(facts["label"], exact=True)
                ours = page.locator(".widget-hbox", has=label).locator(".noUi-handle")
                theirs = page.locator(".widget-interact .noUi-handle")
                times = [laps(page, handle, len(facts["rescales"])) for handle in (ours, theirs)]
            _report_one(name, facts, *times)


def _report_one(name, facts, ours, theirs):
    def middle(times, rescale):
        return median(
            t for t, kind in zip(times, facts["rescales"], strict=True) if kind == rescale
        )

    fast, slow, shared = middle(ours, False), middle(theirs, False), facts["shared"]
    rescale = middle(theirs, True) / middle(ours, True)
    row(
        name, f"{shared:.0f}", f"{fast:.0f}", f"{slow:.0f}",
        against(f"{slow / fast:.1f}", slow / fast >= 3),
        f"{(slow + shared) / (fast + shared):.1f}",
        against(f"{rescale:.1f}", rescale >= 1.5),
    )  # fmt: skip
