"""What cannot run without an engine or a cluster is at least read by its own tools."""

import json
import os
import subprocess

import pytest
from deployment_files import BUILD, COMPOSE_FILES, DEPLOY, PROJECT, UNIT


def run(*command, **variables):
    done = subprocess.run(
        command,
        cwd=PROJECT,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_the_dockerfile():
    run("hadolint", "Dockerfile")


def test_the_workflow():
    run("actionlint", *PROJECT.glob(".github/workflows/*.yml"))


@pytest.mark.parametrize("file", COMPOSE_FILES, ids=lambda file: file.name)
def test_a_compose_file(file):
    done = run("docker-compose", "-f", file, "config", "--format=json", POSTGRES_PASSWORD="p")
    assert done.stderr == ""
    for service in json.loads(done.stdout)["services"].values():
        assert service.get("build", {}).get("context", str(PROJECT)) == str(PROJECT)
        mounts = [mount for mount in service.get("volumes", []) if mount["type"] == "bind"]
        assert all(os.path.isfile(mount["source"]) for mount in mounts)
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", []))


def test_the_kubernetes_manifests(tmp_path):
    whole = run("kustomize", "build", DEPLOY / "kubernetes").stdout
    # The map, and the volume that refers to it.
    assert whole.count("name: hullwire-proxy-") == 2
    (tmp_path / "whole.yaml").write_text(whole)
    said = run("kubernetes-validate", "--strict", tmp_path / "whole.yaml")
    assert (said.stdout + said.stderr).count("passed for resource") == whole.count("\n---\n") + 1


def test_the_unit(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("ExecStart=", f"ExecStart={BUILD}/bin/"))
    # An unknown key is only a warning.
    assert UNIT.name not in run("systemd-analyze", "verify", unit).stderr
    # 1.5 of 10. Most of what is left is that it uses the network.
    run("systemd-analyze", "security", "--offline=true", "--threshold=15", unit)
