// Reads a message's columns row by row. A row is made only when it is asked for.
import type * as api from "../generated/types.js";
import type {
  Contact,
  Face,
  Impulse,
  JointState,
  PairEvent,
  RayHit,
  Rows,
  SlideEnd,
  Velocity,
  WheelState,
} from "./rows.js";
import type { Fields } from "./schema.js";

interface Reader<Row> {
  length: number;
  row: (index: number) => Row;
}

function cell(column: ArrayLike<number>, index: number): number {
  const value = column[index];
  if (value === undefined) throw new RangeError("the columns of a response differ in length");
  return value;
}

function vector(column: ArrayLike<number>, index: number): api.Vec3 {
  const first = 3 * index;
  return { x: cell(column, first), y: cell(column, first + 1), z: cell(column, first + 2) };
}

function pair(column: Uint32Array, index: number) {
  return { a: cell(column, 2 * index), b: cell(column, 2 * index + 1) };
}

/** Where each of the runs with these lengths starts. */
function startsOf(lengths: Uint32Array): Uint32Array {
  let end = 0;
  return lengths.map((length) => (end += length) - length);
}

// A row with no distance must not pass a test such as `distance < 0` in silence.
const WITHOUT_DETAIL = {};
for (const name of ["partA", "partB", "distance", "normal", "points"]) {
  Object.defineProperty(WITHOUT_DETAIL, name, {
    get() {
      throw new TypeError(`this contact has no ${name}, only a and b; ask for more detail`);
    },
  });
}

function readContacts(contacts: api.Contacts): Reader<Contact> {
  const starts = startsOf(contacts.pointCounts);
  const truncated = new Set<string>();
  for (let i = 0; 2 * i < contacts.truncated.length; i++) {
    truncated.add(contacts.truncated.subarray(2 * i, 2 * i + 2).join());
  }
  const point = (index: number) => ({
    position: vector(contacts.points, index),
    separation: cell(contacts.separations, index),
    id: cell(contacts.pointIds, index),
  });
  const row = (i: number): Contact => {
    const { a, b } = pair(contacts.bodies, i);
    if (contacts.distances.length === 0) {
      return Object.assign(Object.create(WITHOUT_DETAIL) as Contact, { a, b });
    }
    const points = [];
    for (let k = 0; k < cell(contacts.pointCounts, i); k++) points.push(point(cell(starts, i) + k));
    return {
      a,
      b,
      partA: cell(contacts.parts, 2 * i),
      partB: cell(contacts.parts, 2 * i + 1),
      distance: cell(contacts.distances, i),
      normal: vector(contacts.normals, i),
      points,
      fraction: contacts.fractions[i],
      pair: contacts.pairs[i],
      truncated: truncated.size > 0 && truncated.has(`${a},${b}`),
    };
  };
  return { length: contacts.bodies.length / 2, row };
}

function readPairEvents({ entered, exited }: api.PairEvents): Reader<PairEvent> {
  const entries = entered.length / 2;
  const row = (i: number): PairEvent =>
    i < entries
      ? { kind: "entered", ...pair(entered, i) }
      : { kind: "exited", ...pair(exited, i - entries) };
  return { length: entries + exited.length / 2, row };
}

function readPolyhedron(solid: api.Polyhedron): Reader<Face> {
  const starts = startsOf(solid.faceSizes);
  const row = (i: number) => {
    const start = cell(starts, i);
    const indices = [...solid.faceVertices.subarray(start, start + cell(solid.faceSizes, i))];
    const corners = indices.map((index) => vector(solid.vertices, index));
    return { corners, indices, normal: vector(solid.faceNormals, i) };
  };
  return { length: starts.length, row };
}

function readPoses({ positions, rotations }: api.Poses): Reader<api.Pose> {
  const row = (i: number) => {
    const [x = 0, y = 0, z = 0, w = 1] = rotations.subarray(4 * i, 4 * i + 4);
    return { position: vector(positions, i), rotation: { x, y, z, w } };
  };
  return { length: positions.length / 3, row };
}

