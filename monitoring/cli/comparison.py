"""Two files to one row of results per feature, with no config to say what the features are."""

import logging
from collections.abc import Collection, Iterable
from typing import Any

import pandas as pd

from monitoring.config.files import FileOptions
from monitoring.library.columns import Column
from monitoring.library.frames import compare, information_values
from monitoring.model.errors import InputError, suggestion
from monitoring.model.privacy import RareValueError
from monitoring.sources.files.reader import read_frame
from monitoring.sources.files.roles import NOT_FEATURES, Role, junk, role
from monitoring.sources.files.scan import column_key

log = logging.getLogger(__name__)

_PSI_ONLY = ("amber", "red")


def compare_files(
    reference: str,
    current: str,
    file_options: FileOptions,
    *,
    target: str | None = None,
    categorical: Collection[str] = (),
    include: Collection[str] = (),
    exclude: Collection[str] = (),
    **options: Any,
) -> list[dict[str, Any]]:
    """The reference decides each column's name and type. `options` are those of `psi`."""
    before = _read(reference, file_options, categorical=categorical)
    categorical, include, exclude, targets = (
        _named(before, names, reference)
        for names in (categorical, include, exclude, [target] if target else [])
    )
    target = targets[0] if targets else None
    for option, given in options.items():
        if isinstance(given, dict):  # by feature
            named = _named(before, given, reference)
            options[option] = dict(zip(named, given.values(), strict=True))
    roles: dict[str, Role] = {name: role(name, before[name]) for name in before.columns}
    roles |= dict.fromkeys(categorical, "categorical")
    after = _read(
        current,
        file_options,
        time=[n for n in include if roles[n] == "dates" and before[n].dtype.kind == "M"],
        numeric=[name for name in roles if roles[name] == "numeric"],
        categorical=[name for name in roles if roles[name] == "categorical"],
    )
    spelling = {column_key(name): name for name in before.columns}
    after = after.rename(columns=lambda name: spelling.get(column_key(name), name))
    for name in roles:
        if roles[name] == "empty" and name in after:
            roles[name] = role(name, after[name])

    left_out: dict[str, str] = {
        **{n: r for n, r in roles.items() if r in NOT_FEATURES and n not in include},
        **{name: "not in the reference" for name in after.columns if name not in roles},
    }
    if told := [f"{n} ({why})" for n, why in left_out.items() if n not in (*exclude, target)]:
        log.info("Left out: %s.", ", ".join(told))
    features = [name for name in roles if name not in (*left_out, *exclude, target)]
    if not features:
        raise InputError(f"{reference} has no column to score. Name one with --include.")

    faults = {}
    for name in features:
        for path, frame in ((current, after), (reference, before)):
            if roles[name] in ("numeric", "numbers with text") and name in frame:
                if text := junk(frame[name]):
                    faults[name] = f"{path} has {text!r} among numbers: fix it or use --categorical"
                elif isinstance(frame[name].dtype, pd.StringDtype):
                    frame[name] = Column(frame[name]).numbers
    # Blanked rather than dropped, so that a faulty feature keeps its row in the results.
    for frame in (before, after):
        for name in faults:
            frame[name] = float("nan")
    before, after = (frame.filter([*features, *targets]) for frame in (before, after))
    if set(after).isdisjoint(features):
        raise InputError(f"{current} has none of the features of {reference}.")

    codes = [name for name in categorical if name in features]
    results = compare(before, after, target=target, categorical=codes, **options)
    if target:
        options = {name: value for name, value in options.items() if name not in _PSI_ONLY}
        for column, path, frame in (("reference_iv", reference, before), ("iv", current, after)):
            present = [name for name in codes if name in frame]
            try:
                values = information_values(frame, target, categorical=present, **options)
                results[column] = values["iv"]
            except InputError as error:  # recent loans often have no outcome yet
                log.warning("No IV for %s: %s", path, error)
                results[column] = None
    rows = [{str(k): v for k, v in row.items()} for row in results.reset_index().to_dict("records")]
    return [
        dict.fromkeys(row) | {"feature": name, "status": "error", "note": faults[name]}
        if (name := row["feature"]) in faults
        else row
        for row in rows
    ]


def _read(pattern: str, options: FileOptions, **declared: Collection[str]) -> pd.DataFrame:
    try:
        frame = read_frame(pattern, options, **declared)
    except RareValueError as error:  # nothing here is stored
        raise InputError(error.in_full) from None
    if frame.empty:
        raise InputError(f"{pattern} has a header but no rows.")
    return frame


def _named(frame: pd.DataFrame, names: Iterable[str], path: str) -> list[str]:
    """The frame's own spelling of each name."""
    spelling = {column_key(name): name for name in frame.columns}
    for name in names:
        if column_key(name) not in spelling:
            raise InputError(f"{path} has no column {name!r}.{suggestion(name, frame.columns)}")
    return [spelling[column_key(name)] for name in names]
