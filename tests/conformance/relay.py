#!/usr/bin/python3
"""A loopback relay in front of a daemon, for the clients' tests. README.md has its commands."""

import argparse
import contextlib
import json
import os
import socket
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import grpc
from certificates import make_certificates

ANY_SIZE = [("grpc.max_receive_message_length", -1), ("grpc.enable_http_proxy", 0)]
FAULTS = ("refuse", "drop", "reset", "stall")


class Wires:
    """Carries TCP connections to a port, so that they can be cut."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._open: list[socket.socket] = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        while self._open:
            with contextlib.suppress(OSError):
                self._open.pop().shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        while True:
            ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._port))
            self._open += ends
            for source, sink in (ends, ends[::-1]):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self._carry, args=(source, sink), daemon=True).start()

    @staticmethod
    def _carry(source: socket.socket, sink: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 20):
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


class Calls:
    """Passes every call on as bytes, records it, and applies the faults that were asked for."""

    def __init__(self, daemon: str, token: str | None) -> None:
        self._token = token
        self._lock = threading.Lock()
        self._faults: list[tuple[str, str]] = []
        self._seen: list[dict[str, Any]] = []
        self.aim(daemon)

    def aim(self, daemon: str) -> None:
        self._daemon = grpc.insecure_channel(daemon, ANY_SIZE)

    def add_fault(self, fault: str, method: str) -> None:
        with self._lock:
            self._faults.append((fault, method))

    def take_seen(self) -> list[dict[str, Any]]:
        with self._lock:
            seen, self._seen = self._seen, []
        return seen

    def service(self, details: Any) -> Any:
        # On the wire, every kind of call is a stream both ways.
        return grpc.stream_stream_rpc_method_handler(
            lambda requests, context: self._relay(details.method, requests, context)
        )

    def _take_fault(self, fault: str, method: str) -> bool:
        with self._lock:
            if due := (fault, method) in self._faults:
                self._faults.remove((fault, method))
        return due

    def _relay(self, path: str, requests: Iterator[bytes], context: Any) -> Iterator[bytes]:
        method = path.rsplit("/", 1)[-1]
        metadata = dict(context.invocation_metadata())
        names = context.auth_context().get("x509_common_name", [b""])
        record = {"method": method, "metadata": metadata, "client": names[0].decode()}
        with self._lock:
            self._seen.append(record)
        if self._token and metadata.get("authorization") != f"Bearer {self._token}":
            context.abort(grpc.StatusCode.UNAUTHENTICATED, "the token is missing or wrong")
        if self._take_fault("refuse", method):
            context.abort(grpc.StatusCode.UNAVAILABLE, "the relay refused the call")
        if self._take_fault("stall", method):
            ended = threading.Event()
            if context.add_callback(ended.set):
                ended.wait()
            return

        def until_cancelled() -> Iterator[bytes]:
            with contextlib.suppress(grpc.RpcError):
                yield from requests

        responses = self._daemon.stream_stream(path)(until_cancelled())
        context.add_callback(responses.cancel)
        try:
            for response in responses:
                if self._take_fault("drop", method):
                    context.abort(grpc.StatusCode.UNAVAILABLE, "the relay dropped the response")
                if self._take_fault("reset", method):
                    context.cancel()
                    return
                yield response
        except grpc.RpcError as error:
            context.abort(error.code(), error.details())


def obey(line: str, calls: Calls, wires: Wires) -> dict[str, Any]:
    match line.split():
        case ["calls"]:
            return {"calls": calls.take_seen()}
        case [fault, method] if fault in FAULTS:
            calls.add_fault(fault, method)
        case ["cut"]:
            wires.cut()
        case ["daemon", address]:
            calls.aim(address)
        case _:
            return {"error": f"unknown command: {line.strip()}"}
    return {}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("daemon", help="the daemon's address")
    parser.add_argument("--tls", action="store_true")
    parser.add_argument("--mutual-tls", action="store_true", help="also ask for a certificate")
    parser.add_argument("--token", help="refuse calls without this token")
    options = parser.parse_args()

    calls = Calls(options.daemon, options.token)
    server = grpc.server(ThreadPoolExecutor(64), [calls], options=ANY_SIZE)
    with tempfile.TemporaryDirectory() as folder:
        files = {}
        if options.tls or options.mutual_tls:
            files = make_certificates(Path(folder))
            credentials = grpc.ssl_server_credentials(
                [(files["server_key"].read_bytes(), files["server_certificate"].read_bytes())],
                files["ca"].read_bytes() if options.mutual_tls else None,
                require_client_auth=options.mutual_tls,
            )
            port = server.add_secure_port("127.0.0.1:0", credentials)
        else:
            port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        wires = Wires(port)
        print(json.dumps({"address": wires.address, **files}, default=str), flush=True)
        for line in sys.stdin:
            print(json.dumps(obey(line, calls, wires)), flush=True)
    os._exit(0)  # An orderly exit would wait for the calls that are still open.


if __name__ == "__main__":
    main()
