"""Sharing batches out among an executor's workers, each of which keeps the pack that it is sent."""

from collections import Counter, deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future
from itertools import islice
from uuid import UUID, uuid4

from oddsbook.bingo.simulation.playing import Session, Tally

MAX_PENDING = 256  # batches handed to an executor at a time, so that memory stays level

Batch = tuple[int, int]  # its number, and how many games it has

_kept: dict[UUID, Session] = {}  # in a worker: the latest session that it was sent


def shared_out(
    session: Session, batches: Iterator[Batch], executor: Executor
) -> Generator[Tally, None, None]:
    """Each batch's tally. Stopping early cancels the batches that have not begun."""
    key, sent = uuid4(), Counter[int]()
    pending: deque[tuple[Future[Tally | None], Batch, int]] = deque()

    def submit(batch: Batch, tries: int) -> None:
        # No worker can be addressed, so on each further try twice as many batches carry the pack.
        sent[tries] += 1
        carried = session if session.pack is None or sent[tries] <= 2**tries else None
        pending.append((executor.submit(_play, key, carried, batch, tries), batch, tries))

    try:
        for batch in islice(batches, MAX_PENDING):
            submit(batch, 0)
        while pending:
            future, batch, tries = pending.popleft()
            if (tally := future.result()) is None:
                submit(batch, tries + 1)
                continue
            if following := next(batches, None):
                submit(following, 0)
            yield tally
    finally:
        for future, _, _ in pending:
            future.cancel()


def _play(key: UUID, carried: Session | None, batch: Batch, _tries: int) -> Tally | None:
    """None if this worker lacks the session. `_tries` stops Dask from reusing that answer."""
    if carried:
        _kept.clear()
        _kept[key] = carried
    session = carried or _kept.get(key)
    return session.play(*batch) if session else None
