// hullwire through its TypeScript client and a running daemon. It has the settings of wire/, and
// does the same work in a round: it fills the columns for each batch and keeps the answers.
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { connect } from "../../../clients/typescript/dist/index.js";

// In 32-bit words: two shape indices, two poses of seven, and the exact answers.
const PAIR_WORDS = 20;

const settings = new Map(
  process.argv.slice(2).map((word) => {
    const equals = word.indexOf("=");
    return [word.slice(0, equals), word.slice(equals + 1)];
  }),
);

/**
 * @param {string} name
 * @param {string} [otherwise]
 */
function take(name, otherwise) {
  const value = settings.get(name) ?? otherwise;
  if (value === undefined) throw new Error(`${name}=... is missing`);
  settings.delete(name);
  return value;
}

/** @param {string} path */
function readWords(path) {
  const { buffer } = new Uint8Array(readFileSync(path));
  return { counts: new Uint32Array(buffer), floats: new Float32Array(buffer) };
}

/** @param {string} path */
function readShapes(path) {
  if (!path.endsWith(".hulls")) throw new Error("this adapter takes only hulls and boxes");
  const { counts, floats } = readWords(path);
  let next = 1;
  return Array.from({ length: counts[0] ?? 0 }, () => {
    const size = 3 * (counts[next++] ?? 0);
    const points = floats.subarray(next, (next += size));
    const halfExtents = points.subarray(0, 3).map(Math.abs);
    return { shape: path.endsWith("box.hulls") ? { box: { halfExtents } } : { hull: { points } } };
  });
}

const job = take("job");
if (job !== "manifolds" && job !== "flags") throw new Error(`this adapter has no job ${job}`);
if (take("clock", "wall") !== "wall") throw new Error("this adapter has only the wall clock");
const client = await connect(take("address"));
const shapes = (await client.registerShapes(readShapes(take("shapes")))).map((shape) => shape.id);
const { counts, floats } = readWords(take("pairs"));
const pairsInFile = counts[0] ?? 0;
const pairCount = pairsInFile * Number(take("copies", "1"));
const batches = Number(take("batches", "1"));
const inFlight = Number(take("in_flight", "1"));
const answerPath = take("answers", "");
for (const name of settings.keys()) throw new Error(`${name} is not a setting of this adapter`);

const shapeIndices = new Uint32Array(2 * pairCount);
const positions = new Float64Array(6 * pairCount);
const rotations = new Float32Array(8 * pairCount);

/**
 * @param {number} body
 * @param {number} shape where its index is in the file
 * @param {number} pose where its pose starts
 */
function writeBody(body, shape, pose) {
  shapeIndices[body] = counts[shape] ?? 0;
  positions[3 * body] = floats[pose] ?? 0;
  positions[3 * body + 1] = floats[pose + 1] ?? 0;
  positions[3 * body + 2] = floats[pose + 2] ?? 0;
  rotations[4 * body] = floats[pose + 3] ?? 0;
  rotations[4 * body + 1] = floats[pose + 4] ?? 0;
  rotations[4 * body + 2] = floats[pose + 5] ?? 0;
  rotations[4 * body + 3] = floats[pose + 6] ?? 0;
}

function writeBodies() {
  for (let pair = 0; pair < pairCount; pair++) {
    const record = 1 + PAIR_WORDS * (pair % pairsInFile);
    writeBody(2 * pair, record, record + 2);
    writeBody(2 * pair + 1, record + 1, record + 9);
  }
}

function* requests() {
  for (let batch = 0; batch < batches; batch++) {
    writeBodies();
    const bodies = { shapes, shapeIndices, poses: { positions, rotations } };
    yield {
      bodies,
      detail: /** @type {"flags" | "manifold"} */ (job === "flags" ? job : "manifold"),
    };
  }
}

/** @param {{ hits: Uint8Array, distances: Float32Array }[]} kept */
function writeAnswers(kept) {
  const answers = Buffer.alloc(8 * pairCount * batches);
  let offset = 0;
  for (const { hits, distances } of kept) {
    let row = 0;
    for (const hit of hits) {
      offset = answers.writeUInt32LE(hit, offset);
      offset = answers.writeFloatLE(hit && job !== "flags" ? (distances[row++] ?? NaN) : 0, offset);
    }
    if (row !== distances.length) throw new Error("the flags and the contacts disagree");
  }
  writeFileSync(answerPath, answers.subarray(0, offset));
}

const stream = client.collideStream();
const lines = createInterface(process.stdin)[Symbol.asyncIterator]();
while (!(await lines.next()).done) {
  const kept = [];
  const start = performance.now();
  for await (const { hits, contacts } of stream.map(requests(), { inFlight })) {
    kept.push({ hits, distances: contacts.distances });
  }
  const seconds = (performance.now() - start) / 1000;
  if (answerPath) writeAnswers(kept);
  console.log(seconds);
}
await stream.close();
