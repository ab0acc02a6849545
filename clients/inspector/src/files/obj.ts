// Not by three.js's loader, which fans concave polygons and loses the faces of an object with lines.
import type { Part } from "./part";
import { forEachLine, quoted, readFloat, readInteger, textOf } from "./text";

/** Statements that add no surface: looks, groups and free-form curves. */
const PASSED_OVER = new Set(
  `vt vn vp vc g o s mg usemtl mtllib lod usemap maplib bevel ctech stech c_interp d_interp cstype
   deg bmat step curv curv2 parm end shadow_obj trim hole scrv sp con trace_obj`.split(/\s+/),
);

/** Without comments, and with continued lines joined. */
function forEachStatement(text: string, take: (words: string[]) => void): void {
  let statement: string[] = [];
  forEachLine(text.replace(/#[^\r\n]*/g, ""), (words) => {
    const last = words.pop() ?? "";
    const goesOn = last.endsWith("\\");
    statement = statement.concat(words, last === "\\" ? [] : goesOn ? last.slice(0, -1) : last);
    if (!goesOn) take(statement.splice(0));
  });
  if (statement.length > 0) throw new Error("is cut short: its last line is continued");
}

export function readObj(bytes: Uint8Array): Part[] {
  const text = textOf(bytes);
  const [vertices, faces]: [number[], number[][]] = [[], []];
  let highest = 0;
  let lastCorners: string[] = [];
  const use = (corner: string) => {
    const written = readInteger(corner.split("/", 1)[0] ?? "");
    const index = written < 0 ? vertices.length / 3 + 1 + written : written;
    if (index < 1)
      throw new Error(`vertex index ${written} is out of range; the first vertex is 1`);
    highest = Math.max(highest, index);
    return index - 1;
  };
  forEachStatement(text, ([first = "", ...rest]) => {
    const keyword = first.toLowerCase();
    lastCorners = [];
    if (keyword === "v") {
      if (rest.length < 3) throw new Error(`a vertex needs 3 numbers, not ${rest.length}`);
      vertices.push(...rest.map(readFloat).slice(0, 3));
    } else if (keyword === "f" || keyword === "fo") {
      if (rest.length < 3) throw new Error(`a face needs 3 corners, not ${rest.length}`);
      faces.push((lastCorners = rest).map(use));
    } else if (keyword === "l" || keyword === "p") {
      rest.forEach(use);
    } else if (keyword === "surf") {
      throw new Error("free-form surfaces are not read; export them as polygons");
    } else if (!PASSED_OVER.has(keyword)) {
      throw new Error(`${quoted(first)} is not an OBJ statement`);
    }
  });

  const count = vertices.length / 3;
  if (highest > count)
    throw new Error(`vertex index ${highest} is out of range; there are ${count} vertices`);
  // The format marks no end, so a cut shows only by its traces.
  const stopsWithinLine = /\S[^\S\r\n]*$/.test(text.slice(-200));
  const [before = "", last = ""] = lastCorners.slice(-2);
  if (
    stopsWithinLine &&
    (last.endsWith("/") || last.split("/").length < before.split("/").length)
  ) {
    throw new Error(`is cut short: the corner ${quoted(last)} is incomplete`);
  }
  if (faces.length === 0 || highest === count) return [{ vertices, faces }];
  const spare = `no face uses any vertex after number ${highest} of ${count}`;
  if (stopsWithinLine) {
    throw new Error(
      `seems cut short: it stops within a line, and ${spare}; if it is whole, end it with a newline`,
    );
  }
  return [{ vertices, faces, warning: `${spare}; is the file cut short?` }];
}
