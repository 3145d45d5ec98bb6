"""A plot for each of a host's questions. Each returns the advice that goes with it."""

import textwrap
from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from oddsbook.bingo.games import MAX_POOL, Game
from oddsbook.charts.plotting import GREY, bars, chance_axis, mark, pens, size_axis, whole_axis
from oddsbook.charts.settings import Values
from oddsbook.distribution import Distribution
from oddsbook.hosting import advice, phrases, searches
from oddsbook.hosting.evening import Evening
from oddsbook.hosting.forecasts import SKETCH, forecast_length, forecast_winners
from oddsbook.hosting.programme import read_programme
from oddsbook.hosting.rounds import Round

SOURCES = ("exact", "simulated")  # in the order of the pens


def length(ax: Axes, hall: Round, given: Values) -> list[str]:
    _bars(ax, hall.length, "call")
    chance_axis(ax, "chance that the game ends on this call")
    return advice.length(hall, given["seconds"])


def ties(ax: Axes, hall: Round, given: Values) -> list[str]:
    _bars(ax, hall.winners(hall.stages[0]), "people who win")
    chance_axis(ax)
    return advice.ties(hall)


def stages(ax: Axes, hall: Round, given: Values) -> list[str]:
    names, pace, colours = [], given["seconds"] / 60, [pen["color"] for pen in pens(ax)]
    for row, stage in enumerate(hall.in_order):
        won, name = hall.won_on(stage), phrases.pattern(stage.game)
        minutes = pace * np.array([won.ppf(0.1), won.mean(), won.ppf(0.9)])
        ax.plot(minutes, [row] * 3, "-o", markevery=[1], c=colours[bool(won.games)], label=name)
        names.append(textwrap.fill(textwrap.shorten(name, 36), 18) + phrases.star(won))
    ax.set_yticks(range(len(names)), names)
    ax.set(xlim=(0, hall.game.pool * pace), ylim=(len(names) - 0.5, -0.5))
    ax.set_xlabel("minutes (average and usual range)")
    return advice.stages(hall, given["seconds"])


def evening(ax: Axes, hall: Round, given: Values) -> list[str]:
    listed = read_programme(given["evening"], hall)
    breaks = listed.breaks + given["between"] * (len(listed.rounds) - 1)
    night = Evening(listed.rounds, given["seconds"], given["check"], breaks)
    calls = np.arange(night.calls.ppf(0.001) - 1, night.calls.ppf(0.999) + 1)
    minutes = night.pauses + calls * night.seconds / 60
    _curve(ax, minutes, night.calls.cdf(calls), night.calls, night.typical)
    ax.set_xlabel("minutes from the start")
    chance_axis(ax, "chance that the evening is over")
    return advice.evening(night, given["start"], listed.currency)


def my_chance(ax: Axes, hall: Round, given: Values) -> list[str]:
    held = [hall.each, hall.each + hall.lot]
    chances, errors = zip(*map(hall.my_chance, held), strict=True)
    bars(ax, [0, 1], chances, pens(ax)[any(errors)], label=SOURCES[any(errors)])
    ax.set_xticks([0, 1], [phrases.holding(hall, count) for count in held])
    chance_axis(ax, "chance to win or share the prize")
    return advice.my_chance(hall)


def jackpot(ax: Axes, hall: Round, given: Values) -> list[str]:
    _jackpots(ax, hall, given["jackpot"])
    return advice.jackpot(hall, given["jackpot"])


def jackpot_limit(ax: Axes, hall: Round, given: Values) -> list[str]:
    plan = searches.jackpot_limit(hall.game, given["one_in"], hall.cards, hall.strips)
    _jackpots(ax, hall, plan.setting)
    return advice.jackpot_limit(hall, given["one_in"], plan)


def cards_for_length(ax: Axes, hall: Round, given: Values) -> list[str]:
    lengths = advice.lengths_by_holding(hall)
    _lengths(ax, lengths, given)
    whole_axis(ax, f"{'tickets' if hall.game.ticket else 'cards'} each", 0, max(lengths))
    return advice.cards_for_length(hall, given["seconds"], given["minutes"])


def words_for_length(ax: Axes, hall: Round, given: Values) -> list[str]:
    games, how = _word_lists(ax, hall), (hall.cards, hall.prizes, False, hall.each, SKETCH)
    _lengths(ax, {game.pool: forecast_length(game, *how) for game in games}, given)
    return advice.words_for_length(hall, given["seconds"], given["minutes"])


def words_for_ties(ax: Axes, hall: Round, given: Values) -> list[str]:
    sentences = advice.words_for_ties(hall, given["tie_percent"])
    games, how = _word_lists(ax, hall), (hall.cards, hall.prizes, False, hall.each)
    winners = [forecast_winners(game, *how) for game in games]
    _curve(ax, [game.pool for game in games], [w.sf(hall.prizes) for w in winners], winners[0])
    ax.axhline(given["tie_percent"] / 100, color=GREY, linestyle="--", linewidth=0.8)
    chance_axis(ax, "chance of a tie (dashes: your aim)")
    return sentences


def _bars(ax: Axes, result: Distribution, label: str) -> None:
    simulated = bool(result.games)
    bars(ax, result.values, result.chances, pens(ax)[simulated], label=SOURCES[simulated])
    whole_axis(ax, label, *result.interval(0.999))


def _curve(
    ax: Axes, x: ArrayLike, y: ArrayLike, source: Distribution, at: float | None = None
) -> None:
    pen = pens(ax)[bool(source.games)]
    ax.plot(x, y, label=SOURCES[bool(source.games)], **pen)
    if at is not None:
        mark(ax, at, [(float(np.interp(at, np.asarray(x), np.asarray(y))), pen)])


def _jackpots(ax: Axes, hall: Round, limit: int) -> None:
    first = forecast_length(hall.game, hall.cards, 1, hall.strips)
    calls = np.arange(hall.game.pool + 1)
    _curve(ax, calls, first.cdf(calls), first, limit)
    whole_axis(ax, "call limit", min(limit, first.ppf(0.001)), max(limit, first.ppf(0.999)))
    chance_axis(ax, "chance of paying the jackpot")


def _lengths(ax: Axes, lengths: dict[int, Distribution], given: Values) -> None:
    minutes = [length.mean() * given["seconds"] / 60 for length in lengths.values()]
    _curve(ax, list(lengths), minutes, max(lengths.values(), key=lambda one: one.games or 0))
    ax.axhline(given["minutes"], color=GREY, linestyle="--", linewidth=0.8)
    ax.set(ylabel="average minutes (dashes: your aim)", ylim=(0, 1.1 * ax.dataLim.ymax))


def _word_lists(ax: Axes, hall: Round) -> list[Game]:
    """The game with lists of many lengths, and an axis for them."""
    pools = np.unique(np.geomspace(len(hall.game.cells), MAX_POOL, 12).round()).tolist()
    size_axis(ax, "words", up_to=MAX_POOL)
    ax.set_xlim(left=min(10, pools[0]))
    return [replace(hall.game, pool=int(pool)) for pool in pools]
