import type { Matrix4 } from "three";

/** One body of a file. */
export interface Part {
  /** x y z per vertex. */
  readonly vertices: ArrayLike<number>;
  /** Each polygon's vertex indices. A point cloud has none. */
  readonly faces: readonly ArrayLike<number>[];
  readonly placement?: Matrix4;
  readonly warning?: string;
}

/** Of `count` corners, listed by `indices` or else in order. */
export function trianglesOf(count: number, indices?: ArrayLike<number>): number[][] {
  if (count % 3 !== 0) throw new Error("a mesh ends with part of a face");
  return Array.from({ length: count / 3 }, (_, face) =>
    [3 * face, 3 * face + 1, 3 * face + 2].map((corner) => indices?.[corner] ?? corner),
  );
}
