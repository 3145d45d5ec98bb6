"""A host's questions, each answered in a few sentences of which the first is the answer."""

import math
from collections.abc import Sequence
from dataclasses import replace

from oddsbook.bingo.exact.losing_sets import NotExact
from oddsbook.bingo.games import MAX_POOL
from oddsbook.distribution import Distribution
from oddsbook.hosting import searches
from oddsbook.hosting.evening import Evening
from oddsbook.hosting.forecasts import SKETCH, forecast_length, safe_winners
from oddsbook.hosting.phrases import duration, holding, mean_time, odds, pattern, rounded, star
from oddsbook.hosting.programme import time_of_day
from oddsbook.hosting.rounds import Round, Stage
from oddsbook.words import chance, counted

SAFE = 0.95
HOLDINGS = (1, 2, 3, 4, 6, 9, 12, 18, 24)  # the numbers of cards that players are sold
NEAR = 0.1  # a game fills the time if it is within this share of it
FASTEST, SLOWEST = 3, 30  # seconds a call


def basis(sentences: Sequence[str]) -> str:
    """Where the figures in these sentences come from."""
    if any("*" in sentence for sentence in sentences):
        return "* Estimated by playing many games on the computer. Any other figure is exact."
    return "These figures are exact, apart from rounding."


def length(hall: Round, seconds: float) -> list[str]:
    """How long the game takes."""
    calls, mark = hall.length, star(hall.length)
    low, high, share = calls.middle()
    game = "The whole game" if len(hall.stages) > 1 else "A game"
    game += f" for {hall.prizes} prizes" * (hall.prizes > 1)
    soon, late = (duration(call * seconds / 60) for call in (low, high))
    times = f" ({soon.removesuffix(' ' + late.split()[-1])} to {late})" * (soon != late)
    span = f"{low} to {high} calls{times}" if low < high else counted(low, "call")
    return [
        f"{game} takes about {mean_time(calls, seconds)}.",
        f"That is {rounded(calls.mean(), calls.mean_error())} calls{mark} on average, with no time "
        f"for checking cards. The chance that it takes {span} is {odds(calls, share)}.",
    ]


def ties(hall: Round) -> list[str]:
    """The spare prizes that cover a tie."""
    stage, play = hall.stages[0], f"Play for {counted(hall.prizes, 'prize')}"
    if hall.prizes == hall.players:
        return [f"{play}. You need no spare, as no one is left to tie."]
    ready = safe_winners(hall.game, hall.cards, hall.prizes, hall.strips, hall.each, SAFE)
    spare, mark = ready - hall.prizes, star(hall.winners(stage))
    keep = f", and keep {spare} spare{mark} for ties." if spare else f". Ties are rare{mark}."
    return [
        play + keep,
        f"The chance that people tie for the {'last ' * (hall.prizes > 1)}prize is "
        f"{_tie(hall, stage)}. With {spare or 'no'} spare, every winner gets a prize in at least "
        f"{SAFE:.0%} of games{mark}.",
    ]


def stages(hall: Round, seconds: float) -> list[str]:
    """When each stage is won, and how often it is tied."""
    return length(hall, seconds) + [
        f"{pattern(stage.game).capitalize()}: won about {mean_time(hall.won_on(stage), seconds)} "
        f"from the start. Chance of a tie: {_tie(hall, stage)}."
        for stage in hall.in_order
    ]


def jackpot(hall: Round, calls: int) -> list[str]:
    """The chance that a jackpot is paid."""
    first, alone = (forecast_length(hall.game, n, 1, hall.strips) for n in (hall.cards, 1))
    offer = f"jackpot for a win within {counted(calls, 'call')}"
    if alone.games is None and calls < alone.ppf(0):
        return [f"A {offer} is never paid.", f"A win needs at least {alone.ppf(0):.0f} calls."]
    if alone.games is None and calls >= alone.ppf(1):
        return [f"A {offer} is always paid."]
    return [f"The chance of paying a {offer} is {odds(first, first.cdf(calls))}."]


def jackpot_limit(hall: Round, one_in: int, plan: searches.Plan) -> list[str]:
    """The call limit that a search found to keep a jackpot rare enough."""
    aim, mark = f"at most one game in {one_in:,}", "*" * (plan.error is not None)
    if not plan.reached:
        advice = f"To pay the jackpot in {aim}, choose a harder pattern or sell fewer cards."
        return [advice, *jackpot(hall, plan.setting)]
    paid = f"That keeps the payouts to {aim}{mark}."
    if plan.value:
        digits = 2 if plan.at_most or (plan.error or 0) < plan.value / 20 else 1
        rate = max(one_in, float(f"{1 / plan.value:.{digits}g}"))
        paid += f" Expect about one in {rate:,.0f}{', or fewer' * plan.at_most}{mark}."
    return [f"Set the jackpot limit at {counted(plan.setting, 'call')}{mark}.", paid]


def my_chance(hall: Round) -> list[str]:
    """A player's chance, and what one more card or strip adds to it."""
    if hall.players == 1:
        return ["You are the only player, so you always win."]
    extra = hall.each + hall.lot
    now, more = hall.my_chance(hall.each), hall.my_chance(extra)
    odds_now, odds_more = (
        f"about {rounded(100 * p, 100 * max(error, p / 200), 4)}%*" if error else chance(p)
        for p, error in (now, more)
    )
    gain = ""
    if more.value - now.value > 10 * more.error:
        games = float(f"{1 / (more.value - now.value):.{1 if more.error else 2}g}")
        gain = f" That is one extra win in about {games:,.0f} games{'*' * bool(more.error)}."
    return [
        f"With {holding(hall, hall.each)}, your chance to win or share the prize is {odds_now}.",
        f"With {holding(hall, extra)}, if no one else buys any, it is {odds_more}.{gain}",
    ]


