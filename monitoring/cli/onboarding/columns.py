"""Guess what each column of a sample is for: the time, the target, a feature, or none of them."""

import re
from dataclasses import dataclass, field

import pandas as pd

from monitoring.config.rules import MAX_FEATURES
from monitoring.model.bins import MAX_CATEGORIES
from monitoring.model.privacy import example
from monitoring.model.values import category, is_zero_padded, outcome
from monitoring.sources.files.roles import first_non_number, role

_SNAPSHOT = re.compile(r"(?i)snapshot|as_?of|report|month_?end")
_OPENED = re.compile(r"(?i)issue|origin|appl|creat|book|open|decision|disburs|^(day|date|month)$")
_OTHER_EVENT = re.compile(r"(?i)birth|dob|last|next|earliest|matur|updat|load|clos|default|due")
_OUTCOME = re.compile(
    r"(?i)(^|[\W_])(bad|default(ed)?|target|label|outcome|fraud|charged?_?off|creditability)"
    r"($|[\W_])"
)
_EVENTS = {"1", "t", "yes", "y", "bad", "default"}
_LEFT_OUT_BECAUSE = {
    "dates": "dates, which move with time by their nature",
    "identifier": "an identifier",
    "free text": "free text",
    "empty": "empty in the rows sampled",
}


@dataclass
class Columns:
    """`target` is a column and its event."""

    features: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    target: tuple[str, str] | None = None
    snapshot: bool = False
    id: str | None = None
    exposure: str | None = None

    @property
    def numeric(self) -> list[str]:
        return [name for name, kind in self.features.items() if kind == "numeric"]

    @property
    def identifiers(self) -> list[str]:
        return [n for n, why in self.left_out.items() if why == _LEFT_OUT_BECAUSE["identifier"]]

    def leave_out(self, name: str, why: str) -> None:
        self.features.pop(name, None)
        self.left_out[name] = why


def holds_text(text: str, rows: int = 1) -> str:
    """Why a column is left out. Rare text is masked, as this goes into a shared config."""
    return f"numbers mixed with text such as {example(text, rows)}; mend it, or make it categorical"


def time_column(sample: pd.DataFrame) -> str | None:
    """The likeliest time column: by its name, then by fewest nulls, then the first."""
    return min(
        (name for name in sample.columns if role(name, sample[name]) == "dates"),
        key=lambda name: (
            bool(_OTHER_EVENT.search(name)),
            not _SNAPSHOT.search(name),
            not _OPENED.search(name),
            sample[name].isna().sum(),
        ),
        default=None,
    )


def propose(sample: pd.DataFrame, time: str) -> Columns:
    columns = Columns(snapshot=bool(_SNAPSHOT.search(time)))
    one_date = sample[sample[time].isin(sample[time].value_counts().index[:1])]
    for name in sample.columns.drop(time):
        found = role(name, sample[name])
        # In a snapshot table, a key is distinct only within a date.
        if role(name, one_date[name]) == "identifier" and _accounts_recur(sample[[name, time]]):
            found, columns.snapshot = "identifier", True
        if found in _LEFT_OUT_BECAUSE or not name:
            columns.leave_out(name, _LEFT_OUT_BECAUSE.get(found, "it has no name"))
        elif found == "numbers with text":
            text = str(first_non_number(sample[name]))
            columns.leave_out(name, holds_text(text, (sample[name] == text).sum()))
        elif not columns.target and (event := _event(name, sample)):
            columns.target = name, event
            columns.leave_out(name, "the likely target")
        elif len(columns.features) == MAX_FEATURES:
            columns.leave_out(name, f"past the limit of {MAX_FEATURES:,} features")
        else:
            is_code = any(map(is_zero_padded, sample[name].drop_duplicates()))
            columns.features[name] = "categorical" if is_code else found
    for name in [name for name, kind in columns.features.items() if kind == "categorical"]:
        if columns.target and _predicts(sample[[name, columns.target[0]]]):
            columns.leave_out(name, "it gives the likely target away, so it is an outcome too")
    return columns


def _event(name: str, sample: pd.DataFrame) -> str | None:
    if not _OUTCOME.search(name):
        return None
    classes = {outcome(value): category(value) for value in sample[name].dropna().unique()}
    classes.pop(None, None)
    events = sorted(label for found, label in classes.items() if found in _EVENTS)
    return events[0] if events and len(classes) == 2 else None


def _predicts(pairs: pd.DataFrame) -> bool:
    """Whether each value of the first column goes with just one of the second."""
    pairs = pairs.dropna().astype(str)
    first, second = pairs.nunique()
    few = first <= min(MAX_CATEGORIES, len(pairs) / 20)
    return bool(few and second == 2 and len(pairs.drop_duplicates()) == first)


def _accounts_recur(keys: pd.DataFrame) -> bool:
    """Whether most accounts come back on other dates, and never twice on one."""
    keys = keys.dropna().astype(str)
    return not keys.duplicated().any() and keys.iloc[:, 0].duplicated(keep=False).mean() > 0.5
