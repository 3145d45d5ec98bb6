"""What a chart is drawn with. A mark is plain data that can make its matplotlib artist."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PolyCollection
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from numpy.typing import ArrayLike

from oddsbook.charts.style import FONT, INK
from oddsbook.distribution import Floats


@dataclass(frozen=True, eq=False)
class Series(ABC):
    """Points to plot. A named series goes into the key and the CSV.

    `reading` is a figure to show under its name in the key. `errors` are standard errors.
    """

    name: str
    x: ArrayLike
    y: ArrayLike
    colour: str = ""
    _: KW_ONLY
    reading: str = ""
    errors: ArrayLike | None = None

    @property
    def points(self) -> Floats:
        """A row of x over a row of y."""
        x, y = (np.asarray(values, dtype=float).ravel() for values in (self.x, self.y))
        if len(x) != len(y):
            raise ValueError(f"{self.name!r} has {len(x)} values of x but {len(y)} of y")
        return np.array([x, y])

    @property
    @abstractmethod
    def swatch(self) -> str:
        """Its symbol in the key."""

    @abstractmethod
    def artist(self) -> Artist:
        """What matplotlib draws for it."""


class Dots(Series):
    """Separate points."""

    @property
    def swatch(self) -> str:
        return "●"

    def artist(self) -> Artist:
        return Line2D(*self.points, color=self.colour, ls="", marker="o", ms=5.5, mew=0)


@dataclass(frozen=True, eq=False, kw_only=True)
class Curve(Series):
    """Points joined by a line. A NaN leaves a gap."""

    dashed: bool = False
    width: float = 2

    @property
    def swatch(self) -> str:
        return "╍╍" if self.dashed else "━━"

    def artist(self) -> Artist:
        style = "--" if self.dashed else "-"
        return Line2D(
            *self.points, color=self.colour, ls=style, lw=self.width, solid_capstyle="butt"
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class Bars(Series):
    """Upright bars."""

    width: float = 0.8

    @property
    def swatch(self) -> str:
        return "■"

    def artist(self) -> Artist:
        x, y = self.points
        # One path for all the bars draws far faster than a rectangle for each.
        corners = _corners(x - self.width / 2, 0 * y, self.width, y)
        outline = Path.make_compound_path_from_polys(corners)
        return PathPatch(outline, facecolor=self.colour, linewidth=0, snap=len(x) < 100)


class Tile(NamedTuple):
    """A rectangle of a diagram."""

    x: float
    y: float
    width: float
    height: float
    colour: str


@dataclass(frozen=True)
class Tiles:
    """Coloured rectangles."""

    tiles: Sequence[Tile]

    def artist(self) -> Artist:
        """One collection for them all."""
        boxes = np.array([tile[:4] for tile in self.tiles], dtype=float).reshape(-1, 4)
        colours = [tile.colour for tile in self.tiles]
        corners: Any = _corners(*boxes.T)  # an array is much faster here than a list
        return PolyCollection(corners, facecolors=colours, linewidths=0)


class Label(NamedTuple):
    """Text at a point, or `nudge` points away from it. It is never read as mathtext."""

    text: str
    x: float
    y: float
    colour: str = INK
    size: float = 10
    bold: bool = False
    across: Literal["left", "center", "right"] = "center"
    up: Literal["top", "center", "center_baseline", "baseline", "bottom"] = "center_baseline"
    nudge: tuple[float, float] = (0, 0)

    @property
    def font(self) -> FontProperties:
        """Its typeface."""
        return FontProperties(
            family=[FONT], size=self.size, weight="bold" if self.bold else "normal"
        )

    def artist(self) -> Text:
        """The text, without its nudge."""
        return Text(
            self.x, self.y, self.text, color=self.colour, ha=self.across, va=self.up,
            fontproperties=self.font, parse_math=False, usetex=False,
        )  # fmt: skip


Mark = Series | Tiles | Label


def _corners(x: Floats, y: Floats, width: float | Floats, height: Floats) -> Floats:
    """`[rectangle, corner, x or y]`."""
    xs, ys = [x, x + width, x + width, x], [y, y, y + height, y + height]
    return np.array([xs, ys]).T
