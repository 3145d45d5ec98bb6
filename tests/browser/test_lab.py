"""Each notebook in real JupyterLab."""

from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from book import NOTEBOOKS
from jupyter_lab import notebook_page, run_all, scroll_to

expect.set_options(timeout=60_000)


def test_the_server_is_on_loopback_and_wants_its_token(lab):
    assert lab["hostname"] == "127.0.0.1"
    with pytest.raises(HTTPError, match="403"):
        build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{lab['port']}/api/contents")


@pytest.mark.parametrize("name", [path.name for path in NOTEBOOKS])
def test_dragging_a_slider_changes_the_picture(lab, chromium, name):
    with notebook_page(chromium, lab, name) as page:
        expect(page.locator(".jp-RenderedHTML img[alt]").first).to_be_attached()
        run_all(page)
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
        expect(page.locator(".jupyter-widgets-error-widget")).to_have_count(0)
        cell = page.locator(".jp-CodeCell", has=page.locator(".noUi-handle")).first
        picture, track = cell.locator("img.widget-image"), cell.locator(".noUi-base").first
        before = picture.get_attribute("src")
        scroll_to(track)
        cell.locator(".noUi-handle").first.drag_to(track, target_position={"x": 12, "y": 2})
        expect(picture).not_to_have_attribute("src", before)
        expect(picture).to_have_js_property("naturalWidth", 1600)  # sharp, once the hand rests
        expect(cell.get_by_role("alert")).to_have_count(0)


def test_a_notebook_that_a_reader_ran_and_saved_opens_with_its_pictures(lab, chromium):
    with notebook_page(chromium, lab, NOTEBOOKS[0].name) as page:
        run_all(page)
        page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    with notebook_page(chromium, lab, NOTEBOOKS[0].name) as page:
        explorer = page.locator(".jp-CodeCell").first
        expect(explorer.locator(".jp-RenderedHTML img[alt]")).to_be_attached(timeout=10_000)
