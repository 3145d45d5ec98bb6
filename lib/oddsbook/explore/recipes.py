"""The line of Python, and the command, that make a view again."""

import ast
import shlex
from collections.abc import Mapping
from typing import Any

import ipywidgets as widgets

from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Control
from oddsbook.explore.saving import SAVE_FOLDER


def command(chart: Chart, format: str | None = None) -> str:
    """The command that writes this view of a book's chart, beside the saved files."""
    settings = chart.settings
    sets = {name: settings.controls[name].write(v) for name, v in settings.changes().items()}
    words = [word for pair in (sets | _titled(chart)).items() for word in ("--set", "=".join(pair))]
    words += ["--format", format] if format else []
    folder = str(SAVE_FOLDER.resolve())
    return shlex.join(["oddsbook", "figures", chart.name, *words, "--out", folder])


def book_line(chart: Chart) -> str:
    """The line for a book's chart under its usual controls."""
    changes = chart.settings.changes() | _titled(chart)
    return _call("explore", f"charts.{chart.function.__name__}", **changes)


def own_line(chart: Chart, options: Mapping[str, Any], moved: Mapping[str, Any]) -> str:
    """The line for a reader's own controls, or "" if it would not run."""
    name = "charts." * chart.in_book + getattr(chart.function, "__name__", "<nameless>")
    made = (v for v in options.values() if isinstance(v, widgets.Widget | widgets.fixed))
    kinds = sorted({type(widget).__name__ for widget in made})
    line = f"from ipywidgets import {', '.join(kinds)}; " if kinds else ""
    line += _call("explore", name, **options) + (_call(".at", **moved) if moved else "")
    try:
        used = {node.id for node in ast.walk(ast.parse(line)) if isinstance(node, ast.Name)}
    except SyntaxError:
        return ""
    return line if used <= {"explore", "charts", name, *kinds} else ""


def _titled(chart: Chart) -> dict[str, str]:
    return {} if chart.title is None else {"title": chart.title}


def _call(function: str, /, *first: str, **values: Any) -> str:
    return f"{function}({', '.join([*first, *(f'{n}={_source(v)}' for n, v in values.items())])})"


def _source(value: Any) -> str:
    if isinstance(value, widgets.fixed):
        return f"fixed({value.value!r})"
    return "charts." * isinstance(value, Control) + repr(value)
