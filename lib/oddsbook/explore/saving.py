"""Saving from a notebook, and offering the file to the browser too."""

import html
from base64 import b64encode
from itertools import count
from pathlib import Path

from oddsbook.files import write_whole

SAVE_FOLDER = Path("saved")


def save(name: str, contents: bytes) -> str:
    """Write a file, numbered if need be so that no other is replaced. Returns HTML that says so."""
    first = SAVE_FOLDER / name
    paths = (first.with_stem(f"{first.stem}_{n}") if n > 1 else first for n in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == contents)
    write_whole(path, contents)
    return f"Saved as {html.escape(str(path))}. {download_link(path.name, contents)}"


def download_link(name: str, contents: bytes, words: str = "Download it") -> str:
    """HTML for a link that downloads these bytes."""
    address = f"data:application/octet-stream;base64,{b64encode(contents).decode()}"
    return f'<a download="{html.escape(name)}" href="{address}"><u>{html.escape(words)}</u></a>'
