// Reads mesh files with the page's own code, and prints a line of JSON for each.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const entry = fileURLToPath(new URL("../src/files/mesh_file.ts", import.meta.url));
const [{ text }] = buildSync({
  entryPoints: [entry],
  bundle: true,
  format: "esm",
  write: false,
  minify: true,
}).outputFiles;
const { flatten, readParts } = await import(
  `data:text/javascript;base64,${Buffer.from(text).toString("base64")}`
);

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
