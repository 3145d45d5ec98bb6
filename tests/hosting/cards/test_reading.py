"""Files as people save them give the same cards and words as clean ones."""

import csv
import io
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from openpyxl import Workbook

import oddsbook as ob
from oddsbook.bingo.deck import DECK
from oddsbook.bingo.games import GAMES
from oddsbook.checks import bare
from oddsbook.hosting.cards.making import new_pack
from oddsbook.hosting.cards.reading import read_pack

AWKWARD = ["=1+1", "007", "7", "FREE", "0", "Hello, Goodbye", "piñata", "'Tis", "'=x", "-5", "*"]
AWKWARD += ['say "hi"', "a;b;c;d", "1/2", "word", "game", "card", "@home", "1 2 3", "x"]
SAMPLE = Path(__file__).with_name("cards.csv")


def saved(folder, rows, form):
    path = folder / ("file.xlsx" if form == "xlsx" else "file.csv")
    if form == "xlsx":
        book = Workbook()
        for row in rows:
            book.active.append([None if cell == "" else cell for cell in row])
        book.save(path)
        return path
    separator, encoding, padded = form
    width = max(map(len, rows)) * padded
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([*r, *[""] * (width - len(r))] for r in rows)
    path.write_bytes(text.getvalue().encode(encoding))
    return path


def typed(folder, text, name="file.txt"):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def flat(card):
    return [cell for row in card for cell in row]


def heads(card):
    return [f"c{n}" for n in range(len(flat(card)))]


