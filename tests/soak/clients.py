"""The soak's clients. Each is one visit, which the soak repeats for as long as it lasts."""

import asyncio
import itertools
from contextlib import suppress
from typing import Any

import grpc
import numpy as np
from answers import judge_pairs, judge_ray
from daemon import pb
from judge import at, box, poses
from world import PATIENCE_SECONDS, World

MATCH_BODIES = 6
LONGEST_SUBSTEP = 1 / 960


def open_stream(world: World, service: str, method: str) -> Any:
    response = getattr(pb, f"{method}Response")
    path = f"/hullwire.v1.{service}Service/Stream{method}"
    return world.holding(world.channel().stream_stream(path, None, response.FromString)())


async def exchange(stream: Any, request: bytes) -> Any:
    async with asyncio.timeout(PATIENCE_SECONDS):
        await stream.write(request)
        return await stream.read()


async def ask(world: World, stream: Any, request: Any) -> Any:
    """Now and then a bad request goes first."""
    good = request.SerializeToString()
    await world.rest()
    if world.rng.random() < 0.1:
        faults = [good[:-1], good + b"\xf8\x7f\x01", b"\xff" * 11 + world.rng.bytes(50)]
        reply = await exchange(stream, faults[world.rng.integers(len(faults))])
        assert reply.error.code == 3, f"a bad request got {reply}"
        world.counts["bad requests"] += 1
    reply = await exchange(stream, good)
    assert not reply.error.code, reply.error.message
    world.counts["requests"] += 1
    return reply


async def leave(world: World, stream: Any) -> None:
    """Half of the clients just vanish."""
    if world.rng.random() < 0.5:
        await stream.done_writing()
        assert await stream.read() is grpc.aio.EOF


async def collide(world: World, _index: int) -> None:
    with open_stream(world, "Collision", "Collide") as stream:
        for _ in range(world.rng.integers(2, 20)):
            kinds = world.rng.integers(len(world.ids), size=2 * world.rng.integers(1, 40))
            placed = world.scatter(len(kinds), 0.6)
            bodies = {"shapes": world.ids, "shape_indices": kinds.tolist(), "poses": poses(placed)}
            if world.rng.random() < 0.05:
                bad = pb.CollideRequest(bodies=bodies, margin=float("nan"))
                assert (await exchange(stream, bad.SerializeToString())).error.code == 3
                world.counts["bad requests"] += 1
            reply = await ask(world, stream, pb.CollideRequest(bodies=bodies))
            assert len(reply.hits) == len(kinds) // 2
            if len(kinds) <= 12 and world.samples("batches"):
                pairs = [(i, i + 1) for i in range(0, len(kinds), 2)]
                judge_pairs([world.solids[k] for k in kinds], placed, pairs, reply.contacts)
        await leave(world, stream)


async def play_match(world: World, index: int) -> None:
    name, kinds = f"match {index}", world.rng.integers(len(world.ids), size=MATCH_BODIES)
    options = {"history_seconds": 0.05, "durable": index % 2 == 0}
    await world.call("SceneService/CreateScene", scene=name, options=options)
    with open_stream(world, "Scene", "Step") as stream:
        for tick in range(1, world.rng.integers(3, 20)):
            placed = world.scatter(MATCH_BODIES, 0.9)
            step = pb.StepRequest(scene=name, tick=tick, time=tick / 60)
            if tick % 8 == 1:
                put = [world.body(i, kinds[i], pose) for i, pose in enumerate(placed)]
                step.MergeFrom(pb.StepRequest(put=put))
            else:
                step.MergeFrom(pb.StepRequest(moved=range(MATCH_BODIES), poses=poses(placed)))
            if world.rng.random() < 0.1:
                bad = pb.StepRequest(remove=[0, 99]).SerializeToString()
                assert (await exchange(stream, step.SerializeToString() + bad)).error.code == 5
                world.counts["bad requests"] += 1
            reply = await ask(world, stream, step)
            assert reply.tick == tick
            if world.samples("steps"):
                pairs = itertools.combinations(range(MATCH_BODIES), 2)
                judge_pairs([world.solids[k] for k in kinds], placed, pairs, reply.contacts)
        await world.call("SceneService/DeleteScene", scene=name)
    world.counts["durable scenes" if options["durable"] else "scenes"] += 1


