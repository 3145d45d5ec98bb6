"""An auction: calls that obey the laws, and the contract they come to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from oddsbook.bridge.boards import read_board
from oddsbook.bridge.laws import BIDS, STANDARD_LAWS, START, Calls, Laws, State
from oddsbook.bridge.spelling import NAME_OF, clockwise_from, read_dealer, with_symbols
from oddsbook.bridge.typed_calls import read_calls, read_list
from oddsbook.checks import flag

_COLUMNS = ("West", "North", "East", "South")
_DOUBLINGS = {"": "", "X": " doubled", "XX": " redoubled"}


@dataclass(frozen=True, repr=False)
class Auction:
    """Legal calls under their standard names, clockwise from the dealer, finished or not."""

    calls: Calls = ()
    dealer: str = "N"
    laws: Laws = STANDARD_LAWS
    _state: State = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if isinstance(self.calls, str):
            raise TypeError(f"calls must be a list, not the text {self.calls!r}: use Auction.parse")
        if not isinstance(self.laws, Laws):
            raise TypeError(f"laws must be Laws, such as Laws(bids=2), not {self.laws!r}")
        object.__setattr__(self, "calls", tuple(self.calls))
        object.__setattr__(self, "dealer", read_dealer(self.dealer))
        state = START
        for turn, call in enumerate(self.calls):
            if rule := self.laws.objection(state, call):
                raise ValueError(
                    f"call {turn + 1}, {call} by {self.seat(turn)}, is illegal: {rule}"
                )
            state = state.after(call)
        object.__setattr__(self, "_state", state)

    @classmethod
    def parse(
        cls, text: str | Sequence[str], dealer: str | None = None, uncontested: bool = False
    ) -> "Auction":
        """The auction that a player typed. If `uncontested`, the calls are one partnership's."""
        uncontested = flag("uncontested", uncontested)
        if not isinstance(text, str):
            return cls(tuple(read_list(text, uncontested)), read_dealer(dealer))
        board = read_board(text)
        calls, dealers = read_calls(board, uncontested)
        auction = cls(tuple(calls), read_dealer(dealer, *dealers))
        # Some published boards leave out the opening passes, which only their declarer betrays.
        if auction.declarer and board.declarer in NAME_OF.keys() - {auction.declarer}:
            raise ValueError(
                f"the calls end in {auction.outcome}, but [Declarer] says {board.declarer}: "
                "add any passes that were left out, or remove the tag"
            )
        return auction

    @property
    def is_complete(self) -> bool:
        """Whether the auction has ended."""
        return self._state.is_over

    @property
    def contract(self) -> str | None:
        """The final contract, such as "2SX", or None if passed out or unfinished."""
        return self._state.contract if self.is_complete else None

    @property
    def declarer(self) -> str | None:
        """The seat that first bid the contract's strain for its side, or None with no contract."""
        if self.contract is None:
            return None
        rung = self._state.rung
        side = self.calls.index(BIDS[rung - 1]) % 2
        same_strain = BIDS[(rung - 1) % 5 : rung : 5]
        turns = range(side, len(self.calls), 2)
        return next(self.seat(turn) for turn in turns if self.calls[turn] in same_strain)

    @property
    def outcome(self) -> str:
        """Where it stands, such as "4♥ doubled by North", "passed out" or "East to call"."""
        if not self.is_complete:
            return f"{NAME_OF[self.seat(len(self.calls))]} to call"
        if self.declarer is None:
            return "passed out"
        bid, doubling = BIDS[self._state.rung - 1], _DOUBLINGS[self._state.doubling]
        return f"{with_symbols(bid)}{doubling} by {NAME_OF[self.declarer]}"

    @property
    def rounds(self) -> list[Calls]:
        """The calls in rows of four, under West, North, East and South. An empty cell is ""."""
        cells = ("",) * _COLUMNS.index(NAME_OF[self.dealer]) + self.calls
        cells += ("",) * (-len(cells) % 4)
        return [cells[start : start + 4] for start in range(0, len(cells), 4)] if self.calls else []

    def legal_calls(self) -> list[str]:
        """The calls open to the next player: none, once the auction is complete."""
        return self.laws.legal_calls(self._state)

    def seat(self, turn: int) -> str:
        """The seat that calls `turn` calls after the dealer's first."""
        return clockwise_from(self.dealer)[turn % 4]

    def __str__(self) -> str:
        return " ".join(self.calls)

    def __repr__(self) -> str:
        ended = f"{self.contract} by {self.declarer}" if self.contract else "passed out"
        state = ended if self.is_complete else f"{self.seat(len(self.calls))} to call"
        return f"<Auction, dealer {self.dealer}: {str(self) or 'no calls'} ({state})>"

    def _repr_html_(self) -> str:
        # The laws admit no call that needs escaping.
        body = with_symbols("".join(_row("td", row) for row in self.rounds))
        body = re.sub("[♥♦]", r'<span style="color: #d32f2f">\g<0></span>', body)
        return (
            f'<table><caption style="caption-side: bottom">{self.outcome}</caption>'
            f"<thead>{_row('th', _COLUMNS)}</thead><tbody>{body}</tbody></table>"
        )


def _row(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"
