import math

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitoring.model.errors import InputError
from monitoring.sources.files import FileOptions, load


@pytest.mark.parametrize("kind", ["numeric", None])
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["1", " 2.5 ", "1e3", "-inf"], [1, 2.5, 1000, -math.inf]),
        (["12,5", "1.234", "1.234,5", "1\xa0234,5", "1,5E-2"], [12.5, 1234, 1234.5, 1234.5, 0.015]),
        (["12.5", "1,234", "1'234.5", "1,23,456"], [12.5, 1234, 1234.5, 123456]),
        (["0.125", "1.234"], [0.125, 1.234]),
        (["83.70%", "5 %"], [83.7, 5]),
        (["$1,200.50", "-$3", "$-3", "(4.5)", "\u22122", "7 €"], [1200.5, -3, -3, -4.5, -2, 7]),
        (["1", "NA", "n/a", "NULL", "#N/A", "NaN", "None", ".", " ", ""], [1] + [None] * 9),
        (["1,5", "NA", "n.a.", "NaN", "None", "\\N"], [1.5] + [None] * 5),
    ],
)
def test_numbers_as_people_write_them(cells, kind, written, meant):
    assert cells(kind, *written) == meant


@pytest.mark.parametrize("kind", ["numeric", None])
@pytest.mark.parametrize("junk", ["about 5", "#DIV/0!", "-", "1_2", "1,5", "1.2.3", "5-"])
def test_junk_is_kept_and_the_numbers_made_plain(cells, kind, junk):
    assert cells(kind, "1,234.5", "2.0", "NA", junk) == ["1234.5", "2", None, junk]


def test_junk_far_down_a_file_is_found(cells):
    assert cells(None, *range(50_000), "oops")[-2:] == ["49999", "oops"]


@pytest.mark.parametrize(
    ("written", "point", "comma"), [("1.234", 1.234, 1234), ("1,234", 1234, 1.234)]
)
def test_an_ambiguous_mark_needs_the_setting(cells, written, point, comma):
    with pytest.raises(InputError, match=f"'{written}'.*`decimal`"):
        cells("numeric", *[written] * 5, "15")
    assert cells("numeric", written, decimal=".") == [point]
    assert cells("numeric", written, decimal=",") == [comma]


def test_the_rest_of_the_file_settles_the_mark(read):
    assert read("a;b\n1.234;0,5\n")["a"] == [1234]
    assert read('a,b\n1.234,"0,5"\n')["a"] == [1234]
    assert read('a,b\n1.234,"5,000"\n') == {"a": [1.234], "b": [5000]}


def test_categories_stay_text(cells):
    written = ["n/a", "NA", "", " ", "1", "1.0", "1,0", "007", "1.10", "TRUE", "false", "a\xa0b "]
    meant = ["n/a", "NA", None, None, "1", "1.0", "1,0", "007", "1.10", "TRUE", "false", "a b"]
    assert cells("categorical", *written) == meant
    assert cells("categorical", "e\u0301", "\xe9") == ["\xe9", "\xe9"]


@given(
    st.lists(st.integers(-(10**12), 10**12), min_size=1, max_size=8),
    st.sampled_from([",.", ".,", " ,", "'."]),
)
def test_any_amount_survives_any_convention(tmp_path_factory, cents, marks):
    path = tmp_path_factory.mktemp("amounts") / "a.csv"
    lines = [f"{c / 100:,.2f};a".translate(str.maketrans(",.", marks)) for c in cents]
    path.write_text("\n".join(["x;k", *lines]))
    with duckdb.connect() as connection:
        load(connection, str(path), FileOptions(), table="t", numeric=["x"])
        assert connection.table("t").fetchall() == [(c / 100,) for c in cents]
