"""A plan to keep: the advice, the patterns and the settings as one page of HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape

from oddsbook.bingo.patterns import write_picture
from oddsbook.hosting.phrases import pattern, who_plays
from oddsbook.hosting.rounds import Round

PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Game night plan</title>
<body style="font: 11pt/1.45 sans-serif; max-width: 44em; margin: 2em auto; padding: 0 1em">
<h1>Game night plan</h1><p>{hall}.</p>{advice}<h2>What wins</h2>{games}
<h2>Settings</h2><table cellpadding="4"
style="text-align: left; white-space: pre-wrap">{settings}</table>
<h2>To reopen this plan</h2><p>Open "Plan a game night". Paste this at the end of its first
grey box, then hold Shift and press Enter:</p>
<pre style="white-space: pre-wrap">{line}</pre></body></html>
"""
FIGURE = """<div style="display: inline-block; vertical-align: top; margin: 4px 20px 4px 0;
line-height: 1.3; break-inside: avoid"><pre role="img" aria-label="{name}: {picture}"
style="margin: 0; font: 14px/0.8 monospace; letter-spacing: 2px">{cells}</pre>{name}</div>"""


def page(
    rounds: Sequence[Round], advice: Sequence[str], settings: Mapping[str, str], line: str
) -> str:
    """The whole page. `line` is the Python that reopens the plan."""
    rows = (f"<tr><th>{escape(k)}</th><td>{escape(v)}</td></tr>" for k, v in settings.items())
    games = (f"<h3>Game {n}</h3>{pictures(hall)}" for n, hall in enumerate(rounds, 1))
    return PAGE.format(
        hall=escape(f"{rounds[0].game.name}: {who_plays(rounds[0])}"),
        advice=paragraphs(advice),
        games="".join(games),
        settings="".join(rows),
        line=escape(line),
    )


def paragraphs(advice: Sequence[str]) -> str:
    """The sentences, with the answer in bold."""
    answer, *rest = map(escape, advice)
    style = "line-height: 1.45; margin: 0 0 4px"
    return "".join(
        f'<p class="mathjax_ignore" style="{style}">{text}</p>'
        for text in (f"<b>{answer}</b>", *rest)
    )


def pictures(hall: Round) -> str:
    """A small picture of each pattern: one of its ways to win, if it has several."""
    figures, game = [], hall.game
    for way in (way for stage in hall.stages for way in stage.game.patterns):
        name = pattern(replace(game, patterns=(way,)))
        name += ", for example" * (len(way.shapes) > way.need)
        spread = way.shapes[:: len(way.shapes) // way.need][: way.need]
        picture = write_picture(set().union(*spread), game.rows, game.cols)
        cells = picture.translate(str.maketrans("X. ", "■□\n"))
        figures.append(FIGURE.format(name=name, picture=picture, cells=cells))
    return "".join(figures)
