"""Database URLs and Airflow connections, with their passwords kept out of messages."""

import json
import os
import re
from collections.abc import Callable
from itertools import dropwhile
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from monitoring.config.paths import located
from monitoring.model.errors import ConfigError

# From an Airflow connection's id to its URI or JSON form.
Lookup = Callable[[str], str]

FILE_ENGINES = ("sqlite", "duckdb")
_DRIVERS = {
    "postgres": "postgresql+psycopg2",
    "postgresql": "postgresql+psycopg2",
    "postgresql+psycopg": "postgresql+psycopg2",
    "mysql": "mysql+pymysql",
    "mariadb": "mariadb+pymysql",
}
# Extras that are meant for Airflow's hooks, and that a driver would refuse.
_HOOK_EXTRAS = ("cursor", "sqlalchemy_scheme")


def from_environment(connection: str) -> str:
    variable = f"AIRFLOW_CONN_{connection.upper()}"
    if variable not in os.environ:
        raise ConfigError(
            f"The Airflow connection {connection!r} is known only inside Airflow. "
            f"To use it from the command line, set {variable}."
        )
    return os.environ[variable]


def _parsed(text: str, what: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or (url.get_backend_name() not in FILE_ENGINES and _is_ambiguous(text)):
        raise ConfigError(
            f"{what} is not a URL of the form postgresql://user:password@host/database or "
            "sqlite:///file.db. Percent-encode special characters in a password or an option "
            "(@ is %40), or write the password as ${VARIABLE}."
        )
    return url


def _is_ambiguous(url: str) -> bool:
    """Whether part of a password could be taken for a host, database or option, and printed."""
    login = url.partition("://")[2].rpartition("@")[0]
    return ":" in login and not re.fullmatch(r"[^:/]*:[^@]*", login)


def airflow_url(connection: str, lookup: Lookup) -> URL:
    """A connection as a URL, with its extras as the query."""
    text, what = lookup(connection), f"The Airflow connection {connection!r}"
    try:
        url, extra = _from_json(text) if text.lstrip().startswith("{") else _from_uri(text, what)
    except (TypeError, ValueError):
        raise ConfigError(f"{what} has invalid JSON, or a port that is not a number.") from None
    if url.drivername in FILE_ENGINES and url.host:  # where Airflow keeps a file's path
        url = URL.create(url.drivername, database=url.host)
    if "@" in (url.host or ""):
        raise ConfigError(f"{what} has a login in its host. Move that to its own fields.")
    extra |= extra.pop("sqlalchemy_query", {})
    url = url.update_query_dict({key: str(value) for key, value in extra.items()})
    return url.difference_update_query(_HOOK_EXTRAS)


def _from_uri(text: str, what: str) -> tuple[URL, dict[str, Any]]:
    url = _parsed(text, what)
    extra = json.loads(str(url.query.get("__extra__", "{}")))
    url = url.difference_update_query(["__extra__"]).set(host=url.host and unquote(url.host))
    return url, extra


def _from_json(text: str) -> tuple[URL, dict[str, Any]]:
    fields = json.loads(text)
    parts = [fields.get(key) or None for key in ("login", "password", "host", "port", "schema")]
    login, password, host, port, schema = parts
    url = URL.create(fields.get("conn_type") or "generic", login, password, host, port, schema)
    extra = fields.get("extra") or {}
    return url, json.loads(extra) if isinstance(extra, str) else extra


def database_url(url: str | URL, folder: Path, what: str) -> URL:
    """The URL for the driver that we install, with a relative file starting at `folder`."""
    url = _parsed(url, what) if isinstance(url, str) else url
    url = url.set(drivername=_DRIVERS.get(url.drivername, url.drivername))
    if url.get_backend_name() in FILE_ENGINES:
        if url.database in (None, "", ":memory:"):
            raise ConfigError(f"{what} must name a file, as in {url.drivername}:///name.db.")
        url = url.set(database=str(located(str(url.database), folder)))
    return url


def shown(url: URL) -> str:
    """Enough of a URL to recognise it."""
    if not url.host:
        return url.database or url.get_backend_name()
    return f"{url.host}{f':{url.port}' if url.port else ''}/{url.database or ''}"


def _is_secret(option: str) -> bool:
    return any(part in option.lower() for part in ("pass", "pwd", "token", "secret", "key"))


def secrets(url: URL) -> list[str]:
    """The password, and any option that looks like one."""
    options = [value for option, value in url.query.items() if _is_secret(option)]
    return [str(secret) for secret in (url.password, *options) if secret]


def reason(error: BaseException, url: URL) -> str:
    """A driver's complaint on one line, without the SQL and without the URL's secrets."""
    text = _complaint(getattr(error, "orig", None) or error)
    for secret in secrets(url):
        text = text.replace(secret, "***").replace(quote(secret, safe=""), "***")
    # An unescaped & in a secret option turns the rest of it into further options.
    for option in list(dropwhile(lambda option: not _is_secret(option), url.query))[1:]:
        text = re.sub(rf"""(["']){re.escape(option)}\1""", "***", text)
    return " ".join(text.split("\nLINE ")[0].split())[:500].rstrip(".") + "."


def _complaint(error: BaseException) -> str:
    if isinstance(error, UnicodeEncodeError):  # its text quotes a character, maybe a password's
        return f"the driver takes only {error.encoding} characters"
    if len(error.args) == 2 and isinstance(error.args[0], int):  # a code, and then the text
        return str(error.args[1])
    return str(getattr(error, "message", None) or error)  # Trino's text is its `message`
