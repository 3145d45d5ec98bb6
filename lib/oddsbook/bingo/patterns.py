"""What wins: named patterns, and pictures of X and dots."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from oddsbook.checks import bare, hint, plain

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


# Each pattern's name, and what else hosts call it.
NAMES = {
    "line": ("one line", "single line", "straight line", "single bingo", "línea", "chorro"),
    "row": ("one row", "horizontal", "horizontal line", "fila"),
    "column": ("one column", "vertical", "vertical line", "columna"),
    "diagonal": ("diagonal line",),
    "two lines": ("double line", "double bingo", "dos líneas"),
    "three lines": ("triple line", "triple bingo", "tres líneas"),
    "two rows": ("dos filas",),
    "top line": ("top row",),
    "middle line": ("middle row",),
    "bottom line": ("bottom row",),
    "hardway": ("hardway bingo",),
    "corners": ("four corners", "esquinas", "cuatro esquinas"),
    "square": ("2x2", "pozo", "pocito"),
    "center": ("centre", "centro"),
    "postage stamp": (),
    "six pack": ("block of six",),
    "nine pack": ("block of nine",),
    "x": ("letter x", "equis"),
    "frame": ("picture frame", "marco"),
    "early five": ("quick five", "jaldi five"),
    "blackout": ("full house", "house", "coverall", "full card", "llena", "tabla llena"),
}
# A ticket's only lines are its three rows, and its hosts have their own words for them.
ON_TICKETS = {
    "row": "line",
    "two rows": "two lines",
    "three lines": "full house",
    "blackout": "full house",
}
ARTICLES = {"a", "any", "the", "el", "la", "las", "los", "un", "una"}
DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "nine": "9"}
DIGITS |= {"dos": "2", "tres": "3", "cuatro": "4"}


def _gist(spelling: str) -> str:
    """What the ways to write one name have in common: "4corners" for "The Four Corners"."""
    return "".join(DIGITS.get(w, w) for w in plain(spelling).split() if w not in ARTICLES)


_SPELLINGS = {spelling: name for name, others in NAMES.items() for spelling in (name, *others)}
_GISTS = {_gist(spelling): name for spelling, name in _SPELLINGS.items()}


def pattern_name(name: str, text: object, ticket: bool = False) -> str:
    """The standard name of the pattern that `text`, the argument called `name`, spells."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be the name of a pattern, not {text!r}")
    if standard := _GISTS.get(_gist(text)):
        return ON_TICKETS.get(standard, standard) if ticket else standard
    raise ValueError(
        f"unknown {name} {text!r}.{hint(text, _SPELLINGS)} Choose from: {', '.join(NAMES)}"
    )


def names_in(name: str, text: str, ticket: bool = False) -> list[str]:
    """The standard names in a text such as "row, column or 4 corners"."""
    words = re.split(r"[,;\n]|\bor?\b", text, flags=re.IGNORECASE)
    return [pattern_name(name, word.strip(), ticket) for word in words if word.strip()]


def named_patterns(rows: int, cols: int, free: Shape, ticket: bool) -> dict[str, list[Pattern]]:
    """Each name that fits this card, and the patterns that it stands for."""

    def blocks(height: int, width: int) -> list[Shape]:
        corners = product(range(rows - height + 1), range(cols - width + 1))
        return [frozenset(product(range(r, r + height), range(c, c + width))) for r, c in corners]

    cells = frozenset(product(range(rows), range(cols)))
    corners = frozenset(product((0, rows - 1), (0, cols - 1)))
    across, down = blocks(1, cols), blocks(rows, 1)
    slants = [frozenset((i, j) for i, j in cells if j == abs(edge - i)) for edge in (0, cols - 1)]
    diagonals = slants if rows == cols else []
    lines = across if ticket else across + down + diagonals
    edge = frozenset((r, c) for r, c in cells if r in (0, rows - 1) or c in (0, cols - 1))
    middle = frozenset(product((rows // 2 - 1, rows // 2), (cols // 2 - 1, cols // 2)))
    table: dict[str, tuple[list[Shape], int]] = {
        "line": (lines, 1),
        "two lines": (lines, 2),
        "full house": ([cells], 1),
        "top line": (across[:1], 1),
        "middle line": ([across[rows // 2]] if rows % 2 else [], 1),
        "bottom line": (across[-1:], 1),
        "corners": ([corners], 1),
    }
    # A ticket's numbers are closed up into rows of five, so nothing runs down or slantwise.
    if ticket:
        table["early five"] = (blocks(1, 1), 5)
    else:
        table |= {
            "row": (across, 1),
            "column": (down, 1),
            "diagonal": (diagonals, 1),
            "three lines": (lines, 3),
            "two rows": (across, 2),
            "hardway": ([line for line in lines if not line & free], 1),
            "square": (blocks(2, 2), 1),
            "center": ([] if rows % 2 or cols % 2 else [middle], 1),
            "postage stamp": ([block for block in blocks(2, 2) if block & corners], 1),
            "six pack": (blocks(2, 3) + blocks(3, 2), 1),
            "nine pack": (blocks(3, 3), 1),
            "x": ([slants[0] | slants[1]] if diagonals else [], 1),
            "frame": ([edge], 1),
            "blackout": ([cells], 1),
        }
    named = {
        name: [Pattern(name, tuple(dict.fromkeys(shapes)), need)]
        for name, (shapes, need) in table.items()
        if len(set(shapes)) >= need
    }
    if ticket:
        return named
    named["line"] = [named[kind][0] for kind in ("row", "column", "diagonal") if kind in named]
    return {name: named[name] for name in NAMES if name in named}


def read_win(win: Win, rows: int, cols: int, free: Shape, ticket: bool) -> tuple[Pattern, ...]:
    """The patterns that a name, a picture or a list of them stands for."""
    texts = [win] if isinstance(win, str) else win
    if not isinstance(texts, list | tuple | set) or not all(isinstance(t, str) for t in texts):
        raise TypeError(f"win must be a name, a picture or a list of them, not {win!r}")
    named = named_patterns(rows, cols, free, ticket)
    patterns: list[Pattern] = []
    listed = sorted(texts) if isinstance(texts, set) else texts
    for text in (part for entry in listed for part in entry.split(" or ")):
        if is_picture(text):
            shape = read_picture(text, rows, cols)
            patterns.append(Pattern(write_picture(shape, rows, cols), (shape,)))
            continue
        for name in names_in("win", text, ticket):
            if name not in named:
                card = "90-ball ticket" if ticket else f"{rows}x{cols} card"
                raise ValueError(f"win {name!r} does not fit a {card}. Try: {', '.join(named)}")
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
    return bare(text).lower().replace("×", "x")


def is_picture(text: str) -> bool:
    marks = _tidy(text).strip()
    return marks not in ("", "x", "2x2") and not re.search(r"[^\W\d_xo]", marks)


def _readings(text: str) -> list[list[str]]:
    """A picture's rows, read with its cells spaced out, and read with them run together."""
    marks = _tidy(text)
    if stray := re.search(r"[^x.\s,;/|]", marks):
        raise ValueError(f"picture {text!r} has {stray[0]!r}: draw it with X and . only")
    breaks = r"[\r\n]" if re.search(r"[\r\n]", marks.strip()) else r"[;/|]"
    spaced = [re.sub(r"[^x.]", "", line) for line in re.split(breaks, marks)]
    return [[line for line in spaced if line], re.findall(r"[x.]+", marks)]
