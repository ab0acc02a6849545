import re
import shlex
import signal
import subprocess

import mesh_writers as files
import pytest
from relay_process import relaying

COMMANDS = ["shapes add", "shapes list", "shapes show", "shapes delete", "collide", "explain"]
COMMANDS += [f"scenes {verb}" for verb in "create list show delete watch export import".split()]
COMMANDS += ["backup", "restore", "demo pile"]


def test_version(offline):
    assert re.fullmatch(r"hullwire \d+\.\d+\.\d+\n", offline.text("--version"))


@pytest.mark.parametrize(
    "command", ["", "shapes", "scenes", *COMMANDS, "check", "info", "health", "demo", "bench"]
)
def test_every_example_in_the_help_works(hullwire, arena, write, command):
    hullwire.run("scenes", "export", "arena", "arena.scene")
    write("level.obj", files.obj(files.CUBE, files.SIDES))
    write("link.stl", files.binary_stl())
    hullwire.run("shapes", "add", "--box", "0.5,0.5,0.5", "--name", "crate")
    hullwire.run("shapes", "add", "--points", "0,0,0,1,0,0,0,1,0,0,0,1", "--name", "wedge")
    examples = re.findall(r"^  hullwire (.+)", hullwire.text(*command.split(), "--help"), re.M)
    assert examples
    for example in examples:
        hullwire.run(*shlex.split(example))


@pytest.mark.parametrize(("arguments", "choice"), [([], "collide"), (["shapes"], "delete")])
def test_a_missing_subcommand_lists_the_choices(offline, arguments, choice):
    assert choice in offline.run(*arguments, code=2).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("colide a b", 'unexpected argument "colide"; see `hullwire --help`'),
        ("shapes lst", 'unexpected argument "lst"; see `hullwire shapes --help`'),
        ("collide a", "B is required; see `hullwire collide --help`"),
        ("collide a b c", 'unexpected argument "c"'),
        ("collide a b --pose 1,2,3", 'unexpected argument "--pose"'),
        ("collide a b --pose-b", "--pose-b"),
        ("collide a b --pose-b 1,2", "--pose-b: needs 3 numbers"),
        ("collide a b --pose-b 1,2,3 --pose-b 4,5,6", "--pose-b"),
        ("collide a b --detail all", '--detail: "all" is not flags'),
        ("collide a ''", "B: the name is empty"),
        ("explain a b --pose-a 1,nan,3", '--pose-a: value 2, "nan", is not finite'),
        ("explain a b --pose-a 0,0,0,0,0,0,0", "--pose-a: the quaternion is all zeros"),
        ("collide a b --margin -1", "--margin: -1 is negative"),
        ("collide a b --margin nan", '--margin: value 1, "nan", is not finite'),
        ("collide a b --end-b 1,2", "--end-b: needs 3 numbers"),
        ("collide a b --closest", "--closest needs --end-a or --end-b"),
        ("check a b --pose-b 1,2", "--pose-b: needs 3 numbers"),
        ("shapes add", "give a FILE, or --box"),
        ("shapes add ''", "FILE is empty"),
        ("shapes add a.stl --box 1,1,1", "not both a.stl and --box"),
        ("shapes add a.stl --as box", '--as: "box" is not hull or mesh'),
        ("shapes add a.stl --scale 1,0,1", "--scale: a factor is 0"),
        ("shapes add a.stl --scale 0,001", "--scale: needs 1 number or 3"),
        ("shapes add a.stl --max-vertices 8", "--max-vertices needs --as hull"),
        ("shapes add a.stl --as hull --solid no", "--solid is for a mesh"),
        ("shapes add --box 1,1,1 --scale 2", "--scale needs a FILE or --copy"),
        ("shapes add --box 1,1,1 --as hull", "--as needs a FILE"),
        ("shapes add --sphere 1 --axis x", "--axis needs --capsule or --cylinder"),
        ("shapes add --capsule 1", "--capsule: needs RADIUS,HALF_HEIGHT"),
        ("shapes add --cylinder 1,1 --axis w", '--axis: "w" is not x, y or z'),
        ("shapes add --copy a", "--copy needs --scale"),
        ("shapes add --box 1,1", "--box: needs 3 half extents"),
        ("shapes add --points 1,2,3,4", "--points: needs 3 numbers"),
        ("shapes add --box 1,1,1 --replace", "--replace needs --name"),
        ("shapes add --box 1,1,1 --name ''", "--name: the name is empty"),
        ("shapes show \udcff", 'SHAPE: "\\xff" is not UTF-8'),
        ("shapes delete", "SHAPE is required"),
        ("demo --rocks 1", '--rocks: "1" is not a whole number from 2'),
        ("demo --frames 1.5", '--frames: "1.5" is not a whole number'),
        ("demo --clean --frames 5", "excludes"),
        ("demo pile --rocks 1", '--rocks: "1" is not a whole number from 2'),
        ("demo pile --clean", "excludes"),
        ("demo heap", 'unexpected argument "heap"'),
        ("scenes create ''", "SCENE: the name is empty"),
        ("scenes create a --gravity 9.81", "--gravity: needs X,Y,Z"),
        ("scenes create a --history 0,5", "--history: needs one number"),
        ("scenes create a --max-speed nan", '--max-speed: value 1, "nan", is not finite'),
        ("scenes create a --substeps-per-second -1", '--substeps-per-second: "-1" is not'),
        ("scenes show ''", "SCENE: the name is empty"),
        ("scenes watch a --count 0", '--count: "0" is not a whole number'),
        ("scenes export a - --json", "cannot share standard output"),
        ("scenes import /", "/: is a directory"),
        ("scenes import absent.scene", "absent.scene: no such file"),
        ("scenes import - --name ''", "--name: the name is empty"),
        ("bench --batch 0", '--batch: "0" is not a whole number from 1'),
        ("bench --rate nan", '--rate: "nan" is not a number from'),
        ("bench --duration inf", '--duration: "inf" is not a number from 0.01 to 600'),
        ("bench --workload rays --detail flags", "--detail is for pairs and steps"),
        ("info --tls-cert a.pem", "--tls-cert and --tls-key go together"),
        ("info --tls-ca absent.pem", '--tls-ca "absent.pem" cannot be read'),
        ("info --tls-ca ''", "--tls-ca is empty"),
        ("shapes list --timeout 0", '--timeout: "0" is not a positive'),
        ("shapes list --address localhost", "has no port"),
        ("shapes list --address ''", "--address is empty"),
    ],
)
def test_a_mistake_is_named_before_connecting(offline, arguments, cause):
    assert cause in offline.error(*shlex.split(arguments), code=2)


