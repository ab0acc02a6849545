// Writes the page's files into the folder that is named. The same sources give the same bytes.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const home = fileURLToPath(new URL("..", import.meta.url));
const outdir = resolve(process.argv[2]);
const read = (path) => readFileSync(join(home, path), "utf8");

const { metafile } = buildSync({
  absWorkingDir: home,
  entryPoints: [
    { in: "src/main.ts", out: "inspector" },
    { in: "src/style/main.css", out: "inspector" },
  ],
  outdir,
  bundle: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  minify: true,
  // Short lines let git store a new bundle as a small change.
  lineLimit: 400,
  legalComments: "none",
  banner: { js: "// Built by clients/inspector/build.sh. Others' code within: see licenses.txt." },
  metafile: true,
});
cpSync(join(home, "static"), outdir, { recursive: true });

// The package has no licence file: it is under Apache-2.0, and its varint.js under Google's BSD.
function protobufNotices() {
  const header = (file) =>
    read(`node_modules/@bufbuild/protobuf/dist/esm/${file}`)
      .match(/^(\/\/.*\n)+/)[0]
      .replace(/^\/\/ ?/gm, "");
  return [header("index.js"), header("wire/varint.js"), read("../../LICENSE")].join("\n");
}

const notices = {
  three: () => read("node_modules/three/LICENSE"),
  "@bufbuild/protobuf": protobufNotices,
};
const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
);
const sections = [...new Set(bundled)].sort().map((name) => {
  if (!notices[name]) throw new Error(`${name} is bundled, and tools/bundle.js lacks its licence`);
  const { version } = JSON.parse(read(`node_modules/${name}/package.json`));
  return `== ${name} ${version}\n\n${notices[name]()}`;
});
writeFileSync(
  join(outdir, "licenses.txt"),
  ["The hullwire inspector contains these libraries.\n", ...sections].join("\n"),
);
