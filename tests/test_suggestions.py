import pytest

from monitoring.model.errors import suggestion

KNOWN = ["segments", "url", "outcome", "period", "loan_amnt"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("segment", "segments"), ("ulr", "url"), ("PERIOD", "period"), ("loan_amount", "loan_amnt")],
)
def test_a_close_name_is_suggested(typed, meant):
    assert suggestion(typed, KNOWN) == f" Did you mean {meant!r}?"


@pytest.mark.parametrize("typed", ["weight", "income", "loan_id", ""])
def test_otherwise_the_choices_are_listed(typed):
    listed = " Choose from 'loan_amnt', 'outcome', 'period', 'segments', 'url'."
    assert suggestion(typed, KNOWN) == listed
    assert suggestion(typed, []) == ""


def test_of_many_choices_the_most_alike_are_listed():
    said = suggestion("income", [*(f"f{number}" for number in range(99)), "stated_income"])
    assert said.endswith("'stated_income' and 70 more.")


def test_a_file_without_a_header_does_not_have_its_first_row_quoted(project):
    (project.folder / "a.csv").write_text("Jane Doe,Leeds\nJohn Doe,York\n")
    project.monitor["source"] = {"file": "a.csv", "time": "day"}
    said = project.run(14, fails=True).err
    assert "no column 'x'. None of its columns has a similar name." in said
    assert "Jane" not in said
