from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oddsbook as ob
from oddsbook.terminal.rules import Outcome, Round

FREE = (2, 2)
seeds = st.integers(0, 10**6)


def covered_numbers(play):
    return {play.card[cell] for cell in play.covered - {FREE}}


def test_the_card_and_the_balls_are_the_librarys_for_that_seed():
    game = ob.bingo75()
    play = Round(game, 7)
    grid = [[play.card.get((row, col), 0) for col in range(5)] for row in range(5)]
    assert grid == ob.deal(game, seed=7)[0].tolist()
    for _ in range(80):
        play.draw()
    assert play.called == ob.draw(game, 7)


@pytest.mark.parametrize(
    ("events", "covered"),
    [
        ((1, "cover"), {1}),
        ((75, 1, "cover"), {1}),
        ((1, 75, "cover"), {1}),
        ((1, 2, "cover"), {1, 2}),
        ((1, 2, 3, "cover"), {2, 3}),
        ((1, "cover", "cover", 75, "cover"), {1}),
        (("cover", "shout"), set()),
    ],
)
def test_moves_that_do_not_lose(played, events, covered):
    play = played(*events)
    assert (covered_numbers(play), play.outcome) == (covered, None)


@pytest.mark.parametrize(
    ("events", "outcome"),
    [
        ((75, "cover"), Outcome.FALSE_COVER),
        ((1, 74, 75, "cover"), Outcome.FALSE_COVER),
        ((3, 18, "cover", 48, "shout"), Outcome.FALSE_BINGO),
        ((3, 18, 48, "cover", 63, "shout"), Outcome.FALSE_BINGO),
        ((3, 18, "cover", 48, 63, 75, "shout"), Outcome.FALSE_BINGO),
        ((3, 18, "cover", 48, 63, "shout"), Outcome.WON),
        ((3, 18, "cover", 48, 63, "cover", 74, 75, "shout"), Outcome.WON),
    ],
)
def test_moves_that_end_the_round(played, events, outcome):
    assert played(*events).outcome is outcome


def test_nothing_changes_once_the_round_is_over(played):
    play = played(75, "cover", 1, "cover", "shout")
    assert (play.called, play.covered, play.outcome) == ([75], {FREE}, Outcome.FALSE_COVER)


def test_the_player_can_cover_and_shout_after_the_last_ball(played):
    play = played(*range(75, 0, -1), "draw", "cover", win="X.... X.... ..... ..... .....")
    assert covered_numbers(play) == {1, 2}
    play.shout()
    assert play.outcome is Outcome.WON


@given(seeds, st.sampled_from(ob.bingo75().pattern_names))
def test_a_player_who_keeps_up_wins_on_the_first_call_that_allows_it(seed, win):
    play = Round(ob.bingo75(win), seed)
    while play.can_draw:
        play.draw()
        if play.called[-1] in play.card.values():
            play.cover()
    play.shout()
    assert play.outcome is Outcome.WON
    call = play.winning_call()
    assert play.game.has_won(play.squares(play.called[:call]))
    assert not play.game.has_won(play.squares(play.called[: call - 1]))


def test_a_missed_line_does_not_date_the_win(played):
    play = played(3, 18, 48, 63, 74, 75, 31, 32, "cover", 34, 35, "shout")
    assert (play.winning_call(), list(play.bingos())) == (10, ["column"])


@pytest.mark.parametrize(
    ("events", "chance"),
    [
        ((), 0),
        ((3, "cover", 18, 48), Fraction(1, 72)),
        ((3, 18, 48, "cover"), 0),
        ((3, 18, "cover", 48, 31, "cover", 32, 34), Fraction(2, 69)),
        ((1, 2, "cover", 4, 5, "cover", 18, 48, "cover", 63), Fraction(1, 68)),
    ],
)
def test_the_next_balls_chance_counts_covered_and_live_squares_only(played, events, chance):
    assert played(*events).next_ball_chance() == chance
