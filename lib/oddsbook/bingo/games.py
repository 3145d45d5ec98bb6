"""A game is a card grid, the pools that fill it, its free cells and the patterns that win."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from oddsbook.bingo.patterns import Cell, Pattern, Shape, Win, named_patterns, read_win
from oddsbook.checks import flag, whole

MAX_SIDE = 7
MAX_POOL = 1_000
MAX_CARDS = 1_000_000
LOTERIA_RULES = ("row", "column", "corners", "square")


@dataclass(frozen=True)
class Game:
    """The rules of one game. Make one with `loteria`, `bingo75`, `custom` and the like.

    The balls are numbered from 1 to `pool`. With `by_column`, each column has an equal run of
    them to itself. A 90-ball `ticket` is held as its three rows of five numbers, without blanks.
    With `skip_unused`, the caller leaves out the columns in which no pattern needs a ball.
    """

    name: str = field(compare=False)
    pool: int
    rows: int
    cols: int
    free: Shape = frozenset()
    by_column: bool = False
    ticket: bool = False
    patterns: tuple[Pattern, ...] = ()
    skip_unused: bool = False

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that hold a number, column by column."""
        grid = ((row, col) for col in range(self.cols) for row in range(self.rows))
        return tuple(cell for cell in grid if cell not in self.free)

    @cached_property
    def cells_in_play(self) -> tuple[Cell, ...]:
        """The cells that hold a number and belong to some pattern."""
        used = {cell for pattern in self.patterns for shape in pattern.shapes for cell in shape}
        return tuple(cell for cell in self.cells if cell in used)

    @cached_property
    def called(self) -> tuple[int, ...]:
        """The numbers that the caller draws from."""
        return tuple(
            ball
            for balls, cells in self.pools
            if not self.skip_unused or set(cells) & set(self.cells_in_play)
            for ball in balls
        )

    @property
    def pools(self) -> list[tuple[range, tuple[Cell, ...]]]:
        """The numbers in each pool, and the cells that are filled from it."""
        if not self.by_column:
            return [(range(1, self.pool + 1), self.cells)]
        size = self.pool // self.cols
        return [
            (
                range(col * size + 1, (col + 1) * size + 1),
                tuple(c for c in self.cells if c[1] == col),
            )
            for col in range(self.cols)
        ]

    @property
    def pattern_names(self) -> list[str]:
        """The named patterns that fit this card."""
        return list(named_patterns(self.rows, self.cols, self.free, self.ticket))

    def won_by(self, win: Win) -> "Game":
        """The same cards and balls, with another way to win."""
        return replace(self, patterns=read_win(win, self.rows, self.cols, self.free, self.ticket))

    def has_won(self, marked: Iterable[Cell]) -> bool:
        """Whether these (row, column) cells, with the free ones, complete a pattern."""
        marks = self.free.union(marked)
        return any(pattern.covered(marks) for pattern in self.patterns)

    def __repr__(self) -> str:
        card = "3x9 tickets" if self.ticket else f"{self.rows}x{self.cols} cards"
        centre = " with a free centre" if self.free else ""
        split = f" ({self.pool // self.cols} a column)" if self.by_column else ""
        wins = " or ".join(pattern.name for pattern in self.patterns)
        skip = ", unused letters not called" if self.skip_unused else ""
        return f"{self.name}: {card}{centre}, a pool of {self.pool}{split}, won by {wins}{skip}"


def custom(
    pool: int,
    rows: int = 5,
    cols: int = 5,
    free_center: bool = False,
    by_column: bool = False,
    win: Win = "line",
) -> Game:
    """A game of your own, with `pool` balls, words or songs in all."""
    pool = whole("pool", pool, 1, MAX_POOL)
    rows, cols = whole("rows", rows, 1, MAX_SIDE), whole("cols", cols, 1, MAX_SIDE)
    if flag("free_center", free_center) and not (rows % 2 and cols % 2):
        raise ValueError(f"free_center needs an odd number of rows and cols, not {rows}x{cols}")
    if flag("by_column", by_column) and pool % cols:
        raise ValueError(f"with by_column, pool must be a multiple of {cols} columns, not {pool}")
    free = frozenset([(rows // 2, cols // 2)] if free_center else [])
    game = Game("Custom bingo", pool, rows, cols, free, bool(by_column))
    fewest = len(game.pools) * max(len(cells) for _, cells in game.pools)
    if pool < fewest:
        raise ValueError(f"pool must be at least {fewest} to fill a {rows}x{cols} card, not {pool}")
    return game.won_by(win)


def loteria(win: Win = LOTERIA_RULES) -> Game:
    """Lotería: 4x4 boards from one deck of 54 pictures."""
    return replace(custom(54, 4, 4, win=win), name="Lotería")


def bingo75(win: Win = "line", skip_unused: bool = False) -> Game:
    """75-ball bingo: 5x5 cards with a free centre, 15 numbers a column.

    With `skip_unused`, letters that no pattern touches are not called.
    """
    game = custom(75, 5, 5, free_center=True, by_column=True, win=win)
    return replace(game, name="75-ball bingo", skip_unused=flag("skip_unused", skip_unused))


def bingo80(win: Win = "line") -> Game:
    """80-ball bingo: 4x4 cards, 20 numbers a column."""
    return replace(custom(80, 4, 4, by_column=True, win=win), name="80-ball bingo")


def bingo30(win: Win = "blackout") -> Game:
    """30-ball bingo: 3x3 cards, 10 numbers a column."""
    return replace(custom(30, 3, 3, by_column=True, win=win), name="30-ball bingo")


def bingo90(win: Win = "line") -> Game:
    """90-ball bingo, or Tambola: 3x9 tickets with five numbers a row."""
    return Game("90-ball bingo", 90, 3, 5, ticket=True).won_by(win)


GAMES: dict[str, Game] = {
    "75-ball": bingo75(),
    "Lotería": loteria(),
    "80-ball": bingo80(),
    "30-ball": bingo30(),
    "90-ball": bingo90(),
}


def check_game(game: object) -> Game:
    """`game`, if it is one."""
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, such as oddsbook.bingo75(), not {game!r}")
    return game


def check_hall(cards: object, prizes: object, each: object = 1) -> tuple[int, int]:
    """`cards` and `prizes` as ints, if people who hold `each` of them can win that many prizes."""
    count = whole("cards", cards, 1, MAX_CARDS)
    people, over = divmod(count, whole("each", each, 1, count))
    if over:
        raise ValueError(
            f"cards counts all cards, so must be a multiple of each={each}, not {cards}"
        )
    return count, whole("prizes", prizes, 1, people)
