"""What nbval does not check about a saved notebook."""

import re
from itertools import pairwise

import pytest

from book import NOTEBOOKS, read, sources

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@each_notebook
def test_every_cell_was_run_and_no_cell_is_excused(path):
    cells = [cell for cell in read(path).cells if cell.cell_type == "code"]
    assert all(cell.execution_count for cell in cells)
    assert not re.search("nbval|pytest_validate", path.read_text("utf-8"), re.IGNORECASE)


@each_notebook
def test_each_explorer_left_a_still_picture(path):
    notebook = read(path)
    assert "widgets" not in notebook.metadata
    assert "widget-view" not in path.read_text("utf-8"), "run `make notebooks`"
    for cell in notebook.cells:
        if cell.cell_type == "code" and "explore(" in cell.source:
            assert "image/png" in cell.outputs[-1].data


@each_notebook
def test_its_links_stay_within_the_book(path):
    links = re.findall(r"\]\((?!https://)([^)]+)\)", " ".join(sources(read(path), "markdown")))
    assert set(links) <= {notebook.name for notebook in NOTEBOOKS}


def test_each_notebook_links_to_the_next():
    for path, following in pairwise(NOTEBOOKS):
        assert following.name in sources(read(path), "markdown")[-1]
