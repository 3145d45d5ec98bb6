"""What is committed is what the code and pyproject.toml now call for, with the pinned versions."""

import io
import re
import subprocess
import sys
import tomllib
from base64 import b64decode, b64encode

import numpy as np
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image, ImageChops

from book import ROOT
from oddsbook import charts
from oddsbook.cli import main

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PNG_IN_BASE64 = re.compile(rb"iVBORw0KGgo[A-Za-z0-9+/=]+")
# Processors differ in the last bit of exp and log, which shades an edge by a level or two of 255.
SHADES_APART = 4


def look_alike(*pngs):
    old, new = (Image.open(io.BytesIO(png)) for png in pngs)
    return (old.size, old.info) == (new.size, new.info) and (
        np.max(ImageChops.difference(old, new)) <= SHADES_APART
    )


def alike(old, new):
    """The same bytes, but for the faintest shading in a PNG, alone or inside a notebook."""
    if old == new:
        return True
    if old.startswith(b"\x89PNG"):
        return look_alike(old, new)
    pictures = (map(b64decode, PNG_IN_BASE64.findall(file)) for file in (old, new))
    same_text = PNG_IN_BASE64.split(old) == PNG_IN_BASE64.split(new)
    return same_text and all(map(look_alike, *pictures))


def stale(committed, fresh, pattern):
    old, new = ({p.name: p.read_bytes() for p in f.glob(pattern)} for f in (committed, fresh))
    current = {name for name in old.keys() & new.keys() if alike(old[name], new[name])}
    return sorted((old | new).keys() - current)


def test_a_faint_shade_is_not_stale_but_a_digit_or_a_moved_curve_is():
    def png(mean=42.0, label="42", paper="#ffffff"):
        figure = charts.bingo_poisson(mean=mean).figure()
        figure.axes[0].set(title="", xlabel=label)
        figure.axes[0].get_legend().remove()
        figure.savefig(file := io.BytesIO(), format="png", dpi=200, facecolor=paper)
        return file.getvalue()

    old, *new = png(), png(paper="#fefefe"), png(mean=42.01), png(label="43")
    assert old not in new
    assert [alike(old, picture) for picture in new] == [True, False, False]
    old, *new = (b'"data": "%s"' % b64encode(picture) for picture in (old, *new))
    assert [alike(old, notebook) for notebook in new] == [True, False, False]
    assert not alike(old, old.replace(b'"data"', b'"date"'))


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
