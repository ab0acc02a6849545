import { Box3, BufferAttribute, Matrix4 } from "three";
import { at } from "../daemon/columns";
import type { Daemon } from "../daemon/connection";
import {
  type GetShapeResponse,
  type Shape,
  type ShapeInfo,
  ShapeService,
} from "../daemon/contract";
import { matrixOf, poseOf, vectorOf } from "../daemon/pose";
import { type Features, featuresOfMesh, featuresOfPolyhedron } from "./features";
import * as draw from "./surfaces";

/** A shape, ready to draw. */
export interface Model extends draw.Drawing {
  readonly info: ShapeInfo;
  readonly bounds: Box3;
  /** Absent if it was too large to fetch. */
  readonly definition: Shape["kind"] | undefined;
  readonly features: Features | undefined;
  /** A hull or a box, which Explain takes. */
  readonly isPolyhedron: boolean;
  /** It has too many triangles, and its bounds are drawn in their place. */
  readonly isStandIn: boolean;
}

export const MOST_TRIANGLES = 4_000_000;
/** A browser opens six connections to a host, and the view needs some of them. */
const MOST_AT_ONCE = 3;

const boundsOf = (info: ShapeInfo) => new Box3(vectorOf(info.boundsMin), vectorOf(info.boundsMax));
const indicesOf = ({ surface }: draw.Drawing) => surface.index?.array ?? [];

function standIn(info: ShapeInfo): Model {
  const bounds = boundsOf(info);
  const nothing = { definition: undefined, features: undefined, isPolyhedron: false };
  return { ...draw.drawBounds(bounds), ...nothing, info, bounds, isStandIn: true };
}

/** Nothing if there would be too many triangles. */
function merged(parts: readonly (readonly [Model, Matrix4])[]): draw.Drawing | undefined {
  const total = (size: (part: Model) => number) =>
    parts.reduce((sum, [part]) => sum + size(part), 0);
  const corners = total((part) => (part.isStandIn ? Infinity : indicesOf(part).length));
  if (corners > 3 * MOST_TRIANGLES) return undefined;
  const vertices = new Float32Array(
    total((part) => part.surface.getAttribute("position").array.length),
  );
  const lines = new Float32Array(total((part) => part.lines.length));
  const triangles = new Uint32Array(corners);
  let [vertex, line, corner] = [0, 0, 0];
  const place = (from: ArrayLike<number>, to: Float32Array, start: number, matrix: Matrix4) => {
    to.set(from, start);
    new BufferAttribute(to.subarray(start, start + from.length), 3).applyMatrix4(matrix);
    return from.length;
  };
  for (const [part, matrix] of parts) {
    const indices = indicesOf(part);
    for (let i = 0; i < indices.length; i++) triangles[corner++] = at(indices, i) + vertex / 3;
    vertex += place(part.surface.getAttribute("position").array, vertices, vertex, matrix);
    line += place(part.lines, lines, line, matrix);
  }
  return { surface: draw.surfaceOf(vertices, triangles), lines };
}

/** The models that one view has asked for. */
export class Models {
  readonly #models = new Map<string, Promise<Model>>();
  readonly #lanes: Promise<unknown>[] = Array.from({ length: MOST_AT_ONCE }, () =>
    Promise.resolve(),
  );

  /** A round shape is drawn with `sides`, a multiple of four. */
  constructor(
    private readonly daemon: Daemon,
    private readonly sides = 48,
  ) {}

  /** `known` spares the fetch of a shape that is too large to draw. */
  get(reference: string, known?: ShapeInfo): Promise<Model> {
    if (known && known.faceCount > MOST_TRIANGLES) return Promise.resolve(standIn(known));
    let model = this.#models.get(reference);
    if (!model) {
      model = this.#fetch(reference).then((response) => this.#build(response));
      model.catch(() => this.#models.delete(reference));
      this.#models.set(reference, model);
    }
    return model;
  }

  #fetch(shape: string): Promise<GetShapeResponse> {
    const turn = this.#lanes.shift() ?? Promise.resolve();
    const response = turn.then(() => this.daemon.call(ShapeService.method.getShape, { shape }));
    this.#lanes.push(response.catch(() => undefined));
    return response;
  }

  async #build({ info, shape, polyhedron }: GetShapeResponse): Promise<Model> {
    if (!info || !shape) throw new Error("The daemon sent no shape.");
    const definition = shape.kind;
    const hull = polyhedron && featuresOfPolyhedron(polyhedron);
    const fits = info.faceCount <= MOST_TRIANGLES;
    const drawing = hull ? draw.drawPolyhedron(hull) : fits && (await this.#draw(definition));
    if (!drawing) return { ...standIn(info), definition };
    const features = definition.case === "mesh" ? featuresOfMesh(definition.value) : hull;
    const bounds = boundsOf(info);
    return {
      ...drawing,
      info,
      bounds,
      definition,
      features,
      isPolyhedron: !!hull,
      isStandIn: false,
    };
  }

  async #draw(kind: Shape["kind"]): Promise<draw.Drawing | undefined> {
    switch (kind.case) {
      case "sphere":
        return draw.drawSphere(kind.value.radius, this.sides);
      case "point":
        return draw.drawSphere(0.01, 8);
      case "capsule":
        return draw.drawCapsule(kind.value, this.sides);
      case "cylinder":
        return draw.drawCylinder(kind.value, this.sides);
      case "mesh":
        return draw.drawMesh(kind.value.vertices, kind.value.triangles);
      case "heightField":
        return draw.drawHeightField(kind.value);
      case "scaled": {
        const stretch = new Matrix4().scale(vectorOf(kind.value.scale));
        return merged([[await this.get(kind.value.shape), stretch]]);
      }
      case "compound": {
        const parts = kind.value.children.map(
          async ({ shape, pose }) => [await this.get(shape), matrixOf(poseOf(pose))] as const,
        );
        return merged(await Promise.all(parts));
      }
      default:
        return undefined;
    }
  }
}
