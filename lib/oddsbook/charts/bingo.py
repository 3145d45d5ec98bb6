"""Charts of one 75-ball card."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

import numpy as np

from oddsbook.bingo.exact.card import win_probability
from oddsbook.bingo.exact.hall import game_length
from oddsbook.bingo.games import bingo75
from oddsbook.bingo.patterns import Cell
from oddsbook.bingo.simulation.batches import simulate
from oddsbook.bingo.simulation.dealing import deal, draw
from oddsbook.bingo.simulation.sampling import generator, shuffled
from oddsbook.charts.axes import Axis
from oddsbook.charts.cards import ACROSS, DOWN, card_and_patterns, grid
from oddsbook.charts.chart import Chart
from oddsbook.charts.common import ANY_CHANCE, CHANCE, Seed, bars, call_axis, marker, mean_of
from oddsbook.charts.controls import Several, Slider, Switch
from oddsbook.charts.marks import Bars, Curve, Dots, Label, Mark
from oddsbook.charts.settings import figure
from oddsbook.charts.style import APPROXIMATE, EXACT, EXACT_PALE, MUTED, RAMP
from oddsbook.distribution import Distribution, Floats
from oddsbook.words import chance, counted

GAME = bingo75()
LETTERS = "BINGO"
CALLS = np.arange(1, GAME.pool + 1)
COMPARED = ("line", "six pack", "two lines", "corners", "x", "blackout")
FIRST_BINGO = CHANCE._replace(label="chance of the first bingo on this call")

Call = Annotated[int, Slider("call", 1, GAME.pool)]


@figure
def bingo_lines(seed: Seed = 1) -> Chart:
    """A random card and its 12 lines."""
    card = _card(deal(GAME, seed=seed)[0].tolist(), {})
    return card_and_patterns("A 75-ball card and its lines", GAME, card, 4)


@figure
def bingo_replay(call: Call = 30, seed: Seed = 1) -> Chart:
    """One game, stopped after any call."""
    numbers, balls = deal(GAME, seed=seed)[0].tolist(), draw(GAME, seed)
    marked_on = {(r, c): balls.index(numbers[r][c]) + 1 for r, c in GAME.cells}
    marked = GAME.free | {cell for cell, when in marked_on.items() if when <= call}
    lines = [line for pattern in GAME.patterns for line in pattern.covered(marked)]
    colours = dict.fromkeys(marked, EXACT_PALE) | {cell: EXACT for line in lines for cell in line}

    board = [[str(15 * row + col + 1) for col in range(15)] for row in range(5)]
    called = {divmod(ball - 1, 15): EXACT_PALE for ball in balls[:call]}
    last = divmod(balls[call - 1] - 1, 15)
    marks = [
        *_card(numbers, colours),
        *grid(board, called | {last: EXACT}, (36.2, 17.2), (2.65, 3.7), size=8.5),
        *(Label(letter, 35, 19.05 + 3.7 * row, bold=True) for row, letter in enumerate(LETTERS)),
        Label(f"{LETTERS[last[0]]} {balls[call - 1]}", 56, 7.5, size=34, bold=True),
        Label("The caller's board", 56, 15.5, MUTED),
    ]
    outcome = f"Bingo, with {counted(len(lines), 'line')} complete" if lines else "No bingo yet"
    table = [(n, ball, int(ball in np.ravel(numbers))) for n, ball in enumerate(balls[:call], 1)]
    return Chart(
        f"One game of bingo, after call {call}", marks, ACROSS, DOWN, diagram=True,
        subtitle=f"{counted(len(marked) - 1, 'number')} covered. {outcome}",
        table=[("call", "ball", "on the card"), *table],
    )  # fmt: skip


@figure
def bingo_simulated(
    games: Annotated[int, Slider("games", 10, 1_000_000, log=True)] = 1000,
    seed: Seed = 1,
    exact: Annotated[bool, Switch("show exact odds")] = True,
) -> Chart:
    """The call of the first bingo in simulated games, under the exact odds."""
    played, truth = simulate(GAME, games=games, seed=seed).length, game_length(GAME)
    marks = bars("simulated", played, reading=f"mean {mean_of(played)}")
    if exact:
        marks.append(
            Curve("exact", CALLS, truth.pmf(CALLS), EXACT, reading=f"mean {truth.mean():.2f}")
        )
    y = FIRST_BINGO._replace(high=0.06 if played.chances.max() <= 0.06 else None)
    subtitle = f"{counted(games, 'simulated game')}, any line wins"
    return Chart("When one card first has bingo", marks, call_axis(GAME.pool), y, subtitle=subtitle)


@figure
def bingo_poisson(mean: Annotated[float, Slider("Poisson mean", 30.0, 55.0)] = 42.0) -> Chart:
    """The first bingo against a Poisson distribution."""
    truth = game_length(GAME)
    poisson = [math.exp(k * math.log(mean) - mean - math.lgamma(k + 1)) for k in CALLS.tolist()]
    spread = f"spread {math.sqrt(mean):.1f}"
    return Chart(
        "The wait for bingo against a Poisson distribution",
        [
            Bars("exact", CALLS, truth.pmf(CALLS), EXACT_PALE, reading=f"spread {truth.std():.1f}"),
            Curve(f"Poisson({mean:g})", CALLS, poisson, APPROXIMATE, dashed=True, reading=spread),
        ],
        call_axis(GAME.pool),
        FIRST_BINGO._replace(high=0.08),
        subtitle="One card, any line wins. Spread is the standard deviation, in calls",
    )


@figure
def bingo_next_ball(call: Call = 42) -> Chart:
    """The chance that a call brings bingo to a card that is still waiting."""
    length = game_length(GAME)
    calls = CALLS[: length.values[-1]]
    now = length.pmf(calls) / length.sf(calls - 1)
    marks: list[Mark] = [marker(call), Curve("bingo on this call", calls, now, EXACT)]
    subtitle = f"No card is still waiting at call {call}"
    if (waiting := 1 - win_probability(GAME, call - 1)) > 0:
        here = (win_probability(GAME, call) - (1 - waiting)) / waiting
        marks.append(Dots("", [call], [float(here)], EXACT))
        subtitle = f"For a card with no bingo yet, call {call} brings it with chance {chance(here)}"
    y = ANY_CHANCE._replace(label="chance of bingo on this call, if none before")
    title = "The chance that the next ball brings bingo"
    return Chart(title, marks, call_axis(GAME.pool), y, subtitle=subtitle)


@figure
def bingo_next_wait() -> Chart:
    """The wait for a card's first bingo, and for its next if play goes on."""
    first, gap = game_length(GAME), _wait_for_second_line(games=100_000)
    return Chart(
        "The wait for a first bingo, and for the next",
        [
            *bars("first to second line (simulated)", gap, reading=f"mean {mean_of(gap)}"),
            Curve(
                "full urn to first line (exact)",
                CALLS,
                first.pmf(CALLS),
                EXACT,
                reading=f"mean {first.mean():.2f}",
            ),
        ],
        Axis("wait, in calls", -1, GAME.pool + 1),
        CHANCE,
        subtitle="One card. A wait of 0 means that one ball completed two lines",
    )


