"""Migrating a PostgreSQL store, refusing one, and keeping its password."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from postgres import PASSWORD
from raw_calls import failure, name_shape
from stores import hits, stop


def contents(postgres, url):
    lines = postgres.run("pg_dump", "--schema", url.rpartition("%3D")[2], url).splitlines()
    return [line for line in lines if not line.startswith("\\")]  # which hold a random key


def test_replicas_that_start_at_once_migrate_once(shared, postgres):
    with ThreadPoolExecutor(5) as threads:
        replicas = list(threads.map(lambda _: shared.start(), range(5)))
    name_shape(replicas[0], "cube")
    assert all(hits(replica, "cube") for replica in replicas)
    assert postgres.sql("SELECT count(*) FROM hullwire_format", shared.url) == "1"


def test_a_newer_format_is_refused_and_untouched(shared, postgres):
    old = shared.start()
    name_shape(old, "cube")
    postgres.sql("UPDATE hullwire_format SET format = 999", shared.url)
    code, message = failure(name_shape, old, "another")
    assert code == "UNAVAILABLE" and "newer release" in message
    assert hits(old, "cube")
    stop(old)

    before = contents(postgres, shared.url)
    assert "a newer release wrote it in format 999" in shared.refusal()
    assert contents(postgres, shared.url) == before


def test_a_missing_table_is_refused_and_untouched(shared, postgres):
    stop(shared.start())
    postgres.sql("DROP TABLE checkpoints", shared.url)
    before = contents(postgres, shared.url)
    assert "damaged: it has no table checkpoints" in shared.refusal()
    assert contents(postgres, shared.url) == before


def test_another_programs_table_is_refused_and_untouched(shared, postgres):
    postgres.sql("CREATE TABLE names (who text); INSERT INTO names VALUES ('x')", shared.url)
    before = contents(postgres, shared.url)
    assert '"names" already exists' in shared.refusal()
    assert contents(postgres, shared.url) == before


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("hullwire:hunter2@{server}/postgres", "password authentication failed"),
        ("hullwire@{server}/postgres?password=hunter2", "password authentication failed"),
        ("hullwire:hunter2@{server}/postgres?no_such_option=1", "--store"),
        ("hullwire:hunter2%zz@{server}/postgres", "--store"),
        ("hullwire:a@hunter2@{server}/postgres", "--store"),
        ("hullwire:hunter2/a@{server}/postgres", "--store"),
        ("hullwire:1/hunter2@{server}/postgres", "--store"),
        ("hullwire:hunter2@[{server}/postgres", "--store"),
    ],
)
def test_a_refusal_names_its_cause_and_never_the_password(new_store, postgres, url, cause):
    store = new_store("sqlite")
    store.url = "postgresql://" + url.format(server=f"127.0.0.1:{postgres.port}")
    line = store.refusal()
    assert cause in line and "hunter2" not in line


def test_the_password_is_in_no_log_or_answer(shared, postgres):
    daemon = shared.start("--log-level", "debug")
    said = str(daemon.call("ServerService/GetServerInfo"))
    postgres.stop()
    said += failure(name_shape, daemon, "cube")[1] + shared.refusal()
    stop(daemon)
    said += daemon.log()
    assert f"postgresql://127.0.0.1:{postgres.port}/" in daemon.log()
    assert PASSWORD not in said and quote(PASSWORD, safe="") not in said
