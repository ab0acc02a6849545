import {
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  InstancedMesh,
  Material,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Model } from "./models";

/** Frees what an object and its children hold on the GPU. A geometry may be used again. */
export function discard(object: Object3D): void {
  object.removeFromParent();
  object.traverse((part) => {
    const { geometry, material } = part as { geometry?: unknown; material?: unknown };
    if (geometry instanceof BufferGeometry) geometry.dispose();
    if (material instanceof Material) material.dispose();
    if (part instanceof InstancedMesh) part.dispose();
  });
}

export function skinOf(model: Model, colour: string, opacity = 1): MeshLambertMaterial {
  return new MeshLambertMaterial({
    color: colour,
    flatShading: !model.surface.hasAttribute("normal"),
    side: DoubleSide,
    transparent: opacity < 1,
    depthWrite: opacity === 1,
    opacity,
    // So that its own outline is never hidden.
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  });
}

/** One shape with its outline. */
export class Solid extends Group {
  readonly skin: Mesh;
  readonly outline: LineSegments2;

  constructor(model: Model, colour: string, opacity: number, ink?: string) {
    super();
    this.skin = new Mesh(model.surface, skinOf(model, colour, opacity));
    const linewidth = model.lines.length > 6 * 400 ? 0.7 : 1.5;
    this.outline = new LineSegments2(
      new LineSegmentsGeometry().setPositions(model.lines),
      new LineMaterial({ color: new Color(ink ?? colour), linewidth }),
    );
    this.add(this.skin, this.outline);
    if (opacity < 1) this.#seeThrough(model);
  }

  /** As in a draughtsman's drawing: what a solid hides is still there, but faint. */
  #seeThrough(model: Model): void {
    const blocker = new Mesh(model.surface, skinOf(model, "white"));
    blocker.material.colorWrite = false;
    blocker.renderOrder = -1;
    const hidden = new LineSegments2(this.outline.geometry, this.outline.material.clone());
    Object.assign(hidden.material, { transparent: true, opacity: 0.4, depthTest: false });
    Object.assign(this.skin.material, { depthTest: false, forceSinglePass: true });
    this.outline.material.transparent = true;
    this.outline.renderOrder = 1;
    this.add(blocker, hidden);
  }
}
