"""What a reader does to an explorer, in real JupyterLab."""

import re
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from jupyter_lab import notebook_page, run_all
from oddsbook import charts

expect.set_options(timeout=30_000)

IMPORTS = "from oddsbook import charts\nfrom oddsbook.explore import explore\n"
DEAL = "KJ852.K3.KQJ83.2\nAT7.A872.542.Q75\nQ6.Q65.A6.KJ9643\n943.JT94.T97.AT8"


@pytest.fixture
def running(lab, chromium, request):
    """Opens and runs a notebook of these cells."""

    @contextmanager
    def run(first, *others):
        cells = [nbformat.v4.new_code_cell(source) for source in (IMPORTS + first, *others)]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        name = f"{request.node.name}.ipynb"
        nbformat.write(
            nbformat.v4.new_notebook(cells=cells, metadata=kernel), Path(lab["root_dir"], name)
        )
        with notebook_page(chromium, lab, name) as page:
            run_all(page)
            yield page

    return run


def enter(page, label, text):
    page.get_by_role("textbox", name=label).fill(text)
    page.get_by_role("textbox", name=label).press("Enter")


def picture(page):
    return page.locator("img.widget-image")


def test_typing_keys_and_messages(running):
    with running("explore(charts.loteria_winners)") as page:
        enter(page, "players", "4392")
        expect(picture(page)).to_have_attribute("alt", re.compile("4,392 players"))
        slider = page.get_by_role("slider", name="players")
        expect(slider).to_have_attribute("aria-valuetext", "4392")
        slider.press("ArrowRight")
        expect(slider).to_have_attribute("aria-valuetext", "5000")
        expect(picture(page)).to_have_attribute("alt", re.compile("5,000 players"))
        expect(picture(page)).to_have_attribute("src", re.compile("^data:image/png"))
        expect(picture(page)).to_have_js_property("naturalWidth", 1600)
        expect(picture(page)).to_have_js_property("clientWidth", 800)

        for control in (page.get_by_role("combobox", name="axis"), slider):
            control.focus()
            page.keyboard.type("xbdd")
        enter(page, "winners to show", "99")
        expect(page.locator(".oddsbook [role=alert]")).to_contain_text("winners to show must be")
        expect(page.locator(".jp-Cell")).to_have_count(1)


def test_a_decimal_comma_on_a_readers_own_plot(running):
    own = "def line(ax, p=0.5):\n    ax.set_title(f'p is {p}')\nexplore(line, p=(0.0, 1.0))"
    with running(own) as page:
        enter(page, "p", "0,001")
        expect(picture(page)).to_have_attribute("alt", "p is 0.001.")


def test_focus_survives_a_change_to_the_next_controls_limits(running):
    with running("explore(charts.hall_length, cards=10)") as page:
        page.get_by_role("textbox", name="cards").fill("40")
        prizes = page.get_by_role("textbox", name="prizes")
        prizes.click(click_count=3)
        expect(picture(page)).to_have_attribute("alt", re.compile("40 cards, 1 prize"))
        page.keyboard.type("6\n")
        expect(picture(page)).to_have_attribute("alt", re.compile("40 cards, 6 prizes"))
        page.get_by_role("slider", name="prizes").press("End")
        expect(picture(page)).to_have_attribute("alt", re.compile("40 cards, 20 prizes"))


def test_a_bad_deal_stays_and_a_good_one_is_remade_by_the_command(running, lab):
    with running("explore(charts.bridge_deal)") as page:
        box = page.get_by_role("textbox", name="your own deal")
        box.fill(DEAL[:-1])
        box.blur()
        expect(page.locator(".oddsbook [role=alert]")).to_contain_text("13 cards")
        page.get_by_role("combobox", name="dealer").select_option("West")
        page.wait_for_timeout(1000)
        expect(box).to_have_value(DEAL[:-1])
        expect(page.locator(".oddsbook [role=alert]")).to_contain_text("13 cards")

        box.fill(DEAL)
        box.blur()
        expect(picture(page)).to_have_attribute("alt", re.compile("your own"))
        page.get_by_role("button", name="Save PDF").click()
        with page.expect_download() as download:
            page.get_by_text("Download it").click()
        saved = Path(lab["root_dir"], "saved", download.value.suggested_filename)
        contents = saved.read_bytes()
        assert contents == download.value.path().read_bytes()
        assert contents == charts.bridge_deal(DEAL, "West").export("pdf")
        saved.unlink()
        command = page.locator("code", has_text="--format pdf").inner_text()

        page.get_by_role("slider", name="calls made").press("ArrowRight")
        expect(page.get_by_text("Download it")).to_have_count(0)

        page.evaluate("jupyterapp.commands.execute('terminal:create-new').then(() => null)")
        page.locator(".xterm-helper-textarea").wait_for(state="attached")
        page.wait_for_timeout(2000)
        page.keyboard.type(command + "\n")
        for _ in range(240):
            if not saved.exists():
                page.wait_for_timeout(250)
        assert saved.read_bytes() == contents
        page.evaluate("jupyterapp.shell.currentWidget.close()")


