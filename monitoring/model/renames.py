"""Every place where a stored row names a column, and that row once the column is renamed."""

import re
from collections.abc import Iterable, Mapping
from itertools import permutations
from typing import Any

from monitoring.model.baseline import fine_bins_name, pair_subject
from monitoring.model.segments import segments_of


class Renames:
    """`columns` gives each old name's new one. `scores` are all that the monitor has had."""

    # The columns of the store's tables that may hold a name.
    COLUMNS = (
        *("feature", "segment", "segments", "places", "told", "alerts_before", "detail"),
        *("faults", "changes", "previous", "meaning", "bins", "known", "notes", "definition"),
    )

    def __init__(self, columns: Mapping[str, str], scores: Iterable[str]) -> None:
        self.columns = columns
        self.definitions: dict[str, str] = {}  # each fingerprint, and that of its renamed rules
        forms = str, fine_bins_name, segments_of
        self._names = {form(old): form(new) for old, new in columns.items() for form in forms}
        for pair in permutations(scores, 2):
            self._names[pair_subject(*pair)] = pair_subject(*map(self.name, pair))

    def name(self, name: str) -> str:
        return self._names.get(name, name)

    def row(self, row: Mapping[Any, Any]) -> dict[str, Any]:
        """A table's row, or an object in its JSON. A field means the same wherever it is found."""
        return {field: value and self._value(field, value) for field, value in row.items()}

    def _value(self, field: str, value: Any) -> Any:
        match field, value:
            case "feature" | "column" | "grades" | "champion" | "exposure" | "mean" | "sum", str():
                return self.name(value)
            case "features" | "bins" | "known" | "mix" | "transitions", dict():
                return self._keys(value)
            case "indicators", dict():
                return self._keys({name: self.row(own) for name, own in value.items()})
            case "notes", _:
                return {kind: self._keys(notes) for kind, notes in value.items()}
            case "moves_with" | "dropped", _:
                return [*map(self.name, value)]
            case "segment", _:
                return self._segment(value)
            case "segments", _:
                return [*map(self._segment, value)]
            case "places", _:
                return [[self._segment(segment), *rest] for segment, *rest in value]
            case "faults", _:
                return [*map(self._fault, value)]
            case "definition", _:
                return self.definitions.get(value, value)
            case "meaning" | "target" | "score" | "detail" | "told" | "previous", dict():
                return self.row(value)
            case "score" | "other_scores" | "alerts_before" | "changes" | "results", list():
                return [*map(self.row, value)]
        return value

    def _keys(self, by_name: Mapping[str, Any]) -> dict[str, Any]:
        return {self.name(name): value for name, value in by_name.items()}

    def _segment(self, text: str) -> str:
        """`column=value`, or the column alone."""
        for old, new in self.columns.items():
            if text == old or text.startswith(f"{old}="):
                return new + text.removeprefix(old)
        return text

    def _fault(self, fault: dict[str, Any]) -> dict[str, Any]:
        """Its finding names the column as in "of income is null", or as in "in region=north"."""
        if not (new := self.columns.get(old := fault["subject"])):
            return fault
        named = rf"(?<=of ){re.escape(old)}(?!\w)|(?<=in ){re.escape(old)}(?==)"
        return fault | {"subject": new, "finding": new.join(re.split(named, fault["finding"]))}
