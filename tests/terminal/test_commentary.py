from fractions import Fraction

import pytest

from oddsbook.terminal.commentary import ball_name, luck, prospects, verdict


def test_a_ball_is_named_with_its_column():
    names = [ball_name(ball) for ball in (1, 15, 16, 45, 46, 75)]
    assert names == ["B 1", "B 15", "I 16", "N 45", "G 46", "O 75"]


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ((75, "cover"), "O 75 is not on your card"),
        ((6, 75, "cover"), "neither O 75 nor B 6 is on your card"),
        ((1, "shout"), "the covered squares hold no bingo"),
        ((3, 18, 48, 63, "shout"), "a ball that you did not cover in time"),
    ],
)
def test_a_loss_says_why(played, events, reason):
    assert reason in verdict(played(*events))


def test_a_win_is_compared_with_the_games_that_end_strictly_sooner(played):
    blanks = [*range(6, 16), *range(21, 31), *range(36, 43)]
    play = played(*blanks, 3, 18, "cover", 48, 63, "cover", 75, "shout")
    assert verdict(play) == "Bingo: row! Your card won on call 31: only 14.4% of games end sooner."


@pytest.mark.parametrize(
    ("sooner", "words"),
    [
        (Fraction(0), "no game ends sooner"),
        (Fraction(1, 300_000), "only 1 in 300,000 games end sooner"),
        (Fraction(3, 4), "75.0% of games end sooner"),
        (Fraction(9_999, 10_000), "99.99% of games end sooner"),
    ],
)
def test_luck_reads_well_at_every_size(sooner, words):
    assert luck(sooner) == words


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ((1, 5, "cover", 61), "completes a pattern: 1.4%"),
        ((1, 5, "cover", 61, 65), "complete: shout"),
        ((1, 74), "completes a pattern: 0%"),
        ((1, 74, 75), "Missed balls leave no way to win"),
        (range(1, 76), "Missed balls leave no way to win"),
    ],
)
def test_prospects(played, events, words):
    assert words in prospects(played(*events, win="corners"))
