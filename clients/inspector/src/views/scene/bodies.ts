import { Quaternion } from "three";
import { at, doubles, floats, integers, vectorAt } from "../../daemon/columns";
import { type Bodies as BodiesMessage, BodyType } from "../../daemon/contract";
import type { Pose } from "../../daemon/pose";
import type { Hue } from "../../stage/palette";

/** The parts of a body's state; see inspector.proto. */
export const State = {
  type: 3,
  trigger: 4,
  touches: 8,
  near: 16,
  inTrigger: 32,
  passedOver: 64,
  asleep: 128,
};
export const STATE_COUNT = 256;

/** An index of the ids costs about as much as this many searches without one. */
const MOST_SCANS = 100;

const TYPE_NAMES = ["kinematic", "static", "kinematic", "dynamic"] as const;

export const typeOf = (state: number) => TYPE_NAMES[state & State.type] ?? "kinematic";
export const isStatic = (state: number) => (state & State.type) === (BodyType.STATIC as number);

/** Scenery keeps its colour: a floor always touches something. */
export function hueOf(state: number): Hue {
  if (state & State.trigger) return state & State.inTrigger ? "occupied" : "trigger";
  if (isStatic(state)) return "static";
  if (state & State.asleep) return "asleep";
  return state & State.touches ? "touching" : state & State.near ? "near" : typeOf(state);
}

/** Bodies at one time, in columns. */
export class Bodies {
  readonly ids: Uint32Array;
  readonly shapes: readonly string[];
  readonly shapeIndices: Uint32Array;
  readonly positions: Float64Array;
  readonly rotations: Float32Array;
  readonly states: Uint32Array;
  #rows: Map<number, number> | undefined;
  #searches = 0;

  constructor(message?: BodiesMessage) {
    this.ids = integers(message?.ids);
    this.shapes = message?.placements?.shapes ?? [];
    this.shapeIndices = integers(message?.placements?.shapeIndices);
    this.positions = doubles(message?.placements?.poses?.positions);
    this.rotations = floats(message?.placements?.poses?.rotations);
    this.states = integers(message?.states);
  }

  row(index: number): { id: number; shape: string; pose: Pose; state: number } {
    const rotation = new Quaternion().fromArray(this.rotations, 4 * index);
    return {
      id: at(this.ids, index),
      shape: this.shapes[at(this.shapeIndices, index)] ?? "",
      pose: { position: vectorAt(this.positions, index), rotation },
      state: at(this.states, index),
    };
  }

  find(id: number | undefined) {
    if (id === undefined) return undefined;
    if (++this.#searches > MOST_SCANS)
      this.#rows ??= new Map(Array.from(this.ids, (one, row) => [one, row]));
    const index = this.#rows ? (this.#rows.get(id) ?? -1) : this.ids.indexOf(id);
    return index < 0 ? undefined : this.row(index);
  }
}
