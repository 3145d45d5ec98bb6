"""Checks on arguments. Each error names the argument, its value and what is allowed."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from numbers import Integral, Real

import numpy as np


def whole(name: str, value: object, low: int, high: int | None = None) -> int:
    """`value` as an int from `low` to `high`. NumPy integers and whole floats count."""
    allowed = f"from {low:,} to {high:,}" if high is not None else f"of at least {low:,}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a whole number {allowed}, not {value!r}")
    if isinstance(value, Integral) or float(value).is_integer():
        count = int(value)  # type: ignore[call-overload]  # every Real has __int__
        if low <= count and (high is None or count <= high):
            return count
    raise ValueError(f"{name} must be a whole number {allowed}, not {value}")


def between(name: str, value: object, low: float, high: float) -> float:
    """`value` as a float from `low` to `high`."""
    allowed = f"{name} must be a number from {low:,} to {high:,}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{allowed}, not {value!r}")
    if value < low or not value <= high:
        raise ValueError(f"{allowed}, not {value}")
    return float(value)


def flag(name: str, value: object) -> bool:
    """`value` as a bool. Text is refused, because "no" would count as true."""
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def bare(text: str) -> str:
    """`text` without accents or invisible marks, and with forms such as … and ² spelled out."""
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def plain(text: str) -> str:
    """`text` bare and in lower case, with one space for each run of spaces, dashes and _."""
    return re.sub(r"[\s_‐-―-]+", " ", bare(text).casefold()).strip()


def one_of(name: str, value: object, options: Collection[str]) -> str:
    """The option that `value` spells."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be one of {', '.join(options)}, not {value!r}")
    spellings = {plain(option): option for option in options}
    if plain(value) in spellings:
        return spellings[plain(value)]
    raise ValueError(
        f"unknown {name} {value!r}.{hint(value, options)} Choose from: {', '.join(options)}"
    )


def hint(text: str, options: Collection[str]) -> str:
    """A question that offers the option which `text` misspells, or nothing if none is so near."""
    typed, spellings = plain(text), {plain(option): option for option in options}
    jumbled = [spelling for spelling in spellings if sorted(spelling) == sorted(typed)]
    near = jumbled or difflib.get_close_matches(typed, spellings, n=1, cutoff=0.8)
    return f" Did you mean {spellings[near[0]]!r}?" if near else ""
