"""What wins: named patterns, and pictures of X and dots."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from oddsbook.checks import one_of

Cell = tuple[int, int]  # row, column
Shape = frozenset[Cell]
Win = str | Sequence[str]


@dataclass(frozen=True)
class Pattern:
    """A way to win: cover any `need` of these shapes."""

    name: str
    shapes: tuple[Shape, ...]
    need: int = 1

    def covered(self, marked: Iterable[Cell]) -> list[Shape]:
        """The shapes that are wholly marked, or none if they are too few to win."""
        marks = set(marked)
        shapes = [shape for shape in self.shapes if shape <= marks]
        return shapes if len(shapes) >= self.need else []


NAMES = (
    *("line", "row", "column", "diagonal", "two lines", "three lines", "two rows", "hardway"),
    *("corners", "square", "postage stamp", "six pack", "nine pack", "x", "frame"),
    *("early five", "blackout"),
)
ALIASES = {
    "chorro": "line",
    "cuatro esquinas": "corners",
    "four corners": "corners",
    "coverall": "blackout",
    "full house": "blackout",
    "llena": "blackout",
}


def named_patterns(rows: int, cols: int, free: Shape, ticket: bool) -> dict[str, list[Pattern]]:
    """Each name that fits this card, and the patterns that it stands for."""

    def blocks(height: int, width: int) -> list[Shape]:
        corners = product(range(rows - height + 1), range(cols - width + 1))
        return [frozenset(product(range(r, r + height), range(c, c + width))) for r, c in corners]

    cells = frozenset(product(range(rows), range(cols)))
    corners = frozenset(product((0, rows - 1), (0, cols - 1)))
    across = blocks(1, cols)
    # A ticket's numbers are closed up into rows of five, so nothing runs down or slantwise.
    down = [] if ticket else blocks(rows, 1)
    slants = [frozenset((i, j) for i, j in cells if j == abs(edge - i)) for edge in (0, cols - 1)]
    diagonals = slants if rows == cols else []
    lines = across + down + diagonals
    table: dict[str, tuple[list[Shape], int]] = {
        "row": (across, 1),
        "column": (down, 1),
        "diagonal": (diagonals, 1),
        "two lines": (lines, 2),
        "three lines": (lines, 3),
        "two rows": (across, 2),
        "corners": ([corners], 1),
        "blackout": ([cells], 1),
    }
    if ticket:
        table["early five"] = (blocks(1, 1), 5)
    else:
        edge = frozenset((r, c) for r, c in cells if r in (0, rows - 1) or c in (0, cols - 1))
        table |= {
            "hardway": ([line for line in lines if not line & free], 1),
            "square": (blocks(2, 2), 1),
            "postage stamp": ([block for block in blocks(2, 2) if block & corners], 1),
            "six pack": (blocks(2, 3) + blocks(3, 2), 1),
            "nine pack": (blocks(3, 3), 1),
            "x": ([slants[0] | slants[1]] if diagonals else [], 1),
            "frame": ([edge], 1),
        }
    named = {
        name: [Pattern(name, tuple(dict.fromkeys(shapes)), need)]
        for name, (shapes, need) in table.items()
        if len(set(shapes)) >= need
    }
    named["line"] = [named[kind][0] for kind in ("row", "column", "diagonal") if kind in named]
    return {name: named[name] for name in NAMES if name in named}


def read_win(win: Win, rows: int, cols: int, free: Shape, ticket: bool) -> tuple[Pattern, ...]:
    """The patterns that a name, a picture or a list of them stands for."""
    texts = [win] if isinstance(win, str) else win
    if not isinstance(texts, list | tuple | set) or not all(isinstance(t, str) for t in texts):
        raise TypeError(f"win must be a name, a picture or a list of them, not {win!r}")
    named = named_patterns(rows, cols, free, ticket)
    patterns: list[Pattern] = []
    for text in sorted(texts) if isinstance(texts, set) else texts:
        if _is_picture(text):
            shape = read_picture(text, rows, cols)
            patterns.append(Pattern(write_picture(shape, rows, cols), (shape,)))
            continue
        for word in filter(str.strip, re.split(r"[,;\n]", text)):
            spelling = one_of("win", word, [*NAMES, *ALIASES])
            name = ALIASES.get(spelling, spelling)
            if name not in named:
                card = "90-ball ticket" if ticket else f"{rows}x{cols} card"
                raise ValueError(f"win {word!r} does not fit a {card}. Try: {', '.join(named)}")
            patterns += named[name]
    if not patterns:
        raise ValueError(f"win must hold at least one name or picture, not {win!r}")
    for pattern in patterns:
        if any(shape <= free for shape in pattern.shapes):
            raise ValueError(f"win {pattern.name!r} needs no ball: mark a cell that is not free")
    return tuple(dict.fromkeys(patterns))


def write_picture(shape: Iterable[Cell], rows: int, cols: int) -> str:
    """A shape as rows of X and dots."""
    marked = set(shape)
    lines = ("".join("X" if (r, c) in marked else "." for c in range(cols)) for r in range(rows))
    return " ".join(lines)


def read_picture(text: str, rows: int, cols: int) -> Shape:
    """The cells that a picture marks."""
    readings = _readings(text)
    for lines in readings:
        if [len(line) for line in lines] == [cols] * rows:
            return frozenset((r, c) for r in range(rows) for c in range(cols) if lines[r][c] == "x")
    lengths = [len(line) for line in readings[-1]]
    raise ValueError(f"picture {text!r} must have {rows} rows of {cols} cells, not {lengths}")


def turned(picture: str) -> list[str]:
    """A picture with those of its rotations and mirror images that fit the same card."""
    if not isinstance(picture, str):
        raise TypeError(f"picture must be text made of X and dots, not {picture!r}")
    lines = min(_readings(picture), key=lambda lines: (len(set(map(len, lines))), len(lines) == 1))
    if len(set(map(len, lines))) != 1:
        raise ValueError(f"picture {picture!r} must have rows of equal length")
    grid = np.array([list(line.upper()) for line in lines])
    views = [np.rot90(side, turns) for side in (grid, grid[::-1]) for turns in range(4)]
    fitting = (" ".join(map("".join, view)) for view in views if view.shape == grid.shape)
    return list(dict.fromkeys(fitting))


def _tidy(text: str) -> str:
    # NFKC undoes a word processor's ellipsis; a byte-order mark comes with pasted text.
    return unicodedata.normalize("NFKC", text).lower().replace("×", "x").replace("\ufeff", "")


def _is_picture(text: str) -> bool:
    marks = _tidy(text).strip()
    return marks not in ("", "x") and not re.search(r"[^\W\d_xo]", marks)


def _readings(text: str) -> list[list[str]]:
    """A picture's rows, read with its cells spaced out, and read with them run together."""
    marks = _tidy(text)
    if stray := re.search(r"[^x.\s,;/|]", marks):
        raise ValueError(f"picture {text!r} has {stray[0]!r}: draw it with X and . only")
    breaks = r"[\r\n]" if re.search(r"[\r\n]", marks.strip()) else r"[;/|]"
    spaced = [re.sub(r"[^x.]", "", line) for line in re.split(breaks, marks)]
    return [[line for line in spaced if line], re.findall(r"[x.]+", marks)]
