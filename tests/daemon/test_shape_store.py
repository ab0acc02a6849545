"""Ids, names, pages and deletion, and what survives a crash or a full disk."""

import itertools
import random
import resource
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest
from daemon import pb, running
from documented_ids import documented_id
from judge import CORNERS, box, hull
from raw_calls import COLLIDE, OpenStream, await_true, failure, name_shape, overlapping, send


def all_shapes(daemon):
    pages = [daemon.call("ShapeService/ListShapes")]
    while token := pages[-1].next_page_token:
        pages.append(daemon.call("ShapeService/ListShapes", page_token=token))
    return [info for page in pages for info in page.shapes]


def test_a_hulls_id_follows_the_documented_form(daemon):
    rng = np.random.default_rng(1)
    # Rounding makes repeats, ties in x and y, and both zeros.
    clouds = [hull(rng.normal(size=(60, 3)).round(digits)) for digits in (0, 0, 1, 8)]
    expected = [documented_id(pb.Shape(**cloud.message)) for cloud in clouds]
    assert daemon.register(cloud.message for cloud in clouds) == expected


@pytest.mark.parametrize("solid", [box(1, 2, 3), hull([*CORNERS * (1, 2, 3), [0, 0, 0]])])
def test_a_fetched_shape_is_whole_and_registers_to_the_same_id(daemon, solid):
    (info,) = daemon.call("ShapeService/RegisterShapes", entries=[{"shape": solid.message}]).shapes
    reply = daemon.call("ShapeService/GetShape", shape=info.id)
    assert reply.info == info and daemon.register([reply.shape]) == [info.id]
    assert (info.bounds_min, info.bounds_max) == (pb.Vec3(x=-1, y=-2, z=-3), pb.Vec3(x=1, y=2, z=3))
    assert info.solid and info.volume == pytest.approx(48)

    mesh = reply.polyhedron
    vertices = np.reshape(mesh.vertices, (8, 3))
    ends = vertices[np.reshape(mesh.edges, (12, 2))]
    assert sorted(np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)) == [2] * 4 + [4] * 4 + [6] * 4
    assert list(mesh.face_sizes) == [4] * 6
    corners = vertices[np.reshape(mesh.face_vertices, (6, 4))]
    turning = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 1])
    assert np.array_equal(np.sign(turning), np.reshape(mesh.face_normals, (6, 3)))
    assert np.array_equal(np.sign(turning), np.sign(corners.mean(axis=1)))


@pytest.mark.parametrize(
    "name", ["'; DROP TABLE names; --", "a\0b", "箱 {} %s\n", "x" * 255, "007"]
)
def test_any_text_is_a_name(daemon, name):
    shape_id = name_shape(daemon, name, box(len(name), 5, 5))
    info = daemon.call("ShapeService/GetShape", shape=name).info
    assert info.id == shape_id and name in info.names
    assert failure(daemon.call, "ShapeService/GetShape", shape=name[:-1])[0] == "NOT_FOUND"


def test_an_open_stream_sees_a_name_move_and_go(daemon):
    stream = OpenStream(daemon.channel)
    name_shape(daemon, "door", box(1, 1, 1))
    assert stream.ask(overlapping(1, "door")).hits == [True]
    name_shape(daemon, "door", box(0.1, 0.1, 0.1), replace_names=True)
    assert stream.ask(overlapping(1, "door")).hits == [False]
    daemon.call("ShapeService/DeleteShapes", shapes=["door"])
    assert stream.ask(overlapping(1, "door")).error.code == 5
    assert stream.close() == []


def test_pages_hold_up_to_1000(binary):
    with running(binary) as daemon:
        ids = daemon.register(box(1, 1, size).message for size in range(1, 1003))
        assert [info.id for info in all_shapes(daemon)] == sorted(ids)
        assert len(daemon.call("ShapeService/ListShapes", page_size=1000).shapes) == 1000
        for bad in ({"page_size": 1001}, {"page_size": -1}, {"page_token": "next"}):
            code, message = failure(daemon.call, "ShapeService/ListShapes", **bad)
            assert code == "INVALID_ARGUMENT" and message.startswith(*bad)


def test_deleting_a_shape_does_not_disturb_a_request_that_uses_it(daemon):
    rock = hull(np.random.default_rng(1).normal(size=(300, 3)))
    request = overlapping(20_000, "rock")
    shape_id = name_shape(daemon, "rock", rock)
    expected = send(daemon, COLLIDE, request)
    outcomes = []

    def query():
        while outcomes.count("OK") < 8:
            try:
                assert send(daemon, COLLIDE, request) == expected
                outcomes.append("OK")
            except grpc.RpcError as error:
                outcomes.append(error.code().name)

    with ThreadPoolExecutor() as threads:
        querying = threads.submit(query)
        for size in itertools.count(1):
            daemon.call("ShapeService/DeleteShapes", shapes=[shape_id])
            daemon.register([hull(rock.core * (size + 1)).message])  # reuses what was freed
            name_shape(daemon, "rock", rock)
            daemon.call("ShapeService/GetShape", shape="rock")
            if querying.done():
                break
        querying.result()
    assert set(outcomes) <= {"OK", "NOT_FOUND"}


def register_until_it_dies(daemon, batches, acknowledged):
    for batch in batches:
        entries = [{"name": f"{batch}/{i}", "shape": box(batch, i, 1).message} for i in range(1, 9)]
        try:
            daemon.call("ShapeService/RegisterShapes", entries=entries)
        except grpc.RpcError:
            return
        acknowledged.append(batch)


def test_a_kill_loses_nothing_acknowledged_and_keeps_no_half(binary, tmp_path):
    rng, batches, acknowledged = random.Random(1), itertools.count(1), []
    for _ in range(8):
        with running(binary, data_dir=str(tmp_path)) as daemon, ThreadPoolExecutor() as threads:
            enough = len(acknowledged) + rng.randint(1, 20)
            for _ in range(3):
                threads.submit(register_until_it_dies, daemon, batches, acknowledged)
            try:
                await_true(lambda enough=enough: len(acknowledged) >= enough)
            finally:
                daemon.process.kill()
    with running(binary, data_dir=str(tmp_path)) as daemon:
        stored = [int(info.names[0].split("/")[0]) for info in all_shapes(daemon)]
    assert set(acknowledged) <= set(stored)
    assert {stored.count(batch) for batch in stored} == {8}


def test_a_write_that_the_disk_refuses_stores_nothing(binary):
    with running(binary) as daemon:
        name_shape(daemon, "cube")
        before = all_shapes(daemon)
        _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (200_000, hard))
        shapes = [box(2, 2, size).message for size in range(1, 2000)]
        code, message = failure(daemon.register, shapes)
        assert code == "RESOURCE_EXHAUSTED" and "the store has no room" in message
        assert all_shapes(daemon) == before
        assert pb.CollideResponse.FromString(send(daemon, COLLIDE, overlapping(1))).hits == [True]
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
        assert len(daemon.register(shapes)) == len(shapes)
