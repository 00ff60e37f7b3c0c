"""A segment is stored as the text `column=value`. This is the one place that reads it back."""

from collections.abc import Callable
from functools import cache

import sqlalchemy as sa

from monitoring.model.segments import Segment
from monitoring.store.tables import baselines


def segment_reader(db: sa.Connection, monitor: str) -> Callable[[str], Segment]:
    @cache
    def columns() -> list[str]:
        keys = db.scalars(sa.select(baselines.c.meaning).where(baselines.c.monitor == monitor))
        return sorted({name for key in keys for name in key["segments"]}, key=len, reverse=True)

    @cache
    def read(text: str) -> Segment:
        column = text.partition("=")[0]
        if text.count("=") > 1:  # the column's own name may hold one
            column = next((name for name in columns() if text.startswith(f"{name}=")), column)
        return Segment(column, text[len(column) + 1 :])

    return read
