"""How DuckDB is set up to read files: within a memory limit, and downloading nothing."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MEMORY = "200MB"
THREADS = min(os.cpu_count() or 1, 4)  # each needs its share of the memory

SETTINGS = (
    "SET TimeZone = 'UTC'; SET enable_progress_bar = false; "
    # A Parquet file's least and greatest values leave out NaN, which would otherwise be taken
    # for a number between them.
    "SET parquet_can_have_nan = true; "
    # Prefetching needs a whole row group in memory.
    "SET disable_parquet_prefetching = true; SET enable_external_file_cache = false"
)


def config(scratch: str, memory: str | None = None) -> dict[str, Any]:
    """What does not fit in `memory` spills to `scratch`."""
    return {
        "memory_limit": memory or MEMORY,
        "threads": THREADS,
        "temp_directory": scratch,
        "autoinstall_known_extensions": False,
    }


@contextmanager
def connect(memory: str) -> Iterator[DuckDBPyConnection]:
    import duckdb

    with (
        TemporaryDirectory(prefix="monitoring-") as scratch,
        duckdb.connect(config=config(scratch, memory)) as connection,
    ):
        yield connection.execute(SETTINGS)
