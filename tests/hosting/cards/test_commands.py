"""`oddsbook cards` and `oddsbook audit`, with the PDFs read back."""

import re
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader

import brute
import oddsbook as ob
from oddsbook.bingo.deck import DECK
from oddsbook.cli import main
from oddsbook.hosting.cards import printing

SONGS = [f"Song {n}, which goes on & on (the <b>long</b> mix)" for n in range(29)]
SONGS += ["Supercalifragilisticexpialidocious"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("songs.txt").write_text("\n".join(SONGS))


def run(line, *more):
    main([*line.split(), *more])


def refusal(capsys, line, *more):
    with pytest.raises(SystemExit, match="2"):
        run(line, *more)
    out, err = capsys.readouterr()
    assert err.count("\n") == 1
    return out + err


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_the_three_files_tell_of_one_game():
    run("cards --game bingo75 --players 9 --prizes 3 --between 30 40 --seed 1 --out pack")
    game = ob.bingo75()
    cards = ob.read_cards("pack/cards.csv", game)
    assert np.array_equal(cards, ob.deal(game, 9, seed=1))
    printed = re.split(r"Card \d+ B I N G O", " ".join(pages("pack/cards.pdf")))[1:]
    for card, text in zip(cards, printed, strict=True):
        assert text.split()[:25] == [str(ball or "(free)") for ball in card.flat]
    calls, winners = pages("pack/caller.pdf")
    order = [int(ball) for ball in re.findall(r"Call \d+ [BINGO] (\d+)", calls)]
    assert sorted(order) == list(range(1, 76))
    wins = [brute.winning_call(game, dict(np.ndenumerate(card)), order) for card in cards]
    said = re.findall(r"card (\d+) wins on call (\d+)", winners)
    assert said == [(str(wins.index(call) + 1), str(call)) for call in sorted(wins)[:3]]
    assert "handed out at random" in calls
    assert "not for games played for money" in calls


@pytest.mark.parametrize(("per_page", "paper"), list(product((1, 2, 4), ("a4", "letter"))))
def test_long_titles_are_whole_inside_their_cells_and_legible(per_page, paper, monkeypatch):
    fitted = printing.Pages._fitted

    def checked(self, text, width, height, *rest):
        words = fitted(self, text, width, height, *rest)
        assert max(words.getActualLineWidths0()) <= width, text
        assert words.height <= height
        assert words.style.fontSize >= 7
        return words

    monkeypatch.setattr(printing.Pages, "_fitted", checked)
    run(f"cards --words songs.txt --players 8 --per-page {per_page} --paper {paper} --out pack")
    text = pages("pack/cards.pdf")
    assert len(text) == 8 // per_page
    assert (
        round(min(PdfReader("pack/cards.pdf").pages[0].mediabox[2:])) == (595, 612)[paper != "a4"]
    )
    for ball in ob.read_cards("pack/cards.csv", ob.custom(30, free_center=True))[0].flat:
        assert not ball or SONGS[ball - 1].replace(" ", "") in text[0].replace(" ", "")


def test_tickets_come_in_strips_and_loteria_has_names():
    run("cards --game 90-ball --players 12 --per-page 1 --out tickets")
    for strip in ob.read_cards("tickets/cards.csv", ob.bingo90()).reshape(2, -1):
        assert sorted(strip[strip > 0]) == list(range(1, 91))
    assert len(pages("tickets/cards.pdf")) == 2
    run("cards --game loteria --players 1 --out boards", "--title", "$5 <prize>")
    (board,) = ob.read_cards("boards/cards.csv", ob.loteria())
    names = " ".join(DECK[ball - 1] for ball in board.flat)
    assert pages("boards/cards.pdf") == [f"$5 <prize> Card 1 {names}"]


def test_no_two_cards_always_win_together(capsys):
    game = ob.custom(30, 3, 3, win="X.X ... ...")  # There are 435 pairs of songs.
    run("cards --words songs.txt --game 3x3 --players 99 --seed 1 --out a --win X.X/.../...")
    assert len({frozenset(c[0, ::2]) for c in ob.read_cards("a/cards.csv", game)}) == 99
    line = "cards --words songs.txt --game 3x3 --players 436 --out b --win X.X/.../..."
    assert "fewer players" in refusal(capsys, line)


def test_files_that_are_there_are_never_changed(capsys):
    run("cards --players 5 --seed 1 --out pack")
    run("cards --players 5 --seed 1 --out pack")
    Path("pack/cards.pdf").unlink()
    before = {path: path.read_bytes() for path in Path("pack").iterdir()}
    assert "another --out" in refusal(capsys, "cards --players 5 --seed 2 --out pack")
    assert {path: path.read_bytes() for path in Path("pack").iterdir()} == before


def test_a_pack_gets_new_calls_for_another_game(capsys):
    run("cards --words songs.txt --players 5 --win corners --seed 1 --out one")
    run("cards --pack one/cards.csv --seed 2 --out two")
    for name, same in (("cards.csv", True), ("cards.pdf", True), ("caller.pdf", False)):
        assert (Path("one", name).read_bytes() == Path("two", name).read_bytes()) == same
    assert "5x5 free, not 4x4" in refusal(capsys, "audit one/cards.csv --game 4x4")


def test_a_missing_character_is_named_and_another_font_supplies_it(capsys):
    line = "cards --players 1 --out pack --title ⌖"
    assert re.search("U.2316 POSITION INDICATOR.*--font", refusal(capsys, line))
    assert not Path("pack").exists()
    run(line, "--font", str(printing.DEFAULT_FONT.with_name("STIXGeneral.ttf")))
    assert "⌖" in pages("pack/cards.pdf")[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "number of players"),
        ("--players 10001", "players must be .* from 1 to 10,000"),
        ("--players 3 --prizes 4", "prizes must be"),
        ("--players 3 --seed -5", "seed must be .*-5"),
        ("--players 3 --between 9 5", "between calls 9 and 5"),
        ("--players 3 --words songs.txt --game 90-ball", "5x5 free"),
        ("--players 3 --words absent.txt", "absent.txt"),
        ("--players 3 --font songs.txt", "TrueType"),
        ("--players 3 --title שלום", "right to left"),
        (f"--players 3 --title {'long' * 500}", "does not fit"),
        ("--pack songs.txt --words songs.txt", "either"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_gets_one_line_and_no_files(capsys, options, message):
    assert re.search(message, refusal(capsys, f"cards {options} --out pack"))
    assert not Path("pack").exists()


def test_audit_reports_on_a_pack_or_lists_its_slips(capsys):
    cards = ob.deal(ob.loteria(), 4, seed=1).reshape(4, 16)[[0, 1, 2, 3, 1]]
    np.savetxt("boards.txt", cards, "%d")
    run("audit boards.txt --game lotería --win blackout")
    report = capsys.readouterr().out
    assert "cards 2 and 5" in report
    assert re.findall(r"card (\d): 0\.", report) == ["2", "5"]
    cards[0, 0], cards[4, 15] = 55, 0
    np.savetxt("boards.txt", cards, "%d")
    lines = refusal(capsys, "audit boards.txt --game loteria").splitlines()
    places = ["card 1, row 1, column 1", "card 5, row 4, column 4", "oddsbook"]
    assert [line.split(":")[0] for line in lines] == places
