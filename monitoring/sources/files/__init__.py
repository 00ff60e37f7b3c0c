"""The one reader of CSV, Parquet and Excel files, as people save them."""

from monitoring.config.files import FileOptions
from monitoring.sources.files.reader import load, read_frame
from monitoring.sources.files.scan import names_in

__all__ = ["FileOptions", "load", "names_in", "read_frame"]
