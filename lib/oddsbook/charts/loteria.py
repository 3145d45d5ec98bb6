"""Charts of Lotería."""

import math
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

import numpy as np

from oddsbook.bingo.exact.hall import game_length, winners
from oddsbook.bingo.games import Game, loteria
from oddsbook.bingo.simulation.dealing import deal
from oddsbook.charts import common
from oddsbook.charts.axes import Axis
from oddsbook.charts.cards import card_and_patterns, grid
from oddsbook.charts.chart import Chart
from oddsbook.charts.common import ANY_CHANCE, MostWinners, Players, Seed
from oddsbook.charts.controls import Several, Slider
from oddsbook.charts.marks import Bars, Label
from oddsbook.charts.settings import Values, figure
from oddsbook.charts.style import EXACT, EXACT_PALE, RAMP
from oddsbook.distribution import Floats
from oddsbook.words import chance, counted

# The traditional deck, in its numbered order.
DECK = [
    "El Gallo",
    "El Diablito",
    "La Dama",
    "El Catrín",
    "El Paraguas",
    "La Sirena",
    "La Escalera",
    "La Botella",
    "El Barril",
    "El Árbol",
    "El Melón",
    "El Valiente",
    "El Gorrito",
    "La Muerte",
    "La Pera",
    "La Bandera",
    "El Bandolón",
    "El Violoncello",
    "La Garza",
    "El Pájaro",
    "La Mano",
    "La Bota",
    "La Luna",
    "El Cotorro",
    "El Borracho",
    "El Negrito",
    "El Corazón",
    "La Sandía",
    "El Tambor",
    "El Camarón",
    "Las Jaras",
    "El Músico",
    "La Araña",
    "El Soldado",
    "La Estrella",
    "El Cazo",
    "El Mundo",
    "El Apache",
    "El Nopal",
    "El Alacrán",
    "La Rosa",
    "La Calavera",
    "La Campana",
    "El Cantarito",
    "El Venado",
    "El Sol",
    "La Corona",
    "La Chalupa",
    "El Pino",
    "El Pescado",
    "La Palma",
    "La Maceta",
    "El Arpa",
    "La Rana",
]
PUZZLE = ("row", "column", "corners", "square")


@lru_cache(maxsize=64)
def _game(rules: Sequence[str]) -> Game:
    if not rules:
        raise ValueError("choose at least one house rule, or nobody can win")
    return loteria(rules)


def _draws(earlier: Values) -> Slider:
    possible = game_length(_game(earlier["rules"])).values
    return Slider("draw", int(possible[0]), int(possible[-1]))


Rules = Annotated[
    Sequence[str], Several("house rules", (*PUZZLE, "diagonal", "x", "frame", "blackout"))
]
Draw = Annotated[int, _draws]


@figure
def loteria_board(seed: Seed = 2) -> Chart:
    """A random board and the puzzle's 18 patterns."""
    board = deal(loteria(), seed=seed)[0].tolist()
    names = [[DECK[number - 1].replace(" ", "\n") for number in row] for row in board]
    card = grid(names, {}, (0, 0.5), (9.3, 8.8), size=9.5)
    return card_and_patterns("A Lotería board and the ways to win on it", loteria(), card, 6)


@figure
def loteria_one_draw(players: Players = 1000, rules: Rules = PUZZLE, draw: Draw = 5) -> Chart:
    """How many players win on one draw, if nobody has won before it."""
    now = winners(_game(rules), players, call=draw)
    counts = np.arange(7)
    heights = np.append(now.pmf(counts[:-1]), now.sf(counts[-2]))
    names = [*map(str, counts[:-1]), f"{counts[-1]} or more"]
    words = [chance(p if k <= players else 0) for k, p in enumerate(heights.tolist())]
    labels = [
        Label(line, k, height, size=9, up="baseline", nudge=(0, 5 + 11 * above))
        for k, (text, height) in enumerate(zip(words, heights, strict=True))
        for above, line in enumerate(reversed(textwrap.wrap(text, 12)))
    ]
    return Chart(
        f"Lotería: how many of {counted(players, 'player')} win on draw {draw}",
        [Bars("", counts, heights, EXACT_PALE), Bars("", [1], heights[1:2], EXACT), *labels],
        Axis("winners", -0.6, 6.6, ticks=tuple(enumerate(names))),
        ANY_CHANCE._replace(high=1.15),
        subtitle=f"If nobody has won before, the chance of exactly one winner is {words[1]}",
        table=[("winners", "chance"), *zip(names, heights.tolist(), strict=True)],
    )


@figure
def loteria_winners(
    players: Players = 1000, most_winners: MostWinners = 4, rules: Rules = PUZZLE, draw: Draw = 5
) -> Chart:
    """The chance of exactly k winners on one draw, against the number of players."""
    game = _game(rules)
    sizes, curves = _binomial_curves(game, draw)
    now = winners(game, players, call=draw)
    return Chart(
        f"Lotería: the chance of exactly so many winners on draw {draw}",
        list(common.winner_curves(sizes, curves[:most_winners], players, now)),
        common.hall_axis("player"),
        ANY_CHANCE._replace(high=0.5 if curves.max() <= 0.5 else 1),
        subtitle=f"Given that nobody has won before. The dots mark {counted(players, 'player')}",
    )


@figure
def loteria_length(players: Players = 1000, rules: Rules = PUZZLE) -> Chart:
    """How long a whole game lasts."""
    game = _game(rules)
    title = f"Lotería: how long a game lasts with {counted(players, 'player')}"
    return common.length_chart(title, game_length(game, players), game.pool, "draw")


@figure
def loteria_sharing(
    players: Players = 1000, most_winners: MostWinners = 4, rules: Rules = PUZZLE
) -> Chart:
    """How many share the prize of a whole game, against the number of players."""
    return common.sharing_chart(_game(rules), players, most_winners, "player")


@lru_cache(maxsize=64)
def _binomial_curves(game: Game, draw: int) -> tuple[list[int], Floats]:
    """Boards are independent, so one board's chance gives every curve at once."""
    wins_now = winners(game, 1, call=draw).pmf(1)
    sizes = common.hall_sizes(per_decade=30)
    curves = [
        [math.comb(n, k) * wins_now**k * (1 - wins_now) ** max(n - k, 0) for n in sizes]
        for k in range(1, len(RAMP) + 1)
    ]
    return sizes, np.array(curves)
