"""The record of the current round, in a file that the game can do without."""

from pathlib import Path

from oddsbook.terminal.commentary import goal, square_name
from oddsbook.terminal.rules import Round


class Log:
    """A file of one event a line, which stops at the first line that cannot be written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""

    def start(self, play: Round) -> None:
        """Replace the file with the seed, the patterns and the card of a new round."""
        self.trouble = ""
        self.write(f"seed {play.seed}", mode="w")
        self.write(f"win {goal(play.game)}")
        for row in range(play.game.rows):
            names = (square_name(play, (row, col)) for col in range(play.game.cols))
            self.write("card" + "".join(f"{name:>5}" for name in names))

    def write(self, line: str, mode: str = "a") -> None:
        """Put a line in the file at once, or note in `trouble` why not."""
        if self.trouble:
            return
        try:
            with self.path.open(mode, encoding="utf-8") as file:
                print(line, file=file)
        except OSError as error:
            self.trouble = f"Cannot write {self.path.name}: {error.strerror}. The game goes on."
