"""Installed in a new environment, outside the checkout, with the pinned versions."""

import subprocess
import sys

import nbformat
import pytest

import jupyter_lab
from book import NOTEBOOKS, ROOT
from driving import in_terminal


def uv(*arguments, cwd):
    subprocess.run([sys.executable, "-m", "uv", *arguments], cwd=cwd, check=True)


@pytest.fixture(params=["wheel", "git"])
def commands(request, tmp_path):
    """The new environment's folder of commands."""
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        uv("build", "--out-dir", tmp_path, cwd=ROOT)
        (source,) = tmp_path.glob("*.whl")
    (tmp_path / "pins").write_text((ROOT / "requirements.txt").read_text().replace("-e .", ""))
    uv("venv", "--python", sys.executable, "env", cwd=tmp_path)
    uv("pip", "install", "--python", "env", "--constraint", "pins", source, cwd=tmp_path)
    return tmp_path / "env" / "bin"


def test_every_command_works(commands, tmp_path):
    subprocess.run([commands / "oddsbook", "figures", "loteria-winners"], cwd=tmp_path, check=True)
    figure = "figures/loteria-winners.svg"
    assert (tmp_path / figure).read_bytes() == (ROOT / figure).read_bytes()

    with in_terminal(commands / "bingo", tmp_path) as (_, drawn):
        assert "Bingo" in drawn
    assert "seed" in (tmp_path / "bingo.log").read_text()

    edited = tmp_path / "oddsbook-notebooks" / NOTEBOOKS[1].name
    edited.parent.mkdir()
    edited.write_text("my work")
    with jupyter_lab.server(tmp_path, command=commands / "oddsbook") as details:
        assert details["root_dir"] == str(edited.parent)
    kept = edited.with_stem(f"{edited.stem}-your-edits-1")
    assert kept.read_text() == "my work"
    copies = {
        path.name: path.read_bytes() for path in edited.parent.glob("*.ipynb") if path != kept
    }
    assert copies == {path.name: path.read_bytes() for path in NOTEBOOKS}


def test_a_site_is_built(commands, tmp_path):
    cell = "from oddsbook.explore import explore\nexplore(lambda ax, n: ax.plot([0, n]), n=(1, 3))"
    cells = [nbformat.v4.new_markdown_cell("$p_4$"), nbformat.v4.new_code_cell(cell)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "mine.ipynb")
    subprocess.run([commands / "oddsbook", "site", "mine.ipynb"], cwd=tmp_path, check=True)
    page = (tmp_path / "site/mine.html").read_text("utf-8")
    assert 'type="range"' in page
    assert 'class="formula"' in page


def test_cards_are_printed_and_audited(commands, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(f"año {n}" for n in range(30)), "utf-8")
    for line in ("cards --words words.txt --players 6 --out pack", "audit pack/cards.csv"):
        said = subprocess.check_output([commands / "oddsbook", *line.split()], cwd=tmp_path)
        assert b"6 cards" in said
    assert (tmp_path / "pack/caller.pdf").read_bytes().startswith(b"%PDF")
