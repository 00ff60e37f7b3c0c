"""Fitted bins as the `features:` block of monitors.yml."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml
from pydantic import ValidationError

from monitoring.config.features import Feature
from monitoring.library.summary import Result
from monitoring.model.binning import BinOptions
from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.errors import InputError
from monitoring.model.values import as_text, category


class _Categories(tuple[str, ...]):
    """Written on one line, each in quotes so that no reader of YAML takes it for a number."""


class _Dumper(yaml.SafeDumper):
    def represent_categories(self, names: _Categories) -> yaml.Node:
        # Unless its $ is doubled, the config takes ${NAME} from the environment.
        escaped = (re.sub(r"\$\{\w+\}", r"$\g<0>", name) for name in names)
        nodes = [yaml.ScalarNode(self.DEFAULT_SCALAR_TAG, text, style='"') for text in escaped]
        return yaml.SequenceNode(self.DEFAULT_SEQUENCE_TAG, nodes, flow_style=True)


_Dumper.add_representer(_Categories, _Dumper.represent_categories)


def to_yaml(results: Mapping[Any, Result]) -> str:
    """The `features:` block that gives a monitor the bins of these results of `iv` or `psi`.

    `results` maps the name of each column to its result.
    """
    return features_block(results, points={})


def features_block(results: Mapping[Any, Result], points: Mapping[Any, Sequence[float]]) -> str:
    """A feature's `points` are in the order of its bins."""
    if not isinstance(results, Mapping) or not results:
        raise InputError("Expected a mapping from each column's name to its result, and not empty.")
    features = {}
    for name, result in results.items():
        try:
            features[str(name)] = _feature(result, points.get(name))
        except InputError as error:
            raise InputError(f"Column {name!r}: {error}") from None
    return yaml.dump(
        {"features": features},
        Dumper=_Dumper,
        sort_keys=False,
        default_flow_style=None,
        allow_unicode=True,
        width=2**30,
    )


def _feature(result: Result, points: Sequence[float] | None) -> dict[str, Any]:
    if not isinstance(result, Result) or not (fitted := result.counts.fitted):
        raise InputError("Only a result of `iv` or `psi` has bins to export.")
    if fitted.kind in ("dates", "durations"):
        raise InputError(f"A monitor cannot bin {fitted.kind}. Convert them to numbers first.")
    bins, options = fitted.bins, result.options
    feature: dict[str, Any]
    special: Sequence[Any]
    if isinstance(bins, CategoryBins):
        feature = {"type": "categorical", "groups": [*map(_Categories, bins.groups)]}
        special = _Categories(dict.fromkeys(map(category, options.special)))
    else:
        feature = {"type": "numeric", "edges": [*map(_number, bins.edges)], "closed": bins.closed}
        special = [*map(_number, bins.special)]
    if special:
        feature["special"] = special
    # `closed` and `missing` are always given, so that the monitor's own do not change the bins.
    feature["missing"] = options.missing
    if options.smoothing != BinOptions.smoothing:
        feature["smoothing"] = options.smoothing
    for key in ("alpha", "floor"):
        if (value := getattr(options, key)) != getattr(BinOptions, key):
            feature[key] = _number(value)
    if points is not None:
        feature["points"] = _points(bins, [*map(_number, points)])
    try:
        Feature.model_validate(feature)
    except ValidationError as error:
        problem = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise InputError(f"A monitor cannot take these bins: {problem}.") from None
    return feature


def _points(bins: Bins, points: list[float]) -> dict[str, Any]:
    *own, missing = points
    if isinstance(bins, CategoryBins):
        return {"groups": own[:-1], "other": own[-1], "missing": missing}
    ranges = len(bins.edges) + 1
    special = dict(zip(map(as_text, bins.special), own[ranges:], strict=True))
    return {"ranges": own[:ranges], **({"values": special} if special else {}), "missing": missing}


def _number(value: float) -> Any:
    """A whole number without its ".0". Any other is written with every digit that it needs."""
    return int(value) if float(value).is_integer() and abs(value) < 2**53 else float(value)
