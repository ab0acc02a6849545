"""Each limit, lowered by its flag, just below and just above. slow_limits.py has the defaults."""

import bisect
import re
import subprocess
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import grpc
import numpy as np
import pytest
import workloads
from daemon import pb, running
from judge import CORNERS, at, box, hull, poses
from raw_calls import (
    COLLIDE,
    OpenStream,
    await_true,
    failure,
    field,
    megabytes,
    name_shape,
    overlapping,
    send,
)
from scene import Scene
from shape_messages import child, compound, height_field, mesh, scaled, tangle

BUDGET = 256 << 20


@dataclass
class Case:
    value: int
    # Asks for `count` of what is limited.
    ask: Any
    code: str = "RESOURCE_EXHAUSTED"
    # Where the limit is on work or bytes, the largest count that passes is searched for below this.
    search: int = 0


def collide(daemon, places, **fields):
    bodies = {"shapes": ["cube"], "poses": poses([at(x) for x in places])}
    return daemon.call("CollisionService/Collide", bodies=bodies, **fields)


def couples(daemon, count, **fields):
    return collide(daemon, np.repeat(9 * np.arange(count), 2), **fields)


def cast(daemon, count):
    rays = {"origins": [0, 0, 0] * count, "displacements": [1, 0, 0] * count}
    return Scene(daemon).ask(rays=[rays])


def put(daemon, count, spacing=9, **fields):
    scene = Scene(daemon)
    return scene, scene.step(
        put=[scene.body(i, "cube", at(i * spacing), **fields) for i in range(count)]
    )


def ball(count):
    return hull(workloads.directions(np.random.default_rng(1), count)).message


def nest(daemon, count, around):
    inner = "cube"
    for _ in range(count):
        (inner,) = daemon.register([around(inner)])


def boxes(count):
    return [box(1, 2, 3 + i).message for i in range(count)]


def scale_boxes(daemon, count):
    (group,) = daemon.register([compound(*map(child, daemon.register(boxes(count))))])
    daemon.register([scaled(group, 2, 2, 2)])


def hold_streams(daemon, count):
    with ExitStack() as streams:
        for _ in range(count):
            stream = OpenStream(daemon.channel)
            stream.ask(b"")
            streams.callback(stream.close)


def make_scenes(daemon, count):
    with ExitStack() as scenes:
        for _ in range(count):
            scenes.callback(Scene(daemon).call, "DeleteScene")


def import_bodies(daemon, count):
    message = pb.ImportSceneRequest(scene=f"copy {count}", data=put(daemon, count)[0].export())
    rpc = daemon.channel.stream_unary("/hullwire.v1.SceneService/ImportScene")
    rpc(iter([message.SerializeToString()]), timeout=30)
    daemon.call("SceneService/DeleteScene", scene=message.scene)


def simulate(daemon, seconds=0, **fields):
    scene = Scene(daemon, simulation={})
    scene.step(time=0, put=[scene.body(0, "cube", at(), type="BODY_TYPE_DYNAMIC")])
    scene.step(time=seconds, **fields)


def join(daemon, count):
    simulate(daemon, put_joints=[{"id": i} for i in range(count - 2)], put_wheels=[{}, {"id": 1}])


def cook_copies(daemon, count):
    """They are one shape, which is counted each time that it is made."""
    (original,) = daemon.register([ball(2000)])
    daemon.register([scaled(original, 2, 1, 1)] * count)


