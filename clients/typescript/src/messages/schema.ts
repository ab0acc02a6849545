import { endianness } from "node:os";
import protobuf from "protobufjs";
import { TYPES } from "../generated/descriptors.js";

if (endianness() !== "LE") throw new Error("hullwire needs a little-endian machine");

export const ARRAYS = {
  bool: Uint8Array,
  double: Float64Array,
  fixed32: Uint32Array,
  float: Float32Array,
};

export type ColumnType = keyof typeof ARRAYS;

/** What tools/contract.js notes about a field. */
export interface Traits {
  /** The field is declared as `bytes`, and holds values of this type. */
  column?: ColumnType;
  /** Values per entry of that column. */
  width?: number;
  required?: true;
  hidden?: true;
  mayBeAbsent?: true;
}

export type Fields = Record<string, unknown>;

const root = protobuf.Root.fromJSON({ nested: TYPES });
root.resolveAll();

export function messageType(name: string): protobuf.Type {
  return root.get(name) as protobuf.Type;
}

export function traitsOf(field: protobuf.Field): Traits {
  return field.options ?? {};
}
