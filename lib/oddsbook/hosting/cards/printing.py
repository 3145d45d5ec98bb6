"""A pack's cards, and its caller's sheet, as PDF."""

import html
import unicodedata
from itertools import product
from pathlib import Path

import matplotlib
import numpy as np
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from oddsbook.bingo.tickets import STRIP
from oddsbook.hosting.cards.pack import Pack
from oddsbook.progress import progress

MARGIN, SMALLEST_TYPE = 24, 7  # points
DEFAULT_FONT = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
FAIRNESS = (
    "This order was chosen so that no prize is shared. It is fair only if the cards are handed "
    "out at random. It is for parties and classes, not for games played for money."
)
Box = tuple[float, float, float, float]  # left, top, width, height


class Pages(Canvas):
    """A PDF under one title, which fits text into boxes."""

    def __init__(self, title: str, paper: str, font: Path | None) -> None:
        self.paper = np.array({"A4": A4, "Letter": LETTER}[paper])
        super().__init__("", tuple(self.paper), invariant=True)
        self.title, file = title, font or DEFAULT_FONT
        self.setTitle(title)
        try:
            self.font = TTFont(str(file), file)
        except TTFError as error:
            raise ValueError(f"the font must be a TrueType (.ttf) file: {error}") from None
        registerFont(self.font)
        # Scripts such as Devanagari, which come with a font of their own, need shaping.
        self.style = ParagraphStyle("", fontName=str(file), shaping=bool(font), spaceShrinkage=0)
        self.forms: dict[object, str] = {}

    def write(self, text: str, box: Box, largest: float, centred: bool = True) -> None:
        """Set text in a box. Each text is fitted once, and stored once however often it is used."""
        left, top, width, height = box
        if (key := (text, width, height)) not in self.forms:
            fitted = self._fitted(text, width - 6, height - 1, int(largest), centred)
            self.beginForm(self.forms.setdefault(key, f"text{len(self.forms)}"))
            fitted.drawOn(self, 3, (height - fitted.height) / 2)
            self.endForm()
        self.saveState()
        self.translate(left, top - height)
        self.doForm(self.forms[key])
        self.restoreState()

    def _fitted(self, text: str, width: float, height: float, most: int, align: int) -> Paragraph:
        """The text in the largest type that fits, splitting a word only as a last resort."""
        for letter in dict.fromkeys(text):
            named = f"{letter!r} (U+{ord(letter):04X} {unicodedata.name(letter, '')}) in {text!r}"
            if ord(letter) not in self.font.face.charToGlyph:
                how = "with --font FILE.ttf, or on the form"
                raise ValueError(f"the font lacks {named}: supply a font that has it, {how}")
            if unicodedata.bidirectional(letter) in ("R", "AL"):
                raise ValueError(f"cannot print {named}: its script runs from right to left")
        sizes = range(max(most, SMALLEST_TYPE), SMALLEST_TYPE - 1, -1)
        for split, size in product((False, True), sizes if len(text) < 1000 else ()):
            style = self.style.clone("", fontSize=size, leading=1.2 * size, alignment=align)
            words = Paragraph(html.escape(text), style)
            if (split or words.minWidth() <= width) and words.wrap(width, height)[1] <= height:
                return words
        raise ValueError(f"{text[:60]!r} does not fit: shorten it, or print fewer to a page")


def print_cards(pages: Pages, pack: Pack, per_page: int) -> bytes:
    """The cards, or strips of tickets, one, two or four to a page."""
    across, down = {1: (1, 1), 2: (2, 1) if pack.game.ticket else (1, 2), 4: (2, 2)}[per_page]
    stack = STRIP if pack.game.ticket else 1
    paper = pages.paper[::-1] if pack.has_names and across == down else pages.paper  # Wide cells.
    pages.setPageSize(tuple(paper))
    width, height = (paper - MARGIN) / (across, down) - MARGIN
    for at in progress(range(len(pack.cards)), unit=" cards"):
        if at and at % (per_page * stack) == 0:
            pages.showPage()
        row, col = divmod(at // stack % per_page, across)
        top = paper[1] - MARGIN - row * (height + MARGIN) - at % stack * height / stack
        _card(pages, pack, at, (MARGIN + col * (width + MARGIN), top, width, height / stack - 4))
    return pages.getpdfdata()  # type: ignore[no-untyped-call]


def _card(pages: Pages, pack: Pack, at: int, box: Box) -> None:
    """The title and number, the letters if there are any, and the grid."""
    left, top, width, height = box
    head, (rows, cols) = max(14, height / 12), pack.cards[at].shape
    pages.write(pages.title, (left, top, width * 0.75, head), head * 0.6, centred=False)
    pages.write(f"Card {at + 1}", (left + width * 0.75, top, width / 4, head), head * 0.55)
    wide, top, height = width / cols, top - head, height - head
    if pack.kind == "75-ball":
        for col, letter in enumerate("BINGO"):
            pages.write(letter, (left + col * wide, top, wide, head), head * 0.8)
        top, height = top - head, height - head
    high = height / rows
    largest = wide / 7 if pack.has_names else min(wide, high) * 0.55
    pages.grid(left + wide * np.arange(cols + 1), top - high * np.arange(rows + 1))
    for (row, col), ball in np.ndenumerate(pack.cards[at]):
        if ball or not pack.game.ticket:
            cell = (left + col * wide, top - row * high, wide, high)
            pages.write(pack.names[ball] or "(free)", cell, largest if ball else wide / 6)


def print_caller(pages: Pages, pack: Pack, order: list[int], wins: list[tuple[int, int]]) -> bytes:
    """The order of calls and, on a page of their own, the `wins`: each a call and a card."""
    letter = dict(enumerate(np.repeat(list("BINGO"), 15), 1)) if pack.kind == "75-ball" else {}
    calls = [f"{letter.get(ball, '')} {pack.names[ball]}".strip() for ball in order]
    rule = f"Use every card. To win: {' or '.join(way.name for way in pack.game.patterns)}."
    _list(pages, "the calls", f"{rule} {FAIRNESS}", "Call", calls)
    winners = [f"card {card} wins on call {at}, which is {calls[at - 1]}" for at, card in wins]
    _list(pages, "the winners", "Keep this out of sight. A card wins only once.", "Prize", winners)
    return pages.getpdfdata()  # type: ignore[no-untyped-call]


def _list(pages: Pages, heading: str, note: str, item: str, lines: list[str]) -> None:
    """Numbered lines, 30 to a column, on as many pages as they need."""
    (width, height), top = pages.paper - 2 * MARGIN, pages.paper[1] - MARGIN
    columns = 3 if max(map(len, lines)) < 18 else 2 if len(lines) > 30 else 1
    wide, high = width / columns, (height - 80) / 30
    for start in range(0, len(lines), 30 * columns):
        pages.write(f"{pages.title}: {heading}", (MARGIN, top, width, 30), 18, centred=False)
        pages.write(note, (MARGIN, top - 30, width, 44), 10, centred=False)
        for at, line in enumerate(lines[start : start + 30 * columns]):
            x, y = MARGIN + at // 30 * wide, top - 80 - at % 30 * high
            pages.write(f"{item} {start + at + 1}", (x, y, 44, high), 7, centred=False)
            pages.write(line, (x + 44, y, wide - 48, high), 13, centred=False)
        pages.showPage()
