"""Find and read monitors.yml, and say exactly where it is wrong without echoing any secret."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args
from urllib.parse import quote

import yaml
from pydantic import BaseModel, ValidationError
from pydantic.json_schema import SkipJsonSchema

from monitoring.config.defaults import Entry, Location
from monitoring.config.paths import located
from monitoring.config.settings import Audience, Config, Document, Monitor, Settings
from monitoring.model.errors import ConfigError, suggestion

MAX_BYTES = 2_000_000
MAX_VALUES = 1_000_000

M = TypeVar("M", bound=BaseModel)


class _Loader(yaml.CSafeLoader):
    """Only true and false are booleans, dates are left to the model, and keys may not repeat."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)
        not_boolean = tag.endswith(":bool") and value.lower() not in ("true", "false")
        code = tag.endswith(":int") and re.match(r"0\d", value)  # 007 is not octal 7
        return "tag:yaml.org,2002:str" if not_boolean or code or "timestamp" in tag else tag

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key {key.value!r} appears twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def find(path: Path | str | None = None) -> Path:
    return located(path or os.environ.get("MONITORING_CONFIG") or "monitors.yml", Path()).absolute()


def load(path: Path | str | None = None, *, monitors_only: bool = False) -> Config:
    path = find(path)
    document = _read(path)
    listed, defaults = document.pop("monitors", None), document.pop("defaults", None)
    settings = Settings() if monitors_only else validated(Settings, document, path.name)
    can_mail = monitors_only or settings.email
    if not isinstance(listed, list) or not listed:
        raise ConfigError(f"{path.name}: `monitors` must be a list of at least one monitor.")
    if not isinstance(defaults, dict | None):
        raise ConfigError(f"{path.name}: `defaults` must hold keys and values, as a monitor does.")
    entries = [Entry(own, defaults or {}) for own in listed]
    _check_size(path, [[entry.own, entry.defaults] for entry in entries])

    names = [str(_keys_of(e).get("name", f"monitor_{n}")) for n, e in enumerate(entries, 1)]
    uses = Counter(names)
    monitors, broken, audiences = {}, {}, {}
    for name, entry in zip(names, entries, strict=True):
        place = f"{path.name}, monitor {name}"
        try:
            if uses[name] > 1:
                raise ConfigError(f"{place}: two monitors have this name.")
            monitor = validated(Monitor, entry.own, place, entry.defaults)
            if not can_mail and any(route.to for route in monitor.notify):
                key = "defaults.notify" if entry.inherits(["notify"]) else "notify"
                raise ConfigError(
                    f"{place}: `{key}` names recipients, but there is no way to send mail. "
                    "Add a top-level `email` section."
                )
            monitors[monitor.name] = monitor
        except ConfigError as error:
            broken[name], audiences[name] = str(error), _audience(_keys_of(entry))
    return Config(path, settings, monitors, broken, audiences)


def _keys_of(entry: Entry) -> dict[str, Any]:
    """An entry that is no mapping at all still has the defaults, and so someone to tell."""
    return entry.merged if isinstance(entry.merged, dict) else entry.defaults


def _audience(stated: dict[str, Any]) -> Audience:
    """Key by key, so that a wrong `owner` does not keep anyone from being told."""
    valid = {}
    for key in Audience.model_fields.keys() & stated.keys():
        with suppress(ConfigError):
            valid[key] = getattr(validated(Audience, {key: stated[key]}, key), key)
    return Audience(**valid)


def _read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ConfigError(f"{path} is over the limit of {MAX_BYTES:,} bytes.")
        document = yaml.load(path.read_bytes(), _Loader)
    except OSError as error:
        raise ConfigError(
            f"Cannot read {path}: {error.strerror}. Pass --config, set MONITORING_CONFIG, "
            "or write one with `monitoring init`."
        ) from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "save it as UTF-8 text"
        if "for the tag" in problem:  # YAML's message quotes the value, which may be a password
            problem = "put a value that starts with ! in quotes"
        line = f", line {mark.line + 1}" if mark else ""
        raise ConfigError(f"{path.name}{line}: not valid YAML: {problem}.") from None
    if not isinstance(document, dict):
        raise ConfigError(f"{path.name} must be a mapping with a `monitors` list.")
    _check_size(path, document)
    return document


