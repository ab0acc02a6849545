"""The limits on meshes, terrain, compounds and copies, and large shapes in the store."""

from math import inf

import numpy as np
import pytest
import workloads
from daemon import pb, running
from judge import at, box, hull, poses, sphere
from raw_calls import (
    COLLIDE,
    REGISTER,
    await_true,
    cpu_ticks,
    failure,
    field,
    megabytes,
    mesh_entry,
    overlapping,
    register_named,
    send,
)
from shape_messages import child, compound, flat_mesh, grid, height_field, scaled

EXHAUSTED = "RESOURCE_EXHAUSTED"


def chain(links, make_link):
    """Named "1" to `links`, each made of the one before. "0" is a box."""
    shapes = {str(link): make_link(str(link - 1)) for link in range(1, links + 1)}
    return {"0": box(1, 1, 1).message} | shapes


def test_eight_million_triangles_and_4097_rows(daemon):
    too_many = mesh_entry("", np.eye(3), np.zeros((8_000_001, 3), "<u4"))
    code, message = failure(send, daemon, REGISTER, too_many)
    assert code == EXHAUSTED and "mesh.triangles" in message and "8000000" in message
    assert daemon.register([height_field(np.zeros((4097, 2))), height_field(np.zeros((2, 4097)))])
    for sides, place in [((4098, 2), "height_field.rows"), ((2, 4098), "height_field.columns")]:
        code, message = failure(daemon.register, [height_field(np.zeros(sides))])
        assert code == EXHAUSTED and place in message


@pytest.mark.parametrize(
    ("flag", "at_limit", "past_limit"),
    [
        ("--max-mesh-triangles=8", flat_mesh(2), flat_mesh(3)),
        ("--max-height-field-side=3", height_field(np.eye(3)), height_field(np.eye(4))),
        ("--max-compound-leaves=2", compound(*[child("0")] * 2), compound(*[child("0")] * 3)),
        ("--max-compound-depth=1", compound(child("0")), compound(child("at"))),
        ("--max-reference-depth=1", scaled("0", 2, 2, 2), compound(child("at"))),
    ],
)
def test_a_flag_moves_its_limit(binary, flag, at_limit, past_limit):
    with running(binary, flag) as daemon:
        register_named(daemon, {"0": box(1, 1, 1).message, "at": at_limit})
        code, message = failure(daemon.register, [past_limit])
        assert code == EXHAUSTED and f"limit is {flag.split('=')[1]}" in message


@pytest.mark.parametrize(
    ("links", "make_link", "cause"),
    [
        (8, lambda below: compound(child(below)), "the limit is 8"),
        (4, lambda below: compound(*(child(below, i, 0, 0) for i in range(16))), "limit is 65536"),
        (32, lambda below: scaled(below, 1, -1, 1), "the limit is 32"),
    ],
    ids=["nesting", "leaves that multiply", "copies"],
)
def test_a_chain_ends_at_its_limit_and_loads_again(binary, tmp_path, links, make_link, cause):
    with running(binary, data_dir=str(tmp_path)) as daemon:
        code, message = failure(register_named, daemon, chain(links + 1000, make_link))
        assert code == EXHAUSTED and message.startswith(f"entries[{links + 1}].shape"), message
        assert cause in message
        register_named(daemon, chain(links, make_link))
    with running(binary, data_dir=str(tmp_path)) as daemon:
        request = overlapping(1, str(links), detail="DETAIL_FLAGS")
        assert send(daemon, COLLIDE, request) == field(3, b"\1")
        assert failure(daemon.register, [make_link(str(links))]) == (
            code,
            message.replace(f"entries[{links + 1}]", "entries[0]"),
        )


def test_a_small_request_for_many_copies_of_a_large_mesh_is_refused_before_the_first(binary):
    with running(binary) as daemon:
        send(daemon, REGISTER, mesh_entry("floor", *grid(200)))
        copies = [scaled("floor", size, 1, 1) for size in range(2, 5000)]
        code, message = failure(daemon.register, copies)
        assert code == EXHAUSTED and message.startswith("entries[0].shape.scaled.shape"), message
        assert f"the limit is {2 << 30}" in message


