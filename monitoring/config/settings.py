"""Where data comes from and where messages go. May hold secrets, so it is never stored."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator

from monitoring.config.files import FileOptions
from monitoring.config.rules import Rules
from monitoring.config.values import Model, Text, Zone, require
from monitoring.model.alerts import AlertKind
from monitoring.model.bands import Severity
from monitoring.model.errors import ConfigError, suggestion


def _address(text: str) -> str:
    from email.policy import default

    require("://" not in text, "a URL goes under `webhook`")  # and is too secret to quote
    header = default.header_factory("To", text)
    require(
        text.isprintable() and not header.defects and len(header.addresses) == 1,
        f"{text!r} is not one email address",
    )
    return text


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Address = Annotated[str, AfterValidator(_address)]


class Source(FileOptions):
    url: SecretStr | None = None
    airflow_connection: str | None = None
    file: str | None = None
    table: str | None = None
    query: str | None = Field(None, repr=False)
    time: Text
    timezone: Zone | None = None
    id: Text | None = None
    updated: Text | None = None
    ready: str | None = Field(None, repr=False)
    wait_hours: float = Field(6, ge=0, le=23)
    timeout_seconds: int = Field(1800, ge=1, le=86400)

    @model_validator(mode="after")
    def _one_place(self) -> Self:
        places = [self.url, self.airflow_connection, self.file]
        require(sum(map(bool, places)) == 1, "give one of `url`, `airflow_connection` and `file`")
        if self.file:
            require(not (self.table or self.query), "a `file` takes no `table` or `query`")
        else:
            require(bool(self.table) != bool(self.query), "give one of `table` and `query`")
            stray = FileOptions.model_fields.keys() & self.model_fields_set
            require(not stray, f"{', '.join(sorted(stray))} goes with `file`")
        return self


class Route(Model):
    """Who hears of which alerts."""

    to: Annotated[tuple[Address, ...], BeforeValidator(_listed, list[str] | str)] = ()
    webhook: SecretStr | None = None
    severity: Severity = "amber"
    kinds: tuple[AlertKind, ...] = Field(("data", "drift", "outcomes"), min_length=1)

    @model_validator(mode="after")
    def _somewhere(self) -> Self:
        require(self.to or self.webhook, "give `to` or `webhook`")
        return self

    @property
    def name(self) -> str:
        """Routes that hear of the same alerts share a name, and so one digest."""
        return f"{self.severity}: {', '.join(sorted(set(self.kinds)))}"


def _route(value: Any) -> Any:
    return {"to": value} if isinstance(value, str) else value


Routes = Annotated[
    tuple[Annotated[Route, BeforeValidator(_route, Route | str)], ...], BeforeValidator(_listed)
]


class Audience(Model):
    """The part of a broken monitor that says whose it is, and whom to tell of it."""

    owner: Text | None = None
    notify: Routes = ()


class Monitor(Rules):
    source: Source
    notify: Routes = ()

    @model_validator(mode="after")
    def _reference_in_reach(self) -> Self:
        require(not self.dropped, "unknown key 'dropped'")
        require(self.source.id or not self.transitions, "transitions need a `source.id`")
        if self.source.file:
            require(not self.reference.table, "a file source takes `reference.file`, not `table`")
        else:
            require(not self.reference.file, "`reference.file` needs a file source")
        return self


class Email(Model):
    host: str | None = None
    port: int | None = Field(None, ge=1, le=65535)
    security: Literal["starttls", "ssl", "none"] = "starttls"
    sender: Address | None = Field(None, alias="from")
    username: str | None = None
    password: SecretStr | None = None
    ca_file: Path | None = None
    airflow_connection: str | None = None
    folder: Path | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        ways = [self.host, self.airflow_connection, self.folder]
        require(sum(map(bool, ways)) == 1, "give one of `host`, `airflow_connection` and `folder`")
        require(
            not {"@", "/"} & set(self.host or ""),
            "`host` is a name, not a URL: a login goes in `username` and `password`",
        )
        require(self.sender or self.airflow_connection, "give a `from` address")
        require(bool(self.username) == bool(self.password), "`username` goes with `password`")
        require(
            not (self.password and self.security == "none"),
            "a password never goes over a plain connection: set `security` to starttls or ssl",
        )
        return self


class Settings(Model):
    store: SecretStr = SecretStr("sqlite:///monitoring.db")
    email: Email | None = None
    dashboard_url: str | None = Field(None, pattern=r"^https?://\S+$")


class Document(Settings):
    """The whole of monitors.yml."""

    defaults: dict[str, Any] | None = None
    monitors: list[Monitor] = Field(min_length=1)


@dataclass(frozen=True)
class Config:
    """A loaded file. A monitor that failed validation is in `broken`, so the others still run."""

    path: Path
    settings: Settings
    monitors: dict[str, Monitor]
    broken: dict[str, str] = field(default_factory=dict)
    audiences: dict[str, Audience] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        return self.path.parent

    def names(self, name: str | None = None) -> list[str]:
        """That monitor's name, or with none given every monitor's, broken or not."""
        known = [*self.monitors, *self.broken]
        if name is not None and name not in known:
            raise ConfigError(f"{self.path.name} has no monitor {name!r}.{suggestion(name, known)}")
        return [name] if name else known

    def audience(self, name: str) -> Monitor | Audience:
        """A monitor's `owner` and `notify`, even if the rest of it is broken."""
        return self.monitors.get(name) or self.audiences.get(name) or Audience()

    def monitor(self, name: str) -> Monitor:
        if self.names(name)[0] in self.broken:
            raise ConfigError(self.broken[name])
        return self.monitors[name]
