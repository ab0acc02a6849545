import json
import re
import subprocess

import grpc
import pytest
from conftest import Arena

SETTINGS = {
    "--substeps-per-second": ("substeps_per_second", 480),
    "--max-interval": ("max_interval_seconds", 0.01),
    "--contact-offset": ("contact_offset", 0.04),
    "--bounce-threshold": ("bounce_threshold", 0.5),
    "--max-depenetration-speed": ("max_depenetration_speed", 3),
    "--max-speed": ("max_speed", 500),
    "--sleep-speed": ("sleep_speed", 0),
    "--sleep-seconds": ("sleep_seconds", 0.25),
}


def test_create_passes_on_every_option(hullwire):
    flags = "--margin 0.5 --history 2 --extrapolation 0.1 --idle 600 --dynamic-contacts-only"
    flags += " --durable --gravity -1, -8, 2"
    flags += "".join(f" {flag} {value}" for flag, (_, value) in SETTINGS.items())
    made = hullwire.json("scenes", "create", "moon", *flags.split())
    assert made == hullwire.json("scenes", "show", "moon")
    assert made["options"] == {
        "margin": 0.5,
        "history_seconds": 2,
        "extrapolation_seconds": 0.1,
        "dynamic_contacts_only": True,
        "idle_seconds": 600,
        "durable": True,
        "simulation": {"gravity": [-1, -8, 2], **dict(SETTINGS.values())},
    }
    table = hullwire.text("scenes", "show", "moon")
    assert re.search(r"Simulated +yes\n +gravity \(-1, -8, 2\)\n", table)
    assert " sleep speed 0\n" in table


def test_a_scene_is_simulated_only_if_that_is_asked(hullwire):
    assert hullwire.json("scenes", "create", "plain")["options"]["simulation"] is None
    for name, flags in ("usual", ["--simulate"]), ("space", ["--gravity", "0,0,0"]):
        for _ in range(2):
            assert re.search("Simulated +yes", hullwire.text("scenes", "create", name, *flags))
    assert "gravity (0, 0, 0)" in hullwire.text("scenes", "show", "space")
    assert "other options" in hullwire.error("scenes", "create", "plain", "--simulate", code=1)
    assert "max_speed" in hullwire.error("scenes", "create", "bad", "--max-speed", "-1", code=2)
    assert len(hullwire.json("scenes", "list")["scenes"]) == 3


class Rig(Arena):
    """A belt, and two balls asleep above it: one on a weak hinge, and one with a wheel."""

    def __init__(self, channel):
        from daemon import pb

        self.pb = pb
        self.channel = channel
        belt = {"id": 1, "shape": "orb", "type": "BODY_TYPE_STATIC"}
        belt["material"] = {"surface_velocity": {"x": 2}, "friction_combine": "COMBINE_MINIMUM"}
        ball = {"shape": "orb", "type": "BODY_TYPE_DYNAMIC"}
        ball["rigid"] = {"mass": 2, "lock_rotation": {"x": True, "y": True}}
        balls = [ball | {"id": n, "pose": {"position": {"y": 5 * n}}} for n in (2, 3)]
        hinge = {"id": 7, "type": "JOINT_TYPE_HINGE", "body": 2, "break_force": 1, "lower": 0}
        hinge |= {"upper": 2, "motor": {"speed": 1.5}}
        wheel = {"id": 9, "body": 3, "mount": {"y": -1}, "radius": 0.25}
        self.call(
            "Step", time=0, put=[belt, *balls], put_joints=[hinge], put_wheels=[wheel], sleep=[2, 3]
        )


@pytest.fixture
def rig(hullwire):
    hullwire.run("shapes", "add", "--sphere", "0.5", "--name", "orb")
    hullwire.run("scenes", "create", "arena", "--simulate")
    with grpc.insecure_channel(hullwire.address, [("grpc.enable_http_proxy", 0)]) as channel:
        yield Rig(channel)


