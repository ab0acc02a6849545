// The rows that a message's columns are read as. tables.ts makes them.
import type { Vec3 } from "../generated/types.js";

/** Columns that can also be read as rows. */
export interface Rows<Row> extends Iterable<Row> {
  readonly length: number;
  /** As an array's `at`. */
  at(index: number): Row | undefined;
}

type KeysOf<Kinds> = Kinds extends unknown ? keyof Kinds : never;
export type OneOf<Kinds, All = Kinds> = Kinds extends unknown
  ? Kinds & Partial<Record<Exclude<KeysOf<All>, keyof Kinds>, undefined>>
  : never;

export interface ContactPoint {
  /** On A's surface. Its partner on B is `position + separation * normal`. */
  position: Vec3;
  separation: number;
  /** Stays the same while the same two features touch. */
  id: number;
}

/** With the detail "flags" or "events" a row has only `a` and `b`, and reading more throws. */
export interface Contact {
  /** Body indices, or body ids in a scene. */
  a: number;
  b: number;
  /** A compound's child or a mesh's triangle; 0 for a convex shape. */
  partA: number;
  partB: number;
  /** The gap if positive, minus the depth if negative. */
  distance: number;
  /** From A towards B. */
  normal: Vec3;
  points: ContactPoint[];
  /** In a sweep: the share of the motion at which it occurs. */
  fraction: number | undefined;
  /** Where the request lists pairs: the index in that list. */
  pair: number | undefined;
  /** These two bodies have more contacts than were kept. */
  truncated: boolean;
}

export interface PairEvent {
  /** All that entered come first. */
  kind: "entered" | "exited";
  a: number;
  b: number;
}

export interface RayHit {
  ray: number;
  body: number;
  part: number;
  fraction: number;
  point: Vec3;
  normal: Vec3;
}

export interface SlideEnd {
  position: Vec3;
  blocked: boolean;
  grounded: boolean;
  groundNormal: Vec3;
  /** Its time is outside the history, so it stayed at its start. */
  expired: boolean;
}

export interface Face {
  /** Counter-clockwise seen from outside. */
  corners: Vec3[];
  /** Of those corners, in `vertices`. */
  indices: number[];
  normal: Vec3;
}

/** Of a centre of mass, in world axes. */
export interface Velocity {
  linear: Vec3;
  angular: Vec3;
}

/** A contact point at which a simulation pushed during a step. */
export interface Impulse {
  /** Body ids, the lower first. */
  a: number;
  b: number;
  partA: number;
  partB: number;
  /** As a `ContactPoint`'s `id`. */
  pointId: number;
  point: Vec3;
  /** From A towards B. */
  normal: Vec3;
  /** All that B got there, friction included. A got the opposite. */
  impulse: Vec3;
}

export interface JointState {
  joint: number;
  /** An angle or a length, by the joint's type; 0 for a fixed one. */
  position: number;
  /** The mean on the joint's `body` in the last interval, in world axes, about its anchor. */
  force: Vec3;
  torque: Vec3;
}

export interface WheelState {
  wheel: number;
  /** How far the hub is below its mount. */
  extension: number;
  /** Positive rolls forwards. */
  spinAngle: number;
  spinSpeed: number;
  /** Where this is false, the rest is 0. */
  grounded: boolean;
  groundBody: number;
  point: Vec3;
  /** Out of the ground. */
  normal: Vec3;
  /** The force with which it presses on the ground. */
  load: number;
  longitudinalSlip: number;
  lateralSlip: number;
}
