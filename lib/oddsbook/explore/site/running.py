"""Running a notebook for a page that will have no kernel."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_output
from tqdm import tqdm

from oddsbook.lab import LIVE_WIDGET

KERNEL = f"--ext={__package__}.kernel", "--InlineBackend.figure_formats=retina", "--log-level=ERROR"
FOR_CONTROLS = '<p class="note">For the controls, <a href="#run">run this notebook</a>.</p>'


def run(path: Path, notebook: NotebookNode, folder: Path | str, bar: "tqdm[Any]") -> None:
    """Fill in a notebook's outputs. A failing cell is named by its place and its first line."""
    client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True)
    client.allow_errors = True  # they are found below, with those that a widget has captured
    client.extra_arguments = list(KERNEL)
    with client.setup_kernel(cwd=str(folder)):
        for index, cell in enumerate(notebook.cells):
            try:
                client.execute_cell(cell, index)
            except DeadKernelError:
                cell.outputs = [new_output("error", ename="DeadKernelError", evalue="it crashed")]
            for output in _stills(cell.get("outputs", []), client.widget_state):
                if "ename" in output and "raises-exception" not in cell.metadata.get("tags", []):
                    place = f"cell {index + 1} ({cell.source.strip().splitlines()[0][:40]})"
                    raise ValueError(f"{path}, {place}: {output.ename}: {output.evalue}")
            bar.update()
    for cell in notebook.cells:  # only now, since a later cell may update a display
        if cell.cell_type == "code":
            cell.outputs = list(_stills(cell.outputs, client.widget_state))


def _stills(outputs: Sequence[Any], widgets: dict[str, Any]) -> Iterator[NotebookNode]:
    """The outputs, with each widget as its still form or its contents, and with no warnings."""
    for output in map(nbformat.from_dict, outputs):
        if live := output.get("data", {}).pop(LIVE_WIDGET, None):
            if output.data.keys() - {"text/plain"}:
                yield output
            else:
                yield from _stills(list(_contents(live.model_id, widgets)), widgets)
            yield new_output("display_data", {"text/html": FOR_CONTROLS})
        elif output.get("name") != "stderr":
            yield output


def _contents(model: str, widgets: dict[str, Any]) -> Iterator[Any]:
    """What a widget shows: its value in words, what it has captured, and its children."""
    state = widgets.get(model.removeprefix("IPY_MODEL_"), {})
    picked = state["_options_labels"][at] if isinstance(at := state.get("index"), int) else ""
    if (value := state.get("value", picked)) != "" and state["_model_name"] != "PasswordModel":
        kind = "text/html" if state["_model_name"].startswith("HTML") else "text/plain"
        yield new_output("display_data", {kind: f"{state.get('description', '')} {value}".strip()})
    yield from state.get("outputs", [])
    for child in state.get("children", []):
        yield from _contents(child, widgets)