@pytest.mark.parametrize("arguments", ["shapes list", "collide a b --json", "info", "demo"])
def test_no_daemon_says_how_to_start_one(offline, arguments):
    message = offline.error(*arguments.split(), code=3)
    assert f"no daemon at {offline.address}" in message
    assert f"hullwired --listen {offline.address}" in message


def test_tls_and_a_token_reach_a_daemon_behind_a_proxy(offline, daemon):
    with relaying(daemon.address, "--mutual-tls", "--token", "sesame") as relay:
        flags = ["--address", relay.address, "--tls-ca", relay.files["ca"]]
        flags += ["--tls-cert", relay.files["certificate"], "--tls-key", relay.files["key"]]
        offline.run("info", *flags, HULLWIRE_TOKEN="sesame")
        assert "barley" not in offline.run("info", *flags, code=1, HULLWIRE_TOKEN="barley").stderr
        assert "no TLS connection" in offline.run("info", *flags[:2], "--tls", code=3).stderr


def test_a_silent_port_times_out(offline, reserved_port):
    reserved_port.listen()
    assert "no answer in 200ms" in offline.error("shapes", "list", "--timeout", "0.2", code=3)


@pytest.mark.parametrize("place", [0, 1, 2])
def test_global_options_go_anywhere_and_outrank_the_environment(offline, daemon, place):
    arguments = ["shapes", "list"]
    arguments[place:place] = ["--address", daemon.address, "--json"]
    assert offline.text(*arguments) == '{\n  "shapes": []\n}\n'


def test_info_reports_the_daemon_and_each_limit_by_its_flag(hullwire):
    info = hullwire.json("info")
    assert hullwire.text("--version") == f"hullwire {info['version']}\n"
    assert info["instruction_set"] in info["available_instruction_sets"]
    assert info["limits"]["max_message_bytes"] == 256 << 20
    limits = dict(re.findall(r"^(--\S+) +([\d,]+)$", hullwire.text("info"), re.M))
    assert list(limits.values()) == [f"{value:,}" for value in info["limits"].values()]
    usage = subprocess.check_output([hullwire.program.with_name("hullwired"), "--help"], text=True)
    assert [flag for flag in limits if flag not in usage] == []


def test_output_that_cannot_be_written_is_a_failure(hullwire):
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            [hullwire.program, "shapes", "list"],
            env=hullwire.environment,
            stdout=full,
            stderr=subprocess.PIPE,
            check=False,
        )
    assert result.returncode == 1
    assert b"cannot write" in result.stderr


def test_health_is_0_only_while_the_daemon_serves(hullwire, daemon):
    assert hullwire.text("health") == "Serving\n"
    assert hullwire.json("health") == {"serving": True}
    daemon.send_signal(signal.SIGSTOP)
    hullwire.error("health", "--timeout", "0.2", code=3)
    daemon.kill()
    daemon.wait()
    assert "no daemon" in hullwire.error("health", code=3)
