"""A monitor's results do not depend on how its source writes a value."""

import numpy as np
import pandas as pd
import pytest

from tests.project import Project, day, loans

FEATURES = {"x": "numeric", "share": "numeric", "flag": "numeric", "kind": "categorical"}


def save(project, frame, source):
    if source == "sqlite":
        project.load(frame)
        return
    path = project.folder / f"loans.{source}"
    getattr(frame, "to_" + source.replace("xlsx", "excel"))(path, index=False)
    project.monitor["source"] = {"file": path.name, "time": "day"}


@pytest.mark.parametrize("source", ["csv", "xlsx", "parquet", "sqlite"])
def test_the_same_rows_written_another_way_are_no_drift(tmp_path, source):
    project, rows = Project(tmp_path), loans(0, 500)
    project.monitor |= {"features": FEATURES, "reference": {"from": day(0), "to": day(0)}}
    gone, high = rows.index % 5 < 2, rows["x"] > 0
    before = rows.assign(
        x=rows["x"].round(2).astype(str).mask(gone),
        kind=rows["kind"].mask(gone),
        share=np.where(high, 0.8, 0.3),
        flag=high.astype(int).astype(str),
    )
    after = before.fillna({"x": "NA", "kind": ""}).assign(
        day=day(1), share=np.where(high, 0.1 + 0.7, 0.1 + 0.2), flag=high.astype(str)
    )
    save(project, pd.concat([before, after]), source)
    project.run(1)
    assert {name: project.result(1, name)["value"] for name in FEATURES} == dict.fromkeys(
        FEATURES, 0
    )


def test_a_baseline_with_untidy_labels_runs_on_without_drift(tmp_path):
    project, rows = Project(tmp_path), loans(0, 900)
    project.monitor |= {"reference": {"from": day(0), "to": day(0)}, "segments": ["region"]}
    project.monitor["features"] = {"kind": "categorical", "x": {"type": "numeric", "edges": [0.8]}}
    rows = rows.assign(kind=["k0", "k1", "k2"] * 300, x=[0.7, 0.9] * 450)
    project.load(rows, rows.assign(day=day(1)))
    project.run(0)
    # Now make it what release 0.1.0 froze, which read text and numbers exactly.
    for tidy, held in {"k0": "", "k1": " a", "k2": "True", "north": "", "south": "TRUE "}.items():
        project.sql(f"UPDATE loans SET kind = replace(kind, '{tidy}', '{held}')")
        project.sql(f"UPDATE loans SET region = replace(region, '{tidy}', '{held}')")
        for table, column in (("baselines", "bins"), ("reference_counts", "segment")):
            renamed = f"replace({column}, '{tidy}', '{held}')"
            project.sql(f"UPDATE monitoring_{table} SET {column} = {renamed}", store=True)
    project.sql(
        "UPDATE monitoring_baselines SET bins = json_remove(bins, '$.x.tolerance')", store=True
    )
    project.sql(f"UPDATE loans SET x = {0.1 + 0.7} WHERE x < 0.8")
    project.run(1)
    found = project.results(period=day(1), metric="psi")
    assert {row["segment"] for row in found} == {None, "region=", "region=TRUE "}
    assert {row["value"] for row in found} == {0}


def test_the_config_may_spell_a_value_as_the_column_does(tmp_path):
    project, rows = Project(tmp_path), loans(range(15))
    project.load(
        rows.assign(kind=np.where(rows["x"] > 0, "2.0", "1.0"), bad=rows["bad"].map("{}.0".format))
    )
    project.monitor |= {
        "target": {"column": "bad", "event": "1.0"},
        "score": {
            "column": "kind",
            "type": "grade",
            "higher_is": "riskier",
            "order": ["1.0", "2.0"],
        },
    }
    project.run(14)
    assert project.result(14, "kind", "auc")["value"] > 0.6


def test_a_pd_of_exactly_one_or_zero_is_a_pd(tmp_path):
    project, rows = Project(tmp_path), loans(range(15))
    project.load(rows.assign(x=(rows["x"] / 4 + 0.2).clip(0, 1).round(1)))
    project.monitor |= {"target": {"column": "bad"}, "score": {"column": "x", "type": "pd"}}
    project.run(14)
    assert project.result(14, "x", "auc")["status"] == "ok"


@pytest.mark.parametrize(
    ("column", "secret"),
    [("day", "Jo Bloggs"), ("day", "2024-01-02 10:11:12+01:00"), ("y", "7.654")],
)
def test_a_reader_error_does_not_quote_one_customers_value(tmp_path, column, secret):
    project, rows = Project(tmp_path), loans(range(15), 20).assign(x=1, y=2).astype(str)
    rows.loc[3, column] = secret
    rows.to_csv(tmp_path / "loans.csv", sep=";", index=False)
    project.monitor["source"] = {"file": "loans.csv", "time": "day"}
    said = project.run(14, fails=True).err
    assert "(masked)" in said
    assert secret not in said
    assert secret.encode() not in (tmp_path / "monitoring.db").read_bytes()
