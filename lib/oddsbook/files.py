"""Writing files: CSV that a spreadsheet reads as meant, and never half a file."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

FORMATS = ("svg", "pdf", "png", "csv", "html")

Row = Sequence[str | float]


def csv_bytes(rows: Iterable[Row]) -> bytes:
    """A table as CSV. The byte-order mark tells Excel that it is UTF-8."""
    text = StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_whole(path: Path, contents: bytes) -> None:
    """Write a file so that, whatever goes wrong, it is either the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(contents)
        draft.replace(path)


def _cell(value: str | float) -> str:
    if isinstance(value, str):
        # A spreadsheet would run such text as a formula.
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return f"{value:.12g}" if isinstance(value, float) else str(value)
