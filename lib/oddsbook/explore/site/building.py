"""What `oddsbook site` does: run the notebooks, and write their pages into a folder."""

import os
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from oddsbook.explore.site.pages import FRONT, pages
from oddsbook.explore.site.running import run
from oddsbook.files import write_whole
from oddsbook.lab import BOOK
from oddsbook.progress import progress

RECORD = ".oddsbook-site"  # a fingerprint and a name for each file that was written


def build(notebooks: Sequence[Path], out: Path) -> None:
    """Write these notebooks, or else the book, as a site. A failure leaves `out` as it was."""
    given = notebooks or [BOOK]
    paths = [path for one in given for path in sorted(one.glob("*.ipynb")) or [one]]
    names = [f"{path.stem}{suffix}" for path in paths for suffix in (".ipynb", ".html")]
    if len({name.casefold() for name in names}) < len(names):
        raise ValueError(f"each notebook needs a name of its own: {' '.join(map(str, paths))}")
    if out.is_file():
        raise ValueError(f"--out must be a folder, and {out} is a file")
    read = {path: _read(path) for path in paths}
    _replaceable(out, [*names, FRONT])
    cells = sum(len(notebook.cells) for notebook in read.values())
    with (
        TemporaryDirectory() as scratch,  # so that the book's cells leave no files behind
        ThreadPool(min(os.cpu_count() or 1, 4)) as pool,
        progress(total=cells, unit=" cells") as bar,
    ):
        jobs = [partial(run, p, read[p], p.parent if notebooks else scratch, bar) for p in paths]
        list(pool.imap_unordered(lambda job: job(), jobs))  # which raises at the first failure
    files = pages(read, book=not notebooks) | {f"{p.stem}.ipynb": p.read_bytes() for p in paths}
    old = _replaceable(out, list(files))
    new = {_entry(name, contents): name for name, contents in files.items()}
    write_whole(out / RECORD, "\n".join(old | new).encode())  # first, in case we are stopped
    for name, contents in files.items():
        write_whole(out / name, contents)
    for name in old.values() - files.keys():
        (out / name).unlink()
    print(out / FRONT)


def _read(path: Path) -> nbformat.NotebookNode:
    try:
        return nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, IsADirectoryError, nbformat.ValidationError):
        raise ValueError(f"{path} is neither a notebook nor a folder that holds one") from None


def _replaceable(out: Path, names: Sequence[str]) -> dict[str, str]:
    """The files in `out` that are still as we wrote them. No other may have one of these names."""
    record = (out / RECORD).read_text("utf-8").split("\n") if (out / RECORD).exists() else []
    listed = [path for path in out.iterdir() if path.is_file()] if record else []
    ours = {e: p.name for p in listed if (e := _entry(p.name, p.read_bytes())) in record}
    for name in names:
        if os.path.lexists(out / name) and name not in ours.values():
            raise ValueError(f"{out / name} is your own file: move it, or choose another --out")
    return ours


def _entry(name: str, contents: bytes) -> str:
    return f"{sha256(contents).hexdigest()} {name}"
