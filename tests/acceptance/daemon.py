"""Starts a hullwired on loopback and calls it with nothing but the contract."""

import importlib
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import grpc

ROOT = Path(__file__).resolve().parents[2]
CONTRACT = ROOT / "proto"
BINARY = str(ROOT / "build" / "release" / "bin" / "hullwired")
DEADLINE_SECONDS = 30


def _compile_contract() -> SimpleNamespace:
    files = sorted(CONTRACT.glob("hullwire/v1/*.proto"))
    names: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as out:
        subprocess.run(["protoc", f"-I{CONTRACT}", f"--python_out={out}", *files], check=True)
        for package in ("hullwire", "hullwire/v1"):  # outrank an installed client package
            Path(out, package, "__init__.py").touch()
        sys.path.insert(0, out)
        for file in files:
            names |= vars(importlib.import_module(f"hullwire.v1.{file.stem}_pb2"))
    return SimpleNamespace(**names)


pb = _compile_contract()


class Daemon:
    def __init__(self, command: list[str], log: Path, **popen_options: Any) -> None:
        self._log = log
        with log.open("wb") as stderr:
            self.process = subprocess.Popen(
                [*command, "--listen", "127.0.0.1:0"], stderr=stderr, **popen_options
            )
        give_up = time.monotonic() + DEADLINE_SECONDS
        while not (started := re.search(r"listening on (\S+)\n", self.log())):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.process.kill()
                self.process.wait()
                raise AssertionError(f"{' '.join(command)} did not start: {self.log()}")
            time.sleep(0.01)
        self.address = started[1]
        self.channel = self.connect()

    def connect(self, *options: tuple[str, Any]) -> Any:
        """A channel with a connection of its own."""
        usual = [
            ("grpc.max_receive_message_length", -1),
            ("grpc.enable_http_proxy", 0),
            ("grpc.use_local_subchannel_pool", 1),
        ]
        return grpc.insecure_channel(self.address, [*usual, *options])

    def log(self) -> str:
        return self._log.read_text()

    def remarks(self) -> list[str]:
        """The log's lines, but for those of slow requests, which any busy machine has."""
        return [line for line in self.log().splitlines() if " warning slow request " not in line]

    def call(self, method: str, **fields: Any) -> Any:
        """One unary call, such as call("ShapeService/GetShape", shape="crate")."""
        request, response = self._types(method)
        rpc = self.channel.unary_unary(
            f"/hullwire.v1.{method}", request.SerializeToString, response.FromString
        )
        return rpc(request(**fields), timeout=DEADLINE_SECONDS)

    def stream(self, method: str, requests: Iterable[dict[str, Any]]) -> list[Any]:
        request, response = self._types(method.replace("Stream", ""))
        rpc = self.channel.stream_stream(
            f"/hullwire.v1.{method}", request.SerializeToString, response.FromString
        )
        return list(rpc((request(**fields) for fields in requests), timeout=DEADLINE_SECONDS))

    def register(self, shapes: Iterable[Any]) -> list[str]:
        entries = [{"shape": shape} for shape in shapes]
        return [s.id for s in self.call("ShapeService/RegisterShapes", entries=entries).shapes]

    def kill(self) -> None:
        self.channel.close()
        self.process.kill()
        self.process.wait()

    @staticmethod
    def _types(method: str) -> tuple[Any, Any]:
        name = method.split("/")[1]
        return getattr(pb, f"{name}Request"), getattr(pb, f"{name}Response")


@contextmanager
def running(
    binary: str, *flags: str, data_dir: str | None = None, **popen_options: Any
) -> Iterator[Daemon]:
    with tempfile.TemporaryDirectory() as scratch:
        command = [binary, "--data-dir", data_dir or scratch, *flags]
        daemon = Daemon(command, Path(scratch, "log"), **popen_options)
        try:
            yield daemon
        finally:
            daemon.kill()
            sys.stderr.write(daemon.log())  # pytest shows it if the test failed
