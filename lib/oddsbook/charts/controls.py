"""What a chart's parameters may be. An explorer makes widgets of these; a command parses by them.

Each control has `read`, which checks a value or parses its text; `fit`, which gives the nearest
value that it allows; and `write`, which gives text that `read` takes back.
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any

from oddsbook.bingo.patterns import Shape, read_picture, write_picture
from oddsbook.checks import between, flag, one_of, whole


@dataclass(frozen=True)
class Control:
    """Free text, and the base of the other controls."""

    label: str

    def read(self, name: str, value: Any) -> Any:
        if not isinstance(value, str):
            raise TypeError(f"{name} must be text, not {value!r}")
        return value

    def fit(self, value: Any) -> Any:
        return value

    def write(self, value: Any) -> str:
        return str(value)


class Text(Control):
    """Whatever the reader types."""


@dataclass(frozen=True)
class Slider(Control):
    """A number, which is whole if both limits are ints. It can be dragged or typed."""

    low: float
    high: float
    log: bool = False

    def __post_init__(self) -> None:
        between("low", self.low, 1e-300 if self.log else -1e300, 1e300)
        between("high", self.high, self.low, 1e300)

    @cached_property
    def stops(self) -> Sequence[float]:
        """The values that dragging can reach."""
        if self.log:
            steps = (10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
            powers = range(math.floor(math.log10(self.low)) - 1, math.ceil(math.log10(self.high)))
            values = [float(f"{step}e{power}") for power in powers for step in steps]
        else:
            count = min(int(self.high - self.low), 1000) if self._whole else 100
            step = (self.high - self.low) / max(count, 1)
            values = [float(f"{self.low + i * step:.10g}") for i in range(count)]
        inside = [round(v) if self._whole else v for v in values if self.low < v < self.high]
        return sorted({self.low, *inside, self.high})

    def read(self, name: str, value: Any) -> float:
        if isinstance(value, str):
            # A comma or a space is allowed only between thousands: "1,5" is not guessed at.
            digits = re.sub(r"(?<=\d)[,\s](?=\d{3}(?!\d))", "", value)
            try:
                value = float(digits)
            except ValueError:
                span = f"from {self.write(self.low)} to {self.write(self.high)}"
                raise ValueError(f"{name} must be a number {span}, not {value!r}") from None
            if self._whole and re.fullmatch(r"\s*[1-9]\d{0,2}\.\d{3}\s*", digits):
                raise ValueError(f"{name} {digits!r} is ambiguous: write it without the point")
            value = int(value) if value.is_integer() and abs(value) < 1e15 else value
        if self._whole:
            return whole(name, value, int(self.low), int(self.high))
        return between(name, value, self.low, self.high)

    def fit(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def write(self, value: float) -> str:
        return f"{value:.15g}"

    @property
    def _whole(self) -> bool:
        return isinstance(self.low, Integral) and isinstance(self.high, Integral)


@dataclass(frozen=True)
class Choice(Control):
    """One of a few names."""

    options: Sequence[str]

    def read(self, name: str, value: Any) -> str:
        return one_of(name, value, self.options)

    def fit(self, value: str) -> str:
        return value if value in self.options else self.options[0]


@dataclass(frozen=True)
class Several(Control):
    """Any of a few names, written with commas between them."""

    options: Sequence[str]

    def read(self, name: str, value: Any) -> tuple[str, ...]:
        words = filter(str.strip, re.split(r"[,;]", value)) if isinstance(value, str) else value
        if not isinstance(words, Iterable):
            raise TypeError(f"{name} must list some of {', '.join(self.options)}, not {value!r}")
        chosen = {one_of(name, word, self.options) for word in words}
        return tuple(option for option in self.options if option in chosen)

    def fit(self, value: Sequence[str]) -> tuple[str, ...]:
        fitting = tuple(option for option in self.options if option in value)
        return fitting or tuple(self.options[: bool(value)])

    def write(self, value: Sequence[str]) -> str:
        return ",".join(value)


class Switch(Control):
    """On or off."""

    def read(self, name: str, value: Any) -> bool:
        if isinstance(value, str):
            on, off = ("yes", "true", "on", "1"), ("no", "false", "off", "0")
            return one_of(name, value, on + off) in on
        return flag(name, value)

    def write(self, value: bool) -> str:
        return "yes" if value else "no"


@dataclass(frozen=True)
class Drawing(Control):
    """A pattern drawn on a card, as a picture of X and dots. It is "" if nothing is drawn."""

    rows: int
    cols: int
    free: Shape = frozenset()

    def read(self, name: str, value: Any) -> str:
        marked = self.cells(super().read(name, value)) - self.free
        return write_picture(marked, self.rows, self.cols) if marked else ""

    def fit(self, value: str) -> str:
        fits = [len(row) for row in value.split()] == [self.cols] * self.rows
        return self.read(self.label, value) if fits else ""

    def cells(self, value: str) -> Shape:
        """The cells that are drawn."""
        return read_picture(value, self.rows, self.cols) if value.strip() else frozenset()
