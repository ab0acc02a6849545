import json
import signal
import subprocess

import grpc
import pytest
from conftest import Command
from daemon import pb
from restartable import restartable


def call(daemon, method, **fields):
    request = getattr(pb, f"{method}Request")(scene="lasting", **fields)
    with grpc.insecure_channel(daemon.address, [("grpc.enable_http_proxy", 0)]) as channel:
        rpc = channel.unary_unary(f"/hullwire.v1.SceneService/{method}")
        rpc(request.SerializeToString(), timeout=60, wait_for_ready=True)


@pytest.mark.parametrize("as_json", [False, True])
def test_watch_outlives_its_daemon_and_says_when_ticks_were_lost(as_json):
    with restartable() as daemon:
        hullwire = Command(daemon.address)
        call(daemon, "CreateScene", options={"durable": True})
        call(daemon, "Step", time=0)
        words = ["scenes", "watch", "lasting", "--count", "3", "--reconnect-timeout", "60"]
        command = [hullwire.program, *words, *["--json"] * as_json]
        with subprocess.Popen(command, env=hullwire.environment, stdout=subprocess.PIPE) as watch:
            lines = []
            for how in (signal.SIGTERM, signal.SIGKILL):
                lines.append(watch.stdout.readline())
                if how == signal.SIGKILL:
                    call(daemon, "Step", time=1)
                daemon.stop(how)
                daemon.start()
            lines += watch.stdout.readlines()
        assert watch.returncode == 0
        shown = hullwire.json("scenes", "show", "lasting")

    assert (shown["tick"], shown["epoch"] > 1, shown["options"]["durable"]) == (1, True, True)
    if as_json:
        assert [json.loads(line)["ticks_lost"] for line in lines] == [False, False, True]
    else:
        lost = b"ticks were lost: the scene went back to a checkpoint"
        said = [line.removeprefix(b"tick 1  0 s  ").strip() for line in lines]
        assert said == [b"snapshot", b"snapshot", lost, b"snapshot"]
