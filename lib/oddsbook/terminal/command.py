"""The `bingo` command."""

import argparse
import os
import random
from contextlib import suppress
from pathlib import Path

import oddsbook as ob
from oddsbook.arguments import Parser
from oddsbook.terminal.log import Log
from oddsbook.terminal.rules import Round

FASTEST, SLOWEST = 0.001, 86_400


def interval(text: str) -> float:
    """The seconds that a text such as 5, 0.5 or 1/2 stands for."""
    top, slash, bottom = text.partition("/")
    with suppress(ValueError, ZeroDivisionError):
        seconds = float(top) / float(bottom if slash else 1)
        if FASTEST <= seconds <= SLOWEST:
            return seconds
    raise argparse.ArgumentTypeError(
        f"must be a number from {FASTEST} to {SLOWEST}, such as 5, 0.5 or 1/2, not {text!r}"
    )


def make_parser() -> Parser:
    """The command's arguments and help."""
    parser = Parser(
        prog="bingo",
        description="Play 75-ball bingo. Down covers the current or previous ball, Up shouts "
        "Bingo!, p pauses, r resets and q quits. A wrong cover or shout loses.",
        epilog=f"Patterns: {', '.join(ob.bingo75().pattern_names)}. "
        "Each game replaces bingo.log in the current folder.",
    )
    parser.add_argument(
        "seconds",
        metavar="SECONDS",
        nargs="?",
        type=interval,
        default=5,
        help="the time between balls, such as 5, 0.5 or 1/2 (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=random.randrange(1_000_000),
        help="a whole number that fixes the card and the balls (default: a random one)",
    )
    parser.add_argument(
        "--win",
        metavar="PATTERN",
        action="append",
        help="a name, or a picture such as 'X...X ..... ..... ..... X...X'; "
        "repeat it to let any of several win (default: line)",
    )
    return parser


def main(arguments: list[str] | None = None) -> int:
    """Play until the player quits, and return the exit status."""
    parser = make_parser()
    options = parser.parse_args(arguments)
    try:
        play = Round(ob.bingo75(options.win or "line"), options.seed)
        # Patterns too tangled to count must be refused now, not at the moment of winning.
        ob.win_probability(play.game, 0)
    except ValueError as error:
        parser.error(str(error))
    # Standard error counts too: it is where Textual draws.
    if not all(map(os.isatty, (0, 1, 2))):
        parser.error("needs a terminal, with no input or output redirected (over SSH, use ssh -t)")

    # Imported late, so that help and refusals do not wait for Textual.
    from oddsbook.terminal.screen import Bingo

    app = Bingo(play, options.seconds, Log(Path("bingo.log")))
    app.run(mouse=False)
    return app.return_code or 0
