"""The command against the daemon's own TLS and tokens."""

import re
import shlex
import subprocess

from certificates import guard
from conftest import BIN
from daemon import ROOT, running


def test_mutual_tls_and_roles(offline, tmp_path):
    with running(str(BIN / "hullwired"), guard(tmp_path)) as daemon:
        trusting = ["--address", daemon.address, "--tls-ca", tmp_path / "ca.pem"]
        known = ["--tls-cert", tmp_path / "client.pem", "--tls-key", tmp_path / "client.key"]
        add = ["shapes", "add", "--sphere", "1", *trusting, *known]
        offline.run(*add, HULLWIRE_TOKEN="sesame")
        assert "needs the role write" in offline.run(*add, code=1, HULLWIRE_TOKEN="reader").stderr
        assert "needs a token" in offline.run(*add, code=1).stderr
        offline.run("health", *trusting, *known)
        offline.run("info", *trusting, "--reconnect-timeout=0.1", code=3, HULLWIRE_TOKEN="sesame")


def test_the_manuals_first_example_works(offline, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/security.md").read_text(), re.DOTALL)[0]
    *setup, serve, use = script.splitlines()
    script = "\n".join([*setup, 'printf %s "$HULLWIRE_TOKEN"'])
    token = subprocess.check_output(["bash", "-ec", script], text=True)
    flags = shlex.split(serve.removeprefix("hullwired --listen 0.0.0.0:7447").removesuffix("&"))
    with running(str(BIN / "hullwired"), *flags) as daemon:
        words = shlex.split(use.replace("7447", daemon.address.split(":")[1]))[1:]
        offline.run(*words, "--rocks=20", "--frames=30", HULLWIRE_TOKEN=token)
