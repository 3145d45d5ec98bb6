"""A text, CSV or xlsx file as rows of tidy cells."""

import csv
import re
import unicodedata
from collections.abc import Callable
from io import StringIO
from os import PathLike
from pathlib import Path
from zipfile import ZipFile, is_zipfile

File = str | PathLike[str]
Rows = list[list[str]]
ENCODINGS = ["utf-8", "cp1252", "latin-1"]  # unless a byte-order mark names one
MAX_BYTES = 20_000_000
MAX_CELLS = 1_000_000
TOO_LARGE = f"is past the limit of {MAX_BYTES // 10**6} MB or {MAX_CELLS:,} cells: split it"
UNREADABLE = "is not text, CSV or xlsx: save it as one of those"


def read_rows(path: File, separator_in: Callable[[str], str]) -> Rows:
    """A file's rows, empty ones too. `separator_in(text)` says what stands between its cells."""
    if not isinstance(path, str | PathLike):
        raise TypeError(f"path must be the name of a file, not {path!r}")
    file = Path(path)
    if file.stat().st_size > MAX_BYTES:
        raise ValueError(f"{file.name} {TOO_LARGE}")
    rows = _sheet(file) if is_zipfile(file) else _text(file, separator_in)
    return [[" ".join(unicodedata.normalize("NFC", c).split()) for c in row] for row in rows]


def _text(file: Path, separator_in: Callable[[str], str]) -> Rows:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(file.read_bytes(), user_encodings=ENCODINGS).unicode_markup or ""
    if "\0" in text or text.startswith("%PDF"):
        raise ValueError(f"{file.name} {UNREADABLE}")
    lines = StringIO(re.sub(r"\Asep=.\s|[\u200b\ufeff]", "", text), newline=None).readlines()
    # The header of our own cards.csv settles it, whatever marks the words hold.
    ours = re.search(r'card"?([,;\t]) ?"?row 1 column 1', text)
    separator = ours[1] if ours else separator_in(text)
    if len(lines) + text.count(separator) > MAX_CELLS:
        raise ValueError(f"{file.name} {TOO_LARGE}")
    if separator == " ":
        return [re.findall(r"(?i)free s\w+|\S+", line) for line in lines]
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # The quotation marks were typed as part of the words.
        return [line.split(separator) for line in lines]


def _sheet(file: Path) -> Rows:
    from openpyxl import load_workbook

    with file.open("rb") as stream:
        if sum(part.file_size for part in ZipFile(stream).filelist) > MAX_BYTES:
            raise ValueError(f"{file.name}, once unpacked, {TOO_LARGE}")
        try:
            sheets = {}
            for sheet in load_workbook(stream, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # Some programs misstate them.
                rows = [["" if c is None else str(c) for c in row] for row in sheet.values]
                if sheet.sheet_state == "visible" and any(map(any, rows)):
                    sheets[sheet.title] = rows
        except Exception as error:  # openpyxl has no error of its own for a foreign file.
            raise ValueError(f"{file.name} {UNREADABLE}") from error
    if len(sheets) > 1:
        raise ValueError(f"{file.name} has the sheets {', '.join(sheets)}: save just one of them")
    return next(iter(sheets.values()), [])
