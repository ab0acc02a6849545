"""Builds both libraries from a git URL, which takes minutes. The `fetch` stage runs this."""

from pathlib import Path

from packaging_steps import TWO_BOXES, configure, readme_blocks, repository, run


def test_the_client_and_the_core_build_by_fetch_content(
    tmp_path: Path, environment: dict[str, str]
) -> None:
    cmake = readme_blocks("cpp", "cmake")[1].replace("set(HULLWIRE_CLIENT_ONLY ON)\n", "")
    cmake += f"add_executable(core {TWO_BOXES})\ntarget_link_libraries(core hullwire::core)\n"
    url = f"-DHULLWIRE_URL={repository(tmp_path / 'origin')}"
    build = configure(tmp_path, "app.cc", readme_blocks("cpp", "cpp")[0], cmake, url)
    run("cmake", "--build", build, "--parallel", "2")
    assert run(build / "app", env=environment) == "-0.25\n"
    assert run(build / "core") == "-0.25\n"
