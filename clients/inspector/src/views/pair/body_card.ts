import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import { titleOf } from "../../daemon/catalog";
import type { ShapeInfo } from "../../daemon/contract";
import { parsePose, type Pose, poseText } from "../../daemon/pose";
import { fill, h } from "../../dom/element";
import { decimalsFor, parseNumber } from "../../dom/numbers";
import { causeOf, labelled, swatch } from "../../dom/widgets";
import type { Placed, Side } from "./case";

/** A text box that applies what is typed at once, or says in `fault` what is wrong with it. */
export function field(
  label: string,
  fault: HTMLElement,
  apply: (text: string) => void,
  step?: () => number,
) {
  const input = h("input", { "aria-label": label, autocomplete: "off", spellcheck: "false" });
  const take = (complains: boolean) => {
    try {
      apply(input.value);
      input.ariaInvalid = null;
      fill(fault);
    } catch (error) {
      // Half a number is no fault yet.
      if (!complains) return;
      input.ariaInvalid = "true";
      fill(fault, causeOf(error));
    }
  };
  input.addEventListener("input", () => take(false));
  input.addEventListener("change", () => take(true));
  input.addEventListener("keydown", (event) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || !step) return;
    event.preventDefault();
    const moved = Number(input.value) + way * step() * (event.shiftKey ? 10 : 1);
    input.value = String(Number(moved.toPrecision(14)));
    take(true);
  });
  return input;
}

const AXES = ["X", "Y", "Z"];

/** One body's shape and pose, to choose and to type. */
export class BodyCard {
  readonly element: HTMLElement;
  readonly #shape: HTMLSelectElement;
  readonly #position: HTMLInputElement[];
  readonly #turn: HTMLInputElement[];
  readonly #text: HTMLInputElement;
  readonly #fault = h("p", { class: "fault", role: "alert" });
  /** Kept while they are typed: the same turn can be spelled by other angles. */
  #degrees = new Vector3();
  #typing: HTMLInputElement[] = [];

  constructor(
    side: Side,
    shapes: readonly ShapeInfo[],
    private placed: Placed,
    change: { shape: (id: string) => void; pose: (pose: Pose) => void },
  ) {
    const name = side.toUpperCase();
    const known = shapes.some(({ id }) => id === placed.model.info.id)
      ? shapes
      : [placed.model.info, ...shapes];
    this.#shape = h(
      "select",
      { "aria-label": `Shape ${name}` },
      known.map((shape) => h("option", { value: shape.id }, titleOf(shape))),
    );
    this.#shape.addEventListener("change", () => change.shape(this.#shape.value));

    const type = (source: HTMLInputElement[], pose: Pose) => {
      this.#typing = source;
      change.pose(pose);
      this.#typing = [];
    };
    const nudge = () =>
      10 ** (2 - decimalsFor(this.placed.model.bounds.getSize(new Vector3()).length())) / 10;
    this.#position = AXES.map((axis, index) => {
      const move = (text: string) => {
        const { position, rotation } = this.placed.pose;
        type(this.#position, {
          position: position.clone().setComponent(index, parseNumber(axis, text)),
          rotation,
        });
      };
      return field(`${name} position ${axis}`, this.#fault, move, nudge);
    });
    this.#turn = AXES.map((axis, index) => {
      const turn = (text: string) => {
        this.#degrees.setComponent(index, parseNumber(`The turn about ${axis}`, text));
        const angles = new Euler().setFromVector3(
          this.#degrees.clone().multiplyScalar(MathUtils.DEG2RAD),
          "ZYX",
        );
        type(this.#turn, {
          position: this.placed.pose.position,
          rotation: new Quaternion().setFromEuler(angles),
        });
      };
      return field(`${name} turn ${axis}`, this.#fault, turn, () => 1);
    });
    this.#text = field(`${name} pose`, this.#fault, (text) =>
      type([this.#text], parsePose("The pose", text)),
    );

    const row = (title: string, help: string, inputs: HTMLInputElement[]) =>
      h(
        "div",
        { class: "vector", title: help },
        h("span", {}, title),
        inputs.map((input, i) => labelled(AXES[i] ?? "", input)),
      );
    this.element = h(
      "section",
      { "aria-label": `Body ${name}` },
      h("div", { class: "row" }, h("h2", { class: "body" }, swatch(side), name), this.#shape),
      row("Position", "The up and down arrow keys nudge a number", this.#position),
      row("Turn °", "About the world's X, then Y, then Z", this.#turn),
      h(
        "div",
        { class: "vector whole", title: "X,Y,Z,QX,QY,QZ,QW" },
        h("span", {}, "Pose"),
        this.#text,
      ),
      this.#fault,
    );
    this.show(placed);
  }

  show(placed: Placed): void {
    const { model, pose } = (this.placed = placed);
    const write = (inputs: HTMLInputElement[], texts: string[]) => {
      inputs.forEach((input, i) => {
        if (!this.#typing.includes(input))
          Object.assign(input, { value: texts[i], ariaInvalid: null });
      });
    };
    if (this.#typing !== this.#turn) {
      const angles = new Euler().setFromQuaternion(pose.rotation.clone().normalize(), "ZYX");
      this.#degrees.setFromEuler(angles).multiplyScalar(MathUtils.RAD2DEG);
    }
    this.#shape.value = model.info.id;
    write(this.#position, pose.position.toArray().map(String));
    write(
      this.#turn,
      this.#degrees.toArray().map((angle) => String(Number(angle.toFixed(2)))),
    );
    write([this.#text], [poseText(pose)]);
    fill(this.#fault);
  }
}
