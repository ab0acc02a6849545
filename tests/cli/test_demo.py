import os
import pty
import re
import shlex
import subprocess
import termios
import time

import pytest

SHORT = ("demo", "--rocks", "50", "--frames", "20")


def test_it_registers_a_thousand_rocks_and_finds_their_contacts(hullwire):
    result = hullwire.json("demo", "--frames", "10")
    assert (result["rocks"], result["frames"]) == (1000, 10)
    assert len(hullwire.json("shapes", "list")["shapes"]) == 1000
    assert 0 < result["entered"] < result["contacts"]
    assert 0 < result["exited"] < result["contacts"]
    assert result["contacts"] <= result["points"] <= 4 * result["contacts"]
    assert result["steps_per_second"] == pytest.approx(10 / result["seconds"])
    latency = result["latency_seconds"]
    assert 0 < latency["p50"] <= latency["p90"] <= latency["p99"] <= latency["max"]
    assert latency["max"] < result["seconds"] <= 10 * latency["max"]


def test_its_shot_hits_only_when_rewound_and_its_scene_is_deleted(hullwire):
    shot = hullwire.json(*SHORT)["shot"]
    assert (shot["lag_seconds"], shot["now"], shot["rewound"]["body"]) == (0.12, None, 50)
    assert shot["rewound"]["point"][:2] == pytest.approx([15 * (20 / 60 - 0.12), -5])
    assert hullwire.json("scenes", "list") == {"scenes": []}


def test_a_second_run_finds_the_same_and_prints_plain_lines(hullwire):
    contacts = hullwire.json(*SHORT)["contacts"]
    output = hullwire.text(*SHORT)
    assert re.search(rf"Contacts found +{contacts:,} ", output)
    assert re.findall(r"(\d+)%", output) == ["25", "50", "75", "100"]
    assert re.search(r"Frame \d+ +rocks \d+ and \d+ began to touch", output)
    assert re.search(r"Judged now +misses\n +Rewound +hits body 50", output)
    assert "\x1b" not in output


def test_the_commands_that_it_suggests_work(offline, daemon):
    output = offline.text(*SHORT, "--address", daemon.address)
    suggestions = [shlex.split(line) for line in output.split("\n\n")[-1].splitlines()]
    assert {words[0] for words in suggestions} == {str(offline.program)}
    collide, explain, clean = (offline.text(*words[1:]) for words in suggestions)
    assert collide.startswith("Hit")
    assert explain.startswith("Hit")
    assert clean == "Deleted 50 rocks.\n"


def test_clean_spares_what_the_user_named_or_added(hullwire):
    hullwire.run(*SHORT)
    points = hullwire.json("shapes", "show", "demo-rock-3")["points"]
    listed = ",".join(str(value) for point in points for value in point)
    kept = hullwire.json("shapes", "add", "--points", listed, "--name", "mine")
    assert sorted(kept["names"]) == ["demo-rock-3", "mine"]
    hullwire.run("shapes", "add", "--box", "1,1,1", "--name", "demo-rock-garden")
    hullwire.run("shapes", "add", "--box", "2,2,2")
    hullwire.run("demo", "--clean")
    left = [shape["names"] for shape in hullwire.json("shapes", "list")["shapes"]]
    assert left == [["demo-rock-garden"], ["mine"], []]


def test_it_does_not_take_a_name_in_use(hullwire):
    hullwire.run("shapes", "add", "--box", "1,1,1", "--name", "demo-rock-7")
    assert "demo-rock-7" in hullwire.run(*SHORT, code=1).stderr
    assert hullwire.json("shapes", "show", "demo-rock-7")["kind"] == "box"


@pytest.mark.parametrize("columns", [30, 80])
def test_a_terminal_gets_a_live_line_that_fits(hullwire, columns):
    reader, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, columns))
    environment = {**hullwire.environment, "TERM": "xterm"}
    subprocess.run([hullwire.program, *SHORT], env=environment, stdout=terminal, check=True)
    output = b""
    while b"--clean" not in output:
        output += os.read(reader, 65536)
    os.close(terminal)
    os.close(reader)
    drawn = re.findall(r"\r([^\r\n]*)\x1b\[K", output.decode())
    assert len(drawn) >= 2
    assert "100%" in drawn[-1]
    assert max(map(len, drawn)) < columns


def test_losing_the_daemon_midway_is_reported(hullwire, daemon):
    with subprocess.Popen(
        [hullwire.program, "demo", "--rocks=9", "--frames=1000000", "--reconnect-timeout=1"],
        env=hullwire.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as demo:
        assert any(line.startswith("Stepping") for line in demo.stdout)
        daemon.kill()
        _, errors = demo.communicate(timeout=60)
    assert demo.returncode == 3
    assert errors.startswith("hullwire: ")


def test_in_real_time_it_takes_as_long_as_its_frames(hullwire):
    started = time.monotonic()
    hullwire.run("demo", "--rocks", "2", "--frames", "30", "--real-time")
    assert time.monotonic() - started >= 0.5
    hullwire.run("demo", "--clean")
