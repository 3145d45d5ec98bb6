import pytest

import jupyter_lab


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with jupyter_lab.server(tmp_path_factory.mktemp("home"), "copies") as details:
        yield details


@pytest.fixture(scope="session")
def chromium():
    with jupyter_lab.browser() as browser:
        yield browser
