"""The form of notebook 08, in real JupyterLab."""

import numpy as np
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import oddsbook as ob
from jupyter_lab import notebook_page, run_all

expect.set_options(timeout=60_000)


@pytest.fixture
def form(lab, chromium):
    with notebook_page(chromium, lab, "08-real-cards.ipynb") as page:
        run_all(page)
        page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 999")
        page.keyboard.press("End")
        yield page.locator(".oddsbook", has_text="Make new cards")


def press(form, name):
    form.get_by_role("button", name=name).click()


def download(form, name, folder):
    with form.page.expect_download() as started:
        form.get_by_text(f"Download {name}").click()
    assert started.value.suggested_filename == name
    started.value.save_as(folder / name)
    return folder / name


def upload(form, path):
    with form.page.expect_file_chooser() as chooser:
        press(form, "Upload a pack")
    chooser.value.set_files(path)
    expect(form).to_contain_text("Upload a pack (1)")


def test_a_teacher_pastes_words_and_downloads_the_files(form, tmp_path):
    words = ["Hello, Goodbye", "<b>piñata</b>", "$5 or $6", *(f"word {n}" for n in range(40))]
    form.get_by_label("Words", exact=True).fill("\n".join(words[:9]))
    press(form, "Make new cards")
    expect(form.get_by_role("alert")).to_contain_text("not 9")
    expect(form.get_by_label("Words", exact=True)).to_have_value("\n".join(words[:9]))

    typed = {"Words": "\n".join(words), "Players": "12", "Prizes": "3", "Title": "Year 4"}
    for label, text in (typed | {"Minutes, at least": "4", "Minutes, at most": "4"}).items():
        form.get_by_label(label, exact=True).fill(text)
    press(form, "Make new cards")
    expect(form).to_contain_text("3 prizes and no ties, ending on call 24")
    assert ob.read_words(download(form, "cards.csv", tmp_path)) == words
    assert len(PdfReader(download(form, "cards.pdf", tmp_path)).pages) == 6
    assert "Year 4" in PdfReader(download(form, "caller.pdf", tmp_path)).pages[0].extract_text()

    upload(form, tmp_path / "cards.csv")
    press(form, "Check my pack")
    expect(form).to_contain_text("12 cards with no slips")
    expect(form.get_by_text("Download caller.pdf")).to_be_visible()


def test_a_host_uploads_a_pack_and_mends_it(form, tmp_path):
    press(form, "Check my pack")
    expect(form.get_by_role("alert")).to_contain_text("Upload a pack first")
    form.get_by_label("Game").select_option("Lotería")
    cards = ob.deal(ob.loteria(), 5, seed=1).reshape(5, 16)
    for number, message in ((99, "card 2, row 1, column 1: 99"), (cards[0, 0], "cards 1 and 2")):
        cards[1] = [number, *cards[0, 1:]]
        np.savetxt(tmp_path / "boards.csv", cards, "%d", ";")
        upload(form, tmp_path / "boards.csv")
        press(form, "Check my pack")
        expect(form.get_by_role("alert")).to_contain_text(message)
    expect(form).to_contain_text("Games that end in a tie")
    expect(form.get_by_role("link")).to_have_count(0)
