// Between what users give for a packed field, and its bytes.
import { checkFloat, checkInteger, checkNumber, isList, isObject, wrongType } from "./checks.js";
import { type Attribute, components } from "./forms.js";
import { ARRAYS, type ColumnType } from "./schema.js";

const CHECKS: Record<ColumnType, (path: string, value: unknown) => number> = {
  bool: (path, value) => checkInteger(path, value, 0, 1),
  double: checkNumber,
  fixed32: (path, value) => checkInteger(path, value, 0, 2 ** 32 - 1),
  float: checkFloat,
};

function isAttribute(value: unknown): value is Attribute {
  return isObject(value) && typeof value.getComponent === "function" && "itemSize" in value;
}

function flattenAttribute(path: string, attribute: Attribute, type: ColumnType, width: number) {
  const { count, itemSize } = attribute;
  // A geometry's index has items of one.
  if (itemSize !== width && !(type === "fixed32" && itemSize === 1)) {
    throw new RangeError(`${path} has items of ${itemSize} values, not ${width}`);
  }
  return Float64Array.from({ length: count * itemSize }, (_, i) =>
    attribute.getComponent(Math.floor(i / itemSize), i % itemSize),
  );
}

function flattenRows(path: string, rows: ArrayLike<unknown>, type: ColumnType, width: number) {
  const flat: unknown[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (isList(row) && row.length === width) {
      for (let k = 0; k < width; k++) flat.push(row[k]);
    } else if (type !== "fixed32") {
      flat.push(...components(`${path}[${i}]`, row, width));
    } else {
      throw wrongType(`${path}[${i}]`, row, `${width} indices`);
    }
  }
  return flat;
}

/** A view of the caller's own memory, if that is a typed array of the column's type. */
export function columnBytes(path: string, value: unknown, type: ColumnType, width: number) {
  const list = isAttribute(value) ? flattenAttribute(path, value, type, width) : value;
  if (!isList(list)) throw wrongType(path, value, "an array or a typed array");
  const inRows = width > 1 && isObject(list[0]);
  const flat = inRows ? flattenRows(path, list, type, width) : list;
  if (flat.length % width !== 0) {
    throw new RangeError(`${path} has ${flat.length} values, not a multiple of ${width}`);
  }
  const pathOf = (i: number) =>
    inRows ? `${path}[${Math.floor(i / width)}][${i % width}]` : `${path}[${i}]`;
  const column = flat instanceof ARRAYS[type] ? flat : convert(flat, type, pathOf);
  return new Uint8Array(column.buffer, column.byteOffset, column.byteLength);
}

function convert(values: ArrayLike<unknown>, type: ColumnType, pathOf: (i: number) => string) {
  const column = new ARRAYS[type](values.length);
  const rounds = type === "float";
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value === "number") {
      column[i] = value;
      if (column[i] === value || (rounds && Number.isFinite(column[i]))) continue;
    }
    // Only a value that did not survive pays for its path.
    CHECKS[type](pathOf(i), value);
  }
  return column;
}

/** A copy, since a typed array must be aligned and should not pin the whole response. */
export function columnOf(runs: readonly Uint8Array[], type: ColumnType) {
  const size = runs.reduce((sum, run) => sum + run.length, 0);
  if (size === 0) return new ARRAYS[type](0);
  const bytes = Buffer.allocUnsafeSlow(size);
  let offset = 0;
  for (const run of runs) {
    bytes.set(run, offset);
    offset += run.length;
  }
  return new ARRAYS[type](bytes.buffer);
}
