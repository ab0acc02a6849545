// three.js's loader pads or skips what is damaged, so the file is checked and tidied first.
import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { type Part, trianglesOf } from "./part";
import { forEachLine, isUtf16, quoted, readFloat, textOf } from "./text";

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
const FACET = ["facet", "outer", "vertex", "vertex", "vertex", "endloop", "endfacet"];

const declaredCount = (bytes: Uint8Array) =>
  new DataView(bytes.slice(80, 84).buffer).getUint32(0, true);

/** A binary file's title may start with "solid" too, but its count, like no text, holds a NUL. */
function isBinary(bytes: Uint8Array): boolean {
  const isWhole =
    bytes.length >= HEADER_BYTES &&
    bytes.length === HEADER_BYTES + declaredCount(bytes) * TRIANGLE_BYTES;
  return isWhole || (!isUtf16(bytes) && bytes.subarray(0, HEADER_BYTES).includes(0));
}

function tidyBinary(bytes: Uint8Array): ArrayBuffer {
  if (bytes.length < HEADER_BYTES) throw new Error("is cut short within its 84-byte header");
  const count = declaredCount(bytes);
  const size = HEADER_BYTES + count * TRIANGLE_BYTES;
  const room = Math.floor((bytes.length - HEADER_BYTES) / TRIANGLE_BYTES);
  const mismatch = `its header says ${count} triangles, but it holds ${room}`;
  if (room < count) throw new Error(`is cut short, or is not STL: ${mismatch}`);
  if (room > count && bytes.subarray(size).some((byte) => byte > 32)) throw new Error(mismatch);
  return bytes.slice(0, size).buffer;
}

/** As a binary file. */
function tidyText(text: string): ArrayBuffer {
  const numbers: number[] = [];
  // Within FACET, or -1 between solids.
  let step = -1;
  forEachLine(text, ([first = "", ...rest]) => {
    const keyword = (first.toLowerCase() === "end" ? first + (rest[0] ?? "") : first).toLowerCase();
    const expected = FACET[step] ?? "solid";
    if (step === 0 && keyword.startsWith("endsolid")) {
      step = -1;
    } else if (step < 0 ? keyword.startsWith(expected) : keyword === expected) {
      step = (step + 1) % FACET.length;
    } else {
      throw new Error(`expected “${expected}”, not ${quoted(first)}`);
    }
    if (keyword !== "vertex") return;
    if (rest.length !== 3) throw new Error(`a vertex needs 3 numbers, not ${rest.length}`);
    numbers.push(...rest.map(readFloat));
  });
  if (step >= 0) throw new Error("is cut short: “endsolid” is missing");
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + (numbers.length / 9) * TRIANGLE_BYTES));
  view.setUint32(80, numbers.length / 9, true);
  numbers.forEach((value, i) => {
    view.setFloat32(
      HEADER_BYTES + Math.floor(i / 9) * TRIANGLE_BYTES + 12 + 4 * (i % 9),
      value,
      true,
    );
  });
  return view.buffer;
}

export function readStl(bytes: Uint8Array): Part[] {
  const tidy = isBinary(bytes) ? tidyBinary(bytes) : tidyText(textOf(bytes));
  const positions = new STLLoader().parse(tidy).getAttribute("position");
  return [{ vertices: positions.array, faces: trianglesOf(positions.count) }];
}
