"""An evening as a host types it: when it starts, and a game or a break on each line."""

import re
from typing import NamedTuple

from oddsbook.checks import bare
from oddsbook.hosting.evening import MAX_ROUNDS
from oddsbook.hosting.rounds import Round

NAME = "the evening"
MONEY = "[$£€₹¥]"
NUMBERING = re.compile(r"^\s*(game\s*)?\d+\s*[.):]\s", re.I)
SEVERAL = re.compile(r"(?:(\d+) prizes?(?: for|:)? )?(.*)", re.I)
BETWEEN_STAGES = re.compile(r";|\bthen\b|,(?!\d{3}\b)", re.I)  # but not the comma of 1,000
MINUTES = r"(\d+(?:\.\d+)?)[ -]?(?:min|mins|minutes?)?"
BREAK = re.compile(rf"(?:break|interval)[ :]*{MINUTES}|{MINUTES} (?:break|interval)", re.I)
AMOUNT = rf"{MONEY}? ?(\d[\d,]*(?:\.\d\d?)?) ?{MONEY}?"
PRIZE = re.compile(rf"(?!(?:early|quick|jaldi) 5$)(.+?)(?: [-–] |[ :=]+|(?={MONEY})){AMOUNT}", re.I)
EXAMPLE = 'Write a game as "line $10, full house $50", and a break as "break 15"'


class Programme(NamedTuple):
    """The games, the minutes of breaks, and the currency's sign, if any."""

    rounds: list[Round]
    breaks: float
    currency: str


def read_programme(text: str, hall: Round) -> Programme:
    """The evening that this text lists, for this hall's players and cards."""
    rounds, breaks = [], 0.0
    for number, line in enumerate(bare(text).splitlines(), 1):
        prizes, line = SEVERAL.findall(" ".join(NUMBERING.sub("", line).split()))[0]
        if pause := BREAK.fullmatch(line):
            breaks += float(pause[1] or pause[2])
        elif parts := [part.strip() for part in BETWEEN_STAGES.split(line) if part.strip()]:
            stages = dict(map(_stage, parts))
            try:
                if len(stages) < len(parts):
                    raise ValueError("a pattern comes twice in one game")
                rules = stages, int(prizes or 1), hall.strips
                rounds.append(Round(hall.game, hall.players, hall.each, *rules))
            except ValueError as error:
                slip = str(error).removeprefix("in stages, ")
                raise ValueError(f"{NAME}, line {number}: {slip}. {EXAMPLE}") from None
    if not 1 <= len(rounds) <= MAX_ROUNDS:
        raise ValueError(f"{NAME} must have from 1 to {MAX_ROUNDS} games. {EXAMPLE}")
    if len(signs := sorted(set(re.findall(MONEY, text)))) > 1:
        raise ValueError(f"{NAME} must keep to one currency, not {' and '.join(signs)}")
    return Programme(rounds, breaks, "".join(signs))


def time_of_day(start: str, minutes: float) -> str:
    """The time so many minutes after `start`, on the same kind of clock."""
    found = re.fullmatch(r"\s*(\d\d?)(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?m\.?)?\s*", start.lower())
    if not found or int(found[1]) > (12 if found[3] else 23):
        raise ValueError(f"start time must be like 7:30 pm or 19:30, not {start!r}")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    hour, minute = divmod((60 * hour + int(found[2] or 0) + round(minutes)) % (24 * 60), 60)
    half = "am" if hour < 12 else "pm"
    return f"{hour % 12 or 12}:{minute:02} {half}" if found[3] else f"{hour}:{minute:02}"


def _stage(text: str) -> tuple[str, float]:
    prize = PRIZE.fullmatch(text)
    return (prize[1], float(prize[2].replace(",", ""))) if prize else (text, 0)
