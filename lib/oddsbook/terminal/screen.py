"""The running game: keys and the clock go in, the board and the log come out."""

from textual.app import App, ComposeResult
from textual.containers import Horizontal
from textual.events import Key

from oddsbook.terminal.board import MENU, Caller, Card, Words
from oddsbook.terminal.commentary import ball_name, goal, prospects, verdict
from oddsbook.terminal.log import Log
from oddsbook.terminal.rules import Round


class Bingo(App[None], inherit_bindings=False):
    """Rounds of bingo with a ball every so many seconds, starting with the one given."""

    CSS_PATH = "screen.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (70, "wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (23, "tall")]  # noqa: RUF012

    def __init__(self, play: Round, seconds: float, record: Log) -> None:
        # The terminal's own colours suit any palette, and NO_COLOR removes them altogether.
        super().__init__(ansi_color=True)
        self.play = play
        self.seconds = seconds
        self.record = record
        self.paused = False

    def compose(self) -> ComposeResult:
        yield Horizontal(Words(MENU, id="menu"), Caller(), Card(), id="board")
        yield Words(id="news")
        yield Words(id="trouble")
        yield Words(id="terms")

    def on_mount(self) -> None:
        self.record.start(self.play)
        self.start_clock()
        self.show()

    def on_key(self, event: Key) -> None:
        self.record.write(f"key {event.key}")
        match event.key.lower().removeprefix("shift+"):
            case "down" | "up" as key if self.play.in_play and not self.paused:
                self.claim(key)
            case "p" if not self.play.outcome:
                self.toggle_pause()
            case "r":
                self.reset()
            case "q" | "ctrl+c":
                self.leave()
        self.show()

    def start_clock(self) -> None:
        """Give the player a whole interval before the next ball."""
        self.clock = self.set_interval(self.seconds, self.call_ball)

    def call_ball(self) -> None:
        """Draw a ball, or stop the clock if no more are to come."""
        if not self.play.can_draw:
            self.clock.stop()
            return
        self.play.draw()
        self.record.write(f"call {len(self.play.called)}: {ball_name(self.play.called[-1])}")
        self.show()

    def claim(self, key: str) -> None:
        """Cover or shout, and record the outcome if that ends the round."""
        if key == "down":
            self.play.cover()
        else:
            self.play.shout()
        if self.play.outcome:
            self.record.write(f"outcome {verdict(self.play)}")

    def toggle_pause(self) -> None:
        """Stop the clock, or start it afresh."""
        self.paused = not self.paused
        if self.paused:
            self.clock.stop()
        else:
            self.start_clock()

    def reset(self) -> None:
        """Start the round of the next seed."""
        self.clock.stop()
        self.play = Round(self.play.game, self.play.seed + 1)
        self.paused = False
        self.record.start(self.play)
        self.start_clock()

    def leave(self) -> None:
        """Quit, which is the outcome of a round that has no other."""
        if not self.play.outcome:
            self.record.write("outcome Quit.")
        self.exit()

    def news(self) -> str:
        """What the player most needs to know now."""
        if self.play.outcome:
            return f"{verdict(self.play)}\nPress r for a new card."
        if self.paused:
            return "Paused. Press p to go on."
        return prospects(self.play)

    def show(self) -> None:
        """Bring the whole screen up to date."""
        self.query_one(Caller).show(self.play)
        self.query_one(Card).show(self.play)
        self.query_one("#news", Words).show(self.news())
        self.query_one("#trouble", Words).show(self.record.trouble)
        self.query_one("#terms", Words).show(
            f"Seed {self.play.seed}. A ball every {self.seconds:g} s. "
            f"To win: {goal(self.play.game)}"
        )
