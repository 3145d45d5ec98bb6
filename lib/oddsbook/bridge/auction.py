"""An auction: calls that obey the laws, and the contract they come to."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from oddsbook.bridge.laws import BIDS, PASS, SEATS, STANDARD_LAWS, START, Calls, Laws, State
from oddsbook.bridge.spelling import ALL_PASS, NAME_OF, read_calls, read_seat, with_symbols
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
        object.__setattr__(self, "dealer", read_seat("dealer", self.dealer))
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
        dealer = "N" if dealer is None else dealer
        uncontested = flag("uncontested", uncontested)
        calls = []
        for call in read_calls(text):
            calls.append(PASS if call == ALL_PASS else call)
            while call == ALL_PASS and not cls(tuple(calls), dealer).is_complete:
                calls.append(PASS)
            if uncontested and not cls(tuple(calls), dealer).is_complete:
                calls.append(PASS)
        return cls(tuple(calls), dealer)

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
        return SEATS[(SEATS.index(self.dealer) + turn) % 4]

    def __str__(self) -> str:
        return " ".join(self.calls)

    def __repr__(self) -> str:
        ended = f"{self.contract} by {self.declarer}" if self.contract else "passed out"
        state = ended if self.is_complete else f"{self.seat(len(self.calls))} to call"
        return f"<Auction, dealer {self.dealer}: {str(self) or 'no calls'} ({state})>"

    def _repr_html_(self) -> str:
        body = "".join(_row("td", [_html(call) for call in row]) for row in self.rounds)
        return (
            f'<table><caption style="caption-side: bottom">{self.outcome}</caption>'
            f"<thead>{_row('th', _COLUMNS)}</thead><tbody>{body}</tbody></table>"
        )


def _row(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"


def _html(call: str) -> str:
    """A call with its suit symbol in colour. The laws admit no call that needs escaping."""
    shown = with_symbols(call)
    if shown.endswith(("♥", "♦")):
        return f'{shown[:-1]}<span style="color: #d32f2f">{shown[-1]}</span>'
    return shown
