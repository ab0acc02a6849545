// Real three.js objects go in, and three.js's own arithmetic says what must come out.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { CollideRequest, PoseLike } from "hullwire";
import * as THREE from "three";
import { assertNear, direct, seeded } from "./fixtures.js";

const HALF = new THREE.Vector3(0.3, 0.7, 1.9);

function turns(random: () => number): THREE.Quaternion[] {
  const signed = () => 2 * random() - 1;
  const axes = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
    [1, 1, 0],
    [1, -1, 1],
  ].map((axis) => new THREE.Vector3(...axis).normalize());
  const special = [0, 1e-9, Math.PI / 2, Math.PI - 1e-9, Math.PI].flatMap((angle) =>
    axes.map((axis) => new THREE.Quaternion().setFromAxisAngle(axis, angle)),
  );
  const any = () => new THREE.Quaternion(signed(), signed(), signed(), signed()).normalize();
  return [...special, ...Array.from({ length: 300 }, any)];
}

test("every form of a pose puts a box where three.js does", async (t) => {
  const { client } = await direct(t);
  const { id: box } = await client.registerShape({ box: { halfExtents: HALF } });
  const { id: dot } = await client.registerShape({ point: {} });
  const random = seeded();
  const offset = () => new THREE.Vector3(random() - 0.5, random() - 0.5, random() - 0.5);
  const poses = turns(random).flatMap((rotation) => {
    const position = offset().multiplyScalar(100);
    const beside = offset().setLength(3).add(position);
    return [
      { position, rotation },
      { position: beside, rotation: new THREE.Quaternion() },
    ];
  });
  const matrices = poses.map(({ position, rotation }) =>
    new THREE.Matrix4().compose(position, rotation, new THREE.Vector3(1, 1, 1)),
  );
  const shapes = [box, dot];
  const placed = (pose: PoseLike, i: number) => ({ shape: i % 2 ? dot : box, pose });
  const positions = poses.map((pose) => pose.position);
  const rotations = poses.map((pose) => pose.rotation);
  const flat = {
    positions: positions.flatMap((position) => position.toArray()),
    rotations: rotations.flatMap(({ x, y, z, w }) => [x, y, z, w]),
  };
  // Views that start inside a larger buffer.
  const typed = {
    positions: Float64Array.of(9, ...flat.positions).subarray(1),
    rotations: Float32Array.of(9, ...flat.rotations, 9).subarray(1, -1),
  };
  const forms: Record<string, CollideRequest["bodies"]> = {
    placements: poses.map(placed),
    "placed matrices": matrices.map(placed),
    poses: { shapes, poses },
    matrices: { shapes, poses: matrices },
    "float matrices": {
      shapes,
      poses: matrices.map(({ elements }) => ({ elements: Float32Array.from(elements) })),
    },
    objects: { shapes, poses: { positions, rotations } },
    nested: { shapes, poses: { positions: positions.map((p) => p.toArray()), rotations } },
    flat: { shapes, poses: flat },
    typed: { shapes, poses: typed },
  };
  const region = new THREE.Box3(HALF.clone().negate(), HALF);
  for (const [form, bodies] of Object.entries(forms)) {
    const { contacts } = await client.collide({ bodies, margin: Infinity });
    assert.equal(contacts.length, poses.length / 2, form);
    for (const { a, b, distance, points } of contacts) {
      const [matrix, point] = [matrices[a], positions[b]];
      assert.ok(matrix && point && points[0]);
      const local = point.clone().applyMatrix4(matrix.clone().invert());
      assertNear(distance, region.distanceToPoint(local));
      const nearest = region.clampPoint(local, new THREE.Vector3()).applyMatrix4(matrix);
      assertNear(nearest.distanceTo(points[0].position), 0);
    }
  }
});

test("a geometry's attributes make the mesh that its arrays do, also interleaved", async (t) => {
  const { client } = await direct(t);
  const { attributes, index } = new THREE.BoxGeometry(1, 2, 3);
  const { position } = attributes;
  assert.ok(position && index);
  const padded = Float32Array.from({ length: 5 * position.count }, (_, i) =>
    i % 5 < 2 ? 99 : position.getComponent(Math.floor(i / 5), (i % 5) - 2),
  );
  const buffer = new THREE.InterleavedBuffer(padded, 5);
  const interleaved = new THREE.InterleavedBufferAttribute(buffer, 3, 2);
  const shapes = await client.registerShapes([
    { shape: { mesh: { vertices: position.array, triangles: index.array } } },
    { shape: { mesh: { vertices: position, triangles: index } } },
    { shape: { mesh: { vertices: interleaved, triangles: index } } },
  ]);
  assert.equal(new Set(shapes.map((shape) => shape.id)).size, 1);
  assertNear(shapes[0]?.volume, 6);
});

test("what three.js has that is no pose is refused, with the cause", async (t) => {
  const { client } = await direct(t);
  const mesh = new THREE.Mesh();
  const matrix = () => new THREE.Matrix4();
  const refused: [unknown, RegExp][] = [
    [mesh, /^poseA is a three.js object.*matrixWorld/],
    [{ rotation: mesh.rotation }, /^poseA.rotation is Euler angles/],
    [{ position: mesh.quaternion }, /^poseA.position has a w/],
    [{ rotation: mesh.position }, /^poseA.rotation.w is undefined/],
    [{ position: new THREE.Vector2() }, /^poseA.position.z is undefined/],
    [{ quaternion: mesh.quaternion }, /^poseA.quaternion is not a field/],
    [mesh.position, /^poseA.x is not a field/],
    [new THREE.Matrix3(), /^poseA.elements is .*16 numbers/],
    [matrix().makeScale(1, 1.001, 1), /^poseA is not a rigid transform: it scales/],
    [matrix().makeScale(1, -1, 1), /it mirrors/],
    [matrix().makeShear(0.001, 0, 0, 0, 0, 0), /it shears/],
    [matrix().makeTranslation(1, 2, 3).transpose(), /last row/],
    [matrix().makeTranslation(NaN, 2, 3), /not finite/],
  ];
  for (const [pose, message] of refused) {
    const request = { shapeA: "cube", poseA: pose as PoseLike, shapeB: "cube" };
    await assert.rejects(client.explain(request), { message });
  }
});
