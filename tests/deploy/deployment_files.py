"""Reads what the deployment files tell the daemon and the proxy."""

import re
import shlex
from pathlib import Path
from typing import Any

import yaml

PROJECT = Path(__file__).resolve().parents[2]
DEPLOY = PROJECT / "deploy"
BUILD = PROJECT / "build/release"
COMPOSE_FILES = sorted(DEPLOY.glob("compose/*.yaml"))
UNIT = DEPLOY / "systemd/hullwired.service"


def instruction(name: str) -> str:
    """The Dockerfile's last of that name."""
    text = (PROJECT / "Dockerfile").read_text().replace("\\\n", "")
    return re.findall(rf"^{name} (.+)", text, re.MULTILINE)[-1]


def image_variables() -> dict[str, str]:
    return dict(word.split("=", 1) for word in shlex.split(instruction("ENV")))


def compose_service(file: str, name: str) -> Any:
    return yaml.safe_load((DEPLOY / "compose" / file).read_text())["services"][name]


def manifests() -> dict[tuple[str, str], Any]:
    """By kind and name."""
    files = yaml.safe_load((DEPLOY / "kubernetes/kustomization.yaml").read_text())["resources"]
    texts = [(DEPLOY / "kubernetes" / file).read_text() for file in files if file.endswith(".yaml")]
    objects = [item for text in texts for item in yaml.safe_load_all(text)]
    return {(item["kind"], item["metadata"]["name"]): item for item in objects}


def container(deployment: str) -> Any:
    return manifests()["Deployment", deployment]["spec"]["template"]["spec"]["containers"][0]


def container_variables(deployment: str) -> dict[str, str]:
    """One that the cluster fills in is empty."""
    return {entry["name"]: entry.get("value", "") for entry in container(deployment)["env"]}


def unit_command() -> list[str]:
    return shlex.split(re.findall(r"^ExecStart=(.+)", UNIT.read_text(), re.MULTILINE)[0])
