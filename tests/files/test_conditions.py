"""The columns that a monitor loads from a file for its indicators."""

import io

import pandas as pd
import pytest
import sqlalchemy as sa

from monitoring.config.settings import Monitor
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation

BOOK = """\
day,x,Months_Late,decision,Loan Amount,status,branch,approved,opened,bad,unused
2024-01-31,1,0,approve,"$4,000",01,007,true,31/01/2020,0,a
2024-01-31,2,2,decline,"$6,000",01,007,false,01/02/2023,1,b
2024-01-31,3,10,approve,"$12,000",02,012,TRUE,15/06/2023,NA,c
2024-01-31,4,NA,it's odd,,XX,7,,,1,d
"""
CATEGORIES = ["months_late", "decision", "status", "branch", "approved", "bad"]


@pytest.fixture
def book(tmp_path):
    """The file, as a monitor with one condition reads it."""
    (tmp_path / "book.csv").write_text(BOOK)
    pd.read_csv(tmp_path / "book.csv").to_parquet(tmp_path / "book.parquet")
    opened = []

    def relation(share, categories=(), file="book.csv"):
        monitor = {
            "name": "book",
            "source": {"file": file, "time": "day"},
            "reference": {"where": "true"},
            "features": {"x": "numeric"} | dict.fromkeys(categories, "categorical"),
            "indicators": {"it": {"share": share}},
        }
        opened.append(Warehouse(Monitor.model_validate(monitor), tmp_path))
        return Relation(opened[-1])

    yield relation
    for warehouse in opened:
        warehouse.close()


@pytest.mark.parametrize("categories", [[], CATEGORIES], ids=["undeclared", "categorical"])
@pytest.mark.parametrize(
    ("share", "met"),
    [
        ("months_late >= 2", [2, 3]),
        ("MONTHS_LATE IS NULL -- it's \"unknown", [4]),
        ("decision = 'approve' AND X > 1", [3]),
        ("decision = 'it''s odd' OR months_late = 0", [1, 4]),
        ('"loan amount" > 5000', [2, 3]),
        ("status = '01'", [1, 2]),
        ("branch = '012'", [3]),
        ("approved", [1, 3]),
        ("NOT approved", [2]),
        ("approved = true", [1, 3]),
        ("opened > DAY - INTERVAL 1 YEAR", [2, 3]),
        ("bad = 1", [2, 4]),
    ],
)
def test_a_condition_sees_its_columns_in_their_own_types(share, met, categories, book):
    relation = book(share, categories)
    rows = relation.select(relation.number("x")).where(sa.text(share))
    assert [x for (x,) in relation.warehouse.rows(rows)] == met


@pytest.mark.parametrize("file", ["book.csv", "book.parquet"])
@pytest.mark.parametrize(
    ("share", "more"),
    [
        ("decision <> 'unused' /* status */ -- branch", ["decision"]),
        ("months_late >>= (2 'and", ["months_late"]),
        ('absent = "', []),
    ],
)
def test_only_the_columns_named_are_loaded_even_for_bad_sql(share, more, file, book):
    assert list(book(share, file=file).kinds) == ["day", "x", *more]


def test_a_segment_that_is_compared_or_summed_keeps_its_labels(project):
    book = pd.read_csv(io.StringIO(BOOK), dtype=str, keep_default_na=False)
    pd.concat([book] * 100).to_csv(project.folder / "book.csv", index=False)
    project.monitor |= {
        "source": {"file": "book.csv", "time": "day"},
        "reference": {"where": "true"},
        "features": dict.fromkeys(CATEGORIES, "categorical"),
        "segments": ["Loan Amount", "branch"],
        "exposure": "loan amount",
        "indicators": {
            "late": {"share": "MONTHS_LATE >= 2 AND branch > 7"},
            "lent": {"sum": "Loan Amount"},
            "mean": {"mean": "months_late"},
            "broken": {"share": "months_late >>= (2"},
        },
    }
    project.run(30, fails=True)
    found = {
        (row["feature"], row["segment"]): row["value"]
        for row in project.results(metric="indicator")
    }
    assert (found["late", None], found["mean", None], found["broken", None]) == (0.25, 4, None)
    assert (found["late", "branch=012"], found["lent", "Loan Amount=$4,000"]) == (1, 400_000)


def test_a_condition_changes_no_category(book):
    plain, compared = book("x > 1", CATEGORIES), book(" + ".join(CATEGORIES), CATEGORIES)
    for name in CATEGORIES:
        before, after = (
            set(one.warehouse.rows(one.category_rows(name, None).select()))
            for one in (plain, compared)
        )
        assert before == after
