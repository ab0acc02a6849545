import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** Runs some of the page's modules in Node, and gives all that they export. */
export function importSource(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const stdin = { contents, resolveDir: fileURLToPath(new URL("../src", import.meta.url)) };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    format: "esm",
    write: false,
    minify: true,
  }).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}
