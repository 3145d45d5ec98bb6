import matplotlib
import pytest


@pytest.fixture(autouse=True)
def own_style():
    """Notebooks that run in this process may choose a style, which must not outlast them."""
    with matplotlib.rc_context():
        yield
