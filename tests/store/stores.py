"""A store of either kind, the daemons on it, and the command."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from daemon import DEADLINE_SECONDS, Daemon, pb
from raw_calls import COLLIDE, overlapping, send


class Store:
    def __init__(self, binary: str, folder: Path, url: str = "") -> None:
        self.binary, self.folder, self.url = binary, folder, url
        self.data_dir = folder / "data"
        self.file = self.data_dir / "hullwire.db"
        self._daemons: list[Daemon] = []
        self.data_dir.mkdir(parents=True)

    def command(self, *flags: str) -> list[str]:
        where = ["--store", self.url] if self.url else ["--data-dir", str(self.data_dir)]
        return [self.binary, *where, *flags]

    def start(self, *flags: str, under: Sequence[str] = ()) -> Daemon:
        log = Path(tempfile.mkdtemp(dir=self.folder), "log")
        daemon = Daemon([*under, *self.command(*flags)], log)
        self._daemons.append(daemon)
        return daemon

    def refusal(self) -> str:
        """The one line with which a daemon must refuse to start."""
        command = self.command("--listen", "127.0.0.1:0")
        ended = subprocess.run(
            command, capture_output=True, text=True, timeout=DEADLINE_SECONDS, check=False
        )
        assert ended.returncode in (1, 2) and ended.stdout == ""
        (line,) = ended.stderr.splitlines()
        return line

    def close(self) -> None:
        for daemon in self._daemons:
            daemon.kill()
            sys.stderr.write(daemon.log())  # pytest shows it if the test failed


def stop(daemon: Daemon) -> None:
    daemon.channel.close()
    daemon.process.terminate()
    assert daemon.process.wait(DEADLINE_SECONDS) == 0


def command_for(daemon: Daemon, *arguments: Any) -> list[str]:
    program = Path(os.readlink(f"/proc/{daemon.process.pid}/exe")).with_name("hullwire")
    return [str(program), "--address", daemon.address, *map(str, arguments)]


def hullwire(daemon: Daemon, *arguments: Any, code: int = 0) -> str:
    """What the command prints: its result, or else its error."""
    ended = subprocess.run(
        command_for(daemon, *arguments), capture_output=True, text=True, timeout=120, check=False
    )
    assert ended.returncode == code, ended.stderr
    return ended.stderr if code else ended.stdout


def hits(daemon: Daemon, shape: str) -> bool:
    """Whether two of them overlap about half a metre apart."""
    return pb.CollideResponse.FromString(send(daemon, COLLIDE, overlapping(1, shape))).hits[0]


def listing(daemon: Daemon) -> dict[str, list[str]]:
    """Every shape's names, by its id."""
    pages = [daemon.call("ShapeService/ListShapes")]
    while token := pages[-1].next_page_token:
        pages.append(daemon.call("ShapeService/ListShapes", page_token=token))
    return {info.id: list(info.names) for page in pages for info in page.shapes}


def scene_names(daemon: Daemon) -> list[str]:
    pages = [daemon.call("SceneService/ListScenes")]
    while token := pages[-1].next_page_token:
        pages.append(daemon.call("SceneService/ListScenes", page_token=token))
    return [info.name for page in pages for info in page.scenes]


def delete(daemon: Daemon, *shapes: str) -> None:
    daemon.call("ShapeService/DeleteShapes", shapes=shapes)
