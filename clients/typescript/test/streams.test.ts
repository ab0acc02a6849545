import assert from "node:assert/strict";
import { test } from "node:test";
import type { CollideResponse } from "hullwire";
import { release } from "#internal/transport/release.js";
import { collect, direct, next, relayed, stacked } from "./fixtures.js";

const gapOf = (gap: number) => ({ ...stacked(1 + gap), margin: Infinity });
const measured = ({ contacts }: CollideResponse) => Math.round(contacts.distances[0] ?? NaN);
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

test("requests sent ahead share one call and get their own answers", async (t) => {
  const { client, relay } = await relayed(t);
  const stream = client.collideStream();
  const { signal } = new AbortController();
  const answers = upTo(100).map((gap) => stream.send(gapOf(gap % 7 ? gap : NaN), { signal }));
  const outcomes = answers.map((answer) => answer.then(measured, () => "refused"));
  await stream.close();
  assert.deepEqual(
    await Promise.all(outcomes),
    upTo(100).map((gap) => (gap % 7 ? gap : "refused")),
  );
  assert.deepEqual(await relay.methods(), ["StreamCollide"]);
  await assert.rejects(stream.send(gapOf(0)), /the stream is closed/);
});

test("map keeps as many in flight as it may, and no more", async (t) => {
  const { client } = await direct(t);
  let [pulled, received, most] = [0, 0, 0];
  function* requests() {
    while (pulled < 50) {
      most = Math.max(most, ++pulled - received);
      yield gapOf(pulled);
    }
  }
  for await (const answer of client.collideStream().map(requests(), { inFlight: 3 })) {
    assert.equal(measured(answer), ++received);
  }
  assert.deepEqual([received, most], [50, 3]);
});

test("map answers a source that waits for each answer", async (t) => {
  const { client } = await direct(t);
  let resume: (value?: unknown) => void = () => assert.fail("the source is not waiting");
  async function* requests() {
    for (const gap of upTo(3)) {
      yield gapOf(gap);
      await new Promise((resolve) => (resume = resolve));
    }
  }
  const gaps = [];
  for await (const answer of client.collideStream().map(requests())) {
    gaps.push(measured(answer));
    resume();
  }
  assert.deepEqual(gaps, upTo(3));
});

test("map gives the answers that came before an error, and closes its source", async (t) => {
  const { client } = await direct(t);
  const stream = client.collideStream();
  function* breaking() {
    yield gapOf(1);
    throw new Error("the source broke");
  }
  const answers = stream.map(breaking());
  assert.equal(measured(await next(answers)), 1);
  await assert.rejects(answers.next(), /the source broke/);

  const endless = (function* () {
    for (;;) yield gapOf(NaN);
  })();
  await assert.rejects(collect(stream.map(endless)), { code: "INVALID_ARGUMENT" });
  assert.equal(measured(await stream.send(gapOf(2))), 2);
  assert.ok(endless.next().done);
});

test("after a break, what was unanswered is sent again in order", async (t) => {
  const { client, relay } = await relayed(t);
  const stream = client.collideStream();
  const gaps = [];
  for await (const answer of stream.map(upTo(60).map(gapOf), { inFlight: 8 })) {
    gaps.push(measured(answer));
    if (gaps.length === 10) await relay.tell("drop StreamCollide");
    if (gaps.length === 30) await relay.tell("cut");
  }
  assert.deepEqual(gaps, upTo(60));
  assert.ok((await relay.methods()).length >= 3);
});

test("a request that is given up leaves its answer to nobody else", async (t) => {
  const { client, relay } = await relayed(t);
  const stream = client.collideStream();
  await stream.send(gapOf(0));
  const controller = new AbortController();
  const [first, second] = [
    stream.send(gapOf(1), { signal: controller.signal }),
    stream.send(gapOf(2)),
  ];
  controller.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal(measured(await second), 2);

  const stuck = client.collideStream();
  await relay.tell("stall StreamCollide");
  await assert.rejects(stuck.send(gapOf(3), { timeout: 300 }), { code: "DEADLINE_EXCEEDED" });
  assert.equal(measured(await stuck.send(gapOf(4))), 4);
});

test("a stream whose daemon stays away says so", async (t) => {
  const { client, daemon } = await direct(t, { connectTimeout: 1000 });
  const stream = client.collideStream();
  await stream.send(gapOf(0));
  await daemon.kill();
  await assert.rejects(stream.send(gapOf(1)), {
    code: "UNAVAILABLE",
    message: /^lost the connection to the daemon at/,
  });
});

test("large messages are freed, but never a shared buffer or one that is sent again", async (t) => {
  const own = Buffer.alloc(1 << 20);
  const shared = Buffer.alloc(1 << 20);
  release(own);
  release(shared.subarray(1000));
  assert.deepEqual([own.length, shared.length], [0, 1 << 20]);

  const { client, relay } = await relayed(t);
  const positions = Float64Array.from({ length: 60_000 }, (_, i) => (i % 6 === 4 ? 0.75 : 0));
  const request = { bodies: { shapes: ["cube"], poses: { positions } } };
  for (const method of ["Collide", "StreamCollide"]) await relay.tell(`drop ${method}`);
  const answers = [await client.collide(request), await client.collideStream().send(request)];
  for (const { contacts } of answers) assert.equal(contacts.at(9999)?.distance, -0.25);
  assert.equal(positions.length, 60_000);
});
