"""Where a path in the config leads."""

from os.path import expanduser
from pathlib import Path


def located(path: str | Path, folder: Path) -> Path:
    """`~` is the home folder, and a relative path starts at `folder`."""
    return folder / expanduser(path)  # noqa: PTH111 (Path's own method fails on "~old.csv")
