import math
from itertools import combinations

import numpy as np
from matplotlib import cycler, rc_context
from matplotlib.figure import Figure
from pytest import approx

import oddsbook as ob
from book import check_prose, prose, run, split_at

GAME = ob.loteria()


def shapes_of(game):
    return [shape for pattern in game.patterns for shape in pattern.shapes]


def best_crowd(count, draw):
    """By trying every crowd."""
    h = ob.winners(GAME, 1, call=draw).pmf(1)
    return max(range(count, 20_000), key=lambda n: math.comb(n, count) * (1 - h) ** n)


def test_solo_win():
    diagonals = ob.loteria(["line", "corners", "square"])
    shapes = shapes_of(diagonals)
    assert min(len(a | b) for a in shapes for b in shapes if a != b) == 6
    solo = ob.winners(diagonals, 1000, call=5).pmf(1)
    usual = shapes_of(GAME)
    covered = [len(a | b) for a, b in combinations(usual, 2)]
    p4, by_5 = (ob.win_probability(GAME, call) for call in (4, 5))
    check_prose(
        "01",
        given="2022 54 53 16 0 1 2 3 4 5 15 999 1000 1,000 75",
        computed=[
            f"the chances of the {len(usual)} patterns",
            rf"p_4 = {len(usual)} \cdot \frac{{4}}{{54}} \cdot \frac{{3}}{{53}} \cdot "
            r"\frac{2}{52} \cdot \frac{1}{51}",
            rf"\frac{{{len(usual)} \cdot 4!}}{{54 \cdot 53 \cdot 52 \cdot 51}}",
            f"exactly, is ${(by_5 - p4) / p4} p_4$",
            f"No pair fits in fewer than {min(covered)} cells",
            f"There are {covered.count(6)} pairs that fit in six cells",
            f"so at draw {min(covered)} it comes out too high",
            f"on the fifth draw is **{ob.winners(GAME, 1000, call=5).pmf(1):.1%}**",
            f"with {len(shapes)} patterns, and gives {solo:.1%}",
            f"comes to {ob.game_length(GAME, 1000).sf(4):.1%}",
        ],
    )


def test_many_winners():
    pair = best_crowd(2, draw=5)
    sole = np.array([ob.winners(GAME, n).pmf(1) for n in (*range(1, 6600, 50), *range(6600, 6700))])
    assert (np.diff(sole) < 0).all()
    check_prose(
        "02",
        given="1,000 1 2 4 5 6",
        computed=[
            f"one winner on the fifth is {ob.winners(GAME, 1000, call=5).pmf(1):.1%}",
            "One published solution says 4293",
            f"The prize is shared in {ob.winners(GAME, 1000).sf(1):.1%} of games",
            f"likeliest with **{best_crowd(1, draw=5)} players**",
            f"about {ob.game_length(GAME, 1000).mean():.2f} draws",
            f"{pair} players. Its height is {ob.winners(GAME, pair, call=5).pmf(2):.1%}",
            f"rounded down: {best_crowd(1, draw=6)} players",
            f"It is {6600 + (sole[-100:] >= 0.5).sum():,} players",
        ],
    )


def test_the_peaks_fall_and_are_evenly_spaced():
    crowds = [best_crowd(count, draw=5) for count in (1, 2, 3, 4)]
    heights = [ob.winners(GAME, n, call=5).pmf(k) for k, n in enumerate(crowds, start=1)]
    assert np.diff(crowds, prepend=0).tolist() == [crowds[0]] * 4
    assert heights == sorted(heights, reverse=True)


def test_which_house_rules_hold_a_pattern_that_already_wins():
    def holds(big, small):
        return any(a <= b for a in shapes_of(ob.loteria(small)) for b in shapes_of(ob.loteria(big)))

    assert holds("x", "corners")
    assert holds("frame", "row")
    assert holds("blackout", "row")
    assert not holds("diagonal", ["row", "column", "corners", "square"])
    assert [len(shape) for shape in shapes_of(ob.loteria("frame"))] == [12]


def test_editing_the_formula_changes_the_picture():
    setup, (cell, *_) = split_at("02", "sp.lambdify(")
    edit = "exactly / (1 - (1 - h) ** N)"
    assert f"`{edit}`" in prose("02")
    solo = []
    for source in cell, cell.replace("exactly", edit, 1):
        ax = Figure().subplots()
        run([*setup, source])["plot_winners"](ax)
        solo.append(ax.lines[0].get_ydata())
    assert solo[0].argmax() + 1 == best_crowd(1, draw=5)
    assert solo[0][999] == approx(ob.winners(GAME, 1000, call=5).pmf(1))
    assert solo[1][0] == approx(1)


def plot_winners(rc=None, **settings):
    setup, (cell, *_) = split_at("02", "sp.lambdify(")
    plot = run([*setup, cell])["plot_winners"]
    with rc_context(rc):
        ax = Figure().subplots()
        plot(ax, **settings)
    return ax.lines


def test_the_end_of_the_axis_is_not_marked_as_a_peak():
    solo, pair = plot_winners(players=5000, winners=2)
    assert (solo.get_marker(), solo.get_label()) == ("o", f"$k$ = 1: {best_crowd(1, draw=5):,}")
    assert (pair.get_marker(), pair.get_label()) == ("None", "$k$ = 2: off the axis")


def test_the_plot_takes_a_style_sheet_with_few_colours():
    lines = plot_winners({"axes.prop_cycle": cycler(color="rgb")}, winners=3)
    assert [line.get_color() for line in lines] == ["r", "g", "b"]
