"""A plot for each of a host's questions. Each returns the advice that goes with it."""

import textwrap
from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from oddsbook.bingo.games import MAX_POOL, Game
from oddsbook.charts import plotting
from oddsbook.charts.picture import Details
from oddsbook.charts.plotting import GREY, Pen, bars, chance_axis, mark, pens, reading, whole_axis
from oddsbook.charts.settings import Values
from oddsbook.distribution import Distribution
from oddsbook.files import Row
from oddsbook.hosting import advice, phrases, searches
from oddsbook.hosting.evening import Evening
from oddsbook.hosting.forecasts import SKETCH, forecast_length, forecast_winners
from oddsbook.hosting.programme import read_programme
from oddsbook.hosting.rounds import Round
from oddsbook.words import counted

SOURCES = ("exact", "simulated")  # in the order of the pens


def length(ax: Axes, hall: Round, given: Values) -> Details:
    _bars(ax, hall.length, "call")
    chance_axis(ax, "chance of ending on this call")
    return Details(notes=advice.length(hall, given["seconds"]))


def ties(ax: Axes, hall: Round, given: Values) -> Details:
    _bars(ax, hall.winners(hall.stages[0]), "people who win")
    chance_axis(ax)
    return Details(notes=advice.ties(hall))


def stages(ax: Axes, hall: Round, given: Values) -> Details:
    rows: list[Row] = [("stage", "10th percentile", "mean calls", "its error", "90th percentile")]
    names, pace = [], given["seconds"] / 60
    for row, stage in enumerate(hall.in_order):
        won, name = hall.won_on(stage), phrases.pattern(stage.game)
        low, high, _ = won.middle()
        minutes, colour = pace * np.array([low, won.mean(), high]), pens(ax)[bool(won.games)]
        ax.plot(minutes, [row] * 3, "-o", markevery=[1], color=colour["color"])
        names.append(textwrap.fill(textwrap.shorten(name, 36), 20) + phrases.star(won))
        rows.append((name, low, won.mean(), won.mean_error(), high))
    ax.set_yticks(range(len(names)), names)
    ax.set(xlim=(0, hall.game.pool * pace), ylim=(len(names) - 0.5, -0.5))
    ax.set_xlabel("minutes (average and usual range)")
    return Details(rows, advice.stages(hall, given["seconds"]))


def evening(ax: Axes, hall: Round, given: Values) -> Details:
    listed = read_programme(given["evening"], hall)
    breaks = listed.breaks + given["between"] * (len(listed.rounds) - 1)
    night = Evening(listed.rounds, given["seconds"], given["check"], breaks)
    calls = np.arange(night.calls.ppf(0.001) - 1, night.calls.ppf(0.999) + 1)
    minutes = night.pauses + calls * night.seconds / 60
    name = f"{counted(len(night.rounds), 'game')}, {phrases.duration(night.pauses)} of pauses; "
    _curve(ax, minutes, night.calls.cdf(calls), night.calls, name)
    mark(ax, night.typical)
    ax.set_xlabel("minutes from the start")
    chance_axis(ax, "chance that the evening is over")
    return Details(notes=advice.evening(night, given["start"], listed.currency))


def my_chance(ax: Axes, hall: Round, given: Values) -> Details:
    held = [hall.each, hall.each + hall.lot]
    chances, errors = zip(*map(hall.my_chance, held), strict=True)
    bars(ax, [0, 1], chances, pens(ax)[any(errors)], label=SOURCES[any(errors)])
    ax.set_xticks([0, 1], [phrases.holding(hall, count) for count in held])
    chance_axis(ax, "chance to win or share the prize")
    return Details(notes=advice.my_chance(hall))


def jackpot(ax: Axes, hall: Round, given: Values) -> Details:
    _jackpots(ax, hall, given["jackpot"])
    return Details(notes=advice.jackpot(hall, given["jackpot"]))


