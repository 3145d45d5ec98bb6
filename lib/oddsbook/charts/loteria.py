"""Charts of Lotería."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from matplotlib.axes import Axes

from oddsbook.bingo.deck import DECK
from oddsbook.bingo.exact.hall import game_length, winners
from oddsbook.bingo.games import LOTERIA_RULES, MAX_CARDS, Game, loteria
from oddsbook.bingo.simulation.dealing import deal
from oddsbook.charts import crowds
from oddsbook.charts.chart import figure
from oddsbook.charts.controls import Several, Slider
from oddsbook.charts.crowds import Marker, MostWinners, Scale, UpTo
from oddsbook.charts.diagrams import grid, winning_shapes
from oddsbook.charts.picture import Details
from oddsbook.charts.plotting import Seed, length_bars, pens, size_axis
from oddsbook.charts.settings import Values
from oddsbook.words import chance, counted


@lru_cache(maxsize=64)
def _game(rules: Sequence[str]) -> Game:
    if not rules:
        raise ValueError("choose at least one house rule, or nobody can win")
    return loteria(rules)


def _draws(earlier: Values) -> Slider:
    first, last = game_length(_game(earlier["rules"])).ppf([0, 1])
    return Slider("draw", int(first), int(last))


HOUSE_RULES = (*LOTERIA_RULES, "diagonal", "x", "frame", "blackout")
Rules = Annotated[Sequence[str], Several("house rules", HOUSE_RULES, loteria())]
Draw = Annotated[int, _draws]
Players = Annotated[int, Slider("players", 1, MAX_CARDS, log=True)]
MarkedPlayers = Annotated[int, crowds.marked("players")]


@figure
def loteria_board(ax: Axes, seed: Seed = 2) -> Details:
    """A random board and the puzzle's 18 patterns."""
    board = deal(loteria(), seed=seed)[0].tolist()
    names = [[DECK[number - 1].replace(" ", "\n") for number in row] for row in board]
    grid(ax, names, {}, (0, 0.5, 9.6, 8.8), 1.35)
    return winning_shapes(ax, loteria(), "A Lotería board and the ways to win on it", seed, 6)


@figure
def loteria_one_draw(
    ax: Axes, players: Players = 1000, rules: Rules = LOTERIA_RULES, draw: Draw = 5
) -> Details:
    """How many players win on one draw, if nobody has won before it."""
    now = winners(_game(rules), players, call=draw)
    chances = [*now.pmf(range(6)).tolist(), now.sf(5)]
    names = [*"012345", "6 or more"]
    drawn = ax.barh(range(7), chances, color=pens(ax)[0]["color"], alpha=0.35)
    drawn[1].set_alpha(1)
    for k, p in enumerate(chances):
        ax.text(min(p, 0.5) + 0.01, k, chance(p), va="center_baseline", in_layout=False)
    if chances[1] > 0.5:
        drawn[1].set_alpha(0.6)  # its reading is on it
    ax.set_yticks(range(7), [*names[:-1], "6+"])
    ax.set(xlabel="chance", ylabel="winners", xlim=(0, 1), ylim=(6.6, -0.6))
    ax.xaxis.set_major_formatter("{x:.0%}")
    ax.grid(False)
    ax.set_title(
        "Lotería: how many win on one draw, if nobody has won before\n"
        f"{counted(players, 'player')}, draw {draw}. {_won_by(rules)}"
    )
    return Details([("winners", "chance"), *zip(names, chances, strict=True)])


@figure
def loteria_winners(
    ax: Axes,
    players: MarkedPlayers = 1000,
    most_winners: MostWinners = 4,
    rules: Rules = LOTERIA_RULES,
    draw: Draw = 5,
    *,
    scale: Scale = "log",
    up_to: UpTo = MAX_CARDS,
    marker: Marker = True,
) -> None:
    """The chance of exactly k winners on one draw, against the number of players."""
    size = players if marker else None
    crowds.winner_curves(ax, _game(rules), size, most_winners, scale, up_to, draw)
    size_axis(ax, "players", scale, up_to)
    dots = f". Dots at {counted(players, 'player')}" if marker else ""
    ax.set_title(f"Lotería: winners on draw {draw}, if none before\n{_won_by(rules)}{dots}")


@figure
def loteria_length(ax: Axes, players: Players = 1000, rules: Rules = LOTERIA_RULES) -> Details:
    """How long a whole game lasts."""
    length = game_length(_game(rules), players)
    setting = f"{_won_by(rules)}. {counted(players, 'player')}"
    return Details(length_bars(ax, length, "Lotería: how long a game lasts", setting, "draw"))


@figure
def loteria_sharing(
    ax: Axes,
    players: MarkedPlayers = 1000,
    most_winners: MostWinners = 4,
    rules: Rules = LOTERIA_RULES,
    *,
    scale: Scale = "log",
    up_to: UpTo = MAX_CARDS,
    marker: Marker = True,
) -> None:
    """How many share the prize of a whole game, against the number of players."""
    size = players if marker else None
    tie = crowds.sharing_curves(ax, _game(rules), size, most_winners, "player", scale, up_to)
    ax.set_title(f"Lotería: how many players win on the last draw\n{_won_by(rules)}{tie}")


def _won_by(rules: Sequence[str]) -> str:
    return f"Won by {', '.join(rules)}"
