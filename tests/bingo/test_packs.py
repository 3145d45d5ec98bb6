import pytest

import oddsbook as ob


@pytest.mark.parametrize(
    ("cell", "number", "message"),
    [
        ((0, 0), 16, "1 to 15 in column 1"),
        ((0, 0), 99, "1 to 75"),
        ((1, 4), 0, "column 5"),
        ((0, 0), 2.5, "whole"),
    ],
)
def test_a_card_that_breaks_the_rules_is_refused(cell, number, message):
    cards = ob.deal(ob.bingo75(), 3, seed=1).astype(float)
    cards[2][cell] = number
    with pytest.raises(ValueError, match=rf"cards\[2\].*{message}"):
        ob.simulate(ob.bingo75(), cards)


def test_repeats_and_misplaced_ticket_numbers_are_refused():
    with pytest.raises(ValueError, match="not repeat"):
        ob.simulate(ob.custom(9, 2, 2), [[1, 2], [3, 1]])
    with pytest.raises(ValueError, match="keep to the columns"):
        ob.simulate(ob.bingo90(), ob.deal(ob.bingo90(), seed=1)[:, :, ::-1])
