"""Reading the notebooks, for the tests that check them."""

import re
from pathlib import Path
from unittest import mock

import nbformat
import pytest

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?%?")


def read(path):
    return nbformat.read(path, as_version=4)


def sources(notebook, kind):
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def numbered(number):
    (path,) = (path for path in NOTEBOOKS if path.name.startswith(number))
    return read(path)


def split_at(number, text):
    """The code cells before the first that has this text, and the rest, less the explorers."""
    cells = [cell for cell in sources(numbered(number), "code") if not cell.startswith("explore(")]
    at = next(place for place, cell in enumerate(cells) if text in cell)
    return cells[:at], cells[at:]


def run(cells):
    """The names that these cells define."""
    from matplotlib import pyplot

    names = {}
    with mock.patch.object(pyplot, "show", pyplot.close):
        exec("\n".join(cells), names)
    return names


def prose(number):
    """The text of a notebook's Markdown cells and alt texts, without the links' addresses."""
    notebook = numbered(number)
    alts = [cell.metadata.get("alt", "") for cell in notebook.cells]
    return re.sub(r"\]\([^)]*\)", "]", "\n".join(sources(notebook, "markdown") + alts))


def places(claim, text):
    """Where the text has the claim's words, whatever numbers it has between them."""
    words = map(re.escape, NUMBER.split(claim))
    return list(re.finditer(f"(?:{NUMBER.pattern})".join(words), text))


def faults(text, given, claims):
    """Each claim that the text does not make, and each number that nothing accounts for."""
    claimed = set()
    for claim in claims:
        found = places(claim, text)
        if len(found) != 1:
            yield f"the words of {claim!r} fit {len(found)} places, not one"
        elif found[0][0] != claim:
            yield f"it says {found[0][0]!r}, but should say {claim!r}"
        for place in found:
            claimed.update(range(*place.span()))
    loose = [number for number in NUMBER.finditer(text) if number.start() not in claimed]
    for number in loose:
        if number[0] not in given.split() or re.search("[.%]", number[0]):
            context = text[max(0, number.start() - 40) : number.end() + 20]
            yield f"nothing checks the {number[0]} in {context!r}"
    for unused in sorted(set(given.split()) - {number[0] for number in loose}):
        yield f"{unused} need not be given"


def check_prose(number, given="", computed=()):
    """Each result in a notebook's prose is the one that the test computes for that place.

    `computed` holds phrases of the prose, with computed values in them. A phrase's words alone
    must fit just one place. Any other number must be one of the whole numbers in `given`, which
    is for the rules and the questions, never for results.
    """
    found = list(faults(prose(number), given, computed))
    if found:
        pytest.fail("\n".join(found))
