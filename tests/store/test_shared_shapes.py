"""Shapes and names, as several replicas see them."""

import itertools
import signal
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest
from daemon import pb
from judge import at, box, hull, sphere
from raw_calls import (
    COLLIDE,
    OpenStream,
    await_true,
    failure,
    name_shape,
    overlapping,
    register_named,
    send,
)
from scene import Scene
from stores import delete, hits, listing, stop

SMALL = box(0.1, 0.1, 0.1)


@pytest.fixture
def replicas(shared):
    return shared.start(), shared.start()


def code_of(call, *arguments, **fields):
    try:
        call(*arguments, **fields)
    except grpc.RpcError as error:
        return error.code().name
    return "OK"


def test_another_replicas_stream_sees_a_name_come_move_and_go(replicas):
    writer, reader = replicas
    stream, door = OpenStream(reader.channel), overlapping(1, "door")
    assert stream.ask(door).error.code == 5
    name_shape(writer, "door")
    for _ in range(3):  # the last is answered from the stream's memo
        assert stream.ask(door).hits == [True]
    small = name_shape(writer, "door", SMALL, replace_names=True)
    await_true(lambda: stream.ask(door).hits == [False])
    delete(writer, small)
    await_true(lambda: stream.ask(door).error.code == 5)
    assert failure(hits, reader, small)[0] == "NOT_FOUND"


@pytest.mark.parametrize("changes_are_kept", [True, False])
def test_what_changed_while_a_replica_was_cut_off_reaches_it(
    shared, replicas, postgres, changes_are_kept
):
    writer, reader = replicas
    name_shape(writer, "door")
    assert hits(reader, "door")
    reader.process.send_signal(signal.SIGSTOP)
    postgres.restart()
    name_shape(writer, "door", SMALL, replace_names=True)
    name_shape(writer, "window")
    if not changes_are_kept:
        trim = "DELETE FROM changes WHERE serial < (SELECT max(serial) FROM changes)"
        postgres.sql(trim, shared.url)
    reader.process.send_signal(signal.SIGCONT)
    await_true(lambda: not hits(reader, "door"))


def test_a_database_that_is_rewound_takes_the_caches_with_it(shared, postgres):
    daemon = shared.start()
    name_shape(daemon, "door")
    rewind = "BEGIN; DELETE FROM shapes; UPDATE changes SET stamp = 7; COMMIT"
    postgres.sql(rewind, shared.url)
    await_true(lambda: code_of(hits, daemon, "door") == "NOT_FOUND")


def test_a_batch_sees_names_that_another_replica_swaps_move_together(replicas):
    writer, reader = replicas
    # One's radius and the other's add up to 3, just short of the gap; two large ones would touch.
    bodies = {"shapes": ["a", "b"], "poses": {"positions": [0, 0, 0, 3.5, 0, 0]}}
    request = pb.CollideRequest(bodies=bodies, all_pairs=True, margin=5, detail="DETAIL_DEEPEST")
    for turn in range(12):
        radii = {"a": 1 + turn % 2, "b": 2 - turn % 2}
        shapes = {name: sphere(radius).message for name, radius in radii.items()}
        register_named(writer, shapes | {f"new{turn}": SMALL.message}, replace_names=True)
        # So that the reader has one name from before the swap, and lacks the other.
        if turn % 3 == 0:
            hits(reader, "a")
            continue
        answer = pb.CollideResponse.FromString(send(reader, COLLIDE, request.SerializeToString()))
        assert answer.contacts.distances == pytest.approx([0.5])
        delete(reader, "b")


def test_of_replicas_that_give_one_name_at_once_one_wins(replicas):
    for turn in range(10):

        def give(index, name=f"name{turn}"):
            return code_of(name_shape, replicas[index % 2], name, box(index + 1, 1, 1))

        with ThreadPoolExecutor(4) as threads:
            assert sorted(threads.map(give, range(4))) == ["ALREADY_EXISTS"] * 3 + ["OK"]


