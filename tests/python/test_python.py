"""Runs the Python client's own tests, and tries it as a user installs it."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
CLIENT = PROJECT / "clients/python"
DAEMON = os.environ.get("HULLWIRED", str(PROJECT / "build/release/bin/hullwired"))
SERVE = "import hullwire, os; os.environ['HULLWIRE_ADDRESS'] = hullwire.serve().address\n"


def run(*words, cwd=CLIENT, **variables):
    variables |= {"HULLWIRED": DAEMON, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    done = subprocess.run(
        words, cwd=cwd, env=os.environ | variables, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def first_example(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)[0]


@pytest.fixture(scope="module")
def python():
    run(CLIENT / "environment.sh")
    return PROJECT / "build/python-env/bin/python"


def test_on_debians_grpc_protobuf_and_numpy():
    run(sys.executable, "-m", "pytest", "-q", "--ignore=tests/extras", PYTHONPATH=f"{CLIENT}/src")


def test_on_new_releases_with_the_extras_and_examples(python):
    run(python, "-m", "pytest", "-q")


def test_the_example_of_a_simulation_prints_what_it_says():
    example = first_example(PROJECT / "docs/simulation.md")
    printed = run(sys.executable, "-c", SERVE + example, PYTHONPATH=f"{CLIENT}/src")
    assert printed == example.rpartition("# ")[2]


def test_the_compiled_contract_is_fresh(tmp_path):
    run(CLIENT / "generate.sh", tmp_path / "fresh")
    committed = CLIENT / "src/hullwire/_wire/contract.binpb"
    assert (tmp_path / "fresh").read_bytes() == committed.read_bytes(), "run clients/generate.sh"


def as_wheel(python, folder):
    run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, CLIENT)
    (wheel,) = folder.glob("hullwire-*-py3-none-any.whl")
    assert "hullwire/py.typed" in zipfile.ZipFile(wheel).namelist()
    return wheel


def as_git_url(_, folder):
    # A repository of its own, so that this also works on uncommitted changes and in an archive.
    shutil.copytree(
        CLIENT, folder / "clients/python", ignore=shutil.ignore_patterns(".*", "__pycache__")
    )
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=t", "-c", "user.email=t@t.invalid", "commit", "-m.", cwd=folder)
    return f"git+file://{folder}#subdirectory=clients/python"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_the_first_example_runs_once_installed(python, package, tmp_path):
    source = package(python, tmp_path / "package")
    run(sys.executable, "-m", "venv", "--without-pip", "--system-site-packages", tmp_path / "user")
    users_python = tmp_path / "user/bin/python"
    run(python, "-m", "pip", "--python", users_python, "install", source)
    example = first_example(CLIENT / "README.md")
    assert len(example.splitlines()) < 10
    printed = run(users_python, "-c", f"{SERVE}{example}print(hullwire.__file__)", cwd=tmp_path)
    answer, location = printed.splitlines()
    assert answer == "[ True] [-0.25]"
    assert Path(location).is_relative_to(tmp_path / "user")
