"""A chart with sliders that need no Python: every frame is drawn beforehand."""

import gzip
import json
import math
from base64 import b64encode
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader
from tqdm import tqdm

from oddsbook.charts.controls import Seed
from oddsbook.charts.picture import SCREEN_DPI
from oddsbook.charts.settings import Settings
from oddsbook.charts.styles import Sheet
from oddsbook.checks import one_of

if TYPE_CHECKING:
    from oddsbook.charts.chart import Chart

MAX_FRAMES = 1000
Stops = Mapping[str, Sequence[Any]]

_TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)


def page(chart: "Chart", rc: Sheet, sliders: str | Sequence[str] | None = None) -> str:
    """A whole web page."""
    return html(chart, rc, stops_of(chart.settings, sliders), whole_page=True)


def stops_of(settings: Settings, sliders: str | Sequence[str] | None = None) -> Stops:
    """The positions of the named sliders, or else of the first, with the present ones added."""
    movable = {name: control for name, control in settings.controls.items() if control.stops}
    if sliders is None:
        sliders = sorted(movable, key=lambda name: isinstance(movable[name], Seed))[:1]
    named = sliders.split(",") if isinstance(sliders, str) else sliders
    stops = {}
    for name in (one_of("slider", name, movable) for name in named):
        value, known = settings.values[name], movable[name].stops
        stops[name] = known if value in known else sorted([*known, value])
    return stops


def html(chart: "Chart", rc: Sheet, stops: Stops, whole_page: bool = False) -> str:
    """The chart, with a slider for each of these settings."""
    settings, count = chart.settings, math.prod(map(len, stops.values()))
    if count > MAX_FRAMES:
        sizes = " × ".join(f"{len(values):,} of {name}" for name, values in stops.items())
        raise ValueError(
            f"a page holds at most {MAX_FRAMES:,} frames, not {count:,} ({sizes}): "
            "move fewer sliders, or give them shorter ranges or longer steps"
        )
    # Frames share nearly all of their lines, so each line is stored once.
    lines: dict[str, int] = {}
    frames = []
    for values in tqdm(product(*stops.values()), chart.name, count, unit="frame", delay=3):
        view = settings.changed(**dict(zip(stops, values, strict=True)))
        picture = chart.bound(chart.function, view, chart.title).picture(rc)
        svg = picture.export("svg").decode()
        frames.append({
            "lines": [lines.setdefault(line, len(lines)) for line in svg.split("\n")],
            "alt": picture.alt,
            "notes": "\n".join(picture.details.notes),
            "rest": view.in_words(*stops),
            "values": [settings.controls[name].write(view.values[name]) for name in stops],
        })  # fmt: skip
    start, sliders = 0, []
    for name, positions in stops.items():
        at = positions.index(settings.values[name])
        start = start * len(positions) + at
        sliders.append((settings.controls[name].label, at, len(positions) - 1))
    first: dict[str, Any] = frames[start]
    texts = list(lines)
    return _TEMPLATES.get_template("webpage.html").render(
        whole_page=whole_page,
        sliders=sliders,
        first=first,
        still=b64encode("\n".join(texts[n] for n in first["lines"]).encode()).decode(),
        size=[round(inches * SCREEN_DPI) for inches in rc["figure.figsize"]],
        packed=b64encode(gzip.compress(json.dumps([texts, frames]).encode(), mtime=0)).decode(),
    )
