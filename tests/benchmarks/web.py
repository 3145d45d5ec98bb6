"""The one-figure pages and the site: build time, size, and from a key press to the screen."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

import jupyter_lab
from benchmarks.explorers import laps
from benchmarks.timing import against, row, table, unit
from oddsbook.charts import FIGURES, webpage

MOVES = 20
# `interact` draws the same chart at the same positions, as a PNG of the same size.
CELL = """%matplotlib inline
import matplotlib.pyplot as plt
from ipywidgets import SelectionSlider, interact
from oddsbook.charts import FIGURES, Chart
plt.style.use("oddsbook.charts.styles.book")

@interact(value=SelectionSlider(options={values!r}))
def _(value):
    Chart(FIGURES[{name!r}], {slider}=value).draw(plt.subplots()[1])
    plt.show()"""

# It stops after the first frame that the browser paints with the new picture.
STOPWATCH = """() => { window.lap = new Promise((resolve, reject) => {
    let began;
    const after = new MessageChannel(), once = {capture: true, once: true};
    const stop = () => requestAnimationFrame(() => after.port2.postMessage(0));
    after.port1.onmessage = () => resolve(performance.now() - began);
    setTimeout(() => reject('the picture did not change'), 60000);
    addEventListener('keydown', () => began = performance.now(), once);
    const ours = document.querySelector('figure [role=img]')?.shadowRoot;
    if (ours) new MutationObserver(stop).observe(ours, {childList: true});
    else document.addEventListener('load', event => event.target.decode().then(stop), once);
}) }"""


def move(page, handle):
    """The median milliseconds of a step to the right."""
    return median(laps(page, handle, MOVES, STOPWATCH))


def figures(names):
    heads = "frames", "build, units", "KB", "KB for 60 (500)", "ours, ms", "interact, ms"
    table("page", *heads, "ratio (8)")
    with (
        TemporaryDirectory() as home,
        jupyter_lab.server(Path(home), "copies") as lab,
        jupyter_lab.browser() as chromium,
    ):
        for name in names:
            chart, path = FIGURES[name](), Path(home, f"{name}.html")
            for slider, stops in webpage.stops_of(chart.settings).items():
                if len(stops) <= MOVES:
                    continue
                began = time.process_time()
                chart.save(path)
                units, size = (time.process_time() - began) / unit(), path.stat().st_size / 1000
                first = (len(stops) - MOVES - 1) // 2
                page = chromium.new_page()
                page.goto(path.as_uri())
                page.get_by_role("slider").fill(str(first))
                ours = move(page, page.get_by_role("slider"))
                page.close()
                cell = CELL.format(name=name, slider=slider, values=list(stops[first:]))
                theirs = _interact(chromium, lab, Path(home, "copies", f"{name}.ipynb"), cell)
                sixty = size * max(1, 60 / len(stops))  # at most
                row(
                    name, len(stops), f"{units:.1f}", f"{size:.0f}",
                    against(f"{sixty:.0f}", sixty <= 500), f"{ours:.0f}", f"{theirs:.0f}",
                    against(f"{theirs / ours:.1f}", theirs / ours >= 8),
                )  # fmt: skip


def _interact(chromium, lab, path, cell):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)
    with jupyter_lab.notebook_page(chromium, lab, path.name) as page:
        jupyter_lab.run_all(page)
        page.locator(".widget-interact img").wait_for()
        return move(page, page.locator(".widget-interact .noUi-handle"))


def site():
    table("command", "seconds", "CPU, units", "pages, MB", "largest page, MB", "notebooks, MB")
    with TemporaryDirectory() as out:
        before = os.times()
        subprocess.run(
            [jupyter_lab.ODDSBOOK, "site", "--out", out], check=True, capture_output=True
        )
        *_, user, system, seconds = (b - a for a, b in zip(before, os.times(), strict=True))
        pages, copies = (
            [path.stat().st_size / 1e6 for path in Path(out).glob(kind)]
            for kind in ("*.html", "*.ipynb")
        )
    figures = (user + system) / unit(), sum(pages), max(pages), sum(copies)
    row("oddsbook site", f"{seconds:.0f}", *(f"{figure:.1f}" for figure in figures))


def report():
    figures(sorted(FIGURES))
    site()
