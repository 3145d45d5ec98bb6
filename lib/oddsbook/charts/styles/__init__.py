"""The style sheets, and the order in which they and a reader's own settings apply."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import RLock
from typing import Any, NoReturn

import matplotlib
import matplotlib.style
import numpy as np

from oddsbook.checks import between

Size = float | tuple[float, float]  # inches: a width, or a width and a height
Sheet = dict[Any, Any]

OURS = ("book", "print", "dark")
_ALWAYS = {
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "figure.hooks": [f"{__name__}:refuse_pyplot"],
}
_SESSION = ("backend", "interactive")  # these are no part of a look
_ONE_THREAD = RLock()  # there is one rcParams for all of them


def sheet(size: Size | None = None, style: Any = None) -> Sheet:
    """The book's rcParams, under any that the reader has changed, under `style`."""
    with styled({}):
        readers = _changed()
        _use("book")
        matplotlib.rcParams.update(readers)
        _use(style)
        width, height = matplotlib.rcParams["figure.figsize"] if size is None else _inches(size)
        if "font.size" not in readers:
            scale = min(width / 8, height / 4.5)
            matplotlib.rcParams["font.size"] = round(10 * max(0.7, math.sqrt(scale), scale), 1)
            _use(style)
        return _changed() | _ALWAYS | {"figure.figsize": (width, height)}


@contextmanager
def styled(rc: Sheet) -> Iterator[None]:
    """A context in which these rcParams hold."""
    with _ONE_THREAD, ExitStack() as afterwards, matplotlib.rc_context(rc):
        try:
            yield
        finally:  # pyplot's first use turns this on, and without it a notebook shows no plots
            afterwards.callback(matplotlib.interactive, matplotlib.is_interactive())


def refuse_pyplot(_: object) -> NoReturn:
    """Stop pyplot from making a figure, to which a function would lose its work."""
    raise ValueError(
        "the function must draw on its Axes, not through plt: write ax.plot(...), "
        "ax.set_title(...), ax.legend() or ax.figure.colorbar(...)"
    )


def _use(style: Any) -> None:
    for one in style if isinstance(style, list | tuple) else [style or {}]:
        try:
            matplotlib.style.use(f"{__name__}.{one}" if one in OURS else one)
        except OSError:
            allowed = f"{', '.join(OURS)}, one of matplotlib's, or a style sheet's path"
            raise ValueError(f"style must be {allowed}, not {one!r}") from None


def _changed() -> Sheet:
    now, default = matplotlib.rcParams, matplotlib.rcParamsDefault
    return {key: now[key] for key in default if key not in _SESSION and now[key] != default[key]}


def _inches(size: Any) -> tuple[float, float]:
    if np.shape(size) not in ((), (2,)):
        raise ValueError(f"size must be a width, or a width and a height, in inches, not {size!r}")
    width = between("size's width", size[0] if np.ndim(size) else size, 3, 40)
    height = size[1] if np.ndim(size) else max(width * 9 / 16, 2.6)
    return width, between("size's height", height, 2.2, 40)
