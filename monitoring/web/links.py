"""Where views lead: to other pages in the dashboard, and to anchors in the report."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any
from urllib.parse import quote, urlencode


def data_url(content: bytes, media: str = "image/svg+xml") -> str:
    return f"data:{media};base64,{b64encode(content).decode()}"


def anchor(*place: str) -> str:
    """An id for names that may hold any character."""
    return "v" + sha256(repr(place).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class PageLinks:
    """Relative, so they hold under any prefix or proxy. `kept` goes from page to page."""

    root: str
    kept: Mapping[str, str] = field(default_factory=dict)
    live = True

    def to(self, monitor: str, page: str = "", **query: Any) -> str:
        chosen = {key: value for key, value in {**self.kept, **query}.items() if value}
        path = f"{self.root}monitors/{quote(monitor, safe='')}{page and '/' + page}"
        return f"{path}?{urlencode(chosen)}" if chosen else path

    def section(self, monitor: str, name: str, **query: Any) -> str:
        """A section of the monitor's page."""
        return f"{self.to(monitor, **query)}#{anchor(monitor, name, '')}"


@dataclass(frozen=True)
class ReportLinks:
    """`targets` holds what the report has: (monitor, page, feature). The rest is not linked."""

    targets: Mapping[tuple[str, str, str], str]
    live = False

    def to(self, monitor: str, page: str = "", name: str = "", **_: Any) -> str | None:
        return self.targets.get((monitor, page, name))

    def section(self, monitor: str, name: str, **_: Any) -> str | None:
        return self.to(monitor, name)