@figure
def bingo_patterns(
    call: Call = 50, patterns: Annotated[Sequence[str], Several("patterns", COMPARED)] = COMPARED
) -> Chart:
    """The chance of having completed each of several patterns."""
    marks: list[Mark] = [marker(call)]
    for name in patterns:
        game, colour = _won_by(name), RAMP[COMPARED.index(name)]
        here = win_probability(game, call)
        marks.append(Curve(name, CALLS, _won_by_call(name), colour, reading=chance(here)))
        marks.append(Dots("", [call], [float(here)], colour))
    y = ANY_CHANCE._replace(label="chance of having won by this call")
    title = "How soon one card completes each pattern"
    return Chart(title, marks, call_axis(GAME.pool), y, subtitle=f"The dots mark call {call}")


_won_by = lru_cache(bingo75)


@lru_cache
def _won_by_call(name: str) -> Floats:
    return game_length(_won_by(name)).cdf(CALLS)


def _wait_for_second_line(games: int) -> Distribution:
    """Simulated. To one card all balls are alike, so its cells may as well hold the first few."""
    called_at = shuffled(generator(seed=1), GAME.pool, games)
    lines = [
        [GAME.cells.index(cell) for cell in line - GAME.free]
        for pattern in GAME.patterns
        for line in pattern.shapes
    ]
    first, second = np.sort([called_at[line].max(axis=0) for line in lines], axis=0)[:2]
    return Distribution(np.bincount(second - first), "calls", games)


def _card(numbers: list[list[int]], colours: dict[Cell, str]) -> list[Mark]:
    texts = [[str(number or "★") for number in row] for row in numbers]
    heads = [
        Label(letter, 3.7 + 6.4 * c, 1.5, size=15, bold=True) for c, letter in enumerate(LETTERS)
    ]
    return [*grid(texts, colours, (0.5, 3.7), (6.4, 6.4), size=15), *heads]
