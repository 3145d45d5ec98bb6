"""The planner's controls. Each shows only when the earlier answers make it matter."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from oddsbook.bingo.games import (
    MAX_POOL,
    MAX_SIDE,
    Game,
    bingo30,
    bingo75,
    bingo80,
    bingo90,
    custom,
    loteria,
)
from oddsbook.bingo.patterns import turned
from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Choice, Control, Drawing, Several, Slider, Switch
from oddsbook.charts.night import advice, views
from oddsbook.charts.settings import Rule, Values, figure

GAMES = {
    "75-ball": bingo75(),
    "Lotería": loteria(),
    "80-ball": bingo80(),
    "30-ball": bingo30(),
    "90-ball": bingo90(),
}
OWN = "your own words or songs"
USUAL, DRAWN, MIXED = "the usual pattern", "a pattern that I draw", "any of several patterns"

LENGTH, WINNERS, JACKPOT = "how long a game lasts", "how many cards win", "the jackpot"
STAGES, LIMIT, CARDS = (
    "a game in stages",
    "what jackpot limit to set",
    "how many cards fill the time",
)
WORDS, TIES = "how many words fill the time", "how many words keep ties rare"


def _card(earlier: Values) -> Game:
    """The chosen game, with its usual pattern."""
    if earlier["game"] != OWN:
        return GAMES[earlier["game"]]
    return _own(earlier["words"], earlier["rows"], earlier["columns"], earlier["free_centre"])


@lru_cache(maxsize=64)
def _own(words: int, rows: int, columns: int, free_centre: bool) -> Game:
    game = custom(words, rows, columns, free_centre and rows % 2 == columns % 2 == 1)
    return replace(game, name=f"Bingo from {words:,} words")


def _when(setting: str, values: Sequence[str], control: Control) -> Rule:
    return lambda earlier: control if earlier[setting] in values else None


def _free_centre(earlier: Values) -> Control | None:
    has_centre = earlier["rows"] % 2 == earlier["columns"] % 2 == 1
    return Switch("free centre") if earlier["game"] == OWN and has_centre else None


def _words(earlier: Values) -> Control | None:
    fewest = len(_card({**earlier, "words": MAX_POOL}).cells)
    return Slider("words or songs", fewest, MAX_POOL, log=True) if earlier["game"] == OWN else None


def _pattern(earlier: Values) -> Control:
    return Choice("a card wins with", (USUAL, DRAWN, MIXED, *_card(earlier).pattern_names))


def _patterns(earlier: Values) -> Control | None:
    return (
        Several("patterns", _card(earlier).pattern_names) if earlier["pattern"] == MIXED else None
    )


def _drawing(earlier: Values) -> Control | None:
    card = _card(earlier)
    drawing = Drawing("click the cells", card.rows, card.cols, card.free)
    return drawing if earlier["pattern"] in (DRAWN, MIXED) else None


def _prizes(earlier: Values) -> Control:
    return Slider("prizes", 1, min(earlier["players"] * earlier["cards_each"], 50))


def _jackpot(earlier: Values) -> Control:
    return Slider("jackpot within (calls)", 1, _card(earlier).pool)


def _question(earlier: Values) -> Control:
    about_words = (WORDS, TIES) if earlier["game"] == OWN else ()
    return Choice("show me", (LENGTH, WINNERS, JACKPOT, STAGES, LIMIT, CARDS, *about_words))


@figure
def game_night(
    game: Annotated[str, Choice("game", (*GAMES, OWN))] = "75-ball",
    strips: Annotated[bool, _when("game", ["90-ball"], Switch("sold in strips of six"))] = False,
    rows: Annotated[int, _when("game", [OWN], Slider("rows", 2, MAX_SIDE))] = 5,
    columns: Annotated[int, _when("game", [OWN], Slider("columns", 2, MAX_SIDE))] = 5,
    free_centre: Annotated[bool, _free_centre] = True,
    words: Annotated[int, _words] = 45,
    pattern: Annotated[str, _pattern] = USUAL,
    patterns: Annotated[Sequence[str], _patterns] = ("line",),
    drawing: Annotated[str, _drawing] = "",
    turns: Annotated[
        bool, _when("pattern", [DRAWN, MIXED], Switch("turned or mirrored too"))
    ] = False,
    players: Annotated[int, Slider("players", 1, 5000, log=True)] = 50,
    cards_each: Annotated[int, Slider("cards each", 1, 24)] = 1,
    prizes: Annotated[int, _prizes] = 1,
    seconds: Annotated[int, Slider("seconds a call", 1, 120)] = 10,
    jackpot: Annotated[int, _jackpot] = 10,
    question: Annotated[str, _question] = LENGTH,
    minutes: Annotated[
        int, _when("question", [CARDS, WORDS], Slider("minutes to fill", 1, 120))
    ] = 3,
    tie_percent: Annotated[int, _when("question", [TIES], Slider("ties at most (%)", 1, 50))] = 10,
    one_in: Annotated[
        int, _when("question", [LIMIT], Slider("pay one game in", 2, 100_000, log=True))
    ] = 20,
) -> Chart:
    """A host's own game: its length, ties, jackpot and stages, and the settings to choose."""
    rules = _own(words, rows, columns, free_centre) if game == OWN else GAMES[game]
    drawn = (turned(drawing) if turns else [drawing]) if drawing else []
    if pattern != USUAL:
        win = {DRAWN: drawn, MIXED: [*patterns, *drawn]}.get(pattern, [pattern])
        if not win:
            raise ValueError("Nothing wins yet. Click the cells that a card must cover.")
        rules = rules.won_by(win)

    night = advice.Night(rules, players * cards_each, prizes, strips, seconds)
    chart = {
        LENGTH: lambda: views.length(night),
        WINNERS: lambda: views.winners(night),
        JACKPOT: lambda: views.jackpot(night, jackpot),
        STAGES: lambda: views.stages(night),
        LIMIT: lambda: views.jackpot_limit(night, one_in),
        CARDS: lambda: views.cards_for_length(night, minutes),
        WORDS: lambda: views.words_for_length(night, minutes),
        TIES: lambda: views.words_for_ties(night, tie_percent),
    }[question]()
    notes = [
        advice.about_the_game(night),
        advice.about_length(night),
        advice.about_ties(night),
        advice.about_jackpot(night, jackpot),
    ]
    return replace(chart, notes=[*notes, *chart.notes])
