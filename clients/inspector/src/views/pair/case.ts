// A pair of placed shapes, and what the daemon says of it.
import { type Box3, Euler, Quaternion, Vector3 } from "three";
import { bytesOf } from "../../daemon/columns";
import { type Daemon, isRefusal } from "../../daemon/connection";
import { type Contact, contactRows } from "../../daemon/contacts";
import { CollisionService, Detail } from "../../daemon/contract";
import { floatText, matrixOf, messageOf, type Pose, poseText, vectorOf } from "../../daemon/pose";
import { parseNumber } from "../../dom/numbers";
import type { Model } from "../../stage/models";

export type Side = "a" | "b";
export const SIDES = ["a", "b"] as const;

export interface Placed {
  readonly model: Model;
  readonly pose: Pose;
}

export interface Case {
  readonly a: Placed;
  readonly b: Placed;
  readonly margin: number;
}

export const FAMILIES = ["faces-a", "faces-b", "edges"] as const;
export type Family = (typeof FAMILIES)[number];

/** A family's best axis. */
export interface Axis {
  readonly family: Family;
  readonly normal: Vector3;
  readonly separation: number;
  readonly features: Record<
    Side,
    { readonly kind: "face" | "vertex" | "edge"; readonly index: number }
  >;
  /** No other separates them more. */
  readonly decides: boolean;
}

export interface Answer {
  readonly of: Case;
  readonly hit: boolean;
  /** Least distant first. For a miss, the closest points. */
  readonly contacts: readonly Contact[];
  readonly isTruncated: boolean;
  /** Empty unless both are hulls or boxes. */
  readonly axes: readonly Axis[];
  /** Why two hulls have none. */
  readonly axesRefusal: string | undefined;
}

export const boundsOf = ({ model, pose }: Placed): Box3 =>
  model.bounds.clone().applyMatrix4(matrixOf(pose));
const isExplained = ({ a, b }: Case) => a.model.isPolyhedron && b.model.isPolyhedron;

export function parseMargin(text: string): number {
  const margin = parseNumber("margin", text);
  if (margin < 0) throw new Error("margin must not be negative");
  return margin;
}

/** Tilted, and a little way into the top of `a`: a first case that has something to show. */
export function restingOn(a: Placed, b: Model, up: "y" | "z"): Pose {
  const tilt = up === "y" ? new Euler(0.1, 0.6, 0.14, "YXZ") : new Euler(0.1, 0.14, 0.6, "ZXY");
  const short = (value: number) => Number(value.toPrecision(3));
  const rotation = new Quaternion().fromArray(
    new Quaternion().setFromEuler(tilt).toArray().map(short),
  );
  const [below, above] = [
    boundsOf(a),
    boundsOf({ model: b, pose: { position: new Vector3(), rotation } }),
  ];
  const position = below.getCenter(new Vector3()).sub(above.getCenter(new Vector3()));
  const [low, high] = [below.getSize(new Vector3()), above.getSize(new Vector3())];
  position.x += 0.2 * low.x;
  position[up] += (low[up] + high[up]) / 2 - 0.3 * Math.min(low[up], high[up]);
  const offset = position.sub(a.pose.position).toArray().map(short);
  return { position: new Vector3().fromArray(offset).add(a.pose.position), rotation };
}

function collide(daemon: Daemon, { a, b }: Case, margin: number, detail: Detail) {
  const poses = {
    positions: bytesOf(new Float64Array([...a.pose.position, ...b.pose.position])),
    rotations: bytesOf(new Float32Array([...a.pose.rotation, ...b.pose.rotation])),
  };
  const bodies = { shapes: [a.model.info.id, b.model.info.id], poses };
  return daemon.call(CollisionService.method.collide, { bodies, margin, detail });
}

async function explain(daemon: Daemon, { a, b }: Case): Promise<Axis[]> {
  const { facesOfA, facesOfB, edges } = await daemon.call(CollisionService.method.explain, {
    shapeA: a.model.info.id,
    poseA: messageOf(a.pose),
    shapeB: b.model.info.id,
    poseB: messageOf(b.pose),
  });
  const families = [
    ["faces-a", facesOfA, "face", "vertex"],
    ["faces-b", facesOfB, "vertex", "face"],
    ["edges", edges, "edge", "edge"],
  ] as const;
  const best = Math.max(...families.map(([, axis]) => axis?.separation ?? -Infinity));
  return families.flatMap(([family, axis, onA, onB]) => {
    if (!axis) return [];
    const { separation, featureA, featureB } = axis;
    const features = { a: { kind: onA, index: featureA }, b: { kind: onB, index: featureB } };
    return {
      family,
      normal: vectorOf(axis.normal),
      separation,
      features,
      decides: separation === best,
    };
  });
}

export async function ask(daemon: Daemon, pair: Case): Promise<Answer> {
  let axesRefusal: string | undefined;
  // Explain tries every pair of edges, so it can be past a limit that Collide is well within.
  const doWithout = (error: unknown) => {
    if (!isRefusal(error, "resource_exhausted")) throw error;
    axesRefusal = error.message;
    return [];
  };
  const [touch, axes] = await Promise.all([
    collide(daemon, pair, pair.margin, Detail.POLYGON),
    isExplained(pair) ? explain(daemon, pair).catch(doWithout) : [],
  ]);
  const hit = touch.hits[0] === true;
  const { contacts } = hit ? touch : await collide(daemon, pair, Infinity, Detail.DEEPEST);
  const rows = contactRows(contacts).sort((x, y) => x.distance - y.distance);
  const isTruncated = !!contacts?.truncated.length;
  return { of: pair, hit, contacts: rows, isTruncated, axes, axesRefusal };
}

/** By ids, which need no quotes and, unlike names, never move. */
export function commandOf(pair: Case): string {
  const verb = pair.margin > 0 ? "collide" : isExplained(pair) ? "explain" : "check";
  const poses = SIDES.flatMap((side) => {
    const text = poseText(pair[side].pose);
    return text === "0,0,0" ? [] : [`--pose-${side}`, text];
  });
  const margin = pair.margin > 0 ? ["--margin", floatText(pair.margin), "--detail", "polygon"] : [];
  return ["hullwire", verb, pair.a.model.info.id, pair.b.model.info.id, ...poses, ...margin].join(
    " ",
  );
}
