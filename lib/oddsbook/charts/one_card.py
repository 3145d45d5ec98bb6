"""Charts of one 75-ball card."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import cycle
from typing import Annotated

import numpy as np
from matplotlib.axes import Axes

from oddsbook.bingo.exact.card import win_probability
from oddsbook.bingo.exact.hall import game_length
from oddsbook.bingo.games import bingo75
from oddsbook.bingo.packs import check_pack
from oddsbook.bingo.patterns import Cell
from oddsbook.bingo.simulation.batches import simulate
from oddsbook.bingo.simulation.dealing import deal, draw
from oddsbook.bingo.simulation.playing import random_calls, winning_calls
from oddsbook.bingo.simulation.sampling import generator
from oddsbook.charts.chart import figure
from oddsbook.charts.controls import Several, Slider, Switch
from oddsbook.charts.diagrams import PALE, STRONG, grid, page, winning_shapes, write
from oddsbook.charts.picture import Details
from oddsbook.charts.plotting import (
    Seed,
    bars,
    chance_axis,
    dashed,
    mark,
    mean_of,
    pens,
    reading,
    table,
    whole_axis,
)
from oddsbook.distribution import Distribution
from oddsbook.words import chance, counted

GAME = bingo75()
LETTERS = "BINGO"
CALLS = np.arange(1, GAME.pool + 1)
COMPARED = ("line", "six pack", "two lines", "corners", "x", "blackout")
FIRST_BINGO = "chance of the first bingo on this call"

Call = Annotated[int, Slider("call", 1, GAME.pool)]
Patterns = Annotated[Sequence[str], Several("patterns", COMPARED, GAME)]


@figure
def bingo_lines(ax: Axes, seed: Seed = 1) -> Details:
    """A random card and its 12 lines."""
    _card(ax, deal(GAME, seed=seed)[0].tolist(), {})
    return winning_shapes(ax, GAME, "A 75-ball card and its lines", seed, 4)


@figure
def bingo_replay(ax: Axes, call: Call = 30, seed: Seed = 1) -> Details:
    """One game, stopped after any call."""
    numbers, balls = deal(GAME, seed=seed)[0].tolist(), draw(GAME, seed)
    marked_on = {(r, c): balls.index(numbers[r][c]) + 1 for r, c in GAME.cells}
    marked = GAME.free | {cell for cell, when in marked_on.items() if when <= call}
    lines = [line for pattern in GAME.patterns for line in pattern.covered(marked)]
    _card(ax, numbers, dict.fromkeys(marked, PALE) | {c: STRONG for line in lines for c in line})

    write(
        ax, 56, 7.5, f"{LETTERS[(balls[call - 1] - 1) // 15]} {balls[call - 1]}", 5, weight="bold"
    )
    write(ax, 56, 15.5, "Called so far")
    for row, letter in enumerate(LETTERS):
        called = sorted(ball for ball in balls[:call] if (ball - 1) // 15 == row)
        write(ax, 36, 19.5 + 3.6 * row, f"{letter}   {' '.join(map(str, called))}", 1.5, ha="left")

    outcome = "No bingo yet"
    if lines:
        won = min(max(marked_on[cell] for cell in line - GAME.free) for line in lines)
        outcome = f"Bingo on call {won}, and {counted(len(lines), 'line')} complete"
    covered = counted(len(marked) - 1, "number")
    page(ax, f"One game of bingo (seed {seed}), after call {call}\n{covered} covered. {outcome}")
    rows = [(n, ball, int(ball in np.ravel(numbers))) for n, ball in enumerate(balls[:call], 1)]
    return Details([("call", "ball", "on the card"), *rows])


@figure
def bingo_simulated(
    ax: Axes,
    games: Annotated[int, Slider("games", 10, 1_000_000, log=True)] = 1000,
    seed: Seed = 1,
    exact: Annotated[bool, Switch("show exact odds")] = True,
) -> Details:
    """The call of the first bingo in simulated games, under the exact odds."""
    exact_pen, simulated_pen, *_ = pens(ax)
    played, truth = _played(games, seed), _wait("line")
    bars(
        ax,
        played.values,
        played.chances,
        simulated_pen,
        label=reading("simulated", f"mean {mean_of(played)}"),
    )
    if exact:
        ax.plot(
            CALLS, truth.pmf(CALLS), label=reading("exact", f"mean {mean_of(truth)}"), **exact_pen
        )
    setting = f"Any line wins. {counted(games, 'simulated game')} (seed {seed})"
    _finish(ax, f"When one card first has bingo\n{setting}")
    results = {"simulated": played, "exact": truth} if exact else {"simulated": played}
    return Details(table("call", FIRST_BINGO, results))


@figure
def bingo_poisson(
    ax: Axes, mean: Annotated[float, Slider("Poisson mean", 30.0, 55.0)] = 42.0
) -> None:
    """The first bingo against a Poisson distribution."""
    from scipy.stats import poisson  # slow to import

    exact, _, approximate, *_ = pens(ax)
    truth = _wait("line")
    bars(ax, CALLS, truth.pmf(CALLS), exact, 0.35, reading("exact", f"spread {truth.std():.1f}"))
    label = reading(f"Poisson({mean:g})", f"spread {mean**0.5:.1f}")
    ax.plot(CALLS, poisson.pmf(CALLS, mean), label=label, **dashed(approximate))
    setting = "One card, any line wins. Spread is the standard deviation"
    _finish(ax, f"The wait for bingo against a Poisson distribution\n{setting}")


@figure
def bingo_next_ball(ax: Axes, call: Call = 42) -> None:
    """The chance that a call brings bingo to a card that is still waiting."""
    length, exact = _wait("line"), pens(ax)[0]
    calls = CALLS[: int(length.ppf(1))]
    now = length.pmf(calls) / length.sf(calls - 1)
    ax.plot(calls, now, label="bingo on this call", **exact)
    if call in calls:
        mark(ax, call, [(now[call - 1], exact)])
        said = f"For a card with no bingo yet, at call {call}: {chance(now[call - 1])}"
    else:
        said = f"No card is still waiting at call {call}"
    whole_axis(ax, "call", 0, GAME.pool)
    chance_axis(ax, "chance, if no bingo before")
    ax.set_title(f"The chance that the next ball brings bingo\n{said}")


@figure
def bingo_next_wait(ax: Axes) -> Details:
    """The wait for a card's first bingo, and for its next if play goes on."""
    exact, simulated, *_ = pens(ax)
    first, gap = _wait("line"), _wait_for_second_line()
    names = "first to second line (simulated)", "full urn to first line (exact)"
    bars(ax, gap.values, gap.chances, simulated, label=reading(names[0], f"mean {mean_of(gap)}"))
    ax.plot(CALLS, first.pmf(CALLS), label=reading(names[1], f"mean {mean_of(first)}"), **exact)
    setting = "One card. A wait of 0 means that one ball completed two lines"
    _finish(ax, f"The wait for a first bingo, and for the next\n{setting}")
    ax.set_xlabel("wait, in calls")
    return Details(table("wait, in calls", "chance", {names[0]: gap, names[1]: first}))


