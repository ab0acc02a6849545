import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { TicksLostError } from "hullwire";
import { CUBE, collect, connectFor, cubeAt, next, startDaemon } from "./fixtures.js";

const put = (id: number) => ({ put: [cubeAt(id, 0)] });

/** A watched scene at tick 1, of which a crash loses every step. */
async function durable(t: TestContext) {
  const daemon = await startDaemon(t, "127.0.0.1:0", "--checkpoint-seconds", "3600");
  const client = await connectFor(t, { address: daemon.address, reconnectTimeout: 60_000 });
  await client.registerShape(CUBE, { name: "cube" });
  const scene = await client.createScene("level", { durable: true });
  const stream = scene.stepStream();
  await stream.send(put(1));
  const watch = scene.watch();
  await next(watch);
  return { daemon, client, scene, stream, watch };
}

test("a clean restart shows only as a new snapshot", async (t) => {
  const { daemon, scene, stream, watch } = await durable(t);
  await daemon.stop("SIGTERM");
  const steps = Promise.all([stream.send(put(2)), stream.send(put(3)), scene.step()]);
  await daemon.startAgain();
  assert.deepEqual(
    (await steps).map((step) => [step.tick, step.collisions.length]),
    [
      [2, 1],
      [3, 2],
      [4, 0],
    ],
  );
  assert.ok((await next(watch)).snapshot);
  assert.equal((await scene.get()).info.epoch, 1);
});

test("a crash fails every call until the scene is opened again", async (t) => {
  const { daemon, client, scene, stream, watch } = await durable(t);
  await daemon.kill();
  const calls = [
    stream.send(put(2)),
    stream.send(put(3)),
    scene.step(),
    scene.step({ tick: 0 }),
    scene.query({}),
    scene.queryStream().send({}),
    scene.get(),
    collect(scene.export()),
    next(watch),
  ].map((call) => assert.rejects(call, TicksLostError));
  await daemon.startAgain();
  await Promise.all(calls);

  const again = await client.openScene("level");
  assert.deepEqual([again.tick, again.epoch > scene.epoch], [0, true]);
  assert.equal((await again.step(put(1))).tick, 1);
  // Its tick would fit now, and must not be taken.
  await assert.rejects(scene.step(), /ticks were lost: scene "level"/);
});
