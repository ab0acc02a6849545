"""Calls to a daemon that asks who calls."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import grpc
from daemon import DEADLINE_SECONDS, ROOT, Daemon
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from raw_calls import await_true

OWN_CONNECTION = [("grpc.enable_http_proxy", 0), ("grpc.use_local_subchannel_pool", 1)]


def _read_methods() -> dict[str, Any]:
    """From every .proto file that the daemon is built from."""
    roots = [ROOT / "proto", ROOT / "server" / "services"]
    files = [file for root in roots for file in sorted(root.rglob("*.proto"))]
    with tempfile.NamedTemporaryFile() as out:
        flags = [f"-I{root}" for root in roots] + ["--include_imports", f"-o{out.name}"]
        subprocess.run(["protoc", *flags, *files], check=True)
        described = descriptor_pb2.FileDescriptorSet.FromString(out.read())
    pool = descriptor_pool.DescriptorPool()
    methods: dict[str, Any] = {}
    for file in described.file:
        pool.Add(file)
        for service in pool.FindFileByName(file.name).services_by_name.values():
            methods |= {f"/{service.full_name}/{method.name}": method for method in service.methods}
    return methods


METHODS = _read_methods()
_FACTORY = message_factory.MessageFactory()


def path_of(method: str) -> str:
    """From the end of it, such as "Step" or "SceneService/Watch"."""
    (path,) = [path for path in METHODS if re.search(rf"(^|[./]){method}$", path)]
    return path


def encode(path: str, **fields: Any) -> bytes:
    return _FACTORY.GetPrototype(METHODS[path].input_type)(**fields).SerializeToString()


class Caller:
    def __init__(self, channel: Any, token: str | None = None) -> None:
        self.channel = channel
        self.metadata = [("authorization", f"Bearer {token}")] if token else []

    def open(self, method: str, requests: Iterable[bytes]) -> Any:
        """On the wire, every kind of call is a stream both ways."""
        path = path_of(method)
        response = _FACTORY.GetPrototype(METHODS[path].output_type)
        rpc = self.channel.stream_stream(path, None, response.FromString)
        return rpc(iter(requests), metadata=self.metadata, timeout=DEADLINE_SECONDS)

    def call(self, method: str, **fields: Any) -> Any:
        (response,) = self.open(method, [encode(path_of(method), **fields)])
        return response

    def outcome(self, method: str = "GetServerInfo", *requests: bytes) -> tuple[str, str]:
        """The status and message of the first answer, which a stream may carry in its `error`."""
        responses = self.open(method, requests or [b""])
        try:
            first = next(responses, None)
        except grpc.RpcError as ending:
            return ending.code().name, ending.details()
        responses.cancel()
        error = getattr(first, "error", None)
        code = next(c for c in grpc.StatusCode if c.value[0] == getattr(error, "code", 0))
        return code.name, getattr(error, "message", "")

    def code(self, method: str = "GetServerInfo", *requests: bytes) -> str:
        return self.outcome(method, *requests)[0]


def tls_channel(address: str, ca: Path, certificate: Path | None = None) -> Any:
    """With a connection of its own. The certificate's key lies beside it."""
    files = [ca, certificate.with_suffix(".key"), certificate] if certificate else [ca]
    credentials = grpc.ssl_channel_credentials(*(file.read_bytes() for file in files))
    return grpc.secure_channel(address, credentials, OWN_CONNECTION)


def replace(path: Path, content: bytes) -> None:
    """In one move, so that the daemon sees nothing in between."""
    path.with_suffix(".new").write_bytes(content)
    os.replace(path.with_suffix(".new"), path)


def logged_after(daemon: Daemon, change: Callable[[], Any], phrase: str) -> str:
    """Makes the change, and waits for a new line of the log that holds the phrase."""
    seen = len(daemon.log())
    change()
    pattern = re.compile(rf".*{re.escape(phrase)}.*\n")
    await_true(lambda: pattern.search(daemon.log(), seen))
    return pattern.findall(daemon.log(), seen)[0]
