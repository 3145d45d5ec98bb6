"""Runs in the kernel: one function under our explorer, and under plain `interact`."""

import json
import time
from itertools import pairwise
from statistics import median

import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display
from ipywidgets import IntSlider, interact
from matplotlib.figure import Figure

from oddsbook.charts import FIGURES, Chart
from oddsbook.charts.webpage import stops_of
from oddsbook.explore import explore

MOVES = 30  # fewer where the slider has fewer stops


def birthdays(ax, people=10):
    n = np.arange(1, 81)
    shared = 1 - np.cumprod(1 - (n - 1) / 365)
    ax.plot(n, shared, label="a shared birthday")
    ax.scatter([people], [shared[people - 1]], color="red")
    ax.set(title=f"{people} people: {shared[people - 1]:.1%}", xlabel="people", ylabel="chance")
    ax.legend()


def dice_totals(ax, dice=2):
    totals = np.random.default_rng(0).integers(1, 7, (2000, dice)).sum(axis=1)
    ax.hist(totals, bins=20)
    ax.set(title=f"The total of {dice} dice", xlabel="total", ylabel="throws")


def coin_tosses(ax, heads=10):
    from scipy.stats import binom

    k = np.arange(31)
    ax.bar(k, binom.pmf(k, 30, heads / 100))
    ax.set(title=f"30 tosses at {heads}%", xlabel="heads", ylim=(0, 0.3))


STUDENTS = {"birthdays": birthdays, "dice-totals": dice_totals, "coin-tosses": coin_tosses}


def _has_slider(settings):
    """Whether there is more to move than a seed, a menu or the end of an axis."""
    return any(settings.controls[n].stops for n in stops_of(settings).keys() - {"seed", "up_to"})


NAMES = [name for name in sorted(FIGURES) if _has_slider(Chart(FIGURES[name]).settings)]
NAMES += STUDENTS


def compare(name):
    function = FIGURES.get(name) or STUDENTS[name]
    ranges = dict.fromkeys(Chart(function).settings.values, (1, 60)) if name in STUDENTS else {}
    view = explore(function, **ranges)
    ((slider, stops),) = stops_of(view.settings).items()
    first = max(0, min(stops.index(view.settings.values[slider]), len(stops) - MOVES - 1))
    charts = [
        Chart.bound(view.chart.function, view.settings.changed(**{slider: value}), None)
        for value in stops[first : first + MOVES + 1]
    ]
    # Drawing each once fills any caches, so that neither side gains by going second.
    limits, seconds = [], []
    for chart in charts:
        ax, began = Figure((8, 4.5)).add_subplot(), time.perf_counter()
        chart.draw(ax)
        seconds.append(time.perf_counter() - began)
        limits.append((ax.get_xlim(), ax.get_ylim()))

    def plain(at):
        charts[at].draw(plt.subplots()[1])
        plt.show()

    display(view.at(**{slider: stops[first]}))
    plt.style.use("oddsbook.charts.styles.book")
    interact(plain, at=IntSlider(max=len(charts) - 1))
    facts = {
        "rescales": [before != after for before, after in pairwise(limits)],
        "function": 1000 * median(seconds),
        "label": view.settings.controls[slider].label,
    }
    print(json.dumps(facts))
