import pandas as pd
import pytest

from monitoring.sources.files.roles import role

ROWS = range(200)


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("loan_id", ROWS, "identifier"),
        ("customerId", ROWS, "identifier"),
        ("ref", [f"L{i}" for i in ROWS], "identifier"),
        ("amount_paid", ROWS, "numeric"),
        ("branch_id", [i % 5 for i in ROWS], "numeric"),
        ("remark", [f"called on line {i}" for i in ROWS], "free text"),
        ("grade", ["A", "B", "1"] * 50, "categorical"),
        ("income", [*map(str, ROWS), "oops"], "numbers with text"),
        ("income", [*map(str, ROWS), *["refused"] * 500], "numbers with text"),
        ("opened", ["03/04/2018"] * 3, "dates"),
        ("opened", pd.date_range("2020-01-01", periods=3), "dates"),
        ("month", [202601.0, 202602.0], "dates"),
        ("balance", [202601.0, 202602.0], "numeric"),
        ("spare", [None, None], "empty"),
    ],
)
def test_role(name, values, expected):
    assert role(name, pd.Series(values)) == expected
