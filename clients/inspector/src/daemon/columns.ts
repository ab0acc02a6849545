// Packed columns as typed arrays. Each is a copy, since a message's bytes are not aligned.
import { Vector3 } from "three";

const own = (bytes: Uint8Array | undefined) => new Uint8Array(bytes ?? []).buffer;

export const doubles = (bytes: Uint8Array | undefined) => new Float64Array(own(bytes));
export const floats = (bytes: Uint8Array | undefined) => new Float32Array(own(bytes));
export const integers = (bytes: Uint8Array | undefined) => new Uint32Array(own(bytes));

export function bytesOf(column: Float64Array | Float32Array | Uint32Array): Uint8Array {
  return new Uint8Array(column.buffer, column.byteOffset, column.byteLength);
}

/** For an index that is known to be in range. */
export const at = (column: ArrayLike<number>, index: number) => column[index] as number;

export function vectorAt(column: ArrayLike<number>, row: number): Vector3 {
  return new Vector3().fromArray(column, 3 * row);
}
