#!/usr/bin/env python3
"""Builds the Unity package for Linux, as a folder and as a tarball, from a built libhullwire.so."""

import argparse
import hashlib
import json
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
GLIBC = re.compile(r"(ld-linux[\w-]*|lib(c|m|dl|rt|pthread|resolv))\.so\.\d+")
# Unity's Linux player, and so its dedicated server, is for x86-64.
PLUGIN_SETTINGS = """PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: Linux
  - first:
      Standalone: Linux64
    second:
      enabled: 1
      settings:
        CPU: x86_64
"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def dependencies(library: Path) -> dict[str, Path]:
    """All that it loads, beyond glibc."""
    listing = output("ldd", library)
    if missing := re.findall(r"(\S+) => not found", listing):
        sys.exit(f"error: {library} needs {', '.join(missing)}, which this machine lacks")
    found = re.findall(r"(\S+) => (/.*) \(0x", listing)
    return {name: Path(path) for name, path in found if not GLIBC.fullmatch(name)}


def bundle(library: Path, needed: dict[str, Path], folder: Path) -> None:
    # Unity ships only files that end in .so. The prefix keeps ours apart from the host's own.
    private = {name: f"libhullwire-{name[3:].split('.so')[0]}.so" for name in needed}
    renames = [word for pair in private.items() for word in ("--replace-needed", *pair)]
    folder.mkdir(parents=True)
    sources = {private[name]: path for name, path in needed.items()} | {"libhullwire.so": library}
    for name, source in sources.items():
        copy = folder / name
        shutil.copyfile(source, copy)
        # One change at a time, which patchelf 0.14 needs.
        for change in (renames, ["--set-soname", name], ["--set-rpath", "$ORIGIN"]):
            output("patchelf", *change, copy)


def notices(libraries: list[Path]) -> str:
    """The licences of the bundled libraries, from the Debian packages that they came from."""
    owners = output("dpkg-query", "--search", *(f"*/{path.resolve().name}" for path in libraries))
    packages = sorted(set(re.findall(r"^([\w.+-]+):", owners, re.MULTILINE)))
    text = "# Third-party notices\n\nThe libraries in Plugins come from these Debian packages.\n"
    for package in packages:
        version = output("dpkg-query", "--show", "--showformat=${Version}\n", package).split()[0]
        licence = Path("/usr/share/doc", package, "copyright").read_text()
        text += f"\n## {package} {version}\n\n````text\n{licence}````\n"
    for common in sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))):
        if Path(common).exists():
            text += f"\n## {common}\n\n````text\n{Path(common).read_text()}````\n"
    return text


def write_metas(package: Path) -> None:
    """Unity ignores an asset of a read-only package that has none. A path fixes its GUID."""
    for asset in list(package.rglob("*")):
        path = asset.relative_to(package).as_posix()
        if "~" in path:
            continue
        guid = hashlib.sha256(f"hullwire/{path}".encode()).hexdigest()[:32]
        rest = "folderAsset: yes\n" * asset.is_dir() + PLUGIN_SETTINGS * (asset.suffix == ".so")
        Path(f"{asset}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid}\n{rest}")


def build(library: Path, out: Path) -> Path:
    manifest = json.loads((HERE / "package/package.json").read_text())
    package = out / manifest["name"]
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(HERE / "package", package)
    shutil.copyfile(PROJECT / "LICENSE", package / "LICENSE.md")
    needed = dependencies(library)
    bundle(library, needed, package / "Plugins/Linux/x86_64")
    (package / "Third Party Notices.md").write_text(notices(list(needed.values())))
    write_metas(package)
    tarball = out / f"{manifest['name']}-{manifest['version']}.tgz"
    with tarfile.open(tarball, "w:gz", compresslevel=1) as archive:
        archive.add(package, "package")
    return tarball


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--library", type=Path, default=PROJECT / "build/release/lib/libhullwire.so"
    )
    parser.add_argument("--out", type=Path, default=PROJECT / "build/unity")
    options = parser.parse_args()
    if platform.machine() != "x86_64":
        sys.exit("error: Unity's Linux server is for x86-64, so build the package on one")
    if not options.library.exists():
        sys.exit(f"error: no {options.library}; build the CMake target hullwire_c first")
    if not shutil.which("patchelf"):
        sys.exit("error: this needs Debian's package patchelf")
    try:
        print(build(options.library, options.out))
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: {error.cmd[0]}: {error.stderr.strip()}")


if __name__ == "__main__":
    main()
