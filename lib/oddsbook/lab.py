"""Opening the notebooks in JupyterLab."""

import os
import sysconfig
from pathlib import Path

from oddsbook.files import write_whole

PACKAGE = Path(__file__).parent
PACKAGED = PACKAGE / "notebooks"  # only in an installed copy
CHECKOUT = PACKAGE.parent.parent / "notebooks"
DEFAULT_FOLDER = Path("oddsbook-notebooks")
FIRST = "00-start-here.ipynb"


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
    ]
    # So that `oddsbook` and `bingo` can be typed in JupyterLab's own terminals.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    LabApp.launch_instance(options)
