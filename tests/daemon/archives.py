"""Imports a scene archive, and takes one apart as docs/storage.md gives it."""

import hashlib
import struct
from typing import Any

from daemon import Daemon, pb
from scene import Scene


def send_archive(daemon: Daemon, messages: Any) -> Any:
    rpc = daemon.channel.stream_unary(
        "/hullwire.v1.SceneService/ImportScene",
        pb.ImportSceneRequest.SerializeToString,
        pb.ImportSceneResponse.FromString,
    )
    return rpc((pb.ImportSceneRequest(**fields) for fields in messages), timeout=30).info


def imported(daemon: Daemon, archive: bytes, name: str = "", piece: int = 1000) -> Scene:
    pieces = [{"data": archive[start : start + piece]} for start in range(0, len(archive), piece)]
    return Scene(daemon, send_archive(daemon, [{"scene": name}, *pieces]).name, create=False)


def fields_of(archive: bytes) -> dict[int, bytes]:
    fields, rest = {}, archive[24:-32]
    while rest:
        number, length = struct.unpack_from("<IQ", rest)
        fields[number], rest = rest[12 : 12 + length], rest[12 + length :]
    return fields


def sealed(fields: dict[int, bytes], version: int = 1) -> bytes:
    contents = b"".join(
        struct.pack("<IQ", n, len(payload)) + payload for n, payload in fields.items()
    )
    header = b"\x89HWS\r\n\x1a\n" + struct.pack("<QI", 24 + len(contents) + 32, version)
    archive = header + hashlib.sha256(header).digest()[:4] + contents
    return archive + hashlib.sha256(archive).digest()
