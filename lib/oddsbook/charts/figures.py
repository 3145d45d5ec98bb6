"""What `oddsbook figures` does."""

import re
from argparse import Namespace
from inspect import signature
from itertools import product

from oddsbook.charts import FIGURES, Chart
from oddsbook.charts.picture import PRINT_DPI
from oddsbook.charts.styles import Size
from oddsbook.checks import one_of
from oddsbook.files import write_whole


def run(args: Namespace) -> None:
    """List or write the named figures, or all."""
    names = [one_of("figure", name, FIGURES) for name in args.names] or sorted(FIGURES)
    if args.list:
        print("".join(map(_listing, names)), end="")  # in one piece, so that `| head` can stop it
        return
    formats = args.format or ["svg", "png"]
    for option, format in (("slider", "html"), ("dpi", "png")):
        if vars(args)[option] is not None and format not in formats:
            raise ValueError(f"--{option} goes with --format {format}")
    size, dpi = _size(args.size), PRINT_DPI if args.dpi is None else args.dpi
    files = {}  # all are made first, so that a mistake leaves the folder as it was
    for chart, format in product(_charts(names, dict(args.set)), formats):
        sliders = ",".join(args.slider) if args.slider and format == "html" else None
        options = {"size": args.size, "style": args.style, "sliders": sliders}
        name = chart.file_name(format, **options, dpi=args.dpi if format == "png" else None)
        files[name] = chart.export(format, dpi, size, args.style, sliders)
    for name, contents in files.items():
        write_whole(args.out / name, contents)
        print(args.out / name)


def _charts(names: list[str], given: dict[str, str]) -> list[Chart]:
    """Each setting applies to those of the figures that have it."""
    takes = {name: {"title", *signature(FIGURES[name]).parameters} for name in names}
    known = sorted(set().union(*takes.values()))
    given = {one_of("setting", setting, known): value for setting, value in given.items()}
    return [
        Chart(FIGURES[name], **{s: given[s] for s in given if s in takes[name]}) for name in names
    ]


def _listing(name: str) -> str:
    """What a figure shows, and its settings at their defaults."""
    settings, lines = Chart(FIGURES[name]).settings, [f"{name}: {FIGURES[name].__doc__}\n"]
    for setting in settings.parameters:
        control = settings.controls.get(setting)
        shown = (
            f"={control.write(settings.values[setting])}" if control else " (with other settings)"
        )
        lines.append(f"    {setting}{shown}\n")
    return "".join(lines)


def _size(text: str | None) -> Size | None:
    if text is None:
        return None
    if not (sides := re.fullmatch(r"\s*(\d+\.?\d*)\s*(?:[xX×]\s*(\d+\.?\d*)\s*)?(?:in)?", text)):
        raise ValueError(f"--size must be inches, such as 3.3x2.4 or 3.3, not {text!r}")
    return (float(sides[1]), float(sides[2])) if sides[2] else float(sides[1])
