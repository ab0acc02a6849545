"""Runs the commands of docs/other-languages.md. The grpcurl stage of tests/run.sh runs this."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[2] / "acceptance"))
from daemon import BINARY, CONTRACT, ROOT, running

PAGE = (ROOT / "docs" / "other-languages.md").read_text()
CALLS, GENERATE = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
(ANSWER,) = re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)


def test_the_call_gives_the_answer_on_the_page():
    with running(BINARY) as daemon:
        script = CALLS.replace("127.0.0.1:7447", daemon.address)
        answer = json.loads(subprocess.check_output(["bash", "-ec", script], timeout=60))
    said = json.loads(ANSWER)
    assert answer["hits"] == said["hits"]
    for column, values in said["contacts"].items():
        assert answer["contacts"][column] == pytest.approx(values, abs=1e-6)


def test_the_generated_stubs_have_every_method(tmp_path):
    (tmp_path / "proto").symlink_to(CONTRACT)
    subprocess.run(["bash", "-ec", GENERATE], cwd=tmp_path, check=True)
    stubs = "".join(file.read_text() for file in tmp_path.glob("stubs/**/*_services_pb.rb"))
    contract = "".join(file.read_text() for file in CONTRACT.glob("hullwire/v1/*.proto"))
    methods = set(re.findall(r"^ *rpc (\w+)\(", contract, re.MULTILINE))
    assert methods and set(re.findall(r"rpc :(\w+)", stubs)) == methods
