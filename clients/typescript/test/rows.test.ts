import assert from "node:assert/strict";
import { test } from "node:test";
import type { Vec3 } from "hullwire";
import { assertNear, cubeAt, direct, next, stacked } from "./fixtures.js";

function assertVector(actual: Vec3 | undefined, [x, y, z]: [number, number, number]): void {
  assert.ok(actual);
  assertNear(Math.hypot(actual.x - x, actual.y - y, actual.z - z), 0);
}

test("each contact has its own points, whatever those before it have", async (t) => {
  const { client } = await direct(t);
  await client.registerShape({ sphere: { radius: 1 } }, { name: "ball" });
  const ball = { shape: "ball", pose: { position: [1.25, 0, 0] } };
  const { hits, contacts } = await client.collide({
    bodies: [...stacked(0.75).bodies, ball, { shape: "ball", pose: { position: [9, 0, 0] } }],
    pairs: [0, 1, 0, 3, 2, 0, 1, 0],
  });
  assert.deepEqual(hits, Uint8Array.of(1, 0, 1, 1));
  const summary = Array.from(contacts, ({ a, b, pair, points }) => [a, b, pair, points.length]);
  assert.equal(summary.join(" "), "0,1,0,4 2,0,2,1 1,0,3,4");
  assertVector(contacts.at(1)?.normal, [-1, 0, 0]);
  assertVector(contacts.at(1)?.points[0]?.position, [0.25, 0, 0]);
  const corners = contacts.at(-1)?.points ?? [];
  assert.equal(new Set(corners.map((corner) => corner.id)).size, 4);
  for (const { position, separation } of corners) {
    assertNear(position.y, 0.25);
    assertNear(separation, -0.25);
  }
  assert.deepEqual([contacts.at(3), contacts.at(-4)], [undefined, undefined]);
});

test("a row gives its part, its fraction, and whether its pair was truncated", async (t) => {
  const { client } = await direct(t);
  const row = (count: number, spacing: number) =>
    Array.from({ length: count }, (_, i) => ({
      shape: "ball",
      pose: { position: [i * spacing, 0, 0] },
    }));
  await client.registerShapes([
    { name: "ball", shape: { sphere: { radius: 0.5 } } },
    { name: "beads", shape: { compound: { children: row(3, 4) } } },
    { name: "heap", shape: { compound: { children: row(300, 2) } } },
  ]);
  const swept = await client.collide({
    bodies: [{ shape: "cube", pose: { position: [8, 5, 0] } }, { shape: "beads" }],
    endPoses: [{ position: [8, -3, 0] }, { position: [0, 0, 0] }],
  });
  assert.deepEqual([swept.contacts.at(0)?.partA, swept.contacts.at(0)?.partB], [0, 2]);
  assertNear(swept.contacts.at(0)?.fraction, 0.5);
  const { contacts } = await client.collide({
    bodies: ["cube", "ball", "cube", "heap"].map((shape) => ({ shape })),
    margin: 1000,
  });
  assert.deepEqual([contacts.at(0)?.truncated, contacts.at(1)?.truncated], [false, true]);
});

test("a row without detail refuses to give a distance", async (t) => {
  const { client } = await direct(t);
  const { contacts } = await client.collide({ ...stacked(0.5), allPairs: true, detail: "flags" });
  assert.deepEqual({ ...contacts.at(0) }, { a: 0, b: 1 });
  assert.throws(() => contacts.at(0)?.distance, /has no distance.*ask for more detail/);
});

test("a shape comes back with its faces, and can be registered as it came", async (t) => {
  const { client } = await direct(t);
  const points = [0, 2, 0, -1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0, 1];
  const { id } = await client.registerShape({ hull: { points } });
  const { shape, polyhedron } = await client.getShape(id);
  assert.equal(shape.hull?.points.length, 15);
  assert.equal((await client.registerShape(shape)).id, id);
  const faces = [...(polyhedron ?? [])];
  assert.deepEqual(faces.map((face) => face.corners.length).sort(), [3, 3, 3, 3, 4]);
  for (const { corners, normal } of faces) {
    const heights = corners.map(({ x, y, z }) => x * normal.x + y * normal.y + z * normal.z);
    for (const height of heights) assertNear(height, corners.length === 4 ? 0 : 2 / Math.sqrt(5));
  }
  const ball = await client.registerShape({ sphere: { radius: 1 } });
  assert.equal((await client.getShape(ball.id)).polyhedron, undefined);
});

test("a scene's events, ray hits, slides and poses are read by row", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("rows", { historySeconds: 1 });
  await scene.step({ time: 10, put: [cubeAt(1, 0), cubeAt(2, 0.5), cubeAt(3, 5)] });
  const { collisions } = await scene.step({
    time: 11,
    moved: [2],
    poses: [{ position: [5.5, 0, 0], rotation: [0, 1, 0, 0] }],
  });
  assert.deepEqual(
    [...collisions],
    [
      { kind: "entered", a: 2, b: 3 },
      { kind: "exited", a: 1, b: 2 },
    ],
  );

  const { answers } = await scene.query({
    rays: [{ origins: [0, 9, 9, 4.75, 2.5, 0], displacements: [0, -8, 0, 0, -8, 0] }],
    slides: [
      {
        bodies: { shapes: ["cube"], poses: { positions: [0, 3, 0, 0, 3, 0, 20, 0, 0] } },
        displacements: [0, -5, 0, 0, -5, 0, 1, 0, 0],
        view: { times: [11, 0, 11] },
      },
    ],
  });
  const [hit, ...others] = answers.rays[0] ?? [];
  assert.deepEqual([hit?.ray, hit?.body, hit?.part, others], [1, 3, 0, []]);
  assertNear(hit?.fraction, 0.25);
  assertVector(hit?.point, [4.75, 0.5, 0]);
  assertVector(hit?.normal, [0, 1, 0]);
  const ends = [...(answers.slides[0] ?? [])];
  assert.deepEqual(
    ends.map(({ blocked, grounded, expired }) => [blocked, grounded, expired].map(Number).join("")),
    ["110", "101", "000"],
  );
  assertVector(ends[0]?.groundNormal, [0, 1, 0]);
  assertVector(ends[2]?.position, [21, 0, 0]);

  const { moved, poses } = await next(scene.watch({ includeBodies: true }));
  assert.deepEqual(poses.at(moved.indexOf(2)), {
    position: { x: 5.5, y: 0, z: 0 },
    rotation: { x: 0, y: 1, z: 0, w: 0 },
  });
});

test("a step whose queries failed still reports, but has no answers to misread", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("answers");
  const { tick, answers } = await scene.step({
    queries: { probes: [{ bodies: [{ shape: "missing" }] }] },
  });
  assert.deepEqual([tick, answers.error?.code], [1, "NOT_FOUND"]);
  assert.throws(() => answers.probes, { code: "NOT_FOUND", message: /missing/ });
});