function readRayHits(hits: api.RayHits): Reader<RayHit> {
  const row = (i: number) => ({
    ray: cell(hits.rays, i),
    body: cell(hits.bodies, i),
    part: cell(hits.parts, i),
    fraction: cell(hits.fractions, i),
    point: vector(hits.points, i),
    normal: vector(hits.normals, i),
  });
  return { length: hits.rays.length, row };
}

function readSlideEnds(ends: api.SlideEnds): Reader<SlideEnd> {
  const expired = new Set(ends.expired);
  const row = (i: number) => ({
    position: vector(ends.positions, i),
    blocked: cell(ends.blocked, i) !== 0,
    grounded: cell(ends.grounded, i) !== 0,
    groundNormal: vector(ends.groundNormals, i),
    expired: expired.has(i),
  });
  return { length: ends.blocked.length, row };
}

function readVelocities({ linear, angular }: api.Velocities): Reader<Velocity> {
  const row = (i: number) => ({ linear: vector(linear, i), angular: vector(angular, i) });
  return { length: linear.length / 3, row };
}

function readImpulses(pushes: api.Impulses): Reader<Impulse> {
  const row = (i: number) => ({
    ...pair(pushes.bodies, i),
    partA: cell(pushes.parts, 2 * i),
    partB: cell(pushes.parts, 2 * i + 1),
    pointId: cell(pushes.pointIds, i),
    point: vector(pushes.points, i),
    normal: vector(pushes.normals, i),
    impulse: vector(pushes.impulses, i),
  });
  return { length: pushes.pointIds.length, row };
}

function readJointStates(states: api.JointStates): Reader<JointState> {
  const row = (i: number) => ({
    joint: cell(states.joints, i),
    position: cell(states.positions, i),
    force: vector(states.forces, i),
    torque: vector(states.torques, i),
  });
  return { length: states.joints.length, row };
}

function readWheelStates(states: api.WheelStates): Reader<WheelState> {
  const row = (i: number) => ({
    wheel: cell(states.wheels, i),
    extension: cell(states.extensions, i),
    spinAngle: cell(states.spinAngles, i),
    spinSpeed: cell(states.spinSpeeds, i),
    grounded: cell(states.grounded, i) !== 0,
    groundBody: cell(states.groundBodies, i),
    point: vector(states.points, i),
    normal: vector(states.normals, i),
    load: cell(states.loads, i),
    longitudinalSlip: cell(states.longitudinalSlips, i),
    lateralSlip: cell(states.lateralSlips, i),
  });
  return { length: states.wheels.length, row };
}

const READERS: Partial<Record<string, (columns: never) => Reader<unknown>>> = {
  Contacts: readContacts,
  Impulses: readImpulses,
  JointStates: readJointStates,
  PairEvents: readPairEvents,
  Polyhedron: readPolyhedron,
  Poses: readPoses,
  RayHits: readRayHits,
  SlideEnds: readSlideEnds,
  Velocities: readVelocities,
  WheelStates: readWheelStates,
};

/** Its own properties are the columns alone, so it can be logged, cloned and sent back. */
class Table<Row> implements Rows<Row> {
  readonly #read: (columns: never) => Reader<Row>;
  #made: Reader<Row> | undefined;

  constructor(read: (columns: never) => Reader<Row>) {
    this.#read = read;
  }

  get #reader(): Reader<Row> {
    return (this.#made ??= this.#read(this as never));
  }

  get length(): number {
    return this.#reader.length;
  }

  at(index: number): Row | undefined {
    const place = Math.trunc(index) + (index <= -1 ? this.length : 0);
    return place >= 0 && place < this.length ? this.#reader.row(place) : undefined;
  }

  *[Symbol.iterator](): Iterator<Row> {
    for (let i = 0; i < this.length; i++) yield this.#reader.row(i);
  }
}

/** An object for the columns of such a message, if it has rows. */
export function newTable(message: string): Fields | undefined {
  const read = READERS[message];
  return read && (new Table(read) as unknown as Fields);
}
