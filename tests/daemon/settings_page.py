"""Rewrites the tables of docs/settings.md from the built daemon's definition."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs" / "settings.md"
END_OF_PROSE = "-->\n"


def current_page(binary: str) -> str:
    prose = PAGE.read_text().partition(END_OF_PROSE)[0]
    return prose + END_OF_PROSE + subprocess.check_output([binary, "--help-markdown"], text=True)


if __name__ == "__main__":
    PAGE.write_text(current_page(str(ROOT / "build" / "release" / "bin" / "hullwired")))
