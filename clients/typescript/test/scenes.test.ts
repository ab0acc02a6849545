import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { SceneLostError } from "hullwire";
import * as fixtures from "./fixtures.js";

const { collect, cubeAt, direct, next, relayed, seeded } = fixtures;

test("every method of a handle says that its scene was lost", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene('a "b"');
  const watch = scene.watch();
  await next(watch);
  const [steps, queries] = [scene.stepStream(), scene.queryStream()];
  await Promise.all([steps.send({}), queries.send({})]);
  await assert.rejects(scene.step({ remove: [9] }), { name: "HullwireError", code: "NOT_FOUND" });
  const methods = [
    () => scene.step(),
    () => steps.send({}),
    () => scene.query({}),
    () => queries.send({}),
    () => scene.get(),
    () => next(scene.watch()),
    () => next(scene.export()),
    () => scene.delete(),
  ];
  const lost = (why: RegExp) => ({ name: "SceneLostError", scene: scene.name, message: why });
  await client.deleteScene(scene.name);
  await assert.rejects(collect(watch), SceneLostError);
  for (const call of methods) await assert.rejects(call, lost(/was lost: it was deleted/));
  const successor = await client.createScene(scene.name);
  for (const call of methods) await assert.rejects(call, lost(/another scene now has its name/));
  assert.equal((await successor.get()).info.tick, 0);
});

test("a restart loses the scene, also for a watcher", async (t) => {
  const { client, daemon } = await direct(t);
  const scene = await client.createScene("level");
  const watch = scene.watch();
  await next(watch);
  await daemon.kill();
  await fixtures.startDaemon(t, daemon.address);
  await assert.rejects(scene.step(), SceneLostError);
  await assert.rejects(watch.next(), SceneLostError);
});

test("a watch that reconnects gives a new snapshot, and ends with its signal", async (t) => {
  const { client, relay, other } = await relayed(t);
  const writer = await other.createScene("level");
  const controller = new AbortController();
  const watch = (await client.openScene("level")).watch({}, { signal: controller.signal });
  assert.ok((await next(watch)).snapshot);
  await writer.step({ put: [cubeAt(1, 0), cubeAt(2, 0.5)] });
  assert.equal((await next(watch)).snapshot, false);
  await relay.tell("cut");
  await writer.step({ put: [cubeAt(3, 1.25)] });
  const { snapshot, collisions } = await next(watch);
  assert.deepEqual([snapshot, ...collisions.entered], [true, 1, 2, 2, 3]);
  const waiting = watch.next();
  controller.abort();
  await assert.rejects(waiting, { name: "AbortError" });
});

test("an archive of several messages goes through a file, a buffer or a pipe", async (t) => {
  const { client } = await direct(t);
  const heights = Float32Array.from({ length: 600 * 600 }, seeded());
  const heightField = { rows: 600, columns: 600, heights, rowSpacing: 1, columnSpacing: 1 };
  const { id: shape } = await client.registerShape({ heightField });
  const scene = await client.createScene("hills");
  await scene.step({ put: [{ id: 1, shape, type: "static" }, cubeAt(2, 9)] });
  const { bodies } = await scene.get({ includeBodies: true });

  const pieces = await collect(scene.export());
  assert.ok(pieces.length > 1);
  const file = join(fixtures.scratchFolder(t), "hills");
  await writeFile(file, scene.export());
  const { client: second } = await direct(t);
  for (const copy of [
    await second.importScene(createReadStream(file)),
    await second.importScene(Buffer.concat(pieces), { name: "buffer" }),
    await second.importScene(scene.export(), { name: "pipe" }),
  ]) {
    assert.deepEqual((await copy.get({ includeBodies: true })).bodies, bodies);
    assert.equal((await copy.step({ put: bodies })).tick, 2);
  }
  await assert.rejects(second.importScene(pieces), { code: "ALREADY_EXISTS" });
});

test("an import is not repeated, and one whose source fails makes nothing", async (t) => {
  const { client, relay } = await relayed(t);
  const scene = await client.createScene("level");
  await relay.tell("refuse ExportScene");
  const pieces = await collect(scene.export());
  function* breaking() {
    yield* pieces;
    throw new Error("the disk broke");
  }
  await assert.rejects(client.importScene(breaking(), { name: "half" }), /the disk broke/);
  await assert.rejects(client.importScene("level.bin" as never), /archive is 'level.bin'/);
  await assert.rejects(client.importScene([], { name: "none" }), { code: "INVALID_ARGUMENT" });
  await relay.calls();
  await relay.tell("drop ImportScene");
  await assert.rejects(client.importScene(pieces, { name: "once" }), /may have taken effect/);
  assert.deepEqual(await relay.methods(), ["ImportScene"]);
  const names = (await collect(client.listScenes())).map((info) => info.name);
  assert.deepEqual(names.sort(), ["level", "once"]);
});