def lengths_by_holding(hall: Round) -> dict[int, Distribution]:
    """The game's length for each number of cards that a player might be sold."""
    return {
        each: forecast_length(
            hall.game, hall.players * each, hall.prizes, hall.strips, each, SKETCH
        )
        for each in HOLDINGS
        if each % hall.lot == 0
    }


def cards_for_length(hall: Round, seconds: float, minutes: float) -> list[str]:
    """The cards a player that fill the time, or else another way to fill it."""
    lengths = lengths_by_holding(hall)
    each = min(lengths, key=lambda each: abs(lengths[each].mean() * seconds - 60 * minutes))
    best = Round(hall.game, hall.players, each, None, hall.prizes, hall.strips)
    advice = f"Give each player {holding(hall, each)}{star(best.length)}."
    tried = f"No number of cards that people can play (up to {max(lengths)} each)"
    return _filling(hall, best, seconds, minutes, advice, tried)


def words_for_length(hall: Round, seconds: float, minutes: float) -> list[str]:
    """The number of words that fills the time, or else another way to fill it."""
    calls = 60 * minutes / seconds
    plan = searches.pool_for_length(hall.game, calls, hall.cards, hall.prizes, each=hall.each)
    best = Round(replace(hall.game, pool=plan.setting), hall.players, hall.each, None, hall.prizes)
    advice = f"Use {plan.setting:,} words or songs{star(best.length)}."
    return _filling(hall, best, seconds, minutes, advice, f"No list of up to {MAX_POOL:,} words")


def words_for_ties(hall: Round, tie_percent: float) -> list[str]:
    """The fewest words that keep ties rare."""
    game, at_most = hall.game, tie_percent / 100
    try:
        plan = searches.pool_for_ties(game, at_most, hall.cards, hall.prizes, each=hall.each)
    except NotExact:
        raise ValueError("That is too many patterns to solve for ties. Choose fewer.") from None
    result = f"With {plan.setting:,} words, the chance of a tie is {chance(plan.value)}. "
    result += f"With your {game.pool:,}, it is {_tie(hall, hall.stages[0])}."
    if plan.reached:
        return [f"Use {plan.setting:,} words or songs.", result]
    limit = f"No list of up to {MAX_POOL:,} words keeps ties under {tie_percent:g}%."
    return ["Keep spare prizes for ties, or settle them by a draw.", f"{limit} {result}"]


def evening(night: Evening, start: str, currency: str) -> list[str]:
    """When an evening ends, what it pays out, and how each game goes."""
    usual, late, mark = night.typical, night.minutes(0.9), star(night.calls)
    late = math.ceil(late)  # a promise is never rounded in its own favour
    end = time_of_day(start, usual)
    sentences = [
        f"The evening ends at about {end}{mark}, after {duration(usual)}{mark}.",
        f"If you keep to your pace, it is over by {time_of_day(start, late)}{mark} at least nine "
        f"nights in ten. That allows {duration(night.pauses)} for checking cards and for breaks.",
    ]
    split, full = night.payout(), night.payout(split=False)
    if split.value:
        sentences.append(
            f"The prizes cost {_money(split.value, currency)} if people who tie split a prize. "
            f"If each is paid in full, they cost about {currency}"
            f"{rounded(*full, 0 if full.value > 20 else 2)}{'*' * bool(full.error)} on average."
        )
    else:
        sentences.append('For the cost, type each prize after its pattern, as in "line $10".')
    for number, hall in enumerate(night.rounds, 1):
        chances = ", ".join(
            f"{_tie(hall, stage)} for {pattern(stage.game)}"
            + f" ({_money(stage.amount, currency)})" * bool(stage.amount)
            for stage in hall.stages
        )
        time = mean_time(hall.length, night.seconds)
        game = f"Game {number}" + f", for {hall.prizes} prizes" * (hall.prizes > 1)
        sentences.append(f"{game}: about {time} of calling. Chance of a tie: {chances}.")
    return sentences


def _filling(
    hall: Round, best: Round, seconds: float, minutes: float, advice: str, tried: str
) -> list[str]:
    """The advice if the best hall fills the time, and otherwise what to change in this one."""
    if abs(best.length.mean() * seconds / 60 - minutes) <= NEAR * minutes:
        return [advice, *length(best, seconds)]
    calls, mark = hall.length.mean(), star(hall.length)
    pace = 60 * minutes / calls
    if pace < FASTEST:
        advice = f"Choose an easier pattern, or allow {duration(calls * FASTEST / 60)}{mark} "
        advice += f"and call every {FASTEST} seconds."
    elif pace <= max(SLOWEST, 1.5 * seconds):
        advice = f"Call every {rounded(pace, pace / 50)} seconds{mark}, and keep the same cards."
    else:
        advice = f"Play {counted(pace / seconds, 'game')}{mark}, or choose a harder pattern."
    return [
        advice,
        f"At your pace, a game takes about {mean_time(hall.length, seconds)}. "
        f"{tried} would make it {duration(minutes)}{star(best.length)}.",
    ]


def _tie(hall: Round, stage: Stage) -> str:
    winners = hall.winners(stage)
    return odds(winners, winners.sf(hall.prizes)) if hall.players > hall.prizes else "0%"


def _money(amount: float, currency: str) -> str:
    return f"{currency}{amount:,.2f}".removesuffix(".00")