def padded(size):
    return field(1, 300) * (size % 2) + field(1, 1) * (size // 2 - size % 2)


CASES = {
    "max_message_bytes": Case(5000, lambda d, n: send(d, COLLIDE, padded(n))),
    "max_request_strings": Case(
        6, lambda d, n: d.call("ShapeService/DeleteShapes", shapes=["cube"] * n)
    ),
    "max_request_messages": Case(6, lambda d, n: send(d, COLLIDE, field(2, b"") * n)),
    "max_streams": Case(3, hold_streams),
    "max_page_size": Case(
        3, lambda d, n: d.call("ShapeService/ListShapes", page_size=n), "INVALID_ARGUMENT"
    ),
    "max_name_bytes": Case(9, lambda d, n: name_shape(d, "x" * n), "INVALID_ARGUMENT"),
    "max_request_shape_bytes": Case(100_000, lambda d, n: d.register(boxes(n)), search=200),
    "max_cook_seconds": Case(1, cook_copies, search=64),
    "max_reference_depth": Case(3, lambda d, n: nest(d, n, lambda inner: scaled(inner, 2, 1, 1))),
    "max_hull_points": Case(
        20, lambda d, n: d.register([hull([*CORNERS, *np.zeros((n - 8, 3))]).message])
    ),
    "max_hull_vertices": Case(20, lambda d, n: d.register([ball(n)])),
    "max_mesh_triangles": Case(5, lambda d, n: d.register([mesh(np.eye(3), [[0, 1, 2]] * n)])),
    "max_height_field_side": Case(5, lambda d, n: d.register([height_field(np.eye(n))])),
    "max_compound_depth": Case(3, lambda d, n: nest(d, n, lambda inner: compound(child(inner)))),
    "max_compound_leaves": Case(5, lambda d, n: d.register([compound(*[child("cube")] * n)])),
    "max_scaled_compound_bytes": Case(50_000, scale_boxes, search=64),
    "max_mesh_solid_work": Case(
        2_000_000, lambda d, n: d.register([mesh(*tangle(n), solid=True)]), search=512
    ),
    "max_bodies": Case(7, lambda d, n: collide(d, range(n), pairs={})),
    "max_bodies, of rays": Case(7, cast),
    "max_pairs": Case(7, lambda d, n: send(d, COLLIDE, overlapping(n))),
    "max_candidates": Case(7, lambda d, n: couples(d, n, all_pairs=True)),
    "max_contacts": Case(7, couples),
    "max_contact_points": Case(7, lambda d, n: couples(d, n, detail="DETAIL_DEEPEST")),
    "max_work": Case(20_000, lambda d, n: send(d, COLLIDE, overlapping(n)), search=4096),
    "max_scenes": Case(3, make_scenes),
    "max_scene_bodies": Case(7, put),
    "max_ignored_per_body": Case(7, lambda d, n: put(d, 1, ignore=range(5, 5 + n))),
    "max_history_seconds": Case(7, lambda d, n: Scene(d, history_seconds=n)),
    "max_step_work": Case(5000, lambda d, n: put(d, n, spacing=1.5), search=256),
    "max_import_bytes": Case(3000, import_bodies, search=64),
    "max_simulated_seconds": Case(3, simulate),
    "max_joints": Case(7, join),
}
# Left to slow_limits.py.
SLOW = ["max_cook_seconds"]
# These do not simply refuse a request, so each has tests of its own for both of its sides.
ELSEWHERE = {
    "memory_budget_bytes": "test_a_batch_that_fits_is_answered_and_one_that_does_not_fails_alone",
    "max_http_connections": "test_at_the_limit_idle_connections_yield_and_probes_still_pass",
    "max_unary_calls": "test_unary_calls_in_progress",
    "stalled_write_seconds": "test_a_unary_response_that_is_not_read_is_dropped_too",
    "shape_cache_bytes": "test_every_kind_answers_the_same_after_a_kill",
    "max_history_bytes": "test_a_history_past_its_memory_expires_early",
    "max_watch_backlog_bytes": (
        "test_a_slow_watcher_holds_up_no_step_and_is_told_that_it_fell_behind"
    ),
}


def test_no_limit_is_without_a_test(binary):
    flags = re.findall(
        r"^ +--(max-[a-z-]+)", subprocess.check_output([binary, "--help"], text=True), re.M
    )
    limits = {flag.replace("-", "_") for flag in flags} | set(pb.Limits.DESCRIPTOR.fields_by_name)
    assert len(flags) > 20 and limits - {*CASES, *ELSEWHERE} == set()
    tests = "".join(path.read_text() for path in Path(__file__).parents[1].glob("*/test_*.py"))
    assert [name for name in ELSEWHERE.values() if f"def {name}(" not in tests] == []


@pytest.mark.parametrize("limit", [limit for limit in CASES if limit not in SLOW])
def test_just_below_and_just_above(binary, limit):
    check_both_sides(binary, limit)


def check_both_sides(binary, limit):
    case = CASES[limit]
    flag = f"--{limit.split(',')[0].replace('_', '-')}={case.value}"
    with running(binary, flag, f"--memory-budget-bytes={BUDGET}") as daemon:
        name_shape(daemon, "cube")

        def is_refused(count):
            try:
                case.ask(daemon, count)
            except grpc.RpcError:
                return True
            return False

        most = case.value
        if case.search:
            most = bisect.bisect(range(1, case.search), False, key=is_refused)
            assert 1 < most < case.search - 1
        code, message = failure(case.ask, daemon, most + 1)
        assert code == case.code and "memory budget" not in message, message
        # A refused call's place is free a moment after its client is told.
        await_true(lambda: not is_refused(most))
        assert megabytes(daemon, "VmHWM") * 1e6 < BUDGET


def test_unary_calls_in_progress(binary):
    with running(binary, "--max-unary-calls=2") as daemon:

        def code():
            try:
                send(daemon, COLLIDE, b"")
            except grpc.RpcError as error:
                return error.code().name
            return "OK"

        # Their requests never come. One that a call of code() got ahead of is made again.
        def fill():
            waiting[:] = [call for call in waiting if not call.responses.done()]
            waiting.extend(OpenStream(daemon.channel, COLLIDE) for _ in range(2 - len(waiting)))
            return code() == "RESOURCE_EXHAUSTED" and not any(c.responses.done() for c in waiting)

        waiting = []
        await_true(fill)
        waiting.pop().responses.cancel()
        await_true(lambda: code() == "OK")
