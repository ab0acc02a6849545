import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { StepRequest, StepResponse } from "hullwire";
import { assertNear, cubeAt, relayed, seeded, stacked } from "./fixtures.js";

const CUTS = 25 * Number(process.env.HULLWIRE_TEST_EFFORT ?? 1);

test("connections that are cut at any moment lose no answer and repeat no step", async (t) => {
  const { client, relay } = await relayed(t, { connectTimeout: 60_000 });
  const random = seeded();
  let cuts = 0;
  const cut = async () => {
    for (; cuts < CUTS; cuts++) {
      await sleep(80 * random());
      await relay.tell("cut");
    }
  };
  function* counting() {
    for (let count = 1; cuts < CUTS || count < 3; count++) yield count;
  }
  const collide = async () => {
    const requests = (function* () {
      for (const count of counting()) yield { ...stacked(2 + (count % 50)), margin: Infinity };
    })();
    let count = 0;
    for await (const { contacts } of client.collideStream().map(requests, { inFlight: 8 })) {
      assertNear(contacts.distances[0], 1 + (++count % 50));
    }
  };
  // Each step starts or ends a touch, so one that applied twice would have no event.
  const step = async (send: (request: StepRequest) => Promise<StepResponse>) => {
    for (const count of counting()) {
      const { tick, collisions } = await send({
        put: [cubeAt(1, 0), cubeAt(2, count % 2 ? 0 : 5)],
      });
      assert.deepEqual([tick, collisions.length], [count, 1]);
    }
  };
  const scene = await client.createScene("unary");
  const stream = (await client.createScene("streamed")).stepStream();
  await Promise.all([
    cut(),
    collide(),
    step(scene.step.bind(scene)),
    step(stream.send.bind(stream)),
  ]);
  const opened = (await relay.methods()).filter((method) => method === "StreamCollide");
  assert.ok(opened.length > 1);
});
