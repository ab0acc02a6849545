import { once } from "node:events";
import type * as grpc from "@grpc/grpc-js";
import { METHODS, type Methods } from "../generated/descriptors.js";
import { decode } from "../messages/decode.js";
import { encode } from "../messages/encode.js";
import type { CallOptions } from "../options.js";
import { type Connection, asIs } from "./connection.js";
import type { Lifetime } from "./lifetime.js";
import { release } from "./release.js";
import { messagesOf } from "./responses.js";
import { REPEATABLE, notRepeated } from "./retries.js";

export type Method = keyof Methods;
export type RequestOf<M extends Method> = Methods[M]["request"];
export type ResponseOf<M extends Method> = Methods[M]["response"];

/** The fields that say which scene a request is about. */
export type Target = Readonly<{ scene?: string | undefined; instance?: bigint; epoch?: number }>;

/** One method of one daemon, for one scene or none. */
export class Route<M extends Method> {
  readonly path: string;

  constructor(
    readonly connection: Connection,
    readonly method: M,
    readonly target: Target = {},
  ) {
    this.path = METHODS[method].path;
  }

  encode(request: RequestOf<M>): Buffer {
    return encode(METHODS[this.method].request, request, this.target);
  }

  /** Uses the bytes up. */
  decode(bytes: Buffer): ResponseOf<M> {
    const response = decode(METHODS[this.method].response, bytes) as ResponseOf<M>;
    release(bytes);
    return response;
  }

  metadata(): grpc.Metadata {
    return this.connection.metadata(this.target.scene);
  }

  async call(request: RequestOf<M>, options?: CallOptions): Promise<ResponseOf<M>> {
    const bytes = this.encode(request);
    return this.connection.within(options, (lifetime) => this.send(bytes, lifetime));
  }

  /** Success uses the bytes up. */
  async send(bytes: Buffer, lifetime: Lifetime, repeatable = REPEATABLE.has(this.method)) {
    const { connection, path } = this;
    const { stub } = connection;
    const { deadline } = lifetime;
    const retries = connection.retries();
    for (;;) {
      await connection.ready(lifetime);
      const { response } = this.#start(lifetime, (done) =>
        stub.makeUnaryRequest(path, asIs, asIs, bytes, this.metadata(), { deadline }, done),
      );
      try {
        const answer = await response;
        release(bytes);
        return answer;
      } catch (error) {
        if (!repeatable) throw notRepeated(error);
        await retries.after(error, lifetime);
      }
    }
  }

  /** Sends a stream of messages, once. If they throw, the daemon sees a cancelled call. */
  async upload(messages: AsyncIterable<Buffer>, lifetime: Lifetime): Promise<ResponseOf<M>> {
    const { stub } = this.connection;
    const { deadline } = lifetime;
    await this.connection.ready(lifetime);
    const { call, response } = this.#start(lifetime, (done) =>
      stub.makeClientStreamRequest(this.path, asIs, asIs, this.metadata(), { deadline }, done),
    );
    const over = new AbortController();
    const write = async () => {
      for await (const bytes of messages) {
        over.signal.throwIfAborted();
        if (!call.write(bytes)) await once(call, "drain", { signal: over.signal });
      }
      call.end();
      return response;
    };
    try {
      return await Promise.race([response, write()]);
    } catch (error) {
      call.cancel();
      throw notRepeated(error);
    } finally {
      over.abort();
    }
  }

  /**
   * A stream of responses; leaving the loop cancels it. One that `follows` events has no usual
   * timeout, and starts again after a break. Any other does only if nothing had arrived.
   */
  async *download(
    request: RequestOf<M>,
    options: CallOptions | undefined,
    { follows = false } = {},
  ): AsyncGenerator<ResponseOf<M>, void> {
    const { connection, path } = this;
    const bytes = this.encode(request);
    const retries = connection.retries();
    const lifetime = connection.lifetime(options, follows ? Infinity : undefined);
    const { deadline } = lifetime;
    const open = () =>
      connection.stub.makeServerStreamRequest(path, asIs, asIs, bytes, this.metadata(), {
        deadline,
      });
    try {
      for (let begun = false; ;) {
        await connection.ready(lifetime);
        try {
          for await (const message of messagesOf(open(), connection, lifetime)) {
            begun = true;
            retries.succeeded();
            yield this.decode(message);
          }
          return;
        } catch (error) {
          if (begun && !follows) throw error;
          await retries.after(error, lifetime);
        }
      }
    } finally {
      lifetime.release();
    }
  }

  #start<Call extends { cancel(): void }>(
    lifetime: Lifetime,
    start: (done: grpc.requestCallback<Buffer>) => Call,
  ) {
    let settle: (outcome: [grpc.ServiceError | null, Buffer | undefined]) => void;
    const ended = new Promise<Parameters<typeof settle>[0]>((resolve) => (settle = resolve));
    const call = start((error, bytes) => {
      settle([error, bytes]);
    });
    const forget = lifetime.onStop(() => {
      call.cancel();
    });
    const response = ended.then(([error, bytes]) => {
      forget();
      lifetime.throwIfStopped();
      if (error) throw this.connection.translate(error);
      return this.decode(bytes ?? Buffer.alloc(0));
    });
    return { call, response };
  }
}
