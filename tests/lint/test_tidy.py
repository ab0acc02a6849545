import os
import shutil
import subprocess
from pathlib import Path

import pytest
from tidy import PROJECT, Unit, changed_files, check, choose, split_batch


def git(folder, *arguments, date="2030-01-10T12:00:00Z"):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    environment = os.environ | {"GIT_COMMITTER_DATE": date, "GIT_CONFIG_GLOBAL": os.devnull}
    subprocess.run(["git", *identity, *arguments], cwd=folder, env=environment, check=True)


def commit(folder, name, **when):
    (folder / name).touch()
    git(folder, "add", name)
    git(folder, "commit", "-qm", name, **when)


@pytest.fixture
def clone(tmp_path):
    git(tmp_path, "init", "-q", "-b", "main", "upstream")
    commit(tmp_path / "upstream", "old.cc", date="2030-01-01T12:00:00Z")
    commit(tmp_path / "upstream", "recent.h", date="2030-01-10T09:00:00Z")
    commit(tmp_path / "upstream", "latest.cc")
    commit(tmp_path / "upstream", "notes.md")
    git(tmp_path, "clone", "-q", "upstream", "clone")
    return tmp_path / "clone"


def unit(source, *includes, command="c++"):
    return Unit(Path(source), frozenset(map(Path, includes)), {"command": command})


def test_a_fresh_clone_checks_its_last_day_of_commits_newest_first(clone):
    assert [file.name for file in changed_files(clone)] == ["latest.cc", "recent.h"]


def test_local_work_is_checked_alone(clone):
    commit(clone, "unpushed.cc")
    (clone / "old.cc").write_text("// edited\n")
    (clone / "untracked.h").touch()
    (clone / "recent.h").unlink()
    assert [file.name for file in changed_files(clone)] == ["untracked.h", "old.cc", "unpushed.cc"]


def test_a_header_is_checked_once_through_its_own_source():
    own, other = unit("hull.cc", "hull.h", "vector.h"), unit("cook.cc", "hull.h")
    files = map(Path, ["hull.h", "vector.h", "hull.cc", "orphan.h"])
    assert choose([other, own], files) == ([own], [Path("orphan.h")])


def test_a_kernel_is_checked_in_one_simd_build():
    builds = [unit("sat.cc", command=f"c++ {flag}") for flag in ("", "-mavx2", "-mavx512f")]
    assert choose(builds, [Path("sat.cc")]) == ([builds[1]], [])


def test_a_batch_is_checked_source_by_source(tmp_path):
    a, b, batch = (tmp_path / name for name in ("a.cc", "b.cc", "batch.cxx"))
    (tmp_path / "include").mkdir()
    (tmp_path / "include/deep.h").touch()
    (tmp_path / "a.h").write_text('#include "deep.h"\n#include "absl/elsewhere.h"\n')
    a.write_text('#include "a.h"\n')
    b.touch()
    batch.write_text(f'#include "{a}"\n\n#include "{b}"\n')
    command = f"c++ -I{tmp_path}/include -c "
    first, second = split_batch({"file": str(batch), "command": command + str(batch)})
    assert (first.source, first.includes) == (a, {tmp_path / "a.h", tmp_path / "include/deep.h"})
    assert second == Unit(b, frozenset(), {"file": str(b), "command": command + str(b)})


@pytest.mark.parametrize(("function", "clean"), [("Volume", True), ("get_volume", False)])
def test_a_fault_in_a_header_fails_the_check(tmp_path, function, clean):
    shutil.copy(PROJECT / ".clang-tidy", tmp_path)
    source = tmp_path / "core" / "box.cc"
    source.parent.mkdir()
    source.write_text('#include "box.h"\n')
    source.with_suffix(".h").write_text(f"int {function}();\n")
    entry = {"directory": str(tmp_path), "file": str(source), "command": f"c++ -c {source}"}
    assert check(Unit(source, frozenset(), entry)) == clean
