"""What the player sees: the menu, the ball and the card."""

from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.widgets import Static

from oddsbook.bingo.patterns import Cell
from oddsbook.terminal.commentary import ball_name, square_name
from oddsbook.terminal.rules import COLUMNS, Round

MENU = """\
Down cover
Up   Bingo!
p    pause
r    reset
q    quit"""

DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)

# Each state has its own marks, so that none relies on colour.
MARKS = {"open": "{}", "covered": "[{}]", "winning": "*{}*", "missed": "({})"}


def large(number: int) -> str:
    """A number drawn in blocks, five lines high."""
    lines = (".".join(row.split()[int(digit)] for digit in str(number)) for row in DIGITS)
    return "\n".join(lines).replace("#", "██").replace(".", "  ")


def square_state(play: Round, cell: Cell) -> str:
    """How a square is shown; a missed one is given away only when the round is over."""
    if any(cell in shape for shapes in play.bingos().values() for shape in shapes):
        return "winning"
    if cell in play.covered:
        return "covered"
    return "missed" if play.outcome and cell in play.missed else "open"


class Words(Static):
    """Text that is never read as markup."""

    def __init__(self, text: str = "", id: str | None = None) -> None:
        super().__init__(text, id=id, markup=False)

    def show(self, text: str) -> None:
        """Change the text, sparing a slow connection the redraw if it is the same."""
        if text != self.content:
            self.update(text)


class Caller(Vertical):
    """The last ball, large, with the count of calls and the ball before."""

    def compose(self) -> ComposeResult:
        for name in ("count", "large", "current", "previous"):
            yield Words(id=name)

    def show(self, play: Round) -> None:
        """Show this round's live balls."""
        names = [ball_name(ball) for ball in play.live_balls]
        texts = (
            f"Call {len(play.called)} of {play.game.pool}",
            large(play.called[-1]) if play.called else "",
            names[0] if names else "Ready",
            f"after {names[1]}" if len(names) > 1 else "",
        )
        for words, text in zip(self.query(Words), texts, strict=True):
            words.show(text)


class Square(Words):
    """One square of the card."""

    def __init__(self, cell: Cell) -> None:
        super().__init__()
        self.cell = cell


class Card(Grid):
    """The card, under its letters."""

    def compose(self) -> ComposeResult:
        yield from map(Words, COLUMNS)
        side = range(len(COLUMNS))
        yield from (Square((row, col)) for row in side for col in side)

    def show(self, play: Round) -> None:
        """Show this round's numbers and marks."""
        for square in self.query(Square):
            state, name = square_state(play, square.cell), square_name(play, square.cell)
            square.show(name if square.cell in play.game.free else MARKS[state].format(name))
            if not square.has_class(state):
                square.set_classes(state)
