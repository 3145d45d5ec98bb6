"""A reader's own copies of the notebooks: brought up to date, with no edit lost."""

import json
import os
from hashlib import sha256
from itertools import count
from pathlib import Path

from oddsbook.files import write_whole

RECORD = ".oddsbook"  # the fingerprints of the notebooks that a folder was last given
# Those of version 0.1.0, which kept no record.
FIRST = "dac534cc1d 7a27a0ea69 73a6290feb d0cf28b6cd f908a8e060 2f60e36224 1e65321e4c 80dae44840"
# What JupyterLab notes in a notebook that is only run and saved.
INCIDENTAL = {"kernelspec", "language_info", "widgets", "trusted", "collapsed", "scrolled"}


def update_copies(source: Path, folder: Path) -> None:
    """Give `folder` the current notebooks. An edited copy of an older one is set aside."""
    record = folder / RECORD
    given = (record.read_text() if record.exists() else FIRST).split()
    current = {notebook: fingerprint(notebook) for notebook in sorted(source.glob("*.ipynb"))}
    for notebook, new in current.items():
        copy = folder / notebook.name
        if os.path.lexists(copy):
            found = fingerprint(copy)
            if new in given or new == found:
                continue
            if found not in given:
                names = (copy.with_stem(f"{copy.stem}-your-edits-{n}") for n in count(1))
                kept = copy.rename(next(name for name in names if not os.path.lexists(name)))
                print(f"{copy} has a new version. Your edited one is now {kept}", flush=True)
        write_whole(copy, notebook.read_bytes())
    if given != list(current.values()):
        write_whole(record, "\n".join(current.values()).encode())


def fingerprint(path: Path) -> str:
    """A digest of what was written in a notebook, which running and saving it does not change."""
    try:
        notebook = json.loads(path.read_bytes())
        cells = [cell for cell in notebook["cells"] if any(cell["source"])]
        texts = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
        notes = [
            {key: note for key, note in part["metadata"].items() if key not in INCIDENTAL}
            for part in (notebook, *cells)
        ]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return "not a notebook"
    return sha256(json.dumps([texts, notes], sort_keys=True).encode()).hexdigest()[:10]
