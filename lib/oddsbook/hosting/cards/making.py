"""What `oddsbook cards` and the form do: from words or a game to the three files."""

import secrets
from pathlib import Path

import numpy as np

from oddsbook.bingo.packs import check_pack
from oddsbook.bingo.simulation.dealing import deal
from oddsbook.bingo.simulation.playing import winning_calls
from oddsbook.checks import whole
from oddsbook.hosting.cards.auditing import twins
from oddsbook.hosting.cards.calling import call_order
from oddsbook.hosting.cards.pack import GRIDS, Pack, game_for, kind_named
from oddsbook.hosting.cards.printing import Pages, print_caller, print_cards
from oddsbook.hosting.cards.reading import read_pack, read_words
from oddsbook.hosting.phrases import duration
from oddsbook.words import counted

MAX_PRINTED = 10_000


def new_pack(kind: str, words: list[str], win: str | None, players: int, seed: int) -> Pack:
    """The cards that `deal` gives, with any twins replaced by spares."""
    game, players = game_for(kind, words, win), whole("players", players, 1, MAX_PRINTED)
    spares = deal(game, 3 * players + 1000, seed + 1, game.ticket)
    cards = np.concatenate([deal(game, players, seed, game.ticket), spares])
    repeats = [card - 1 for group in twins(game, check_pack(game, cards)) for card in group[1:]]
    if len(cards := np.delete(cards, repeats, axis=0)) < players:
        found = f"found only {counted(len(cards), 'card')} that would not always win together"
        raise ValueError(f"{found}: use fewer players, more words or another way to win")
    return Pack(kind, game, cards[:players], words)


def make_files(
    *,
    words: Path | None = None,
    pack: Path | None = None,
    game: str | None = None,
    win: str | None = None,
    players: int | None = None,
    prizes: int = 1,
    between: tuple[int, int] | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    title: str | None = None,
    per_page: int = 2,
    paper: str = "A4",
    font: Path | None = None,
) -> tuple[str, dict[str, bytes]]:
    """A sentence on the pack, and each file's contents by name. docs/cards.md has the options."""
    seed = secrets.randbelow(10**6) if seed is None else whole("seed", seed, 0)
    if (pack is None) == (players is None) or (pack and words):
        raise ValueError("give either the number of players, with any words, or a pack of your own")
    if pack:
        made = read_pack(pack, game, win)
    else:
        kind = kind_named(game or ("5x5 free" if words else "75-ball"))
        if words and kind not in GRIDS:
            raise ValueError(f"{kind} has no words: leave them out, or choose {', '.join(GRIDS)}")
        made = new_pack(kind, read_words(words) if words else [], win, players or 0, seed)
    count = whole("the number of cards", len(made.cards), 1, MAX_PRINTED)
    order = call_order(made.game, made.cards, prizes, between, seed)
    called_at = np.full((made.game.pool, 1), made.game.pool)
    called_at[np.array(order) - 1, 0] = range(1, len(order) + 1)
    calls = winning_calls(made.game, check_pack(made.game, made.cards), called_at)[:, 0]
    wins = sorted(zip(calls.tolist(), range(1, count + 1), strict=True))[:prizes]
    look = " ".join((title or ("Bingo" if made.words else made.game.name)).split()), paper, font
    files = {
        "cards.pdf": print_cards(Pages(*look), made, per_page),
        "caller.pdf": print_caller(Pages(*look), made, order, wins),
        "cards.csv": made.csv(),
    }
    source = f"{len(made.words)} words" if made.words else made.game.name
    ending = f"{counted(prizes, 'prize')} and no ties, ending on call {wins[-1][0]}"
    ending += f", after {duration(wins[-1][0] * seconds / 60)}" if seconds else ""
    said = f"{counted(count, 'card')} for {source}, with {ending}. The seed is {seed}."
    if words:
        said += f"\nThe first word is {made.words[0]!r}. If that is a title, delete it and repeat."
    return said, files
