"""nbval moves no slider, so this runs each notebook again and works every control."""

import ast

import pytest

from book import NOTEBOOKS, read, sources
from driving import both_ends, layout_faults
from oddsbook.explore import Explorer


def explorers_in(path):
    namespace = {"display": lambda *shown: None}
    for source in sources(read(path), "code"):
        *steps, last = ast.parse(source).body
        exec(compile(ast.Module(steps, []), path.name, "exec"), namespace)
        if not isinstance(last, ast.Expr):
            exec(ast.unparse(last), namespace)
        elif isinstance(result := eval(ast.unparse(last), namespace), Explorer):
            yield result


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_control_works_at_both_ends(path):
    explorers = list(explorers_in(path))
    code = "".join(sources(read(path), "code"))
    assert len(explorers) == code.count("explore(") + code.count("planner(") > 0
    for explorer in explorers:
        seen = {explorer.picture.value}
        for name in both_ends(explorer):
            where = (explorer.chart.name, name, explorer.settings.values)
            assert explorer.problem is None, where
            if explorer.picture.value not in seen:
                assert not explorer.chart.in_book or layout_faults(explorer.figure) == [], where
            seen.add(explorer.picture.value)
        assert len(seen) > 1
