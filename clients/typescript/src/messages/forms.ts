// The forms in which users give geometry, and their reduction to the contract's.
import { checkKeys, checkNumber, isList, isObject, wrongType } from "./checks.js";
import { poseOfMatrix } from "./matrix.js";
import type { Fields } from "./schema.js";

/** `[x, y, z]`, or an object such as three.js's `Vector3`. */
export type Vec3Like = ArrayLike<number> | Readonly<{ x: number; y: number; z: number }>;

/** `[x, y, z, w]` with the scalar last, or an object such as three.js's `Quaternion`. */
export type QuatLike = ArrayLike<number> | Readonly<{ x: number; y: number; z: number; w: number }>;

/** A position and a rotation, or a rigid column-major 4x4 matrix such as three.js's `Matrix4`. */
export type PoseLike =
  | { position?: Vec3Like | undefined; rotation?: QuatLike | undefined }
  | { readonly elements: ArrayLike<number> };

/** A shape's id or name, and where it is. */
export interface Placement {
  shape: string;
  pose?: PoseLike | undefined;
}

/** A three.js buffer attribute, interleaved or not. */
export interface Attribute {
  readonly count: number;
  readonly itemSize: number;
  getComponent(index: number, component: number): number;
}

/** An array or a typed array. One of the column's own type is sent without a loop. */
export type Numbers = ArrayLike<number>;
/** Flat as x y z x y z, or one vector each. */
export type Vectors = Numbers | readonly Vec3Like[] | Attribute;
/** Flat as x y z w x y z w, or one quaternion each. */
export type Quaternions = Numbers | readonly QuatLike[] | Attribute;
/** Pairs or triangles: flat, or one array each. */
export type IndexRows = Numbers | readonly Numbers[] | Attribute;

const NO_ROTATION = [0, 0, 0, 1];
const ORIGIN = [0, 0, 0];

/** The three numbers of a vector, or the four of a quaternion. */
export function components(path: string, value: unknown, count: number): number[] {
  const axes = ["x", "y", "z", "w"].slice(0, count);
  if (isList(value)) {
    if (value.length === count) return axes.map((_, i) => checkNumber(`${path}[${i}]`, value[i]));
    throw new RangeError(`${path} has ${value.length} values, not ${count} (${axes.join(" ")})`);
  }
  const expected = count === 3 ? "a vector" : "a quaternion";
  if (!isObject(value)) throw wrongType(path, value, expected);
  if (value.isEuler) throw new TypeError(`${path} is Euler angles, not ${expected}`);
  if (count === 3 && "w" in value) throw new TypeError(`${path} has a w, so is not ${expected}`);
  return axes.map((axis) => checkNumber(`${path}.${axis}`, value[axis]));
}

function readPose(path: string, value: unknown): { position?: number[]; rotation?: number[] } {
  if (isObject(value) && "elements" in value) return poseOfMatrix(path, value.elements);
  if (isObject(value) && value.isObject3D) {
    // Its own position is in its parent's frame, and it may be scaled.
    throw new TypeError(`${path} is a three.js object, not a pose; pass its matrixWorld`);
  }
  const { position, rotation } = checkKeys(path, value, ["position", "rotation"]);
  // A class's getters are not keys, so such a vector would pass for the origin.
  if (isObject(value) && "x" in value) throw wrongType(path, value, "a pose; write { position }");
  return {
    position: position === undefined ? undefined : components(`${path}.position`, position, 3),
    rotation: rotation === undefined ? undefined : components(`${path}.rotation`, rotation, 4),
  };
}

function readPoses(path: string, list: unknown[]): Fields {
  const poses = Array.from(list, (pose, i) => readPose(`${path}[${i}]`, pose));
  const turned = poses.some((pose) => pose.rotation);
  // A body that gets no rotation keeps its own, but no column can say so of only some, and none
  // can say it of a position. Filling in the gaps would move bodies unasked.
  for (const [i, { position, rotation }] of poses.entries()) {
    if (!position) throw new TypeError(`${path}[${i}].position is missing`);
    if (turned && !rotation) {
      throw new TypeError(`${path}[${i}].rotation is missing; give every pose one, or none`);
    }
  }
  return {
    positions: poses.map((pose) => pose.position),
    rotations: turned ? poses.map((pose) => pose.rotation) : undefined,
  };
}

function readPlacements(path: string, list: unknown[]): Fields {
  const indices = new Map<string, number>();
  const shapeIndices = new Uint32Array(list.length);
  const poses = Array.from(list, (placement, i) => {
    const { shape, pose = {} } = checkKeys(`${path}[${i}]`, placement, ["shape", "pose"]);
    if (typeof shape !== "string") throw wrongType(`${path}[${i}].shape`, shape, "an id or a name");
    const index = indices.get(shape) ?? indices.size;
    indices.set(shape, (shapeIndices[i] = index));
    return readPose(`${path}[${i}].pose`, pose);
  });
  const positions = poses.map((pose) => pose.position ?? ORIGIN);
  const rotations = poses.map((pose) => pose.rotation ?? NO_ROTATION);
  return { shapes: [...indices.keys()], shapeIndices, poses: { positions, rotations } };
}

/** By message: turns each of its forms into its fields. */
export const FORMS: Partial<Record<string, (path: string, value: unknown) => unknown>> = {
  Vec3(path, value) {
    const [x, y, z] = components(path, value, 3);
    return { x, y, z };
  },
  Quat(path, value) {
    const [x, y, z, w] = components(path, value, 4);
    return { x, y, z, w };
  },
  Pose: readPose,
  Poses: (path, value) => (Array.isArray(value) ? readPoses(path, value) : value),
  Placements: (path, value) => (Array.isArray(value) ? readPlacements(path, value) : value),
  PairList: (_path, bodies) => ({ bodies }),
};
