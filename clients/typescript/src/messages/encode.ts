// Checks what a user gave against the contract, field by field, and serialises it.
import protobuf from "protobufjs";
import {
  checkFloat,
  checkInteger,
  checkKeys,
  checkNumber,
  checkString,
  wrongType,
} from "./checks.js";
import { columnBytes } from "./columns.js";
import { FORMS } from "./forms.js";
import { type Fields, messageType, traitsOf } from "./schema.js";

const ROOT = "request";

const halves = (value: bigint) => ({
  low: Number(value & 0xffffffffn),
  high: Number(value >> 32n),
});
const unsigned = (path: string, value: unknown) => checkInteger(path, value, 0, 2 ** 32 - 1);

const SCALARS: Partial<Record<string, (path: string, value: unknown) => unknown>> = {
  double: checkNumber,
  float: checkFloat,
  string: checkString,
  fixed32: unsigned,
  uint32: unsigned,
  int32: (path, value) => checkInteger(path, value, -(2 ** 31), 2 ** 31 - 1),
  uint64: (path, value) => checkInteger(path, value, 0, Number.MAX_SAFE_INTEGER),
  fixed64(path, value) {
    if (typeof value === "bigint" && value === BigInt.asUintN(64, value)) return halves(value);
    throw wrongType(path, value, "a bigint of 64 bits");
  },
  bool(path, value) {
    if (typeof value !== "boolean") throw wrongType(path, value, "true or false");
    return value;
  },
  bytes(path, value) {
    if (!(value instanceof Uint8Array)) throw wrongType(path, value, "a Uint8Array");
    return value;
  },
};

function readOne(path: string, value: unknown, field: protobuf.Field): unknown {
  const type = field.resolvedType;
  if (type instanceof protobuf.Type) return readMessage(path, value, type);
  if (!type) return SCALARS[field.type]?.(path, value);
  if (typeof value === "string" && Object.hasOwn(type.values, value)) return type.values[value];
  const words = Object.keys(type.values).map((word) => `"${word}"`);
  throw wrongType(path, value, `one of ${words.join(", ")}`);
}

function readField(path: string, value: unknown, field: protobuf.Field): unknown {
  const { column, width = 1 } = traitsOf(field);
  if (column) {
    const bytes = columnBytes(path, value, column, width);
    return bytes.length ? [bytes] : [];
  }
  if (!field.repeated) return readOne(path, value, field);
  if (!Array.isArray(value)) throw wrongType(path, value, "an array");
  return Array.from(value, (item, i) => readOne(`${path}[${i}]`, item, field));
}

const shownKeys = new Map<protobuf.Type, string[]>();

function keysOf(type: protobuf.Type): string[] {
  let keys = shownKeys.get(type);
  if (!keys) {
    keys = type.fieldsArray.filter((field) => !traitsOf(field).hidden).map((field) => field.name);
    shownKeys.set(type, keys);
  }
  return keys;
}

function pathOf(parent: string, field: protobuf.Field): string {
  // A list of pairs is given bare, so its field is no part of the path.
  if (field.parent?.name === "PairList") return parent;
  return parent === ROOT ? field.name : `${parent}.${field.name}`;
}

function readMessage(path: string, value: unknown, type: protobuf.Type, own?: Fields): Fields {
  const form = FORMS[type.name];
  const given = checkKeys(path, form ? form(path, value) : value, keysOf(type));
  const message: Fields = {};
  for (const field of type.fieldsArray) {
    const { name } = field;
    const { hidden, required } = traitsOf(field);
    const item = hidden ? own?.[name] : given[name];
    const place = pathOf(path, field);
    if (item === undefined && required) throw new TypeError(`${place} is missing`);
    if (item === undefined || (item === false && field.partOf)) continue;
    message[name] = readField(place, item, field);
  }
  for (const { oneof } of type.oneofsArray) {
    const chosen = oneof.filter((name) => name in message);
    if (chosen.length > 1) throw new TypeError(`${path} has ${chosen.join(" and ")}; give one`);
  }
  return message;
}

/** The bytes are a copy, so the caller may reuse its arrays. `own` holds the hidden fields. */
export function encode(typeName: string, request: unknown, own?: Fields): Buffer {
  const type = messageType(typeName);
  const bytes = type.encode(readMessage(ROOT, request, type, own)).finish();
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