def test_replicas_that_register_one_hull_at_once_agree_on_its_features(replicas):
    rng = np.random.default_rng(1)
    for _ in range(5):
        cloud = rng.normal(size=(200, 3))
        orders = [[hull(rng.permutation(cloud)).message] for _ in replicas]
        with ThreadPoolExecutor(2) as threads:
            one, other = threads.map(
                lambda daemon, shapes: daemon.register(shapes), replicas, orders
            )
        assert one == other
        first, second = (r.call("ShapeService/GetShape", shape=one[0]) for r in replicas)
        assert first == second and first.polyhedron.vertices


def test_a_shape_that_a_scene_on_another_replica_uses_is_not_deleted(replicas):
    host, other = replicas
    ball = name_shape(other, "ball", sphere(1))
    first, second = (Scene(host, name, history_seconds=0) for name in ("first", "second"))
    for scene in (first, second):
        scene.step(put=[scene.body(1, "ball", at())])
    refusal = f'shapes[0]: {ball} is used by scene "first", on another replica'
    assert failure(delete, other, ball) == ("FAILED_PRECONDITION", refusal)
    first.call("DeleteScene")
    await_true(lambda: '"second"' in failure(delete, other, ball)[1])
    second.step(remove=[1])
    await_true(lambda: code_of(delete, other, ball) == "OK")
    assert second.refusal(put=[second.body(1, ball, at())])[0] == "NOT_FOUND"


def test_a_shape_is_either_put_in_a_scene_or_deleted_elsewhere_but_never_both(replicas):
    host, other = replicas
    scene = Scene(host, history_seconds=0)
    sizes = itertools.count(1)

    def race(size):
        (shape,) = host.register([sphere(size).message])
        with ThreadPoolExecutor(2) as threads:
            deleted = threads.submit(code_of, delete, other, shape)
            put = code_of(scene.step, put=[scene.body(size, shape, at(100 * size))])
            if put == "OK":
                assert shape in listing(host)
                scene.step(remove=[size])
        assert (put, deleted.result()) in {
            ("OK", "OK"),  # once the body had gone again
            ("OK", "FAILED_PRECONDITION"),
            ("NOT_FOUND", "OK"),
        }

    for size in itertools.islice(sizes, 10):
        race(size)


def test_the_loans_of_a_dead_replica_lapse(shared, replicas, postgres):
    host, other = replicas
    ball = name_shape(host, "ball", sphere(1))
    scene = Scene(host)
    scene.step(put=[scene.body(1, "ball", at())])
    host.kill()
    postgres.sql("UPDATE borrowers SET expires = expires - 15000", shared.url)
    await_true(lambda: code_of(delete, other, ball) == "OK")


@pytest.mark.parametrize("durable", [True, False])
def test_a_scene_whose_shape_went_with_a_lapsed_loan_is_given_up(shared, postgres, durable):
    flags = ("--lease-seconds", "60", "--min-tenure-seconds", "0", "--checkpoint-seconds", "3600")
    host, other = shared.start(*flags), shared.start(*flags)
    ball = name_shape(host, "ball", sphere(1))
    scene = Scene(host, durable=durable)
    scene.step(put=[scene.body(1, "ball", at())])
    host.process.send_signal(signal.SIGSTOP)
    postgres.sql("UPDATE borrowers SET expires = expires - 15000", shared.url)
    await_true(lambda: code_of(delete, other, ball) == "OK")
    host.process.send_signal(signal.SIGCONT)

    scene.daemon = other
    if durable:
        info = scene.call("GetScene").info
        assert (info.epoch, info.tick) == (2, 0)
    else:
        assert scene.refusal("GetScene")[0] == "NOT_FOUND"
    assert "is given up" in host.log() and ball in host.log()


def test_a_shape_that_a_checkpoint_needs_is_not_deleted(store):
    daemon = store.start()
    ball = name_shape(daemon, "ball", sphere(1))
    scene = Scene(daemon, "arena", durable=True)
    scene.step(put=[scene.body(1, "ball", at())])
    stop(daemon)
    daemon = store.start()
    code, message = failure(delete, daemon, ball)
    assert code == "FAILED_PRECONDITION" and 'used by scene "arena"' in message
    daemon.call("SceneService/DeleteScene", scene="arena")
    delete(daemon, ball)
