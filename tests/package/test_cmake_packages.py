import subprocess

import pytest
from packaging_steps import PROJECT, TWO_BOXES, configure, readme_blocks, repository, run

FIND, FETCH = readme_blocks("cpp", "cmake")
FIRST_EXAMPLE = readme_blocks("cpp", "cpp")[0]


def built(build):
    run("cmake", "--build", build)
    return build / "app"


def test_a_program_embeds_the_installed_core_without_grpc(install, tmp_path):
    cmake = "find_package(hullwire 0.1 REQUIRED)\ntarget_link_libraries(app hullwire::core)"
    flags = [f"-DCMAKE_PREFIX_PATH={install('core')}", "-DCMAKE_DISABLE_FIND_PACKAGE_gRPC=ON"]
    app = built(configure(tmp_path, "app.cc", TWO_BOXES.read_text(), cmake, *flags))
    assert float(run(app)) == pytest.approx(-0.25)


def test_the_first_example_runs_on_the_installed_client(install, tmp_path, environment):
    flags = [f"-DCMAKE_PREFIX_PATH={install('client')}", "-DCMAKE_DISABLE_FIND_PACKAGE_Qhull=ON"]
    app = built(configure(tmp_path, "app.cc", FIRST_EXAMPLE, FIND, *flags))
    assert run(app, env=environment) == "-0.25\n"


def test_the_first_c_example_runs_on_the_installed_library(install, tmp_path, environment):
    source, cmake = readme_blocks("c", "c")[0], FIND.replace("client", "c")
    app = built(configure(tmp_path, "app.c", source, cmake, f"-DCMAKE_PREFIX_PATH={install('c')}"))
    assert run(app, env=environment) == "-0.25\n"


def test_a_component_that_is_not_installed_is_named(install, tmp_path, capfd):
    with pytest.raises(subprocess.CalledProcessError):
        configure(tmp_path, "app.cc", "", FIND, f"-DCMAKE_PREFIX_PATH={install('c')}")
    assert "component client is not installed" in capfd.readouterr().err


@pytest.mark.parametrize("component", ["core", "client", "c"])
def test_a_package_does_not_point_back_into_the_source(install, component):
    files = list(install(component).rglob("*.cmake"))
    assert files
    assert [file.name for file in files if str(PROJECT) in file.read_text()] == []


def test_a_project_that_fetches_hullwire_would_build_only_what_it_links(tmp_path):
    """slow_fetch.py goes on to build it."""
    url = f"-DHULLWIRE_URL={repository(tmp_path / 'origin')}"
    build = configure(tmp_path, "app.cc", "", FETCH, url, "-DCMAKE_DISABLE_FIND_PACKAGE_Qhull=ON")
    commands = run("ninja", "-C", build, "-t", "commands")
    assert "libhullwire_client.a" in commands
    assert "libhullwire.so" not in commands
