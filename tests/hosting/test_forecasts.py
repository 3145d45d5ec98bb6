import pytest

import oddsbook as ob
from oddsbook.hosting.forecasts import forecast_length, forecast_winners, safe_winners


@pytest.mark.parametrize("forecast", [forecast_length, forecast_winners])
def test_strips_are_never_answered_as_loose_tickets(forecast):
    game = ob.bingo90("full house")
    assert forecast(game, 6, strips=True).games is not None
    assert forecast(game, 1, strips=True).games is None
    assert forecast(ob.bingo30(), 6).games is None


def test_the_tickets_of_one_strip_cannot_tie():
    assert forecast_winners(ob.bingo90("full house"), 6, strips=True).sf(1) == 0


def test_exact_halls_need_no_margin():
    assert safe_winners(ob.custom(45, free_center=True), 50, prizes=5) == 8
    assert safe_winners(ob.bingo75(), 6, each=6) == 1


@pytest.mark.parametrize("cards", [2, 4, 60, 200, 1500])
def test_simulated_winners_are_as_safe_as_promised(cards, never_exact):
    fewest = ob.winners(ob.bingo75(), cards).ppf(0.95)
    assert fewest <= safe_winners(ob.bingo75(), cards) <= fewest + 1


def test_two_prizes_are_not_safe_among_24_000_tickets():
    """They are enough in 93% of games."""
    assert safe_winners(ob.bingo90(), 24_000) == 3


def test_a_promise_that_the_games_cannot_support_covers_everyone():
    assert safe_winners(ob.bingo90(), 12, each=2, safe=1 - 1e-9) == 6
