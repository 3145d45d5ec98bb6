import io

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import uniform_filter

from oddsbook import charts
from oddsbook.explore import canvas

SOME = [charts.loteria_winners, charts.bingo_replay, charts.loteria_one_draw, charts.bingo_poisson]


def blurred(picture):
    """So that text may sit a fraction of a pixel away."""
    return uniform_filter(np.asarray(picture.convert("L"), dtype=float), 9)


def distance(live, chart):
    still = Image.open(io.BytesIO(chart.export("png", dpi=100)))
    return abs(blurred(Image.open(io.BytesIO(canvas.jpeg(live)))) - blurred(still)).max()


@pytest.mark.parametrize("function", SOME)
def test_the_live_picture_is_the_saved_one(function):
    assert distance(canvas.paint(function()), function()) < 45


def test_the_comparison_can_fail():
    assert distance(canvas.paint(charts.bingo_replay(call=31)), charts.bingo_replay(call=30)) > 45


def test_nothing_of_one_chart_is_left_in_the_next():
    def painted(order):
        canvas._backdrop.cache_clear()
        return {function: canvas.paint(function()).tobytes() for function in order}

    assert painted(SOME) == painted(SOME[::-1])
