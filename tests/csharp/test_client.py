import json
import os
import re
import signal
import subprocess

import pytest
from cases import CASES, SETUP, mismatch
from conftest import CLIENT
from relay_process import relaying
from restartable import restartable

BEHAVIOUR = CLIENT / "tests/Behaviour.cs"
CHECKS = re.findall(r"public static void (\w+)", BEHAVIOUR.read_text())


def run(command, environment):
    return subprocess.check_output(command, env=environment, text=True, timeout=120)


@pytest.fixture(scope="module")
def run_step(compile_program, shared_environment):
    sources = [CLIENT / "tests/Conformance.cs", *CLIENT.glob("tests/*Requests.cs")]
    sources += CLIENT.glob("tests/*Responses.cs")
    command, pipe = compile_program("conformance", *sources), subprocess.PIPE
    with subprocess.Popen(command, env=shared_environment, stdin=pipe, stdout=pipe) as runner:

        def run_and_judge(step):
            runner.stdin.write(json.dumps(step).encode() + b"\n")
            runner.stdin.flush()
            for item in step.get("stream", [step]):
                outcome = json.loads(runner.stdout.readline())
                if "error" in item:
                    assert outcome["code"] == item["error"]["code"], outcome
                    assert item["error"]["contains"] in outcome["message"]
                else:
                    assert outcome["code"] == "OK", outcome
                    assert mismatch(item.get("expect"), outcome["response"]) is None

        for step in SETUP:
            run_and_judge(step)
        yield run_and_judge
    assert runner.returncode == 0


@pytest.mark.parametrize("name", CASES)
def test_conformance(run_step, name):
    for step in CASES[name]:
        run_step(step)


@pytest.fixture(scope="module")
def behaviour(compile_program, package):
    return compile_program("behaviour", BEHAVIOUR, *package.glob("Samples~/*/*.cs"))


@pytest.mark.parametrize("check", [c for c in CHECKS if not c.startswith(("Tls", "Restarts"))])
def test_behaviour(behaviour, environment, check):
    assert run([*behaviour, check], environment) == "passed\n"


def test_tls_a_token_and_a_retry(behaviour, environment):
    with relaying(environment["HULLWIRE_ADDRESS"], "--mutual-tls", "--token", "sesame") as relay:
        relay.tell("drop Step")
        files = [relay.files[name] for name in ("ca", "certificate", "key")]
        command = [*behaviour, "TlsAndATokenReachTheDaemon", relay.address, *files]
        assert run(command, environment) == "passed\n"
        assert [call["method"] for call in relay.calls()].count("Step") == 2


def test_restarts_are_ridden_out_and_lost_ticks_reported(behaviour):
    command, pipe = [*behaviour, "RestartsAreRiddenOutAndLostTicksReported"], subprocess.PIPE
    with restartable() as daemon:
        environment = {**os.environ, "HULLWIRE_ADDRESS": daemon.address}
        with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe) as program:
            for how in (signal.SIGTERM, signal.SIGKILL):
                assert program.stdout.readline().decode() == f"{how.name}\n"
                daemon.stop(how)
                program.stdin.write(b"\n")
                program.stdin.flush()
                daemon.start()
            assert program.communicate(timeout=120)[0] == b"passed\n"


def test_the_readmes_examples_run(compile_program, environment, tmp_path):
    code = "".join(re.findall(r"```csharp\n(.*?)```", (CLIENT / "README.md").read_text(), re.S))
    # Mono's compiler is older than top-level statements.
    usings = "".join(re.findall(r"^using [\w.]+;\n", code, re.MULTILINE))
    source = tmp_path / "Readme.cs"
    source.write_text(
        f"{usings}class Readme {{ static void Main() {{{code.replace(usings, '')}}} }}"
    )
    printed = run(compile_program("readme", source), environment | {"LC_ALL": "C"})
    assert printed.splitlines() == re.findall(r"// prints (.+)", code)
