"""Plant values that one customer holds, then look for them in all that a monitor keeps or says."""

import re
from datetime import datetime, timedelta

import numpy as np
import pytest

from monitoring.store import tables
from tests.project import day, loans

SECRET = "zq"  # starts each planted text
ACCOUNT = "8841907"


@pytest.fixture(params=["project", "postgres_project"])
def either(request, smtp):
    project = request.getfixturevalue(request.param)
    project.settings["email"] = smtp.settings
    project.monitor["notify"] = ["ops@example.com"]
    return project


def stored(project):
    found = (project.sql(f"SELECT * FROM {table}", store=True) for table in tables.metadata.tables)
    return " ".join(str(value) for rows in found for row in rows for value in row)


def book():
    """Quantiles of 14 days of 143 rows fall on single rows' amounts, once one row is null."""
    frame = loans(range(18), rows=143)
    random, rows = np.random.default_rng(0), len(frame)
    # Each has seven digits or more and ends in 7, so none is a count or a rounded figure.
    amounts = (random.choice(np.arange(10**5, 10**7), rows, replace=False) * 10 + 7) / 100
    frame = frame.assign(
        amount=amounts,
        fee=np.where(frame.index % 700 == 1, amounts, 0),
        pd=(amounts * 100).round() / 10**8,
        grade=frame.kind.str.upper(),
        y=frame.y.astype(str),
        bad=frame.bad.astype(str),
        at=datetime(2024, 3, 1, 7, 41, 53) - frame.index * timedelta(seconds=1),
    )
    frame.loc[0, ["amount", "pd"]] = None
    frame = frame.assign(even=frame.amount, best=frame.amount, merged=frame.kind)
    for column in ("kind", "region", "grade", "merged"):
        for row in range(5, rows, 40):  # in the reference, and on each later day
            frame.loc[row : row + row % 3, column] = f"{SECRET}{column}{row}"
    late = frame.day >= day(15)
    frame.loc[late & (frame.index % 2 == 0), "kind"] = SECRET + frame.index.astype(str).to_series(
        index=frame.index
    )
    frame.loc[late & (frame.index % 4 == 1), "kind"] = "broker"
    frame.loc[16 * 143, "y"] = f"{SECRET}-{ACCOUNT}"
    frame.loc[17 * 143, "bad"] = f"{SECRET} died"
    return frame


@pytest.mark.parametrize(
    "score",
    [
        {"column": "pd", "type": "pd", "grades": "grade"},
        {"column": "grade", "type": "grade", "higher_is": "riskier"},
    ],
    ids=["pd", "grade"],
)
def test_no_customers_value_is_kept_or_said(either, smtp, score):
    frame = book()
    either.load(frame)
    either.monitor["source"]["updated"] = "at"
    either.monitor["features"] |= {
        **dict.fromkeys(["amount", "fee", "pd"], "numeric"),
        "even": {"type": "numeric", "binning": "uniform"},
        "best": {"type": "numeric", "binning": "optimal"},
        "merged": {"type": "categorical", "binning": "optimal"},
    }
    either.monitor |= {"segments": ["region"], "target": {"column": "bad"}, "score": score}
    either.monitor["min_rows"] = 100
    report = either.folder / "report.html"
    commands = [
        *(either.run(number, fails=number >= 16) for number in range(14, 18)),
        either.cli("report", "--output", report),
        either.cli("baseline", "show", "loans", "--format", "json"),
        either.cli("results", "--from", day(0), "--format", "json"),
    ]
    places = {
        "store": stored(either),
        "mail": " ".join(part.get_content() for m in smtp.take() for part in m.iter_parts()),
        "log": " ".join(command.out + command.err for command in commands),
        # Without its pictures' data, in which any two letters occur.
        "report": re.sub(r"base64,[^\"']*", "", report.read_text(encoding="utf-8")),
    }
    amounts = {*frame.amount.dropna(), *frame.pd.dropna()}
    for place, text in places.items():
        assert "broker" in text and "'aa-9999999' (masked)" in text.replace("&#39;", "'").replace(
            "\\'", "'"
        ), place
        assert not re.findall(rf"{SECRET}[a-z]*[- ]?(?:\d+|died)\b|{ACCOUNT}", text), place
        assert not amounts.intersection(map(float, re.findall(r"\d+\.\d+", text))), place
        assert not re.findall(r"2024-0[23]-\d\d \d\d:\d\d", text), place
    assert either.result(15, "kind")["detail"]["unbinned_values"]["(rare values)"] > 70
    assert either.result(15, segment="region=(other)")["rows"] > 0
    said = either.cli("check", "--as-of", day(18), fails=True).out
    assert f"{SECRET}-{ACCOUNT}" in said and f"{SECRET} died" in said


def test_a_time_that_cannot_be_read_is_shown_by_check_alone(either):
    frame = loans(range(15)).astype({"day": str})
    frame.loc[7, "day"] = "born 3 May 1961"
    either.load(frame)
    said = either.run(14, fails=True).err
    assert "'aaaa 9 aaa 9999' (masked)" in said
    assert "born" not in said + stored(either)
    assert "'born 3 May 1961'" in either.cli("check", fails=True).out


def test_values_that_the_config_names_keep_their_bins(project):
    frame = loans(range(15)).assign(grade=lambda frame: frame.kind)
    frame.loc[0, ["kind", "grade", "x"]] = "staff", "d", -99
    project.load(frame)
    project.monitor["features"] |= {
        "kind": {"type": "categorical", "special": ["staff"]},
        "x": {"type": "numeric", "special": [-99]},
    }
    score = {"column": "grade", "type": "grade", "order": [*"abcde"], "higher_is": "riskier"}
    project.monitor |= {"target": {"column": "bad"}, "score": score}
    project.run(14)
    bins = {(b["feature"], b["bin"]): b["rows"] for b in project.json("baseline", "show", "loans")}
    assert bins["kind", "staff"] == bins["grade", "d"] == bins["x", "-99"] == 1
    assert "baseline new" not in project.cli("check").out
