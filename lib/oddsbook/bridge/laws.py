"""The laws of the auction: which calls are legal, and where each one leads."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from oddsbook.checks import flag, whole

PASS, DOUBLE, REDOUBLE = "Pass", "X", "XX"
SEATS = ("N", "E", "S", "W")
SUITS, HAND_SIZE = "SHDC", 13
STRAINS = ("C", "D", "H", "S", "NT")

# A ladder taller than the real one of 35 bids goes on with 8C, 8D, ...
MAX_BIDS = 200
BIDS = tuple(f"{1 + below // 5}{STRAINS[below % 5]}" for below in range(MAX_BIDS))
RUNGS = {bid: rung for rung, bid in enumerate(BIDS, start=1)}

Calls = tuple[str, ...]


class State(NamedTuple):
    """All that the laws need to remember of the calls so far."""

    rung: int = 0  # of the last bid, or 0 before the first
    doubling: str = ""  # "", "X" or "XX"
    passes: int = 0  # since the last other call

    @property
    def is_over(self) -> bool:
        """Whether three passes have followed another call, or four have opened the auction."""
        return self.passes == (3 if self.rung else 4)

    @property
    def contract(self) -> str | None:
        """The last bid with its doubling, such as "2SX", or None if nobody has bid."""
        return BIDS[self.rung - 1] + self.doubling if self.rung else None

    def after(self, call: str) -> "State":
        """The state that follows a legal call."""
        if call == PASS:
            return State(self.rung, self.doubling, self.passes + 1)
        if call in (DOUBLE, REDOUBLE):
            return State(self.rung, call)
        return State(RUNGS[call])


START = State()
# The rung limits only the bids that may follow, so 1C stands for any bid just made.
JUST_BID = START.after("1C")


@dataclass(frozen=True)
class Laws:
    """The laws for a ladder of `bids` bids. Without doubles there are no redoubles."""

    bids: int = 35
    doubles: bool = True
    redoubles: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "bids", whole("bids", self.bids, 0, MAX_BIDS))
        object.__setattr__(self, "doubles", flag("doubles", self.doubles))
        object.__setattr__(self, "redoubles", flag("redoubles", self.redoubles) and self.doubles)

    @property
    def ladder(self) -> Calls:
        """The bids, from lowest to highest."""
        return BIDS[: self.bids]

    def objection(self, state: State, call: str) -> str | None:
        """The rule that `call` would break, or None if it is legal."""
        if state.is_over:
            return "no call may follow the passes that end the auction"
        if call == PASS:
            return None
        if call == DOUBLE:
            return self._objection_to_double(state)
        if call == REDOUBLE:
            return self._objection_to_redouble(state)
        return self._objection_to_bid(state, call)

    def _objection_to_bid(self, state: State, bid: str) -> str | None:
        if bid not in RUNGS or RUNGS[bid] > self.bids:
            bids = f"a bid from 1C to {self.ladder[-1]}" if self.bids else "a bid on the ladder"
            return f"a call must be Pass, X, XX or {bids}"
        if RUNGS[bid] <= state.rung:
            return f"a bid must be higher than the last, {BIDS[state.rung - 1]}"
        return None

    def _objection_to_double(self, state: State) -> str | None:
        if not self.doubles:
            return "doubles are not allowed"
        if not state.rung:
            return "there is no bid to double"
        if state.doubling:
            return "a bid may be doubled only once"
        # Sides alternate, so after an odd number of passes the last other call was our own side's.
        if state.passes % 2:
            return "only an opponent's bid may be doubled"
        return None

    def _objection_to_redouble(self, state: State) -> str | None:
        if not self.redoubles:
            return "redoubles are not allowed"
        if not state.doubling:
            return "there is no double to redouble"
        if state.doubling == REDOUBLE:
            return "a bid may be redoubled only once"
        if state.passes % 2:
            return "only an opponent's double may be redoubled"
        return None

    def legal_calls(self, state: State) -> list[str]:
        """The calls that break no rule, in the order Pass, X, XX, then the bids upward."""
        return self._legal_among((PASS, DOUBLE, REDOUBLE, *self.ladder), state)

    def openings(self) -> list[Calls]:
        """Every run of calls that can come before the first bid."""
        return self.links(START)

    def links(self, state: State = JUST_BID) -> list[Calls]:
        """Every run of calls that can come between a bid, or another `state`, and the next bid."""
        return [run for run, end in self._runs_without_a_bid(state) if not end.is_over]

    def endings(self, state: State = JUST_BID) -> list[Calls]:
        """Every run of calls that ends the auction after a bid, or another `state`, with no bid."""
        return [run for run, end in self._runs_without_a_bid(state) if end.is_over]

    def _runs_without_a_bid(self, state: State, run: Calls = ()) -> Iterator[tuple[Calls, State]]:
        yield run, state
        for call in self._legal_among((PASS, DOUBLE, REDOUBLE), state):
            yield from self._runs_without_a_bid(state.after(call), (*run, call))

    def _legal_among(self, calls: Calls, state: State) -> list[str]:
        return [call for call in calls if self.objection(state, call) is None]


STANDARD_LAWS = Laws()
