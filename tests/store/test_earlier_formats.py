"""What earlier releases stored opens whole. write_fixture.py wrote these folders."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from contents import SCENE, answers, assert_gives
from raw_calls import name_shape
from scene import Scene
from stores import hullwire, stop

pytestmark = pytest.mark.parametrize("format_name", ["format_2"])


@pytest.fixture
def folder(format_name):
    return Path(__file__).parent / format_name


def assert_whole_and_usable(store, daemon, folder):
    expected = json.loads((folder / "answers.json").read_text())
    found = answers(daemon)
    assert_gives(found, expected)
    for kind in ("shapes", "scenes"):
        assert found[kind].keys() == expected[kind].keys()
    assert any(shot["bodies"] for shot in expected["scenes"][SCENE]["past"])

    name_shape(daemon, "added later")
    tick = Scene(daemon, SCENE, create=False).step(time=100).tick
    stop(daemon)
    assert Scene(store.start(), SCENE, create=False).call("GetScene").info.tick == tick


def test_an_earlier_releases_database_opens_whole(store, folder, request):
    if store.url:
        dump = gzip.decompress((folder / "postgres.sql.gz").read_bytes()).decode()
        postgres = request.getfixturevalue("postgres")
        store.url = postgres.new_database()
        postgres.sql(dump, store.url)
    else:
        shutil.copyfile(folder / "hullwire.db", store.file)
    assert_whole_and_usable(store, store.start(), folder)


def test_an_earlier_releases_backup_restores_whole(store, folder):
    daemon = store.start()
    hullwire(daemon, "restore", folder / "store.backup")
    assert_whole_and_usable(store, daemon, folder)
