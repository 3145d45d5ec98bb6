"""Charts of a bingo hall."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated

import numpy as np
from matplotlib.axes import Axes

from oddsbook.bingo.exact.hall import game_length
from oddsbook.bingo.games import GAMES, MAX_CARDS, Game, custom
from oddsbook.bingo.simulation.batches import Simulation, simulate
from oddsbook.charts import crowds, plotting
from oddsbook.charts.chart import figure
from oddsbook.charts.controls import Choice, Slider, Switch
from oddsbook.charts.crowds import Marker, MostWinners, Scale, UpTo
from oddsbook.charts.picture import Details
from oddsbook.charts.plotting import GREY, Seed, chance_axis, mean_of, pens, reading, size_axis
from oddsbook.distribution import Floats
from oddsbook.files import Row
from oddsbook.words import chance, counted

INDEPENDENT = "if cards were independent"
ROW_OR_COLUMN = custom(75, by_column=True, win=["row", "column"])
PATTERNS = {
    name: Choice("pattern", game.pattern_names, game)
    for name, game in GAMES.items()
    if game.by_column
}

GameName = Annotated[str, Choice("game", tuple(PATTERNS))]
PatternName = Annotated[str, lambda earlier: PATTERNS[earlier["game"]]]
MarkedCards = Annotated[int, crowds.marked("cards")]


@figure
def hall_simulated(
    ax: Axes,
    cards: Annotated[int, Slider("cards", 1, 2000, log=True)] = 1000,
    games: Annotated[int, Slider("games", 100, 20_000, log=True)] = 3000,
    exact: Annotated[bool, Switch("show exact odds")] = True,
) -> Details:
    """Simulated halls against the independence formula and the exact odds."""
    game, (exact_pen, simulated_pen, approximate_pen, *_) = GAMES["75-ball"], pens(ax)
    played, wrong = _played(game, cards, games, 1).length, game_length(_independent(game), cards)
    results = {"simulated": played, INDEPENDENT: wrong}
    plotting.bars(
        ax,
        played.values,
        played.chances,
        simulated_pen,
        label=reading("simulated", f"mean {mean_of(played)}"),
    )
    label = reading(INDEPENDENT, f"mean {mean_of(wrong)}")
    ax.plot(wrong.values, wrong.chances, label=label, **plotting.dashed(approximate_pen))
    if exact:
        truth = results["exact"] = game_length(game, cards)
        seen, label = truth.chances > 2e-4, reading("exact", f"mean {mean_of(truth)}")
        ax.plot(truth.values[seen], truth.chances[seen], "o", c=exact_pen["color"], label=label)
    plotting.whole_axis(ax, "call", 0, wrong.ppf(0.9999))
    chance_axis(ax, "share of games")
    ax.set_title(
        "When a hall first has bingo (75-ball, any line)\n"
        f"{counted(cards, 'card')}, {counted(games, 'simulated game')}"
    )
    return Details(plotting.table("call", "chance that the game ends on this call", results))


@figure
def hall_length(
    ax: Axes,
    cards: Annotated[int, Slider("cards", 1, MAX_CARDS, log=True)] = 100,
    prizes: Annotated[int, lambda earlier: Slider("prizes", 1, min(earlier["cards"], 20))] = 1,
    game: GameName = "75-ball",
    pattern: PatternName = "line",
) -> Details:
    """How long a game lasts."""
    rules = _game(game, pattern)
    setting = f"Won by {pattern}. {counted(cards, 'card')}, {counted(prizes, 'prize')}"
    length, heading = game_length(rules, cards, prizes), f"{rules.name}: how long a game lasts"
    return Details(plotting.length_bars(ax, length, heading, setting, "call"))


@figure
def hall_mean_length(
    ax: Axes,
    cards: MarkedCards = 1000,
    game: GameName = "75-ball",
    pattern: PatternName = "line",
    *,
    scale: Scale = "log",
    up_to: UpTo = MAX_CARDS,
    marker: Marker = True,
) -> None:
    """The mean length of a game against the number of cards."""
    rules, (exact, _, approximate, *_), dots = _game(game, pattern), pens(ax), []
    for name, model, pen in (
        ("exact", rules, exact),
        (INDEPENDENT, _independent(rules), plotting.dashed(approximate)),
    ):
        sizes, means = _mean_lengths(model, scale, up_to)
        if marker:
            here = game_length(model, cards).mean()
            label = reading(name, f"{here:.2f} calls")
            ax.plot(*crowds.through(sizes, means, cards, here), label=label, **pen)
            dots.append((here, pen))
        else:
            ax.plot(sizes, means, label=name, **pen)
    if marker:
        plotting.mark(ax, cards, dots)
    size_axis(ax, "cards", scale, up_to)
    ax.set(ylabel="calls", ylim=(0, 10 * np.ceil(means[0] / 10)))
    at = f". Dots at {counted(cards, 'card')}" if marker else ""
    ax.set_title(f"{rules.name}: the mean length of a game\nWon by {pattern}{at}")


@figure
def hall_winners(
    ax: Axes,
    cards: MarkedCards = 1000,
    most_winners: MostWinners = 4,
    game: GameName = "75-ball",
    pattern: PatternName = "line",
    *,
    scale: Scale = "log",
    up_to: UpTo = MAX_CARDS,
    marker: Marker = True,
) -> None:
    """How many share the prize, against the number of cards."""
    rules, size = _game(game, pattern), cards if marker else None
    tie = crowds.sharing_curves(ax, rules, size, most_winners, "card", scale, up_to)
    ax.set_title(f"{rules.name}: how many cards win on the last call\nWon by {pattern}{tie}")


@figure
def hall_paradox(
    ax: Axes,
    seed: Seed = 1,
    *,
    scale: Scale = "log",
    up_to: Annotated[int, Slider("axis up to", 10, 10_000, log=True)] = 10_000,
) -> Details:
    """How often a row ends the game, and how often a column."""
    sizes, family = crowds.sizes(scale, up_to, 9), pens(ax)[3:]
    runs = [_played(ROW_OR_COLUMN, n, min(20_000, 6_000_000 // n), seed) for n in sizes]
    row_first = _row_first((0,) * ROW_OR_COLUMN.cols)
    rows: list[Row] = [("series", "cards", "share of games", "standard error")]
    for name, limit, pen in (("row", row_first, family[0]), ("column", 1 - row_first, family[3])):
        shares, errors = np.array([run.patterns[name] for run in runs]).T
        ax.axhline(limit, color=GREY, linestyle=":", linewidth=0.8)
        label = reading(f"by a {name}", f"tends to {chance(limit)}")
        ax.plot(sizes, shares, marker="o", label=label, clip_on=False, **pen)
        ax.vlines(sizes, shares - 2 * errors, shares + 2 * errors, pen["color"], clip_on=False)
        rows += [(f"by a {name}", *point) for point in np.array([sizes, shares, errors]).T.tolist()]
    size_axis(ax, "cards", scale, up_to)
    chance_axis(ax, "share of games")
    ax.set_title(
        "How a 75-ball game with no free centre is won\n"
        f"Simulated (seed {seed}). Whiskers are two standard errors"
    )
    return Details(rows)


@lru_cache(maxsize=64)
def _game(game: str, pattern: str) -> Game:
    return GAMES[game].won_by(pattern)


def _independent(game: Game) -> Game:
    """The same card filled from one pool, for which 1 - (1 - p)^N is exact."""
    return replace(game, by_column=False)


@lru_cache(maxsize=32)
def _played(game: Game, cards: int, games: int, seed: int) -> Simulation:
    return simulate(game, cards, games, seed=seed)


@lru_cache(maxsize=64)
def _mean_lengths(game: Game, scale: str, up_to: int) -> tuple[list[int], Floats]:
    sizes = crowds.sizes(scale, up_to, 37)
    return sizes, np.array([game_length(game, cards).mean() for cards in sizes])


@cache
def _row_first(out: tuple[int, ...]) -> float:
    """The chance that every letter is called before any is called five times."""
    if min(out) > 0 or max(out) == 5:
        return float(min(out) > 0)
    after = [tuple(sorted((*out[:i], n + 1, *out[i + 1 :]))) for i, n in enumerate(out)]
    ways = sum((15 - n) * _row_first(state) for n, state in zip(out, after, strict=True))
    return ways / (75 - sum(out))
