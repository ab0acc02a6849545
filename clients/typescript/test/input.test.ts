import assert from "node:assert/strict";
import { test } from "node:test";
import type { CollideRequest } from "hullwire";
import { assertNear, direct, relayed, stacked } from "./fixtures.js";

const columns = (poses: object) => ({ bodies: { shapes: ["cube"], poses } });
const at = (position: unknown) => ({ bodies: [{ shape: "cube", pose: { position } }] });
const posed = (pose: unknown) => ({ bodies: [{ shape: "cube", pose }] });
const HERE = { position: [0, 0, 0] };
const VECTOR_OF_GETTERS: unknown = Object.create(null, {
  x: { get: () => 9 },
  y: { get: () => 0 },
  z: { get: () => 0 },
});

const BAD_REQUESTS: [object, ErrorConstructor, RegExp][] = [
  [{ marign: 1 }, TypeError, /^request.marign is not a field; the fields are bodies, pairs/],
  [{ tag: 1 }, TypeError, /^request.tag is not a field/],
  [{ bodies: undefined }, TypeError, /^bodies is missing/],
  [{ bodies: null }, TypeError, /^bodies is null, not an object/],
  [{ bodies: Promise.resolve([]) }, TypeError, /^bodies is Promise/],
  [{ bodies: [{ shape: { id: "cube" } }] }, TypeError, /^bodies\[0\].shape is .*an id or a name/],
  [{ bodies: [{ shape: "\ud800" }] }, TypeError, /half a surrogate pair/],
  [{ bodies: new Array(2) }, TypeError, /^bodies\[0\] is undefined/],
  [{ margin: "1" }, TypeError, /^margin is '1', not a number/],
  [{ margin: 1e39 }, RangeError, /^margin is 1e\+39, too large/],
  [{ margins: [1e39] }, RangeError, /^margins\[0\] is 1e\+39, too large/],
  [{ detail: "toString" }, TypeError, /^detail is 'toString', not one of "flags", "deepest"/],
  [{ allPairs: 1 }, TypeError, /^allPairs is 1, not true or false/],
  [{ allPairs: true, pairs: [] }, TypeError, /^request has pairs and allPairs/],
  [{ pairs: [0, 1, 0] }, RangeError, /^pairs has 3 values, not a multiple of 2/],
  [{ pairs: [[0, 1, 0], [1]] }, TypeError, /^pairs\[0\] is \[ 0, 1, 0 \], not 2 indices/],
  [{ pairs: [[0, 2 ** 32 + 1]] }, RangeError, /^pairs\[0\]\[1\] is 4294967297, not a whole/],
  [{ pairs: [0, 0.5] }, RangeError, /^pairs\[1\] is 0.5, not a whole number/],
  [{ pairs: [0, NaN] }, RangeError, /^pairs\[1\] is NaN/],
  [{ pairs: Int32Array.of(0, -1) }, RangeError, /^pairs\[1\] is -1/],
  [{ pairs: BigInt64Array.of(0n, 1n) }, TypeError, /^pairs\[0\] is 0n, not a number/],
  [{ pairs: "01" }, TypeError, /^pairs is '01', not an array/],
  [
    posed(new Map([["position", [9, 0, 0]]])),
    TypeError,
    /^bodies\[0\].pose is a Map, not a plain object$/,
  ],
  [posed(VECTOR_OF_GETTERS), TypeError, /^bodies\[0\].pose is .*not a pose/],
  [at([1, 2]), RangeError, /^bodies\[0\].pose.position has 2 values, not 3/],
  [at([1, null, 3]), TypeError, /^bodies\[0\].pose.position\[1\] is null/],
  [columns({ positions: new Float64Array(7) }), RangeError, /^bodies.poses.positions has 7/],
  [
    columns({
      positions: [
        [0, 0, 0, 0],
        [0, 0],
      ],
    }),
    RangeError,
    /positions\[0\] has 4 values/,
  ],
  [columns({ positions: [0, 0, [0]] }), TypeError, /^bodies.poses.positions\[2\] is \[ 0 \]/],
  [{ endPoses: [HERE, {}] }, TypeError, /^endPoses\[1\].position is missing/],
  [
    { endPoses: [HERE, { ...HERE, rotation: [0, 0, 0, 1] }] },
    TypeError,
    /^endPoses\[0\].rotation is missing/,
  ],
];

test("bad input is refused with the argument's name, and nothing is sent", async (t) => {
  const { client, relay } = await relayed(t);
  for (const [change, { name }, message] of BAD_REQUESTS) {
    const request = { ...stacked(1), ...change } as CollideRequest;
    await assert.rejects(client.collide(request), { name, message });
  }
  const both = { point: {}, sphere: { radius: 1 } };
  await assert.rejects(client.registerShape(both), /entries\[0\].shape has sphere and point/);
  await assert.rejects(client.deleteShapes("cube" as never), /shapes is 'cube', not an array/);
  await assert.rejects(client.createScene(7 as never), /name is 7, not a string/);
  await assert.rejects(client.getServerInfo({ timeout: -1 }), /options.timeout is -1/);
  await assert.rejects(client.getServerInfo({ timeout: 2 ** 31 }), /options.timeout is 2147/);
  await assert.rejects(client.getServerInfo({ deadline: 1 } as never), /options.deadline is not/);
  await assert.rejects(client.getServerInfo({ signal: {} as never }), /not an AbortSignal/);
  assert.deepEqual(await relay.calls(), []);
});

test("what only the daemon can judge comes back with its code and message", async (t) => {
  const { client } = await direct(t);
  await assert.rejects(client.collide(stacked(NaN)), {
    name: "HullwireError",
    code: "INVALID_ARGUMENT",
    message: /positions\[4\]/,
  });
});

test("an empty list of pairs asks about none, and `allPairs: false` is no choice", async (t) => {
  const { client } = await direct(t);
  assert.equal((await client.collide({ ...stacked(0.5), pairs: [] })).hits.length, 0);
  const { contacts } = await client.collide({ ...stacked(0.5), pairs: [[1, 0]], allPairs: false });
  assert.deepEqual([contacts.at(0)?.a, contacts.at(0)?.pair], [1, 0]);
});

test("arrays may be reused as soon as a call returns its promise", async (t) => {
  const { client } = await direct(t);
  const stream = client.collideStream();
  const positions = new Float64Array(6);
  const request = { bodies: { shapes: ["cube"], poses: { positions } }, margin: Infinity };
  const answers = [2, 3, 4, 5].map((height) => {
    positions[4] = height;
    return height % 2 ? client.collide(request) : stream.send(request);
  });
  positions.fill(NaN);
  for (const [i, answer] of answers.entries())
    assertNear((await answer).contacts.distances[0], i + 1);
});
