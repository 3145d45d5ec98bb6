"""A real JupyterLab, started by `oddsbook lab`, and a real browser to work it."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

# Keep JupyterLab from asking the internet for news, updates and extensions.
OFFLINE = {
    "LabApp": {
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "extension_manager": "readonly",
        "news_url": None,
        "expose_app_in_browser": True,
        "open_browser": False,
    }
}
ODDSBOOK = Path(sys.executable).with_name("oddsbook")
PATIENCE = 120_000  # milliseconds


@contextmanager
def server(home, *arguments, command=ODDSBOOK):
    """The running server's details, as JupyterLab records them. It works in `home`."""
    (home / "jupyter_lab_config.json").write_text(json.dumps(OFFLINE))
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            [command, "lab", *arguments],
            cwd=home,
            env=os.environ | dict.fromkeys(places, str(home)),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + PATIENCE / 1000
        while "Control-C" not in (home / "log").read_text() or not list(home.glob("*-open.html")):
            assert process.poll() is None, (home / "log").read_text()
            assert time.monotonic() < deadline, (home / "log").read_text()
            time.sleep(0.1)
        yield json.loads((home / f"jpserver-{process.pid}.json").read_text())
    finally:
        process.terminate()
        process.wait()


@contextmanager
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        assert path, "the browser tests need chromium on PATH"
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def notebook_page(chromium, details, name, height=1100):
    """A page with the notebook open and its kernel ready."""
    page = chromium.new_page(viewport={"width": 1300, "height": height})
    page.set_default_timeout(PATIENCE)
    address = f"http://127.0.0.1:{details['port']}/lab/tree/{name}"
    page.goto(f"{address}?reset&token={details['token']}")
    page.wait_for_function(f"{KERNEL}?.status == 'idle'")
    try:
        yield page
        page.evaluate(f"{KERNEL}.shutdown()")
    finally:
        page.close()


KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def run_all(page):
    """Choose Run All Cells from the menu, as the notebooks say to, and wait for the last cell."""
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    expect(page.locator(".jp-Notebook .jupyter-widgets").first).to_be_attached(timeout=PATIENCE)
    page.wait_for_function(
        """() => [...jupyterapp.shell.currentWidget.model.cells]
            .every(cell => cell.type != 'code' || cell.executionState == 'idle')"""
    )


def scroll_to(control):
    """Bring it into view and let it settle: cells are laid out as they come near, and shift it."""
    while True:
        before = control.bounding_box()
        control.scroll_into_view_if_needed()
        control.page.wait_for_timeout(700)
        if control.bounding_box() == before:
            return
