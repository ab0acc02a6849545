"""Runs the TypeScript client's own tests, its example and its README against real daemons."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import workloads
from certificates import guard
from daemon import BINARY, ROOT, running

CLIENT = ROOT / "clients" / "typescript"
TSC = CLIENT / "node_modules" / ".bin" / "tsc"
HULLWIRED = os.environ.get("HULLWIRED", BINARY)
BLOCKS = re.findall(r"```js\n(.*?)```", (CLIENT / "README.md").read_text(), re.DOTALL)
# All but the last, which is about TLS, go on from each other.
PROGRAMS = {"first": BLOCKS[0], "tour": "".join(BLOCKS[:-1]), "secure": BLOCKS[-1]}


def run(*command, cwd=CLIENT, **variables):
    usual = {k: v for k, v in os.environ.items() if k not in ("HULLWIRE_ADDRESS", "HULLWIRE_TOKEN")}
    environment = usual | variables | {"NO_COLOR": "1"}
    result = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=300, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def assert_prints_what_it_says(name, folder, address, **variables):
    said = re.findall(r"console\.log\(.*; // (.*)", PROGRAMS[name])
    Path(folder, f"{name}.mjs").write_text(PROGRAMS[name])
    printed = run("node", f"{name}.mjs", cwd=folder, HULLWIRE_ADDRESS=address, **variables)
    assert said and printed.splitlines() == said


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    """Packing also builds dist/, which the client's own tests import."""
    folder = tmp_path_factory.mktemp("package")
    run(CLIENT / "dependencies.sh")
    run("npm", "pack", "--pack-destination", folder)
    (archive,) = folder.iterdir()
    return archive


@pytest.fixture(scope="session")
def compiled(package):
    shutil.rmtree(CLIENT / "build", ignore_errors=True)
    # Types are the linter's job.
    run(TSC, "--project", "test", "--noCheck")
    return CLIENT / "build"


@pytest.fixture(scope="session")
def project(package, tmp_path_factory):
    """A user's own, outside the checkout."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text("{}")
    pinned = json.loads((CLIENT / "package.json").read_text())["devDependencies"]
    extras = [f"{name}@{pinned[name]}" for name in ("three", "@types/three", "@types/node")]
    quiet = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]
    run("npm", "install", *quiet, package, *extras, cwd=folder)
    return folder


def test_generated_code_is_fresh(tmp_path):
    run(CLIENT / "generate.sh", tmp_path)
    made, kept = (
        {file.name: file.read_text() for file in folder.iterdir()}
        for folder in (tmp_path, CLIENT / "src" / "generated")
    )
    assert made == kept, "run clients/generate.sh"


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (CLIENT / "package-lock.json").read_text()


def test_the_package_has_the_projects_version_and_the_readme_names_it(package):
    version = re.search(r"project\(hullwire VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
    assert package.name == f"hullwire-{version[1]}.tgz"
    assert package.name in (CLIENT / "README.md").read_text()


@pytest.mark.parametrize("name", sorted(file.stem for file in CLIENT.glob("test/*.test.ts")))
def test_the_clients_own_tests(compiled, name):
    report = run("node", "--test-reporter=tap", compiled / f"test/{name}.js", HULLWIRED=HULLWIRED)
    totals = dict(re.findall(r"^# (tests|pass) (\d+)$", report, re.MULTILINE))
    assert int(totals["pass"]) == int(totals["tests"]) > 0


def test_the_walker_climbs_the_kerb_and_stops_at_the_wall(compiled):
    with running(HULLWIRED) as daemon:
        printed = run("node", compiled / "examples/walker.js", HULLWIRE_ADDRESS=daemon.address)
    assert printed.splitlines() == [
        "entered the doorway",
        "exited the doorway",
        "stopped at x = 7.6, y = 1.1",
    ]


@pytest.mark.parametrize("name", ["first", "tour"])
def test_the_readme_runs_from_the_installed_package(project, name):
    with running(HULLWIRED) as daemon:
        assert_prints_what_it_says(name, project, daemon.address)


def test_the_readmes_tls_example_runs(project):
    with running(HULLWIRED, guard(project)) as daemon:
        assert_prints_what_it_says("secure", project, daemon.address, HULLWIRE_TOKEN="reader")
        with pytest.raises(AssertionError, match="does not know the token"):
            assert_prints_what_it_says("secure", project, daemon.address, HULLWIRE_TOKEN="barley")


def test_the_readme_is_strict_typescript_against_the_installed_types(project):
    for name, code in PROGRAMS.items():
        (project / f"{name}.mts").write_text(code)
    misuse = """// @ts-expect-error: were the types missing or `any`, this would pass.
        await client.collide({ bodies, detail: "everything" });"""
    (project / "misuse.mts").write_text(PROGRAMS["first"] + misuse)
    flags = ["--strict", "--noEmit", "--skipLibCheck", "--module", "node16", "--types", "node"]
    assert run(TSC, *flags, *project.glob("*.mts"), cwd=project) == ""


def test_the_first_example_is_under_ten_lines():
    assert len(PROGRAMS["first"].splitlines()) < 10


@pytest.mark.parametrize("family", ["box", "rock12"])
def test_the_benchmarks_adapter_gives_the_exact_answers(package, tmp_path, family):
    rng = np.random.default_rng(1)
    hulls = [workloads.make_hull(rng, family) for _ in range(4)]
    pairs = workloads.make_pairs(rng, hulls, "near", 30)
    files = {"shapes": f"{family}.hulls", "pairs": "near.pairs", "answers": "answers"}
    parts = [part for hull in hulls for part in (workloads.u32(len(hull)), hull.astype("<f4"))]
    workloads.write(tmp_path / files["shapes"], workloads.u32(len(hulls)), *parts)
    workloads.write(tmp_path / files["pairs"], workloads.u32(len(pairs)), pairs)
    adapter = ROOT / "tests/benchmarks/adapters/typescript_client.mjs"
    command = ["node", adapter, "job=manifolds", "batches=2", *map("=".join, files.items())]
    with running(HULLWIRED) as daemon:
        command.append(f"address={daemon.address}")
        subprocess.run(command, input=b"\n", cwd=tmp_path, timeout=60, check=True)
    answers = np.fromfile(tmp_path / "answers", [("hit", "<u4"), ("distance", "<f4")])
    exact = np.tile(pairs["distance"], 2)
    assert 0 < answers["hit"].sum() < len(exact)
    assert list(answers["hit"]) == list(exact <= 0)
    assert answers["distance"] == pytest.approx(np.minimum(exact, 0), abs=1e-4)
