"""Times hullwire beside its peers, checks every answer, and prints the tables as Markdown.

It fails if hullwire gives a wrong flag, or a distance or time of impact outside the contract's
bound. Installing Jolt and Coal needs micromamba on PATH.
"""

import argparse
import shlex
import sys
from itertools import tee
from pathlib import Path

from bench import daemon, goals, machine, plan, prepare, publish, report
from bench.engines import ADAPTERS
from bench.failure import BenchmarkError
from bench.generate import public_meshes
from bench.generate.folder import WorkloadFolder
from bench.measure import Result, measure
from bench.rounds import FEWEST_ROUNDS, USUAL_ROUNDS, command
from bench.rows.row import Row
from bench.tables import TABLES


def parse_arguments() -> argparse.Namespace:
    built = prepare.PROJECT / "build"
    parser = argparse.ArgumentParser("tests/benchmarks/run.sh", description=__doc__)
    add = parser.add_argument
    add(
        "--rows",
        nargs="+",
        default=[""],
        metavar="TEXT",
        help="only rows whose TABLE/JOB/WORKLOAD$ holds one of these, such as flags or "
        f"swarm-1000$; the tables are {', '.join(TABLES)}",
    )
    add("--engines", nargs="+", choices=ADAPTERS, default=ADAPTERS, help="only these")
    add("--rounds", type=int, help=f"at least {FEWEST_ROUNDS} (default: up to {USUAL_ROUNDS})")
    add("--seed", type=int, default=1, help="of the workloads")
    add("--workloads", type=Path, metavar="DIR", help="default: build/workloads-SEED")
    add("--meshes", type=Path, metavar="DIR", help="the public ones; default: ../shared/meshes")
    add("--peers", type=Path, metavar="DIR", default=built / "peers", help="default: build/peers")
    add("--build", type=Path, metavar="DIR", default=built / "release", help="CMake's folder")
    add("--no-build", action="store_true", help="time the programs as they are")
    add("--commands", action="store_true", help="print the adapters' commands, and time nothing")
    add("--publish", action="store_true", help="write a whole run into the manual and the README")
    arguments = parser.parse_args()
    partial = arguments.rows != [""] or set(arguments.engines) != set(ADAPTERS)
    if arguments.publish and (partial or arguments.commands):
        parser.error("--publish needs a whole run, without --rows, --engines or --commands")
    if arguments.seed < 0:
        parser.error("--seed must not be negative")
    if arguments.rounds is not None and arguments.rounds < FEWEST_ROUNDS:
        parser.error(f"--rounds must be at least {FEWEST_ROUNDS}")
    arguments.workloads = arguments.workloads or built / f"workloads-{arguments.seed}"
    if arguments.meshes and not arguments.meshes.is_dir():
        parser.error(f"--meshes {arguments.meshes} is not a folder")
    arguments.meshes = arguments.meshes or prepare.PROJECT.parent / "shared" / "meshes"
    return arguments


def choose_rows(arguments: argparse.Namespace, instruction_sets: list[str]) -> list[Row]:
    rows = []
    for whole in plan.all_rows(instruction_sets):
        row = whole.only(arguments.engines)
        # A row about the daemon would otherwise hold nothing but its baselines.
        if row.engines and row.needs_daemon == whole.needs_daemon:
            rows.append(row)
    for text in arguments.rows:
        if not any(text in f"{row.name}$" for row in rows):
            names = ", ".join(row.name for row in rows)
            raise BenchmarkError(f"--rows {text} matches none of {names}")
    return [row for row in rows if any(text in f"{row.name}$" for text in arguments.rows)]


def rows_to_skip(rows: list[Row], meshes: Path) -> dict[str, Path]:
    """The name of each row whose public meshes are not all there, and the first that is not."""
    missing = {
        row.name: [path for path in public_meshes.paths(meshes, row.workload) if not path.is_file()]
        for row in rows
    }
    return {name: paths[0].relative_to(meshes) for name, paths in missing.items() if paths}


def measure_and_print(
    folders: prepare.Folders, rows: list[Row], rounds: int | None
) -> list[Result]:
    arriving, kept = tee((row, measure(folders, row, rounds)) for row in rows)
    for line in report.tables(arriving):
        print(line, flush=True)
    return list(kept)


def run(arguments: argparse.Namespace) -> None:
    workloads = WorkloadFolder(arguments.workloads.resolve(), arguments.meshes, arguments.seed)
    folders = prepare.Folders(arguments.build.resolve(), arguments.peers.resolve(), workloads)
    # Which adapters and files the rows need does not depend on the instruction set.
    chosen = choose_rows(arguments, ["auto"])
    skipped = rows_to_skip(chosen, arguments.meshes)
    if len(skipped) == len(chosen):
        raise BenchmarkError(f"no row can run. {report.skipped(skipped).strip()}")
    if arguments.publish:
        publish.check_pages(prepare.PROJECT)
    workloads.claim()
    chosen = [row for row in chosen if row.name not in skipped]
    adapters = {engine.adapter for row in chosen for engine in row.engines}
    if not arguments.no_build:
        prepare.install_peers(folders, adapters)
        prepare.build(folders, adapters)
    prepare.check_built(folders, adapters)
    for row in chosen:
        for workload in row.workloads:
            workloads.write_if_missing(workload)

    rows = choose_rows(arguments, machine.instruction_sets(folders))
    rows = [row for row in rows if row.name not in skipped]
    if arguments.commands:
        for row in rows:
            for engine in row.engines:
                print(shlex.join(command(folders, row, engine)))
        print(report.skipped(skipped), end="", file=sys.stderr)
        return

    facts = machine.describe(folders, adapters) | {"Seed": str(arguments.seed)}
    count = arguments.rounds or f"{FEWEST_ROUNDS} to {USUAL_ROUNDS}"
    facts["Rounds"] = f"{count}, interleaved; each time is their median"
    if "wire" in adapters:
        facts["Idle daemon"] = f"{daemon.idle_resident_bytes(folders.daemon) / 1e6:.1f} MB resident"
    preface = report.facts(facts) + report.skipped(skipped)
    print(preface, end="")

    results = measure_and_print(folders, rows, arguments.rounds)
    standings = goals.standings(results)
    print(*goals.table(standings), sep="\n")
    wrong = [
        row.name
        for row, measurements in results
        if any(m.engine.ours and not m.accuracy.keeps_contract for m in measurements)
    ]
    if wrong:
        raise BenchmarkError(f"hullwire gave wrong answers in {', '.join(wrong)}")
    if arguments.publish:
        lines = [preface.rstrip(), *goals.table(standings), *report.tables(results)]
        publish.write(prepare.PROJECT, "\n".join(lines), standings)


if __name__ == "__main__":
    try:
        run(parse_arguments())
    except (BenchmarkError, FileNotFoundError) as error:
        sys.exit(f"error: {error}")
