"""`oddsbook lab` with a real server."""

import socket
import time

from book import NOTEBOOKS
from jupyter_lab import ODDSBOOK, notebook_page, run_all, server
from oddsbook.copies import fingerprint


def test_a_readers_port_terminal_and_unedited_copy(tmp_path, chromium, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    copy, found = tmp_path / "mine" / NOTEBOOKS[1].name, tmp_path / "found"
    with (
        server(tmp_path, "--no-browser", "--port", str(port), "mine") as details,
        notebook_page(chromium, details, copy.name) as page,
    ):
        assert details["port"] == port
        run_all(page)
        page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        page.evaluate(
            """async () => (await jupyterapp.serviceManager.terminals.startNew())
                .send({type: 'stdin', content: ['command -v oddsbook > new; mv new found\\n']})"""
        )
        deadline = time.monotonic() + 30
        while not found.exists() and time.monotonic() < deadline:
            page.wait_for_timeout(100)
    assert found.read_text().strip() == str(ODDSBOOK)
    assert copy.read_bytes() != NOTEBOOKS[1].read_bytes()
    assert fingerprint(copy) == fingerprint(NOTEBOOKS[1])
