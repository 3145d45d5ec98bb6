"""Opening the notebooks in JupyterLab."""

import os
import sysconfig
from pathlib import Path
from typing import Any

from oddsbook.files import write_whole

PACKAGE = Path(__file__).parent
PACKAGED = PACKAGE / "notebooks"  # only in an installed copy
CHECKOUT = PACKAGE.parent.parent / "notebooks"
DEFAULT_FOLDER = Path("oddsbook-notebooks")
FIRST = "00-start-here.ipynb"
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"


def notebook_folder(folder: Path | None) -> Path:
    """A folder that holds every notebook. Any that is there already is left as it is."""
    source = PACKAGED if PACKAGED.is_dir() else CHECKOUT
    if folder is None and source == CHECKOUT:
        return source
    folder = folder or DEFAULT_FOLDER
    for notebook in sorted(source.glob("*.ipynb")):
        copy = folder / notebook.name
        if not os.path.lexists(copy):
            write_whole(copy, notebook.read_bytes())
        elif copy.read_bytes() != notebook.read_bytes():
            print(f"Keeping your {copy}. Rename it to get a fresh one.", flush=True)
    return folder


def open_lab(folder: Path) -> None:
    """Run JupyterLab, listening on this machine only and keeping its token."""
    from jupyterlab.labapp import LabApp  # slow to import

    options = [
        "--ip=127.0.0.1",
        "--allow-root",  # containers run as root, and the token still guards the server
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST}",
        f"--ContentsManager.pre_save_hook={__name__}.before_saving",
    ]
    # So that `oddsbook` and `bingo` can be typed in JupyterLab's own terminals.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    LabApp.launch_instance(options)


def before_saving(model: dict[str, Any], **_: object) -> None:
    """What JupyterLab does to each file that it saves."""
    if model["type"] == "notebook":
        keep_still_pictures(model["content"])


def keep_still_pictures(notebook: dict[str, Any]) -> None:
    """Drop each live widget that has a still form.

    A widget dies with its kernel, and a viewer would then show an error in place of the picture.
    """
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            if {"image/png", "text/html"} & output.get("data", {}).keys():
                output["data"].pop(LIVE_WIDGET, None)
