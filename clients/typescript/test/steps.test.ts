// Whatever breaks, steps apply in the order of the calls and none applies twice.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { StepRequest } from "hullwire";
import { connectFor, cubeAt, direct, relayed, seeded, startDaemon } from "./fixtures.js";

const put = (id: number): StepRequest => ({ put: [cubeAt(id, 0)] });

test("steps that are not awaited, on any mix of paths, match one at a time", async (t) => {
  const { client } = await direct(t);
  const random = seeded();
  const [scene, model] = [await client.createScene("mixed"), await client.createScene("model")];
  const [first, second] = [scene.stepStream(), scene.stepStream()];
  const paths = [scene.step.bind(scene), first.send.bind(first), second.send.bind(second)];
  // Whether a removal is refused depends on every step before it.
  const requests = Array.from({ length: 400 }, () => {
    const id = Math.floor(4 * random());
    return random() < 0.6 ? put(id) : { remove: [id] };
  });
  const outcome = (step: ReturnType<typeof scene.step>) =>
    step.then(({ tick, collisions }) => [tick, ...collisions], String);
  let path = 1;
  const outcomes = requests.map((request) => {
    if (random() < 0.05) path = Math.floor(3 * random());
    return outcome(paths[path]?.(request) ?? assert.fail());
  });
  const expected = [];
  for (const request of requests) expected.push(await outcome(model.step({ ...request, tick: 0 })));
  assert.ok(expected.filter((item) => typeof item === "string").length > 10);
  assert.deepEqual(await Promise.all(outcomes), expected);
});

test("a numbered step whose response is lost applies once and keeps its events", async (t) => {
  const { client, relay } = await relayed(t);
  const scene = await client.createScene("level");
  await scene.step(put(1));
  await relay.tell("drop Step");
  const unary = await scene.step(put(2));
  assert.deepEqual([unary.tick, ...unary.collisions.entered], [2, 1, 2]);
  await relay.tell("drop StreamStep");
  const streamed = await scene.stepStream().send({ remove: [2] });
  assert.deepEqual([streamed.tick, ...streamed.collisions.exited], [3, 1, 2]);
  assert.equal(
    (await relay.methods()).join(" "),
    "CreateScene Step Step Step StreamStep StreamStep",
  );
});

test("an unnumbered step is not sent again", async (t) => {
  const { client, relay } = await relayed(t);
  const scene = await client.createScene("level");
  await relay.tell("drop Step");
  await assert.rejects(scene.step({ tick: 0 }), /may have taken effect/);
  await relay.tell("drop StreamStep");
  await assert.rejects(scene.stepStream().send({ tick: 0 }), /may have taken effect/);
  assert.equal((await scene.step()).tick, 3);
});

test("a stream repeats its unanswered steps", async (t) => {
  const { client, relay } = await relayed(t);
  const stream = (await client.createScene("level")).stepStream();
  await relay.tell("refuse StreamStep");
  const steps = await Promise.all([1, 2, 3].map((id) => stream.send(put(id))));
  assert.deepEqual(
    steps.map(({ tick }) => tick),
    [1, 2, 3],
  );
  assert.deepEqual(await relay.methods(), ["CreateScene", "StreamStep", "StreamStep"]);
  await relay.tell("reset StreamStep");
  assert.equal((await stream.send(put(4))).tick, 4);
  assert.deepEqual(await relay.methods(), ["StreamStep"]);
});

test("several steps that were applied unanswered are in doubt, and the handle goes on", async (t) => {
  const { client, relay, other } = await relayed(t);
  const stream = (await client.createScene("level")).stepStream();
  const around = await other.openScene("level");
  await relay.tell("stall StreamStep");
  const steps = [1, 2].map((id) => assert.rejects(stream.send(put(id)), /may have been applied/));
  for (const id of [1, 2]) await around.step(put(id));
  while (!(await relay.methods()).includes("StreamStep"));
  await relay.tell("cut");
  await Promise.all(steps);
  assert.equal((await stream.send(put(3))).tick, 3);
  assert.equal((await around.get()).info.bodyCount, 3);
});

test("after a step with no answer, the next may repeat it or go on", async (t) => {
  const { client, relay, other } = await relayed(t);
  const scene = await client.createScene("level");
  const writer = await other.openScene("level");
  // The daemon has the step, as if only the answer had been late.
  const lose = async (request: StepRequest, applied: boolean) => {
    await relay.tell("stall Step");
    await assert.rejects(scene.step(request, { timeout: 300 }), { code: "DEADLINE_EXCEEDED" });
    if (applied) await writer.step({ ...request, tick: scene.tick + 1 });
  };
  await lose(put(1), false);
  assert.equal((await scene.step(put(1))).tick, 1);
  await lose(put(2), true);
  assert.equal((await scene.step(put(2))).tick, 2);
  await lose(put(3), true);
  assert.equal((await scene.step(put(4))).tick, 4);
});

test("another writer's step is reported once", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("level");
  await (await client.openScene("level")).step(put(1));
  await assert.rejects(scene.step(put(2)), { code: "ABORTED" });
  assert.deepEqual([(await scene.step(put(2))).tick, scene.tick], [2, 2]);
});

test("a step that is cancelled while it waits is never sent", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("level");
  const controller = new AbortController();
  const first = scene.step(put(1));
  const cancelled = scene.step(put(2), { signal: controller.signal });
  const last = scene.step(put(3));
  controller.abort();
  await assert.rejects(cancelled, { name: "AbortError" });
  assert.deepEqual([(await first).tick, ...(await last).collisions.entered], [1, 1, 3]);
});

test("steps behind one that ends the stream are not sent again", async (t) => {
  const { address } = await startDaemon(t, "127.0.0.1:0", "--max-message-bytes", "65536");
  const scene = await (await connectFor(t, { address })).createScene("level");
  const stream = scene.stepStream();
  const steps = [{}, { remove: new Uint32Array(100_000) }, {}].map((step) => stream.send(step));
  const outcomes = await Promise.allSettled(steps);
  assert.deepEqual(
    outcomes.slice(1).map((outcome) => outcome.status),
    ["rejected", "rejected"],
  );
  assert.equal((await stream.send({})).tick, 2);
});
