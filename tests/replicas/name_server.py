"""Answers every DNS query for an IPv4 address, on loopback, as a container network's does."""

import socket
import struct
import threading

TYPE_A = 1


class NameServer:
    def __init__(self) -> None:
        self.addresses: list[str] = []
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def close(self) -> None:
        self._socket.sendto(b"", ("127.0.0.1", self.port))
        self._thread.join()
        self._socket.close()

    def _serve(self) -> None:
        while (received := self._socket.recvfrom(4096))[0]:
            query, asker = received
            question = query[12 : query.index(b"\0", 12) + 5]
            (kind,) = struct.unpack(">H", question[-4:-2])
            # Each record's name points at the question's.
            records = [
                struct.pack(">HHHIH", 0xC00C, TYPE_A, 1, 1, 4) + socket.inet_aton(address)
                for address in (self.addresses if kind == TYPE_A else [])
            ]
            header = query[:2] + struct.pack(">5H", 0x8180, 1, len(records), 0, 0)
            self._socket.sendto(header + question + b"".join(records), asker)
