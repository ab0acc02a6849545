"""Asks a daemon for the frames of the scene "swarm", as an open inspector does, and draws nothing.

A round is one frame. Its own setting: http=HOST:PORT. clients/inspector/src/views/scene/feed.ts
has the page's side.
"""

import sys
import time
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

GET_FRAME = "/hullwire.inspector.v1.InspectorService/GetFrame"
# scene: "swarm", max_contact_pairs: 1000, after_event: 0
REQUEST = b"\x0a\x05swarm\x18\xe8\x07\x30\x00"
SHORTEST_PERIOD_SECONDS = 0.033
PERIOD_SECONDS_PER_BODY = 1e-5
# Fewer than a pose takes.
LEAST_BYTES_PER_BODY = 28
# For the other client to make the scene.
START_SECONDS = 30


def fetch_frame(connection: HTTPConnection, bodies: int) -> None:
    give_up = time.monotonic() + START_SECONDS
    while True:
        connection.request("POST", GET_FRAME, REQUEST, {"Content-Type": "application/proto"})
        response = connection.getresponse()
        frame = response.read()
        if response.status == HTTPStatus.OK and len(frame) >= LEAST_BYTES_PER_BODY * bodies:
            return
        if time.monotonic() > give_up:
            sys.exit(f"error: GetFrame gave {response.status} and {frame[:200]!r}")
        time.sleep(SHORTEST_PERIOD_SECONDS)


def main() -> None:
    settings = dict(word.split("=", 1) for word in sys.argv[1:])
    with Path(settings["frames"]).open("rb") as swarm:
        bodies = int.from_bytes(swarm.read(4), "little")
    period = max(SHORTEST_PERIOD_SECONDS, PERIOD_SECONDS_PER_BODY * bodies)
    connection = HTTPConnection(settings["http"])
    for _ in sys.stdin:
        start = time.monotonic()
        fetch_frame(connection, bodies)
        seconds = time.monotonic() - start
        time.sleep(max(0, period - seconds))
        print(seconds, flush=True)


if __name__ == "__main__":
    main()
