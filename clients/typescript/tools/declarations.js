// The TypeScript types of what users send and of what they get back.
import protobuf from "protobufjs";
import { choicesOf, traitsOf, wordsOf } from "./contract.js";
import { INPUT_TYPES, ROW_TYPES } from "./rules.js";

const SCALARS = new Map([
  ["bool", "boolean"],
  ["bytes", "Uint8Array"],
  ["fixed64", "bigint"],
  ["string", "string"],
  ["double", "number"],
  ["fixed32", "number"],
  ["float", "number"],
  ["int32", "number"],
  ["uint32", "number"],
  ["uint64", "number"],
]);
const ARRAYS = new Map([
  ["bool", "Uint8Array"],
  ["double", "Float64Array"],
  ["fixed32", "Uint32Array"],
  ["float", "Float32Array"],
]);

/**
 * The contract's comment, with its names as this client spells them.
 * @param {string | null} comment
 */
function documented(comment) {
  if (!comment) return "";
  const text = comment
    .replace(/`[a-z_]+`/g, (name) => protobuf.util.camelCase(name))
    .replace(/\b(?:DETAIL|AXIS|DETECTION|BODY_TYPE)_(\w+)/g, (_name, /** @type {string} */ rest) =>
      JSON.stringify(protobuf.util.camelCase(rest.toLowerCase())),
    );
  const lines = text.split("\n");
  return lines.length > 1 ? `/**\n * ${lines.join("\n * ")}\n */\n` : `/** ${text} */\n`;
}

/** @param {protobuf.Field} field */
function scalarType(field) {
  const type = field.resolvedType?.name ?? SCALARS.get(field.type);
  if (!type || field.map) throw new Error(`${field.fullName} is of a type that the client lacks`);
  return type;
}

/** @param {string} message */
function inputName(message) {
  return message.endsWith("Request") ? message : `${message}Input`;
}

/** @param {protobuf.Field} field */
function inputType(field) {
  const { column, width } = traitsOf(field);
  if (column && width === 1) return "forms.Numbers";
  if (column === "fixed32") return "forms.IndexRows";
  if (column) return width === 3 ? "forms.Vectors" : "forms.Quaternions";
  let type = scalarType(field);
  if (field.resolvedType instanceof protobuf.Type) type = INPUT_TYPES.get(type) ?? inputName(type);
  return field.repeated ? `readonly (${type})[]` : type;
}

/** @param {protobuf.Field} field */
function outputType(field) {
  const type = scalarType(field).replace(/^Error$/, "HullwireError");
  return ARRAYS.get(traitsOf(field).column ?? "") ?? (field.repeated ? `${type}[]` : type);
}

/**
 * @param {protobuf.Type} type
 * @param {(field: protobuf.Field) => string} member
 */
function body(type, member) {
  const shown = type.fieldsArray.filter((field) => !traitsOf(field).hidden);
  return shown.map((field) => documented(field.comment) + member(field)).join("\n");
}

/**
 * @param {protobuf.Type} type
 * @param {string} name
 * @param {string} members
 */
function declaration(type, name, members, heritage = "") {
  const text = members
    ? `interface ${name} ${heritage} {\n${members}\n}`
    : `type ${name} = Record<string, never>;`;
  return `${documented(type.comment)}export ${text}\n`;
}

/** @param {protobuf.Type} type */
export function declareInput(type) {
  const name = inputName(type.name);
  if (INPUT_TYPES.get(type.name)?.includes(name) === false) return "";
  if (choicesOf(type)[0]?.fieldsArray.length === type.fieldsArray.length) {
    const kinds = type.fieldsArray.map((field) => `{ ${field.name}: ${inputType(field)} }`);
    return `${documented(type.comment)}export type ${name} = ${kinds.join(" | ")};\n`;
  }
  const members = body(type, (field) =>
    traitsOf(field).required
      ? `${field.name}: ${inputType(field)};`
      : `${field.name}?: ${inputType(field)} | undefined;`,
  );
  return declaration(type, name, members);
}

/** @param {protobuf.Type} type */
export function declareOutput(type) {
  if (type.name === "Error") return "";
  if (choicesOf(type)[0]?.fieldsArray.length === type.fieldsArray.length) {
    // Each kind denies the others, so that `if (shape.box)` narrows.
    const kinds = type.fieldsArray.map((field) => `{ ${field.name}: ${outputType(field)} }`);
    return `export type ${type.name} = rows.OneOf<${kinds.join(" | ")}>;\n`;
  }
  const members = body(
    type,
    (field) => `${field.name}${traitsOf(field).mayBeAbsent ? "?" : ""}: ${outputType(field)};`,
  );
  const row = ROW_TYPES.get(type.name);
  return declaration(type, type.name, members, row ? `extends rows.Rows<${row}>` : "");
}

/** @param {protobuf.Enum} type */
export function declareEnum(type) {
  const words = wordsOf(type).map(({ word, comment }) => `${documented(comment)}| "${word}"`);
  return `${documented(type.comment)}export type ${type.name} =\n${words.join("\n")};\n`;
}
