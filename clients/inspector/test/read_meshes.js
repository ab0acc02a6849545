// Reads mesh files with the page's own code, and prints a line of JSON for each.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { importSource } from "./source.js";

const { flatten, readParts } = await importSource("files/mesh_file");

for (const path of process.argv.slice(2)) {
  const names = [
    basename(path),
    ...readdirSync(dirname(path)).filter((name) => name.endsWith(".bin")),
  ];
  const files = new Map(
    names.map((name) => [name, new Uint8Array(readFileSync(join(dirname(path), name)))]),
  );
  try {
    const { vertices, triangles } = flatten(await readParts(basename(path), files), 1);
    console.log(JSON.stringify({ vertices: [...vertices], triangles: [...triangles] }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
