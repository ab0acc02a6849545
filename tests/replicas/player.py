"""Steps a durable scene through the Python client, once for each line that it reads. It has a
process of its own, since the tests' stubs have the client's package name.

usage: player.py ADDRESS CA_FILE
"""

import sys

import hullwire


def play(address: str, ca_file: str) -> None:
    with hullwire.connect(address, tls=hullwire.Tls(ca=ca_file), retry_seconds=60) as client:
        stream = client.create_scene("match", durable=True).step_stream()
        for _ in sys.stdin:
            try:
                stream.send()
                print(stream.receive().tick, flush=True)
            except hullwire.TicksLostError:
                print("lost", flush=True)
                stream = client.open_scene("match").step_stream()


if __name__ == "__main__":
    play(*sys.argv[1:])
