"""The planner in real JupyterLab, worked as a host with no Python would."""

import pytest
from playwright.sync_api import expect

from jupyter_lab import notebook_page

expect.set_options(timeout=60_000)


@pytest.fixture
def form(lab, chromium):
    with notebook_page(chromium, lab, "07-plan-a-game-night.ipynb", height=1400) as page:
        cell = page.locator(".jp-CodeCell").first
        expect(cell).to_contain_text("A game takes about 3.1 minutes.")
        expect(cell.locator(".jp-RenderedHTML img[alt]")).to_be_attached()
        cell.locator(".cm-content").click()
        page.keyboard.press("Shift+Enter")
        form = cell.locator(".oddsbook")
        expect(box(form, "players")).to_be_visible()
        yield form


def box(form, label):
    return form.get_by_role("textbox", name=label, exact=True)


def menu(form, label):
    return form.get_by_role("combobox", name=label, exact=True)


def type_into(form, label, text):
    box(form, label).click()
    form.page.keyboard.press("ControlOrMeta+a")
    form.page.keyboard.type(text, delay=30)


def test_typing_in_one_box_after_another(form):
    type_into(form, "players", "40")
    box(form, "prizes").click()
    expect(form).to_contain_text("planner(players=40)")
    expect(box(form, "prizes")).to_be_focused()
    form.page.keyboard.press("ControlOrMeta+a")
    form.page.keyboard.type("6\n")
    expect(form).to_contain_text("planner(players=40, prizes=6)")
    expect(form.locator("b")).to_contain_text("A game for 6 prizes takes")

    type_into(form, "seconds a call", "slowly\n")
    expect(form.get_by_role("alert")).to_contain_text("seconds a call must be a number")
    expect(box(form, "seconds a call")).to_have_value("slowly")
    type_into(form, "seconds a call", "7.5\n")
    expect(form).to_contain_text("seconds=7.5")

    count = "jupyterapp.shell.currentWidget.model.cells.length"
    cells = form.page.evaluate(count)
    menu(form, "game").focus()
    form.page.keyboard.type("xxb")
    assert form.page.evaluate(count) == cells


def test_a_host_draws_a_pattern_plans_an_evening_and_prints_it(form):
    menu(form, "a card wins with").select_option("a pattern that I draw")
    expect(form.get_by_role("alert")).to_contain_text("Click the cells")
    for row, column in ((1, 1), (1, 5), (5, 1), (5, 5)):
        form.get_by_role("button", name=f"row {row}, column {column}").click()
    expect(form).to_contain_text("28.9 calls on average")

    form.get_by_role("button", name="Add to the evening").click()
    games = box(form, "games and breaks")
    expect(games).to_have_value("X...X ..... ..... ..... X...X")
    games.click()
    form.page.keyboard.press("ControlOrMeta+End")
    form.page.keyboard.type(" $20\nbreak 10\nline $5, blackout $50")
    # The click both leaves the box and asks for the plan, which must hold what was just typed.
    form.get_by_role("button", name="Save a plan to print").click()
    expect(form).to_contain_text("The prizes cost $75 if people who tie split a prize.")
    with form.page.expect_download() as download:
        form.get_by_text("Download it").click()
    assert "The prizes cost $75" in download.value.path().read_text("utf-8")
