"""The planner's charts, one for each question. Some add a sentence of their own."""

from dataclasses import replace

import numpy as np

from oddsbook.bingo.exact.losing_sets import NotExact
from oddsbook.bingo.games import MAX_POOL
from oddsbook.charts import common
from oddsbook.charts.axes import Axis, round_up
from oddsbook.charts.chart import Chart
from oddsbook.charts.common import ANY_CHANCE, CHANCE, bars, middle
from oddsbook.charts.marks import Curve, Dots, Label, Mark
from oddsbook.charts.night.advice import SAFE, Night, in_words
from oddsbook.charts.style import EXACT, FAINT, INK, MUTED, SIMULATED
from oddsbook.distribution import Distribution
from oddsbook.files import Row
from oddsbook.hosting import searches as planning
from oddsbook.hosting.forecasts import SKETCH, forecast_length, forecast_winners
from oddsbook.hosting.searches import Plan
from oddsbook.words import chance, counted


def length(night: Night) -> Chart:
    """When the game ends."""
    return common.length_chart(
        f"How long a game lasts with {night.hall}", night.length, night.game.pool
    )


def winners(night: Night) -> Chart:
    """How many cards have won by the end."""
    result = night.winners
    ready = result.ppf(SAFE)
    most = max(10, round_up(result.ppf(0.995)))
    return Chart(
        f"How many of {night.hall} have won when the game ends",
        bars("chance", result, result.values <= ready),
        Axis("winning cards", 0, most + 0.6, whole=True),
        ANY_CHANCE if result.chances.max() > 0.2 else CHANCE,
        subtitle=f"Dark bars are covered by {counted(ready, 'prize')}" + common.simulated(result),
    )


def jackpot(night: Night, calls: int) -> Chart:
    """The chance of paying a jackpot, against its call limit."""
    first = night.first_win()
    limits = np.arange(1, night.game.pool + 1)
    paid, (_, colour) = first.cdf(limits), common.colours(first)
    errors = None if first.games is None else first.error(paid)
    curve = Curve("jackpot paid", limits, paid, colour, errors=errors)
    return Chart(
        f"The chance of paying a jackpot with {night.hall}",
        [common.marker(calls), curve, Dots("", [calls], [first.cdf(calls)], colour)],
        common.call_axis(night.game.pool, "call limit"),
        ANY_CHANCE._replace(label="chance of a win within the limit"),
        subtitle=f"The dot marks a limit of {counted(calls, 'call')}{common.simulated(first)}",
    )


def jackpot_limit(night: Night, one_in: int) -> Chart:
    """The same, marked at the limit that keeps the jackpot rare enough."""
    plan = planning.jackpot_limit(night.game, one_in, night.cards, night.strips)
    aim = f"the jackpot to one game in {one_in:,} or fewer"
    limit, paid = counted(plan.setting, "call"), in_words(night.first_win(), plan.value)
    if plan.reached:
        note = f"To keep {aim}, set the limit at {limit}. The chance of paying is then {paid}."
    else:
        note = f"No limit that can be won keeps {aim}. The nearest is {limit}, with chance {paid}."
    return replace(jackpot(night, plan.setting), notes=[note])


def stages(night: Night) -> Chart:
    """When each stage is won, if play goes on with the same cards."""
    names = ("row", "two rows") if night.game.ticket else ("line", "two lines")
    marks: list[Mark] = []
    table: list[Row] = [("stage", "10th percentile", "mean calls", "its error", "90th percentile")]
    times, minutes = [], night.seconds / 60
    for row, name in enumerate((*names, "blackout")):
        won = night.first_win(name)
        (low, high), (pale, dark) = middle(won), common.colours(won)
        text = f"{name}: calls {low} to {high}, on average {common.mean_of(won)}"
        marks += [
            Curve("", [0, low * minutes], [row, row], FAINT),
            Curve("", [low * minutes, high * minutes], [row, row], pale, width=16),
            Dots("", [won.mean() * minutes], [row], dark),
            Label(text, 0, row, across="left", up="bottom", nudge=(0, 13)),
        ]
        table.append((name, low, won.mean(), won.mean_error(), high))
        times.append(f"{name} after about {night.clock(won.mean())}")
    return Chart(
        f"A game in stages with {night.hall}",
        marks,
        Axis("minutes from the first call", 0, 1.02 * night.game.pool * minutes),
        Axis("", 2.5, -0.6, ticks=()),
        subtitle="Bands hold the middle 80% of games; dots mark the means" + common.simulated(won),
        notes=[f"Played in stages, with one prize each: {', '.join(times)}."],
        table=table,
    )


