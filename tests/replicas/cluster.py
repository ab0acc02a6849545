"""Replicas on one database, each at a loopback address of its own, behind deploy/proxy."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from daemon import DEADLINE_SECONDS, ROOT, Daemon
from name_server import NameServer

PROXY_CONFIGURATION = ROOT / "deploy/proxy/haproxy.cfg"


def free_ports(host: str, count: int) -> list[int]:
    with ExitStack() as probes:
        servers = [probes.enter_context(socket.create_server((host, 0))) for _ in range(count)]
        return [server.getsockname()[1] for server in servers]


def haproxy() -> str:
    program = shutil.which("haproxy", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "HAProxy is not installed; run tests/run.sh install"
    return program


class Cluster:
    def __init__(self, binary: str, store: str, folder: Path) -> None:
        self.store = store
        self.replicas: list[Daemon] = []
        self._binary, self._folder = binary, folder
        self._port, self._http_port = free_ports("127.0.0.2", 2)
        self.address = f"127.0.0.1:{free_ports('127.0.0.1', 1)[0]}"
        self.names = NameServer()
        self._proxies: list[subprocess.Popen] = []

    def add(self, *flags: str) -> Daemon:
        host = self._host(len(self.replicas))
        command = [self._binary, "--store", self.store, "--workers", "1", *flags]
        command += ["--listen", f"{host}:{self._port}"]
        command += ["--http-listen", f"{host}:{self._http_port}"]
        self.replicas.append(Daemon(command, self._folder / host))
        self.names.addresses.append(host)
        return self.replicas[-1]

    def start_proxy(self, **variables: str) -> None:
        """At `address`."""
        variables |= {
            "HULLWIRE_PROXY_BIND": self.address,
            "HULLWIRE_PROXY_NAMESERVER": f"127.0.0.1:{self.names.port}",
            "HULLWIRE_REPLICA_PORT": str(self._port),
            "HULLWIRE_REPLICA_HTTP_PORT": str(self._http_port),
        }
        # Few connections, so that any limit on open files will do.
        command = [haproxy(), "-db", "-n", "256", "-f", str(PROXY_CONFIGURATION)]
        with (self._folder / "proxy").open("ab") as log:
            self._proxies.append(subprocess.Popen(command, env=variables, stdout=log, stderr=log))

    def is_listening(self) -> bool:
        host, port = self.address.split(":")
        with socket.socket() as probe:
            return probe.connect_ex((host, int(port))) == 0

    def metrics(self, replica: Daemon) -> dict[str, float]:
        url = f"http://{self._host(self.replicas.index(replica))}:{self._http_port}/metrics"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(url, timeout=DEADLINE_SECONDS) as page:
            lines = [line.rsplit(" ", 1) for line in page.read().decode().splitlines()]
        return {name: float(value) for name, value in lines if not name.startswith("#")}

    def close(self) -> None:
        for proxy in self._proxies:
            proxy.kill()
            proxy.wait()
        for replica in self.replicas:
            replica.kill()
        self.names.close()
        for log in sorted(self._folder.iterdir()):  # pytest shows them if the test failed
            sys.stderr.write(f"== {log.name}\n{log.read_text()[-6000:]}")

    @staticmethod
    def _host(index: int) -> str:
        return f"127.0.0.{index + 2}"


@contextmanager
def running_cluster(binary: str, store: str) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(binary, store, Path(folder))
        try:
            yield cluster
        finally:
            cluster.close()
