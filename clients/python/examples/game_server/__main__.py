"""An authoritative game server: 64 players at 60 Hz, with lag compensation and checked moves.

Run this folder: python examples/game_server. It starts a daemon of its own.
"""

import argparse
import time
from collections import Counter

import numpy as np
from players import COUNT, Players
from referee import Referee

import hullwire

TICKS_PER_SECOND = 60


def verdict(target: int, player: int | None, part: str) -> str:
    if player == target:
        return "hit the head" if part == "head" else "hit the target elsewhere"
    return "hit another player" if player is not None else f"hit {part}"


def play(client: hullwire.Client, ticks: int) -> None:
    players = Players()
    referee = Referee(client, players.claims(0, 0.0))
    rewound: Counter[str] = Counter()
    present: Counter[str] = Counter()
    busy = []
    start = time.monotonic()
    for tick in range(1, ticks + 1):
        now = tick / TICKS_PER_SECOND
        time.sleep(max(0, start + now - time.monotonic()))
        began = time.monotonic()

        claims = players.claims(tick, now)
        for player in referee.move(now, claims, players.headings(now)):
            print(
                f"Tick {tick}: player {player}'s move to x = {claims[player, 0]:.2f} is rejected; "
                f"it ends at x = {referee.positions[player, 0]:.2f}."
            )
        players.hear(now, referee.positions)

        shooters, targets, aims = players.shots(tick, now)
        # The second judgement only shows what rewinding is worth.
        for tally, times in ((rewound, now - players.lags[shooters]), (present, np.array(now))):
            outcomes = zip(targets, referee.shoot(shooters, aims, times), strict=True)
            tally.update(verdict(target, *outcome) for target, outcome in outcomes)
        busy.append(time.monotonic() - began)

    print(f"\n{rewound.total()} shots, each aimed at a head as its shooter saw it:")
    print(f"{'':26}{'rewound':>8}{'not rewound':>13}")
    for outcome, _ in (rewound + present).most_common():
        print(f"{outcome:26}{rewound[outcome]:8}{present[outcome]:13}")
    print(
        f"\n{COUNT} players, {ticks} ticks. The median tick took {1000 * np.median(busy):.1f} ms."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=5, choices=range(1, 601), metavar="1-600")
    options = parser.parse_args()
    with hullwire.serve() as daemon, daemon.connect() as client:
        play(client, options.seconds * TICKS_PER_SECOND)


if __name__ == "__main__":
    main()