def _check_size(path: Path, document: Any) -> None:
    """YAML aliases and `defaults` can make a small file stand for a vast or endless one."""
    pending, budget = list[Any]([document]), MAX_VALUES
    while pending:
        node: Any = pending.pop()
        children = node.values() if isinstance(node, dict) else node
        if (budget := budget - len(children)) < 0:
            raise ConfigError(f"{path.name} expands to more than {MAX_VALUES:,} values.")
        pending += [child for child in children if isinstance(child, dict | list)]


class _UnsetError(Exception):
    """Its arguments are the variable, and the location that needs it."""


def _expanded(value: Any, location: Location = ()) -> Any:
    if isinstance(value, dict):
        return {key: _expanded(item, [*location, key]) for key, item in value.items()}
    if isinstance(value, list):
        return [_expanded(item, location) for item in value]
    if not isinstance(value, str) or "${" not in value:
        return value

    def substitute(match: re.Match[str]) -> str:
        if match[0].startswith("$$"):  # the way to write ${NAME} as text
            return match[0][1:]
        if match[1] not in os.environ:
            raise _UnsetError(match[1], location)
        before, after = value[: match.start()], value[match.end() :]
        is_password = re.search(r"://[^/:]*:$", before) and after.startswith("@")
        return quote(os.environ[match[1]], safe="") if is_password else os.environ[match[1]]

    return re.sub(r"\$?\$\{(\w+)\}", substitute, value)


def validated(model: type[M], raw: Any, place: str, defaults: dict[str, Any] | None = None) -> M:
    entry = Entry(raw, defaults or {})
    try:
        return model.model_validate(_expanded(entry.merged))
    except _UnsetError as error:
        variable, location = error.args
        user = ", which `defaults` uses," if entry.inherits(location) else ""
        raise ConfigError(
            f"{place}: the environment variable {variable}{user} is not set."
        ) from None
    except ValidationError as error:
        root = Document if model is Settings else model
        problems = dict.fromkeys(_problems(root, error, entry))
        raise ConfigError("\n".join(f"{place}: {problem}" for problem in problems)) from None


def _problems(model: type[BaseModel], error: ValidationError, entry: Entry) -> Iterator[str]:
    errors = error.errors(include_input=False)
    # A misspelt key also leaves the right one missing: one problem, not two.
    misspelt = {item["loc"][:-1] for item in errors if item["type"] == "extra_forbidden"}
    # Inside { }, a comma in a URL's password turns the rest of it into keys.
    split_url = {item["loc"][:-1] for item in errors if "@" in str(item["loc"][-1:])}
    for item in errors:
        location = [part for part in item["loc"] if "[" not in str(part)]
        inherited = entry.inherits(location)
        if item["type"] == "extra_forbidden" and item["loc"][:-1] in split_url:
            location = [part for part in item["loc"][:-1] if "[" not in str(part)]
            text = "put a URL that holds a comma in quotes, and a list of addresses in [ ]."
        elif item["type"] == "extra_forbidden":
            key = str(location.pop())
            text = f"unknown key {key!r}.{suggestion(key, _keys(model, location))}"
        elif item["type"] == "missing":
            if item["loc"][:-1] in misspelt:
                continue
            text = f"`{location.pop()}` is required."
            inherited = entry.inherits(location)
        elif item["type"] == "model_type":
            text = "expected keys and values here."
        else:
            text = item["msg"].removeprefix("Value error, ") + "."
            if not inherited and entry.shares(location):
                text += " Some keys here come from `defaults`; `null` removes one."
        where = [*["defaults"] * inherited, *entry.as_written(location)]
        yield f"{'.'.join(map(str, where))}: {text}" if where else text


def _keys(model: type[BaseModel], location: list[int | str]) -> list[str]:
    """The valid keys at a place in the file."""
    parts = iter(location)
    for part in parts:
        if isinstance(part, str):
            fields = {field.alias or name: field for name, field in model.model_fields.items()}
            kinds: list[Any] = [fields[part].annotation]
            if part == "features":
                next(parts)
            while not (isinstance(kinds[0], type) and issubclass(kinds[0], BaseModel)):
                kinds = [*kinds[1:], *get_args(kinds[0])]
            model = kinds[0]
    return [
        field.alias or name
        for name, field in model.model_fields.items()
        if not any(isinstance(note, SkipJsonSchema) for note in field.metadata)  # type: ignore[misc]
    ]
