"""The planner's form: its chart's controls, under which the answer comes first and in bold."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from oddsbook.charts.night import EVENING, game_night, hall_of
from oddsbook.charts.settings import Values
from oddsbook.explore.explorer import Explorer
from oddsbook.explore.saving import save
from oddsbook.hosting import page, phrases
from oddsbook.hosting.programme import read_programme
from oddsbook.hosting.rounds import Round

IMPORT = "from oddsbook.explore import planner"


class Planner(Explorer):
    """A host's form. Make one with `planner`."""

    def __init__(self, **settings: Any) -> None:
        self._adding = self.button("Add to the evening", self._add)
        super().__init__(game_night, **settings)
        self.buttons = {
            "plan": self.button("Save a plan to print", self._keep),
            "add": self._adding,
            "png": self.button("Save the chart", partial(self._save, "png")),
        }

    def rest(self) -> None:
        super().rest()
        self._adding.disabled = self.settings.values["question"] == EVENING

    def notes_html(self, notes: Sequence[str]) -> str:
        first, *others = _rounds(self.settings.values)
        return page.paragraphs(notes) + ("" if others else page.pictures(first))

    def python(self) -> str:
        changes = self.chart.settings.changes()
        return f"planner({', '.join(f'{name}={value!r}' for name, value in changes.items())})"

    def plan(self) -> str:
        """The printable page for the answer on show."""
        settings, line = self.chart.settings, f"{IMPORT}\n{self.python()}"
        shown = {c.label: c.write(settings.values[n]) for n, c in settings.controls.items()}
        return page.page(_rounds(settings.values), self.figure.details.notes, shown, line)

    def _keep(self) -> None:
        self.saved.value = save("game-night-plan.html", self.plan().encode())

    def _add(self) -> None:
        hall = hall_of(self.settings.values)
        line = f"{hall.prizes} prizes for " * (hall.prizes > 1)
        line += ", ".join(phrases.as_typed(stage.game) for stage in hall.stages)
        listed = self.settings.wishes.get("evening", "")  # the example is not the host's
        self.settings = self.settings.changed(evening=f"{listed.rstrip()}\n{line}".lstrip())
        self.change("question", EVENING)


def planner(**settings: Any) -> Planner:
    """The form that plans a game or an evening. The settings are those of `charts.game_night`."""
    return Planner(**settings)


def _rounds(given: Values) -> list[Round]:
    hall = hall_of(given)
    return read_programme(given["evening"], hall).rounds if given["question"] == EVENING else [hall]
