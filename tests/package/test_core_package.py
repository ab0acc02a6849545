import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]


def run(*command):
    subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Moved after the install, as a packager would."""
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", PROJECT / "build/release", "--component", "core", "--prefix", folder)
    return folder.rename(folder.with_name("moved"))


def test_a_program_builds_and_runs_against_the_installed_core(prefix, tmp_path):
    run("cmake", "-GNinja", HERE / "consumer", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    assert float(subprocess.check_output([tmp_path / "two_boxes"])) == pytest.approx(-0.25)


def test_the_package_does_not_point_back_into_the_source(prefix):
    files = list(prefix.rglob("*.cmake"))
    assert files
    assert [file.name for file in files if str(PROJECT) in file.read_text()] == []