TITLE = [["Friday, 12 March; hall 2"], []]
LAYOUTS = {
    "rows": lambda cards: [flat(card) for card in cards],
    "numbered": lambda cards: [[n, *flat(card)] for n, card in enumerate(cards, 1)],
    "serial last": lambda cards: [[*flat(card), n] for n, card in enumerate(cards, 291)],
    "title and header": lambda cards: [
        *TITLE, ["id", *heads(cards[0])], *([f"A-{n}", *flat(c)] for n, c in enumerate(cards))
    ],
    "counting header": lambda cards: [
        ["card", *range(1, len(flat(cards[0])) + 1)], *LAYOUTS["numbered"](cards)
    ],
    "gaps": lambda cards: [row for card in cards for row in [*card, [], []]],
    "no gaps": lambda cards: flat(cards),
    "stray gap": lambda cards: [cards[0][0], [], *flat(cards)[1:]],
    "double spaced": lambda cards: [line for row in flat(cards) for line in (row, [])],
    "letters": lambda cards: [*TITLE, *(row for card in cards for row in [list("BINGO"), *card])],
    "labels": lambda cards: [r for n, c in enumerate(cards, 1) for r in [["Card", n], *c]],
    "number beside": lambda cards: [[n, *row] for n, card in enumerate(cards, 1) for row in card],
    "indented": lambda cards: [["", "", *row] for card in cards for row in [[], *card]],
}  # fmt: skip
FORMS = [(",", "utf-8", False), (";", "cp1252", True), ("\t", "utf-16", True), "xlsx"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", GAMES)
def test_each_layout_in_each_form(tmp_path, kind, layout):
    for form, blank, count in zip(FORMS, ["", 0, "*", ""], [1, 2, 7, 12], strict=True):
        cards = ob.deal(GAMES[kind], count, seed=count)
        cells = [[[n or blank for n in row] for row in card] for card in cards.tolist()]
        path = saved(tmp_path, LAYOUTS[layout](cells), form)
        assert ob.read_cards(path, GAMES[kind]).tolist() == cards.tolist(), form


@pytest.mark.parametrize("free", ["", "0", "*", "FREE", "Free Space", "LIBRE", "★", "5021"])
@pytest.mark.parametrize("separator", [" ", ", ", "\t", " | "])
def test_a_free_cell_typed_in_any_way(tmp_path, free, separator):
    cards = ob.deal(ob.bingo75(), 3, seed=1)
    grids = [[separator.join(f"{n:02}" if n else free for n in row) for row in c] for c in cards]
    path = typed(tmp_path, "\n\n".join("\n".join(["B I N G O", *grid]) for grid in grids))
    assert ob.read_cards(path, ob.bingo75()).tolist() == cards.tolist()


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("centre", [True, False])
def test_a_row_may_run_down_the_columns_and_leave_out_the_centre(tmp_path, order, centre):
    cards = ob.deal(ob.bingo75(), 5, seed=1)
    rows = [[n, *(b for b in c.ravel(order) if b or centre)] for n, c in enumerate(cards, 1)]
    assert ob.read_cards(saved(tmp_path, rows, FORMS[0]), ob.bingo75()).tolist() == cards.tolist()


@pytest.mark.parametrize("layout", ["numbered", "gaps"])
@pytest.mark.parametrize("closed", [True, False])
@pytest.mark.parametrize("shift", [0, 1])
def test_tickets_open_or_closed_up_under_either_rule_for_columns(tmp_path, layout, closed, shift):
    cards = ob.deal(ob.bingo90(), 60, seed=1)
    cards = cards[(cards < 90).all(axis=(1, 2))]
    cards += (cards > 0) * shift
    cells = cards[cards > 0].reshape(-1, 3, 5) if closed else cards
    path = saved(tmp_path, LAYOUTS[layout](cells.tolist()), FORMS[0])
    assert ob.read_cards(path, ob.bingo90()).tolist() == cards.tolist()


@pytest.mark.parametrize("form", FORMS, ids=str)
@pytest.mark.parametrize("spell", [str, str.upper, bare, lambda name: name.split()[1].lower()])
def test_loteria_by_name(tmp_path, spell, form):
    cards = ob.deal(ob.loteria(), 20, seed=1)
    names = [[[spell(DECK[n - 1]) for n in row] for row in card] for card in cards]
    path = saved(tmp_path, LAYOUTS["labels"](names), form)
    assert ob.read_cards(path, ob.loteria()).tolist() == cards.tolist()


def test_boards_that_count_upwards_are_neither_headers_nor_card_numbers(tmp_path):
    cards = np.arange(1, 6)[:, None] + np.arange(16)
    for rows in (cards.tolist(), [["Mum", *card] for card in cards[::-1]]):
        read = ob.read_cards(saved(tmp_path, rows, FORMS[0]), ob.loteria())
        assert read.reshape(5, 16).tolist() == [row[-16:] for row in rows]


def test_cards_of_words_need_no_list(tmp_path):
    text = "Zoo\n\nCard 1\na1,b1,c1\nant,bee,cat\ndog,eel,fox\ngnu,hen,yak\n\nYak,ant,elk\n"
    pack = read_pack(typed(tmp_path, text + "bee,cat,dog\neel,fox,gnu"), "3x3")
    assert pack.words[-2:] == ["yak", "elk"]
    assert pack.cards[:, 0].tolist() == [[1, 2, 3], [9, 1, 10]]


def test_every_slip_in_a_file_is_quoted_as_typed(tmp_path):
    rows = LAYOUTS["numbered"](ob.deal(ob.bingo75(), 9, seed=1).tolist())
    rows[1][2], rows[4][6] = "2O", 99
    rows[6].pop()
    rows[8].append(70)
    with pytest.raises(ValueError, match="4 slips") as error:
        ob.read_cards(saved(tmp_path, rows, FORMS[0]), ob.bingo75())
    assert str(error.value).splitlines()[1:] == [
        "card 2, row 1, column 2: 2O is not among the calls 16 to 30.",
        "card 5, row 2, column 1: 99 is not among the calls 1 to 15.",
        "card 7, row 5, column 5: a blank is not among the calls 61 to 75.",
        "card 9: has too many cells.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no row holds a card"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n\n" * 4, "rows 1 to 3 do not make whole cards"),
        ("1 2 3 4,,21 22 23 24\n".replace(" ", ",") * 4, "slips|Is the game right"),
        (",".join(map(str, range(3, 20))), r"could be \[\[3, 4.* or \[\[4, 5"),
        ("1,2,3\0", "not text, CSV or xlsx"),
        ("1," * 1_000_001, "1,000,000 cells"),
    ],
    ids=lambda text: text[:9].strip("\0"),
)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, text, message):
    with pytest.raises(ValueError, match=message):
        ob.read_cards(typed(tmp_path, text), ob.loteria())


