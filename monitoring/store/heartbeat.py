"""Show in the store that this process is alive, so that others can tell when it is not."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

import sqlalchemy as sa

from monitoring.model.errors import StoreError
from monitoring.store.database import Store

BEAT_SECONDS = 5.0


@contextmanager
def beating(store: Store, lock: str, beat: Callable[[sa.Connection], None]) -> Iterator[None]:
    """Write `beat` every few seconds while the block runs."""
    ended = Event()

    def keep_beating() -> None:
        while not ended.wait(BEAT_SECONDS):
            # A busy store costs a beat. To wait for SQLite would hold up its readers, and so us.
            with (
                suppress(StoreError),
                Store(store.url, as_found=True, wait=1) as own,
                own.writing(lock) as db,
            ):
                beat(db)

    thread = Thread(target=keep_beating, name="heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
