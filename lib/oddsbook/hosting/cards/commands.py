"""`oddsbook cards` and `oddsbook audit`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from oddsbook.files import write_whole
from oddsbook.hosting.cards.auditing import audit
from oddsbook.hosting.cards.reading import read_pack


def write_cards(out: Path, **options: Any) -> None:
    """Write a pack's three files, unless that would change one that is already there."""
    from oddsbook.hosting.cards.making import make_files  # The PDF library is slow to import.

    summary, files = make_files(**options)
    for name, contents in files.items():
        if (out / name).exists() and (out / name).read_bytes() != contents:
            raise ValueError(f"{out / name} is already there, and differs: choose another --out")
    for name, contents in files.items():
        write_whole(out / name, contents)
    print(summary, *(out / name for name in files), sep="\n")


def print_audit(file: Path, game: str | None, win: str | None, seed: int) -> None:
    """Print the report on a pack, or its slips, one to a line."""
    try:
        pack = read_pack(file, game, win)
    except ValueError as error:
        problem, *slips = str(error).splitlines(keepends=True)
        print("".join(slips), end="\n" if slips else "", flush=True)
        raise ValueError(problem.rstrip(":\n")) from None
    print(pack.game, audit(pack.game, pack.cards, seed), sep="\n")


CARD_COMMANDS: dict[str, Callable[..., None]] = {"cards": write_cards, "audit": print_audit}
