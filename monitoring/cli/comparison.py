"""Two files to one row of results per feature, with no config to say what the features are."""

import logging
from collections.abc import Collection, Iterable
from itertools import product
from typing import Any, NamedTuple

import pandas as pd
from pydantic import ValidationError

from monitoring.config.files import FileOptions
from monitoring.library.columns import Column
from monitoring.library.frames import compare, information_values
from monitoring.library.options import IV_OPTIONS
from monitoring.model.errors import InputError, suggestion
from monitoring.model.privacy import RareValueError
from monitoring.sources.files.reader import read_frame
from monitoring.sources.files.roles import NOT_FEATURES, Role, first_non_number, role
from monitoring.sources.files.scan import column_key

log = logging.getLogger(__name__)


class _File(NamedTuple):
    path: str
    frame: pd.DataFrame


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
    categorical, include, exclude = (_spelt(before, n) for n in (categorical, include, exclude))
    targets = _spelt(before, [target] if target else [])
    for option, given in options.items():
        if isinstance(given, dict):  # by feature
            options[option] = dict(zip(_spelt(before, given), given.values(), strict=True))
    roles: dict[str, Role] = {name: role(name, before.frame[name]) for name in before.frame.columns}
    roles |= dict.fromkeys(categorical, "categorical")
    after = _read_like(before, current, file_options, roles, include)
    roles |= {n: role(n, after.frame[n]) for n in roles if roles[n] == "empty" and n in after.frame}

    features = _choose_features(roles, after, include, [*exclude, *targets])
    if not features:
        raise InputError(f"{reference} has no column to score. Name one with --include.")
    numeric = [name for name in features if roles[name] in ("numeric", "numbers with text")]
    errors = _convert_to_numbers([after, before], numeric)
    before, after = (_File(p, frame.filter([*features, *targets])) for p, frame in (before, after))
    if set(after.frame).isdisjoint(features):
        raise InputError(f"{current} has none of the features of {reference}.")

    options["target"] = targets[0] if targets else None
    options["categorical"] = [name for name in categorical if name in features]
    results = compare(before.frame, after.frame, **options)
    if target:
        results["reference_iv"], results["iv"] = _iv(before, options), _iv(after, options)
    return _rows(results, errors)


def read_file_options(flags: dict[str, Any]) -> FileOptions:
    try:
        return FileOptions.model_validate({name: flags[name] for name in FileOptions.model_fields})
    except ValidationError as error:
        fault = error.errors()[0]
        flag = str(fault["loc"][0]).replace("_", "-")
        raise InputError(f"--{flag}: {fault['msg'].removeprefix('Value error, ')}.") from None


def _read(path: str, options: FileOptions, **declared: Collection[str]) -> _File:
    try:
        frame = read_frame(path, options, **declared)
    except RareValueError as error:  # `compare` stores nothing, so it may show the value
        raise InputError(error.in_full) from None
    if frame.empty:
        raise InputError(f"{path} has a header but no rows.")
    return _File(path, frame)


def _spelt(file: _File, names: Iterable[str]) -> list[str]:
    """Each column's name as the file spells it."""
    spelling = {column_key(name): name for name in file.frame.columns}
    for name in names:
        if column_key(name) not in spelling:
            hint = suggestion(name, file.frame.columns)
            raise InputError(f"{file.path} has no column {name!r}.{hint}")
    return [spelling[column_key(name)] for name in names]


def _read_like(
    reference: _File, path: str, options: FileOptions, roles: dict[str, Role], include: list[str]
) -> _File:
    """Read a file with the reference's column types and spellings."""
    dates = [n for n in include if roles[n] == "dates" and reference.frame[n].dtype.kind == "M"]
    types = {kind: [n for n in roles if roles[n] == kind] for kind in ("numeric", "categorical")}
    frame = _read(path, options, time=dates, **types).frame
    spelling = {column_key(name): name for name in roles}
    return _File(path, frame.rename(columns=lambda name: spelling.get(column_key(name), name)))


def _choose_features(
    roles: dict[str, Role], current: _File, include: list[str], exclude: list[str]
) -> list[str]:
    """The columns to score. Logs those left out, unless the user excluded them."""
    left_out: dict[str, str] = {
        **{n: r for n, r in roles.items() if r in NOT_FEATURES and n not in include},
        **{name: "not in the reference" for name in current.frame.columns if name not in roles},
    }
    if reasons := [f"{name} ({why})" for name, why in left_out.items() if name not in exclude]:
        log.info("Left out: %s.", ", ".join(reasons))
    return [name for name in roles if name not in (*left_out, *exclude)]


def _convert_to_numbers(files: list[_File], names: list[str]) -> dict[str, str]:
    """Convert these columns in place. Returns an error for each that holds other text."""
    errors = {}
    for path, frame in files:
        for name in frame.columns.intersection(names):
            if text := first_non_number(frame[name]):
                errors[name] = f"{path} has {text!r} among numbers: fix it or use --categorical"
            elif isinstance(frame[name].dtype, pd.StringDtype):
                frame[name] = Column(frame[name]).numbers
    for (_, frame), name in product(files, errors):
        frame[name] = float("nan")  # not dropped, so that it keeps its row in the results
    return errors


def _iv(file: _File, options: dict[str, Any]) -> "pd.Series[float] | None":
    given = {name: value for name, value in options.items() if name in IV_OPTIONS}
    given["categorical"] = [name for name in given["categorical"] if name in file.frame]
    try:
        return information_values(file.frame, options["target"], **given)["iv"]
    except InputError as error:  # recent loans often have no outcome yet
        log.warning("No IV for %s: %s", file.path, error)
        return None


def _rows(results: pd.DataFrame, errors: dict[str, str]) -> list[dict[str, Any]]:
    rows = [{str(k): v for k, v in row.items()} for row in results.reset_index().to_dict("records")]
    return [
        dict.fromkeys(row) | {"feature": name, "status": "error", "note": errors[name]}
        if (name := row["feature"]) in errors
        else row
        for row in rows
    ]
