import { Object3D, Vector3 } from "three";
import { TransformControls } from "three/addons/controls/TransformControls.js";
import type { Pose } from "../../daemon/pose";
import { decimalsFor } from "../../dom/numbers";
import type { Stage } from "../../stage/stage";
import type { Placed } from "./case";

export type Tool = "move" | "turn" | "look";

/** The gizmo with which a body is dragged or turned. */
export class Handles {
  readonly #grip = new Object3D();
  readonly #controls: TransformControls;
  #placed: Placed | undefined;

  constructor(stage: Stage, signal: AbortSignal, drag: (pose: Pose) => void) {
    const controls = (this.#controls = new TransformControls(stage.camera, stage.surface));
    const { x, y, z, text } = stage.palette;
    controls.setColors(x, y, z, text);
    controls.setSize(matchMedia("(pointer: coarse)").matches ? 1.1 : 0.6);
    controls.addEventListener("change", () => stage.redraw());
    controls.addEventListener("dragging-changed", ({ value }) => (stage.controls.enabled = !value));
    controls.addEventListener(
      "objectChange",
      () => this.#placed && drag(this.#dragged(this.#placed)),
    );
    stage.world.add(this.#grip, controls.getHelper());
    signal.addEventListener("abort", () => controls.disconnect());
  }

  hold(placed: Placed): void {
    this.#placed = placed;
    if (this.#controls.dragging) return;
    this.#grip.position.copy(placed.pose.position);
    this.#grip.quaternion.copy(placed.pose.rotation).normalize();
  }

  use(tool: Tool): void {
    if (tool === "look") this.#controls.detach();
    else this.#controls.attach(this.#grip).setMode(tool === "move" ? "translate" : "rotate");
  }

  /** Rounded far below a pixel, so that a link stays short. What was not dragged stays exact. */
  #dragged({ model, pose }: Placed): Pose {
    if (this.#controls.mode === "rotate") {
      const numbers = this.#grip.quaternion.toArray().map((value) => Number(value.toFixed(4)));
      return { ...pose, rotation: pose.rotation.clone().fromArray(numbers) };
    }
    const decimals = decimalsFor(model.bounds.getSize(new Vector3()).length());
    const numbers = this.#grip.position
      .toArray()
      .map((value, i) =>
        value === pose.position.getComponent(i) ? value : Number(value.toFixed(decimals)),
      );
    return { ...pose, position: new Vector3().fromArray(numbers) };
  }
}
