"""Times hullwire beside its peers, checks every answer, and prints the tables as Markdown.

It fails if hullwire gives a wrong flag or a depth outside the contract's bound. Installing Jolt
needs micromamba on PATH.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from bench import daemon, machine, plan, prepare, report
from bench.failure import BenchmarkError
from bench.rounds import measure

FEWEST_ROUNDS = 7


def parse_arguments() -> argparse.Namespace:
    built = prepare.PROJECT / "build"
    parser = argparse.ArgumentParser("tests/benchmarks/run.sh", description=__doc__)
    add = parser.add_argument
    add(
        "--rows",
        nargs="+",
        default=[""],
        metavar="TEXT",
        help="only rows whose TABLE/JOB/WORKLOAD holds one of these, such as flags, rock64 or "
        f"thread/manifolds/box; the tables are {', '.join(plan.TABLES)}",
    )
    add("--engines", nargs="+", choices=plan.ADAPTERS, default=plan.ADAPTERS, help="only these")
    add("--rounds", type=int, default=21, help=f"at least {FEWEST_ROUNDS} (default: 21)")
    add("--seed", type=int, default=1, help="of the workloads, if they must be written")
    add("--workloads", type=Path, metavar="DIR", help="default: build/workloads-SEED")
    add("--peers", type=Path, metavar="DIR", default=built / "peers", help="default: build/peers")
    add("--build", type=Path, metavar="DIR", default=built / "release", help="CMake's folder")
    add("--no-build", action="store_true", help="time the programs as they are")
    arguments = parser.parse_args()
    if arguments.rounds < FEWEST_ROUNDS:
        parser.error(f"--rounds must be at least {FEWEST_ROUNDS}")
    arguments.workloads = arguments.workloads or built / f"workloads-{arguments.seed}"
    return arguments


def choose_rows(arguments: argparse.Namespace, instruction_sets: list[str]) -> list[plan.Row]:
    rows = [row.only(arguments.engines) for row in plan.all_rows(instruction_sets)]
    # Without the daemon, the wire's table would hold nothing but its baseline.
    rows = [row for row in rows if row.table != "wire" or "wire" in arguments.engines]
    rows = [row for row in rows if row.engines]
    for text in arguments.rows:
        if not any(text in row.name for row in rows):
            names = ", ".join(row.name for row in rows)
            raise BenchmarkError(f"--rows {text} matches none of {names}")
    return [row for row in rows if any(text in row.name for text in arguments.rows)]


def run(arguments: argparse.Namespace) -> None:
    folders = prepare.Folders(
        arguments.build.resolve(), arguments.peers.resolve(), arguments.workloads.resolve()
    )
    # Which adapters the rows need does not depend on the instruction set.
    adapters = {
        engine.adapter for row in choose_rows(arguments, ["auto"]) for engine in row.engines
    }
    if not arguments.no_build:
        prepare.install_peers(folders, adapters)
        prepare.build(folders, adapters)
    prepare.write_workloads(folders.workloads, arguments.seed)

    facts = machine.describe(folders, adapters)
    facts["Rounds"] = f"{arguments.rounds}, interleaved; each time is their median"
    if "wire" in adapters:
        facts["Idle daemon"] = f"{daemon.idle_resident_bytes(folders.daemon) / 1e6:.1f} MB resident"
    print(report.facts(facts), end="")

    wrong: list[str] = []

    def results() -> Iterator[report.Result]:
        for row in choose_rows(arguments, machine.instruction_sets(folders)):
            measurements = measure(folders, row, arguments.rounds)
            if any(m.engine.ours and not m.accuracy.keeps_contract for m in measurements):
                wrong.append(row.name)
            yield row, measurements

    for line in report.tables(results()):
        print(line, flush=True)
    if wrong:
        raise BenchmarkError(f"hullwire gave wrong answers in {', '.join(wrong)}")


if __name__ == "__main__":
    try:
        run(parse_arguments())
    except (BenchmarkError, FileNotFoundError) as error:
        sys.exit(f"error: {error}")
