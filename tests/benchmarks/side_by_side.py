"""Runs in the kernel: one chart under our explorer, and under plain `interact`.

The charts are worked out beforehand, which leaves out the computation that both sides share.
"""

import json
import time
from bisect import bisect_left
from dataclasses import replace
from functools import wraps
from statistics import median

from IPython.display import display
from ipywidgets import IntSlider, interact

from oddsbook.charts import FIGURES, Slider
from oddsbook.charts.settings import settle
from oddsbook.explore import explore

MOVES, RESCALES = 40, 7  # fewer moves where the slider has fewer stops


def compare(name, slider):
    function = FIGURES[name]
    settings = settle(function, {})
    stops = settings.controls[slider].stops
    first = min(bisect_left(stops, settings.values[slider]), len(stops) - MOVES - RESCALES - 1)
    values = stops[max(first, 0) :][: MOVES + RESCALES + 1]
    charts, seconds = {}, []
    for value in values:
        began = time.perf_counter()
        charts[value] = function(**{slider: value})
        seconds.append(time.perf_counter() - began)
    # Real rescales are rare, so make the last few moves rescale.
    for nudge, value in enumerate(values[-RESCALES:], start=1):
        x = charts[value].frame.x
        charts[value] = replace(charts[value], x=x._replace(high=x.high * (1 + nudge / 100)))

    @wraps(function)
    def ready(**settings):
        return replace(charts[settings[slider]])

    FIGURES[name] = ready
    display(explore(ready, **{slider: values[0]}))
    interact(
        lambda at: display(replace(charts[values[at]]).figure()), at=IntSlider(max=len(values) - 1)
    )
    frames = [chart.frame for chart in charts.values()]
    rescales = [frame not in frames[:at] for at, frame in enumerate(frames)][1:]
    print(
        json.dumps(
            {
                "rescales": rescales,
                "shared": 1000 * median(seconds),
                "label": settings.controls[slider].label,
            }
        )
    )


def main_slider(function):
    """The first slider that is not just a seed, if there is one."""
    controls = settle(function, {}).controls.items()
    return next((n for n, c in controls if isinstance(c, Slider) and n != "seed"), None)
