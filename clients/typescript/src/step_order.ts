import { HullwireError, hasCode } from "./errors.js";
import type { StepResponse } from "./generated/types.js";
import type { Lifetime } from "./transport/lifetime.js";

export interface Step {
  /** `follows`: it is sent before the answer to the step before it. */
  send: (tick: number, follows: boolean) => Promise<StepResponse>;
  lifetime: Lifetime;
  /** The user's own number, which is sent as it is. */
  tick: number | undefined;
  /** Steps of one stream arrive in order, so they need not wait for each other. */
  stream: object | undefined;
}

interface Queued extends Step {
  resolve: (response: StepResponse) => void;
  reject: (error: unknown) => void;
}

// Each refusal has those behind it sent again.
const MOST_SENT_AHEAD = 16;

const mayHaveApplied = (error: unknown) =>
  !(error instanceof HullwireError) ||
  hasCode(error, "UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED", "UNKNOWN", "INTERNAL");

/** Numbers one handle's steps, so that they apply in the order of the calls, each at most once. */
export class StepOrder {
  /** The last that is known to have been applied. */
  tick: number;
  readonly #readTick: (lifetime: Lifetime) => Promise<number>;
  readonly #waiting: Queued[] = [];
  readonly #sent = new Set<Queued>();
  #lastSent = 0;
  // The ticks of steps that were sent and never answered.
  readonly #inDoubt = new Set<number>();
  // Someone else has stepped, or may have.
  #stale = false;
  // Set from a failure until all that was sent has come back.
  #setback: { refusal?: unknown; misnumbered: Queued[] } | undefined;

  constructor(tick: number, readTick: (lifetime: Lifetime) => Promise<number>) {
    this.tick = tick;
    this.#readTick = readTick;
  }

  run(step: Step): Promise<StepResponse> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...step, resolve, reject });
      this.#advance();
    });
  }

  #advance(): void {
    if (this.#setback && this.#sent.size === 0) {
      this.#waiting.unshift(...this.#setback.misnumbered);
      this.#setback = undefined;
    }
    for (let step; (step = this.#waiting[0]) && this.#mayStart(step);) {
      this.#waiting.shift();
      if (!step.lifetime.stopped) void this.#start(step);
    }
  }

  #mayStart(step: Step): boolean {
    const [first] = this.#sent;
    if (!first) return true;
    if (this.#sent.size >= MOST_SENT_AHEAD) return false;
    const certain = !this.#setback && !this.#stale && this.#inDoubt.size === 0;
    const numberedHere = step.tick === undefined && first.tick === undefined;
    return certain && numberedHere && step.stream !== undefined && step.stream === first.stream;
  }

  async #start(step: Queued): Promise<void> {
    const follows = this.#sent.size > 0;
    this.#sent.add(step);
    try {
      const response = await (follows
        ? this.#send(step, this.#lastSent + 1, true)
        : this.#sendFirst(step));
      this.tick = response.tick;
      for (const tick of this.#inDoubt) if (tick <= this.tick) this.#inDoubt.delete(tick);
      step.resolve(response);
    } catch (error) {
      this.#fail(step, error);
    }
    this.#sent.delete(step);
    this.#advance();
  }

  async #send(step: Step, tick: number, follows = false): Promise<StepResponse> {
    this.#lastSent = tick;
    try {
      return await step.send(tick, follows);
    } catch (error) {
      if (mayHaveApplied(error)) this.#inDoubt.add(tick);
      throw error;
    }
  }

  async #sendFirst(step: Step): Promise<StepResponse> {
    if (step.tick !== undefined) return this.#send(step, step.tick);
    const doubted = this.#inDoubt.has(this.tick + 1);
    if (this.#stale || this.#inDoubt.size > (doubted ? 1 : 0)) {
      this.#learn(await this.#readTick(step.lifetime));
      return this.#send(step, this.tick + 1);
    }
    // If this is the doubted step again, the daemon answers it without applying it twice.
    try {
      return await this.#send(step, this.tick + 1);
    } catch (error) {
      if (!doubted || !hasCode(error, "ABORTED")) throw error;
      const tick = await this.#readTick(step.lifetime);
      if (tick !== this.tick + 1) throw error;
      this.#learn(tick);
      return this.#send(step, tick + 1);
    }
  }

  #learn(tick: number): void {
    this.tick = tick;
    this.#stale = false;
    this.#inDoubt.clear();
  }

  #fail(step: Queued, error: unknown): void {
    const setback = (this.#setback ??= { misnumbered: [] });
    const refused = !mayHaveApplied(error);
    // One error for several steps ended their stream, and says nothing of what became of each.
    if (error === setback.refusal) {
      this.#stale = true;
    } else if (refused && setback.refusal) {
      // A refused step uses no tick, so those that were sent ahead of its answer are one too high.
      setback.misnumbered.push(step);
      return;
    } else if (refused) {
      this.#stale ||= hasCode(error, "ABORTED");
      setback.refusal = error;
    }
    step.reject(error);
  }
}
