import { MessageChannel } from "node:worker_threads";

// Smaller ones cost more to release than to collect.
const LEAST_BYTES = 1 << 16;
// gRPC's frame header may precede a message.
const HEADER_BYTES = 5;

// What is transferred to a closed port is freed at once. Node 18 has no `ArrayBuffer.transfer`.
const nowhere = new MessageChannel().port1;
nowhere.close();

/**
 * Frees a large message that nothing will read again. Left to the collector, such buffers bring
 * on a full collection every few batches.
 */
export function release(message: Buffer): void {
  const { buffer, length } = message;
  const alone = length > Buffer.poolSize && buffer.byteLength <= length + HEADER_BYTES;
  if (alone && length >= LEAST_BYTES) nowhere.postMessage(null, [buffer as ArrayBuffer]);
}
