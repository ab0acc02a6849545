"""What earlier releases stored opens whole. write_fixture.py wrote these folders."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from contents import SCENE, SIMULATED, answers, assert_gives
from playground import CRATE, DOOR, HINGE, PARCEL, TICK_SECONDS, WHEELS
from raw_calls import name_shape
from scene import Scene
from stores import hullwire, stop

pytestmark = pytest.mark.parametrize("format_name", ["format_2"])


@pytest.fixture
def folder(format_name):
    return Path(__file__).parent / format_name


def assert_the_simulation_goes_on(scene):
    """A later solver may give other bits, but must not start from rest."""
    before = scene.call("GetScene", include_bodies=True)
    assert CRATE in before.asleep
    reply = scene.step(time=before.info.time + TICK_SECONDS, report_velocities=True)
    assert CRATE not in reply.moved and not reply.woke and not reply.broken_joints
    row = {body: 3 * i for i, body in enumerate(reply.moved)}
    assert reply.velocities.linear[row[PARCEL]] == pytest.approx(1, abs=0.01)
    assert reply.velocities.angular[row[DOOR]] == pytest.approx(-2, abs=0.01)
    assert HINGE in reply.joints.joints
    assert reply.wheels.wheels == WHEELS and all(reply.wheels.grounded)
    assert min(reply.wheels.spin_speeds) > 1


def assert_whole_and_usable(store, daemon, folder):
    expected = json.loads((folder / "answers.json").read_text())
    found = answers(daemon)
    assert_gives(found, expected)
    for kind in ("shapes", "scenes"):
        assert found[kind].keys() == expected[kind].keys()
    assert any(shot["bodies"] for shot in expected["scenes"][SCENE]["past"])
    assert_the_simulation_goes_on(Scene(daemon, SIMULATED, create=False))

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
