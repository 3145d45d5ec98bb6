import random
import re

import pytest

import oddsbook as ob
from driving import layout_faults
from oddsbook.charts import Choice, Several, Slider, Switch, Text, game_night, night
from oddsbook.charts.settings import parameters_of, settle
from oddsbook.cli import main

STAGES, STAMP = "a game in stages", "XX... XX... ..... ..... ....."
CARDS, LIMIT = "how many cards fill the time", "what jackpot limit to set"


def notes(**settings):
    return game_night(**settings).figure().details.notes


def test_a_game_in_stages_has_its_whole_time_and_the_ties_of_each_stage():
    answer, _, *stages, basis = notes(game="90-ball", players=20, cards_each=6, question=STAGES)
    assert answer == "The whole game takes about 11 minutes."
    assert [stage.split(":")[0] for stage in stages] == ["Line", "Two lines", "Full house"]
    assert re.search(r"4\.6 minutes\* .* tie: about \d+%\*", stages[0])
    tie = ob.winners(ob.bingo90("full house"), 120, each=6).sf(1)
    assert stages[2].endswith(f"11 minutes from the start. Chance of a tie: {tie:.1%}.")
    assert basis.startswith("* Estimated")


@pytest.mark.parametrize(
    ("settings", "game", "name"),
    [
        ({"game": "Lotería"}, ob.loteria(), "Row or column or corners or square"),
        ({"pattern": night.DRAWN, "drawing": STAMP}, ob.bingo75(STAMP), "Your drawing"),
    ],
)
def test_the_host_chooses_the_stages(settings, game, name):
    _, _, first, last, _ = notes(question=STAGES, stages="frame", seconds=60, **settings)
    minutes = ob.game_length(game, 50).mean()
    assert first.startswith(f"{name}: won about {round(minutes, 0 if minutes > 10 else 1):g} min")
    assert last.startswith("Frame")


def test_spare_prizes_are_not_prizes_to_play_for():
    answer = notes(game=night.OWN, prizes=6, question=night.PRIZES)[0]
    assert answer == "Play for 6 prizes, and keep 3 spare for ties."
    winners = ob.winners(ob.custom(45, free_center=True), 50, 6)
    assert winners.cdf(8) < 0.95 <= winners.cdf(9)


def test_ties_are_between_people():
    assert "need no spare" in notes(players=1, cards_each=6, question=night.PRIZES)[0]
    assert "is 16.5%" in notes(players=20, cards_each=6, question=night.PRIZES)[1]


@pytest.mark.parametrize("one_in", [3, 50, 54])
def test_a_simulated_jackpot_agrees_with_its_advice(one_in):
    hall = {"game": "90-ball", "strips": True, "players": 80, "cards_each": 6}
    answer, rate, _ = notes(question=LIMIT, one_in=one_in, **hall)
    limit = int(re.fullmatch(r"Set the jackpot limit at (\d+) calls\*\.", answer)[1])
    assert int(re.search(r"about one in (\d+)", rate)[1]) >= one_in
    assert ob.simulate(ob.bingo90(), 480, 5000, seed=3, strips=True).length.cdf(limit) < 1 / one_in


def test_only_the_question_that_was_asked_is_answered():
    assert notes(question=LIMIT, pattern="blackout", players=200) == [
        "Set the jackpot limit at 56 calls.",
        "That keeps the payouts to at most one game in 20. Expect about one in 30.",
        "These figures are exact, apart from rounding.",
    ]
    assert not re.search("jackpot|tie", " ".join(notes()))


@pytest.mark.parametrize(
    ("settings", "answer"),
    [
        ({"minutes": 7}, "Call every 23 seconds, and keep the same cards."),
        ({"minutes": 8, "pattern": "blackout"}, "Call every 7.4 seconds, and keep the same cards."),
        ({"minutes": 7, "players": 1}, "Give each player 1 card."),
        ({"minutes": 2}, "Give each player 12 cards."),
        ({"minutes": 60}, "Play 19 games, or choose a harder pattern."),
        ({"minutes": 1, "pattern": "blackout"}, "Choose an easier pattern, or allow 3.2 minutes"),
    ],
)
def test_filling_the_time_gets_advice_that_a_host_can_act_on(settings, answer):
    assert notes(question=CARDS, **settings)[0].startswith(answer)


def test_word_lists():
    playlist = {"game": night.OWN, "pattern": "two lines", "players": 40, "seconds": 30}
    question = "how many words fill the time"
    assert notes(question=question, minutes=20, **playlist)[0] == "Use 97 words or songs."
    lesson = {"game": night.OWN, "players": 30, "question": "how many words keep ties rare"}
    assert notes(**lesson)[0] == "Use 70 words or songs."
    assert notes(tie_percent="5%", **lesson) == notes(tie_percent=5, **lesson) != notes(**lesson)


def test_each_figure_is_marked_truly():
    one_ticket = {"game": "90-ball", "players": 1}
    assert "*" not in " ".join(notes(**one_ticket))
    answer, *_, basis = notes(question=CARDS, minutes=7, **one_ticket)
    assert re.fullmatch(r"Give each player \d+ tickets\*\.", answer)
    assert basis.startswith("* Estimated")
    assert "simulated" in {row[0] for row in game_night(question=CARDS, **one_ticket).rows()}


