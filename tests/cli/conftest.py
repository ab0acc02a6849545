import json
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import grpc
import pytest

sys.path += [str(Path(__file__).parents[1] / suite) for suite in ("acceptance", "conformance")]

DEFAULT_BIN = Path(__file__).resolve().parents[2] / "build" / "release" / "bin"
BIN = Path(os.environ.get("HULLWIRE_BIN", DEFAULT_BIN)).resolve()


class Command:
    """Runs `hullwire` with HULLWIRE_ADDRESS set, so that no test reaches the default port."""

    def __init__(self, address):
        self.address = address
        self.program = BIN / "hullwire"
        self.environment = {**os.environ, "HULLWIRE_ADDRESS": address}

    def run(self, *arguments, code=0, **variables):
        result = subprocess.run(
            [self.program, *arguments],
            env={**self.environment, **variables},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )
        assert result.returncode == code, result.stderr
        return result

    def text(self, *arguments):
        result = self.run(*arguments)
        assert result.stderr == ""
        return result.stdout

    def json(self, *arguments):
        return json.loads(self.run("--json", *arguments).stdout, parse_constant=pytest.fail)

    def error(self, *arguments, code):
        result = self.run(*arguments, code=code)
        assert result.stdout == ""
        assert re.fullmatch(r"hullwire: .+\n", result.stderr)
        return result.stderr


@pytest.fixture
def daemon(tmp_path):
    log = tmp_path / "daemon.log"
    with log.open("w") as errors:
        process = subprocess.Popen(
            [BIN / "hullwired", "--listen", "127.0.0.1:0", "--data-dir", tmp_path / "data"],
            stderr=errors,
        )
    try:
        deadline = time.monotonic() + 30
        while not (found := re.search(r"listening on ([\d.]+:\d+)\D", log.read_text())):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.005)
        process.address = found[1]
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def hullwire(daemon):
    return Command(daemon.address)


@pytest.fixture
def reserved_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved


@pytest.fixture
def offline(reserved_port):
    return Command(f"127.0.0.1:{reserved_port.getsockname()[1]}")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into the folder in which the command runs, and returns its name."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, content):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
        return name

    return write_file


@pytest.fixture
def relay(daemon):
    from relay_process import relaying

    with relaying(daemon.address) as started:
        yield started


class Arena:
    """A floor, a ball above it and a trigger beside the ball, made with the contract alone."""

    def __init__(self, channel):
        from daemon import pb

        self.pb = pb
        self.channel = channel
        self.call("CreateScene", options={"history_seconds": 2})
        floor = {"shape": "slab", "pose": {"position": {"y": -0.5}}, "type": "BODY_TYPE_STATIC"}
        ball = {"shape": "orb", "pose": {"position": {"y": 5}}, "group": 7, "ignore": [8, 9]}
        zone = {"shape": "orb", "pose": {"position": {"x": 4.5, "y": 5}}, "trigger": True}
        ball["detection"] = "DETECTION_CONTINUOUS"
        put = [body | {"id": index} for index, body in enumerate([floor, ball, zone], 1)]
        self.instance = self.call("Step", time=0, put=put).instance

    def call(self, method, **fields):
        request = getattr(self.pb, f"{method}Request")(scene="arena", **fields)
        rpc = self.channel.unary_unary(f"/hullwire.v1.SceneService/{method}")
        answer = rpc(request.SerializeToString(), timeout=60)
        return getattr(self.pb, f"{method}Response").FromString(answer)

    def move(self, body, position, time):
        self.call("Step", time=time, moved=[body], poses={"positions": position})


@pytest.fixture
def arena(hullwire):
    hullwire.run("shapes", "add", "--box", "8,0.5,8", "--name", "slab")
    hullwire.run("shapes", "add", "--sphere", "0.5", "--name", "orb")
    with grpc.insecure_channel(hullwire.address, [("grpc.enable_http_proxy", 0)]) as channel:
        yield Arena(channel)