@figure
def bingo_patterns(ax: Axes, call: Call = 50, patterns: Patterns = COMPARED) -> None:
    """The chance of having completed each of several patterns."""
    if not patterns:
        raise ValueError("choose at least one pattern")
    pen_of = dict(zip(dict.fromkeys([*COMPARED, *patterns]), cycle(pens(ax)[3:]), strict=False))
    for name in patterns:
        label = reading(name, chance(win_probability(_won_by(name), call)))
        ax.plot(CALLS, _wait(name).cdf(CALLS), label=label, **pen_of[name])
    mark(ax, call, [(_wait(name).cdf(call), pen_of[name]) for name in patterns])
    _finish(ax, f"How soon one card completes each pattern\nDots at call {call}", "chance by then")


def _finish(ax: Axes, title: str, y: str = "share of games") -> None:
    whole_axis(ax, "call", 0, GAME.pool)
    chance_axis(ax, y)
    ax.set_title(title)


def _card(ax: Axes, numbers: list[list[int]], shades: dict[Cell, float]) -> None:
    texts = [[str(number or "★") for number in row] for row in numbers]
    grid(ax, texts, shades, (0.5, 3.7, 6.4, 6.4), 2.2)
    for column, letter in enumerate(LETTERS):
        write(ax, 3.7 + 6.4 * column, 1.8, letter, 2.2, weight="bold")


_won_by = lru_cache(bingo75)


@lru_cache
def _wait(pattern: str) -> Distribution:
    return game_length(_won_by(pattern))


@lru_cache(maxsize=8)
def _played(games: int, seed: int) -> Distribution:
    return simulate(GAME, games=games, seed=seed).length


@cache
def _wait_for_second_line(games: int = 100_000) -> Distribution:
    card, called_at = check_pack(GAME, deal(GAME, seed=1)), random_calls(GAME, generator(1), games)
    first, second = (
        winning_calls(_won_by(win), card, called_at)[0] for win in ("line", "two lines")
    )
    return Distribution(np.bincount(second - first), "calls", games)
