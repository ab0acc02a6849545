export interface ConnectOptions {
  /** `HOST:PORT`, `[IPV6]:PORT` or `unix:PATH`. Default: `HULLWIRE_ADDRESS`, else 127.0.0.1:7447. */
  address?: string | undefined;
  /** Sent with every call as a bearer token. Default: `HULLWIRE_TOKEN`. */
  token?: string | undefined;
  /** `true` trusts Node's own authorities. */
  tls?: boolean | TlsOptions | undefined;
  /** Milliseconds for each call that gives none of its own. Default: two minutes. */
  timeout?: number | undefined;
  /** Milliseconds for `connect` to wait for a host that is silent. Default: five seconds. */
  connectTimeout?: number | undefined;
  /**
   * Milliseconds for a call to go on trying while the daemon is unavailable. Default:
   * `connectTimeout` if that is given, else ten seconds.
   */
  reconnectTimeout?: number | undefined;
  /** Cancels the connecting alone. */
  signal?: AbortSignal | undefined;
}

/** The contents of PEM files, not their paths. */
export interface TlsOptions {
  /** The authority that signed the daemon's certificate. */
  ca?: string | Uint8Array | undefined;
  /** With `key`, for mutual TLS. */
  cert?: string | Uint8Array | undefined;
  key?: string | Uint8Array | undefined;
}

export interface CallOptions {
  /** Milliseconds, retries included; `Infinity` for no limit. */
  timeout?: number | undefined;
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}
