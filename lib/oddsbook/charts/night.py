"""The planner's settings, which serve its chart, its command and its form."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any

from matplotlib.axes import Axes

from oddsbook.bingo.games import GAMES, MAX_POOL, MAX_SIDE, Game, custom
from oddsbook.bingo.patterns import turned
from oddsbook.bingo.tickets import STRIP
from oddsbook.charts import night_plots as plots
from oddsbook.charts.chart import figure
from oddsbook.charts.controls import Choice, Control, Drawing, Several, Slider, Switch, Text
from oddsbook.charts.picture import Details
from oddsbook.charts.settings import Rule, Values
from oddsbook.hosting import advice, phrases
from oddsbook.hosting.rounds import Round

OWN = "your own words or songs"
USUAL, DRAWN, MIXED = "the usual pattern", "a pattern that I draw", "any of several patterns"
PRIZES, EVENING = "how many prizes I need", "a whole evening"
QUESTIONS = {
    "how long a game lasts": plots.length,
    PRIZES: plots.ties,
    "a game in stages": plots.stages,
    EVENING: plots.evening,
    "my chance to win": plots.my_chance,
    "the jackpot": plots.jackpot,
    "what jackpot limit to set": plots.jackpot_limit,
    "how many cards fill the time": plots.cards_for_length,
    "how many words fill the time": plots.words_for_length,
    "how many words keep ties rare": plots.words_for_ties,
}
ABOUT_WORDS = (plots.words_for_length, plots.words_for_ties)
IN_STAGES = (plots.stages, plots.evening)
FIRST_WIN = (plots.my_chance, plots.jackpot, plots.jackpot_limit)
UNTIMED = (*FIRST_WIN, plots.ties, plots.words_for_ties)
ONE_IN = Slider("pay one game in", 2, 100_000, log=True)
MINUTES = Slider("minutes to fill", 1.0, 120.0, log=True)
TIES = Slider("ties at most (%)", 0.5, 50.0, step=0.5)
BETWEEN = Slider("between games (min)", 0.0, 30.0, step=0.5)
LATER = ("two lines", "blackout")
PROGRAMME = "line $10, two lines $20, full house $50\ncorners $15\nbreak 15\nfull house $100"


class Question(Choice):
    """A question. One has a second name, which saved commands use."""

    def read(self, name: str, value: Any) -> Any:
        return super().read(name, PRIZES if value == "how many cards win" else value)


def hall_of(given: Values) -> Round:
    """The game that these settings describe."""
    game, pattern, drawing = _card(given), given["pattern"], given["drawing"]
    drawn = (turned(drawing) if given["turns"] else [drawing]) if drawing else []
    if pattern != USUAL:
        wins = {DRAWN: drawn, MIXED: [*given["patterns"], *drawn]}.get(pattern, [pattern])
        if not wins:
            raise ValueError("Nothing wins yet. Click the cells that a card must cover.")
        game = game.won_by(wins)
    stages = None
    if QUESTIONS[given["question"]] is plots.stages:
        later = [win for win in given["stages"] if game.won_by(win) != game]
        stages = dict.fromkeys([phrases.as_typed(game), *later], 0)
    return Round(
        game, given["players"], given["cards_each"], stages, given["prizes"], given["strips"]
    )


def _card(earlier: Values) -> Game:
    """The chosen game, with its usual pattern."""
    if earlier["game"] != OWN:
        return replace(GAMES[earlier["game"]], skip_unused=earlier["skip_unused"])
    rows, cols, words = earlier["rows"], earlier["columns"], earlier["words"]
    game = custom(words, rows, cols, earlier["free_centre"] and rows * cols % 2 == 1)
    return replace(game, name="Word bingo")


def _described(hall: Round, given: Values) -> str:
    """The settings that neither the answer nor the plot names."""
    plot, drawing = QUESTIONS[given["question"]], given["drawing"].replace(" ", "/")
    card = f"{hall.game.rows}x{hall.game.cols} cards{' with a free centre' * bool(hall.game.free)}"
    parts = {
        f"{hall.game.pool:,} words": given["game"] == OWN and plot not in ABOUT_WORDS,
        card: given["game"] == OWN,
        phrases.who_plays(hall): True,
        f"won by {textwrap.shorten(phrases.pattern(hall.game), 80)}": plot not in IN_STAGES,
        f"drawing {drawing}{', or turned' * given['turns']}": drawing,
        f"{hall.prizes} prizes": hall.prizes > 1,
        f"a call every {given['seconds']:g} s": plot not in UNTIMED,
    }
    return "; ".join(part for part, applies in parts.items() if applies)


def _when(setting: str, values: Sequence[Any], control: Control | Rule) -> Rule:
    """A control that shows only when an earlier setting has one of these values."""

    def rule(earlier: Values) -> Control | None:
        if earlier[setting] not in values:
            return None
        return control(earlier) if callable(control) else control

    return rule


def _for(control: Control | Rule, *answers: Callable[..., Details]) -> Rule:
    """A control that only these answers need."""
    return _when("question", [q for q in QUESTIONS if QUESTIONS[q] in answers], control)


def _question(earlier: Values) -> Control:
    own = earlier["game"] == OWN
    return Question("show me", [q for q in QUESTIONS if own or QUESTIONS[q] not in ABOUT_WORDS])


def _free_centre(earlier: Values) -> Control | None:
    return Switch("free centre") if earlier["rows"] * earlier["columns"] % 2 else None


def _words(earlier: Values) -> Control:
    fewest = len(_card({**earlier, "words": MAX_POOL}).cells)
    return Slider("words or songs", fewest, MAX_POOL, log=True)


def _pattern(earlier: Values) -> Control | None:
    card = _card(earlier)
    choice = Choice("a card wins with", (USUAL, DRAWN, MIXED, *card.pattern_names), card)
    return None if earlier["question"] == EVENING else choice


def _several(label: str) -> Rule:
    return lambda earlier: Several(label, _card(earlier).pattern_names, _card(earlier))


def _drawing(earlier: Values) -> Control:
    card = _card(earlier)
    return Drawing("click the cells", card.rows, card.cols, card.free)


def _cards_each(earlier: Values) -> Control:
    lot = STRIP if earlier["strips"] else 1
    return Slider("tickets each" if _card(earlier).ticket else "cards each", lot, 24, step=lot)


def _prizes(earlier: Values) -> Control | None:
    one_each = QUESTIONS[earlier["question"]] in (*IN_STAGES, *FIRST_WIN)
    return None if one_each else Slider("prizes", 1, min(earlier["players"], 50))


def _seconds(earlier: Values) -> Control | None:
    untimed = QUESTIONS[earlier["question"]] in UNTIMED
    return None if untimed else Slider("seconds a call", 1.0, 120.0, log=True)


def _jackpot(earlier: Values) -> Control:
    return Slider("jackpot within (calls)", 1, _card(earlier).pool)


@figure
def game_night(
    ax: Axes,
    game: Annotated[str, Choice("game", (*GAMES, OWN))] = "75-ball",
    question: Annotated[str, _question] = "how long a game lasts",
    strips: Annotated[bool, _when("game", ["90-ball"], Switch("sold in strips of six"))] = False,
    skip_unused: Annotated[bool, _when("game", ["75-ball"], Switch("skip unused letters"))] = False,
    rows: Annotated[int, _when("game", [OWN], Slider("rows", 2, MAX_SIDE))] = 5,
    columns: Annotated[int, _when("game", [OWN], Slider("columns", 2, MAX_SIDE))] = 5,
    free_centre: Annotated[bool, _when("game", [OWN], _free_centre)] = True,
    words: Annotated[int, _when("game", [OWN], _words)] = 45,
    pattern: Annotated[str, _pattern] = USUAL,
    patterns: Annotated[Sequence[str], _when("pattern", [MIXED], _several("patterns"))] = ("line",),
    drawing: Annotated[str, _when("pattern", [DRAWN, MIXED], _drawing)] = "",
    turns: Annotated[
        bool, _when("pattern", [DRAWN, MIXED], Switch("turned or mirrored too"))
    ] = False,
    stages: Annotated[Sequence[str], _for(_several("and also a prize for"), plots.stages)] = LATER,
    players: Annotated[int, Slider("players", 1, 5000, log=True)] = 50,
    cards_each: Annotated[int, _cards_each] = 1,
    prizes: Annotated[int, _prizes] = 1,
    seconds: Annotated[float, _seconds] = 10.0,
    jackpot: Annotated[int, _for(_jackpot, plots.jackpot)] = 10,
    one_in: Annotated[int, _for(ONE_IN, plots.jackpot_limit)] = 20,
    minutes: Annotated[float, _for(MINUTES, plots.cards_for_length, plots.words_for_length)] = 3.0,
    tie_percent: Annotated[float, _for(TIES, plots.words_for_ties)] = 10.0,
    start: Annotated[str, _for(Text("start time"), plots.evening)] = "7:00 pm",
    check: Annotated[int, _for(Slider("seconds for a check", 0, 300), plots.evening)] = 30,
    between: Annotated[float, _for(BETWEEN, plots.evening)] = 2.0,
    evening: Annotated[str, _for(Text("games and breaks", lines=6), plots.evening)] = PROGRAMME,
) -> Details:
    """A host's own game or evening: its length, ties and jackpot, and the settings to choose."""
    given = locals().copy()
    hall = hall_of(given)
    table, notes = QUESTIONS[question](ax, hall, given)
    title = f"{hall.game.name}: {question}\n{notes[0]}\n{_described(hall, given)}"
    ax.set_title(title + ". * Simulated" * ("*" in " ".join(notes)))
    return Details(table, [*notes, advice.basis(notes)])
