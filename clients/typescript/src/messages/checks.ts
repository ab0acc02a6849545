// Each takes the path of the argument, with which its error starts.
import { inspect } from "node:util";
import type { Fields } from "./schema.js";

export function wrongType(path: string, value: unknown, expected: string): TypeError {
  const limits = { depth: 0, maxArrayLength: 6, maxStringLength: 40, breakLength: Infinity };
  const shown = inspect(value, { ...limits, compact: true }).slice(0, 120);
  return new TypeError(`${path} is ${shown}, not ${expected}`);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/** A misspelt key would otherwise be lost without a word. */
export function checkKeys(path: string, value: unknown, keys: readonly string[]): Fields {
  // Its entries are not keys, so it would pass for empty. They are not shown: one may be a token.
  if (value instanceof Map) throw new TypeError(`${path} is a Map, not a plain object`);
  if (!isObject(value) || isList(value) || "then" in value)
    throw wrongType(path, value, "an object");
  for (const key in value) {
    if (keys.includes(key)) continue;
    const known = keys.length ? `the fields are ${keys.join(", ")}` : "there are none";
    throw new TypeError(`${path}.${key} is not a field; ${known}`);
  }
  return value;
}

export function checkNumber(path: string, value: unknown): number {
  if (typeof value !== "number") throw wrongType(path, value, "a number");
  return value;
}

/** Rounding must not turn a finite number into infinity, which means something else. */
export function checkFloat(path: string, value: unknown): number {
  const number = checkNumber(path, value);
  if (Number.isFinite(number) && !Number.isFinite(Math.fround(number))) {
    throw new RangeError(`${path} is ${number}, too large for a 32-bit float`);
  }
  return number;
}

export function checkInteger(path: string, value: unknown, least: number, most: number): number {
  const number = checkNumber(path, value);
  if (!Number.isInteger(number) || number < least || number > most) {
    throw new RangeError(`${path} is ${number}, not a whole number from ${least} to ${most}`);
  }
  return number;
}

export function checkString(path: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(path, value, "a string");
  // UTF-8 would replace it, and two names could become one.
  if (/\p{Surrogate}/u.test(value)) throw new TypeError(`${path} holds half a surrogate pair`);
  return value;
}
