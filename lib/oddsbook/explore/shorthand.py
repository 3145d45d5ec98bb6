"""The controls that `ipywidgets.interact` takes: tuples, lists, single values and widgets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import ipywidgets as widgets
import numpy as np

from oddsbook.charts.controls import Control, Slider, Switch, Text
from oddsbook.charts.settings import NO_DEFAULT, Parameter
from oddsbook.checks import one_of


@dataclass(frozen=True)
class Widget(Control):
    """An ipywidgets widget, used as it is."""

    widget: widgets.ValueWidget

    @property
    def stops(self) -> Sequence[Any]:
        match it := self.widget:
            case widgets.IntSlider() | widgets.FloatSlider():
                return Slider(self.label, it.min, it.max, step=it.step).stops
            case widgets.FloatLogSlider():
                return [it.base**n for n in Slider(self.label, it.min, it.max, step=it.step).stops]
        return self.menu if isinstance(it, widgets.SelectionSlider) else ()

    @property
    def menu(self) -> Sequence[Any]:
        picks_one = isinstance(getattr(self.widget, "index", None), int)
        return self.widget._options_values if picks_one else ()

    def write(self, value: Any) -> str:
        return (
            f"{value:.6g}" if isinstance(value, float) else getattr(value, "__name__", str(value))
        )


def expand(
    parameters: Mapping[str, Parameter], options: Mapping[str, Any]
) -> tuple[dict[str, Parameter], dict[str, Any]]:
    """The parameters with a control for each that can have one, and the values to start from."""
    spelled = {n if n in parameters else one_of("setting", n, parameters): n for n in options}
    expanded = dict(parameters)
    start: dict[str, Any] = {}
    for name, (default, rule, early) in parameters.items():
        option = options[spelled[name]] if name in spelled else default
        if option is NO_DEFAULT:
            raise TypeError(f"{name} needs a default value or a control, such as {name}=(1, 10)")
        if isinstance(option, widgets.fixed):
            expanded[name] = Parameter(option.value, None, early)
        elif rule and not _is_control(option, default):
            start |= {name: option} if name in spelled else {}
        elif name in spelled or isinstance(option, Real | str):
            if isinstance(rule, Control) and isinstance(option, list):
                option = [rule.read(name, one) for one in option]
            control, value = _control(name, option, default)
            expanded[name] = Parameter(value if default is NO_DEFAULT else default, control, early)
            start[name] = value
    return expanded, start


def _is_control(option: Any, default: Any) -> bool:
    """For a parameter that has a control already, a plain value is only where it starts."""
    if isinstance(option, list | tuple | dict):
        return not isinstance(default, list | tuple)
    return isinstance(option, Control | widgets.ValueWidget)


def _control(name: str, option: Any, default: Any) -> tuple[Control, Any]:
    if isinstance(option, Control):
        return option, option.fit(option.stops[0] if default is NO_DEFAULT else default)
    widget = widgets.interactive.widget_from_abbrev(option, default)
    if widget is None:
        forms = "(low, high), a list, True or False, text, a widget or ipywidgets.fixed(...)"
        raise TypeError(f"{name} must be {forms}, not {option!r}")
    ours: Control
    if widget is option or isinstance(widget, widgets.Dropdown):
        widget.description = widget.description or name
        return Widget(widget.description, widget), widget.value
    if isinstance(widget, widgets.Checkbox | widgets.Text):
        ours = Switch(name) if isinstance(widget, widgets.Checkbox) else Text(name)
    else:
        ours = Slider(
            name, widget.min, widget.max, step=widget.step if np.size(option) == 3 else None
        )
    widget.close()
    return ours, widget.value
