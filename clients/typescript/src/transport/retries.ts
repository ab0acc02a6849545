import { setTimeout as sleep } from "node:timers/promises";
import { HullwireError, hasCode } from "../errors.js";
import type { Methods } from "../generated/descriptors.js";
import type { Lifetime } from "./lifetime.js";

const FIRST_PAUSE = 10;
const LONGEST_PAUSE = 500;

/** Sending one of these twice does no more than sending it once. A step depends on its tick. */
export const REPEATABLE: ReadonlySet<keyof Methods> = new Set([
  "Collide",
  "CreateScene",
  "Explain",
  "GetScene",
  "GetServerInfo",
  "GetShape",
  "ListScenes",
  "ListShapes",
  "Query",
  "RegisterShapes",
] as const);

/** For a call that was sent but is not safe to send again. */
export function notRepeated(error: unknown): unknown {
  if (!hasCode(error, "UNAVAILABLE")) return error;
  const message = `${error.message}; the call may have taken effect, so it was not sent again`;
  return new HullwireError(error.code, message, { cause: error });
}

/** Paces the attempts at one call, for a time that is counted from its first failure. */
export class Retries {
  readonly #patience: number;
  #giveUp: number | undefined;
  #pause = FIRST_PAUSE;

  constructor(patience: number) {
    this.#patience = patience;
  }

  /** Returns when it is time to try again, or else throws the error. */
  async after(error: unknown, lifetime: Lifetime): Promise<void> {
    lifetime.throwIfStopped();
    this.#giveUp ??= performance.now() + this.#patience;
    if (!hasCode(error, "UNAVAILABLE") || performance.now() >= this.#giveUp) throw error;
    // Clients that lost one daemon together should not all come back together.
    await lifetime.race(sleep(this.#pause * (0.5 + Math.random())));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  succeeded(): void {
    this.#giveUp = undefined;
    this.#pause = FIRST_PAUSE;
  }
}
