import os
import platform
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
CLIENT = PROJECT / "clients/csharp"
sys.path += [str(PROJECT / "tests" / suite) for suite in ("acceptance", "conformance")]


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    """Built, then unpacked somewhere else, as Unity's package manager would."""
    if platform.machine() != "x86_64":
        pytest.skip(f"the Unity package is for x86-64 Linux, and this is {platform.machine()}")
    out = tmp_path_factory.mktemp("built")
    script = [sys.executable, CLIENT / "build_package.py", "--out", out]
    folder = tmp_path_factory.mktemp("with a space")
    with tarfile.open(subprocess.check_output(script, text=True).strip()) as archive:
        archive.extractall(folder)
    return folder / "package"


@pytest.fixture(scope="session")
def plugins(package):
    return package / "Plugins/Linux/x86_64"


@pytest.fixture(scope="session")
def compile_program(package, plugins, tmp_path_factory):
    """Returns the command that runs a program, which sees only the package's public API."""
    folder = tmp_path_factory.mktemp("assemblies")

    def mcs(output, *arguments):
        strict = ["mcs", "-langversion:7.2", "-warnaserror", f"-lib:{folder}"]
        subprocess.run([*strict, f"-out:{folder / output}", *arguments], check=True)

    mcs("UnityEngine.dll", "-t:library", CLIENT / "tests/UnityStandIn.cs")
    as_in_unity = ["-t:library", "-unsafe", "-d:UNITY_2021_3_OR_NEWER", "-r:UnityEngine.dll"]
    mcs("Hullwire.dll", *as_in_unity, *package.glob("Runtime/**/*.cs"))
    # Unity, too, maps a plug-in's name to its path, and sets no search path.
    (folder / "Hullwire.dll.config").write_text(
        f'<configuration><dllmap dll="hullwire" target="{plugins}/libhullwire.so"/></configuration>'
    )

    def compile_sources(name, *sources):
        mcs(f"{name}.exe", "-r:Hullwire.dll,UnityEngine.dll,System.Json.dll", *sources)
        return ["mono", folder / f"{name}.exe"]

    return compile_sources


def fresh_daemon():
    from daemon import BINARY, running

    with running(BINARY, "--max-page-size", "2") as daemon:
        yield {**os.environ, "HULLWIRE_ADDRESS": daemon.address}


environment = pytest.fixture(fresh_daemon, name="environment")
shared_environment = pytest.fixture(fresh_daemon, name="shared_environment", scope="module")
