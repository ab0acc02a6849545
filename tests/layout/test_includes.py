"""Holds the layering of core/ and server/ against every #include."""

import os
import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]

# A folder includes only itself and those before it.
ORDER = {
    "core": "base math parallel kernels spatial shapes query dynamics scene".split(),
    "server": "config memory telemetry access store scenes wire services http app".split(),
}
# Beyond C++'s own headers. A list of what may come in also stops libraries not yet thought of.
CORE_LIBRARIES = re.compile(r"xsimd/|libqhull_r/|\w+intrin\.h$|arm_neon\.h$")
FILES_AND_LOGS = {"filesystem", "fstream", "iostream", "print", "syncstream"}


def includes(text):
    return re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', text, re.MULTILINE)


def project_path(source, bracket, header):
    """Where in the project a header lies, if it does."""
    if re.match(r"(hullwire/)?(core|server|clients?|tests)/", header):
        return Path(os.path.normpath(header.removeprefix("hullwire/")))
    beside = Path(os.path.normpath(source.parent / header))
    local = header.startswith(".") or (PROJECT / beside).exists()
    return beside if bracket == '"' and local else None


def layers_open_to(source):
    tree, folder = source.parts[:2]
    own = {(tree, name) for name in ORDER[tree][: ORDER[tree].index(folder) + 1]}
    return own | {("core", name) for name in ORDER["core"]} if tree == "server" else own


def suits_core(header, text):
    if header == "cstdio":  # Qhull reports only through a FILE, which its caller keeps in memory.
        return "libqhull_r/" in text
    standard = re.fullmatch(r"[a-z_]+", header) and header not in FILES_AND_LOGS
    return standard or CORE_LIBRARIES.match(header)


def forbidden_includes(source, text):
    found = []
    for bracket, header in includes(text):
        if target := project_path(source, bracket, header):
            allowed = target.parts[:2] in layers_open_to(source)
        else:
            allowed = source.parts[0] != "core" or suits_core(header, text)
        if not allowed:
            found.append(header)
    return found


def sources(tree):
    files = (PROJECT / tree).rglob("*")
    return [file.relative_to(PROJECT) for file in files if file.suffix in (".cc", ".h")]


@pytest.mark.parametrize("tree", ORDER)
def test_every_source_lies_in_a_known_folder(tree):
    assert sources(tree)
    assert [source for source in sources(tree) if source.parts[1] not in ORDER[tree]] == []


@pytest.mark.parametrize("tree", ORDER)
def test_a_folder_includes_only_what_lies_beneath_it(tree):
    found = {str(s): forbidden_includes(s, (PROJECT / s).read_text()) for s in sources(tree)}
    assert {source: headers for source, headers in found.items() if headers} == {}


@pytest.mark.parametrize(
    ("source", "line", "allowed"),
    [
        ("core/query/a.cc", '#include "hullwire/core/shapes/shape.h"', True),
        ("core/query/a.cc", "#include <vector>", True),
        ("core/kernels/a.cc", "#include <xsimd/xsimd.hpp>", True),
        ("server/wire/a.cc", '#include "hullwire/core/query/collider.h"', True),
        ("server/wire/a.cc", '#include "hullwire/v1/shapes.pb.h"', True),
        ("core/kernels/a.cc", '#include "hullwire/core/shapes/shape.h"', False),
        ("core/math/a.h", '  #  include "../query/collider.h"', False),
        ("core/query/a.cc", '#include "hullwire/server/config/flags.h"', False),
        ("core/query/a.cc", '#include "hullwire/v1/shapes.pb.h"', False),
        ("core/query/a.cc", '#include "absl/status/status.h"', False),
        ("core/query/a.cc", "#include <grpcpp/grpcpp.h>", False),
        ("core/query/a.cc", "#include <spdlog/spdlog.h>", False),
        ("core/query/a.cc", "#include <fstream>", False),
        ("core/query/a.cc", "#include <cstdio>", False),
        ("core/query/a.cc", "#include <unistd.h>", False),
        ("server/store/a.cc", '#include "hullwire/server/wire/poses.h"', False),
        ("server/app/a.cc", '#include "hullwire/client/client.h"', False),
    ],
)
def test_the_rule_tells_good_from_bad(source, line, allowed):
    assert (forbidden_includes(Path(source), line) == []) == allowed
