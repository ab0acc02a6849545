// What the client adds to a simulated scene. The shared cases cover each column.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { StepRequest, StepResponse } from "hullwire";
import { Vector3 } from "three";
import { decode } from "#internal/messages/decode.js";
import { messageType } from "#internal/messages/schema.js";
import { assertNear, cubeAt, direct } from "./fixtures.js";

const dynamic = (id: number) => ({ ...cubeAt(id, 2 * id), type: "dynamic" as const });

test("forces and velocities take vectors in every form", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("space", { simulation: { gravity: new Vector3() } });
  const rigid = { mass: 2, angularDamping: 0 };
  await scene.step({ time: 0, put: [1, 2].map((id) => ({ ...dynamic(id), rigid })) });
  const { velocities } = await scene.step({
    time: 0.01,
    velocities: { bodies: [1, 2], angular: [new Vector3(1, 0, 0), [0, 2, 0]] },
    forces: [{ mode: "impulse", bodies: Uint32Array.of(2), forces: [new Vector3(0, 0, 6)] }],
    reportVelocities: true,
  });
  assert.equal(velocities.length, 2);
  assertNear(velocities.at(0)?.angular.x, 1);
  assertNear(velocities.at(1)?.angular.y, 2);
  assertNear(velocities.at(1)?.linear.z, 3);
});

test("what is read can be put in another scene, which goes on alike", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("first", { simulation: {} });
  await scene.step({
    time: 0,
    put: [{ ...cubeAt(0, -9), type: "static" }, dynamic(1), dynamic(2)],
    putJoints: [{ id: 0, body: 1, type: "hinge", anchor: [-1, 0, 0], axis: [0, 0, 1] }],
    putWheels: [{ id: 0, body: 2 }],
  });
  const { info, bodies, joints, wheels } = await scene.get({ includeBodies: true });
  assert.deepEqual([bodies[0]?.rigid, joints[0]?.motor], [undefined, undefined]);

  const copy = await client.createScene("second", info.options);
  await copy.step({ time: 0, put: bodies, putJoints: joints, putWheels: wheels });
  const [ours, theirs] = [await scene.step({ time: 0.25 }), await copy.step({ time: 0.25 })];
  assert.ok((ours.joints.at(0)?.position ?? 0) < -0.2);
  assert.deepEqual([...theirs.poses], [...ours.poses]);
});

test("a scene without a simulation is not read as having one", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("plain");
  await scene.step({ put: [dynamic(1)] });
  const { info, bodies } = await scene.get({ includeBodies: true });
  assert.equal(info.options.simulation, undefined);
  assert.equal((await scene.step({ put: bodies })).moved.length, 0);
});

test("each row has its own cells of each column", () => {
  // Every column counts up from a start of its own, so that no two cells are alike.
  let start = 0;
  const cells = (count: number) => {
    start += 10;
    return Array.from({ length: count }, (_, i) => start + i);
  };
  const column = (kind: { from(values: number[]): ArrayBufferView }) => (width: number) => [
    new Uint8Array(kind.from(cells(2 * width)).buffer),
  ];
  const [ids, floats, doubles] = [column(Uint32Array), column(Float32Array), column(Float64Array)];
  const response = {
    impulses: {
      ...{ bodies: ids(2), parts: ids(2), pointIds: ids(1) },
      ...{ points: doubles(3), normals: floats(3), impulses: floats(3) },
    },
    joints: { joints: ids(1), positions: floats(1), forces: floats(3), torques: floats(3) },
    wheels: {
      ...{ wheels: ids(1), extensions: floats(1), spinAngles: floats(1), spinSpeeds: floats(1) },
      ...{ grounded: [Uint8Array.of(0, 1)], groundBodies: ids(1) },
      ...{ points: doubles(3), normals: floats(3), loads: floats(1) },
      ...{ longitudinalSlips: floats(1), lateralSlips: floats(1) },
    },
  };
  const bytes = messageType("StepResponse").encode(response).finish();
  const { impulses, joints, wheels } = decode("StepResponse", bytes) as StepResponse;
  const from = (x: number) => ({ x, y: x + 1, z: x + 2 });
  assert.deepEqual([impulses.length, joints.length, wheels.length], [2, 2, 2]);
  assert.deepEqual(impulses.at(1), {
    ...{ a: 12, b: 13, partA: 22, partB: 23, pointId: 31 },
    ...{ point: from(43), normal: from(53), impulse: from(63) },
  });
  assert.deepEqual(joints.at(1), { joint: 71, position: 81, force: from(93), torque: from(103) });
  assert.deepEqual(wheels.at(1), {
    ...{ wheel: 111, extension: 121, spinAngle: 131, spinSpeed: 141 },
    ...{ grounded: true, groundBody: 151, point: from(163), normal: from(173), load: 181 },
    ...{ longitudinalSlip: 191, lateralSlip: 201 },
  });
  assert.equal(wheels.at(0)?.grounded, false);
});

test("a wrong argument is named", async (t) => {
  const { client } = await direct(t);
  const scene = await client.createScene("strict", { simulation: {} });
  const wrong: [unknown, string][] = [
    [{ putJoints: [{ id: 1 }] }, "putJoints[0].body is missing"],
    [{ putJoints: [{ id: 1, body: 1, type: "weld" }] }, "putJoints[0].type is 'weld', not one of"],
    [{ putWheels: [{ id: 1, body: 1, lateral: {} }] }, "putWheels[0].lateral.peakSlip is missing"],
    [{ forces: [{ forces: [0, 1, 0] }] }, "forces[0].bodies is missing"],
    [{ velocities: { bodies: [1], angular: [0, 1] } }, "velocities.angular has 2 values"],
    [{ put: [{ ...dynamic(1), rigid: { weight: 2 } }] }, "put[0].rigid.weight is not a field"],
  ];
  for (const [request, start] of wrong) {
    await assert.rejects(scene.step(request as StepRequest), (error: Error) => {
      assert.equal(error.message.slice(0, start.length), start);
      return true;
    });
  }
});
