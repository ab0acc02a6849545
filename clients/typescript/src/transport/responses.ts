import type * as grpc from "@grpc/grpc-js";
import type { Connection } from "./connection.js";
import type { Lifetime } from "./lifetime.js";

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
