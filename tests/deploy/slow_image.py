"""Builds the Dockerfile with buildah, which needs no engine, and uses the image.

HULLWIRE_TEST_BUILD is the build whose programs stand for those of the Dockerfile's `build` stage;
by default the `conda` stage's, which is made in the same way. With `whole`, that stage runs too.
"""

import json
import os
import shlex
import shutil

import pytest
from certificates import make_certificates
from debian_root import AWAIT, apart, bare_debian, run
from deployment_files import DEPLOY, PROJECT

TOKEN = "a1" * 16


class Image:
    def __init__(self, folder):
        self.folder = folder
        stores = [f"--root={folder}/images", f"--runroot={folder}/run"]
        self.buildah = ["buildah", *stores, "--storage-driver=vfs"]

    def from_files(self, name, source, place):
        scratch = run(*self.buildah, "from", "scratch").strip()
        run(*self.buildah, "add", scratch, source, place)
        run(*self.buildah, "commit", "--rm", scratch, name)

    def build(self, programs):
        self.from_files("base", bare_debian(), "/")
        self.from_files("micromamba", shutil.which("micromamba"), "/usr/bin/")
        flags = ["--build-arg=BASE=localhost/base", "--build-arg=MICROMAMBA=localhost/micromamba"]
        if programs != "whole":
            run(DEPLOY / "image-files.sh", PROJECT / programs, self.folder / "built/image")
            flags.append(f"--build-context=build={self.folder}/built")
        # Only Docker's format has a health check.
        flags += ["--format=docker", "--isolation=chroot", "--pull-never", "--tag=hullwire"]
        run(*self.buildah, "build", *flags, PROJECT)
        config = json.loads(run(*self.buildah, "inspect", "hullwire"))["Docker"]["config"]
        self.start = shlex.join(config["Entrypoint"] + (config["Cmd"] or []))
        self.check = shlex.join(config["Healthcheck"]["Test"][1:])
        self.container = run(*self.buildah, "from", "localhost/hullwire").strip()

    def run(self, script, *flags):
        """As the image's user, with its variables."""
        inside = ["bash", "-ec", AWAIT + script]
        return apart(*self.buildah, "run", "--isolation=chroot", *flags, self.container, *inside)


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    image = Image(tmp_path_factory.mktemp("image"))
    image.build(os.environ.get("HULLWIRE_TEST_BUILD", "build/conda"))
    yield image
    shutil.rmtree(image.folder)


def test_it_runs_the_demo_unprivileged_and_stops_cleanly(image):
    said = image.run(f"""test "$(id -u)" = 10001
        {image.start} --insecure &
        await {image.check}
        hullwire --address 127.0.0.1:7447 demo --frames 20
        test -n "$(ls /var/lib/hullwire)"
        kill $!; wait $!
        if {image.check}; then exit 1; fi""")
    assert "rewound" in said.lower()


def test_it_refuses_to_serve_unguarded(image):
    said = image.run(f"timeout 60 {image.start} || echo exit code $?")
    assert "exit code 2" in said
    assert "--insecure" in said


def test_its_health_check_works_under_mutual_tls_and_tokens(image, tmp_path):
    make_certificates(tmp_path)
    (tmp_path / "tokens").write_text(f"admin {TOKEN}\n")
    run("chown", "-R", "10001", tmp_path)
    guards = (
        "--tls-cert server.pem --tls-key server.key --tls-client-ca ca.pem --tokens-file tokens"
    )
    remote = "hullwire --address 127.0.0.1:7447 --tls-ca ca.pem"
    remote += " --tls-cert client.pem --tls-key client.key"
    said = image.run(
        f"""cd /secrets
        {image.start} {guards} &
        await {image.check}
        hullwire shapes list || echo the socket needs a token
        HULLWIRE_TOKEN={TOKEN} {remote} shapes list
        {remote} health""",
        f"--volume={tmp_path}:/secrets:ro",
    )
    assert "the socket needs a token" in said
