// Writes the contract's types and wire descriptors to a folder. generate.sh runs it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import protobuf from "protobufjs";
import { choicesOf, readContract, traitsOf, wordsOf } from "./contract.js";
import { declareEnum, declareInput, declareOutput } from "./declarations.js";

const { messages, enums, methods } = readContract();

/** @param {(protobuf.Type | null)[]} roots */
function reachedFrom(roots) {
  const reached = new Set(roots);
  for (const type of reached) {
    for (const { resolvedType } of type?.fieldsArray ?? []) {
      if (resolvedType instanceof protobuf.Type) reached.add(resolvedType);
    }
  }
  return messages.filter((type) => reached.has(type));
}

/**
 * A packed fixed-width field has the wire form of `bytes`, so declared as that it is copied whole.
 * @param {protobuf.Field} field
 */
function twinOf(field) {
  const traits = traitsOf(field);
  return {
    id: field.id,
    type: traits.column ? "bytes" : (field.resolvedType?.name ?? field.type),
    rule: field.repeated ? "repeated" : undefined,
    options: Object.values(traits).some(Boolean) ? traits : undefined,
  };
}

/**
 * @template {{name: string}} T
 * @param {T[]} items
 * @param {(item: T) => unknown} describe
 */
function byName(items, describe) {
  return Object.fromEntries(items.map((item) => [item.name, describe(item)]));
}

function descriptors() {
  const nested = {
    ...byName(messages, (type) => ({
      fields: byName(type.fieldsArray, twinOf),
      oneofs: choicesOf(type).length
        ? byName(choicesOf(type), ({ oneof }) => ({ oneof }))
        : undefined,
    })),
    ...byName(enums, (type) => ({
      values: Object.fromEntries(wordsOf(type).map(({ word, number }) => [word, number])),
    })),
  };
  // With presence for every field, an `optional` one that is 0 is still sent.
  for (const type of Object.values(nested)) Object.assign(type ?? {}, { edition: "proto2" });
  const routes = byName(methods, (method) => ({
    path: `/${method.parent?.fullName.slice(1) ?? ""}/${method.name}`,
    request: method.requestType,
    response: method.responseType,
  }));
  const signatures = methods.map(
    (method) =>
      `${method.name}: { request: api.${method.requestType}; response: api.${method.responseType} };`,
  );
  return `import type * as api from "./types.js";

    export const TYPES = ${JSON.stringify(nested)};

    export const METHODS = ${JSON.stringify(routes)};

    export interface Methods {\n${signatures.join("\n")}\n}`;
}

function types() {
  return [
    `import type { HullwireError } from "../errors.js";
     import type * as forms from "../messages/forms.js";
     import type * as rows from "../messages/rows.js";\n`,
    ...enums.map(declareEnum),
    ...reachedFrom(methods.map((method) => method.resolvedRequestType)).map(declareInput),
    ...reachedFrom(methods.map((method) => method.resolvedResponseType)).map(declareOutput),
  ].join("\n");
}

const folder = process.argv[2];
if (!folder) throw new Error("usage: generate.js FOLDER");
const style = await resolveConfig(new URL(import.meta.url));
mkdirSync(folder, { recursive: true });
for (const [file, code] of Object.entries({
  "descriptors.ts": descriptors(),
  "types.ts": types(),
})) {
  const text = `// Made from proto/ by generate.sh. Do not edit.\n${code}`;
  writeFileSync(join(folder, file), await format(text, { ...style, parser: "typescript" }));
}
