"""A chart function's parameters, and the names that its figures go by.

A parameter gets its control from its annotation: `Annotated[int, Slider(...)]`. In place of a
control, the annotation may hold a rule that picks one, or None, from the earlier settings.
"""

import hashlib
import inspect
import re
import shlex
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec

from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Control
from oddsbook.checks import one_of

P = ParamSpec("P")
ChartFunction = Callable[..., Chart]
Values = Mapping[str, Any]
Rule = Callable[[Values], Control | None]

FIGURES: dict[str, ChartFunction] = {}


@dataclass(frozen=True)
class Settings:
    """A value for each parameter of a chart function, and the controls that apply just now."""

    function: ChartFunction
    values: Values
    controls: Mapping[str, Control]

    @property
    def name(self) -> str:
        """The figure's name."""
        return _name(self.function)

    def chart(self) -> Chart:
        """The chart at these settings."""
        chart = self.function(**self.values)
        if not isinstance(chart, Chart):
            raise TypeError(f"the function must return a Chart, not {chart!r}")
        return chart

    def changes(self) -> dict[str, str]:
        """The settings that differ from the defaults, as text."""
        parameters = inspect.signature(self.function).parameters
        return {
            name: control.write(self.values[name])
            for name, control in self.controls.items()
            if self.values[name] != parameters[name].default
        }

    def command(self) -> str | None:
        """The command that makes this figure, if it is one of the book's."""
        if FIGURES.get(self.name) is not self.function:
            return None
        sets = [word for pair in self.changes().items() for word in ("--set", "=".join(pair))]
        return shlex.join(["oddsbook", "figures", self.name, *sets])

    def file_name(self, format: str, title: str | None = None) -> str:
        """A name that holds the changed settings, so that one view never replaces another."""
        stem = "_".join([self.name, *map("-".join, self.changes().items()), *filter(None, [title])])
        safe = re.sub(r"[^A-Za-z0-9_.]+", "-", stem)
        if len(safe) > 100 or not stem.isascii():
            safe = f"{safe[:90]}_{hashlib.sha256(stem.encode()).hexdigest()[:8]}"
        return f"{safe}.{format}"


def settle(
    function: ChartFunction,
    given: Values,
    earlier: Values | None = None,
    extra: Mapping[str, Control] | None = None,
) -> Settings:
    """The settings with the `given` values, which are checked.

    The rest keep their `earlier` values or their defaults, as nearly as their controls allow.
    `extra` has controls for parameters that are not annotated with one.
    """
    parameters = inspect.signature(function).parameters
    given, extra = _spelled(given, parameters), _spelled(extra or {}, parameters)
    values: dict[str, Any] = {}
    controls = {}
    for name, parameter in parameters.items():
        rule = extra.get(name) or _declared(parameter.annotation)
        control = rule(values) if callable(rule) else rule
        value = {**(earlier or {}), **given}.get(name, parameter.default)
        if value is parameter.empty:
            raise TypeError(f"{name} needs a default value, to start from")
        if control is None:
            values[name] = parameter.default if rule else value
        else:
            values[name] = control.read(name, value if name in given else control.fit(value))
            controls[name] = control
    return Settings(function, values, controls)


def figure(function: Callable[P, Chart]) -> Callable[P, Chart]:
    """Make this one of the book's figures, with its arguments checked by its controls."""

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> Chart:
        positional = inspect.signature(function).bind(*args).arguments
        return settle(function, dict(**positional, **kwargs)).chart()

    FIGURES[_name(function)] = checked
    return checked


def _name(function: ChartFunction) -> str:
    return getattr(function, "__name__", "chart").replace("_", "-")


def _declared(annotation: Any) -> Control | Rule | None:
    return next(iter(getattr(annotation, "__metadata__", ())), None)


def _spelled(values: Values, names: Collection[str]) -> Values:
    return {key if key in names else one_of("setting", key, names): v for key, v in values.items()}