def test_show_lists_bodies_joints_wheels_and_sleepers(hullwire, rig):
    scene = hullwire.json("scenes", "show", "arena", "--bodies")
    belt, ball, _ = scene["bodies"]
    assert (belt["rigid"], belt["material"]["surface_velocity"]) == (None, [2, 0, 0])
    assert belt["material"]["friction_combine"] == "minimum"
    assert belt["material"]["bounce_combine"] == "average"
    assert (ball["rigid"]["mass"], ball["rigid"]["density"]) == (2, None)
    assert ball["rigid"]["lock_rotation"] == {"x": True, "y": True, "z": False}
    (joint,), (wheel,) = scene["joints"], scene["wheels"]
    assert (joint["type"], joint["connected"], joint["lower"]) == ("hinge", None, 0)
    assert (joint["motor"]["speed"], joint["rest_rotation"]) == (1.5, [0, 0, 0, 1])
    assert (wheel["id"], wheel["mount"], scene["asleep"]) == (9, [0, -1, 0], [2, 3])

    table = hullwire.text("scenes", "show", "arena", "--bodies")
    assert re.search(r"1 +static .*friction combine minimum, surface velocity \(2, 0, 0\)\n", table)
    assert re.search(r"2 +dynamic .* asleep, mass 2, .*lock rotation \(x, y\)\n", table)
    settings = r"lower 0, upper 2, motor \(speed 1.5\), break force 1\n"
    assert re.search(rf"7 +hinge +2 +world .*{settings}", table)
    assert re.search(r"9 +3 +0, -1, 0 .*radius 0.25", table)


def test_watch_tells_of_sleeping_waking_and_breaking(hullwire, rig):
    def watching(*flags):
        command = [hullwire.program, "scenes", "watch", "arena", "--count", "2", *flags]
        return subprocess.Popen(
            command, env=hullwire.environment, stdout=subprocess.PIPE, text=True
        )

    with watching() as lines, watching("--json") as objects:
        assert lines.stdout.readline() == "tick 1  0 s  snapshot\n"
        assert json.loads(objects.stdout.readline())["slept"] == [2, 3]
        rig.call("Step", time=0.125, wake=[2])
        assert lines.stdout.read().splitlines() == [
            "tick 1  0 s  slept: 2",
            "tick 1  0 s  slept: 3",
            "tick 2  0.125 s  joint broke: 7",
            "tick 2  0.125 s  woke: 2",
        ]
        update = json.loads(objects.stdout.read())
    assert (update["slept"], update["woke"], update["broken_joints"]) == ([], [2], [7])


def test_the_pile_settles_in_its_pit_and_leaves_only_shapes(hullwire):
    pile = hullwire.json("demo", "pile", "--rocks", "40")
    assert (pile["dropped"], pile["asleep"], pile["spilled"]) == (40, 40, 0)
    assert pile["settled_seconds"] == pytest.approx((pile["frames"] - 1) / 60)
    assert pile["entered"] >= 40
    assert hullwire.json("scenes", "list") == {"scenes": []}

    output = hullwire.text("demo", "--rocks", "40", "pile")
    assert re.search(rf"Rocks asleep +40\n.*Steps +{pile['frames']:,}\n", output, re.DOTALL)
    assert [int(percent) // 25 for percent in re.findall(r"(\d+)%", output)] == [1, 2, 3, 4]
    assert hullwire.text("demo", "--clean") == "Deleted 40 rocks and 2 other shapes.\n"
    assert hullwire.json("shapes", "list") == {"shapes": []}


def test_given_more_frames_the_pile_is_poured_again(hullwire):
    once = hullwire.json("demo", "pile", "--rocks", "5")
    # It rests for 180 frames, and one more empties the pit.
    again = hullwire.json("demo", "pile", "--rocks", "5", "--frames", str(once["frames"] + 181))
    assert (again["dropped"], again["asleep"]) == (1, 0)
    assert again["settled_seconds"] == once["settled_seconds"]
    assert "not yet" in hullwire.text("demo", "pile", "--rocks", "5", "--frames", "3")
