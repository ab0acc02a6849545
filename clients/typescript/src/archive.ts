import { wrongType } from "./messages/checks.js";
import { encode } from "./messages/encode.js";

/** Whole, or in pieces: what `Scene.export` gives, or a file's read stream. */
export type Archive = Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

const PIECE_BYTES = 1 << 20;

/** @internal */
export async function* importRequests(archive: Archive, scene: string | undefined) {
  const iterable = Symbol.iterator in Object(archive) || Symbol.asyncIterator in Object(archive);
  if (!iterable || typeof archive === "string") {
    throw wrongType("archive", archive, "bytes or a stream of them");
  }
  let first: { scene: string | undefined } | undefined = { scene };
  // The last waits for the source's end. A daemon that has a whole archive may miss a cancellation.
  let held: ReturnType<typeof encode> | undefined;
  for await (const piece of archive instanceof Uint8Array ? [archive] : archive) {
    if (!(piece instanceof Uint8Array)) throw wrongType("a piece of archive", piece, "bytes");
    for (let start = 0; start < piece.length; start += PIECE_BYTES) {
      const data = piece.subarray(start, start + PIECE_BYTES);
      if (held) yield held;
      held = encode("ImportSceneRequest", { data }, first);
      first = undefined;
    }
  }
  if (held) yield held;
}
