"""A client library behind the proxy, over TLS."""

import subprocess
import sys

from certificates import make_certificates
from daemon import ROOT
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
