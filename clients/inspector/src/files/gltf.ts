// three.js's loader is given only the geometry, and buffers from memory: it fetches nothing.
import { type BufferGeometry, Mesh, type Object3D, Points } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { type Part, trianglesOf } from "./part";
import { quoted, textOf } from "./text";

interface Gltf {
  asset?: { version?: string };
  extensionsUsed?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: Partial<Record<"children" | "matrix" | "translation" | "rotation" | "scale", number[]>>[];
  meshes?: { primitives: { attributes: { POSITION?: number } }[] }[];
  accessors?: { componentType?: number; type?: string; bufferView?: number; sparse?: unknown }[];
  bufferViews?: unknown;
  buffers?: { uri?: string; byteLength: number }[];
}

const FLOAT = 5126;
const UNREAD = /^(EXT_mesh_gpu_instancing|KHR_draco_mesh_compression|.*_meshopt_compression)$/;

function only<T extends object>(object: T, ...keys: string[]): T {
  return Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key))) as T;
}

/** The JSON, and a GLB's buffer. */
function split(bytes: Uint8Array): Uint8Array[] {
  if (textOf(bytes.subarray(0, 4)) !== "glTF") return [bytes];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = bytes.length < 20 ? Infinity : view.getUint32(8, true);
  if (size > bytes.length) throw new Error("is cut short: it is smaller than its header says");
  const chunks = [];
  for (let start = 12; start + 8 <= size; start += 8 + view.getUint32(start, true)) {
    chunks.push(bytes.subarray(start + 8, start + 8 + view.getUint32(start, true)));
  }
  return chunks;
}

function bufferAt(uri: string, beside: ReadonlyMap<string, Uint8Array>): Uint8Array {
  if (uri.startsWith("data:")) {
    return Uint8Array.from(atob(uri.slice(uri.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));
  }
  const name = uri.split("/").at(-1) ?? "";
  const found = [...beside].find(
    ([other]) => other === name || encodeURI(other) === name || encodeURIComponent(other) === name,
  );
  if (!found)
    throw new Error(`needs the buffer ${quoted(uri)}; drop or choose the two files together`);
  return found[1];
}

function tidy(json: Gltf): Gltf {
  const version = json.asset?.version ?? "of no version";
  if (!version.startsWith("2.")) throw new Error(`is glTF ${version}; only 2 is read`);
  const unread = json.extensionsUsed?.find((name) => UNREAD.test(name));
  if (unread) throw new Error(`uses ${unread}, which is not read here; export it without`);
  const scene = json.scenes?.[json.scene ?? 0];
  if (!scene || !json.meshes) throw new Error("holds no geometry");

  const nodes = (json.nodes ?? []).map((node) =>
    only(node, "children", "mesh", "matrix", "translation", "rotation", "scale"),
  );
  const reached = new Set<number>();
  for (const index of [...(scene.nodes ?? []), ...nodes.flatMap((node) => node.children ?? [])]) {
    if (!nodes[index]) throw new Error(`node index ${index} is out of range`);
    if (reached.has(index)) throw new Error(`node ${index} has two parents`);
    reached.add(index);
  }
  for (const [key, length] of [
    ["matrix", 16],
    ["translation", 3],
    ["rotation", 4],
    ["scale", 3],
  ] as const) {
    if (nodes.some((node) => (node[key]?.length ?? length) !== length)) {
      throw new Error(`a node's ${key} needs ${length} numbers`);
    }
  }
  const meshes = json.meshes.map(({ primitives }) => ({
    primitives: primitives.map((primitive) => {
      const positions = json.accessors?.[primitive.attributes.POSITION ?? -1];
      if (positions?.componentType !== FLOAT || positions.type !== "VEC3") {
        throw new Error("positions are not three floats each; export it without quantization");
      }
      if (positions.bufferView === undefined && !positions.sparse)
        throw new Error("positions have no bufferView");
      return {
        ...only(primitive, "indices", "mode"),
        attributes: only(primitive.attributes, "POSITION"),
      };
    }),
  }));
  // The loader warns of positions without bounds, which nothing here reads.
  const accessors = json.accessors?.map((accessor) => ({
    ...accessor,
    min: [0, 0, 0],
    max: [0, 0, 0],
  }));
  return {
    ...only(json, "asset", "bufferViews", "buffers"),
    scenes: [only(scene, "nodes")],
    nodes,
    meshes,
    accessors,
  };
}

function partOf(object: Object3D): Part[] {
  if (!(object instanceof Mesh || object instanceof Points)) return [];
  const { index, attributes } = object.geometry as BufferGeometry;
  const positions = attributes.position;
  if (!positions) return [];
  const vertices = Float32Array.from({ length: 3 * positions.count }, (_, i) =>
    positions.getComponent(Math.floor(i / 3), i % 3),
  );
  const faces = object instanceof Mesh ? trianglesOf((index ?? positions).count, index?.array) : [];
  return [{ vertices, faces, placement: object.matrixWorld }];
}

/** `beside` holds the other files that came with it, by name. */
export async function readGltf(
  bytes: Uint8Array,
  beside: ReadonlyMap<string, Uint8Array>,
): Promise<Part[]> {
  const [text = new Uint8Array(), chunk = new Uint8Array()] = split(bytes);
  let json: Gltf;
  try {
    json = tidy(JSON.parse(textOf(text)) as Gltf);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
    throw new Error(`is cut short, or is not glTF: ${error.message}`, { cause: error });
  }
  const buffers = (json.buffers ?? []).map(({ uri, byteLength }, index) => {
    const buffer = uri ? bufferAt(uri, beside) : chunk;
    if (buffer.length >= byteLength) return buffer.slice().buffer;
    throw new Error(
      `buffer ${index} is cut short: it needs ${byteLength} bytes, but has ${buffer.length}`,
    );
  });
  const loader = new GLTFLoader().register((parser) => {
    parser.loadBuffer = (index) => Promise.resolve(buffers[index] ?? new ArrayBuffer(0));
    return { name: "buffers from memory" };
  });
  const { scene } = await loader.parseAsync(JSON.stringify(json), "").catch((error: unknown) => {
    throw new Error(`is not valid glTF: ${(error as Error).message}`, { cause: error });
  });
  const parts: Part[] = [];
  scene.traverse((object) => {
    object.updateWorldMatrix(false, false);
    parts.push(...partOf(object));
  });
  return parts;
}
