"""What a user of the packages does, with the code that the READMEs show."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]
TWO_BOXES = PROJECT / "tests/package/consumer/two_boxes.cc"


def run(*command: str | Path, **options: Any) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def readme_blocks(client: str, language: str) -> list[str]:
    text = (PROJECT / "clients" / client / "README.md").read_text()
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def configure(folder: Path, source_name: str, source: str, cmake: str, *flags: str) -> Path:
    """A project whose program is `app`. Returns its build folder."""
    language = "C" if source_name.endswith(".c") else "CXX"
    (folder / source_name).write_text(source)
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.22)\nproject(app LANGUAGES {language})\n"
        f"add_executable(app {source_name})\n{cmake}"
    )
    run("cmake", "-GNinja", folder, "-B", folder / "build", *flags)
    return folder / "build"


def repository(folder: Path) -> str:
    """The URL of a git repository of the C++ sources as they are now, committed or not."""
    for name in ("cmake", "core", "proto", "clients/cpp", "clients/c"):
        shutil.copytree(PROJECT / name, folder / name)
    shutil.copy(PROJECT / "CMakeLists.txt", folder)
    git = ["git", "-C", str(folder), "-c", "user.name=test", "-c", "user.email=test@invalid"]
    for words in ("init --initial-branch main", "add .", "commit --no-gpg-sign --message all"):
        run(*git, *words.split())
    return folder.as_uri()
