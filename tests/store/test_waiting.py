"""No wait on the store lasts for ever."""

import pytest
import sqlalchemy as sa

from monitoring.model.errors import StoreError
from monitoring.store import database
from monitoring.store.database import Store
from tests.relay import relay


def test_a_writer_lost_before_its_commit_frees_its_lock(postgres, monkeypatch):
    with Store(sa.make_url(postgres)) as store:
        monkeypatch.setattr(database, "IDLE_SECONDS", 1)
        with pytest.raises(StoreError), store.writing("loans") as lost:
            lost.exec_driver_sql("CREATE TABLE unfinished (x int)")
            with store.writing("loans") as retry:
                found = retry.scalar(sa.text("SELECT count(to_regclass('unfinished'))"))
    assert found == 0


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_the_wait_for_a_lock_ends(engine, request, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 1)
    url = f"sqlite:///{tmp_path}/s.db" if engine == "sqlite" else request.getfixturevalue(engine)
    with (
        Store(sa.make_url(url)) as store,
        store.writing("loans"),
        pytest.raises(StoreError, match="lock"),
        store.writing("loans"),
    ):
        pass


@pytest.mark.parametrize("silent_from", [b"user", b"pg_advisory", b"COMMIT"])
def test_a_silent_store_is_given_up_on(postgres, silent_from, monkeypatch):
    for limit, seconds in {"CONNECT_SECONDS": 2, "WAIT_SECONDS": 1, "GRACE_SECONDS": 1}.items():
        monkeypatch.setattr(database, limit, seconds)
    with (
        relay(postgres, silent_from) as (url, _),
        Store(sa.make_url(url), as_found=True) as store,
        pytest.raises(StoreError, match=r"no answer in 2 s|timeout expired"),
        store.writing("loans"),
    ):
        pass
