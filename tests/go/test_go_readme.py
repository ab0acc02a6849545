"""Follows the Go client's README outside the checkout, by its own commands and code."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from certificates import guard
from daemon import running

MODULE = Path(__file__).resolve().parents[2] / "clients/go"
README = (MODULE / "README.md").read_text()
FROM_CHECKOUT, FROM_GIT = re.findall(r"```sh\n(.*?)```", README, re.DOTALL)
FIRST, *LATER = re.findall(r"```go\n(.*?)```", README, re.DOTALL)


@pytest.fixture
def address():
    with running(os.environ["HULLWIRED"]) as daemon:
        yield daemon.address


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A repository with the module as it is now, committed or not."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    # The same files make the same commit, so Go's cache does not grow with each run.
    for role in ("AUTHOR", "COMMITTER"):
        for name, value in {"NAME": "test", "EMAIL": "", "DATE": "2020-01-01T00:00Z"}.items():
            monkeypatch.setenv(f"GIT_{role}_{name}", value)
    folder = tmp_path / "checkout"
    shutil.copytree(MODULE, folder / "clients/go")
    commit = "git init -qb main && git add . && git commit -qm module"
    subprocess.run(commit, shell=True, cwd=folder, check=True)
    return folder


def assert_prints_its_comments(program, install, folder, **variables):
    folder.mkdir(exist_ok=True)
    (folder / "main.go").write_text(program)
    printed = subprocess.check_output(
        ["bash", "-ec", f"go mod init app.invalid/app\n{install}go run ."],
        cwd=folder,
        env=os.environ | variables,
        text=True,
    )
    promised = re.findall(r"fmt\.Print.* // (.*)", program)
    assert promised
    assert printed.splitlines() == promised


def test_the_first_example_is_under_ten_lines():
    assert re.search(r"func main\(\) {\n(\t.*\n){1,9}}", FIRST)


def test_the_first_example_runs_from_a_git_url(checkout, address, tmp_path):
    app = tmp_path / "app"
    url = checkout.as_uri()
    assert_prints_its_comments(FIRST, FROM_GIT, app, URL=url, HULLWIRE_ADDRESS=address)
    assert re.search(r"clients/go v0\.0\.0-\d+-\w+", (app / "go.mod").read_text())


def test_every_example_runs_from_a_checkout(checkout, address, tmp_path):
    app = tmp_path / "app"
    app.mkdir()
    program = FIRST.replace('"log"', '"log"; "bytes"; "errors"; "os"')
    program = program.replace("}\n\nfunc check", "".join(LATER) + "}\n\nfunc check")
    program = program.replace(
        "defer secure.Close()", "_, err = secure.ServerInfo(ctx)\ncheck(err)\ndefer secure.Close()"
    )
    with running(os.environ["HULLWIRED"], guard(app)) as guarded:
        program = program.replace("collide.example:7447", guarded.address)
        variables = {"CHECKOUT": str(checkout), "HULLWIRE_ADDRESS": address, "MY_TOKEN": "reader"}
        assert "secure.ServerInfo" in program
        assert_prints_its_comments(program, FROM_CHECKOUT, app, **variables)
