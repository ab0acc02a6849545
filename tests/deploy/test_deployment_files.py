"""Holds the deployment files to the daemon, the proxy's configuration and each other."""

import json
import os
import re
import subprocess
import tomllib
import urllib.request

import pytest
from daemon import BINARY, running
from deployment_files import (
    BUILD,
    DEPLOY,
    PROJECT,
    compose_service,
    container,
    container_variables,
    image_variables,
    instruction,
    manifests,
    unit_command,
)

DAEMONS = {
    "compose": compose_service("compose.yaml", "hullwire")["environment"],
    "compose replicas": compose_service("replicas.yaml", "replica")["environment"],
    "kubernetes": container_variables("hullwire-replica"),
}
PROXIES = {
    "compose": compose_service("replicas.yaml", "proxy")["environment"],
    "kubernetes": container_variables("hullwire-proxy"),
}
PROXY = DEPLOY / "proxy/haproxy.cfg"


@pytest.fixture(scope="module")
def flags():
    return set(re.findall(r"--[\w-]+", subprocess.check_output([BINARY, "--help"], text=True)))


def as_flag(name):
    return "--" + name.removeprefix("HULLWIRE_").lower().replace("_", "-")


def test_every_flag_key_and_variable_is_the_daemons(flags):
    settings = (DEPLOY / "systemd/hullwired.toml").read_text()
    names = [*tomllib.loads(re.sub(r"^#(?=\w)", "", settings, flags=re.MULTILINE))]
    for variables in (image_variables(), *DAEMONS.values()):
        names += [name for name in variables if name.startswith("HULLWIRE_")]
    names.remove("HULLWIRE_ADDRESS")
    used = {*map(as_flag, names), *(word for word in unit_command() if word.startswith("--"))}
    assert {"--tls-key", "--store", "--config"} <= used <= flags


@pytest.mark.parametrize("name", DAEMONS)
def test_a_container_starts_with_its_variables_and_is_guarded(name, tmp_path):
    variables = image_variables() | DAEMONS[name]
    assert "HULLWIRE_TOKENS_FILE" in variables
    assert "HULLWIRE_INSECURE" not in variables
    (tmp_path / "tokens").write_text(f"admin {'a1' * 16}\n")
    # Only the places change.
    variables = {
        key: re.sub(r"0\.0\.0\.0:\d+", "127.0.0.1:0", text) for key, text in variables.items()
    }
    variables |= {"HULLWIRE_TOKENS_FILE": str(tmp_path / "tokens"), "HULLWIRE_STORE": ""}
    with running(BINARY, env=os.environ | variables) as daemon:
        assert "HULLWIRE_" not in daemon.log()
        site = re.search(r"serving HTTP on (http://[\d.:]+)", daemon.log())[1]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        probes = [value for key, value in container("hullwire-replica").items() if "Probe" in key]
        assert [direct.open(site + probe["httpGet"]["path"]).status for probe in probes] == [
            200
        ] * 3

        program, *words = json.loads(instruction("HEALTHCHECK").partition("CMD")[2])
        address = re.search(r"listening on ([\d.:]+)", daemon.log())[1]
        subprocess.run([BUILD / "bin" / program, *words, "--address", address], check=True)


@pytest.mark.parametrize("name", PROXIES)
def test_the_proxy_reads_each_variable_that_it_is_given(name):
    given = {variable for variable in PROXIES[name] if variable.startswith("HULLWIRE_")}
    assert "HULLWIRE_REPLICAS" in given <= set(re.findall(r"HULLWIRE_\w+", PROXY.read_text()))


def test_kubernetes_objects_find_each_other():
    objects = manifests()
    pods = {
        name: item["spec"]["template"]["metadata"]["labels"]
        for (kind, name), item in objects.items()
        if kind == "Deployment"
    }
    serves = {"hullwire": "hullwire-proxy", "hullwire-replicas": "hullwire-replica"}
    for (kind, name), item in objects.items():
        if kind == "Service":
            assert item["spec"]["selector"] == pods[serves[name]]
            ports = {
                port["name"]: port["containerPort"] for port in container(serves[name])["ports"]
            }
            assert all(ports[port["targetPort"]] == port["port"] for port in item["spec"]["ports"])
        elif kind == "HorizontalPodAutoscaler":
            assert item["spec"]["scaleTargetRef"]["name"] in pods
            slots = int(re.search(r"server-template \S+ (\d+)", PROXY.read_text())[1])
            assert item["spec"]["maxReplicas"] < slots
        else:
            selector = item["spec"].get("selector") or item["spec"]["podSelector"]
            assert selector["matchLabels"] == pods[name]

    replicas = objects["Service", PROXIES["kubernetes"]["HULLWIRE_REPLICAS"].split(".")[0]]
    assert replicas["spec"]["clusterIP"] == "None"


def test_the_manifests_name_this_version():
    version = re.search(r"hullwire VERSION (\S+)", (PROJECT / "CMakeLists.txt").read_text())[1]
    assert f"newTag: {version}\n" in (DEPLOY / "kubernetes/kustomization.yaml").read_text()
