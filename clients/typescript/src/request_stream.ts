import { HullwireError } from "./errors.js";
import { checkInteger } from "./messages/checks.js";
import type { CallOptions } from "./options.js";

export interface MapOptions extends CallOptions {
  /** How many requests may be unanswered at once. Default: 4. */
  inFlight?: number | undefined;
}

type Send<Request, Response> = (request: Request, options?: CallOptions) => Promise<Response>;

const ignore = () => undefined;

/** Requests that share one gRPC stream and are answered in order. */
export class RequestStream<Request, Response> {
  readonly #send: Send<Request, Response>;
  readonly #end: () => void;
  readonly #unanswered = new Set<Promise<unknown>>();
  #closed = false;

  /** @internal */
  constructor(send: Send<Request, Response>, end: () => void) {
    this.#send = send;
    this.#end = end;
  }

  /**
   * Send more before awaiting this to keep the daemon busy. A request that is refused rejects
   * alone. Its arrays may be reused as soon as this returns.
   */
  async send(request: Request, options?: CallOptions): Promise<Response> {
    if (this.#closed) throw new HullwireError("CANCELLED", "the stream is closed");
    const response = this.#send(request, options);
    this.#unanswered.add(response);
    try {
      return await response;
    } finally {
      this.#unanswered.delete(response);
    }
  }

  /** The response to each request, sending ahead. The first error ends it. */
  async *map(
    requests: Iterable<Request> | AsyncIterable<Request>,
    { inFlight = 4, ...options }: MapOptions = {},
  ): AsyncGenerator<Response, void> {
    checkInteger("options.inFlight", inFlight, 1, Number.MAX_SAFE_INTEGER);
    const source = (async function* () {
      yield* requests;
    })();
    const responses: Promise<Response>[] = [];
    const state = { more: true, left: false };
    const keep = (response: Promise<Response>) => {
      // It is awaited only in its turn, or never.
      response.catch(ignore);
      responses.push(response);
    };
    let pulling: Promise<void> | undefined;
    const pull = async () => {
      try {
        const next = await source.next();
        if (next.done) state.more = false;
        else if (!state.left) keep(this.send(next.value, options));
      } catch (error) {
        state.more = false;
        keep(Promise.reject(error as Error));
      }
      pulling = undefined;
    };
    try {
      while (state.more || responses.length > 0) {
        if (state.more && responses.length < inFlight) pulling ??= pull();
        // A live source may take long, or wait for this very response.
        const answered = responses[0]?.then(ignore, ignore).then(() => true);
        if (!(await Promise.race([pulling, answered].filter((wait) => wait !== undefined))))
          continue;
        yield await (responses.shift() as Promise<Response>);
      }
    } finally {
      state.left = true;
      source.return().catch(ignore);
    }
  }

  /** Waits for the requests that are unanswered. Until then the stream keeps the process alive. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#unanswered);
    this.#end();
  }
}
