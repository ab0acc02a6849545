import * as grpc from "@grpc/grpc-js";
import { HullwireError, fromStatus } from "../errors.js";
import { METHODS } from "../generated/descriptors.js";
import { checkKeys, checkString } from "../messages/checks.js";
import type { CallOptions, ConnectOptions } from "../options.js";
import { type Address, chooseAddress, describeNoDaemon } from "./address.js";
import { channelCredentials, chooseToken } from "./credentials.js";
import { Lifetime, checkTimeout } from "./lifetime.js";
import { Retries } from "./retries.js";

const { READY, TRANSIENT_FAILURE } = grpc.connectivityState;
const STATE_POLL = 100;
// grpc-js's own messages, which it gives the code INTERNAL.
const BROKEN_TRANSPORT = /^(Received RST_STREAM|Write error|Failed to start HTTP\/2 stream)/;

const CHANNEL_SETTINGS: grpc.ChannelOptions = {
  "grpc.max_receive_message_length": -1,
  // HTTP/2's 64 KiB would make a large response wait for the event loop dozens of times.
  "grpc-node.flow_control_window": 8 << 20,
  // Only this client knows what is safe to send again.
  "grpc.enable_retries": 0,
  "grpc.initial_reconnect_backoff_ms": 50,
  "grpc.max_reconnect_backoff_ms": 500,
  // Finds a dead peer under a quiet watch. gRPC's servers allow a ping every five minutes.
  "grpc.keepalive_time_ms": 360_000,
  // Otherwise a new client would inherit another's failure, and its wait before trying again.
  "grpc.use_local_subchannel_pool": 1,
  "grpc.enable_channelz": 0,
  "grpc.service_config_disable_resolution": 1,
};

/** Messages are encoded and decoded outside gRPC, so that a retry sends the same bytes. */
export const asIs = (bytes: Buffer) => bytes;

/** One channel to one daemon, and the wording of what goes wrong with it. */
export class Connection {
  readonly address: Address;
  readonly stub: grpc.Client;
  readonly #token: string | undefined;
  readonly #secure: boolean;
  readonly #timeout: number;
  readonly #connectTimeout: number;
  readonly #reconnectTimeout: number;
  readonly #lifetimes = new Set<Lifetime>();
  #closed = false;

  constructor(options: ConnectOptions) {
    const keys = [
      "address",
      "token",
      "tls",
      "timeout",
      "connectTimeout",
      "reconnectTimeout",
      "signal",
    ];
    checkKeys("options", options, keys);
    this.address = chooseAddress(options.address);
    this.#token = chooseToken(options.token);
    this.#secure = Boolean(options.tls);
    this.#timeout = checkTimeout("timeout", options.timeout ?? 120_000);
    this.#connectTimeout = checkTimeout("connectTimeout", options.connectTimeout ?? 5000);
    this.#reconnectTimeout = checkTimeout(
      "reconnectTimeout",
      options.reconnectTimeout ?? options.connectTimeout ?? 10_000,
    );
    this.stub = new grpc.Client(this.address.target, channelCredentials(options.tls), {
      ...CHANNEL_SETTINGS,
      "grpc.enable_http_proxy": this.address.local ? 0 : 1,
    });
  }

  close(): void {
    this.#closed = true;
    for (const lifetime of this.#lifetimes) lifetime.stop(closedError());
    this.stub.close();
  }

  /** The caller releases it. */
  lifetime(options: CallOptions = {}, usualTimeout = this.#timeout): Lifetime {
    checkKeys("options", options, ["timeout", "signal"]);
    if (this.#closed) throw closedError();
    const timeout = checkTimeout("options.timeout", options.timeout ?? usualTimeout);
    return new Lifetime(this.#lifetimes, timeout, options.signal, () => this.#timedOut());
  }

  async within<T>(options: CallOptions | undefined, work: (lifetime: Lifetime) => Promise<T>) {
    const lifetime = this.lifetime(options);
    try {
      return await lifetime.race(work(lifetime));
    } finally {
      lifetime.release();
    }
  }

  retries(): Retries {
    return new Retries(this.#reconnectTimeout);
  }

  metadata(scene: string | undefined): grpc.Metadata {
    const metadata = new grpc.Metadata();
    if (this.#token) metadata.set("authorization", `Bearer ${this.#token}`);
    if (scene !== undefined) metadata.set("hullwire-scene", routingKey(scene));
    return metadata;
  }

  /** Waiting here is safe for every call, since nothing has been sent. */
  async ready(lifetime: Lifetime, { first = false } = {}): Promise<void> {
    const channel = this.stub.getChannel();
    const started = performance.now();
    const patience = first ? 0 : this.#reconnectTimeout;
    const whileSilent = Math.max(patience, this.#connectTimeout);
    for (;;) {
      lifetime.throwIfStopped();
      const state = channel.getConnectivityState(true);
      if (state === READY) return;
      const waited = performance.now() - started;
      if (state === TRANSIENT_FAILURE && waited >= patience) {
        throw this.#unreachable(await lifetime.race(this.#lastFailure()), first);
      }
      if (waited >= whileSilent) throw this.#unreachable(`no answer in ${whileSilent} ms`, first);
      // A watcher cannot be cancelled, and would keep the process alive until its deadline.
      await new Promise((resume) => {
        channel.watchConnectivityState(state, Date.now() + STATE_POLL, resume);
      });
    }
  }

  /** For a call that the client did not cancel. */
  translate({ code, details }: grpc.StatusObject): HullwireError {
    const error = fromStatus(code, details);
    if (error.code === "DEADLINE_EXCEEDED") return this.#timedOut();
    // A broken connection has one of three codes, depending on who notices first.
    const reset = error.code === "INTERNAL" && BROKEN_TRANSPORT.test(details);
    if (!reset && error.code !== "CANCELLED" && error.code !== "UNAVAILABLE") return error;
    const message = `the daemon at ${this.address.text} is unavailable: ${details}`;
    return new HullwireError("UNAVAILABLE", message);
  }

  /** gRPC tells why it cannot connect only to a call. */
  #lastFailure(): Promise<string> {
    return new Promise((resolve) => {
      const { path } = METHODS.GetServerInfo;
      const options = { deadline: Date.now() + STATE_POLL };
      this.stub.makeUnaryRequest(path, asIs, asIs, Buffer.alloc(0), options, (error) => {
        const details = error?.details ?? "";
        resolve((/Last error: (.*?)\.? Resolution note/s.exec(details)?.[1] ?? details).trim());
      });
    });
  }

  #unreachable(detail: string, first: boolean): HullwireError {
    const absent = /ECONNREFUSED|ENOENT/.test(detail);
    const refusedTls = this.#secure && !absent && !/^no answer|^Name resolution/.test(detail);
    const { text } = this.address;
    if (refusedTls)
      return new HullwireError("UNAVAILABLE", `no TLS connection to ${text}: ${detail}`);
    const message = first
      ? describeNoDaemon(this.address, absent ? "" : detail)
      : `lost the connection to the daemon at ${text}, and it has not come back (${detail})`;
    return new HullwireError("UNAVAILABLE", message);
  }

  #timedOut(): HullwireError {
    const message = `the daemon at ${this.address.text} did not answer in time`;
    return new HullwireError("DEADLINE_EXCEEDED", message);
  }
}

function closedError(): HullwireError {
  return new HullwireError("CANCELLED", "the client is closed");
}

/** Metadata is ASCII, so every byte but those that a URL leaves alone is escaped. */
function routingKey(scene: string): string {
  const escape = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(checkString("scene", scene)).replace(/[!'()*]/g, escape);
}
