"""A chart with sliders that need no Python: every frame is drawn beforehand."""

import gzip
import json
import math
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Template

from oddsbook.charts.controls import Seed
from oddsbook.charts.picture import SCREEN_DPI
from oddsbook.charts.settings import Settings
from oddsbook.charts.styles import Sheet
from oddsbook.checks import one_of
from oddsbook.progress import progress

if TYPE_CHECKING:
    from oddsbook.charts.chart import Chart

MAX_FRAMES = 1000
TEMPLATE = Path(__file__).with_suffix(".html")
Stops = Mapping[str, Sequence[Any]]
Progress = Callable[[Sequence[Any]], Iterable[Any]]


def stops_of(settings: Settings, sliders: str | Sequence[str] | None = None) -> Stops:
    """The positions of the named sliders, or else of the first, with the present ones added.

    A menu can be named too, and comes first if there is no slider.
    """
    controls = settings.controls
    movable = {n: known for n, c in controls.items() if (known := c.stops or c.menu)}
    if sliders is None:
        ranks = {n: (not controls[n].stops, isinstance(controls[n], Seed)) for n in movable}
        sliders = sorted(ranks, key=ranks.__getitem__)[:1]
    stops = {}
    for typed in sliders.split(",") if isinstance(sliders, str) else sliders:
        name = typed if typed in movable else one_of("slider", typed, movable)
        value, known = settings.values[name], movable[name]
        added = sorted if controls[name].stops else list
        stops[name] = known if value in known else added([*known, value])
    return stops


def html(
    chart: "Chart", rc: Sheet, stops: Stops, counting: Progress = progress, whole_page: bool = True
) -> str:
    """The chart, with a slider for each of these settings."""
    settings, count = chart.settings, math.prod(map(len, stops.values()))
    if count > MAX_FRAMES:
        sizes = " × ".join(f"{len(values):,} of {name}" for name, values in stops.items())
        raise ValueError(
            f"a page holds at most {MAX_FRAMES:,} frames, not {count:,} ({sizes}): "
            "move fewer sliders, or give them shorter ranges or longer steps"
        )
    still = chart.picture(rc)  # first, since a mistake here is the writer's to mend
    lines: dict[str, int] = {}  # frames share nearly all of their lines, so each is stored once
    frames = [
        _frame(chart, rc, dict(zip(stops, values, strict=True)), lines)
        for values in counting(list(product(*stops.values())))
    ]
    start, sliders = 0, []
    for n, (name, positions) in enumerate(stops.items()):
        at = positions.index(settings.values[name])
        start = start * len(positions) + at
        letters = max(len(frame["shown"][n]) for frame in frames)
        sliders.append((settings.controls[name].label, at, len(positions) - 1, letters))
    return Template(TEMPLATE.read_text("utf-8"), autoescape=True).render(
        whole_page=whole_page,
        sliders=sliders,
        first=frames[start],
        still=b64encode(still.export("svg")).decode(),
        size=[round(inches * SCREEN_DPI) for inches in still.get_size_inches()],
        packed=b64encode(gzip.compress(json.dumps([[*lines], frames]).encode(), mtime=0)).decode(),
    )


def _frame(
    chart: "Chart", rc: Sheet, wishes: dict[str, Any], lines: dict[str, int]
) -> dict[str, Any]:
    """What the page shows at one position. One slider may limit another, or put it out of use."""
    view = chart.settings.changed(**wishes)
    shown = [view.controls[n].write(view.values[n]) if n in view.controls else "–" for n in wishes]
    frame = {"shown": shown, "rest": view.in_words(*wishes)}
    try:
        picture = chart.bound(chart.function, view, chart.title).picture(rc)
        svg = picture.export("svg").decode()
    except Exception as error:  # an explorer would show it in place, too
        return frame | {"alt": "", "notes": f"There is no picture here: {error}"}
    numbers = [lines.setdefault(line, len(lines)) for line in svg.split("\n")]
    return frame | {"lines": numbers, "alt": picture.alt, "notes": "\n".join(picture.details.notes)}
