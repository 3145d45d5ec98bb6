from pathlib import Path

import pytest
from jupyterlab.labapp import LabApp

from book import NOTEBOOKS
from oddsbook import lab
from oddsbook.cli import main


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Runs the command as if installed, and gives the options that JupyterLab got."""
    got = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(lab, "CHECKOUT", Path("nowhere"))
    monkeypatch.setattr(LabApp, "launch_instance", got.extend)
    return lambda line: main(["lab", *line.split()]) or got


@pytest.mark.parametrize(
    ("line", "folder"),
    [
        ("--no-browser --port 8899", "oddsbook-notebooks"),
        ("mine --no-browser --port 8899", "mine"),
        ("--no-browser mine --port 8899", "mine"),
        ("--no-browser --port 8899 mine", "mine"),
    ],
)
def test_options_are_passed_on(line, folder, launch):
    options = launch(line)
    assert options[-3:] == ["--no-browser", "--port", "8899"]
    assert {f"--ServerApp.root_dir={Path(folder).resolve()}", "--ServerApp.ip=127.0.0.1"} < {
        *options
    }
    assert sorted(Path().glob("*/*.ipynb")) == [Path(folder, path.name) for path in NOTEBOOKS]


@pytest.mark.parametrize("option", ["--ip localhost", "--ip=localhost", "--ServerApp.ip=localhost"])
def test_a_readers_option_overrides_ours(option, launch):
    options = " ".join(launch(option))
    assert option in options
    assert "127.0.0.1" not in options


def test_the_first_notebook_opens_under_a_root_of_the_readers(launch):
    assert f"--LabApp.default_url=/lab/tree/mine/{lab.FIRST}" in launch("mine --notebook-dir .")


def test_saving_drops_only_the_widgets_that_have_a_still_form():
    explorer = {lab.LIVE_WIDGET: {}, "image/png": "picture"}
    readers_own = {lab.LIVE_WIDGET: {}, "text/plain": "IntSlider()"}
    outputs = [{"data": explorer}, {"data": readers_own}, {"text": "printed"}]
    lab.before_saving({"type": "notebook", "content": {"cells": [{}, {"outputs": outputs}]}})
    assert explorer == {"image/png": "picture"}
    assert lab.LIVE_WIDGET in readers_own
