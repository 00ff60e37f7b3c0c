import gzip
import subprocess
import sys
from datetime import date

import duckdb
import openpyxl
import pandas as pd
import pytest

from monitoring.model.errors import InputError
from monitoring.sources.files import FileOptions, load, read_frame

CLEAN = "day,rate,grade\n2018-05-01,1.5,A\n2018-05-02,,B\n2018-05-03,3.25,n/a\n"
MEANT = {
    "day": [date(2018, 5, 1), date(2018, 5, 2), date(2018, 5, 3)],
    "rate": [1.5, None, 3.25],
    "grade": ["A", "B", "n/a"],
}
DECLARED = {"time": ["day"], "numeric": ["rate"], "categorical": ["grade"]}
SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "bom": "\ufeff" + CLEAN,
    "mixed line ends": CLEAN.replace("\n", "\r\n", 2),
    "spaces": CLEAN.replace(",", ", "),
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "title": "Loans, by day\n\n" + CLEAN,
    "export details": "Report,Loans,\nExported,2026-01-01,\n,,\n" + CLEAN,
    "group names": "When,Terms,\n" + CLEAN,
    "blank rows": CLEAN.replace("A\n", "A\n\n,,\n  \n") + ",,\n",
    "totals": CLEAN + "Total,4.75,\n",
    "notes": CLEAN + "\nTotal amount funded: 12\nSource: the ledger\n",
}


@pytest.mark.parametrize("declared", [DECLARED, {}])
@pytest.mark.parametrize("form", SAVED)
def test_saved_forms_give_the_clean_result(read, form, declared):
    assert read(SAVED[form], **declared) == MEANT


def test_declared_names_match_any_case_and_absent_ones_are_absent(read):
    assert read(" RATE ,Other\n1,2\n", numeric=["Rate", "gone"]) == {"Rate": [1]}


def test_rows_that_are_not_data_are_reported(read, caplog):
    caplog.set_level("INFO", "monitoring")
    read("Loans\n" + SAVED["totals"])
    assert "the header is row 2" in caplog.text
    assert "row 6 is a footer" in caplog.text


def test_records_that_resemble_a_footer_or_header_are_kept(read):
    assert read("cover,n\nTotal,1\nPart,2\nTotal,3\n")["n"] == [1, 2, 3]
    assert read("a,b,\nx,y,z\nu,v,w\n")["a"] == ["x", "u"]
    assert read("x\n1\n\n2\n\n") == {"x": [1, None, 2]}
    assert read(",a\n0,5\n") == {"column 1": [0], "a": [5]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + '2018-05-04,1,"B\n2018-05-05,1,B\n', "line 5.*cut off"),
        (CLEAN + "2018-05-04,1", "row 5 has 2 cells"),
        (CLEAN + "2018-05-04,1,B\n" * 300 + "2018-05-04,1,5,B\n", "row 305 has 4 cells"),
        (CLEAN.encode() * 500 + b"2018-05-04,1,\xe9\n", "`encoding`"),
        (CLEAN.encode("utf-16"), "`encoding`"),
        (CLEAN.partition("\n")[2], "`header_row`"),
        ("a,A\n1,2\n", "2 columns are named"),
        ("", "is empty"),
    ],
    ids=range(8),
)
def test_broken_files_name_the_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_settings(read):
    assert read("a,b\n€,é\n".encode("cp1252"), encoding="cp1252") == {"a": ["€"], "b": ["é"]}
    assert read(CLEAN.encode("utf-16"), encoding="utf-16") == MEANT
    assert read(CLEAN.replace(",", "^"), delimiter="^") == MEANT
    assert read("x\n2019,2020\n1,2\n", header_row=2) == {"2019": [1], "2020": [2]}


def test_a_glob_matches_columns_by_name_across_dialects(read, tmp_path):
    folder = tmp_path / "it's [1]"
    folder.mkdir()
    (folder / "a.csv").write_text("day,rate,grade\n05/01/2018,1.5,A\n")
    (folder / "b.csv").write_text("Day,Rate,Grade\n05/13/2018,,B\n")
    (folder / "c.CSV.GZ").write_bytes(gzip.compress(b"GRADE;RATE;DAY\nn/a;3,25;3 May 2018\n"))
    days = [date(2018, 5, day) for day in (1, 13, 3)]
    assert read(folder / "*", **DECLARED) == MEANT | {"day": days}
    assert read(folder / "b.csv")["Grade"] == ["B"]


