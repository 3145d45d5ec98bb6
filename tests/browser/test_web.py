"""The one-figure page and the book's site, opened from disk with no network."""

import re
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import nbformat
import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from book import NOTEBOOKS, read, sources
from jupyter_lab import PATIENCE, notebook_page, run_all
from oddsbook import charts
from oddsbook.charts import Chart, Slider
from oddsbook.charts.picture import Details
from oddsbook.cli import main

PHONE = {"viewport": {"width": 340, "height": 700}, "has_touch": True, "is_mobile": True}
WIDE = {"viewport": {"width": 1200, "height": 900}}
PICTURE = "[role=img]"
MARKUP = "</script><b>\"Tom\" & 'Ann' --> {{ 1 }} ñ"


@contextmanager
def offline(chromium, path, **options):
    """A page that may raise no error and ask for nothing but files."""
    page, faults = chromium.new_page(offline=True, **options), []
    page.on("pageerror", faults.append)
    page.on("request", lambda to: to.url.startswith(("file:", "data:")) or faults.append(to.url))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert not faults


def pixels(page, picture=PICTURE):
    return Image.open(BytesIO(page.locator(picture).screenshot())).convert("L")


def alike(one, other):
    """The same but for the smoothing of edges."""
    return ImageChops.difference(one, other).getextrema()[1] < 64


def fits(page, screen):
    return page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"]


@pytest.fixture(scope="module")
def figure(tmp_path_factory):
    out = tmp_path_factory.mktemp("figure")
    main(["figures", "loteria-winners", "--format", "html", "--out", str(out)])
    return out / "loteria-winners.html"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    main(["site", "--out", str(out)])
    return out


def test_a_key_moves_the_figure_to_the_saved_figure_of_that_setting(chromium, figure, tmp_path):
    chart = charts.loteria_winners(players=1200)
    with offline(chromium, figure, **WIDE) as page:
        slider = page.get_by_role("slider", name="players")
        expect(slider).to_be_enabled()
        before = pixels(page)
        page.keyboard.press("Tab")
        page.keyboard.press("ArrowRight")
        expect(slider).to_have_attribute("aria-valuetext", "1200")
        expect(page.locator(PICTURE)).to_have_accessible_name(repr(chart))
        moved = pixels(page)
        chart.save(tmp_path / "saved.svg")
        saved = f'<img role="img" width="800" src="{(tmp_path / "saved.svg").as_uri()}">'
        page.locator(PICTURE).evaluate("(picture, saved) => picture.outerHTML = saved", saved)
        page.locator(PICTURE).evaluate("img => img.decode()")
        assert alike(pixels(page), moved)
        assert not alike(before, moved)


def test_the_figure_fits_a_phone_and_follows_a_finger(chromium, figure):
    with offline(chromium, figure, **PHONE) as page:
        slider = page.get_by_role("slider")
        slider.tap(position={"x": 3, "y": 22})
        expect(page.locator("output")).to_have_text("1")
        expect(page.locator("figcaption")).to_contain_text(repr(charts.loteria_winners(players=1)))
        box, touch = slider.bounding_box(), page.context.new_cdp_session(page)
        for kind, x in ("Start", 8), ("Move", 60), ("Move", box["width"]):
            points = [{"x": box["x"] + x, "y": box["y"] + 22}]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        expect(slider).to_have_value(slider.get_attribute("max"))
        assert fits(page, PHONE)


def test_without_javascript_the_same_picture_is_still(chromium, figure):
    with offline(chromium, figure, java_script_enabled=False) as page:
        expect(page.get_by_role("slider")).to_be_disabled()
        still = pixels(page, "img")
    with offline(chromium, figure) as page:
        expect(page.get_by_role("slider")).to_be_enabled()
        assert alike(pixels(page), still)


