import {
  create,
  type DescMessage,
  type DescMethodUnary,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import { sleep } from "./pacing";

const RETRY_MILLISECONDS = 1000;
const TOKEN_KEY = "hullwire-token";

/** The daemon's refusal, with a code such as "not_found". */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown, code: string): error is Refusal =>
  error instanceof Refusal && error.code === code;

export interface ConnectionListener {
  /** Why the daemon cannot be reached, or nothing once it can. */
  outage(cause: string | undefined): void;
  /** `refusal` is what the daemon said of the last token, if there was one. */
  askToken(refusal: string | undefined): Promise<string>;
}

async function refusalOf(response: Response): Promise<Refusal> {
  const text = await response.text();
  try {
    const { code, message } = JSON.parse(text) as { code?: unknown; message?: unknown };
    if (typeof code === "string")
      return new Refusal(code, typeof message === "string" ? message : code);
  } catch {
    // A proxy answered.
  }
  const code = [502, 503, 504].includes(response.status) ? "unavailable" : "unknown";
  return new Refusal(code, `HTTP ${response.status} ${response.statusText}`);
}

/** The page's way to its daemon. A request waits through an outage, and for a token. */
export class Connection {
  #token = sessionStorage.getItem(TOKEN_KEY) ?? "";
  #asking: Promise<void> | undefined;
  readonly #waiting = new Map<symbol, string>();

  constructor(private readonly listener: ConnectionListener) {}

  get hasToken(): boolean {
    return this.#token !== "";
  }

  forgetToken(): void {
    sessionStorage.removeItem(TOKEN_KEY);
    this.#token = "";
  }

  /** With `once`, an outage fails it instead: the daemon may have hung up on this very request. */
  async send(path: string, body: Uint8Array | null, signal: AbortSignal, once = false) {
    const self = Symbol();
    try {
      for (;;) {
        const token = this.#token;
        const outcome = await this.#attempt(path, body, token, signal);
        signal.throwIfAborted();
        if (!(outcome instanceof Refusal)) return outcome;
        if (outcome.code === "unauthenticated") {
          this.#report(self, undefined);
          if (token === this.#token) await this.#renewToken(outcome);
        } else if (outcome.code === "unavailable" && !once) {
          this.#report(self, outcome.message);
          await sleep(RETRY_MILLISECONDS, signal);
        } else {
          throw outcome;
        }
      }
    } finally {
      this.#report(self, undefined);
    }
  }

  async #attempt(path: string, body: Uint8Array | null, token: string, signal: AbortSignal) {
    const headers = new Headers(body ? { "content-type": "application/proto" } : {});
    if (token) headers.set("authorization", `Bearer ${token}`);
    try {
      const method = body ? "POST" : "GET";
      const response = await fetch(path, { method, headers, body: body as BodyInit, signal });
      return response.ok ? new Uint8Array(await response.arrayBuffer()) : await refusalOf(response);
    } catch {
      return new Refusal("unavailable", "The daemon does not answer");
    }
  }

  #renewToken(refusal: Refusal): Promise<void> {
    this.#asking ??= this.listener
      .askToken(this.hasToken ? refusal.message : undefined)
      .then((token) => {
        sessionStorage.setItem(TOKEN_KEY, token);
        this.#token = token;
        this.#asking = undefined;
      });
    return this.#asking;
  }

  #report(request: symbol, cause: string | undefined): void {
    if (cause !== undefined) this.#waiting.set(request, cause);
    else if (!this.#waiting.delete(request)) return;
    this.listener.outage([...this.#waiting.values()][0]);
  }
}

/** The calls of one view, which end with it. */
export class Daemon {
  constructor(
    private readonly connection: Connection,
    readonly signal: AbortSignal,
  ) {}

  async call<I extends DescMessage, O extends DescMessage>(
    method: DescMethodUnary<I, O>,
    request: MessageInitShape<I>,
    { once = false } = {},
  ): Promise<MessageShape<O>> {
    const body = toBinary(method.input, create(method.input, request));
    const path = `${method.parent.typeName}/${method.name}`;
    return fromBinary(method.output, await this.connection.send(path, body, this.signal, once));
  }

  async text(path: string): Promise<string> {
    return new TextDecoder().decode(await this.connection.send(path, null, this.signal));
  }
}
