import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  LineBasicMaterial,
  type Matrix4,
} from "three";
import type { Model } from "../../stage/models";
import { skinOf } from "../../stage/solids";

export type Finish = "opaque" | "translucent" | "wire";

/** Up to `capacity` bodies of one shape, in one draw call and one more for their outlines. */
export class Batch extends Group {
  readonly skin: InstancedMesh;
  /** Each instance's index among the bodies that it was filled from. */
  readonly rows: number[] = [];
  readonly #outline: InstancedMesh;

  constructor(
    model: Model,
    private readonly finish: Finish,
    readonly capacity: number,
  ) {
    super();
    const isOpaque = finish === "opaque";
    this.skin = new InstancedMesh(
      model.surface,
      skinOf(model, "white", isOpaque ? 1 : 0.14),
      capacity,
    );
    this.skin.visible = finish !== "wire";
    this.skin.instanceMatrix.setUsage(DynamicDrawUsage);
    this.skin.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);

    const lines = new BufferGeometry().setAttribute(
      "position",
      new BufferAttribute(model.lines, 3),
    );
    // Darker than the body where that is opaque.
    const ink = new LineBasicMaterial({ color: isOpaque ? 0x999999 : 0xffffff });
    // three.js has no instanced lines, but its renderer goes by these flags.
    this.#outline = Object.assign(new InstancedMesh(lines, ink, 0), {
      isMesh: false,
      isLine: true,
      isLineSegments: true,
      instanceMatrix: this.skin.instanceMatrix,
      instanceColor: this.skin.instanceColor,
    });
    this.skin.frustumCulled = this.#outline.frustumCulled = false;
    this.add(this.skin, this.#outline);
  }

  put(row: number, matrix: Matrix4, colour: Color): void {
    this.skin.setMatrixAt(this.rows.length, matrix);
    this.skin.setColorAt(this.rows.length, colour);
    this.rows.push(row);
  }

  commit(isOutlined: boolean): void {
    this.skin.count = this.#outline.count = this.rows.length;
    this.skin.boundingSphere = null;
    this.skin.instanceMatrix.needsUpdate = true;
    if (this.skin.instanceColor) this.skin.instanceColor.needsUpdate = true;
    this.#outline.visible = isOutlined || this.finish !== "opaque";
  }
}
