"""What clients meet at the proxy: TLS, and a second proxy."""

import contextlib
import subprocess
import sys
import uuid

import grpc
import pytest
from certificates import make_certificates
from cluster import free_ports, haproxy
from daemon import ROOT, pb
from load import Match, connect
from raw_calls import await_true


def test_a_stream_carries_on_through_a_handover_and_reports_a_takeover(cluster, tmp_path):
    files = make_certificates(tmp_path)
    bundle = tmp_path / "bundle.pem"
    bundle.write_text(files["server_certificate"].read_text() + files["server_key"].read_text())
    for _ in range(3):
        cluster.add("--lease-seconds", "5")
    cluster.start_proxy(HULLWIRE_PROXY_CERT=str(bundle))

    def owner():
        alive = [replica for replica in cluster.replicas if replica.process.poll() is None]
        return next(replica for replica in alive if cluster.metrics(replica)["hullwire_leases"])

    await_true(cluster.is_listening)
    with subprocess.Popen(
        [sys.executable, ROOT / "tests/replicas/player.py", cluster.address, files["ca"]],
        env={"PYTHONPATH": str(ROOT / "clients/python/src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as player:

        def step():
            print(file=player.stdin, flush=True)
            return player.stdout.readline().strip()

        assert step() == "1"
        leaving = owner()
        leaving.process.terminate()
        assert leaving.process.wait(60) == 0
        assert step() == "2"
        owner().kill()
        assert step() == "lost"
        assert step() in ("2", "3")


def test_two_proxies_give_each_scene_to_the_same_replica(cluster):
    if subprocess.run([haproxy(), "-cc", "version_atleast(3.0)"], check=False).returncode != 0:
        pytest.skip("it needs HAProxy 3.0 or later, first on PATH")
    replicas = [cluster.add("--lease-seconds", "60", "--min-tenure-seconds", "0") for _ in range(3)]

    def figures(name):
        return [cluster.metrics(replica)[f"hullwire_{name}"] for replica in replicas]

    def create(channel, name):
        Match(name, False).call(channel, "CreateScene", pb.CreateSceneRequest(scene=name))

    def await_replica(channel, index):
        before = figures("leases")[index]

        def has_reached_it():
            with contextlib.suppress(grpc.RpcError):
                create(channel, uuid.uuid4().hex)
            return figures("leases")[index] > before

        await_true(has_reached_it)

    # Each learns of the replicas in another order, and so has them in other slots.
    hosts = cluster.names.addresses
    for order in (0, 1, 2), (2, 0, 1):
        cluster.names.addresses = []
        cluster.address = f"127.0.0.1:{free_ports('127.0.0.1', 1)[0]}"
        cluster.start_proxy()
        channel = connect(cluster.address)
        for index in order:
            cluster.names.addresses.append(hosts[index])
            await_replica(channel, index)
        for index in range(30):
            create(channel, f"match-{index}")
    assert figures("scene_releases_total") == [0, 0, 0]
