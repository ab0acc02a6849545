import { Box3, Color, Group, Matrix4, Quaternion, type Raycaster, Vector3 } from "three";
import { at } from "../../daemon/columns";
import { matrixOf } from "../../daemon/pose";
import type { Model } from "../../stage/models";
import type { Hue, Palette } from "../../stage/palette";
import { discard } from "../../stage/solids";
import { Batch, type Finish } from "./batch";
import { Bodies, hueOf, isStatic, State, STATE_COUNT } from "./bodies";

const MOST_OUTLINED_BODIES = 2000;
const UNSCALED = new Vector3(1, 1, 1);

/** Many bodies, drawn as instances of their shapes. */
export class Crowd extends Group {
  bodies = new Bodies();
  readonly #batches = new Map<string, Batch>();
  readonly #colours: Color[];

  /** A body whose model is not there yet is left out. With `wire`, all are outlines of that hue. */
  constructor(
    private readonly modelOf: (shape: string) => Model | undefined,
    palette: Palette,
    private readonly wire?: Hue,
  ) {
    super();
    this.#colours = Array.from(
      { length: STATE_COUNT },
      (_, state) => new Color(palette[wire ?? hueOf(state)]),
    );
  }

  show(bodies: Bodies, includes?: (row: number) => boolean): void {
    const { shapeIndices, states, positions, rotations } = (this.bodies = bodies);
    const groupOf = (row: number) =>
      2 * at(shapeIndices, row) +
      Number((at(states, row) & (State.trigger | State.passedOver)) !== 0);
    const counts = new Uint32Array(2 * bodies.shapes.length);
    states.forEach((_, row) => (counts[groupOf(row)] = at(counts, groupOf(row)) + 1));
    const batches = this.#prepare(counts);

    // Instances are floats, so they are kept near their parent's origin.
    if (states.length > 0) this.position.fromArray(positions, 3 * (states.length >> 1));
    const [matrix, position, rotation] = [new Matrix4(), new Vector3(), new Quaternion()];
    states.forEach((state, row) => {
      if (includes?.(row) === false) return;
      position.fromArray(positions, 3 * row).sub(this.position);
      matrix.compose(position, rotation.fromArray(rotations, 4 * row).normalize(), UNSCALED);
      batches[groupOf(row)]?.put(row, matrix, this.#colours[state % STATE_COUNT] as Color);
    });
    for (const batch of batches) batch?.commit(states.length <= MOST_OUTLINED_BODIES);
  }

  /** An empty batch with room for each group that has bodies. */
  #prepare(counts: Uint32Array): (Batch | undefined)[] {
    const unused = new Map(this.#batches);
    const batches = Array.from(counts, (count, group) => {
      const model = count > 0 ? this.modelOf(this.bodies.shapes[group >> 1] ?? "") : undefined;
      if (!model) return undefined;
      const finish: Finish = this.wire
        ? "wire"
        : group % 2 === 1 || model.isStandIn
          ? "translucent"
          : "opaque";
      const key = `${model.info.id} ${group % 2}`;
      let batch = this.#batches.get(key);
      unused.delete(key);
      if (!batch || batch.capacity < count) {
        if (batch) discard(batch);
        this.#batches.set(key, (batch = new Batch(model, finish, Math.ceil(1.25 * count))));
        this.add(batch);
      }
      batch.rows.length = 0;
      return batch;
    });
    for (const [key, batch] of unused) {
      discard(batch);
      this.#batches.delete(key);
    }
    return batches;
  }

  /** The id of the nearest body, but of one that moves rather than of a trigger around it. */
  pick(raycaster: Raycaster): number | undefined {
    this.updateMatrixWorld();
    const met = [...this.#batches.values()]
      .flatMap(({ skin, rows }) =>
        raycaster.intersectObject(skin).map(({ distance, instanceId = 0 }) => ({
          distance,
          ...this.bodies.row(at(rows, instanceId)),
        })),
      )
      .sort((a, b) => a.distance - b.distance);
    const solid = met.find(({ state }) => !(state & State.trigger));
    return (solid && !isStatic(solid.state) ? solid : met[0])?.id;
  }

  /** Holds all but the few bodies that have strayed far from the rest. */
  #crowdedPart(): Box3 {
    const { positions } = this.bodies;
    const strays = Math.floor(positions.length / 3 / 40);
    const part = new Box3();
    for (const axis of [0, 1, 2]) {
      const sorted = positions.filter((_, i) => i % 3 === axis).sort();
      part.min.setComponent(axis, sorted[strays] ?? 0);
      part.max.setComponent(axis, sorted.at(-1 - strays) ?? 0);
    }
    return part.expandByScalar(part.getSize(new Vector3()).length() / 8);
  }

  /** Of all but strays, and of where the action is: a vast floor would leave the rest too small to see. */
  bounds(): { all: Box3; action: Box3 } {
    const [all, action] = [new Box3(), new Box3()];
    const crowded = this.#crowdedPart();
    this.bodies.states.forEach((state, index) => {
      const { shape, pose } = this.bodies.row(index);
      const own = (
        this.modelOf(shape)?.bounds.clone() ?? new Box3(new Vector3(), new Vector3())
      ).applyMatrix4(matrixOf(pose));
      if (isStatic(state)) all.union(own);
      else if (crowded.containsPoint(pose.position)) action.union(own);
    });
    all.union(action);
    const size = (box: Box3) => box.getSize(new Vector3()).length();
    if (action.isEmpty() || size(all) < 1.3 * size(action)) return { all, action: all };
    return { all, action: action.expandByScalar(size(action) / 20).intersect(all) };
  }
}
