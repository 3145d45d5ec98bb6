"""The `oddsbook` command."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING

from oddsbook.arguments import Parser
from oddsbook.checks import one_of
from oddsbook.files import FORMATS
from oddsbook.hosting.cards.commands import CARD_COMMANDS
from oddsbook.lab import DEFAULT_FOLDER, open_lab

if TYPE_CHECKING:
    from oddsbook.charts.settings import ChartFunction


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
        elif args.list:
            list_figures(args.names)
        else:
            write_figures(args.names, args.out, args.format or ["svg", "png"], dict(args.set))
    except (ValueError, TypeError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        parser.exit(130, "oddsbook: interrupted\n")


def list_figures(names: Sequence[str]) -> None:
    """Print what each figure shows, and its settings at their defaults."""
    from oddsbook.charts.settings import settle  # matplotlib is slow to import

    lines = []
    for name, function in _figures(names).items():
        lines.append(f"{name}: {function.__doc__}\n")
        settings = settle(function, {})
        for setting in signature(function).parameters:
            control = settings.controls.get(setting)
            value = control and f"={control.write(settings.values[setting])}"
            lines.append(f"    {setting}{value or ' (with other settings)'}\n")
    print("".join(lines), end="")  # in one piece, so that `| head` does not break the pipe


def write_figures(
    names: Sequence[str], folder: Path, formats: Sequence[str], given: dict[str, str]
) -> None:
    """Write the named figures, or all. A setting applies to those of them that have it."""
    from oddsbook.charts.settings import settle

    functions = _figures(names).values()
    known = {setting for function in functions for setting in signature(function).parameters}
    given = {one_of("setting", name, sorted({"title", *known})): v for name, v in given.items()}
    views = [
        settle(function, {k: v for k, v in given.items() if k in signature(function).parameters})
        for function in functions
    ]
    if idle := set(given) - {"title"} - {name for view in views for name in view.controls}:
        raise ValueError(f"setting {min(idle)!r} has no effect with the other settings as they are")
    # Work out every chart first, so that a bad setting leaves the folder as it was.
    charts = [view.chart() for view in views]
    for view, chart in zip(views, charts, strict=True):
        for format in formats:
            path = folder / view.file_name(format, given.get("title"))
            replace(chart, title=given.get("title", chart.title)).save(path)
            print(path)


def _figures(names: Sequence[str]) -> "dict[str, ChartFunction]":
    from oddsbook.charts import FIGURES

    chosen = [one_of("figure", name, FIGURES) for name in names]
    return {name: FIGURES[name] for name in chosen or sorted(FIGURES)}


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
    add("--list", action="store_true", help="list the figures and their settings")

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
