import { type Daemon, isRefusal } from "../../daemon/connection";
import { type Model, Models } from "../../stage/models";

/** Round shapes are many and small in a scene. */
const SIDES = 24;
const SETTLE_MILLISECONDS = 100;

/** A scene's models, fetched as its bodies turn up. */
export class Wardrobe {
  readonly #models: Models;
  readonly #ready = new Map<string, Model | undefined>();
  #pending = 0;
  #isDue = false;

  /** `arrived` is called soon after some have. */
  constructor(
    daemon: Daemon,
    private readonly arrived: () => void,
    private readonly complain: (error: unknown) => void,
  ) {
    this.#models = new Models(daemon, SIDES);
  }

  /** How many are on their way. */
  get pending(): number {
    return this.#pending;
  }

  /** Nothing until it has arrived. */
  readonly modelOf = (shape: string): Model | undefined => {
    if (!this.#ready.has(shape)) void this.#fetch(shape);
    return this.#ready.get(shape);
  };

  async #fetch(shape: string): Promise<void> {
    this.#ready.set(shape, undefined);
    this.#pending++;
    try {
      this.#ready.set(shape, await this.#models.get(shape));
    } catch (error) {
      this.complain(
        isRefusal(error, "not_found")
          ? `Shape ${shape} has been deleted, so it is not drawn.`
          : error,
      );
    }
    this.#pending--;
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(
      () => {
        this.#isDue = false;
        this.arrived();
      },
      this.#pending > 0 ? SETTLE_MILLISECONDS : 0,
    );
  }
}
