import json
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from oddsbook import copies

NAME = "01-dice.ipynb"


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a version of the book, and gives the names in the reader's folder."""
    monkeypatch.chdir(tmp_path)
    Path("book").mkdir()

    def start(version):
        cells = [new_markdown_cell("# Dice", id="a"), new_code_cell(f"v = {version}\nv", id="b")]
        nbformat.write(new_notebook(cells=cells), Path("book", NAME))
        copies.update_copies(Path("book"), Path("mine"))
        return sorted(path.name for path in Path("mine").glob("*.ipynb"))

    return start


@pytest.fixture(params=["recorded", "from 0.1.0"])
def copy(request, start, monkeypatch):
    start(1)
    if request.param == "from 0.1.0":
        monkeypatch.setattr(copies, "FIRST", copies.fingerprint(Path("book", NAME)))
        Path("mine", copies.RECORD).unlink()
    return Path("mine", NAME)


def change(path, how):
    notebook = nbformat.read(path, as_version=4)
    how(notebook)
    path.write_text(json.dumps(notebook))
    return path.read_bytes()


def run(notebook):
    notebook.metadata.language_info = {"name": "python", "version": "3.11.7"}
    notebook.cells[1].update(execution_count=7, outputs=[new_output("stream", text="1")])
    notebook.cells[1].metadata.trusted = True
    notebook.cells.append(new_code_cell())  # Shift+Enter on the last cell adds one


EDITS = [
    lambda notebook: notebook.cells[1].update(source="version = 100"),
    lambda notebook: notebook.cells.append(new_markdown_cell("My notes")),
    lambda notebook: notebook.cells.pop(0),
    lambda notebook: notebook.cells.reverse(),
    lambda notebook: notebook.cells[0].metadata.update(slideshow={"slide_type": "slide"}),
]


def test_a_copy_that_was_only_run_is_replaced_quietly(copy, start, capsys):
    change(copy, run)
    assert start(2) == [NAME]
    assert copy.read_bytes() == Path("book", NAME).read_bytes()
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_copy_stays_until_an_upgrade_sets_it_aside(edit, copy, start, capsys):
    edited = change(copy, edit)
    assert start(1) == start(1) == [NAME]
    assert copy.read_bytes() == edited
    assert start(2) == start(2) == ["01-dice-your-edits-1.ipynb", NAME]
    assert Path("mine/01-dice-your-edits-1.ipynb").read_bytes() == edited
    assert copy.read_bytes() == Path("book", NAME).read_bytes()
    assert capsys.readouterr().out.count("your-edits-1") == 1


def test_each_upgrade_keeps_its_own_edits_even_if_they_are_no_notebook(copy, start):
    for version, text in enumerate(["my work", "[]", '{"cells": [1]}'], 2):
        copy.write_text(text)
        start(version)
    kept = sorted(Path("mine").glob("*your-edits*"))
    assert [path.read_text() for path in kept] == ["my work", "[]", '{"cells": [1]}']


def test_a_deleted_copy_comes_back(copy, start):
    copy.unlink()
    assert start(1) == [NAME]
