"""Charts of a bingo hall."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated

import numpy as np

from oddsbook.bingo.exact.hall import game_length
from oddsbook.bingo.games import Game, bingo30, bingo75, bingo80, custom
from oddsbook.bingo.simulation.batches import simulate
from oddsbook.charts import common
from oddsbook.charts.axes import Axis
from oddsbook.charts.chart import Chart
from oddsbook.charts.common import CHANCE, Cards, MostWinners, Seed, bars, call_axis, mean_of
from oddsbook.charts.controls import Choice, Slider, Switch
from oddsbook.charts.marks import Curve, Dots, Label, Mark
from oddsbook.charts.settings import Values, figure
from oddsbook.charts.style import APPROXIMATE, EXACT, MUTED, RAMP
from oddsbook.distribution import Distribution, Floats
from oddsbook.words import chance, counted

GAMES = {"75-ball": bingo75(), "80-ball": bingo80(), "30-ball": bingo30()}


@cache
def _patterns(game: str) -> Choice:
    return Choice("pattern", GAMES[game].pattern_names)


def _patterns_of_game(earlier: Values) -> Choice:
    return _patterns(earlier["game"])


GameName = Annotated[str, Choice("game", tuple(GAMES))]
PatternName = Annotated[str, _patterns_of_game]


@figure
def hall_simulated(
    cards: Annotated[int, Slider("cards", 1, 2000, log=True)] = 1000,
    games: Annotated[int, Slider("games", 100, 20_000, log=True)] = 3000,
    exact: Annotated[bool, Switch("show exact odds")] = True,
) -> Chart:
    """Simulated halls against the independence formula and the exact odds."""
    game = GAMES["75-ball"]
    played = _played(cards, games)
    marks = [*bars("simulated", played, reading=f"mean {mean_of(played)}"), _formula(game, cards)]
    if exact:
        truth = game_length(game, cards)
        reading = f"mean {truth.mean():.2f}"
        calls = truth.values[truth.chances > 2e-4]
        marks.append(Dots("exact", calls, truth.pmf(calls), EXACT, reading=reading))
    last = 30 if cards >= 100 else game.pool
    return Chart(
        f"When a hall of {counted(cards, 'card')} first has bingo",
        marks,
        call_axis(last),
        CHANCE._replace(label="chance that the game ends on this call"),
        subtitle=f"75-ball bingo, any line wins, {counted(games, 'simulated game')}",
    )


@figure
def hall_length(
    cards: Cards = 100,
    prizes: Annotated[int, lambda earlier: Slider("prizes", 1, min(earlier["cards"], 20))] = 1,
    game: GameName = "75-ball",
    pattern: PatternName = "line",
) -> Chart:
    """How long a game lasts."""
    rules = _game(game, pattern)
    title = f"{rules.name}, {pattern}: how long {counted(cards, 'card')} take{'s' * (cards == 1)}"
    title += " to win" if prizes == 1 else f" to win {prizes} prizes"
    return common.length_chart(title, game_length(rules, cards, prizes), rules.pool)


@figure
def hall_mean_length(
    cards: Cards = 1000, game: GameName = "75-ball", pattern: PatternName = "line"
) -> Chart:
    """The mean length of a game against the number of cards."""
    rules = _game(game, pattern)
    marks: list[Mark] = [common.marker(cards, rules.pool)]
    for name, model, colour in (
        ("exact", rules, EXACT),
        ("if cards were independent", _independent(rules), APPROXIMATE),
    ):
        here = game_length(model, cards).mean()
        dashed, reading = model is not rules, f"{here:.2f} calls"
        marks.append(Curve(name, *_mean_lengths(model), colour, dashed=dashed, reading=reading))
        marks.append(Dots("", [cards], [here], colour))
    return Chart(
        f"{rules.name}, {pattern}: the mean length of a game",
        marks,
        common.hall_axis("card"),
        Axis("calls", 0, 10 * np.ceil(_mean_lengths(rules)[1][0] / 10)),
        subtitle=f"The dots mark {counted(cards, 'card')}",
    )


@figure
def hall_winners(
    cards: Cards = 1000,
    most_winners: MostWinners = 4,
    game: GameName = "75-ball",
    pattern: PatternName = "line",
) -> Chart:
    """How many share the prize, against the number of cards."""
    chart = common.sharing_chart(_game(game, pattern), cards, most_winners, "card")
    return replace(chart, title=chart.title.replace(":", f", {pattern}:"))


@figure
def hall_paradox(seed: Seed = 1) -> Chart:
    """How often a row ends the game, and how often a column."""
    game = custom(75, by_column=True, win=["row", "column"])
    sizes = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000]
    runs = [simulate(game, cards, min(20_000, 6_000_000 // cards), seed=seed) for cards in sizes]
    row_first = _row_first((0,) * game.cols)
    marks: list[Mark] = []
    for name, limit, colour in (("row", row_first, RAMP[0]), ("column", 1 - row_first, RAMP[3])):
        shares, errors = np.array([run.patterns[name] for run in runs]).T
        whiskers = np.array([shares - 2 * errors, shares + 2 * errors, np.nan * shares]).T
        text = f"with every possible card in play: {chance(limit)}"
        marks += [
            Curve("", [0.7, 15_000], [limit, limit], MUTED, dashed=True, width=0.8),
            Label(text, 0.8, limit, MUTED, 9, across="left", up="bottom", nudge=(0, 3)),
            Curve(f"by a {name}", sizes, shares, colour, errors=errors),
            Curve("", np.repeat(sizes, 3), whiskers, colour, width=1),
            Dots("", sizes, shares, colour),
        ]
    return Chart(
        "How a game is won: by a row or by a column",
        marks,
        Axis("cards", 0.7, 15_000, log=True),
        common.ANY_CHANCE._replace(label="share of games"),
        subtitle="Simulated 75-ball games with no free centre. Whiskers are two standard errors",
    )


@lru_cache(maxsize=64)
def _game(game: str, pattern: str) -> Game:
    return GAMES[game].won_by(pattern)


def _independent(game: Game) -> Game:
    """The same card filled from one pool, for which 1 - (1 - p)^N is exact."""
    return replace(game, by_column=False)


def _formula(game: Game, cards: int) -> Curve:
    wrong = game_length(_independent(game), cards)
    name, reading = "if cards were independent", f"mean {wrong.mean():.2f}"
    return Curve(name, wrong.values, wrong.chances, APPROXIMATE, dashed=True, reading=reading)


@lru_cache(maxsize=8)
def _played(cards: int, games: int) -> Distribution:
    return simulate(GAMES["75-ball"], cards, games, seed=1).length


@lru_cache(maxsize=64)
def _mean_lengths(game: Game) -> tuple[list[int], Floats]:
    sizes = common.hall_sizes(per_decade=6)
    return sizes, np.array([game_length(game, cards).mean() for cards in sizes])


@cache
def _row_first(out: tuple[int, ...]) -> float:
    """The chance that every letter is called before any is called five times."""
    if min(out) > 0 or max(out) == 5:
        return float(min(out) > 0)
    after = [tuple(sorted((*out[:i], n + 1, *out[i + 1 :]))) for i, n in enumerate(out)]
    ways = sum((15 - n) * _row_first(state) for n, state in zip(out, after, strict=True))
    return ways / (75 - sum(out))
