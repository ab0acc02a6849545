// Calls with one request, or one response, or both.
import { once } from "node:events";
import type * as grpc from "@grpc/grpc-js";
import { METHODS, type Methods } from "../generated/descriptors.js";
import { decode } from "../messages/decode.js";
import { encode } from "../messages/encode.js";
import type { CallOptions } from "../options.js";
import { type Connection, asIs } from "./connection.js";
import type { Lifetime } from "./lifetime.js";
import { REPEATABLE, notRepeated } from "./retries.js";

export type Method = keyof Methods;
export type RequestOf<M extends Method> = Methods[M]["request"];
export type ResponseOf<M extends Method> = Methods[M]["response"];

/** The fields that say which scene a request is about. */
export type Target = Readonly<{ scene?: string | undefined; instance?: bigint }>;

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

  decode(bytes: Buffer): ResponseOf<M> {
    return decode(METHODS[this.method].response, bytes) as ResponseOf<M>;
  }

  metadata(): grpc.Metadata {
    return this.connection.metadata(this.target.scene);
  }

  async call(request: RequestOf<M>, options?: CallOptions): Promise<ResponseOf<M>> {
    const bytes = this.encode(request);
    return this.connection.within(options, (lifetime) => this.send(bytes, lifetime));
  }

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
        return await response;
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

  /** One attempt at a stream of responses. Leaving the loop cancels it. */
  async *download(bytes: Buffer, lifetime: Lifetime): AsyncGenerator<ResponseOf<M>, void> {
    const { connection, path } = this;
    const options = { deadline: lifetime.deadline };
    await connection.ready(lifetime);
    const metadata = this.metadata();
    const call = connection.stub.makeServerStreamRequest(
      path,
      asIs,
      asIs,
      bytes,
      metadata,
      options,
    );
    for await (const message of messagesOf(call, connection, lifetime)) yield this.decode(message);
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

/** All that arrived, and only then the call's error. It reads no faster than it is read. */
export async function* messagesOf(
  call: grpc.ClientReadableStream<Buffer>,
  connection: Connection,
  lifetime: Lifetime,
): AsyncGenerator<Buffer, void> {
  let status: grpc.StatusObject | undefined;
  let wake: () => void = () => undefined;
  call.on("error", () => undefined);
  call.on("readable", () => {
    wake();
  });
  call.on("status", (last: grpc.StatusObject) => {
    status = last;
    wake();
  });
  const forget = lifetime.onStop(() => {
    call.cancel();
    wake();
  });
  try {
    for (;;) {
      lifetime.throwIfStopped();
      const message = call.read() as Buffer | null;
      if (message) yield message;
      else if (status) break;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    if (status.code.valueOf() !== 0) throw connection.translate(status);
  } finally {
    forget();
    call.cancel();
  }
}
