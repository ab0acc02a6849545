// Not by three.js's loader, which drops polygons of five corners and takes a cut file for whole.
import type { Part } from "./part";
import { forEachLine, quoted, readFloat, readInteger, textOf, wordsOf } from "./text";

const TYPES = {
  char: ["getInt8", 1],
  uchar: ["getUint8", 1],
  short: ["getInt16", 2],
  ushort: ["getUint16", 2],
  int: ["getInt32", 4],
  uint: ["getUint32", 4],
  float: ["getFloat32", 4],
  double: ["getFloat64", 8],
} as const;
const SIZED_NAMES = ["int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"];

type Type = keyof typeof TYPES;
interface Element {
  name: string;
  count: number;
  properties: { name: string; type: Type; lengthType?: Type }[];
}
/** The next number, which is read only if it is `needed`. Nothing at the end of the file. */
type Reader = (type: Type, needed: boolean) => number | undefined;

function typeOf(word = ""): Type {
  const type = Object.keys(TYPES).find((name, i) => name === word || SIZED_NAMES[i] === word);
  if (!type) throw new Error(`${quoted(word)} is not a type`);
  return type as Type;
}

function readHeader(text: string): { format: string; elements: Element[] } {
  const header = { format: "", elements: [] as Element[] };
  forEachLine(text.toLowerCase(), ([keyword = "", ...rest]) => {
    const properties = header.elements.at(-1)?.properties;
    const name = rest.at(-1) ?? "";
    if (keyword === "format") {
      header.format = rest[0] ?? "";
    } else if (keyword === "element") {
      header.elements.push({ name: rest[0] ?? "", count: readInteger(name), properties: [] });
    } else if (keyword === "property" && properties) {
      const lengthType = rest[0] === "list" ? typeOf(rest[1]) : undefined;
      properties.push({ name, type: typeOf(rest[lengthType ? 2 : 0]), lengthType });
    } else if (!["ply", "comment", "obj_info", "end_header"].includes(keyword)) {
      throw new Error(`${quoted(keyword)} does not belong in the header`);
    }
  });
  return header;
}

function readerOf(format: string, body: Uint8Array): [Reader, () => boolean] {
  let next = 0;
  if (format === "ascii") {
    const words = wordsOf(textOf(body));
    const read: Reader = (type, needed) => {
      const word = words[next++];
      if (word === undefined || !needed) return word === undefined ? undefined : 0;
      return type === "float" || type === "double" ? readFloat(word) : readInteger(word);
    };
    return [read, () => next < words.length];
  }
  if (!/^binary_(little|big)_endian$/.test(format))
    throw new Error(`has the unknown format ${quoted(format)}`);
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  const read: Reader = (type) => {
    const [method, size] = TYPES[type];
    next += size;
    return next > body.length ? undefined : view[method](next - size, format.includes("little"));
  };
  return [read, () => body.subarray(next).some((byte) => byte > 32)];
}

function readElement(
  { name, count, properties }: Element,
  read: Reader,
  vertices: number[],
  faces: number[][],
) {
  const axes = properties.map((p) =>
    name === "vertex" && !p.lengthType ? ["x", "y", "z"].indexOf(p.name) : -1,
  );
  const corners = properties.find(
    (p) => name === "face" && p.lengthType && /^vertex_ind(ex|ices)$/.test(p.name),
  );
  if (
    name === "vertex" &&
    axes
      .filter((axis) => axis >= 0)
      .sort()
      .join() !== "0,1,2"
  ) {
    throw new Error("its vertices lack x, y or z");
  }
  if (name === "face" && count > 0 && !corners) throw new Error("its faces lack vertex_indices");
  if (name === "tristrips") throw new Error("triangle strips are not read; export it as polygons");
  for (let row = 0; row < count && properties.length > 0; row++) {
    const take = (type: Type, needed: boolean) => {
      const value = read(type, needed);
      if (value === undefined)
        throw new Error(`is cut short: it stops in ${name} ${row} of ${count}`);
      return value;
    };
    properties.forEach((property, i) => {
      const axis = axes[i] ?? -1;
      const values: number[] = [];
      const length = property.lengthType ? take(property.lengthType, true) : 1;
      while (values.length < length)
        values.push(take(property.type, axis >= 0 || property === corners));
      if (axis >= 0) vertices[3 * row + axis] = Math.fround(values[0] ?? NaN);
      if (property === corners) faces.push(values);
    });
  }
}

export function readPly(bytes: Uint8Array): Part[] {
  if (!/^\s*ply\s/i.test(textOf(bytes.subarray(0, 200))))
    throw new Error("is not PLY: it does not start with “ply”");
  // One character per byte. The body starts after the line ending that the header has used.
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, 1 << 20));
  const end = /(\r\n|\r|\n)[ \t]*end_header[ \t]*(\1|\r\n|\r|\n|$)/i.exec(start);
  if (!end) throw new Error("is cut short: “end_header” is missing");
  const size = end.index + end[0].length;
  const { format, elements } = readHeader(textOf(bytes.subarray(0, size)));
  const [read, hasMore] = readerOf(format, bytes.subarray(size));
  const [vertices, faces]: [number[], number[][]] = [[], []];
  for (const element of elements) readElement(element, read, vertices, faces);
  if (hasMore()) throw new Error("holds more than its header says");
  return [{ vertices, faces }];
}
