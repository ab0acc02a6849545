"""A backup's framing as docs/storage.md gives it, and the calls that carry one."""

import hashlib
import struct
from collections.abc import Iterable
from typing import Any

from daemon import DEADLINE_SECONDS, Daemon
from raw_calls import field

SHAPE, USE, FORM_PIECE, NAME, SCENE, PIN, SCENE_CHUNK, END = range(1, 9)
RESTORE = "/hullwire.admin.v1.BackupService/Restore"

Record = tuple[int, bytes]


def records_of(backup: bytes) -> list[Record]:
    records, start = [], 16
    while start < len(backup):
        kind, length = struct.unpack_from("<II", backup, start)
        records.append((kind, backup[start + 8 : start + 8 + length]))
        start += 8 + length + 32
    return records


def sealed(records: Iterable[Record], version: int = 1) -> bytes:
    start = b"\x89HWB\r\n\x1a\n" + struct.pack("<I", version)
    chain = start + hashlib.sha256(start).digest()[:4]
    parts = [chain]
    for kind, payload in records:
        framed = struct.pack("<II", kind, len(payload)) + payload
        chain = hashlib.sha256(chain + framed).digest()
        parts += [framed, chain]
    return b"".join(parts)


def restore(daemon: Daemon, backup: bytes, piece: int = 4000) -> Any:
    pieces = (field(2, backup[start : start + piece]) for start in range(0, len(backup), piece))
    return daemon.channel.stream_unary(RESTORE)(pieces, timeout=DEADLINE_SECONDS)
