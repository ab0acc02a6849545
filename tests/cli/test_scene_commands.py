import json
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from daemon import pb

HOSTILE = "a\x1b[2J\nb\u202e [x,y]"


def test_list_and_show_describe_a_scene_and_its_bodies(hullwire, arena):
    (listed,) = hullwire.json("scenes", "list")["scenes"]
    assert listed == hullwire.json("scenes", "show", "arena")
    assert (listed["name"], listed["tick"], listed["body_count"]) == ("arena", 1, 3)
    assert listed["instance"] == f"{arena.instance:016x}"
    assert listed["options"]["history_seconds"] == 2

    floor, ball, zone = hullwire.json("scenes", "show", "arena", "--bodies")["bodies"]
    assert (floor["type"], floor["parent"], floor["mask"]) == ("static", None, 2**32 - 1)
    assert (ball["position"], ball["rotation"]) == ([0, 5, 0], [0, 0, 0, 1])
    assert (ball["detection"], ball["group"], ball["ignore"]) == ("continuous", 7, [8, 9])
    assert zone["trigger"]
    table = hullwire.text("scenes", "show", "arena", "--bodies")
    assert "continuous, group 7, ignores 8 9" in table
    assert hullwire.text("scenes", "list").splitlines()[1].split()[:2] == ["3", "1"]


def test_delete_keeps_the_shapes_and_an_unknown_scene_is_code_4(hullwire, arena):
    assert hullwire.text("scenes", "delete", "arena") == "Deleted arena\n"
    assert hullwire.text("scenes", "list").startswith("No scenes")
    assert len(hullwire.json("shapes", "list")["shapes"]) == 2
    for command in ["show"], ["delete"], ["watch"]:
        assert '"arena"' in hullwire.error("scenes", *command, "arena", code=4)


def test_a_name_stays_text(hullwire, arena, write):
    hullwire.run("scenes", "export", "arena", "a.scene")
    outputs = [
        hullwire.text("scenes", "import", "a.scene", "--name", HOSTILE),
        hullwire.text("scenes", "list"),
        hullwire.text("scenes", "show", HOSTILE),
        hullwire.text("scenes", "export", HOSTILE, "b\n.scene"),
    ]
    assert hullwire.json("scenes", "show", HOSTILE)["name"] == HOSTILE
    for output in [*outputs, hullwire.text("scenes", "delete", HOSTILE)]:
        assert r"a\x1b[2J\nb\u202e [x,y]" in output


def watching(hullwire, *flags):
    command = [hullwire.program, "scenes", "watch", "arena", *flags]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=hullwire.environment, stdout=pipe, stderr=pipe, text=True)


def test_watch_prints_each_event_as_it_happens_until_the_scene_goes(hullwire, arena):
    with watching(hullwire) as watch:
        assert watch.stdout.readline() == "tick 1  0 s  snapshot\n"
        arena.move(2, [4, 5, 0], time=0.5)
        assert watch.stdout.readline() == "tick 2  0.5 s  trigger entered: 2 and 3\n"
        hullwire.run("scenes", "delete", "arena")
        _, errors = watch.communicate(timeout=60)
    assert watch.returncode == 4
    assert "the scene was lost" in errors


def test_watch_gives_a_line_of_json_for_each_update(hullwire, arena):
    with watching(hullwire, "--json", "--bodies", "--count", "2") as watch:
        snapshot = json.loads(watch.stdout.readline())
        arena.move(2, [0, 0.25, 0], time=1)
        (step,) = map(json.loads, watch.stdout)
    assert watch.returncode == 0
    assert snapshot["snapshot"]
    assert [body["id"] for body in snapshot["put"]] == [1, 2, 3]
    assert step["collisions"] == {"entered": [[1, 2]], "exited": []}
    assert step["impacts"] == [[1, 2]]
    assert step["moved"] == [{"id": 2, "position": [0, 0.25, 0], "rotation": [0, 0, 0, 1]}]


def test_an_export_imports_as_the_same_bodies_with_or_without_their_past(hullwire, arena, write):
    arena.move(2, [1, 5, 0], time=1)
    original = hullwire.json("scenes", "show", "arena", "--bodies")["bodies"]
    for name, flags, oldest in ("present", [], 1), ("past", ["--history"], 0):
        size = hullwire.json("scenes", "export", "arena", name, *flags)["bytes"]
        assert size == Path(name).stat().st_size
        assert hullwire.json("scenes", "import", name, "--name", name)["oldest_time"] == oldest
        assert hullwire.json("scenes", "show", name, "--bodies")["bodies"] == original
    assert "another --name" in hullwire.error("scenes", "import", "past", code=1)


def test_an_archive_goes_through_a_pipe(hullwire, arena):
    script = '"$0" scenes export arena - | "$0" scenes import - --name copy'
    output = subprocess.check_output(
        ["sh", "-c", script, hullwire.program], env=hullwire.environment, text=True
    )
    assert output == "Imported copy at tick 1, with 3 bodies\n"


def test_an_export_that_fails_leaves_the_folder_as_it_was(hullwire, arena, write):
    old = Path(write("out/a.scene", b"precious"))
    assert "add --replace" in hullwire.error("scenes", "export", "arena", old, code=1)
    hullwire.error("scenes", "export", "absent", old, "--replace", code=4)
    assert "is a directory" in hullwire.error("scenes", "export", "arena", "out", code=2)
    assert "No such file" in hullwire.error("scenes", "export", "arena", "out/no/a", code=2)
    cut_short = subprocess.run(
        [hullwire.program, "scenes", "export", "arena", old, "--replace"],
        env=hullwire.environment,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        capture_output=True,
        check=False,
    )
    assert (cut_short.returncode, b"File too large" in cut_short.stderr) == (1, True)
    assert [(file, file.read_bytes()) for file in old.parent.iterdir()] == [(old, b"precious")]


def test_an_interrupted_export_leaves_nothing(hullwire, arena, write, relay):
    Path("out").mkdir()
    relay.tell("stall ExportScene")
    command = ["scenes", "export", "arena", "out/a", "--address", relay.address, "--timeout", "2"]
    with subprocess.Popen([hullwire.program, *command], stderr=subprocess.PIPE) as export:
        while not any(call["method"] == "ExportScene" for call in relay.calls()):
            assert export.poll() is None
        export.send_signal(signal.SIGTERM)
        assert export.stderr.read() == b"hullwire: interrupted\n"
    assert list(Path("out").iterdir()) == []


def test_replacing_keeps_a_link_and_the_files_privacy(hullwire, arena, write):
    real = Path(write("real", b"old"))
    real.chmod(0o600)
    Path("link").symlink_to(real)
    hullwire.run("scenes", "export", "arena", "link", "--replace")
    assert Path("link").is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600
    hullwire.run("scenes", "import", "real", "--name", "copy")


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-9],
    "byte order mark": lambda data: b"\xef\xbb\xbf" + data,
    "line ends changed": lambda data: data.replace(b"\n", b"\r\n") + b"\r\n",
    "a flipped bit": lambda data: data[:-60] + bytes([data[-60] ^ 1]) + data[-59:],
    "another format": lambda data: pb.Vec3(x=1).SerializeToString(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_archive_is_named_and_makes_no_scene(hullwire, arena, write, damage):
    hullwire.run("scenes", "export", "arena", "good")
    write("bad.scene", DAMAGE[damage](Path("good").read_bytes()))
    message = hullwire.error("scenes", "import", "bad.scene", "--name", "copy", code=2)
    assert message.startswith("hullwire: bad.scene: ")
    assert len(hullwire.json("scenes", "list")["scenes"]) == 1