def test_a_request_cooks_only_for_so_long(binary):
    with running(binary, "--max-cook-seconds=1", f"--max-request-shape-bytes={1 << 40}") as daemon:
        ball = hull(workloads.directions(np.random.default_rng(1), 5000))
        register_named(daemon, {"ball": ball.message})
        copies = [scaled("ball", 1 + step / 1e5, 1, 1) for step in range(1, 50_000)]
        code, message = failure(daemon.register, copies)
        assert code == EXHAUSTED and "limit of 1000000000 units of work" in message
        assert len(daemon.call("ShapeService/ListShapes").shapes) == 1


def test_a_request_cooks_and_loads_only_so_much(binary, tmp_path):
    flag = "--max-request-shape-bytes=100000"
    crates = {f"crate {size}": box(1, 1, size).message for size in range(1, 101)}
    with running(binary, flag, data_dir=str(tmp_path)) as daemon:
        assert failure(register_named, daemon, crates)[0] == EXHAUSTED
        for name, crate in crates.items():
            register_named(daemon, {name: crate})
        assert failure(daemon.register, [compound(*map(child, crates))])[0] == EXHAUSTED
    with running(binary, flag, data_dir=str(tmp_path)) as daemon:
        bodies = {"shapes": crates, "poses": poses([at()] * 100)}
        code, message = failure(daemon.call, "CollisionService/Collide", bodies=bodies)
        assert code == EXHAUSTED and message.startswith("bodies.shapes["), message


@pytest.mark.parametrize("flag", ["--max-work=1000000", "--max-contacts=100"])
def test_two_large_meshes_are_refused_past_a_limit_and_the_next_query_works(binary, flag):
    with running(binary, flag) as daemon:
        send(daemon, REGISTER, mesh_entry("floor", *grid(100)))
        bodies = {"shapes": ["floor"], "poses": poses([at(), at(0.25, 0.01, 0.5)])}
        assert failure(daemon.call, "CollisionService/Collide", bodies=bodies, margin=2)[0] == (
            EXHAUSTED
        )
        bodies["poses"] = poses([at(), at(200, 0, 200)])
        reply = daemon.call("CollisionService/Collide", bodies=bodies, margin=inf)
        assert list(reply.contacts.distances) == pytest.approx([100 * np.sqrt(2)])


def test_a_million_triangles_load_once_while_other_queries_go_on(binary, tmp_path):
    vertices, triangles = grid(708)
    entry = mesh_entry("floor", vertices, triangles)
    with running(binary, data_dir=str(tmp_path)) as daemon:
        send(daemon, REGISTER, entry)
        register_named(daemon, {"ball": sphere(1).message})
        peak_of_one_cook = megabytes(daemon, "VmHWM")

    with running(binary, data_dir=str(tmp_path)) as daemon:
        small = overlapping(1, "ball")
        expected = send(daemon, COLLIDE, small)
        bodies = {"shapes": ["floor", "ball"], "poses": poses([at(), at(700.5, 0.75, 700.25)])}
        large = pb.CollideRequest(bodies=bodies).SerializeToString()
        start = cpu_ticks(daemon)
        calls = [daemon.channel.unary_unary(COLLIDE).future(large, timeout=30) for _ in range(6)]
        await_true(lambda: cpu_ticks(daemon) > start + 1)
        assert send(daemon, COLLIDE, small) == expected
        assert not any(call.done() for call in calls)
        for call in calls:
            assert min(pb.CollideResponse.FromString(call.result()).contacts.distances) == -0.25
        assert megabytes(daemon, "VmHWM") < peak_of_one_cook

        fetched = send(daemon, "/hullwire.v1.ShapeService/GetShape", field(1, b"floor"))
        assert entry.endswith(fetched[-(len(entry) - 20) :])
