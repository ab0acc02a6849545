"""Calls a daemon's HTTP listener, with nothing but the standard library."""

import http.client
import json
import re
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from email.message import Message
from typing import Any

from daemon import DEADLINE_SECONDS, Daemon, running

JSON = {"Content-Type": "application/json"}
PROTO = {"Content-Type": "application/proto"}
INFO = "ServerService/GetServerInfo"
Headers = dict[str, str]


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    def json(self) -> Any:
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(self.body)

    def error(self) -> tuple[int, str, str]:
        return self.status, self.json()["code"], self.json()["message"]


class Site:
    def __init__(self, daemon: Daemon, tls: ssl.SSLContext | None = None) -> None:
        self.daemon, self.tls = daemon, tls
        self.port = int(re.findall(r"serving HTTP on https?://\S+:(\d+)", daemon.log())[0])

    def connect(self) -> http.client.HTTPConnection:
        if self.tls is None:
            return http.client.HTTPConnection("127.0.0.1", self.port, DEADLINE_SECONDS)
        return http.client.HTTPSConnection(
            "localhost", self.port, timeout=DEADLINE_SECONDS, context=self.tls
        )

    def socket(self, sent: bytes = b"") -> socket.socket:
        opened = socket.create_connection(("127.0.0.1", self.port), DEADLINE_SECONDS)
        opened.sendall(sent)
        return opened

    def request(
        self, method: str, path: str, body: Any = None, headers: Headers | None = None
    ) -> Reply:
        with closing(self.connect()) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path: str, headers: Headers | None = None) -> Reply:
        return self.request("GET", path, None, headers)

    def post(self, method: str, body: Any = b"{}", headers: Headers | None = None) -> Reply:
        return self.request("POST", path_of(method), encoded(body), JSON | (headers or {}))

    def call(self, method: str, **fields: Any) -> Any:
        reply = self.post(method, fields)
        assert reply.status == 200, reply.body
        return reply.json()

    @contextmanager
    def events(
        self, method: str, body: Any, headers: Headers | None = None
    ) -> Iterator[Iterator[tuple[str, str]]]:
        with closing(self.connect()) as connection:
            connection.request("POST", path_of(method), encoded(body), JSON | (headers or {}))
            with connection.getresponse() as response:
                assert response.headers["Content-Type"] == "text/event-stream", response.read()
                yield read_events(response)

    def metrics(self, headers: Headers | None = None) -> "Samples":
        reply = self.get("/metrics", headers)
        assert reply.status == 200, reply.body
        return Samples(reply.body.decode())


class Samples:
    def __init__(self, text: str) -> None:
        self.text = text
        self.rows = [
            (name, dict(re.findall(r'(\w+)="([^"]*)"', labels)), float(value))
            for name, labels, value in re.findall(r"^(\w+)(\{.*\})? (\S+)$", text, re.MULTILINE)
        ]

    def total(self, name: str, **labels: str) -> float:
        named = [(has, value) for each, has, value in self.rows if each == name]
        assert named, name
        return sum(value for has, value in named if labels.items() <= has.items())


def path_of(method: str) -> str:
    return method if method.startswith("/") else f"/hullwire.v1.{method}"


def encoded(body: Any) -> Any:
    if isinstance(body, dict):
        body = json.dumps(body)
    return body.encode() if isinstance(body, str) else body


def head(method: str, length: int, *more: str) -> bytes:
    lines = [f"POST {path_of(method)} HTTP/1.1", "Host: localhost", f"Content-Length: {length}"]
    return "\r\n".join([*lines, "Content-Type: application/json", *more, "", ""]).encode()


def read_events(response: Any) -> Iterator[tuple[str, str]]:
    """Each one's name and data. A keep-alive has neither."""
    fields: dict[str, str] = {}
    for line in response:
        if line == b"\n":
            yield fields.get("event", "message" if "data" in fields else ""), fields.get("data", "")
            fields = {}
        else:
            name, _, value = line.decode().rstrip("\n").partition(": ")
            fields[name] = value


def read_to_end(opened: socket.socket) -> bytes:
    with opened:
        received = b""
        try:
            while piece := opened.recv(1 << 16):
                received += piece
        except ConnectionResetError:
            pass
        return received


@contextmanager
def serving(binary: str, *flags: str, **options: Any) -> Iterator[Site]:
    with running(binary, "--http-listen", "127.0.0.1:0", *flags, **options) as daemon:
        yield Site(daemon)
