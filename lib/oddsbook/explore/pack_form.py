"""The form that prints a pack of cards, or checks one."""

import re
from collections.abc import Iterator
from math import ceil, floor
from pathlib import Path
from secrets import randbelow
from tempfile import TemporaryDirectory
from typing import Any

import ipywidgets as widgets

from oddsbook.checks import between
from oddsbook.explore.panel import framed, paragraphs
from oddsbook.explore.saving import download_link
from oddsbook.hosting.cards.auditing import audit
from oddsbook.hosting.cards.calling import WrongLength
from oddsbook.hosting.cards.making import make_files
from oddsbook.hosting.cards.pack import GRIDS, KINDS
from oddsbook.hosting.cards.reading import read_pack
from oddsbook.hosting.phrases import duration

STILL = "Run the notebook for a form that prints and checks cards."
AGAIN = (
    "Pressing again gives the same cards and calls. For other cards, run this cell again. "
    "For a second game on these cards, upload cards.csv and press Check my pack."
)
WHOLE = {"continuous_update": False}  # or a busy kernel would hear of a click after one letter


class PackForm:
    """Paste words or upload a pack, and download the files. Nothing is left on the disk."""

    def __init__(self) -> None:
        games = {f"words, {kind}" if kind in GRIDS else kind: kind for kind in KINDS}
        self.fields = {
            "Words": widgets.Textarea(
                placeholder="one on each line, with no title", rows=6, **WHOLE
            ),
            "Game": widgets.Dropdown(options={"automatic": "", **games}),
            "To win": widgets.Text(placeholder="the usual way, or such as corners", **WHOLE),
            "Players": widgets.IntText(30),
            "Prizes": widgets.IntText(1),
            "Minutes, at least": widgets.FloatText(0),
            "Minutes, at most": widgets.FloatText(60),
            "Seconds a call": widgets.FloatText(10),
            "Title": widgets.Text(**WHOLE),
            "To a page": widgets.Dropdown(options=(1, 2, 4), value=2),
            "Paper": widgets.Dropdown(options=("A4", "Letter")),
            "Upload a font": widgets.FileUpload(),
            "Upload a pack": widgets.FileUpload(),
        }
        for label, field in self.fields.items():
            field.description, field.style.description_width = label, "130px"
            field.layout.width = "784px" if label == "Words" else "390px"
        self.new = widgets.Button(description="Make new cards", button_style="primary")
        self.own = widgets.Button(description="Check my pack", button_style="primary")
        self.new.on_click(self._answer)
        self.own.on_click(self._answer)
        self.answer = widgets.HTML()
        self.seed = randbelow(10**6)  # So that cards already printed fit a later caller's sheet.

    def _answer(self, button: widgets.Button) -> None:
        self.answer.value = "<b>Working…</b>"
        said: list[str] = []
        try:
            with TemporaryDirectory() as folder:
                said.extend(self._work(Path(folder), own=button is self.own))
        except ValueError as error:
            said.append(f'<div role="alert">{paragraphs(*str(error).splitlines())}</div>')
        finally:
            self.answer.value = "".join(said)

    def _work(self, folder: Path, own: bool) -> Iterator[str]:
        """Each part of the answer as HTML, so that a report survives a later error."""
        given = {label: field.value for label, field in self.fields.items()}
        options: dict[str, Any] = {"game": given["Game"], "win": given["To win"].strip()}
        if re.search(r",|\bthen\b", options["win"]):  # In the planner, these part a game's stages.
            raise ValueError('A caller\'s sheet has no stages. Give one way to win, or use "or".')
        for name in ("font", "pack") if own else ("font",):
            for upload in given[f"Upload a {name}"]:
                options[name] = folder / Path(upload.name).name
                options[name].write_bytes(upload.content)
        if own and "pack" not in options:
            raise ValueError("Upload a pack first: text, CSV or xlsx.")
        if own:
            pack = read_pack(options["pack"], options["game"], options["win"])
            yield paragraphs(str(pack.game), *str(audit(pack.game, pack.cards, 0)).splitlines())
        elif given["Words"].strip():
            options["words"] = folder / "Words"
            options["words"].write_text(given["Words"], "utf-8")
        options["seconds"] = between("Seconds a call", given["Seconds a call"], 1, 600)
        pace = 60 / options["seconds"]
        least = between("Minutes, at least", given["Minutes, at least"], 0, 10_000)
        most = between("Minutes, at most", given["Minutes, at most"], least, 10_000)
        options["between"] = ceil(round(least * pace, 6)), floor(round(most * pace, 6))
        options |= {} if own else {"players": given["Players"], "seed": self.seed}
        options |= {name.lower(): given[name] for name in ("Prizes", "Title", "Paper")}
        try:
            summary, files = make_files(per_page=given["To a page"], **options)
        except WrongLength as error:
            low, high = (duration(call / pace) for call in error.usual)
            raise ValueError(
                f"No game was found that takes {least:g} to {most:g} minutes. Most take from {low} "
                f"to {high}. Allow that, or change the seconds a call or the way to win."
            ) from None
        yield paragraphs(*summary.splitlines())
        if not own:
            yield paragraphs(AGAIN)
        yield " · ".join(download_link(name, files[name], f"Download {name}") for name in files)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        fields = widgets.Box(list(self.fields.values()), layout={"flex_flow": "row wrap"})
        live = framed(fields, widgets.HBox([self.new, self.own]), self.answer)
        return live._repr_mimebundle_() | {"text/plain": STILL, "text/html": paragraphs(STILL)}
