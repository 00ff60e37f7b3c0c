"""Every engine puts each value in the bin that the library puts it in."""

import sys
from collections import Counter
from decimal import Decimal
from math import inf, isfinite, nan, nextafter

import numpy as np
import pyarrow as pa
import pyarrow.parquet
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from monitoring.model.bins import CategoryBins, NumericBins
from monitoring.model.periods import Period
from monitoring.model.privacy import masked
from monitoring.model.segments import WHOLE
from monitoring.model.values import category
from monitoring.sources.warehouse import categories
from tests.warehouse.engines import DAY, SERVED, count_bins, counted, declared, on

LARGEST = sys.float_info.max
AWKWARD = [
    *["a", "A", "a ", " a", "á", "a\u0301", "", " ", "ß", "ss", "信用", "קרן", "🙂", "🙃", "NULL"],
    *["O'Brien", "''", '"', "`", "\\", "\\'", "\\n", "a\nb", "a\tb", "%", "%s", "%%", "%(x)s"],
    *[":x", "\\:x", "::", "?", "$1", "{0}", "{", "--", "/*", "'; DROP TABLE t; --", "(missing)"],
    "__[POSTCOMPILE_x]",
]

few_examples = settings(
    max_examples=8,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


def each(*labels):
    return CategoryBins(tuple((label,) for label in labels))


def around(points):
    near = [x for point in points for x in (nextafter(point, -inf), point, nextafter(point, inf))]
    return [*filter(isfinite, near), None]


def assert_every_way(engine, kind, values, *bins):
    named = {f"x{i}": one for i, one in enumerate(bins)}
    engine.assert_counts(dict.fromkeys(named, (kind, values)), named)


def both_sides(edges, special=()):
    return [NumericBins(tuple(edges), closed, tuple(special)) for closed in ("left", "right")]


def test_values_on_an_edge(engine):
    edges = [
        -LARGEST,
        -1e300,
        -1.0,
        -5e-324,
        0.0,
        5e-324,
        2.2250738585072014e-308,
        0.1 + 0.2,
        0.7,
        1e22,
    ]
    values = [*around([*edges, 999.0, LARGEST]), -0.0]
    bins = [*both_sides(edges), *both_sides(edges, [0.0, -1.0, 999.0]), *both_sides([0.0])]
    assert_every_way(engine, "double", values, *bins, NumericBins(()))


def test_random_values_at_random_edges(engine):
    numbers = st.floats(allow_nan=False, allow_infinity=False)

    @few_examples
    @given(st.lists(numbers, min_size=12, max_size=30, unique=True), st.integers(0, 2**32))
    def check(points, seed):
        edges = sorted({*points[3:], *np.random.default_rng(seed).lognormal(0, 9, 30).tolist()})
        special = [*points[:4]]
        assert_every_way(engine, "double", around([*edges, *special]), *both_sides(edges, special))

    check()


@on("postgres", "duckdb", "sqlite", "trino", "parquet")  # MariaDB holds neither
def test_nan_is_missing_and_infinities_are_in_the_end_bins(engine):
    values = [nan, nan, inf, inf, inf, -inf, None, 1.0, 0.0, -0.0]
    bins = [*both_sides([0.0, 1.0]), NumericBins(()), each("1", "0", "inf", "nan"), each("-inf")]
    for kind in ("double", "float4"):
        assert_every_way(engine, kind, values, *bins)


@on("duckdb", "parquet")
def test_nan_is_not_hidden_by_a_files_statistics(engine):
    assert_every_way(engine, "double", [1.0, 2.0, nan], *both_sides([5.0]), each("1"))
    assert_every_way(engine, "double", [1.0, 1.0, nan], *both_sides([1.0]), each("1"))


def test_four_byte_floats(engine):
    beside = [float(np.nextafter(np.float32(0.7), np.float32(to))) for to in (0, 1)]
    values = [0.7, 0.7, *beside, 0.1, 0.3, -999.9, 16777216.0, 0.0, None]
    bins = both_sides([0.1, 0.7, 16777217.0, 1e300], [-999.9])
    assert_every_way(engine, "float4", values, *bins, each("0.7", "0.1", "0", "16777216"))


def test_decimals(engine):
    values = [*(Decimal(cents) / 100 for cents in range(-20, 300)), None]
    bins = both_sides([cents / 100 for cents in range(-10, 290, 2)], [-0.15])
    for kind in ("decimal", "wide_decimal"):
        assert_every_way(engine, kind, values, *bins, each("1", "1.14", "-0.1", "1.10", "inf", "x"))


def test_big_integers(engine):
    values = [2**53, 2**53 + 1, 2**53 + 1, 2**53 + 2, 2**63 - 1, -(2**63), 0, 1, None]
    labels = each(str(2**53 + 1), str(2**63 - 1), str(-(2**63)), "0", "01", "1.5", "x", "9" * 25)
    assert_every_way(engine, "integer", values, *both_sides([0.5, 2.0**53, 2.0**63]), labels)


def test_booleans(engine):
    values = [True, True, False, None]
    assert_every_way(engine, "boolean", values, *both_sides([1.0]), each("1", "0"), each("true"))


def test_floats_as_categories(engine):
    values = [1.0, 1.0, 0.1 + 0.2, 0.3, 1e-7, 1e18, -0.0, 0.0, None]
    labels = ["1", "0.3", "1" + "0" * 18, "0"]
    assert_every_way(engine, "double", values, each(*labels))


def test_numbers_held_as_text(engine):
    texts = ["1", "1.0", " 0.7 ", "+.7", "7e-1", "7E-01", "-5", "5.", "1e200", "0012", "NaN", None]
    texts += ["inf", "-Infinity"]
    assert_every_way(engine, "text", texts, *both_sides([0.7, 1.0, 12.0], [-5.0]))
    table = engine.load({"x": ("text", ["", "  ", "1"])})
    assert counted(engine.relation(table), {"x": NumericBins(())}) == {"x": [1, 2]}


def test_stray_text_is_the_error_of_that_feature_in_that_period(engine):
    strays = ["unknown", "12 months", "1,5", "1d", "0x10", "1_000", "1e", "-", "1e+"]
    days = [Period.day.shift(DAY, 0), Period.day.shift(DAY, 1)]
    columns = {f"x{i}": ("text", ["1", stray]) for i, stray in enumerate(strays)}
    columns |= {"day": ("date", days), "good": ("double", [1.0, 1.0])}
    bins = dict.fromkeys(["good", "gone", *list(columns)[:-2]], NumericBins((0.0,)))
    relation = engine.relation(engine.load(columns), declared(bins))
    spans = [Period.day.span(day) for day in days]
    clean, dirty = count_bins(relation, bins, spans)
    assert list(clean.errors) == ["gone"]
    assert "has no column 'gone'" in dirty.errors.pop("gone")
    assert dirty.errors == {
        f"x{i}": f"x{i} is declared numeric, but holds the text {masked(stray)}."
        for i, stray in enumerate(strays)
    }
    assert dirty.segments[WHOLE][0].tolist() == [1, 0, 1, 0, *[0] * 30]


def test_text_is_compared_letter_for_letter(engine):
    awkward = AWKWARD if engine.name == "postgres" else [*AWKWARD, "a\0", "a\0b"]
    values = [None, *(text for i, text in enumerate(awkward) for _ in range(i % 7 + 5))]
    rows = Counter(category(text) for text in values if text and category(text))
    grouped = CategoryBins((("a", "á"), ("A",)))
    assert_every_way(engine, "text", values, each(*rows), each("a"), each(), grouped)

    table = engine.load({"x": ("text", values)})
    relation = engine.relation(table, {"x": "categorical"})
    assert categories.frequencies(relation, "x", None) == rows
    kept = each(*list(rows)[2:])
    assert categories.other_values(relation, "x", kept, [Period.day.span(DAY)]) == [
        {"a": rows["a"], "A": rows["A"]}
    ]


def test_random_text(engine):
    letters = st.sampled_from("aA '\"\\%:?{}é\n") | st.characters(codec="utf-8", min_codepoint=1)
    numbers = st.from_regex(r" ?-?[0-9]{1,11}([.][05]{1,8}[0-9]?)?(e-0[0-9])?", fullmatch=True)

    @few_examples
    @given(st.lists(st.text(letters, max_size=6) | numbers, min_size=20, max_size=40, unique=True))
    def check(texts):
        labels = dict.fromkeys(filter(None, map(category, texts[::2])))
        assert_every_way(engine, "text", texts + texts[::3], each(*labels))

    check()


def test_labels_of_an_earlier_release_keep_their_rows(engine):
    texts = ["", "", " a", "a", "a ", "True", "TRUE", "2.0", None]
    floats = [0.1 + 0.2, 0.3, 0.3, 1 / 3, 1e-7, 0.0, 0.0, 0.0, None]
    bins = {
        "text": each("", " a", "a", "True", "2.0"),
        "float": each("0.30000000000000004", "0.3", "0.3333333333333333", "1e-07", "0"),
    }
    table = engine.load({"text": ("text", texts), "float": ("double", floats)})
    assert counted(engine.relation(table, declared(bins)), bins) == {
        "text": [2, 1, 2, 2, 1, 0, 1],
        "float": [1, 2, 1, 1, 3, 0, 1],
    }


@on("parquet")
def test_many_text_features_fit_the_memory_limit(engine):
    columns = {f"x{i}": ("text", ["a", "b ", "1.0", None]) for i in range(100)}
    columns |= {f"n{i}": ("text", ["1", " 2", "NA", None]) for i in range(900)}
    bins = {n: each("a", "b", "1") if n[0] == "x" else NumericBins((1.5,)) for n in columns}
    engine.assert_counts(columns, bins)


def test_awkward_column_names(engine):
    names = ["two words", "Mixed Case", "select", "order", "it's", 'a"b', "a`b", "a\\b", "50%"]
    names += ["%(x)s", "a:b", ":start", "why?", "a.b", "{0}", "額", "دخل", "1st", "v0", "v1", "g0"]
    columns = {name: ("double", [float(i), i + 1.0, None]) for i, name in enumerate(names)}
    engine.assert_counts(columns, {n: NumericBins((i + 0.5,)) for i, n in enumerate(names)})


@on(*SERVED)
def test_a_thousand_features(engine):
    values = [float(value) for value in range(100)]
    table = engine.load({"x": ("double", [*values, None])})
    shifted = ", ".join(f"x + {i} AS f{i}" for i in range(1000))
    bins = {
        f"f{i}": NumericBins(tuple(i + i % 7 + 10.0 * k for k in range(9))) for i in range(1000)
    }
    query = {"query": f"SELECT day, {shifted} FROM {table}"}
    found = counted(engine.relation(None, declared(bins), query), bins)
    assert found == {f"f{i}": [i % 7, *[10] * 8, 20 - i % 7, 1] for i in range(1000)}


def test_a_thousand_bins(engine):
    edges = tuple(i / 7 for i in range(999))
    assert_every_way(engine, "double", around(edges[::9]), NumericBins(edges, "right", (1.0,)))


@on("parquet")
def test_a_row_group_larger_than_the_memory_limit(engine, monkeypatch):
    monkeypatch.setattr("monitoring.sources.files.session.MEMORY", "60MB")
    values = np.random.default_rng(0).random(1_000_000)
    bins = {f"x{i}": NumericBins((0.5,)) for i in range(10)}
    pyarrow.parquet.write_table(pa.table(dict.fromkeys(bins, values)), engine.folder / "big")
    engine.assert_counts(dict.fromkeys(bins, ("double", values)), bins, "big")


@on("mariadb")
def test_mariadbs_own_types(engine):
    table = f"own_{engine.load({'x': ('integer', [1])})}"
    engine.sql(
        f"CREATE TABLE {table} (flag BIT(1), mask BIT(8), big BIGINT UNSIGNED, "
        "grade ENUM('b', 'a'), city VARCHAR(9) CHARACTER SET latin1)",
        f"INSERT INTO {table} VALUES (1, 5, {2**64 - 1}, 'a', 'Köln'), (0, 1, 1, 'b', 'Koln')",
    )
    held = {"flag": [1, 0], "mask": [5, 1], "big": [2**64 - 1, 1]}
    held |= {"grade": ["a", "b"], "city": ["Köln", "Koln"]}
    bins = {name: each(str(values[0])) for name, values in held.items()}
    engine.assert_counts({name: ("text", values) for name, values in held.items()}, bins, table)