def test_90_ball_has_its_own_words():
    chart = game_night(game="90-ball", strips=True, players=20, pattern="blackout")
    options = chart.settings.controls["pattern"].options
    assert options[3:6] == ("line", "two lines", "full house")
    assert not {"row", "two rows", "three lines", "blackout"} & set(options)
    assert "20 players with 1 strip of 6 tickets each; won by full house" in repr(chart)
    with pytest.raises(ValueError, match="whole strips of 6"):
        game_night(game="90-ball", strips=True, cards_each=8)


def test_skipping_letters_and_half_seconds():
    answer, calls, _ = notes(pattern="corners", players=100, skip_unused=True, seconds="7.5")
    assert answer == "A game takes about 77 seconds."
    assert calls.startswith("That is 10.3 calls")


def test_my_chance_and_what_one_more_card_adds():
    now, more, _ = notes(question="my chance to win", cards_each=6)
    assert now.endswith("is 2.6%.")
    assert f"{ob.chance_to_win(ob.bingo75(), 7, 301):.1%}" in more
    assert more.endswith("one extra win in about 240 games.")


@pytest.mark.parametrize(
    ("calls", "words"), [(3, "is never paid"), (10, "is 3.9%"), (71, "is always paid")]
)
def test_the_jackpot(calls, words):
    assert words in notes(question="the jackpot", jackpot=calls)[0]


def test_an_evening_in_words():
    listed = "line £10, blackout £50\nbreak 20\n2 prizes for corners £2.50"
    games = [ob.Round(ob.bingo75(), 50, stages={"line": 10, "blackout": 50})]
    games.append(ob.Round(ob.bingo75(), 50, stages={"corners": 2.5}, prizes=2))
    evening = ob.Evening(games, seconds=10, check=60, breaks=23)
    end, late, money, first, second, _ = notes(
        question=night.EVENING, evening=listed, start="19:00", check=60, between=3
    )
    assert f"ends at about 19:{evening.typical:.0f}, after" in end
    assert 0 <= int(re.search(r"by 19:(\d+)", late)[1]) - evening.minutes(0.9) < 1
    assert "27 minutes for checking" in late
    assert "cost £65 if" in money
    assert f"about £{evening.payout(split=False).value:.0f} on average" in money
    assert "19.7% for blackout (£50)" in first
    assert second.startswith("Game 2, for 2 prizes")


def test_a_drawing_with_its_turns_is_the_named_pattern():
    assert notes(pattern=night.DRAWN, drawing=STAMP, turns=True) == notes(pattern="postage stamp")


@pytest.mark.parametrize(
    "settings", [{"words": 30}, {"words": -5, "strips": "banana"}, {"minutes": 7}, {"jackpot": 5}]
)
def test_a_setting_with_no_effect_is_refused(settings):
    with pytest.raises(ValueError, match="no effect"):
        game_night(**settings)


@pytest.mark.parametrize("question", night.QUESTIONS)
@pytest.mark.parametrize(("name", "value"), [("seconds", 25), ("prizes", 3)])
def test_pace_and_prizes_show_only_where_they_change_the_answer(question, name, value):
    hall = {"game": night.OWN, "question": question, "rows": 3, "columns": 3, "players": 8}
    if name in game_night(**hall).settings.controls:
        assert notes(**hall, **{name: value}) != notes(**hall)


@pytest.mark.parametrize(
    "sets",
    [
        ["question=how many cards win", "prizes=3"],
        ["game=90-ball", "strips=yes", "pattern=two rows", "players=5", "cards_each=6"],
        ["game=90-ball", "pattern=any of several patterns", "patterns=line,row,corners"],
        ["game=your own words or songs", "rows=4", "columns=4", "words=30", "pattern=x"],
        ["pattern=a pattern that I draw", f"drawing={STAMP}", "turns=yes", f"question={STAGES}"],
    ],
)
def test_commands_that_the_first_panel_showed(sets, tmp_path):
    options = [word for setting in sets for word in ("--set", setting)]
    main(["figures", "game-night", *options, "--format", "csv", "--out", str(tmp_path)])
    (table,) = tmp_path.iterdir()
    assert len(table.read_text("utf-8").splitlines()) > 3


def random_value(control, rng):
    match control:
        case Slider():
            return rng.choice([control.low, *rng.choices(control.stops[:24], k=4)])
        case Several():
            return rng.sample(control.options, rng.randint(1, 3))
        case Choice():
            return rng.choice([*control.options, *control.options[1:3] * 2])
        case Switch():
            return rng.random() < 0.5
    return " ".join("".join(rng.choices("X.", k=control.cols)) for _ in range(control.rows))


@pytest.mark.parametrize("seed", range(30))
def test_any_settings_give_plain_words_and_a_tidy_picture(seed):
    rng, parameters = random.Random(seed), parameters_of(game_night.drawer)
    question = list(night.QUESTIONS)[seed % 10]
    game = night.OWN if "words" in question else rng.choice(parameters["game"].rule.options)
    given = {"game": game, "question": question}
    given |= {"tie_percent": 50} if "ties" in question else {}  # a hopeless search is slow
    for name in parameters:
        control = settle(parameters, given, {}).controls.get(name)
        if name not in given and control and not isinstance(control, Text):
            given[name] = random_value(control, rng)
    figure = game_night(**given).figure(size=[3.3, 8, 13][seed // 10 % 3])
    assert layout_faults(figure) == []
    answer, *_, basis = sentences = figure.details.notes
    assert not re.search(r"\bnan\b|\binf\b|±|about (100|0)%", " ".join(sentences))
    assert ("exact, apart" in basis) == ("*" not in " ".join(sentences[:-1]))
    assert answer in figure.alt