def test_two_on_a_page_keep_apart_and_text_stays_text(chromium, tmp_path):
    def inverse(ax, n=1, m=1):
        ax.set_title(f"{m / n} {MARKUP}")
        return Details(notes=[MARKUP])

    chart = Chart(inverse, n=Slider(MARKUP, 0, 2), m=Slider("m", 1, 2))
    (tmp_path / "blog.html").write_bytes(chart.export("html", sliders=["n", "m"]) * 2)
    with offline(chromium, tmp_path / "blog.html", **PHONE) as page:
        first, second = page.locator("figure").all()
        second.get_by_role("slider", name=MARKUP).fill("2")
        expect(second.locator(PICTURE)).to_have_accessible_name(f"0.5 {MARKUP}.")
        expect(first.locator(PICTURE)).to_have_accessible_name(f"1.0 {MARKUP}.")
        expect(second.locator("figcaption")).to_have_text(MARKUP)
        expect(page.locator("b", has_text="Tom")).to_have_text([MARKUP, MARKUP])

        first.get_by_role("slider", name=MARKUP).fill("0")
        expect(first.locator(PICTURE)).to_be_hidden()
        expect(first).to_contain_text("division by zero")
        expect(second.locator(PICTURE)).to_be_visible()
        assert fits(page, PHONE)


def test_the_button_shows_its_progress_and_gives_a_working_page(lab, chromium, tmp_path):
    cell = "from oddsbook.explore import explore\nexplore(lambda ax, n: ax.plot([0, n]), n=(1, 50))"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    notebook.metadata = read(NOTEBOOKS[0]).metadata
    nbformat.write(notebook, Path(lab["root_dir"], "mine.ipynb"))
    with notebook_page(chromium, lab, "mine.ipynb") as page:
        run_all(page)
        page.get_by_role("button", name="Save HTML").click()
        expect(page.get_by_text("Drawing frame")).to_be_visible(timeout=PATIENCE)
        with page.expect_download() as download:
            page.get_by_text("Download it").click()
        download.value.save_as(tmp_path / "mine.html")
    with offline(chromium, tmp_path / "mine.html") as page:
        page.get_by_role("slider", name="n").fill("49")
        expect(page.locator("output")).to_have_text("50")


def test_every_link_in_the_site_leads_somewhere(chromium, site):
    with offline(chromium, site / "index.html") as page:
        found = [page.url]
        for address in found:
            if address.endswith(".ipynb"):
                (source,) = (path for path in NOTEBOOKS if address.endswith(path.name))
                assert (site / source.name).read_bytes() == source.read_bytes()
                continue
            page.goto(address)
            expect(page.locator(":target")).to_have_count(address.count("#"))
            links = page.evaluate("[...document.links].map(link => link.href)")
            found += {link for link in links if link.startswith("file:")} - {*found}
    assert {path.as_uri() for path in site.glob("[!.]*")} <= {*found}


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_page_reads_like_a_book_and_its_sliders_move(chromium, site, notebook, screen):
    cells = read(notebook)
    with offline(chromium, site / f"{notebook.stem}.html", **screen) as page:
        assert fits(page, screen)
        assert page.evaluate("[...document.images].every(img => img.naturalWidth && img.alt)")
        expect(page.locator("img[alt^='A picture in'], .untypeset")).to_have_count(0)
        answers = "".join(sources(cells, "markdown")).count("<details>")
        expect(page.locator(".text_cell details:not([open]) > summary")).to_have_count(answers)

        explorers = page.locator(".code_cell figure").all()
        calls = re.findall(r"^(explore|planner)\(", "\n".join(sources(cells, "code")), re.M)
        assert len(explorers) >= max(len(calls), 1)
        for explorer in explorers:
            for slider in explorer.get_by_role("slider").all():
                expect(slider).to_be_enabled()
                before = explorer.locator("svg").inner_html()
                slider.press("End" if slider.input_value() == "0" else "Home")
                assert explorer.locator("svg").inner_html() != before
            others = int(bool(explorer.locator("figcaption small").inner_text()))
            expect(explorer.locator("+ .note a[href='#run']")).to_have_count(others)
