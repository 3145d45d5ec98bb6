import numpy as np
import pytest

import oddsbook as ob

# Its columns run 1-10, 11-20 and so on.
TENS = [
    [1, 0, 21, 0, 41, 0, 61, 0, 81],
    [10, 20, 0, 31, 0, 51, 0, 71, 0],
    [0, 0, 30, 40, 50, 0, 70, 0, 90],
]


def slips(game, cards):
    with pytest.raises(ValueError, match="slip") as error:
        ob.simulate(game, cards, games=1)
    return str(error.value).splitlines()


def test_every_slip_is_listed_at_once_by_card_and_cell():
    cards = ob.deal(ob.bingo75(), 42, seed=1).astype(float)
    cards[41, 0, 0], cards[41, 1, 4], cards[2, 4, 1], cards[0, 3, 3] = 16, 0, 17.5, np.nan
    cards[6, :, 0] = 1, 2, 3, 2, 5
    assert slips(ob.bingo75(), cards) == [
        "the cards have 5 slips:",
        "card 1, row 4, column 4: nan is not among the calls 46 to 60.",
        "card 3, row 5, column 2: 17.5 is not among the calls 16 to 30.",
        "card 7, row 4, column 1: 2.0 is on the card twice.",
        "card 42, row 1, column 1: 16.0 is not among the calls 1 to 15.",
        "card 42, row 2, column 5: a blank is not among the calls 61 to 75.",
    ]


def test_a_tickets_slips():
    cards = np.array([TENS] * 4)
    cards[0, 0, 0], cards[1, 1, 1], cards[2, 1, :3] = 0, 9, (10, 0, 25)
    assert slips(ob.bingo90(), cards)[1:] == [
        "card 1, row 1: must have five numbers.",
        "card 2: must have a number in each column.",
        "card 2, row 2, column 2: 9 belongs in another column.",
        "card 3: must have a number in each column.",
    ]


def test_a_tickets_columns_may_end_on_the_tens():
    played = ob.simulate(ob.bingo90("full house"), TENS, games=2000, seed=1).length
    assert played.mean() == pytest.approx(15 * 91 / 16, abs=4 * played.mean_error())


def test_a_number_printed_in_the_free_cell_is_no_part_of_the_game():
    cards = ob.deal(ob.bingo75(), 3, seed=1)
    before = ob.simulate(ob.bingo75(), cards, games=99, seed=1)
    cards[:, 2, 2] = 33, cards[1, 0, 0], 5021
    assert repr(ob.simulate(ob.bingo75(), cards, games=99, seed=1)) == repr(before)


def test_a_flood_of_slips_is_counted_and_cut_short():
    lines = slips(ob.loteria(), np.full((100, 4, 4), 99))
    assert lines[0] == "the cards have 1,600 slips, starting with these 1,000:"
    assert len(lines) == 1001
