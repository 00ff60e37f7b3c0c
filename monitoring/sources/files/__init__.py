"""The one reader of CSV, Parquet and Excel files, as people save them."""

from monitoring.config.files import FileOptions
from monitoring.sources.files.reader import load, read_frame

__all__ = ["FileOptions", "load", "read_frame"]
