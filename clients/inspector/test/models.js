import assert from "node:assert/strict";
import { test } from "node:test";
import { bench } from "./bench.js";
import { importSource } from "./source.js";
import { SHAPES } from "./yard.js";

const turned = { position: { x: 3, y: 1, z: -1 }, rotation: { x: 1, y: 2, z: 3, w: 4 } };
const AWKWARD = {
  "z capsule": { capsule: { radius: 0.2, halfHeight: 1, axis: "AXIS_Z" } },
  "z field": {
    heightField: {
      rows: 2,
      columns: 3,
      rowSpacing: 2,
      columnSpacing: 0.5,
      up: "AXIS_Z",
      heights: [0, 1, 0, 1, 0, 2],
    },
  },
  "mirrored boulder": { scaled: { shape: "boulder", scale: { x: -2, y: 1, z: 0.5 } } },
  "turned parts": { compound: { children: [{ shape: "axle" }, { shape: "table", pose: turned }] } },
};
/** A chord of a 48-gon lies 0.2% of the radius within it, and a sphere's facet twice that. */
const TOLERANCE = 0.003;

function trianglesOf({ surface }) {
  const corner = (i) =>
    [0, 1, 2].map((axis) => surface.attributes.position.getComponent(surface.index.getX(i), axis));
  return Array.from({ length: surface.index.count / 3 }, (_, i) =>
    [0, 1, 2].map((k) => corner(3 * i + k)),
  );
}

export function modelTests() {
  test("each drawn surface is the daemon's own", async () => {
    const { Daemon, Models } = await importSource("daemon/connection", "stage/models");
    const { daemon } = bench;
    const send = async (path, body) => {
      const headers = { "content-type": "application/proto", connection: "close" };
      return new Uint8Array(
        await (
          await fetch(`${daemon.url}/${path}`, { method: "POST", headers, body })
        ).arrayBuffer(),
      );
    };
    const models = new Models(new Daemon({ send }));
    const extra = await daemon.register(AWKWARD);

    for (const name of Object.keys({ ...SHAPES, ...AWKWARD }).filter((name) => name !== "spot")) {
      const model = await models.get(name);
      const triangles = trianglesOf(model);
      const isFlat = ["hull", "box", "mesh", "heightField"].includes(model.definition.case);
      if (isFlat) {
        const sizes = model.isPolyhedron
          ? model.features.faces.map((face) => face.length - 2)
          : [model.info.faceCount];
        assert.equal(
          triangles.length,
          sizes.reduce((a, b) => a + b),
          name,
        );
      }
      for (const axis of [0, 1, 2]) {
        const along = triangles.flat().map((corner) => corner[axis]);
        assert.ok(
          Math.abs(Math.min(...along) - model.bounds.min.getComponent(axis)) < TOLERANCE,
          name,
        );
        assert.ok(
          Math.abs(Math.max(...along) - model.bounds.max.getComponent(axis)) < TOLERANCE,
          name,
        );
      }
      const middles = triangles
        .filter((_, i) => i % Math.ceil(triangles.length / 200) === 0)
        .map(([a, b, c]) => a.map((x, k) => (x + b[k] + c[k]) / 3));
      const bodies = {
        shapes: [name, "spot"],
        poses: { positions: middles.flatMap((middle) => [0, 0, 0, ...middle]) },
      };
      const { contacts } = await daemon.call("CollisionService/Collide", {
        bodies,
        margin: "Infinity",
        detail: "DETAIL_DEEPEST",
      });
      assert.equal(contacts.distances.length, middles.length);
      assert.ok(Math.max(...contacts.distances.map(Math.abs)) < (isFlat ? 1e-4 : TOLERANCE), name);
    }
    await daemon.call("ShapeService/DeleteShapes", { shapes: Object.values(extra) });
  });
}