def test_cards_of_another_game_are_not_taken_for_slips(tmp_path):
    path = saved(tmp_path, LAYOUTS["rows"](ob.deal(ob.loteria(), 9, seed=1).tolist()), FORMS[0])
    with pytest.raises(ValueError, match="Is the game right"):
        ob.read_cards(path, ob.bingo75())


def test_a_workbook_with_two_sheets_in_use_is_ambiguous(tmp_path):
    book = Workbook()
    book.active.append(["cat"])
    book.create_sheet("Empty")
    book.create_sheet("Spring").append(["dog"])
    book.save(tmp_path / "two.xlsx")
    with pytest.raises(ValueError, match="the sheets Sheet, Spring"):
        ob.read_words(tmp_path / "two.xlsx")


WORDS = ["cat", "Hello, Goodbye", "piñata", "Don’t", "007", '"Heroes"', "12"]


@pytest.mark.parametrize("form", [*FORMS, (",", "utf-8-sig", True)], ids=str)
@pytest.mark.parametrize(
    "rows",
    [
        [[word] for word in WORDS],
        [[], [" cat "], [], *([word] for word in WORDS), ["CAT"], [" "]],
        [["Our class"], [], ["Words"], *([word] for word in WORDS)],
        [["", word, ""] for word in WORDS],
        [["No.", "Word"], *enumerate(WORDS, 1)],
        [WORDS],
    ],
    ids=["column", "untidy", "title", "second column", "numbered", "row"],
)
def test_a_word_list_from_a_spreadsheet(tmp_path, rows, form):
    assert ob.read_words(saved(tmp_path, rows, form)) == WORDS


@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
def test_a_typed_line_is_one_word(tmp_path, name):
    words = ["Hello, Goodbye", '"Weird Al" Yankovic', "1,000", "a; b", "año", "ano"]
    text = unicodedata.normalize("NFD", "\r\n".join(words))
    assert ob.read_words(typed(tmp_path, text, name)) == words


def test_a_phrase_apart_from_the_list_may_be_a_title(tmp_path):
    with pytest.raises(ValueError, match="is 'Our baby shower' a title"):
        ob.read_words(typed(tmp_path, "Our baby shower\n\nbib\nhigh chair\n\ncot"))
    assert ob.read_words(typed(tmp_path, "high chair\n\nbib\n\ncot")) == [
        "high chair",
        "bib",
        "cot",
    ]


def test_two_columns_of_words_are_ambiguous_but_lines_of_text_are_not(tmp_path):
    text = "Help,The Beatles\nRoar,Katy Perry"
    assert ob.read_words(typed(tmp_path, text)) == text.splitlines()
    with pytest.raises(ValueError, match=r"2 columns.*Katy Perry|2 columns.*The Beatles"):
        ob.read_words(typed(tmp_path, text, "songs.csv"))


@pytest.mark.parametrize("kind", [*GAMES, "5x5 free", "5x5", "4x4", "3x3"])
@pytest.mark.parametrize("count", [1, 9])
def test_cards_csv_reads_back_even_when_a_spreadsheet_saves_it_again(tmp_path, kind, count):
    words = [] if kind in GAMES else [*AWKWARD, *"abcdefghij"]
    pack = new_pack(kind, words, "corners", count, seed=1)
    (tmp_path / "cards.csv").write_bytes(pack.csv())
    rows = list(csv.reader(io.StringIO(pack.csv().decode("utf-8-sig"))))
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in flat(rows))
    for path in [tmp_path / "cards.csv", *(saved(tmp_path, rows, f) for f in FORMS[1::2])]:
        again = read_pack(path)
        assert (again.kind, again.game, again.words) == (kind, pack.game, words)
        assert again.cards.tolist() == ob.read_cards(path, pack.game).tolist()
        assert again.cards.tolist() == pack.cards.tolist()
        assert not words or ob.read_words(path) == words


def test_a_cards_csv_from_version_0_2_0_still_opens():
    pack = read_pack(SAMPLE)
    assert pack.words == AWKWARD[:12]
    assert pack.game == ob.custom(12, 3, 3)
    assert np.array_equal(pack.cards, ob.deal(pack.game, 3, seed=1))
