import http.client
import os
import socket
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
ANY_PORT = "127.0.0.1:0"


@pytest.fixture
def state(tmp_path):
    folder = tmp_path / "a folder with spaces"
    folder.mkdir()
    yield folder
    local_daemon(folder, "stop")


def local_daemon(state, *arguments):
    command = [PROJECT / "deploy/local-daemon.sh", *arguments]
    environment = os.environ | {"HULLWIRE_LOCAL_DIR": str(state)}
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=90, check=False
    )


def answers(started):
    address = started.stdout.strip()
    assert address, started.stderr
    command = [PROJECT / "build/release/bin/hullwire", "--address", address, "shapes", "list"]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def test_it_serves_from_start_to_stop(state):
    started = local_daemon(state, "start", ANY_PORT)
    assert answers(started)
    assert local_daemon(state, "stop").returncode == 0
    assert not answers(started)


def test_it_serves_the_inspector_on_loopback(state):
    assert local_daemon(state, "inspector").returncode == 1
    local_daemon(state, "start", ANY_PORT)
    address = local_daemon(state, "inspector").stdout.strip().removeprefix("http://")
    assert address.startswith("127.0.0.1:")
    connection = http.client.HTTPConnection(address, timeout=30)
    connection.request("GET", "/")
    assert b"inspector.js" in connection.getresponse().read()
    connection.close()


def test_a_second_start_replaces_the_first_daemon(state):
    first = local_daemon(state, "start", ANY_PORT)
    first_pid = (state / "pid").read_text()
    second = local_daemon(state, "start", first.stdout.strip())
    assert second.stdout == first.stdout
    assert (state / "pid").read_text() != first_pid
    assert answers(second)


def test_a_taken_port_gives_way_to_a_free_one(state):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = f"127.0.0.1:{other.getsockname()[1]}"
        started = local_daemon(state, "start", taken)
    assert started.stdout.strip() != taken
    assert "Trying a free port" in started.stderr
    assert answers(started)


def test_a_daemon_that_cannot_start_says_why(state):
    (state / "data").write_text("a file, where a directory should be")
    started = local_daemon(state, "start", ANY_PORT)
    assert (started.returncode, started.stdout) == (1, "")
    assert str(state / "data") in started.stderr


def test_stop_spares_a_process_that_inherited_the_id(state):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        (state / "pid").write_text(f"{bystander.pid}\n")
        assert local_daemon(state, "stop").returncode == 0
        assert bystander.poll() is None
