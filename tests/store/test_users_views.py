"""What users have built on a store survives its upgrade."""

import pytest

from tests.store.test_dumps import restored


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
@pytest.mark.parametrize("base", ["monitoring_results", "monitoring_metrics"])
def test_a_user_s_view_outlasts_the_upgrade(engine, base, tmp_path, request):
    project = restored("0001", engine, tmp_path, request)
    project.sql(f"CREATE VIEW mine AS SELECT period, feature, value FROM {base}", store=True)
    query = "SELECT * FROM mine ORDER BY 1, 2, 3"
    before = project.sql(query, store=True)

    project.results()
    assert project.sql("SELECT cell FROM monitoring_results", store=True)
    assert project.sql(query, store=True) == before != []


def test_a_grant_on_the_results_outlasts_the_upgrade(tmp_path, request):
    project = restored("0001", "postgres", tmp_path, request)
    project.sql("GRANT SELECT ON monitoring_results TO PUBLIC", store=True)
    project.results()
    granted = "SELECT has_table_privilege('public', 'monitoring_results', 'SELECT')"
    assert project.sql(granted, store=True) == [(True,)]
