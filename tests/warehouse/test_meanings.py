"""One table of cases, to which the library, every kind of file and every engine are held."""

from collections import Counter
from decimal import Decimal
from math import inf

import numpy as np
import pytest

from monitoring.library.columns import Column
from monitoring.library.counting import count
from monitoring.model.bins import CategoryBins
from monitoring.model.errors import InputError
from monitoring.sources.warehouse import categories
from monitoring.stats.fitting import fit_numeric
from tests.warehouse.engines import FILES, SERVED, by_label, count_bins, counted, declared, on

MISSING, REFUSED = None, "refused"

# Its type, the value, and what it is in a numeric feature and in a categorical one.
CASES = [
    ("text", None, MISSING, MISSING),
    *(("text", blank, MISSING, MISSING) for blank in ["", " ", " \t", "\xa0", "\r\n"]),
    *(
        ("text", word, MISSING, word.strip())
        for word in ["NA", " n/a ", "N.A.", "#N/A", "<NA>", "NaN", "NULL", "None", "\\N", "."]
    ),
    *(("text", word, 1, "1") for word in ["True", "TRUE", "true", " True "]),
    *(("text", word, 0, "0") for word in ["False", "FALSE", "false"]),
    *(("text", text, 12, "12") for text in ["12", " 12", "12\n", "\xa012\t", "12.0", "12.00"]),
    ("text", "-0.0", 0, "0"),
    ("text", "-5", -5, "-5"),
    ("text", "007", 7, "007"),
    ("text", "1.10", 1.1, "1.10"),
    ("text", "1E3", 1000, "1E3"),
    ("text", "1.25E+01", 12.5, "12.5"),
    ("text", "1e-05", 0.00001, "0.00001"),
    ("text", "0.7999999999999999", 0.8, "0.8"),
    ("text", "-2.7755575615628914e-17", 0, "0"),
    ("text", "12345678901234567890.0", 12345678901234567890, "12345678901234567890"),
    ("text", "-Infinity", -inf, "-Infinity"),
    *(("text", text, REFUSED, "a b") for text in ["a b", " a b ", "a\xa0b", "a\tb"]),
    *(("text", text, REFUSED, text) for text in ["A b", "á", "-", "yes", "1_000", "#DIV/0!"]),
    ("boolean", True, 1, "1"),
    ("boolean", False, 0, "0"),
    ("boolean", None, MISSING, MISSING),
    ("integer", 12, 12, "12"),
    ("decimal", Decimal("12.00"), 12, "12"),
    ("wide_decimal", Decimal("0.333333333333333333"), 1 / 3, "0.333333"),
    ("double", 12.0, 12, "12"),
    ("double", 0.8, 0.8, "0.8"),
    ("double", 0.1 + 0.7, 0.8, "0.8"),
    ("double", 0.1 + 0.2, 0.3, "0.3"),
    ("double", 0.3 - 0.1 - 0.2, 0, "0"),
    ("double", 2_000_000 * 1.1, 2_200_000, "2200000"),
    ("double", 1 / 3, 1 / 3, "0.333333"),
    ("double", 0.00001, 0.00001, "0.00001"),
    ("double", float(np.float32(0.7)), 0.7, "0.7"),
    ("double", None, MISSING, MISSING),
    ("float4", 0.7, 0.7, "0.7"),
    ("float4", 99.99, 99.99, "99.99"),
]
everywhere = on(*SERVED, *FILES)


def only(number, closed):
    """Bins whose second holds this number, and little else."""
    step = max(abs(number) * 1e-5, 0.001)
    edges = [number, number + step] if closed == "left" else [number - step, number]
    return fit_numeric(np.empty(0), edges=edges, closed=closed)


def expectations():
    """A feature for each case and way of binning it: its type, value, bins and counts."""
    found = {}
    for i, (kind, value, number, label) in enumerate(CASES):
        name = f"{kind} {i}"
        bins = CategoryBins(((label or "x",),))
        found[f"{name} category"] = kind, value, bins, [1, 0, 0] if label else [0, 0, 1]
        if number in (MISSING, -inf):
            found[name] = kind, value, only(0, "left"), [1, 0, 0, 0] if number else [0, 0, 0, 1]
        elif number != REFUSED and kind == "text":
            found[name] = kind, value, only(number, "left"), [0, 1, 0, 0]
        elif number != REFUSED:
            for closed in ("left", "right"):
                found[f"{name} {closed}"] = kind, value, only(number, closed), [0, 1, 0, 0]
            special = fit_numeric(np.empty(0), edges=[], special=[number])
            found[f"{name} special"] = kind, value, special, [0, 1, 0]
    return found


@pytest.mark.parametrize(("kind", "value", "bins", "counts"), expectations().values())
def test_the_library(kind, value, bins, counts):
    values = np.array([value], np.float32) if kind == "float4" else [value]
    assert count(values, bins).tolist() == counts


@everywhere
def test_every_source(engine):
    cases = expectations()
    table = engine.load({name: (kind, [value]) for name, (kind, value, _, _) in cases.items()})
    bins = {name: case[2] for name, case in cases.items()}
    found = counted(engine.relation(table, declared(bins)), bins)
    assert found == {name: case[3] for name, case in cases.items()}


@everywhere
def test_categories_and_segments_have_the_same_names_everywhere(engine):
    for kind in ("text", "double", "boolean"):
        values = [value for own, value, _, _ in CASES if own == kind] * 5
        rows = Counter([label for own, _, _, label in CASES if own == kind] * 5)
        table = engine.load({"x": (kind, values)})
        relation = engine.relation(table, {"x": "categorical"}, segments=["x"])
        named = {label: n for label, n in rows.items() if label}
        assert Column(values).categories.frequencies() == named
        assert categories.frequencies(relation, "x", None) == named
        (counts,) = count_bins(relation, {})
        assert {name: c[0][0] for name, c in by_label(counts).items()} == {
            "": len(values),
            **{f"x={label or '(missing)'}": n for label, n in rows.items()},
        }
        engine.opened.close()


@everywhere
def test_a_category_may_have_a_decimal_comma(engine):
    bins = {"x": CategoryBins((("0.5",), ("36",), ("1,234",)))}
    columns = {"x": ("text", ["0,5", "0,50", "36,00", "1,234"])}
    assert count(columns["x"][1], bins["x"]).tolist() == [2, 1, 1, 0, 0]
    engine.assert_counts(columns, bins)


@everywhere
def test_other_text_among_numbers_is_refused_everywhere(engine):
    strays = [value for _, value, number, _ in CASES if number == REFUSED]
    columns = {f"x{i}": ("text", ["1", stray]) for i, stray in enumerate(strays)}
    bins = dict.fromkeys(columns, only(1, "left"))
    relation = engine.relation(engine.load(columns), declared(bins))
    (counts,) = count_bins(relation, bins)
    assert list(counts.errors) == list(columns)
    for stray in strays:
        with pytest.raises(InputError, match="found text"):
            count(["1", stray], bins["x0"])