def words_for_length(night: Night, minutes: int) -> Chart:
    """The number of words that fills the time."""
    game, cards, prizes = night.game, night.cards, night.prizes
    plan = planning.pool_for_length(game, 60 * minutes / night.seconds, cards, prizes)
    lengths = {
        pool: forecast_length(replace(game, pool=pool), cards, prizes, effort=SKETCH)
        for pool in _spread(len(game.cells), MAX_POOL, plan.setting)
    }
    return _for_length(night, minutes, plan, "word", lengths)


def cards_for_length(night: Night, minutes: int) -> Chart:
    """The number of cards that fills the time."""
    game, prizes, strips = night.game, night.prizes, night.strips
    plan = planning.cards_for_length(game, 60 * minutes / night.seconds, prizes, strips)
    lengths = {
        cards: forecast_length(game, cards, prizes, strips, effort=SKETCH)
        for cards in _spread(prizes, max(10_000, plan.setting), plan.setting)
    }
    return _for_length(night, minutes, plan, "card", lengths)


def words_for_ties(night: Night, percent: int) -> Chart:
    """The fewest words that keep ties rare."""
    game, cards, prizes = night.game, night.cards, night.prizes
    try:
        plan = planning.pool_for_ties(game, percent / 100, cards, prizes)
    except NotExact:
        raise ValueError("That is too many patterns to solve for ties. Tick fewer.") from None
    aim, words = f"the chance of a tie at or under {percent}%", counted(plan.setting, "word")
    tie = chance(plan.value if cards > prizes else 0)
    if plan.reached:
        note = f"To keep {aim}, use {words}. The chance is then {tie}."
    else:
        note = (
            f"No number of words up to {MAX_POOL:,} keeps {aim}. The nearest is {words}, at {tie}."
        )
    pools = _spread(len(game.cells), MAX_POOL, plan.setting)
    ties = [forecast_winners(replace(game, pool=pool), cards, prizes).sf(prizes) for pool in pools]
    return Chart(
        f"Ties among {night.hall}, against the number of words",
        _solved(Curve("exact", pools, ties, EXACT), percent / 100, plan, "word"),
        Axis("words", log=True),
        CHANCE._replace(label="chance of a tie"),
        notes=[note],
    )


def _for_length(
    night: Night, minutes: int, plan: Plan, noun: str, lengths: dict[int, Distribution]
) -> Chart:
    aim, answer = f"a game of about {counted(minutes, 'minute')}", counted(plan.setting, noun)
    result = f"{night.clock(plan.value)} ({common.mean_of(lengths[plan.setting])} calls) on average"
    if plan.reached:
        note = f"For {aim}, use {answer}. It then takes {result}."
    else:
        note = f"No number of {noun}s up to {max(lengths):,} gives {aim}. "
        note += f"The nearest is {answer}, at {result}."
    estimates = [(length.mean(), length.mean_error()) for length in lengths.values()]
    means, errors = np.array(estimates).T * night.seconds / 60
    curve = Curve("exact", list(lengths), means, EXACT)
    if any(length.games for length in lengths.values()):
        curve = replace(curve, name="simulated", colour=SIMULATED, errors=errors)
    return Chart(
        f"The length of a game, against the number of {noun}s",
        _solved(curve, minutes, plan, noun),
        Axis(f"{noun}s", log=True),
        Axis("mean length, in minutes", 0),
        notes=[note],
    )


def _solved(curve: Curve, target: float, plan: Plan, noun: str) -> list[Mark]:
    """A quantity against a setting, with the target as a line and the answer as a dot."""
    x, y = curve.points
    name, reading = "answer" if plan.reached else "nearest", counted(plan.setting, noun)
    return [
        curve,
        Curve("target", x[[0, -1]], [target, target], MUTED, dashed=True, width=1),
        Dots(name, [plan.setting], y[x == plan.setting], INK, reading=reading),
    ]


def _spread(low: int, high: int, answer: int) -> list[int]:
    return sorted({answer, *(round(value) for value in np.geomspace(low, high, 19).tolist())})
