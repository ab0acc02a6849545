"""Runs the Go module's own tests, which include the conformance cases and the example."""

import subprocess
from pathlib import Path

MODULE = Path(__file__).resolve().parents[2] / "clients/go"


def generated(folder):
    files = [*folder.glob("*.gen.go"), *folder.glob("internal/pb/*")]
    return {str(file.relative_to(folder)): file.read_text() for file in files}


def test_the_modules_tests_pass():
    # The lint stage runs vet, which is slow when cold.
    subprocess.run(["go", "test", "-count=1", "-vet=off", "./..."], cwd=MODULE, check=True)


def test_the_generated_code_is_fresh(tmp_path):
    subprocess.run([MODULE / "generate.sh", tmp_path], check=True)
    fresh, committed = generated(tmp_path), generated(MODULE)
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert fresh
    assert not stale, "run clients/generate.sh"
