import { Matrix4, Quaternion, Vector3 } from "three";
import { parseNumber } from "../dom/numbers";
import type { Pose as PoseMessage, Vec3 } from "./contract";

/** Its rotation is as it was given, so of any length but zero. */
export interface Pose {
  readonly position: Vector3;
  readonly rotation: Quaternion;
}

export const vectorOf = (v: Vec3 | undefined) => new Vector3(v?.x, v?.y, v?.z);

export function poseOf(message: PoseMessage | undefined): Pose {
  const q = message?.rotation;
  return {
    position: vectorOf(message?.position),
    rotation: new Quaternion(q?.x, q?.y, q?.z, q?.w),
  };
}

export function messageOf({ position: p, rotation: q }: Pose) {
  return { position: { x: p.x, y: p.y, z: p.z }, rotation: { x: q.x, y: q.y, z: q.z, w: q.w } };
}

export function matrixOf({ position, rotation }: Pose): Matrix4 {
  return new Matrix4().compose(position, rotation.clone().normalize(), new Vector3(1, 1, 1));
}

/** The shortest text that gives the same float. */
export function floatText(value: number): string {
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === Math.fround(value)) return String(short);
  }
  return String(Number(Math.fround(value).toPrecision(9)));
}

/** As the command takes it, and exact: X,Y,Z or X,Y,Z,QX,QY,QZ,QW. */
export function poseText({ position, rotation }: Pose): string {
  const turn = rotation.equals(new Quaternion()) ? [] : rotation.toArray().map(floatText);
  return [...position.toArray().map(String), ...turn].join(",");
}

export function parsePose(field: string, text: string): Pose {
  const numbers = text.split(",").map((word) => parseNumber(field, word));
  if (numbers.length !== 3 && numbers.length !== 7) {
    throw new Error(`${field} has ${numbers.length} numbers; it needs X,Y,Z or X,Y,Z,QX,QY,QZ,QW`);
  }
  const rotation = new Quaternion();
  if (numbers.length === 7) rotation.fromArray(numbers, 3);
  if (rotation.lengthSq() === 0) throw new Error(`${field} has a quaternion of all zeros`);
  return { position: new Vector3().fromArray(numbers), rotation };
}
