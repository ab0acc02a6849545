import re

import pytest
from declarations import CONSTANTS, FUNCTIONS, STRUCTS
from packaging_steps import PROJECT, run

TESTS = PROJECT / "clients/c/tests"
STRICT = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic", "-Wno-missing-field-initializers"]


@pytest.fixture(scope="module")
def prefix(install):
    return install("c")


def compiled(source, prefix, folder):
    lib = next(prefix.rglob("libhullwire.so")).parent
    link = [f"-L{lib}", f"-Wl,-rpath,{lib}", "-lhullwire"]
    run("cc", *STRICT, f"-I{prefix}/include", source, "-o", folder / "app", *link)
    return folder / "app"


def test_it_exports_its_own_functions_and_nothing_else(prefix):
    symbols = run("nm", "--dynamic", "--defined-only", next(prefix.rglob("libhullwire.so")))
    # Some linkers also list the version itself.
    exported = {line.split()[-1] for line in symbols.splitlines()} - {"HULLWIRE_1"}
    assert exported == {f"{function.name}@@HULLWIRE_1" for function in FUNCTIONS}


def test_the_abi_is_the_recorded_one(prefix, tmp_path):
    prints = []
    for name, fields in STRUCTS.items():
        prints.append(f'printf("{name}: %zu bytes\\n", sizeof({name}));')
        prints += [
            f'printf("{name}.{field}: {kind} at %zu\\n", offsetof({name}, {field}));'
            for kind, field in fields
        ]
    source = tmp_path / "layout.c"
    includes = "#include <hullwire/c/hullwire.h>\n#include <stdio.h>\n"
    source.write_text(f"{includes}int main(void) {{{''.join(prints)}}}")
    lines = [f"{f.name}({', '.join(p.type for p in f.parameters)}): {f.returns}" for f in FUNCTIONS]
    lines += [f"{name} = {value}" for name, value in CONSTANTS.items()]
    found = tmp_path / "abi.txt"
    found.write_text("\n".join(lines) + "\n" + run(compiled(source, prefix, tmp_path)))
    assert found.read_text() == (TESTS / "abi.txt").read_text(), f"if it only grew, copy {found}"


def test_mistakes_are_refused_and_later_structs_accepted(prefix, tmp_path, environment):
    assert run(compiled(TESTS / "guards.c", prefix, tmp_path), env=environment) == "passed\n"


def test_a_scene_is_simulated_and_earlier_structs_are_accepted(prefix, tmp_path, environment):
    assert run(compiled(TESTS / "simulation.c", prefix, tmp_path), env=environment) == "passed\n"


def test_every_rpc_has_a_function():
    contract = "".join(file.read_text() for file in PROJECT.glob("proto/hullwire/v1/*.proto"))
    rpcs = re.findall(r"^  rpc (\w+)", contract, re.MULTILINE)
    wanted = {"hw" + re.sub("[A-Z]", r"_\g<0>", rpc).lower() for rpc in rpcs}
    assert len(wanted) >= 19
    assert wanted - {function.name for function in FUNCTIONS} == set()
