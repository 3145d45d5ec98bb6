import random
import re
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from statistics import mean, stdev

from pytest import approx
from scipy.stats import poisson

import brute
import oddsbook as ob
from book import NUMBER, check_prose, faults, places, prose, run, split_at

GAME = ob.bingo75()


def mean_length(game, cards=1):
    return ob.game_length(game, cards).mean()


def test_one_card():
    one, unfree = ob.game_length(GAME), mean_length(ob.custom(75, by_column=True))
    assert one.var() > 2 * 42
    assert mean_length(ob.bingo75("six pack")) < mean_length(ob.bingo75("corners"))
    check_prose(
        "03",
        given="75 0 1 15 16 30 42 24 51 25 5 2 3 4 2,000",
        computed=[
            f"any of the {sum(len(pattern.shapes) for pattern in GAME.patterns)} lines",
            f"A mean of {one.mean():.2f} is near enough",
            f"stop at sets of {one.ppf(1) - 52:.0f} cells, so any {one.ppf(1) - 51:.0f} marks",
            f"miss the card and {one.ppf(1) - 52:.0f} that do not help",
            f"takes {one.mean():.2f} calls from a full urn, and the next only "
            f"{mean_length(ob.bingo75('two lines')) - one.mean():.2f} more",
            f"cut the other {75 - 4} into five runs",
            f"about {2**24 / 1e6:.0f} million",
            f"certainty at call {one.ppf(1):.0f}",
            f"{unfree:.2f} calls, so it saves {unfree - one.mean():.2f}",
            f"at $4 \\cdot {75 - 4}/5 + 4 = {mean_length(ob.bingo75('corners')):.1f}",
            f"{one.cdf(25):.1%} of games. Poisson(42) says {poisson(42).cdf(25):.1%}",
        ],
    )


def test_the_plain_simulation_plays_the_game_and_the_exercise_takes_its_centre_away():
    setup, (cell, *_) = split_at("03", "def play(")
    unfree = cell.replace("covered = {(2, 2)}", "covered = set()")
    for source, game in (cell, GAME), (unfree, ob.custom(75, by_column=True)):
        play, rng = run([*setup, source])["play"], random.Random(0)
        waits = [play(rng) for _ in range(4000)]
        assert mean(waits) == approx(mean_length(game), abs=4 * stdev(waits) / len(waits) ** 0.5)


@cache
def blackout_floor(out=(0, 0, 0, 0, 0)):
    if all(n >= need for n, need in zip(out, (5, 5, 5, 5, 4), strict=True)):
        return sum(out)
    after = [((15 - n), (*out[:i], n + 1, *out[i + 1 :])) for i, n in enumerate(out) if n < 15]
    # B, I, G and O are alike, so sorting them saves most of the work.
    after = [(ways, (*sorted(s[:4]), s[4])) for ways, s in after]
    return sum(ways * blackout_floor(state) for ways, state in after) / (75 - sum(out))


HALL_GIVEN = "0 1 2 3 4 5 10 15 16 20 50 75 90 1,000"


def tiny_claims():
    """The table of the four-ball game, from its four cards."""
    tiny = ob.custom(4, 1, 2, by_column=True, win="row")
    cards = [set(card.values()) for card in brute.all_cards(tiny)]
    mixed = Fraction(sum(set(pair) in cards for pair in combinations(range(1, 5), 2)), 6)
    terms = []
    for luck, weight, order in (
        ("different letters", mixed, [1, 3, 2]),
        ("the same letter", 1 - mixed, [1, 2, 3]),
    ):
        q = [Fraction(sum(not card <= set(order[:t]) for card in cards), 4) for t in (1, 2, 3)]
        steps = " | ".join(f"2 × {a - b} × {b}" if a > b else "0" for a, b in pairwise(q))
        total = sum(2 * (a - b) * b for a, b in pairwise(q))
        terms.append(f"{weight} × {total}")
        yield f"of {luck} | {weight} | {q[0]}, {q[1]}, {q[2]} | {steps} | {total} |"
    yield f"a sole winner is {' + '.join(terms)} = {brute.margin(brute.hall(tiny, 2), 1)[1]}."


@cache
def hall_claims():
    independent = ob.custom(75, free_center=True)
    gap = ob.game_length(independent, 1000).cdf(10) - ob.game_length(GAME, 1000).cdf(10)
    assert gap / (0.45 * 0.55 / 10_000) ** 0.5 == approx(20, abs=2)
    sole, if_independent = (ob.winners(game, 1000).pmf(1) for game in (GAME, independent))
    return [
        f"So 1,000 cards take {mean_length(GAME, 1000):.2f} calls on average, "
        f"where the formula says {mean_length(independent, 1000):.2f}",
        *tiny_claims(),
        f"A hall of 96 tickets takes {mean_length(ob.bingo90('full house'), 96):.2f} calls",
        f"averages fewer than {mean_length(GAME, 10**6):.2f} calls",
        f"With 1,000 cards the chance of a sole winner is **{sole:.1%}**, "
        f"where independence promises {if_independent:.1%}",
        f"by call 20 with chance {ob.game_length(independent, 50).cdf(20):.6f}",
        f"[20]`, the chance is {ob.game_length(GAME, 50).cdf(20):.6f}",
        f"a mean of {blackout_floor():.2f} calls",
        f"still need {mean_length(ob.bingo75('blackout'), 10**6):.2f}",
    ]


def test_the_edits_of_the_blackout_exercise_run(capsys):
    setup, (cell, *_) = split_at("04", "over = some_row | some_column")
    over, game = re.findall(r"`(over = .*?|ob\.bingo75\(.blackout.\))`", prose("04"))
    edited = cell.replace("over = some_row | some_column", over).replace("(game,", f"({game},")
    run([*(source for source in setup if "explore(" not in source or "def " in source), edited])
    assert f"floor {blackout_floor():.2f}\na million cards 47.61" in capsys.readouterr().out


def test_hall():
    check_prose("04", HALL_GIVEN, hall_claims())


def passes(text):
    return not any(faults(text, HALL_GIVEN, hall_claims()))


def rewritten(text, changes):
    for number, new in sorted(changes, key=lambda change: -change[0].start()):
        text = text[: number.start()] + new + text[number.end() :]
    return text


def test_the_wrong_formulas_figures_fail_although_cells_print_them():
    text = prose("04")
    assert passes(text)
    assert not passes(text.replace("65.7%", "80.3%"))
    assert not passes(text.replace("10.82", "10.13"))
    assert not passes(text.replace("80.3%", "10.13").replace("says 10.13", "says 80.3%"))


def test_changing_or_swapping_any_results_fails():
    text = prose("04")
    spans = [place.span() for claim in hall_claims() for place in places(claim, text)]
    results = [number for span in spans for number in NUMBER.finditer(text, *span)]
    assert len(results) >= len(hall_claims())
    for result in results:
        for other in {"1", f"1{result[0]}", *HALL_GIVEN.split()} - {result[0]}:
            assert not passes(rewritten(text, [(result, other)])), (result, other)
    for a, b in combinations(results, 2):
        assert a[0] == b[0] or not passes(rewritten(text, [(a, b[0]), (b, a[0])])), (a, b)
