// Turns a response's bytes into plain objects and typed arrays.
import protobuf from "protobufjs";
import { HullwireError, fromStatus } from "../errors.js";
import { columnOf } from "./columns.js";
import { newTable } from "./tables.js";
import { type Fields, messageType, traitsOf } from "./schema.js";

const NO_ROTATION = { x: 0, y: 0, z: 0, w: 1 };

function wide(value: unknown): bigint {
  const { low, high } = value as protobuf.Long;
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}

function presentOne(value: unknown, field: protobuf.Field): unknown {
  const type = field.resolvedType;
  if (type instanceof protobuf.Type) {
    if (!value && type.name === "Quat") return { ...NO_ROTATION };
    return present((value ?? type.create()) as Fields, type);
  }
  // A value from a later release has no word here, and keeps its number.
  if (type) return type.valuesById[value as number] ?? value;
  if (field.type === "bytes") return Buffer.from(value as Uint8Array);
  if (field.type === "fixed64") return wide(value);
  return field.type === "uint64" ? Number(wide(value)) : value;
}

function present(message: Fields, type: protobuf.Type): unknown {
  if (type.name === "Error") return fromStatus(message.code as number, message.message as string);
  const result = newTable(type.name) ?? {};
  for (const field of type.fieldsArray) {
    const { column, hidden, mayBeAbsent } = traitsOf(field);
    if (hidden || (mayBeAbsent && !Object.hasOwn(message, field.name))) continue;
    const value = message[field.name];
    if (column) result[field.name] = columnOf(value as Uint8Array[], column);
    else if (field.repeated) result[field.name] = (value as []).map((x) => presentOne(x, field));
    else result[field.name] = presentOne(value, field);
  }
  if (result.error instanceof HullwireError) withhold(result, result.error);
  return result;
}

/** Beside an error, an empty list of answers must not pass for "nothing was hit". */
function withhold(answers: Fields, error: HullwireError): void {
  const get = () => {
    throw error;
  };
  for (const name of Object.keys(answers)) {
    if (name !== "error") Object.defineProperty(answers, name, { get, enumerable: false });
  }
}

/** The result shares no memory with `bytes`. Throws the error that a stream's response carries. */
export function decode(typeName: string, bytes: Uint8Array): unknown {
  const type = messageType(typeName);
  const message = type.decode(bytes) as unknown as Fields;
  if (message.error) throw present(message.error as Fields, messageType("Error")) as HullwireError;
  return present(message, type);
}
