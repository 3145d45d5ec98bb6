from collections import Counter
from itertools import combinations
from math import comb, perm, prod
from zlib import crc32

import numpy as np
import pytest
from hypothesis import given
from scipy.stats import chisquare

import brute
import oddsbook as ob
from oddsbook.bingo import tickets
from oddsbook.bingo.simulation import sampling

COLUMNS = [range(1, 10), *(range(n, n + 10) for n in range(10, 80, 10)), range(80, 91)]


def assert_uniform(columns, outcomes):
    counts = Counter(map(tuple, columns.T.tolist()))
    assert len(counts) == outcomes
    assert chisquare(list(counts.values())).pvalue > 1e-3


@pytest.mark.parametrize("bound", [1, 2, 15, 256, 993, 63 * 62])
def test_below_is_uniform(bound):
    numbers = sampling.below(sampling.generator(1), [bound, 3], 2_000_001)
    counts = np.bincount(numbers[0])
    assert len(counts) == bound
    assert bound == 1 or chisquare(counts).pvalue > 1e-3


def test_weighted_agrees_with_a_plain_search():
    shares = tickets.layouts().share
    points = sampling.generator(1).random(100_000)
    expected = np.searchsorted(shares.cumsum(), points, side="right")
    assert (sampling.weighted(sampling.generator(1), shares, len(points)) == expected).all()


@pytest.mark.parametrize(("size", "drawn"), [(2, 1), (6, 4), (6, 6), (9, 4), (17, 3), (70, 2)])
def test_every_draw_is_equally_likely(size, drawn):
    draws = sampling.distinct(sampling.generator(1), size, np.empty((drawn, 100_000), np.uint8))
    assert draws.max() == size - 1
    assert_uniform(draws, perm(size, drawn))


def test_every_order_is_equally_likely():
    assert_uniform(sampling.shuffled(sampling.generator(1), 5, 50_000), perm(5))


@pytest.mark.parametrize("size", [1, 9, 36])
def test_landings_undo_the_shuffle(size):
    orders = sampling.shuffled(sampling.generator(1), size, 500)
    assert (sampling.landings(sampling.generator(1), size, 500) == orders.argsort(axis=0)).all()


@given(brute.games(side=7, spare=130))
def test_cards_follow_the_rules(game):
    for card in ob.deal(game, 3, seed=1).tolist():
        assert all(card[row][col] == 0 for row, col in game.free)
        for balls, cells in game.pools:
            assert len({card[row][col] for row, col in cells} & set(balls)) == len(cells)
    assert sorted(ob.draw(game, seed=1)) == list(range(1, game.pool + 1))


def assert_valid(ticket):
    assert (ticket > 0).sum(axis=1).tolist() == [5, 5, 5]
    for column, allowed in zip(ticket.T, COLUMNS, strict=True):
        numbers = column[column > 0].tolist()
        assert numbers
        assert numbers == sorted(set(numbers) & set(allowed))


def test_tickets_and_strips_are_valid():
    strips = ob.deal(ob.bingo90(), 600, seed=1, strips=True)
    for ticket in (*ob.deal(ob.bingo90(), 600, seed=1), *strips):
        assert_valid(ticket)
    for strip in strips.reshape(100, -1):
        assert sorted(strip[strip > 0]) == list(range(1, 91))


def tickets_by_profile():
    """How many tickets have each number of entries in each column, from every layout."""
    rows = np.array([np.isin(range(9), row) for row in combinations(range(9), 5)], dtype=int)
    codes = rows @ 4 ** np.arange(9)
    layouts = Counter((codes[:, None, None] + codes[:, None] + codes).ravel().tolist())
    profiles = {tuple(code // 4**c % 4 for c in range(9)): n for code, n in layouts.items()}
    return {
        profile: n * prod(map(comb, map(len, COLUMNS), profile))
        for profile, n in profiles.items()
        if min(profile)
    }


def test_tickets_are_uniform_among_all_valid_ones():
    ways = tickets_by_profile()
    total = sum(ways.values())
    assert (len(tickets.layouts().rows), total) == (735_210, 3_669_688_706_217_187_500)
    dealt = ob.deal(ob.bingo90(), 300_000, seed=1)
    seen = Counter(map(tuple, (dealt > 0).sum(axis=1).tolist()))
    expected = [len(dealt) * n / total for n in ways.values()]
    assert chisquare([seen[profile] for profile in ways], expected).pvalue > 1e-3
    # Given how full a column is, each choice of its rows and numbers is as likely as another.
    first = dealt[:, :, 0]
    assert_uniform(first[(first > 0).sum(axis=1) == 2].T, 3 * comb(9, 2))


def test_a_seed_repeats_a_deal():
    game = ob.bingo75()
    assert (ob.deal(game, 5, seed=3) == ob.deal(game, 5, seed=3)).all()
    assert ob.draw(game, 3) == ob.draw(game, 3) != ob.draw(game, 4)


def checksum(numbers):
    return crc32(np.array(numbers, dtype="<i2").tobytes())


@pytest.mark.parametrize(
    ("game", "strips", "cards", "orders"),
    [
        (ob.loteria(), False, 0x21470834, 0x6867A9FE),
        (ob.bingo75(), False, 0xF06903C8, 0xECA26B3C),
        (ob.bingo80(), False, 0x443091A8, 0x39DD73A0),
        (ob.bingo30(), False, 0x1F8B9DA0, 0x25BA3F9B),
        (ob.bingo90(), False, 0x4C732457, 0x2EF02B10),
        (ob.bingo90(), True, 0x0DD455F3, 0x2EF02B10),
        (ob.custom(45, free_center=True), False, 0xEBA02C09, 0xC6033AD7),
        (ob.custom(256, 3, 4), False, 0x64AC2A48, 0x02E915D7),
        (ob.custom(1000, 7, 7), False, 0x77FEDCD9, 0x9760D140),
        (ob.custom(900, 2, 3, by_column=True), False, 0x8C7B8D23, 0x65EC7316),
    ],
)
def test_seeds_give_what_people_may_have_printed(game, strips, cards, orders):
    """The checksums are those of version 0.1.0."""
    sizes = {1: 0, 7: 1, 96: 2**70, 1000: 3, 40_001: 4}
    dealt = [ob.deal(game, count, seed, strips) for count, seed in sizes.items()]
    assert checksum(np.concatenate(dealt)) == cards
    assert checksum([ob.draw(game, seed) for seed in range(50)]) == orders


def test_unused_letters_are_not_drawn():
    order = ob.draw(ob.bingo75("corners", skip_unused=True), seed=1)
    assert sorted(order) == [*range(1, 16), *range(61, 76)] != order
