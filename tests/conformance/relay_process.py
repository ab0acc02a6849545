"""Runs relay.py for a test that is written in Python."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any


class Relay:
    def __init__(self, commands: IO[str], replies: IO[str]) -> None:
        self._commands = commands
        self._replies = replies
        self.files: dict[str, str] = json.loads(replies.readline())
        self.address = self.files.pop("address")

    def tell(self, command: str) -> dict[str, Any]:
        print(command, file=self._commands, flush=True)
        reply = json.loads(self._replies.readline())
        assert "error" not in reply, reply
        return reply

    def calls(self) -> list[dict[str, Any]]:
        return self.tell("calls")["calls"]


@contextmanager
def relaying(daemon: str, *flags: str) -> Iterator[Relay]:
    command = ["/usr/bin/python3", str(Path(__file__).with_name("relay.py")), daemon, *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        yield Relay(process.stdin, process.stdout)
