import { at, vectorAt } from "../../daemon/columns";
import { cornersOf, endsOf, type Features, middleOf } from "../../stage/features";
import type { Pen } from "../../stage/pen";

export const MARKS = ["outline", "normals", "vertices", "edges", "faces"] as const;
export type Mark = (typeof MARKS)[number];

const MOST_NORMALS = 1500;

/** Of the faces that are turned to the camera. Indices that would overlap appear on zooming in. */
export function drawFeatures(
  pen: Pen,
  features: Features,
  marks: ReadonlySet<Mark>,
  size: number,
): void {
  if (marks.size === Number(marks.has("outline"))) return;
  const facing = features.faces.flatMap((corners, face) => {
    const [middle, normal] = [
      middleOf(cornersOf(features, face)),
      vectorAt(features.normals, face),
    ];
    return pen.camera.position.clone().sub(middle).dot(normal) > 0
      ? { face, corners, middle, normal }
      : [];
  });
  if (marks.has("normals")) {
    const length = size * Math.min(0.14, 1 / Math.sqrt(features.faces.length));
    const stride = Math.ceil(facing.length / MOST_NORMALS);
    for (const { middle, normal } of facing.filter((_, i) => i % stride === 0)) {
      pen.line(middle, middle.clone().addScaledVector(normal, length), "axis", {
        width: 1.5,
        arrow: true,
      });
    }
  }
  if (marks.has("vertices")) {
    for (const vertex of new Set(facing.flatMap(({ corners }) => [...corners]))) {
      pen.label(vectorAt(features.vertices, vertex), `v${vertex}`, "contact");
    }
  }
  if (marks.has("faces"))
    for (const { face, middle } of facing) pen.label(middle, `f${face}`, "axis");
  if (marks.has("edges")) {
    const key = (a: number, b: number) =>
      Math.min(a, b) * features.vertices.length + Math.max(a, b);
    const sides = new Set(
      facing.flatMap(({ corners }) =>
        Array.from(corners, (vertex, i) => key(vertex, corners.at(i - 1) ?? 0)),
      ),
    );
    for (let edge = 0; 2 * edge < features.edges.length; edge++) {
      if (!sides.has(key(at(features.edges, 2 * edge), at(features.edges, 2 * edge + 1)))) continue;
      pen.label(middleOf(endsOf(features, edge)), `e${edge}`, "b");
    }
  }
}
