"""What a chart's parameters may be. An explorer makes widgets of these; a command parses by them.

Each control has `read`, which checks a value or parses its text; `fit`, which gives the nearest
value that it allows; and `write`, which gives text that `read` takes back.
"""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Integral
from typing import Any

from oddsbook.bingo.games import Game
from oddsbook.bingo.patterns import Shape, is_picture, names_in, read_picture, write_picture
from oddsbook.checks import between, flag, one_of, whole


@dataclass(frozen=True)
class Control:
    """The base of the controls, which takes any value."""

    label: str

    @property
    def stops(self) -> Sequence[Any]:
        """The values that a slider for this control can reach."""
        return ()

    @property
    def menu(self) -> Sequence[Any]:
        """The values of which this control picks one."""
        return ()

    def read(self, name: str, value: Any) -> Any:
        return value

    def fit(self, value: Any) -> Any:
        return value

    def write(self, value: Any) -> str:
        return str(value)


@dataclass(frozen=True)
class Text(Control):
    """Whatever the reader types, in a box of so many lines."""

    lines: int = 1

    def read(self, name: str, value: Any) -> str:
        if not isinstance(value, str):
            raise TypeError(f"{name} must be text, not {value!r}")
        return value


@dataclass(frozen=True)
class Slider(Control):
    """A number, which is whole if the limits and any step are ints. It can be dragged or typed."""

    low: float
    high: float
    log: bool = False
    step: float | None = None

    def __post_init__(self) -> None:
        between("low", self.low, 1e-300 if self.log else -1e300, 1e300)
        between("high", self.high, self.low, 1e300)
        if self.step is not None:
            between("step", self.step, 1e-300, 1e300)

    @cached_property
    def stops(self) -> Sequence[float]:
        if self.log:
            steps = (10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
            powers = range(math.floor(math.log10(self.low)) - 1, math.ceil(math.log10(self.high)))
            values = [float(f"{step}e{power}") for power in powers for step in steps]
        else:
            span = self.high - self.low
            step = self.step or (1 if self._whole else span / 100 or 1)
            step *= max(1, math.ceil(span / step / 10_000))  # no hand is finer than this
            values = [float(f"{self.low + i * step:.12g}") for i in range(math.ceil(span / step))]
        inside = [round(v) if self._whole else v for v in values if self.low < v < self.high]
        return sorted({self.low, *inside, self.high})

    def read(self, name: str, value: Any) -> float:
        value = self._number(name, value) if isinstance(value, str) else value
        if self._whole:
            return whole(name, value, int(self.low), int(self.high))
        return between(name, value, self.low, self.high)

    def fit(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def write(self, value: float) -> str:
        return f"{value:.15g}"

    def _number(self, name: str, text: str) -> float:
        """A comma or a space counts only between thousands, and only if it can mean no decimal."""
        digits = text.strip().replace("−", "-").removesuffix("%" * ("%" in self.label)).strip()
        if re.fullmatch(r"[+-]?[1-9]\d{0,2}\.\d{3}", digits) and self._whole:
            raise ValueError(f"{name} {text!r} is ambiguous: write it without the point")
        if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", digits) and not self._whole:
            meanings = f"{digits.replace(',', '')} or {digits.replace(',', '.')}"
            raise ValueError(f"{name} {text!r} is ambiguous: write {meanings}")
        if re.fullmatch(r"[+-]?[1-9]\d{0,2}([,\s]\d{3})+(\.\d*)?", digits):
            digits = re.sub(r"[,\s]", "", digits)
        try:
            number = float(digits.replace(",", "."))
        except ValueError:
            span = f"from {self.low:,} to {self.high:,}"
            raise ValueError(f"{name} must be a number {span}, not {text!r}") from None
        return int(number) if number.is_integer() and abs(number) < 1e15 else number

    @property
    def _whole(self) -> bool:
        return all(isinstance(number, Integral) for number in (self.low, self.high, self.step or 1))


class Seed(Slider):
    """One seed is as good as another, so only the first few are worth dragging to."""

    @cached_property
    def stops(self) -> Sequence[float]:
        return range(51)


@dataclass(frozen=True)
class Choice(Control):
    """One of a few names. With a `game`, it can also be anything else that wins that game."""

    options: Sequence[str]
    game: Game | None = field(default=None, repr=False)

    @property
    def menu(self) -> Sequence[Any]:
        return () if isinstance(self, Several) else self.options

    def read(self, name: str, value: Any) -> Any:
        return " or ".join(self._names(name, value))

    def fit(self, value: Any) -> Any:
        try:
            return self.read(self.label, value)
        except ValueError:
            return self.options[0]

    def _names(self, name: str, text: Any) -> list[str]:
        if text in self.options:
            return [text]
        if self.game is None or not isinstance(text, str):
            return [one_of(name, text, self.options)]
        names: list[str] = []
        for part in text.split(" or "):
            tidy = " ".join(part.split())
            names += [tidy] if is_picture(part) else names_in(name, part, self.game.ticket)
        self.game.won_by(names)
        return names


class Several(Choice):
    """Any of a few names, written with commas between them."""

    def read(self, name: str, value: Any) -> tuple[str, ...]:
        if isinstance(value, str):
            value = filter(str.strip, [value] if self.game else re.split(r"[,;]", value))
        if not isinstance(value, Iterable):
            raise TypeError(f"{name} must list some of {', '.join(self.options)}, not {value!r}")
        chosen = [found for text in value for found in self._names(name, text)]
        return tuple(
            option for option in dict.fromkeys([*self.options, *chosen]) if option in chosen
        )

    def fit(self, value: Sequence[str]) -> tuple[str, ...]:
        fitting: list[str] = []
        for option in value:
            with suppress(ValueError):
                fitting += self._names(self.label, option)
        return tuple(fitting or self.options[: bool(value)])

    def write(self, value: Sequence[str]) -> str:
        return (" or " if self.game and any(map(is_picture, value)) else ",").join(value)


class Switch(Control):
    """On or off."""

    menu = (False, True)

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
        marked = self.cells(Text(self.label).read(name, value)) - self.free
        return write_picture(marked, self.rows, self.cols) if marked else ""

    def fit(self, value: str) -> str:
        fits = [len(row) for row in value.split()] == [self.cols] * self.rows
        return self.read(self.label, value) if fits else ""

    def cells(self, value: str) -> Shape:
        """The cells that are drawn."""
        return read_picture(value, self.rows, self.cols) if value.strip() else frozenset()
