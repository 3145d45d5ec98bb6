"""A function's parameters: their controls, and a checked value for each.

A parameter gets its control from its annotation: `Annotated[int, Slider(...)]`. In place of a
control, the annotation may hold a rule that picks one, or None, from the earlier settings.
Keyword-only parameters count as the earliest, although they are shown last.
"""

import hashlib
import inspect
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from oddsbook.charts.controls import Choice, Control, Slider, Switch
from oddsbook.checks import one_of

Values = Mapping[str, Any]
Rule = Callable[[Values], Control | None]
NO_DEFAULT = inspect.Parameter.empty


class Parameter(NamedTuple):
    """What a function says of one of its parameters."""

    default: Any
    rule: Control | Rule | None
    early: bool = False


@dataclass(frozen=True)
class Settings:
    """A value for each parameter, and the controls that apply just now. `settle` makes one.

    `wishes` are the values asked for, which come back when a control has room for them again.
    """

    parameters: Mapping[str, Parameter]
    wishes: Values
    values: Values
    controls: Mapping[str, Control]

    def changed(self, **wishes: Any) -> "Settings":
        """The settings nearest to these further wishes."""
        return settle(self.parameters, {}, {**self.wishes, **wishes})

    def changes(self) -> dict[str, Any]:
        """The settings that must be given to get these."""
        defaults = {name: self.parameters[name].default for name in self.controls}
        return {n: self.values[n] for n in defaults if repr(self.values[n]) != repr(defaults[n])}

    def in_words(self, *left_out: str) -> str:
        """Each control's label and value."""
        texts = {
            c.label: c.write(self.values[n]) for n, c in self.controls.items() if n not in left_out
        }
        words = "; ".join(f"{label}: {text or 'none'}" for label, text in texts.items())
        return " / ".join(re.sub(r",(?=[a-z])", ", ", words).splitlines())

    def file_stem(self, name: str, **options: object) -> str:
        """A name for a file, which no other settings or options share."""
        changes = {n: self.controls[n].write(value) for n, value in self.changes().items()}
        changes |= {n: str(value) for n, value in options.items() if value is not None}
        stem = re.sub(r"[^A-Za-z0-9_.-]+", "-", "_".join([name, *map("-".join, changes.items())]))
        # Numbers, listed names and single words survive that. Other text needs a hash.
        listed = [n for n, c in self.controls.items() if isinstance(c, Slider | Choice | Switch)]
        free = "".join(text for n, text in changes.items() if n not in listed)
        if len(stem) <= 100 and re.fullmatch(r"[a-z0-9.]*", free):
            return stem
        return f"{stem[:90]}_{hashlib.sha256(repr(changes).encode()).hexdigest()[:10]}"


def parameters_of(function: Callable[..., Any], skip: int = 1) -> dict[str, Parameter]:
    """The function's parameters, after the first `skip`."""
    found = {}
    for parameter in list(inspect.signature(function).parameters.values())[skip:]:
        annotation = parameter.annotation
        if isinstance(annotation, str):  # under `from __future__ import annotations`
            with suppress(NameError):  # a type that was imported only for a type checker
                annotation = eval(annotation, getattr(inspect.unwrap(function), "__globals__", {}))
        extras = getattr(annotation, "__metadata__", ())
        rule = next((e for e in extras if isinstance(e, Control) or callable(e)), None)
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            early = parameter.kind is parameter.KEYWORD_ONLY
            found[parameter.name] = Parameter(parameter.default, rule, early)
    return found


def settle(parameters: Mapping[str, Parameter], given: Values, wishes: Values) -> Settings:
    """The settings with the `given` values, which are checked.

    The rest are as near to their `wishes`, or else their defaults, as their controls allow.
    """
    given = {n if n in parameters else one_of("setting", n, parameters): given[n] for n in given}
    values: dict[str, Any] = {}
    controls = {}
    for name in sorted(parameters, key=lambda name: not parameters[name].early):
        default, rule, _ = parameters[name]
        control = rule(values) if callable(rule) else rule
        value = {**wishes, **given}.get(name, default)
        if value is NO_DEFAULT:
            raise TypeError(f"{name} needs a value, to start from")
        if control is not None:
            values[name] = control.read(name, value if name in given else control.fit(value))
            controls[name] = control
        elif rule is None:
            values[name] = value
        elif name in given and value != default:
            raise ValueError(f"{name}={value!r} has no effect with the other settings as they are")
        else:
            values[name] = default
    wishes = {**wishes, **{name: values[name] for name in given}}
    return Settings(
        parameters, wishes, values, {n: controls[n] for n in parameters if n in controls}
    )
