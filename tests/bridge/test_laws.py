import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook.bridge import Auction, Laws, State


def legal_by_the_book(calls, laws):
    """The legal calls, found from the whole history and who made each call."""
    if len(calls) >= 4 and calls[-3:] == ["Pass"] * 3:
        return []
    actions = [(turn, call) for turn, call in enumerate(calls) if call != "Pass"]
    if not actions:
        return ["Pass", *laws.ladder]
    turn, action = actions[-1]
    by_opponent = (len(calls) - turn) % 2 == 1
    last_bid = [call for call in calls if call in laws.ladder][-1]
    return [
        "Pass",
        *["X"] * (laws.doubles and by_opponent and action == last_bid),
        *["XX"] * (laws.redoubles and by_opponent and action == "X"),
        *laws.ladder[laws.ladder.index(last_bid) + 1 :],
    ]


@given(st.builds(Laws, st.integers(0, 40), st.booleans(), st.booleans()), st.data())
def test_the_small_state_agrees_with_the_whole_history(laws, data):
    calls = []
    while True:
        auction, legal = Auction(calls, laws=laws), legal_by_the_book(calls, laws)
        assert auction.legal_calls() == legal
        assert auction.is_complete == (not legal)
        if not legal:
            break
        calls.append(data.draw(st.sampled_from(legal[:5])))


def test_the_ladder_runs_from_one_club_to_seven_notrump():
    ladder = Laws().ladder
    assert ladder[:6] == ("1C", "1D", "1H", "1S", "1NT", "2C")
    assert ladder[34:] == ("7NT",)


@pytest.mark.parametrize(
    ("laws", "counts"),
    [(Laws(), (4, 21, 7)), (Laws(redoubles=False), (4, 9, 3)), (Laws(doubles=False), (4, 3, 1))],
)
def test_openings_links_and_endings(laws, counts):
    assert (len(laws.openings()), len(laws.links()), len(laws.endings())) == counts


def test_without_doubles_there_are_no_redoubles():
    assert Laws(doubles=False, redoubles=True) == Laws(doubles=False, redoubles=False)


@pytest.mark.parametrize(
    ("laws", "state", "call", "rule"),
    [
        (Laws(doubles=False), State(1), "X", "doubles are not allowed"),
        (Laws(redoubles=False), State(1, "X"), "XX", "redoubles are not allowed"),
        (Laws(2), State(), "1H", "a call must be Pass, X, XX or a bid from 1C to 1D"),
        (Laws(0), State(), "1C", "a call must be Pass, X, XX or a bid on the ladder"),
    ],
)
def test_narrower_laws_say_what_they_forbid(laws, state, call, rule):
    assert laws.objection(state, call) == rule


def test_numpy_integers_and_whole_floats_are_heights():
    assert Laws(np.int8(3)).ladder == Laws(3.0).ladder == ("1C", "1D", "1H")
