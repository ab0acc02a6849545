"""Serving on a Unix socket."""

import re
import socket
import stat

import pytest
from daemon import running
from test_start import refusal


@pytest.fixture
def path(tmp_path_factory):
    """Short, as a socket's has to be."""
    return tmp_path_factory.mktemp("s") / "a.sock"


def test_it_serves_on_each_address_and_removes_its_socket(binary, path):
    with running(binary, "--listen", f"unix:{path}", umask=0o007) as daemon:
        assert daemon.address == f"unix:{path}"
        assert stat.S_IMODE(path.stat().st_mode) == 0o770
        daemon.call("SceneService/CreateScene", scene="arena")
        daemon.address = re.findall(r"listening on (\S+)\n", daemon.log())[1]
        daemon.channel = daemon.connect()
        assert daemon.call("SceneService/GetScene", scene="arena").info.name == "arena"
        daemon.process.terminate()
        assert daemon.process.wait(30) == 0
    assert not path.exists()


def test_a_killed_daemons_socket_is_taken_over_but_not_a_live_ones(binary, path, tmp_path):
    for _ in range(2):
        with running(binary, "--listen", f"unix://{path}") as daemon:
            assert "in use" in refusal(binary, tmp_path, "--listen", f"unix:{path}")
            assert daemon.call("ServerService/GetServerInfo").workers > 0
        assert path.is_socket()


def test_what_belongs_to_another_program_is_left_alone(binary, path, tmp_path):
    path.write_text("notes")
    assert "no socket" in refusal(binary, tmp_path, "--listen", f"unix:{path}")
    assert path.read_text() == "notes"
    path.unlink()
    with socket.socket(socket.AF_UNIX) as other, socket.socket(socket.AF_UNIX) as client:
        other.bind(str(path))
        other.listen()
        assert "in use" in refusal(binary, tmp_path, "--listen", f"unix:{path}")
        client.connect(str(path))


def test_a_path_that_cannot_be_used_is_refused(binary, path, tmp_path):
    assert "No such file" in refusal(binary, tmp_path, "--listen", f"unix:{path}/below")
    assert "limit is 107" in refusal(binary, tmp_path, "--listen", f"unix:{path}{'x' * 107}")


def test_a_relative_path_is_taken_as_it_is_written(binary, path):
    with running(binary, "--listen", "unix:100%41?.sock", cwd=path.parent):
        assert (path.parent / "100%41?.sock").is_socket()
