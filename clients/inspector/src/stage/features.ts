import { Triangle, Vector3 } from "three";
import { at, floats, integers, vectorAt } from "../daemon/columns";
import type { Mesh, Polyhedron } from "../daemon/contract";

/** What the daemon's indices refer to. A mesh's faces are its triangles, and it has no edges. */
export interface Features {
  readonly vertices: Float32Array;
  readonly edges: Uint32Array;
  readonly faces: readonly Uint32Array[];
  readonly normals: Float32Array;
}

export const MOST_NUMBERED_TRIANGLES = 20_000;

export function featuresOfPolyhedron(polyhedron: Polyhedron): Features {
  const corners = integers(polyhedron.faceVertices);
  let next = 0;
  return {
    vertices: floats(polyhedron.vertices),
    edges: integers(polyhedron.edges),
    faces: Array.from(integers(polyhedron.faceSizes), (size) =>
      corners.subarray(next, (next += size)),
    ),
    normals: floats(polyhedron.faceNormals),
  };
}

export function featuresOfMesh(mesh: Mesh): Features | undefined {
  if (mesh.triangles.length > 12 * MOST_NUMBERED_TRIANGLES) return undefined;
  const [vertices, corners] = [floats(mesh.vertices), integers(mesh.triangles)];
  const faces = Array.from({ length: corners.length / 3 }, (_, i) =>
    corners.subarray(3 * i, 3 * i + 3),
  );
  const normals = faces.flatMap((face) => {
    const corner = (i: number) => vectorAt(vertices, at(face, i));
    return Triangle.getNormal(corner(0), corner(1), corner(2), new Vector3()).toArray();
  });
  return { vertices, edges: new Uint32Array(), faces, normals: new Float32Array(normals) };
}

export function cornersOf({ vertices, faces }: Features, face: number): Vector3[] {
  return Array.from(faces[face] ?? [], (vertex) => vectorAt(vertices, vertex));
}

export function endsOf({ vertices, edges }: Features, edge: number): [Vector3, Vector3] {
  return [vectorAt(vertices, at(edges, 2 * edge)), vectorAt(vertices, at(edges, 2 * edge + 1))];
}

export function middleOf(points: readonly Vector3[]): Vector3 {
  return points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
}
