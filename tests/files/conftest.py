import duckdb
import pytest

from monitoring.sources.files import FileOptions, load


@pytest.fixture
def connection():
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as opened:
        yield opened


@pytest.fixture
def read(connection, tmp_path):
    """Load text, bytes or a path, and give its columns as lists."""

    def columns(source, time=(), numeric=(), categorical=(), **options):
        path = source
        if isinstance(source, str | bytes):
            path = tmp_path / "loans.csv"
            path.write_bytes(source.encode() if isinstance(source, str) else source)
        declared = {"time": time, "numeric": numeric, "categorical": categorical}
        load(connection, str(path), FileOptions(**options), table="t", **declared)
        return connection.table("t").to_arrow_table().to_pydict()

    return columns


@pytest.fixture
def cells(read):
    """Load values as one column of a semicolon file."""

    def column(kind, *values, **options):
        text = "x;k\n" + "".join(f"{value};a\n" for value in values)
        return read(text, **({kind: ["x"]} if kind else {}), **options)["x"]

    return column
