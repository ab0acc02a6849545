"""Just enough of HTTP/2 to misbehave on a daemon's port."""

import socket
import struct
from contextlib import suppress
from typing import Any

from daemon import DEADLINE_SECONDS, Daemon
from raw_calls import STREAM_COLLIDE

DATA, HEADERS, RESET, SETTINGS, PING, CONTINUATION = 0, 1, 3, 4, 6, 9
END_STREAM, END_HEADERS = 1, 4


def frame(kind: int, payload: bytes = b"", stream: int = 0, flags: int = 0) -> bytes:
    return len(payload).to_bytes(3, "big") + struct.pack(">BBI", kind, flags, stream) + payload


PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(SETTINGS) + frame(SETTINGS, flags=1)
# After this, the daemon may send no message.
NO_WINDOW = frame(SETTINGS, struct.pack(">HI", 4, 0))


def call(path: str, stream: int = 1) -> bytes:
    headers = {":method": "POST", ":scheme": "http", ":path": path, ":authority": "localhost"}
    headers |= {"content-type": "application/grpc", "te": "trailers"}
    block = b"".join(
        b"\0" + bytes([len(name)]) + name.encode() + bytes([len(value)]) + value.encode()
        for name, value in headers.items()
    )
    return frame(HEADERS, block, stream, END_HEADERS)


def message(payload: bytes, claimed: int | None = None, compressed: int = 0) -> bytes:
    return frame(DATA, struct.pack(">BI", compressed, claimed or len(payload)) + payload, 1)


def unary_calls(path: str, request: bytes | None, count: int, earlier: int = 0) -> bytes:
    """Each with its request, or else left waiting for one."""

    def one(stream: int) -> bytes:
        if request is None:
            return call(path, stream)
        framed = struct.pack(">BI", 0, len(request)) + request
        return call(path, stream) + frame(DATA, framed, stream, END_STREAM)

    return b"".join(one(1 + 2 * i) for i in range(earlier, earlier + count))


class RawConnection:
    """It answers nothing, and ends with a reset, as when its process is killed."""

    def __init__(self, daemon: Daemon) -> None:
        host, port = daemon.address.rsplit(":", 1)
        self._socket = socket.create_connection((host, int(port)), DEADLINE_SECONDS)

    def __enter__(self) -> "RawConnection":
        return self

    def __exit__(self, *_: Any) -> None:
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self._socket.close()

    def send(self, data: bytes) -> None:
        with suppress(ConnectionError):
            self._socket.sendall(data)

    def hold_stream(self) -> None:
        """Opens one, and waits until it has been answered once."""
        self.send(PREFACE + call(STREAM_COLLIDE) + message(b"\x08\x55"))
        received = b""
        while b"\0\0\0\0\x02\x08\x55" not in received:
            received += (more := self._socket.recv(4096))
            assert more, "the daemon hung up"

    def await_frame(self, kind: int) -> bytes:
        """The payload of the next of this kind."""

        def take(size: int) -> bytes:
            received = b""
            while len(received) < size:
                received += (more := self._socket.recv(size - len(received)))
                assert more, "the daemon hung up"
            return received

        while True:
            head = take(9)
            payload = take(int.from_bytes(head[:3], "big"))
            if head[3] == kind:
                return payload

    def await_end(self, seconds: float) -> None:
        self._socket.settimeout(seconds)
        with suppress(ConnectionError):
            while self._socket.recv(4096):
                pass
