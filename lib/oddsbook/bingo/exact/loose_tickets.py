"""The urn of a hall of loose 90-ball tickets, for patterns that only count a ticket's marks.

Numbers rise down a column, so for a row it matters which balls are out, not only how many.
"""

from math import comb

import numpy as np

from oddsbook.bingo.exact.losing_sets import NotExact, losing_sets
from oddsbook.bingo.exact.urns import Axis, Urn
from oddsbook.bingo.games import Game
from oddsbook.distribution import Floats

FIRST, MIDDLE, LAST = 9, 10, 11  # the balls of a column; seven columns are middle ones
# The ways to place a ticket's blanks depend only on how many of its columns hold three numbers.
LAYOUTS = np.array([1710, 639, 240, 90, 0, 0, 0])


def ticket_urn(game: Game) -> Urn:
    """The urn with an axis for the first column, the last, and the seven between."""
    losing = losing_sets(game.patterns, (game.cells,))
    need = int(np.count_nonzero(losing))
    if losing[need - 1] < comb(15, need - 1):
        raise NotExact(
            "a hall of 90-ball tickets has exact odds only for the full house and early five, "
            f"not for {' or '.join(pattern.name for pattern in game.patterns)}: use simulate"
        )
    won, waiting = _chances(need)
    points = np.arange(won.size, dtype=np.int32).reshape(FIRST + 1, LAST + 1, -1)
    return Urn([Axis(FIRST), Axis(LAST), Axis(MIDDLE, 7)], won, waiting, points)


def _chances(need: int) -> Floats:
    """For each state, the chances that a ticket has `need` marks, and that it has fewer."""
    # `[spare, threes, marks, position]` counts the ways to fill the columns so far with `spare`
    # numbers beyond one each, `threes` columns of three, and `marks` numbers that are out.
    ends = middle = np.eye(7 * 4 * 16, 1).reshape(7, 4, 16, 1)
    for size in (LAST, FIRST):
        ends = np.concatenate([_with_column(ends, size, out) for out in range(size + 1)], -1)
    for done in range(7):
        # The positions in which no column has fewer than `out` balls out come last.
        rests = (middle[..., -comb(MIDDLE - out + done, done) :] for out in range(MIDDLE + 1))
        middle = np.concatenate([_with_column(r, MIDDLE, out) for out, r in enumerate(rests)], -1)

    # A whole ticket has six spare numbers, so the ends have those that the middle lacks.
    layouts = LAYOUTS[np.add.outer(range(4), range(4))]
    wins = np.add.outer(range(16), range(16)) >= need
    fits = np.einsum("stme,tu,wmn->wesun", ends[::-1], layouts, [wins, ~wins], optimize=True)
    tickets = np.tensordot(fits, middle, 3)
    return tickets / tickets[1, 0, 0]  # before the first ball, all of them are waiting


def _with_column(ways: Floats, size: int, out: int) -> Floats:
    """The counts after one more column, of whose `size` balls so many are out."""
    more = np.zeros_like(ways)
    for numbers in (1, 2, 3):
        for marks in range(numbers + 1):
            spare, three = numbers - 1, numbers // 3
            choices = comb(out, marks) * comb(size - out, numbers - marks)
            more[spare:, three:, marks:] += choices * ways[: 7 - spare, : 4 - three, : 16 - marks]
    return more
