"""Run notebooks from top to bottom, and save them ready to read without a kernel."""

import argparse
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from oddsbook.lab import keep_still_pictures

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def save(source: Path, folder: Path) -> None:
    notebook = nbformat.read(source, as_version=4)
    NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute()
    notebook.metadata = METADATA
    keep_still_pictures(notebook)
    nbformat.write(notebook, folder / source.name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: all")
    parser.add_argument("--out", type=Path, default=NOTEBOOKS, help="default: in place")
    args = parser.parse_args()
    for path in args.notebooks or sorted(NOTEBOOKS.glob("*.ipynb")):
        save(path, args.out)
        print(path.name)
