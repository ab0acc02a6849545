import type { ClientDuplexStream } from "@grpc/grpc-js";
import { HullwireError, hasCode } from "../errors.js";
import type { CallOptions } from "../options.js";
import { asIs } from "./connection.js";
import type { Lifetime } from "./lifetime.js";
import { release } from "./release.js";
import { messagesOf } from "./responses.js";
import { notRepeated } from "./retries.js";
import type { Method, RequestOf, ResponseOf, Route } from "./route.js";

/**
 * When a request may be sent again after a break. A numbered step may if it is the "first" that is
 * unanswered, and so may one that "follows" it, which the daemon refuses if that one failed.
 */
export type Repeat = "always" | "first" | "follows" | "never";

const IN_DOUBT =
  "the connection broke with several steps unanswered; this one may have been applied";

interface Waiting {
  bytes: Buffer;
  lifetime: Lifetime;
  repeat: Repeat;
  repeats: { amongOthers: boolean };
  resolve: (response: Buffer) => void;
  reject: (error: unknown) => void;
}

/** A stream that answers each request in order. It opens when needed, and again after a break. */
export class Pipeline<M extends Method> {
  readonly #route: Route<M>;
  // One that was given up keeps its place, since its response still comes.
  #waiting: Waiting[] = [];
  #call: ClientDuplexStream<Buffer, Buffer> | undefined;
  #running: Lifetime | undefined;

  constructor(route: Route<M>) {
    this.#route = route;
  }

  /** For a request that changes nothing. */
  async call(request: RequestOf<M>, options?: CallOptions): Promise<ResponseOf<M>> {
    const bytes = this.#route.encode(request);
    return this.#route.connection.within(options, (life) => this.send(bytes, life, "always"));
  }

  /** Success uses the bytes up. */
  async send(bytes: Buffer, lifetime: Lifetime, repeat: Repeat): Promise<ResponseOf<M>> {
    lifetime.throwIfStopped();
    const starts = !this.#running;
    const running = (this.#running ??= this.#route.connection.lifetime({}, Infinity));
    const repeats = { amongOthers: false };
    const response = new Promise<Buffer>((resolve, reject) => {
      this.#waiting.push({ bytes, lifetime, repeat, repeats, resolve, reject });
    });
    this.#call?.write(bytes);
    if (starts) void this.#run(running);
    lifetime.onStop(() => {
      // That stops the daemon's work, and frees later requests from a stream that is stuck.
      if (this.#waiting.every((request) => request.lifetime.stopped)) this.close();
    });
    try {
      const answer = this.#route.decode(await lifetime.race(response));
      release(bytes);
      return answer;
    } catch (error) {
      // The daemon remembers the answer to its last step alone, and refuses an older one's repeat.
      const doubtful = repeats.amongOthers && hasCode(error, "ABORTED");
      throw doubtful ? new HullwireError("UNAVAILABLE", IN_DOUBT) : error;
    }
  }

  close(error: unknown = new HullwireError("CANCELLED", "the stream is closed")): void {
    this.#running?.stop(error as Error);
    this.#running?.release();
    this.#running = this.#call = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  async #run(running: Lifetime): Promise<void> {
    const { connection } = this.#route;
    const retries = connection.retries();
    try {
      while (this.#waiting.length > 0) {
        await connection.ready(running);
        running.throwIfStopped();
        try {
          for await (const response of messagesOf(this.#open(), connection, running)) {
            running.throwIfStopped();
            retries.succeeded();
            this.#waiting.shift()?.resolve(response);
          }
          throw new HullwireError("UNAVAILABLE", "the daemon ended the stream");
        } catch (error) {
          running.throwIfStopped();
          this.#call = undefined;
          if (this.#waiting.length === 0) break;
          if (!this.#mayRepeat()) throw notRepeated(error);
          const several = this.#waiting.length > 1;
          for (const { repeats } of this.#waiting) repeats.amongOthers ||= several;
          await retries.after(error, running);
          running.throwIfStopped();
        }
      }
      this.close();
    } catch (error) {
      // Otherwise it was closed, and what waits now belongs to a later run.
      if (this.#running === running) this.close(error);
    }
  }

  #open(): ClientDuplexStream<Buffer, Buffer> {
    const { connection, path } = this.#route;
    this.#call = connection.stub.makeBidiStreamRequest(path, asIs, asIs, this.#route.metadata());
    this.#waiting = this.#waiting.filter((request) => !request.lifetime.stopped);
    for (const { bytes } of this.#waiting) this.#call.write(bytes);
    return this.#call;
  }

  #mayRepeat(): boolean {
    return this.#waiting.every(
      ({ repeat }, i) => repeat !== "never" && (repeat !== "first" || i === 0),
    );
  }
}
