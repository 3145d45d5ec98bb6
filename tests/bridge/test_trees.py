from itertools import product

import pytest

from oddsbook.bridge import Auction, link_tree
from oddsbook.bridge.trees import opening_tree

PLACINGS = list(product(range(4), repeat=2))


@pytest.mark.parametrize("placing", PLACINGS)
def test_each_placing_is_reached_by_players_who_see_only_their_own_cards(placing):
    tree, calls = link_tree(), []
    while tree.branches:
        assert tree.caller == (len(calls) + 1) % 4
        calls.append(tree.calls[placing[0] == tree.caller, placing[1] == tree.caller])
        tree = tree.branches[calls[-1]]
    assert tree.placings == (placing,)
    assert link_tree().table()[placing] == tuple(calls)
    assert calls[-1] == "Bid"
    assert "1D" in Auction(["1C", *calls[:-1]]).legal_calls()


def test_the_16_placings_take_16_different_links():
    table = link_tree().table()
    assert list(table) == PLACINGS
    assert len(set(table.values())) == 16


def test_the_holder_of_the_first_card_opens():
    assert opening_tree().table() == {
        (seat,): ("Pass",) * passes + ("Bid",) for passes, seat in enumerate([1, 2, 3, 0])
    }


def test_the_shared_tree_cannot_be_edited():
    with pytest.raises(TypeError):
        link_tree().calls[True, True] = "Pass"