def jackpot_limit(ax: Axes, hall: Round, given: Values) -> Details:
    plan = searches.jackpot_limit(hall.game, given["one_in"], hall.cards, hall.strips)
    _jackpots(ax, hall, plan.setting)
    _aim(ax, 1 / given["one_in"], f"1 in {given['one_in']:,}")
    return Details(notes=advice.jackpot_limit(hall, given["one_in"], plan))


def cards_for_length(ax: Axes, hall: Round, given: Values) -> Details:
    lengths = advice.lengths_by_holding(hall)
    _lengths(ax, lengths, given)
    whole_axis(ax, f"{'tickets' if hall.game.ticket else 'cards'} each", 0, max(lengths))
    return Details(notes=advice.cards_for_length(hall, given["seconds"], given["minutes"]))


def words_for_length(ax: Axes, hall: Round, given: Values) -> Details:
    games, how = _word_lists(ax, hall), (hall.cards, hall.prizes, False, hall.each, SKETCH)
    _lengths(ax, {game.pool: forecast_length(game, *how) for game in games}, given)
    return Details(notes=advice.words_for_length(hall, given["seconds"], given["minutes"]))


def words_for_ties(ax: Axes, hall: Round, given: Values) -> Details:
    sentences = advice.words_for_ties(hall, given["tie_percent"])
    games, how = _word_lists(ax, hall), (hall.cards, hall.prizes, False, hall.each)
    winners = [forecast_winners(game, *how) for game in games]
    _curve(ax, [game.pool for game in games], [w.sf(hall.prizes) for w in winners], winners[0])
    _aim(ax, given["tie_percent"] / 100, f"{given['tie_percent']:g}%")
    chance_axis(ax, "chance of a tie")
    return Details(notes=sentences)


def _bars(ax: Axes, result: Distribution, label: str) -> None:
    simulated = bool(result.games)
    bars(ax, result.values, result.chances, pens(ax)[simulated], label=SOURCES[simulated])
    whole_axis(ax, label, *result.interval(0.999))


def _curve(ax: Axes, x: ArrayLike, y: ArrayLike, source: Distribution, name: str = "") -> Pen:
    pen, label = pens(ax)[bool(source.games)], name + SOURCES[bool(source.games)]
    ax.plot(x, y, label=label, **pen)
    return pen


def _aim(ax: Axes, value: float, words: str) -> None:
    ends = ax.dataLim.intervalx.tolist()
    ax.plot(ends, [value, value], "--", color=GREY, linewidth=0.8, label=reading("your aim", words))


def _jackpots(ax: Axes, hall: Round, limit: int) -> None:
    first = forecast_length(hall.game, hall.cards, 1, hall.strips)
    pen = _curve(ax, range(hall.game.pool + 1), first.cdf(range(hall.game.pool + 1)), first)
    mark(ax, limit, [(first.cdf(limit), pen)])
    whole_axis(ax, "call limit", min(limit, first.ppf(0.001)), max(limit, first.ppf(0.999)))
    chance_axis(ax, "chance of paying the jackpot")


def _lengths(ax: Axes, lengths: dict[int, Distribution], given: Values) -> None:
    minutes = [length.mean() * given["seconds"] / 60 for length in lengths.values()]
    _curve(ax, list(lengths), minutes, max(lengths.values(), key=lambda one: one.games or 0))
    _aim(ax, given["minutes"], phrases.duration(given["minutes"]))
    ax.set(ylabel="minutes, on average", ylim=(0, plotting.round_up(1.05 * ax.dataLim.ymax)))


def _word_lists(ax: Axes, hall: Round) -> list[Game]:
    """The game with lists of many lengths, and an axis for them."""
    pools = np.unique(np.geomspace(len(hall.game.cells), MAX_POOL, 12).round()).tolist()
    plotting.size_axis(ax, "words", up_to=MAX_POOL)
    ax.set_xlim(left=min(9, pools[0]))  # The label of 10 keeps clear of the corner.
    return [replace(hall.game, pool=int(pool)) for pool in pools]
