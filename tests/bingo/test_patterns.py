import pytest
from hypothesis import given
from hypothesis import strategies as st

import brute
import oddsbook as ob
from oddsbook.bingo.patterns import NAMES, pattern_name

CORNERS = "X...X ..... ..... ..... X...X"


def shapes(game):
    return {shape for pattern in game.patterns for shape in pattern.shapes}


@pytest.mark.parametrize(
    ("name", "count", "size"),
    [
        ("row", 5, 5), ("column", 5, 5), ("diagonal", 2, 5), ("line", 12, 5), ("hardway", 8, 5),
        ("corners", 1, 4), ("square", 16, 4), ("postage stamp", 4, 4), ("six pack", 24, 6),
        ("nine pack", 9, 9), ("x", 1, 9), ("frame", 1, 16), ("blackout", 1, 25),
    ],
)  # fmt: skip
def test_named_patterns(name, count, size):
    assert [len(shape) for shape in shapes(ob.bingo75(name))] == [size] * count


def test_the_puzzle_has_18_patterns():
    assert len(shapes(ob.loteria())) == 18


def test_two_lines_may_cross_but_two_rows_must_be_rows():
    cross = [(0, i) for i in range(5)] + [(i, 0) for i in range(5)]
    assert ob.bingo75("two lines").has_won(cross)
    assert not ob.bingo75("two rows").has_won(cross)
    assert not ob.bingo75("three lines").has_won(cross)


def test_a_card_that_is_not_square_has_no_diagonal():
    assert len(shapes(ob.custom(30, 3, 4))) == 7
    with pytest.raises(ValueError, match="'diagonal' does not fit a 3x4 card"):
        ob.custom(30, 3, 4, win="diagonal")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Two-Lines", "two lines"), (" TWO_lines\n", "two lines"), ("Chorro", "line"),
        ("cuatro  esquinas", "corners"), ("Full House", "blackout"), ("llena", "coverall"),
        ("house", "blackout"),
        ("row, column", ["row", "column"]), (["row", "", "row"], "row"), ("X", "x"),
    ],
)  # fmt: skip
def test_names_as_people_type_them(typed, clean):
    assert ob.bingo75(typed) == ob.bingo75(clean)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("one line", "line"), ("Any line", "line"), ("2 lines", "two lines"),
        ("double bingo", "two lines"), ("4 corners", "corners"), ("4corners", "corners"),
        ("6-pack", "six pack"), ("cover all", "blackout"), ("two–lines", "two lines"),
        ("row or column", ["row", "column"]), ("row, column, or 2x2", ["row", "column", "square"]),
        ("fila", "row"), ("una columna", "column"), ("LÍNEA", "line"), ("la linea", "line"),
        ("li\u0301nea", "line"), ("las 4 esquinas", "corners"), ("El Marco", "frame"),
        ("la tabla llena", "blackout"), ("el pozo", "square"), ("pocito", "square"),
        ("centre", "center"), ("el centro", "center"), ("fila o columna", ["row", "column"]),
    ],
)  # fmt: skip
def test_names_as_hosts_say_them(typed, clean):
    assert ob.loteria(typed) == ob.loteria(clean)


@pytest.mark.parametrize(
    ("make", "name", "picture"),
    [
        (ob.loteria, "centro", ".... .XX. .XX. ...."),
        (ob.loteria, "bottom line", ".... .... .... XXXX"),
        (ob.bingo75, "top line", "XXXXX ..... ..... ..... ....."),
        (ob.bingo75, "middle line", "..... ..... XXXXX ..... ....."),
        (ob.bingo90, "the top line", "XXXXX ..... ....."),
        (ob.bingo90, "middle row", "..... XXXXX ....."),
        (ob.bingo90, "bottom line", "..... ..... XXXXX"),
    ],
)
def test_names_of_one_shape(make, name, picture):
    assert shapes(make(name)) == shapes(make(picture))


def test_no_spelling_names_two_patterns():
    for name, others in NAMES.items():
        assert {pattern_name("win", spelling) for spelling in (name, *others)} == {name}


def test_a_ticket_has_each_pattern_once_in_its_hosts_words():
    names = ob.bingo90().pattern_names
    assert names[:3] == ["line", "two lines", "full house"]
    rules = {(p.shapes, p.need) for name in names for p in ob.bingo90(name).patterns}
    assert len(rules) == len(names)
    assert ob.bingo90("row, two rows, blackout, early 5") == ob.bingo90([*names[:3], "early five"])


@given(brute.games())
def test_the_patterns_that_a_game_prints_can_be_typed_back(game):
    assert game.won_by(repr(game).split("won by ")[1]) == game


@pytest.mark.parametrize("typed", ["four lines", "4 lines", "left line", "inside", "early seven"])
def test_another_word_gets_no_hint(typed):
    with pytest.raises(ValueError, match=f"unknown win '{typed}'. Choose from: line, "):
        ob.bingo75(typed)


@pytest.mark.parametrize(
    "typed",
    [
        CORNERS.lower(),
        "\ufeff" + CORNERS.replace(" ", "\r\n\r\n") + "\r\n",
        *(CORNERS.replace(" ", gap) for gap in ("\n   ", "\t", "\u00a0", "/", ", ", ";", " | ")),
        *("\n".join(gap.join(row) for row in CORNERS.split()) for gap in " ,;\t"),
        " / ".join(" ".join(row) for row in CORNERS.split()),
        CORNERS.replace("...", "…").replace("X", "×"),
    ],
)
def test_pictures_as_people_type_them(typed):
    assert ob.bingo75(typed) == ob.bingo75(CORNERS)
    assert ob.turned(typed) == [CORNERS]
    assert shapes(ob.bingo75(typed)) == shapes(ob.bingo75("corners"))


@pytest.mark.parametrize(
    ("win", "message"),
    [
        ("blakout", "Did you mean 'blackout'"),
        ("lien", "Did you mean 'line'"),
        ("full hose", "Did you mean 'full house'"),
        ("center", "'center' does not fit a 5x5 card"),
        ("X...X .....", "5 rows of 5"),
        (CORNERS.replace(".", "O"), "has 'o'"),
        ("..... ..... ..X.. ..... .....", "needs no ball"),
        ("early five", "does not fit"),
        ([], "at least one"),
    ],
)
def test_bad_patterns_name_the_cause(win, message):
    with pytest.raises(ValueError, match=message):
        ob.bingo75(win)


def test_turned_keeps_to_the_shape_of_the_card():
    assert set(ob.turned("X.. ...")) == {"X.. ...", "..X ...", "... X..", "... ..X"}
    assert len(ob.turned("XX. ... ...")) == 8
    assert ob.turned("X . .") == ["X . .", ". . X"]


@given(brute.pictures(4, 4).filter(lambda picture: "X" in picture))
def test_turning_a_picture_changes_no_odds_for_one_card(picture):
    assert len({ob.win_probability(ob.loteria(view), 30) for view in ob.turned(picture)}) == 1


@given(st.text("Xx.o, \n/-_row…é1") | st.text())
def test_any_text_is_read_or_refused(text):
    try:
        assert ob.custom(9, 2, 2, win=text).has_won([(0, 0), (0, 1), (1, 0), (1, 1)])
    except ValueError as error:
        assert "win" in str(error) or "picture" in str(error)
