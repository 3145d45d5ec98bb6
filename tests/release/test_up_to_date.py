"""What is committed is what the code and pyproject.toml now call for, with the pinned versions."""

import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from book import ROOT
from oddsbook.cli import main

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def stale(committed, fresh, pattern):
    old, new = ({p.name: p.read_bytes() for p in f.glob(pattern)} for f in (committed, fresh))
    return sorted(name for name in old | new if old.get(name) != new.get(name))


def test_figures(tmp_path):
    main(["figures", "--out", str(tmp_path)])
    assert stale(ROOT / "figures", tmp_path, "*") == [], "run `make figures`"


def test_notebooks(tmp_path):
    subprocess.run([sys.executable, ROOT / ".ci/save_notebooks.py", "--out", tmp_path], check=True)
    assert stale(ROOT / "notebooks", tmp_path, "*.ipynb") == [], "run `make notebooks`"


def pins(file, python):
    lines = (ROOT / file).read_text().splitlines()
    pinned = [Requirement(line) for line in lines if line[0].isalpha()]
    version = {"python_version": python, "python_full_version": f"{python}.0"}
    assert all(str(pin.specifier).startswith("==") for pin in pinned)
    return {
        pin.name: str(pin.specifier).removeprefix("==")
        for pin in pinned
        if pin.marker is None or pin.marker.evaluate(version)
    }


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
def test_the_pins_satisfy_pyproject(python):
    reader, developer = pins("requirements.txt", python), pins(".ci/requirements.txt", python)
    groups = PROJECT["dependency-groups"]
    needs = [
        (reader, PROJECT["project"]["dependencies"] + groups["test"]),
        (developer, groups["dev"]),
    ]
    for pinned, wanted in needs:
        for need in map(Requirement, wanted):
            assert pinned[canonicalize_name(need.name)] in need.specifier, need
    assert reader.keys().isdisjoint(groups["dev"])
    assert all(reader[name] == developer[name] for name in reader.keys() & developer.keys())
