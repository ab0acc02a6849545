import type { Vector3 } from "three";
import { at, doubles, floats, integers, vectorAt } from "./columns";
import type { Contacts } from "./contract";

export interface Contact {
  readonly bodies: readonly [number, number];
  readonly parts: readonly [number, number];
  readonly distance: number;
  /** From A towards B. */
  readonly normal: Vector3;
  readonly points: readonly { readonly onA: Vector3; readonly separation: number }[];
}

export function contactRows(contacts: Contacts | undefined): Contact[] {
  const [bodies, parts] = [integers(contacts?.bodies), integers(contacts?.parts)];
  const [normals, separations] = [floats(contacts?.normals), floats(contacts?.separations)];
  const [counts, points] = [integers(contacts?.pointCounts), doubles(contacts?.points)];
  let next = 0;
  return Array.from(floats(contacts?.distances), (distance, row) => ({
    bodies: [at(bodies, 2 * row), at(bodies, 2 * row + 1)],
    parts: [at(parts, 2 * row), at(parts, 2 * row + 1)],
    distance,
    normal: vectorAt(normals, row),
    points: Array.from({ length: at(counts, row) }, () => ({
      onA: vectorAt(points, next),
      separation: at(separations, next++),
    })),
  }));
}
