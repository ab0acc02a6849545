// Reads proto/ and describes it in the terms that the client needs.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";
import { HIDDEN, MAY_BE_ABSENT, REQUIRED, WIDTHS } from "./rules.js";

const PROTO = fileURLToPath(new URL("../../../proto", import.meta.url));
const COLUMN_TYPES = ["bool", "double", "fixed32", "float"];

export function readContract() {
  const root = new protobuf.Root();
  root.resolvePath = (_origin, target) => join(PROTO, target);
  const files = readdirSync(join(PROTO, "hullwire/v1")).map((file) => `hullwire/v1/${file}`);
  root.loadSync(files.sort(), { alternateCommentMode: true }).resolveAll();
  const everything = descendants(root);
  const contract = {
    messages: everything.filter((item) => item instanceof protobuf.Type),
    enums: everything.filter((item) => item instanceof protobuf.Enum),
    methods: everything.flatMap((item) =>
      item instanceof protobuf.Service ? item.methodsArray : [],
    ),
  };
  expectUnique([...contract.messages, ...contract.enums]);
  expectUnique(contract.methods);
  const fields = new Set(contract.messages.flatMap((type) => type.fieldsArray.map(nameOf)));
  for (const name of [...WIDTHS.keys(), ...REQUIRED, ...MAY_BE_ABSENT]) {
    if (!fields.has(name)) throw new Error(`rules.js names ${name}, which the contract lacks`);
  }
  return contract;
}

/**
 * @param {protobuf.ReflectionObject} item
 * @returns {protobuf.ReflectionObject[]}
 */
function descendants(item) {
  const children = item instanceof protobuf.Namespace ? item.nestedArray : [];
  return [item, ...children.flatMap(descendants)];
}

/** @param {protobuf.ReflectionObject[]} items */
function expectUnique(items) {
  const repeated = items.find((item, i) => items.findIndex((x) => x.name === item.name) !== i);
  if (repeated) throw new Error(`the client goes by short names, and two are ${repeated.name}`);
}

/** @param {protobuf.Field} field */
function nameOf(field) {
  return `${field.parent?.name ?? ""}.${field.name}`;
}

/**
 * As `Traits` in src/messages/schema.ts.
 * @param {protobuf.Field} field
 */
export function traitsOf(field) {
  const name = nameOf(field);
  const column = field.repeated && COLUMN_TYPES.includes(field.type) ? field.type : undefined;
  const axes = /^x y z( w)? /.exec(field.comment ?? "");
  const width = WIDTHS.get(name) ?? (axes ? (axes[1] ? 4 : 3) : 1);
  const saysNothing = field.resolvedType instanceof protobuf.Enum && !field.repeated;
  return {
    column,
    width: column ? width : undefined,
    required: REQUIRED.has(name) || undefined,
    hidden: HIDDEN.test(name) || undefined,
    mayBeAbsent: MAY_BE_ABSENT.has(name) || field.partOf !== null || saysNothing || undefined,
  };
}

/**
 * DETECTION_CONTINUOUS_DYNAMIC becomes "continuousDynamic". The unspecified value has no word.
 * @param {protobuf.Enum} type
 */
export function wordsOf(type) {
  const prefix = type.name.replace(/\B[A-Z]/g, "_$&").length + 1;
  const named = Object.entries(type.values).filter(([, number]) => number !== 0);
  return named.map(([name, number]) => ({
    word: protobuf.util.camelCase(name.slice(prefix).toLowerCase()),
    number,
    comment: type.comments[name] ?? null,
  }));
}

/**
 * Those that the contract spells out; an `optional` field has one of its own.
 * @param {protobuf.Type} type
 */
export function choicesOf(type) {
  return type.oneofsArray.filter((oneof) => !oneof.name.startsWith("_"));
}
