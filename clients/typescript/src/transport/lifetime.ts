import { checkNumber, wrongType } from "../messages/checks.js";

// A timer fires at once if it is given more.
const LONGEST_TIMER = 2 ** 31 - 1;

export function checkTimeout(path: string, value: unknown): number {
  const timeout = checkNumber(path, value);
  if (timeout === Infinity || (timeout >= 0 && timeout <= LONGEST_TIMER)) return timeout;
  throw new RangeError(`${path} is ${timeout}, not 0 to ${LONGEST_TIMER} milliseconds or Infinity`);
}

// Node warns of a leak when one signal has more than ten listeners, so calls share one.
const followers = new WeakMap<AbortSignal, Set<Lifetime>>();

function followersOf(signal: AbortSignal): Set<Lifetime> {
  const known = followers.get(signal);
  if (known) return known;
  const group = new Set<Lifetime>();
  followers.set(signal, group);
  signal.addEventListener("abort", () => {
    for (const lifetime of group) lifetime.stop(signal.reason as Error);
  });
  return group;
}

/** How long one call may go on: until its deadline, its signal, or the client's closing. */
export class Lifetime {
  readonly deadline: number;
  readonly #groups: Set<Lifetime>[];
  readonly #listeners = new Set<(reason: Error) => void>();
  readonly #timer: NodeJS.Timeout | undefined;
  #stopped: { reason: Error } | undefined;

  /** It is in `all` until it is released. */
  constructor(all: Set<Lifetime>, timeout: number, signal: unknown, timedOut: () => Error) {
    if (signal !== undefined && !(signal instanceof AbortSignal)) {
      throw wrongType("options.signal", signal, "an AbortSignal");
    }
    signal?.throwIfAborted();
    this.deadline = Date.now() + timeout;
    this.#groups = signal ? [all, followersOf(signal)] : [all];
    for (const group of this.#groups) group.add(this);
    if (timeout === Infinity) return;
    this.#timer = setTimeout(() => {
      this.stop(timedOut());
    }, timeout);
  }

  get stopped(): boolean {
    return this.#stopped !== undefined;
  }

  throwIfStopped(): void {
    if (this.#stopped) throw this.#stopped.reason;
  }

  stop(reason: Error): void {
    if (this.#stopped) return;
    this.#stopped = { reason };
    for (const listener of this.#listeners) listener(reason);
  }

  /** Returns a function that takes the listener off again. */
  onStop(listener: (reason: Error) => void): () => void {
    if (this.#stopped) listener(this.#stopped.reason);
    else this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Settles as `work` does, unless this is stopped first. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      void work.then(resolve, reject).finally(this.onStop(reject));
    });
  }

  release(): void {
    clearTimeout(this.#timer);
    for (const group of this.#groups) group.delete(this);
  }
}
