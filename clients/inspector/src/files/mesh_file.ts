// A mesh file as one shape, by the rules of docs/mesh-files.md, so that it gets the command's id.
import { Matrix4, Vector3 } from "three";
import { readGltf } from "./gltf";
import { readObj } from "./obj";
import type { Part } from "./part";
import { readPly } from "./ply";
import { readStl } from "./stl";
import { triangulate } from "./triangulate";

export interface MeshFile {
  readonly vertices: Float32Array;
  /** Empty for a point cloud. */
  readonly triangles: Uint32Array;
}

/** Reading blocks the page, and a Map holds no more vertices than a larger file can. */
export const MOST_FILE_BYTES = 128 << 20;
const MOST_CORNERS = 12_000_000;

type Reader = (
  bytes: Uint8Array,
  beside: ReadonlyMap<string, Uint8Array>,
) => Part[] | Promise<Part[]>;
const READERS = new Map<string, Reader>([
  ["stl", readStl],
  ["obj", readObj],
  ["ply", readPly],
  ["gltf", readGltf],
  ["glb", readGltf],
]);

export const extensionOf = (name: string) => /\.([^.]*)$/.exec(name)?.[1]?.toLowerCase() ?? "";
export const isMeshFile = (name: string) => READERS.has(extensionOf(name));

/** `files` holds it and any buffers, by name. An error's message follows the file's name. */
export async function readParts(
  name: string,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<Part[]> {
  const [read, bytes] = [READERS.get(extensionOf(name)), files.get(name)];
  if (extensionOf(name) === "dae")
    throw new Error("COLLADA is read by the command: hullwire shapes add FILE");
  if (!read)
    throw new Error("is not a mesh file: its name must end in .stl, .obj, .ply, .gltf or .glb");
  const start = new TextDecoder().decode(bytes?.subarray(0, 4096));
  if (!bytes || (bytes.length <= 4096 && start.trim() === "")) throw new Error("is empty");
  if (start.startsWith("version https://git-lfs"))
    throw new Error("is a Git LFS pointer; run git lfs pull");
  return read(bytes, files);
}

export function flatten(parts: readonly Part[], scale: number): MeshFile {
  const hasFaces = parts.some((part) => part.faces.some((face) => face.length >= 3));
  const size = (part: Part) => (hasFaces ? 3 * part.faces.length : part.vertices.length / 3);
  if (parts.reduce((sum, part) => sum + size(part), 0) > MOST_CORNERS) {
    throw new Error("is too large to read in a page; use hullwire shapes add FILE");
  }
  const [vertices, triangles]: [number[], number[]] = [[], []];
  const welded = new Map<string, number>();
  for (const part of parts) {
    const count = part.vertices.length / 3;
    const placement = new Matrix4()
      .makeScale(scale, scale, scale)
      .multiply(part.placement ?? new Matrix4());
    const add = (vertex: number) => {
      if (!(Number.isInteger(vertex) && vertex >= 0 && vertex < count)) {
        throw new Error(`vertex index ${vertex} is out of range; there are ${count} vertices`);
      }
      const placed = new Vector3().fromArray(part.vertices, 3 * vertex).applyMatrix4(placement);
      // The sum turns -0 into 0.
      const position = placed.toArray().map((value) => Math.fround(value) + 0);
      if (!position.every(Number.isFinite))
        throw new Error(`vertex ${vertex} has a coordinate that is not finite`);
      const key = position.join();
      if (!welded.has(key)) welded.set(key, vertices.push(...position) / 3 - 1);
      return welded.get(key) as number;
    };
    for (let vertex = 0; !hasFaces && vertex < count; vertex++) add(vertex);
    // A mirror turns faces inside out.
    const isMirrored = placement.determinant() < 0;
    for (const face of part.faces.filter((corners) => corners.length >= 3)) {
      for (const triangle of triangulate(vertices, Array.from(face, add))) {
        if (isMirrored) triangle.push(...triangle.splice(1, 1));
        triangles.push(...triangle);
      }
    }
  }
  if (vertices.length === 0) throw new Error("holds no geometry");
  return { vertices: new Float32Array(vertices), triangles: new Uint32Array(triangles) };
}
