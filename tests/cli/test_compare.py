import json

import pandas as pd
import pytest
from typer.testing import CliRunner

from monitoring.cli import app
from monitoring.model.errors import InputError


def loans(ones, start=0):
    rows = range(1000)
    return pd.DataFrame(
        {
            "loan_id": [start + i for i in rows],
            "day": f"{2020 + start // 1000}-01-01",
            "late": [int(i < ones) for i in rows],
            "grade": ["A", "n/a"] * 500,
            "bad": [int(i % 10 in (1, 2, 4, 6, 8)) for i in rows],
        }
    )


@pytest.fixture
def compare(tmp_path):
    def run(current, *options, reference=None, suffix="csv"):
        paths = tmp_path / "a.csv", tmp_path / f"b.{suffix}"
        (loans(50) if reference is None else reference).to_csv(paths[0], index=False)
        getattr(current, "to_" + suffix.replace("xlsx", "excel"))(paths[1], index=False)
        arguments = ["compare", *map(str, paths), "--format", "json", *options]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return result.exit_code, {row["feature"]: row for row in json.loads(result.stdout)}

    return run


@pytest.mark.parametrize("suffix", ["csv", "parquet", "xlsx"])
def test_psi_of_the_features_alone(compare, caplog, suffix):
    status, rows = compare(loans(300, 1000).rename(columns=str.upper), suffix=suffix)
    assert status == 0
    assert {name: (round(row["psi"], 6), row["band"]) for name, row in rows.items()} == {
        "late": (0.524285, "red"),
        "grade": (0, "green"),
        "bad": (0, "green"),
    }
    assert "Left out: loan_id (identifier), day (dates)." in caplog.text


@pytest.mark.parametrize(
    ("ones", "level", "status"),
    [(50, "amber", 0), (150, "amber", 3), (150, "red", 0), (300, "red", 3)],
)
def test_fail_on(compare, ones, level, status):
    assert compare(loans(ones), "--fail-on", level)[0] == status


def test_a_feature_that_is_gone_or_dirty_is_never_green(compare):
    current = loans(50).drop(columns="grade").astype({"late": object})
    current.loc[7, "late"] = "oops"
    status, rows = compare(current, "--fail-on", "red")
    assert status == 3
    assert [(r["status"], r["band"]) for r in rows.values()] == [
        ("error", None),
        ("no_data", None),
        ("ok", "green"),
    ]
    assert "'oops'" in rows["late"]["note"]
    assert compare(current, reference=current)[1]["late"]["status"] == "error"
    assert compare(current, "--categorical", "LATE")[1]["late"]["note"] == "new: oops"


def test_iv_in_both_files(compare):
    # Grade A holds 400 events and 100 non-events; the other grade the reverse.
    iv = pytest.approx(1.663553)
    worded = loans(50).assign(bad=lambda f: f["bad"].map({1: "bad", 0: "good"}))
    unknown = pd.concat([worded, worded.assign(bad="NA")])
    _, rows = compare(unknown, "--target", "Bad", "--event", "bad", reference=worded)
    assert list(rows) == ["late", "grade"]
    assert (rows["grade"]["reference_iv"], rows["grade"]["iv"]) == (iv, iv)
    _, rows = compare(loans(50).drop(columns="bad"), "--target", "bad")
    assert (rows["grade"]["reference_iv"], rows["grade"]["iv"]) == (iv, None)


def test_choosing_columns_and_bins(compare):
    options = ["--include", "day", "--exclude", "grade", "--edges", "LATE=5"]
    _, rows = compare(loans(300, 1000), *options)
    assert {name: row["band"] for name, row in rows.items()} == {
        "day": "red",
        "late": "green",
        "bad": "green",
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--target", "badd"], "Did you mean 'bad'"),
        (["--encoding", "nope"], "--encoding: unknown"),
        (["--edges", "a,b"], "--edges takes numbers"),
        (["--alpha", "-1"], "alpha"),
    ],
)
def test_bad_options(compare, options, message):
    with pytest.raises(InputError, match=message):
        compare(loans(50), *options)


@pytest.mark.parametrize("suffix", ["csv", "parquet", "xlsx"])
@pytest.mark.parametrize("flag", [bool, int, lambda late: str(bool(late)).upper()])
def test_one_meaning_in_both_files(compare, suffix, flag):
    plain = loans(50).assign(kind=[None, "a"] * 500, amount=[None, *range(999)])
    reference = plain.assign(late=plain["late"].astype(bool))
    written = plain.assign(
        late=plain["late"].map(flag), kind=["", " a"] * 500, amount=["NA", *map(str, range(999))]
    )
    for before in (reference, plain):
        _, rows = compare(written, reference=before, suffix=suffix)
        assert [rows[name]["psi"] for name in ("late", "kind", "amount")] == [0, 0, 0]


def test_a_path_may_start_at_home_or_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    loans(50).to_csv(tmp_path / "~draft.csv")
    result = CliRunner().invoke(app, ["compare", "~/*.csv", "~draft.csv"], catch_exceptions=False)
    assert "green" in result.stdout


def test_an_error_quotes_even_a_rare_value(compare):
    unclear = pd.DataFrame({"late": ["1.234"], "comma": ["0,5"], "point": ["0.5"]})
    with pytest.raises(InputError, match=r"'1\.234'"):
        compare(unclear, reference=unclear)
