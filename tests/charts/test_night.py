import random
import re

import pytest

import oddsbook as ob
from driving import layout_faults
from oddsbook.charts import Choice, Several, Slider, Switch, game_night
from oddsbook.charts.night import panel
from oddsbook.charts.settings import settle
from oddsbook.hosting import searches as planning


def random_value(control, rng):
    match control:
        case Slider():
            return rng.choice([control.low, control.high, *rng.choices(control.stops, k=4)])
        case Choice():
            return rng.choice([*control.options, *control.options[1:3] * 2])
        case Several():
            return rng.sample(control.options, rng.randint(0, 3))
        case Switch():
            return rng.random() < 0.5
    return " ".join("".join(rng.choices("X...", k=control.cols)) for _ in range(control.rows))


def random_settings(seed):
    rng, given = random.Random(seed), {"game": [*panel.GAMES, panel.OWN, panel.OWN][seed % 7]}
    for name in settle(game_night, {}).values:
        if name not in given and (control := settle(game_night, given).controls.get(name)):
            given[name] = random_value(control, rng)
    return settle(game_night, given)


def game_of(values):
    """The game, put together without the planner."""
    rows, cols = values["rows"], values["columns"]
    free = values["free_centre"] and rows * cols % 2 == 1
    game = panel.GAMES.get(values["game"]) or ob.custom(values["words"], rows, cols, free)
    wins = [values["drawing"]] * bool(values["drawing"])
    wins = ob.turned(wins[0]) if wins and values["turns"] else wins
    if values["pattern"] == panel.MIXED:
        wins += values["patterns"]
    elif values["pattern"] != panel.DRAWN:
        return game if values["pattern"] == panel.USUAL else game.won_by(values["pattern"])
    return game.won_by(wins) if wins else None


@pytest.mark.parametrize("seed", range(63))
def test_random_settings_give_a_right_answer_or_a_plain_message(seed):
    settings = random_settings(seed)
    values, game = settings.values, game_of(settings.values)
    if game is None:
        with pytest.raises(ValueError, match="Click the cells"):
            settings.chart()
        return
    chart = settings.chart()
    assert layout_faults(chart) == []
    text = " ".join(chart.notes)
    assert not re.search(r"\bnan\b|\binf\b|\s(100|0)(\.0)?%(?! ±)", re.sub(r"± \S+", "±", text))

    cards = values["players"] * values["cards_each"]
    assert ("are exact" in text) == (cards == 1 or not game.ticket)
    games = max(10, min(2000, 300_000 // cards))
    played = ob.simulate(game, cards, games, values["prizes"], seed=1, strips=values["strips"])
    stated = float(re.search(r"takes ([\d,.]+)", text)[1].replace(",", ""))
    spread = planning.forecast_length(game, cards, values["prizes"], values["strips"]).std()
    assert abs(stated - played.length.mean()) < 0.06 + 6 * spread / games**0.5


def test_the_shower_in_words():
    notes = game_night(game=panel.OWN, words=45, prizes=5, seconds=30, jackpot=3).notes
    winners = ob.winners(ob.custom(45, free_center=True), 50, 5)
    assert "17.2 calls on average, or about 8.6 minutes" in notes[1]
    assert f"{winners.sf(5):.1%}. Have 8 prizes" in notes[2]
    assert winners.cdf(7) < 0.95 <= winners.cdf(8)
    assert "can never be paid: a win needs at least 4" in notes[3]


@pytest.mark.parametrize(
    ("seconds", "span"), [(10, "(2.2 to 4.0 minutes)"), (5, "(65 seconds to 2.0 minutes)")]
)
def test_a_range_of_times_names_each_unit_once(seconds, span):
    assert f"13 to 24 calls {span}" in game_night(seconds=seconds).notes[1]


def test_a_target_out_of_reach_says_so_and_gives_the_nearest():
    assert "The nearest is 1 card," in game_night(question=panel.CARDS, minutes=60).notes[-1]


def test_a_simulated_curve_never_passes_as_exact():
    chart = game_night(game="90-ball", question=panel.CARDS, minutes=60)
    assert {row[0] for row in chart.rows()[1:]} == {"simulated", "target", "nearest"}


def test_a_drawing_with_its_turns_is_the_named_pattern():
    stamp = "XX... XX... ..... ..... ....."
    drawn = game_night(pattern=panel.DRAWN, drawing=stamp, turns=True)
    assert drawn.notes[1:] == game_night(pattern="postage stamp").notes[1:]
