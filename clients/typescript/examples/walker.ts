// A character walks through a level that three.js built: up a kerb, through a doorway's trigger
// and along a wall. Run it with a daemon at HULLWIRE_ADDRESS, or at the usual address.
import { randomUUID } from "node:crypto";
import { type BodyInput, connect } from "hullwire";
import { BoxGeometry, Mesh, Vector3 } from "three";

const HERO = 100;
const TICK_SECONDS = 1 / 60;
const VELOCITY = new Vector3(4, -2, 1);

function block(name: string, size: [number, number, number], centre: [number, number, number]) {
  const mesh = new Mesh(new BoxGeometry(...size));
  mesh.name = name;
  mesh.position.set(...centre);
  mesh.updateMatrixWorld();
  return mesh;
}

const level = [
  block("floor", [40, 1, 40], [0, -0.5, 0]),
  block("kerb", [10, 0.2, 40], [7, 0.1, 0]),
  block("doorway", [1, 3, 40], [5, 1.5, 0]),
  block("wall", [1, 3, 40], [8.5, 1.5, 0]),
];

const client = await connect();
const scenery = level.map(async ({ name, geometry, matrixWorld }, id): Promise<BodyInput> => {
  const mesh = { vertices: geometry.getAttribute("position"), triangles: geometry.index ?? [] };
  const shape = await client.registerShape({ mesh });
  return { id, shape: shape.id, pose: matrixWorld, type: "static", trigger: name === "doorway" };
});
const { id: capsule } = await client.registerShape({ capsule: { radius: 0.4, halfHeight: 0.5 } });

const position = new Vector3(0, 0.91, 0);
const scene = await client.createScene(`walker-${randomUUID()}`, { idleSeconds: 60 });
const hero = { id: HERO, shape: capsule, pose: { position }, group: HERO };
await scene.step({ put: [...(await Promise.all(scenery)), hero] });

const steps = scene.stepStream();
for (let tick = 0; tick < 3 / TICK_SECONDS; tick++) {
  // One round trip reports this tick's move and asks where the next one ends.
  const slide = {
    bodies: [{ shape: capsule, pose: { position } }],
    displacements: [VELOCITY.clone().multiplyScalar(TICK_SECONDS)],
    view: { ignoreGroups: [HERO] },
    stepHeight: 0.3,
  };
  const { triggers, answers } = await steps.send({
    moved: [HERO],
    poses: [{ position }],
    queries: { slides: [slide] },
  });
  for (const { kind, a } of triggers) console.log(`${kind} the ${level[a]?.name ?? "?"}`);
  for (const end of answers.slides[0] ?? []) position.copy(end.position);
}
console.log(`stopped at x = ${position.x.toFixed(1)}, y = ${position.y.toFixed(1)}`);
await steps.close();
await scene.delete();
