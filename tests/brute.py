"""Slow and plain twins of the fast routines, in exact fractions, and random games to try."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import chain, combinations, permutations, product
from math import comb, prod

from hypothesis import assume
from hypothesis import strategies as st

import oddsbook as ob


def all_cards(game):
    """Each possible card, as {cell: number}."""
    fillings = [permutations(balls, len(cells)) for balls, cells in game.pools]
    return [dict(zip(game.cells, chain(*parts), strict=True)) for parts in product(*fillings)]


def winning_call(game, card, order):
    """Found by marking the card ball by ball."""
    for call in range(1, len(order) + 1):
        if game.has_won(cell for cell, number in card.items() if number in order[:call]):
            return call
    raise AssertionError("a full card has not won")


@cache
def winning_calls(game, cards):
    """{the call on which each card wins: chance}, from every order of the balls and every hall."""
    deck = all_cards(game)
    orders = Counter(
        tuple(sorted(Counter(winning_call(game, card, order) for card in deck).items()))
        for order in permutations(range(1, game.pool + 1))
    )
    halls = Counter()
    for calls, repeats in orders.items():
        for picks in product(calls, repeat=cards):
            halls[tuple(call for call, _ in picks)] += repeats * prod(ways for _, ways in picks)
    total = halls.total()
    return {calls: Fraction(ways, total) for calls, ways in halls.items()}


def hall(game, cards, prizes=1, each=1):
    """{(length, winners): chance}, among people who hold `each` of the cards."""
    outcomes = Counter()
    for calls, chance in winning_calls(game, cards).items():
        people = [min(calls[first : first + each]) for first in range(0, cards, each)]
        end = sorted(people)[prizes - 1]
        outcomes[end, sum(call <= end for call in people)] += chance
    return dict(outcomes)


def margin(outcomes, place):
    """The distribution of one part of the outcome."""
    chances = Counter()
    for outcome, chance in outcomes.items():
        chances[outcome[place]] += chance
    return chances


def won_by(game, call):
    """One card's chance, from every set of marks."""
    cells, others = game.cells, game.pool - len(game.cells)
    ways = sum(
        comb(others, call - size) * sum(map(game.has_won, combinations(cells, size)))
        for size in range(min(call, len(cells)) + 1)
    )
    return Fraction(ways, comb(game.pool, call))


@st.composite
def pictures(draw, rows, cols):
    row = st.text("X.", min_size=cols, max_size=cols)
    return " ".join(draw(st.lists(row, min_size=rows, max_size=rows)))


@st.composite
def games(draw, side=3, spare=3):
    """Games of up to this side, with up to `spare` more balls in a pool than cells."""
    rows, cols = draw(st.integers(1, side)), draw(st.integers(1, side))
    free = rows % 2 == cols % 2 == 1 and rows * cols > 1 and draw(st.booleans())
    by_column, extra = draw(st.booleans()), draw(st.integers(0, spare))
    pool = (rows + extra) * cols if by_column else rows * cols + extra
    card = ob.custom(pool, rows, cols, free, by_column, "blackout")
    wins = st.sampled_from(card.pattern_names) | pictures(rows, cols)
    try:
        return card.won_by(draw(st.lists(wins, min_size=1, max_size=3)))
    except ValueError as error:
        assume("needs no ball" not in str(error))
        raise


TINY = [
    ob.custom(4, 1, 2, by_column=True, win="row"),
    ob.custom(6, 2, 2, by_column=True, win="line"),
    ob.custom(6, 2, 2, by_column=True, win=["XX X.", ".X .X"]),
    ob.custom(6, 2, 2, by_column=True, win="two lines"),
    ob.custom(6, 1, 3, free_center=True, by_column=True, win="row"),
    ob.custom(6, 2, 3, by_column=True, win=["X.. X..", "XX. ..."]),
    ob.custom(5, 2, 2, win=["row", "diagonal"]),
    ob.custom(4, 2, 2, win="blackout"),
]
