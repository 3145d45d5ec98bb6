import pytest

import oddsbook as ob
from oddsbook.terminal.rules import Round


@pytest.fixture
def rigged():
    """Makes a round whose urn starts with the given balls, on this card:

    1 16   31 46 61
    2 17   32 47 62
    3 18 FREE 48 63
    4 19   34 49 64
    5 20   35 50 65
    """

    def make(*balls, win="line"):
        play = Round(ob.bingo75(win), seed=0)
        play.card = {(row, col): 15 * col + row + 1 for row, col in play.card}
        play.urn = [*balls, *(ball for ball in range(1, 76) if ball not in balls)]
        return play

    return make


@pytest.fixture
def played(rigged):
    """Makes a rigged round and plays it: a number is a ball drawn, a word is a move."""

    def make(*events, win="line"):
        play = rigged(*(event for event in events if isinstance(event, int)), win=win)
        for event in events:
            getattr(play, "draw" if isinstance(event, int) else event)()
        return play

    return make
