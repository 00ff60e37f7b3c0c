"""From an address to a response. `monitoring serve` and the Airflow plugin both answer by this."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qsl

from monitoring.config.loading import load
from monitoring.config.settings import Config
from monitoring.model.errors import EmptyStoreError, InputError, MonitoringError, suggestion
from monitoring.model.segments import WHOLE
from monitoring.store.database import Store
from monitoring.web.exports import MEDIA, as_csv, as_excel
from monitoring.web.links import PageLinks
from monitoring.web.overview import summaries, summary
from monitoring.web.record import TABLES, Record
from monitoring.web.rendering import POLICY, render
from monitoring.web.scope import NotFoundError, Scope
from monitoring.web.views import feature_view, monitor_view

DEFAULT_PERIODS = 366
PAGES = ("", "feature", "record", "record.xlsx", *(f"{name}.csv" for name in TABLES))
_ADDRESS = re.compile(r"monitors/([^/]+)(?:/([^/]*))?")


@dataclass(frozen=True)
class Response:
    body: bytes
    status: int = HTTPStatus.OK
    media: str = "text/html;charset=utf-8"
    extra: dict[str, str] = field(default_factory=dict)

    @property
    def headers(self) -> dict[str, str]:
        return {
            "Content-Type": self.media,
            "Content-Security-Policy": f"{POLICY}; frame-ancestors 'self'",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
        } | self.extra


def _root(path: str) -> str:
    return "../" * path.count("/") or "./"


def message(
    path: str, status: int, title: str, text: str, onward: tuple[str, str] | None = None
) -> Response:
    """A page that says what is wrong. `onward` is the text and address of its link."""
    links = PageLinks(_root(path))
    onward = onward or ("All monitors", links.root)
    return Response(
        render("message", links, title=title, text=text, onward=onward).encode(), status
    )


def respond(
    config: Path | None, path: str, query: str, may_read: Callable[[str], bool] = lambda name: True
) -> Response:
    """`path` is decoded, and has no leading slash. The config is read anew, so edits show."""
    try:
        return _route(load(config), path, dict(parse_qsl(query)), may_read)
    except EmptyStoreError as error:
        return message(path, HTTPStatus.OK, "Nothing to show yet", str(error))
    except NotFoundError as error:
        return message(path, HTTPStatus.NOT_FOUND, "Not found", str(error))
    except InputError as error:
        return message(path, HTTPStatus.BAD_REQUEST, "That cannot be shown", str(error))
    except MonitoringError as error:
        return message(path, HTTPStatus.SERVICE_UNAVAILABLE, "Not available", str(error))


def _route(
    config: Config, path: str, query: dict[str, str], may_read: Callable[[str], bool]
) -> Response:
    if not path:
        names = list(filter(may_read, config.names()))
        with Store.of(config, read_only=True) as store:
            found = summaries(store, config, names)
        return Response(render("page", PageLinks("./"), page="overview", summaries=found).encode())

    address = _ADDRESS.fullmatch(path)
    if not address or (page := address[2] or "") not in PAGES:
        raise NotFoundError("The dashboard has no page at this address.")
    name = address[1]
    if name not in config.names() or not may_read(name):
        # One answer for both, so that a reader cannot learn which other monitors exist.
        hint = suggestion(name[:200], filter(may_read, config.names()))
        raise NotFoundError(f"There is no monitor {name!r} that you may read.{hint}")
    first, last, period = (_day(query, key) for key in ("from", "to", "period"))
    kept: dict[str, str] = {key: query[key] for key in ("segment", "from", "to") if key in query}

    with Store.of(config, read_only=True) as store:
        scope = Scope(store, name, first, last, DEFAULT_PERIODS)
        if period and not first and period < scope.first:
            scope = Scope(store, name, period, last)
        values: dict[str, object]
        segment = scope.segment(query.get("segment", "")) if page in ("", "feature") else WHOLE
        if not page:
            now = summary(store, config, name)
            values = {"view": monitor_view(scope, segment), "summary": now, "sheet": _sheet(query)}
        elif page == "feature":
            values = {"view": feature_view(scope, query.get("name", ""), segment, period)}
        elif page == "record":
            values = {"record": Record(scope, period)}
        else:
            return _download(Record(scope, period), page)
        links = PageLinks(_root(path), kept)
        return Response(
            render("page", links, page=page or "monitor", scope=scope, **values).encode()
        )


def _day(query: dict[str, str], key: str) -> date | None:
    try:
        return date.fromisoformat(query[key]) if key in query else None
    except ValueError:
        raise InputError(f"`{key}` must be a date such as 2026-01-31.") from None


def _sheet(query: dict[str, str]) -> int:
    """Heat maps show their features a sheet at a time."""
    if not re.fullmatch(r"[1-9][0-9]{0,3}", number := query.get("sheet", "1")):
        raise InputError("`sheet` must be a number from 1.")
    return int(number)


def _download(record: Record, file: str) -> Response:
    table, kind = file.split(".")
    if kind == "csv":
        body = as_csv(getattr(record, table))
    else:
        body = as_excel({name: getattr(record, name) for name in TABLES})
    saved_as = f'attachment; filename="{record.rules.name}-{record.period}-{file}"'
    return Response(body, media=MEDIA[kind], extra={"Content-Disposition": saved_as})
