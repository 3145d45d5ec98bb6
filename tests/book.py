"""Reading the notebooks, for the tests that check them."""

import re
from pathlib import Path

import nbformat

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?%?")


def read(path):
    return nbformat.read(path, as_version=4)


def sources(notebook, kind):
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def numbers_in(text):
    return {number.replace(",", "") for number in NUMBER.findall(text)}


def printed(notebook):
    """The text of every output. nbval checks that running the notebook gives the same."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    forms = [output.get("data", {"text/plain": output.get("text")}) for output in outputs]
    text = " ".join(form.get(kind, "") for form in forms for kind in ("text/plain", "text/html"))
    return re.sub(r"<[^>]+>", " ", text)


def check_prose(number, given="", computed=()):
    """Each number in a notebook's prose is printed by a cell, given, or in a computed phrase."""
    (path,) = (path for path in NOTEBOOKS if path.name.startswith(number))
    notebook = read(path)
    prose = re.sub(r"\]\([^)]*\)", "]", " ".join(sources(notebook, "markdown")))
    assert [phrase for phrase in computed if phrase not in prose] == []
    for phrase in computed:
        prose = prose.replace(phrase, " ")
    unexplained = numbers_in(prose) - numbers_in(printed(notebook)) - numbers_in(given)
    assert not unexplained, " ".join(sorted(unexplained))
