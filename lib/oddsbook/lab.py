"""Opening the notebooks in JupyterLab."""

import os
import sys
import sysconfig
from pathlib import Path
from typing import Any

from oddsbook.copies import update_copies

PACKAGE = Path(__file__).parent
PACKAGED = PACKAGE / "notebooks"  # only in an installed copy
CHECKOUT = PACKAGE.parent.parent / "notebooks"
BOOK = PACKAGED if PACKAGED.is_dir() else CHECKOUT
DEFAULT_FOLDER = Path("oddsbook-notebooks")
FIRST = "00-start-here.ipynb"
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"


def notebook_folder(folder: Path | None) -> Path:
    """A folder that holds every notebook: the reader's, or else a checkout's own."""
    folder = folder or (BOOK if BOOK == CHECKOUT else DEFAULT_FOLDER)
    if folder.resolve() != BOOK.resolve():
        update_copies(BOOK, folder)
    return folder


def open_lab(arguments: list[str]) -> None:
    """Run JupyterLab with a reader's folder and options: by default, for this machine only."""
    from jupyter_server.serverapp import aliases, flags  # slow to import
    from jupyterlab.labapp import LabApp
    from traitlets.config.loader import KVArgParseConfigLoader

    # Only Jupyter's own parser can tell the folder from an option's value.
    parser = KVArgParseConfigLoader(arguments, aliases | LabApp.aliases, flags | LabApp.flags)
    theirs = {name: value for app in parser.load_config().values() for name, value in app.items()}
    if len(parser.extra_args) > 1:
        raise ValueError(f"lab takes one folder, not {' and '.join(parser.extra_args)}")
    folder = notebook_folder(next(map(Path, parser.extra_args), None)).resolve()
    root = Path(theirs.get("root_dir", folder)).expanduser().resolve()
    first = folder.relative_to(root) / FIRST if folder.is_relative_to(root) else Path()
    ours = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_root": True,  # containers run as root, and the token still guards it
        "ServerApp.root_dir": folder,
        "LabApp.default_url": f"/lab/tree/{first.as_posix()}",
        "ContentsManager.pre_save_hook": f"{__name__}.before_saving",
    }
    if os.name == "posix" and not sys.stdout.isatty():
        # Jupyter would start login shells, which forget the PATH that is set below.
        ours["ServerApp.terminado_settings"] = {"shell_command": [os.environ.get("SHELL") or "sh"]}
    options = [f"--{key}={value}" for key, value in ours.items() if key.split(".")[1] not in theirs]
    options += [argument for argument in arguments if argument not in parser.extra_args]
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