async def drop_pile(world: World, _index: int) -> None:
    """Six bodies, two of them jointed, land on a floor. A seventh falls past it."""
    options = {"history_seconds": 0.05, "durable": world.rng.random() < 0.5, "simulation": {}}
    await world.call("SceneService/CreateScene", scene="pile", options=options)
    placed = [*world.scatter(MATCH_BODIES, 0.9), np.array(at(200))]
    put = [world.body(i, i, pose) | {"type": "BODY_TYPE_DYNAMIC"} for i, pose in enumerate(placed)]
    put.append(world.body(len(put), 0, np.array(at(0, -4))) | {"shape": world.floor})
    joint = {"type": "JOINT_TYPE_BALL", "body": 0, "connected": 1}
    await world.call("SceneService/Step", scene="pile", time=0, put=put, put_joints=[joint])
    with open_stream(world, "Scene", "Step") as stream:
        for tenths in range(1, world.rng.integers(3, 20)):
            reply = await ask(world, stream, pb.StepRequest(scene="pile", time=tenths / 10))
            *landing, falling = reply.poses.positions[1::3]
            assert all(height > -3 for height in landing), f"a body sank: {landing}"
            # Semi-implicit Euler is ahead by half a substep's way.
            speed = 9.81 * reply.time
            exact, ahead = -speed * reply.time / 2, speed * LONGEST_SUBSTEP / 2
            assert exact - ahead - 1e-4 < falling < exact, f"a body fell to {falling}, not {exact}"
            world.counts["simulated steps"] += 1
        await world.call("SceneService/DeleteScene", scene="pile")


async def shoot(world: World, _index: int) -> None:
    with open_stream(world, "Scene", "Query") as stream:
        for _ in range(world.rng.integers(2, 20)):
            origin = np.array([*world.rng.uniform(-1.5, 1.5, 2), -8])
            displacement = np.array([*world.rng.uniform(-1, 1, 2), 16], np.float32).astype(float)
            rays = [{"origins": origin.tolist(), "displacements": displacement.tolist()}]
            reply = await ask(world, stream, pb.QueryRequest(scene="level", queries={"rays": rays}))
            if world.samples("rays"):
                judge_ray(world.level, origin, displacement, reply.answers.rays[0])
        await leave(world, stream)


async def watch(world: World, index: int) -> None:
    path = "/hullwire.v1.SceneService/Watch"
    rpc = world.channel().unary_stream(path, None, pb.WatchResponse.FromString)
    request = pb.WatchRequest(scene=f"match {index}", include_bodies=True)
    tick = None
    try:
        with world.holding(rpc(request.SerializeToString())) as messages:
            async for message in messages:
                assert message.snapshot or message.tick - 1 == tick, "a watcher missed a step"
                tick = message.tick
                world.counts["watched steps"] += 1
    except grpc.aio.AioRpcError as error:
        if error.code() != grpc.StatusCode.NOT_FOUND:
            raise
    await world.rest(0.02)


async def churn_shapes(world: World, _index: int) -> None:
    entries = [{"name": "passing", "shape": box(1, world.rng.uniform(1, 2), 1).message}]
    reply = await world.call("ShapeService/RegisterShapes", entries=entries)
    await world.rest(0.1)
    await world.call("ShapeService/DeleteShapes", shapes=[reply.shapes[0].id])
    world.counts["shapes"] += 1


async def copy_level(world: World, _index: int) -> None:
    export = world.channel().unary_stream("/hullwire.v1.SceneService/ExportScene")
    request = pb.ExportSceneRequest(scene="level").SerializeToString()
    pieces = [pb.ExportSceneResponse.FromString(piece).data async for piece in export(request)]
    message = pb.ImportSceneRequest(scene="copy", data=b"".join(pieces)).SerializeToString()
    rpc = world.channel().stream_unary("/hullwire.v1.SceneService/ImportScene")
    await rpc(iter([message]), timeout=PATIENCE_SECONDS)
    await world.rest(0.2)
    await world.call("SceneService/DeleteScene", scene="copy")
    world.counts["imports"] += 1


async def send_garbage(world: World, _index: int) -> None:
    host, port = world.address.rsplit(":", 1)
    _, writer = await asyncio.open_connection(host, int(port))
    preface = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" * int(world.rng.integers(2))
    with suppress(ConnectionError):
        writer.write(preface + world.rng.bytes(world.rng.integers(1, 2000)))
        await writer.drain()
    await world.rest(0.1)
    writer.transport.abort()
    world.counts["garbage connections"] += 1
