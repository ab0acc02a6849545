"""Finds the file that a URDF names."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

Packages: TypeAlias = Mapping[str, str | os.PathLike[str]]


def find_mesh(written: str, urdf: Path, packages: Packages, link: str) -> Path:
    text = written.replace("\\", "/")
    here = Path(os.path.abspath(urdf)).parent
    advice = ""
    if match := re.fullmatch(r"(?i:package)://([^/]+)/+(.*)", text):
        package, inside = match.groups()
        given = [Path(packages[package])] if package in packages else []
        folders = given or list(_package_folders(package, here))
        candidates = [folder / inside for folder in folders]
        advice = f'; say where the package is, with packages={{"{package}": FOLDER}}'
    elif text.lower().startswith("file://"):
        candidates = [here / text[len("file://") :], here / unquote(text[len("file://") :])]
    else:
        candidates = [here / text]
    for candidate in candidates:
        if found := _in_any_case(candidate):
            return found
    tried = f" (tried {', '.join(map(str, dict.fromkeys(candidates)))})" if candidates else ""
    raise FileNotFoundError(f"{urdf}: link {link}: cannot find the mesh {written}{tried}{advice}")


def _package_folders(package: str, here: Path) -> Iterator[Path]:
    """The URDF's own package, those beside it, then those of a ROS workspace."""
    above = [here, *here.parents]
    for folder in above:
        manifest = folder / "package.xml"
        name = rb"<name>\s*%b\s*</name>" % re.escape(package).encode()
        if os.path.isfile(manifest) and re.search(name, manifest.read_bytes()):
            yield folder

    def listed(variable: str) -> list[Path]:
        return [Path(entry) for entry in os.environ.get(variable, "").split(os.pathsep) if entry]

    shares = [prefix / "share" for prefix in listed("AMENT_PREFIX_PATH")]
    for folder in (*above, *listed("ROS_PACKAGE_PATH"), *shares):
        if folder.name == package:
            yield folder
        if os.path.isdir(folder / package):
            yield folder / package


def _in_any_case(path: Path) -> Path | None:
    """A URDF that was written on Windows may say link.STL for link.stl."""
    if path.is_file():
        return path
    siblings = path.parent.iterdir() if path.parent.is_dir() else ()
    alike = [file for file in siblings if file.name.lower() == path.name.lower() and file.is_file()]
    return alike[0] if len(alike) == 1 else None
