"""What holds for every public function."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import oddsbook as ob
from oddsbook import bridge

GAME = ob.custom(12, 2, 2)
# Each function, with a good value for every argument.
CALLS = [
    (
        ob.custom,
        {"pool": 30, "rows": 3, "cols": 3, "free_center": True, "by_column": True, "win": "x"},
    ),
    *(
        (make, {"win": "row"})
        for make in (ob.loteria, ob.bingo75, ob.bingo80, ob.bingo30, ob.bingo90)
    ),
    (ob.win_probability, {"game": GAME, "by_call": 4}),
    (ob.game_length, {"game": GAME, "cards": 6, "prizes": 2, "each": 2}),
    (ob.winners, {"game": GAME, "cards": 6, "prizes": 1, "call": 4, "each": 2}),
    (ob.chance_to_win, {"game": GAME, "mine": 2, "cards": 5}),
    (ob.bingo75, {"skip_unused": True}),
    (
        ob.simulate,
        {
            "game": GAME,
            "cards": 5,
            "games": 9,
            "prizes": 2,
            "seed": 1,
            "executor": None,
            "strips": False,
            "each": 1,
        },
    ),
    (ob.deal, {"game": GAME, "cards": 2, "seed": 1, "strips": False}),
    (ob.draw, {"game": GAME, "seed": 1}),
    (ob.pool_for_length, {"game": GAME, "calls": 5, "cards": 5, "prizes": 2, "each": 1}),
    (ob.pool_for_ties, {"game": GAME, "at_most": 1, "cards": 5, "prizes": 2, "each": 1}),
    (ob.cards_for_length, {"game": GAME, "calls": 5, "prizes": 2, "strips": False, "each": 1}),
    (ob.jackpot_limit, {"game": GAME, "one_in": 5, "cards": 5, "strips": False}),
    (
        lambda **hall: ob.Round(**hall).length,
        {"game": GAME, "players": 5, "each": 2, "stages": None, "prizes": 2, "strips": False},
    ),
    (
        lambda share, **night: ob.Evening(**night).minutes(share),
        {"rounds": [ob.Round(GAME, 5)], "seconds": 5, "check": 9, "breaks": 2, "share": 1},
    ),
    (ob.audit, {"game": GAME, "cards": [[1, 2], [3, 4]], "seed": 1}),
    (
        ob.call_order,
        {"game": GAME, "cards": [[1, 2], [3, 4]], "prizes": 1, "between": (2, 9), "seed": 1},
    ),
    (ob.chance, {"probability": 0.5}),
    (ob.turned, {"picture": "X. .."}),
    (ob.game_length(GAME).ppf, {"q": 0.5}),
    (ob.game_length(GAME).interval, {"confidence": 0.5}),
    (ob.game_length(GAME).middle, {"confidence": 0.5}),
    (ob.game_length(GAME).rvs, {"size": 3, "random_state": 1}),
    (bridge.count_auctions, {"bids": 3, "doubles": True, "redoubles": True}),
    (bridge.auctions_by_length, {"bids": 3, "doubles": True, "redoubles": True}),
]


@pytest.mark.parametrize("bad", [-1, 2.5e20, float("nan"), "many", {"a": 1}, [None], 1j], ids=repr)
@pytest.mark.parametrize(("function", "good"), CALLS, ids=[f.__name__ for f, _ in CALLS])
def test_a_bad_argument_is_named(function, good, bad):
    for name in good:
        if bad == 2.5e20 and name in ("games", "seed"):  # these have no upper limit
            continue
        with pytest.raises((ValueError, TypeError), match=name):
            function(**good | {name: bad})


@pytest.mark.parametrize("kind", [np.uint8, np.int64, float, np.float32])
@pytest.mark.parametrize(("function", "good"), CALLS, ids=[f.__name__ for f, _ in CALLS])
def test_numpy_integers_and_whole_floats_count_as_integers(function, good, kind):
    cast = {name: kind(value) if type(value) is int else value for name, value in good.items()}
    assert repr(function(**cast)) == repr(function(**good))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: ob.game_length(GAME, 1_000_001), "from 1 to 1,000,000, not 1000001"),
        (lambda: ob.game_length(GAME, 2.5), "whole number"),
        (lambda: ob.game_length(GAME, 3, prizes=4), "prizes must be .* from 1 to 3"),
        (lambda: ob.winners(GAME, 20, each=6), "multiple of each=6, not 20"),
        (lambda: ob.winners(GAME, 12, prizes=3, each=6), "prizes must be .* from 1 to 2"),
        (lambda: ob.chance_to_win(GAME, 6, 5), "mine must be .* from 1 to 5"),
        (lambda: ob.custom(1001), "from 1 to 1,000"),
        (lambda: ob.custom(99, rows=8), "from 1 to 7"),
        (lambda: ob.custom(24), "at least 25"),
        (lambda: ob.custom(76, by_column=True), "multiple of 5"),
        (lambda: ob.custom(50, 4, 4, free_center=True), "odd number"),
        (lambda: ob.deal(GAME, strips=True), "90-ball"),
    ],
)
def test_limits(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def test_the_mathematics_loads_no_interface():
    code = "import sys, oddsbook, oddsbook.bridge; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"matplotlib", "sympy", "ipywidgets", "textual", "reportlab", "scipy"}.isdisjoint(loaded)


def test_imports_run_one_way():
    above = {"bingo": "charts|explore|terminal|bridge", "bridge": "charts|explore|terminal|bingo",
             "charts": "explore|terminal|cli", "terminal": "charts|explore|cli"}  # fmt: skip
    for folder, banned in above.items():
        for path in Path(ob.__file__).with_name(folder).rglob("*.py"):
            assert not re.search(rf"from oddsbook\.({banned})\b", path.read_text("utf-8")), path