@pytest.mark.parametrize("name", ["cut.csv.gz", "cut.parquet", "cut.xlsx"])
def test_damaged_containers(read, tmp_path, name):
    (tmp_path / name).write_bytes(gzip.compress(CLEAN.encode() * 5000)[:-20])
    with pytest.raises(InputError, match=name):
        read(tmp_path / name)


@pytest.mark.parametrize(
    ("pattern", "message"), [("x-test://a/b.csv", "not a URL"), ("absent.csv", "No file")]
)
def test_only_local_files(pattern, message):
    with pytest.raises(InputError, match=message):
        read_frame(pattern, FileOptions())


def test_parquet_is_a_view_with_its_own_types(read, connection, tmp_path):
    path = tmp_path / "a [1].parquet"
    pd.DataFrame({"DAY": ["Sep-2016"], "n": [20160901], "grade": [1.0]}).to_parquet(path)
    found = read(path, time=["day", "n"], categorical=["grade"])
    assert found == {"day": [date(2016, 9, 1)], "n": [date(2016, 9, 1)], "grade": [1.0]}
    kinds = connection.execute("SELECT table_type FROM information_schema.tables").fetchall()
    assert kinds == [("VIEW",)]


def test_excel_is_read_as_shown(read, tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    rows = [["Loans"], [], ["day", "rate", "size", "ok"], [date(2018, 4, 3), 0.837, 1.234, True]]
    for row in [*rows, ["Total", None, 1.234]]:
        book.active.append([None, *row])
    book.active["C4"].number_format = "0.00%"
    book.save(path)
    meant = {"day": [date(2018, 4, 3)], "rate": [83.7], "size": [1.234], "ok": ["True"]}
    declared = {"time": ["day"], "numeric": ["rate", "size"], "categorical": ["ok"]}
    assert read(path, **declared) == meant
    book.create_sheet("Notes").append(["a"])
    book.save(path)
    with pytest.raises(InputError, match="`sheet` to one of 'Sheet', 'Notes'"):
        read(path)
    assert read(path, sheet="Sheet", decimal=",", date_format="%m/%d/%Y", **declared) == meant


def test_excel_numbers_typed_as_text_follow_the_rules_of_text(read, tmp_path):
    path = tmp_path / "a.xlsx"
    pd.DataFrame({"a": ["6.000"], "b": ["0,5"], "c": [1.234], "d": [5.125]}).to_excel(path)
    found = read(path, numeric=["a", "b", "c"], decimal=",")
    assert found == {"a": [6000], "b": [0.5], "c": [1.234]}
    assert read(path, numeric=["a", "b"]) == {"a": [6000], "b": [0.5]}
    assert read(path, numeric=["c"], categorical=["d"]) == {"c": [1.234], "d": ["5.125"]}
    with pytest.raises(InputError, match="`decimal`"):
        read(path, numeric=["a"])


def test_a_wide_untidy_file_fits_a_small_memory_limit(tmp_path):
    path = tmp_path / "wide.csv"
    rows = [[f"c{i}" for i in range(150)], *[["1.234,5"] * 150] * 3, ["oops"] * 150]
    path.write_text("\n".join(map(";".join, rows)))
    with duckdb.connect(config={"memory_limit": "200MB", "temp_directory": str(tmp_path)}) as db:
        load(db, str(path), FileOptions(), table="t")
        assert db.execute("SELECT c149 FROM t").fetchall() == [("1234.5",)] * 3 + [("oops",)]


def test_loading_imports_no_data_frames(tmp_path):
    (tmp_path / "a.csv").write_text(CLEAN)
    script = (
        "import sys; from monitoring.sources.files import FileOptions, load;"
        "assert 'duckdb' not in sys.modules; import duckdb;"
        "load(duckdb.connect(), sys.argv[1], FileOptions(), table='t');"
        "assert not {'pandas', 'pyarrow'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "a.csv"], check=True)


def test_lending_club_equals_pandas(public_data):
    path = public_data / "lending_club_2007_2011.csv.gz"
    expected = pd.read_csv(path, keep_default_na=False, na_values="")
    found = read_frame(str(path), FileOptions())
    for name in ("issue_d", "last_pymnt_d"):
        found[name] = found[name].dt.strftime("%Y-%m-%d")
    pd.testing.assert_frame_equal(found, expected, check_dtype=False)
