import json
import re
import subprocess
import sys
from pathlib import Path

from conftest import CLIENT, PROJECT


def test_the_bindings_are_fresh():
    fresh = subprocess.check_output([sys.executable, CLIENT / "bindings.py"], text=True)
    assert fresh == (CLIENT / "package/Runtime/Native/Bindings.g.cs").read_text(), "generate.sh"


def test_the_library_loads_nothing_but_glibc_and_its_own_folder(plugins):
    glibc = subprocess.check_output(["dpkg-query", "--listfiles", "libc6:amd64"], text=True).split()
    load = "import ctypes, sys; maps = lambda: set(open('/proc/self/maps')); before = maps()\n"
    load += "ctypes.CDLL(sys.argv[1]); print(*maps() - before)"
    command = [sys.executable, "-I", "-c", load, plugins / "libhullwire.so"]
    mapped = subprocess.check_output(command, text=True, env={})
    loaded = {Path(path) for path in re.findall(r" (/.*\.so.*)", mapped)}
    assert loaded - {Path(path).resolve() for path in glibc} == set(plugins.glob("*.so"))

    # Those that Python had already loaded cannot show above.
    allowed = {Path(path).name for path in [*glibc, *plugins.glob("*.so")]}
    tables = subprocess.check_output(["readelf", "--dynamic", *plugins.glob("*.so")], text=True)
    assert set(re.findall(r"Shared library: \[(.+)\]", tables)) - allowed == set()
    assert set(re.findall(r"Library r\w*path: \[(.+)\]", tables)) == {"$ORIGIN"}


def test_every_asset_has_a_meta_file_with_a_guid_of_its_own(package):
    assets = [path for path in package.rglob("*") if "Samples~" not in path.parts]
    metas = {path for path in assets if path.suffix == ".meta"}
    assert {Path(f"{path}.meta") for path in assets if path not in metas} == metas
    guids = {re.search(r"^guid: ([0-9a-f]{32})$", meta.read_text(), re.M)[1] for meta in metas}
    assert len(guids) == len(metas)


def test_the_manifest_names_what_is_there(package):
    manifest = json.loads((package / "package.json").read_text())
    assert f"VERSION {manifest['version']} " in (PROJECT / "CMakeLists.txt").read_text()
    assert all((package / sample["path"]).is_dir() for sample in manifest["samples"])
    assert json.loads((package / "Runtime/Hullwire.asmdef").read_text())["allowUnsafeCode"]
    assert re.search(r"^## libgrpc", (package / "Third Party Notices.md").read_text(), re.M)
