// Ear clipping, step for step as in clients/cli/files/triangulate.cc: a shape's id depends on it.
import { at } from "../daemon/columns";

type Point = readonly [number, number];

interface Corner {
  readonly vertex: number;
  readonly point: Point;
  before: Corner;
  after: Corner;
}

/** Positive where the path through the three turns left. */
const turn = (a: Point, b: Point, c: Point) =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const turnAt = ({ before, point, after }: Corner) => turn(before.point, point, after.point);

/** The corners as seen along the axis that shows most of the polygon, counter-clockwise. */
function project(vertices: ArrayLike<number>, corners: readonly number[]): Point[] {
  const views = [0, 1, 2].map((axis) => {
    const points = corners.map((v): Point => [
      at(vertices, 3 * v + ((axis + 1) % 3)),
      at(vertices, 3 * v + ((axis + 2) % 3)),
    ]);
    const fan = points
      .slice(2)
      .map((point, i) => turn(points[0] as Point, points[i + 1] as Point, point));
    return { points, area: fan.reduce((sum, part) => sum + part, 0) };
  });
  const best = views.reduce((a, b) => (Math.abs(b.area) > Math.abs(a.area) ? b : a));
  return best.area < 0 ? best.points.map(([u, v]) => [-u, v]) : best.points;
}

/** A repeated corner, or one where the outline doubles back: it bounds nothing. */
function isSpike(corner: Corner): boolean {
  const [a, b, c] = [corner.before.point, corner.point, corner.after.point];
  return turn(a, b, c) === 0 && (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1]) <= 0;
}

function isEar(corner: Corner, dents: ReadonlySet<Corner>): boolean {
  if (turnAt(corner) <= 0 || isSpike(corner.before) || isSpike(corner.after)) return false;
  const [a, b, c] = [corner.before.point, corner.point, corner.after.point];
  for (const { point: p } of dents) {
    // An outline that goes round a hole passes some points twice.
    if ([a, b, c].some(([u, v]) => u === p[0] && v === p[1])) continue;
    if (turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) return false;
  }
  return true;
}

function findEar(start: Corner, dents: ReadonlySet<Corner>): Corner {
  let corner = start;
  do {
    if (isSpike(corner) || isEar(corner, dents)) return corner;
    corner = corner.after;
  } while (corner !== start);
  // The rest has no area, or crosses itself.
  while (turnAt(corner) !== 0 && corner.after !== start) corner = corner.after;
  return corner;
}

export function triangulate(vertices: ArrayLike<number>, corners: number[]): number[][] {
  if (corners.length === 3) return [corners];
  const ring = project(vertices, corners).map(
    (point, i) => ({ vertex: at(corners, i), point }) as Corner,
  );
  ring.forEach((corner, i) => {
    corner.before = ring.at(i - 1) as Corner;
    corner.before.after = corner;
  });
  const dents = new Set(ring.filter((corner) => turnAt(corner) <= 0));
  const triangles = [];
  let corner = ring[1] as Corner;
  for (let left = ring.length; left >= 3; left--) {
    if (left > 3) corner = findEar(corner, dents);
    const { before, after } = corner;
    triangles.push([before.vertex, corner.vertex, after.vertex]);
    [before.after, after.before] = [after, before];
    dents.delete(corner);
    for (const neighbour of [before, after]) {
      if (turnAt(neighbour) <= 0) dents.add(neighbour);
      else dents.delete(neighbour);
    }
    corner = after;
  }
  return triangles;
}
