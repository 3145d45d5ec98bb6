"""The `oddsbook` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from oddsbook.arguments import Parser
from oddsbook.files import FORMATS
from oddsbook.hosting.cards.commands import CARD_COMMANDS
from oddsbook.lab import DEFAULT_FOLDER, open_lab


def main(argv: Sequence[str] | None = None) -> None:
    """Run a command. A mistake gets one line and exit status 2."""
    parser = _parser()
    args, rest = parser.parse_known_args(argv)
    if rest and args.command != "lab":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if args.command == "lab":
            open_lab(rest)
        elif args.command in CARD_COMMANDS:
            CARD_COMMANDS[vars(args).pop("command")](**vars(args))
        elif args.command == "figures":
            from oddsbook.charts.figures import run  # matplotlib is slow to import

            run(args)
        elif args.command == "site":
            from oddsbook.explore.site.building import build

            build(args.notebooks, args.out)
    except (ValueError, TypeError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        parser.exit(130, "oddsbook: interrupted\n")


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, not {text!r}")
    return name, value


def _parser() -> Parser:
    parser = Parser("oddsbook", description="The odds of Lotería, bingo and bridge auctions.")
    commands = parser.add_subparsers(dest="command", required=True)

    commands.add_parser(
        "lab",
        help="open the notebooks in JupyterLab",
        usage="oddsbook lab [DIR] [OPTION ...]",
        description=f"DIR keeps your copies (default: {DEFAULT_FOLDER}, or a checkout's own). "
        "Any option of `jupyter lab` is passed on, such as --no-browser --port 8899.",
    )

    add = commands.add_parser("figures", help="write figures to files").add_argument
    add("names", metavar="NAME", nargs="*", help="which figures (default: all)")
    add("--out", metavar="DIR", type=Path, default=Path("figures"), help="default: figures")
    add("--format", action="append", type=str.lower, choices=FORMATS, help="default: svg and png")
    add(
        "--set",
        metavar="NAME=VALUE",
        action="append",
        type=_setting,
        default=[],
        help="a setting, or title=TEXT",
    )
    add("--size", metavar="WxH", help="in inches, such as 3.3x2.4, or just a width")
    add("--dpi", type=int, help="dots an inch, for png (default: 200)")
    add("--style", help="print, dark, one of matplotlib's, or a style sheet's path")
    add("--slider", metavar="NAME", action="append", help="for html (default: the first)")
    add("--list", action="store_true", help="list the figures and their settings")

    add = commands.add_parser("site", help="write notebooks as web pages").add_argument
    add("notebooks", metavar="NOTEBOOK", nargs="*", type=Path, help="or folder (default: the book)")
    add("--out", metavar="DIR", type=Path, default=Path("site"), help="default: site")

    games = "75-ball (the default), 90-ball, 80-ball, 30-ball or Lotería"
    games += "; for words, '5x5 free' (the default), 5x5, 4x4 or 3x3"
    add = commands.add_parser("cards", help="print cards, and calls with no ties").add_argument
    add("--words", metavar="FILE", type=Path, help="a list of words, one on each line")
    add("--game", metavar="NAME", help=games)
    add("--players", metavar="N", type=int, help="how many cards or tickets to print")
    add("--pack", metavar="FILE", type=Path, help="cards that you own, in place of --players")
    add("--win", metavar="PATTERN", help="default: the game's usual one")
    add("--prizes", metavar="K", type=int, default=1, help="default: 1")
    add("--between", metavar="CALL", nargs=2, type=int, help="when the last prize may fall")
    add("--seed", metavar="S", type=int, help="gives the same files again")
    add("--title", metavar="TEXT")
    add("--per-page", type=int, choices=(1, 2, 4), default=2, help="default: 2")
    add("--paper", type=str.capitalize, choices=("A4", "Letter"), default="A4", help="default: A4")
    add("--font", metavar="FILE", type=Path, help="a TrueType font")
    add("--out", metavar="DIR", type=Path, required=True)

    add = commands.add_parser("audit", help="check a pack of cards that you own").add_argument
    add("file", metavar="FILE", type=Path, help="text, CSV or xlsx")
    add("--game", metavar="NAME", help=f"unless the file says: {games}")
    add("--win", metavar="PATTERN", help="default: the game's usual one")
    add("--seed", metavar="S", type=int, default=0, help="for the simulated games")
    return parser
