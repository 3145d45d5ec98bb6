import pytest

import oddsbook as ob
from oddsbook.hosting import forecasts


@pytest.fixture
def never_exact(monkeypatch):
    """Makes forecasts simulate every hall, so that the exact answer can judge them."""

    def only_one_card(exact):
        def answer(game, cards, *others, **options):
            if cards > 1:
                raise ob.NotExact
            return exact(game, cards, *others, **options)

        return answer

    def forget():
        forecasts.forecast_length.cache_clear()
        forecasts.forecast_winners.cache_clear()

    monkeypatch.setattr(forecasts, "game_length", only_one_card(ob.game_length))
    monkeypatch.setattr(forecasts, "winners", only_one_card(ob.winners))
    forget()
    yield
    forget()
