"""Runs the README's code, and compares what it prints with its comments."""

import os
import re
import subprocess
import sys
from pathlib import Path

import hullwire

README = Path(__file__).parents[2] / "README.md"


def test_the_examples_print_what_their_comments_say():
    code = "\n".join(re.findall(r"```python\n(.*?)```", README.read_text(), re.DOTALL))
    expected = re.findall(r"print\(.*  # (.*)", code)
    assert len(expected) == code.count("print(") > 10
    with hullwire.serve() as daemon:
        run = subprocess.run(
            [sys.executable, "-c", code],
            cwd=README.parent,
            env=os.environ | {"HULLWIRE_ADDRESS": daemon.address},
            capture_output=True,
            text=True,
            check=False,
        )
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.splitlines() == expected
