"""What a monitor takes from the top-level `defaults`, before anything is validated."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from monitoring.config.files import FileOptions
from monitoring.config.rules import in_full

Location = Sequence[int | str]
_ABSENT = object()

# Keys that rule out others. A monitor that gives one does not inherit those.
_RULES_OUT: dict[tuple[str, ...], tuple[str, ...]] = {
    ("source", "file"): ("url", "airflow_connection", "table", "query"),
    ("source", "url"): ("airflow_connection", "file", *FileOptions.model_fields),
    ("source", "airflow_connection"): ("url", "file", *FileOptions.model_fields),
    ("source", "table"): ("query",),
    ("source", "query"): ("table",),
    ("reference", "table"): ("file",),
    ("reference", "file"): ("table",),
}


@dataclass(frozen=True)
class Entry:
    """An entry of `monitors` as it is written, over the defaults."""

    own: Any
    defaults: dict[str, Any]

    @cached_property
    def merged(self) -> Any:
        return _merged(self.defaults, self.own, ())

    def inherits(self, location: Location) -> bool:
        """Whether what stands there comes from the defaults alone."""
        return _at(self.own, location) is _ABSENT and _at(self.defaults, location) is not _ABSENT

    def as_written(self, location: Location) -> Location:
        """Where one mapping stands for a list, without its number in that list."""
        return [
            key
            for depth, key in enumerate(location)
            if key != 0 or isinstance(_at(self.merged, location[:depth]), list)
        ]

    def shares(self, location: Location) -> bool:
        """Whether the mapping there has keys from the defaults."""
        node = _at(self.merged, location)
        return isinstance(node, dict) and any(self.inherits([*location, key]) for key in node)


def _merged(inherited: Any, own: Any, path: tuple[str, ...]) -> Any:
    inherited, own = _spelt_out(inherited, path), _spelt_out(own, path)
    if _is_feature(path) and _types_differ(inherited, own):
        return own  # the other type's edges and points would not fit
    if not (isinstance(inherited, dict) and isinstance(own, dict)):
        return own
    given = [key for key, value in own.items() if value is not None]
    ruled_out = {other for key in given for other in _RULES_OUT.get((*path, key), ())}
    merged = {key: value for key, value in inherited.items() if key not in ruled_out}
    for key, value in own.items():
        if value is None and key in inherited:
            merged.pop(key, None)
        else:
            merged[key] = _merged(merged.get(key), value, (*path, key))
    return merged


def _is_feature(location: Location) -> bool:
    return len(location) == 2 and location[0] == "features"


def _spelt_out(value: Any, location: Location) -> Any:
    return in_full(value) if _is_feature(location) else value


def _types_differ(*features: Any) -> bool:
    types = [one["type"] for one in features if isinstance(one, dict) and "type" in one]
    return any(one != types[0] for one in types)


def _at(node: Any, location: Location) -> Any:
    """What stands there, if anything. A list or a single value stands for everything under it."""
    for depth, key in enumerate(location):
        if not isinstance(node := _spelt_out(node, location[:depth]), dict):
            break
        if key != 0:  # where one mapping may stand for a list, errors call it the first item
            node = node.get(key, _ABSENT)
    return node
