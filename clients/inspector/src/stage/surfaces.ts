// The triangles and lines that show each kind of shape that refers to no other.
import {
  type Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { at, floats, integers } from "../daemon/columns";
import { Axis, type Capsule, type Cylinder, type HeightField } from "../daemon/contract";
import type { Features } from "./features";

export interface Drawing {
  /** Indexed, and with normals only if it is round. */
  readonly surface: BufferGeometry;
  /** Two ends per line. */
  readonly lines: Float32Array;
}

/** More edges than this would only darken a mesh. */
const MOST_OUTLINED_TRIANGLES = 30_000;
const ARC_STEPS = 48;

export function surfaceOf(vertices: Float32Array, triangles: Uint32Array): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(vertices, 3))
    .setIndex(new BufferAttribute(triangles, 1));
}

function linesOf(vertices: Float32Array, ends: ArrayLike<number>): Float32Array {
  const lines = new Float32Array(3 * ends.length);
  for (let i = 0; i < lines.length; i++)
    lines[i] = at(vertices, 3 * at(ends, (i / 3) | 0) + (i % 3));
  return lines;
}

export function drawPolyhedron({ vertices, edges, faces }: Features): Drawing {
  const fans = faces.flatMap((face) =>
    [...face.slice(2)].flatMap((corner, i) => [at(face, 0), at(face, i + 1), corner]),
  );
  return { surface: surfaceOf(vertices, new Uint32Array(fans)), lines: linesOf(vertices, edges) };
}

function drawTriangles(vertices: Float32Array, triangles: Uint32Array): Drawing {
  const ends: number[] = [];
  const seen = new Set<number>();
  for (let i = 0; i < triangles.length && triangles.length <= 3 * MOST_OUTLINED_TRIANGLES; i++) {
    const [a, b] = [at(triangles, i), at(triangles, i % 3 === 2 ? i - 2 : i + 1)];
    const key = Math.min(a, b) * vertices.length + Math.max(a, b);
    if (!seen.has(key)) ends.push(a, b);
    seen.add(key);
  }
  return { surface: surfaceOf(vertices, triangles), lines: linesOf(vertices, ends) };
}

export const drawMesh = (vertices: Uint8Array, triangles: Uint8Array) =>
  drawTriangles(floats(vertices), integers(triangles));

export function drawHeightField(field: HeightField): Drawing {
  const { rows, columns } = field;
  const heights = floats(field.heights);
  const [up, along] = field.up === Axis.Z ? [2, 1] : [1, 2];
  const vertices = new Float32Array(3 * heights.length);
  heights.forEach((height, i) => {
    vertices[3 * i] = (i % columns) * field.columnSpacing;
    vertices[3 * i + along] = Math.floor(i / columns) * field.rowSpacing;
    vertices[3 * i + up] = height || 0;
  });
  const triangles = new Uint32Array(6 * (rows - 1) * (columns - 1));
  let size = 0;
  for (let first = 0; first < (rows - 1) * columns; first++) {
    if (first % columns === columns - 1) continue;
    const last = first + columns + 1;
    for (const middle of [first + columns, first + 1]) {
      if (Number.isNaN(at(heights, first) + at(heights, middle) + at(heights, last))) continue;
      triangles[size++] = first;
      triangles[size++] = middle;
      triangles[size++] = last;
    }
  }
  return drawTriangles(vertices, triangles.subarray(0, size));
}

/** Three rings, of which the two upright ones are drawn apart by `halfHeight`. */
function rings(radius: number, halfHeight: number, hasCaps: boolean): number[] {
  const lines: number[] = [];
  for (let step = 0; step < ARC_STEPS; step++) {
    const ends = [step, step + 1].map((end) => (2 * Math.PI * end) / ARC_STEPS);
    const arc = ends.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)] as const);
    const lift = step < ARC_STEPS / 2 ? halfHeight : -halfHeight;
    for (const y of new Set([halfHeight, -halfHeight]))
      lines.push(...arc.flatMap(([c, s]) => [c, y, s]));
    if (!hasCaps) continue;
    lines.push(
      ...arc.flatMap(([c, s]) => [c, s + lift, 0]),
      ...arc.flatMap(([c, s]) => [0, s + lift, c]),
    );
  }
  for (const side of halfHeight > 0 ? [radius, -radius] : []) {
    lines.push(
      side,
      -halfHeight,
      0,
      side,
      halfHeight,
      0,
      0,
      -halfHeight,
      side,
      0,
      halfHeight,
      side,
    );
  }
  return lines;
}

function drawRound(surface: BufferGeometry, lines: number[], axis = Axis.Y): Drawing {
  const outline = new BufferGeometry().setAttribute(
    "position",
    new BufferAttribute(new Float32Array(lines), 3),
  );
  for (const geometry of [surface.deleteAttribute("uv"), outline]) {
    if (axis === Axis.X) geometry.rotateZ(-Math.PI / 2);
    if (axis === Axis.Z) geometry.rotateX(Math.PI / 2);
  }
  return { surface, lines: outline.getAttribute("position").array as Float32Array };
}

/** `sides` is a multiple of four. */
export const drawSphere = (radius: number, sides: number) =>
  drawRound(new SphereGeometry(radius, sides, sides / 2), rings(radius, 0, true));

export const drawCapsule = ({ radius, halfHeight, axis }: Capsule, sides: number) =>
  drawRound(
    new CapsuleGeometry(radius, 2 * halfHeight, sides / 4, sides),
    rings(radius, halfHeight, true),
    axis,
  );

export const drawCylinder = ({ radius, halfHeight, axis }: Cylinder, sides: number) =>
  drawRound(
    new CylinderGeometry(radius, radius, 2 * halfHeight, sides),
    rings(radius, halfHeight, false),
    axis,
  );

export function drawBounds(bounds: Box3): Drawing {
  const box = new BoxGeometry(...bounds.getSize(new Vector3()).toArray());
  box.translate(...bounds.getCenter(new Vector3()).toArray());
  const vertices = box.getAttribute("position").array as Float32Array;
  return drawTriangles(vertices, new Uint32Array(box.index?.array ?? []));
}