def test_a_saved_notebook_keeps_the_view_that_was_on_screen(running, lab, chromium, request):
    with running("explore(charts.loteria_length)") as page:
        enter(page, "players", "77")
        expect(picture(page)).to_have_attribute("alt", re.compile("77 players"))
        page.wait_for_function(
            "JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON()).includes('77 players')"
        )
        on_screen = picture(page).get_attribute("src")
        expect(page.locator(".jp-OutputArea img")).to_have_count(1)
        page.get_by_role("slider", name="players").press("Control+s")
        page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")
    with notebook_page(chromium, lab, f"{request.node.name}.ipynb") as page:
        assert page.get_by_alt_text("77 players").get_attribute("src") == on_screen
        expect(page.locator(".jp-OutputArea code")).to_have_text(
            "explore(charts.loteria_length, players=77)"
        )


def test_a_drag_during_a_cell_spoils_neither(running):
    busy = """import time, matplotlib
for _ in range(300):
    assert not matplotlib.rcParams["axes.grid"]
    time.sleep(0.01)
print("un" + "touched")"""
    with running("explore(charts.loteria_length)", busy) as page:
        page.locator(".jp-CodeCell .cm-content").last.click()
        page.keyboard.press("Control+Enter")
        expect(page.get_by_text("untouched")).to_have_count(0)
        for _ in range(5):
            page.get_by_role("slider", name="players").press("ArrowRight")
            page.wait_for_timeout(150)
        expect(page.get_by_text("untouched")).to_be_visible()
        expect(picture(page)).to_have_attribute("alt", re.compile("3,000 players"))


def test_a_save_while_the_kernel_is_busy_never_has_the_start_of_the_drag(running, lab):
    with running("explore(charts.loteria_length)", "import time; time.sleep(6)") as page:
        page.locator(".jp-CodeCell .cm-content").last.click()
        page.keyboard.press("Control+Enter")
        for _ in range(5):
            page.get_by_role("slider", name="players").press("ArrowRight")
        page.get_by_role("button", name="Save CSV").click()
        expect(page.locator(".oddsbook [role=alert]")).to_contain_text("Click again")
        page.get_by_role("button", name="Save CSV").click()
        expect(page.get_by_text("Saved as")).to_contain_text("players-3000.csv")
        saved = Path(lab["root_dir"], "saved").glob("loteria-length*.csv")
        assert [path.name for path in saved] == ["loteria-length_players-3000.csv"]


def test_a_press_counts_although_the_answer_moves_the_button(running):
    with running("explore(lambda ax, n=1: print('line\\n' * n), n=(1, 9))") as page:
        page.get_by_role("textbox", name="n").fill("9")
        page.get_by_role("button", name="Save PNG").hover()
        page.mouse.down()
        expect(page.get_by_text("line", exact=True)).to_have_count(9)
        page.mouse.up()
        expect(page.get_by_text("Saved as")).to_contain_text("n-9.png")


def test_dollars_in_a_still_are_not_mathematics(lab, chromium):
    with notebook_page(chromium, lab, "07-plan-a-game-night.ipynb", height=6000) as page:
        settings = page.locator(".jp-OutputArea i", has_text="games and breaks")
        expect(settings).to_be_visible()
        page.wait_for_timeout(2000)  # for MathJax
        expect(settings).to_contain_text("line $10, blackout $40 / corners $15")


def test_a_figure_shows_in_a_fresh_kernel(running):
    with running("charts.loteria_length().figure()", "explore(charts.bingo_poisson)") as page:
        expect(page.get_by_alt_text("how long a game")).to_have_js_property("clientWidth", 800)


def test_a_function_that_is_first_to_use_pyplot_leaves_later_plots_on_show(running):
    own = "import matplotlib.pyplot as plt\nexplore(lambda ax, n=1: (ax.plot([0, n]), plt.show()))"
    with running(own, "plt.plot([1, 2]);") as page:
        expect(page.locator(".jp-RenderedImage img")).to_have_count(1)
