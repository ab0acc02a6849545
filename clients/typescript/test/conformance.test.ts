// Puts every shared case through the public API. tests/conformance/README.md gives the format.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { status } from "@grpc/grpc-js";
import * as hullwire from "hullwire";
import { PROJECT, collect, connectFor, next, startDaemon } from "./fixtures.js";

type Json = Record<string, unknown>;

interface Exchange {
  request?: Json;
  expect?: Json;
  error?: { code: string; contains?: string };
}

interface Step extends Exchange {
  call: string;
  stream?: Exchange[];
}

const camel = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Spells names, enums and numbers as this client does. */
function revive(key: string, value: unknown): unknown {
  if (typeof value === "string" && key !== "contains") {
    if (/^(-?Infinity|NaN)$/.test(value)) return Number(value);
    const word = /^(?:AXIS|BODY_TYPE|COMBINE|DETAIL|DETECTION|FORCE_MODE|JOINT_TYPE)_(.+)$/.exec(
      value,
    )?.[1];
    return word ? camel(word.toLowerCase()) : value;
  }
  if (key === "code" && typeof value === "number") return status[value];
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const { $repeat, times } = value as { $repeat?: unknown[]; times: number };
  if ($repeat) return Array.from({ length: times }, () => $repeat).flat();
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [camel(name), item]));
}

const text = readFileSync(join(PROJECT, "tests/conformance/cases.json"), "utf8");
const { tolerance, setup, cases } = JSON.parse(text, revive) as {
  tolerance: number;
  setup: Step[];
  cases: { name: string; steps: Step[] }[];
};

/** Where the two first differ, if they do. */
function mismatch(actual: unknown, expected: unknown, path = "response"): string | undefined {
  const differs = () => `${path} is ${inspect(actual)}, not ${inspect(expected)}`;
  if (expected === null || Object.is(actual, expected)) return undefined;
  if (typeof expected === "boolean") return actual === Number(expected) ? undefined : differs();
  if (typeof expected === "number") {
    return typeof actual === "number" && Math.abs(actual - expected) <= tolerance
      ? undefined
      : differs();
  }
  if (typeof expected !== "object" || typeof actual !== "object" || !actual) return differs();
  if ("$contains" in expected) {
    const entries = Array.from(actual as unknown[]);
    const found = (wanted: unknown) => entries.some((entry) => !mismatch(entry, wanted));
    return (expected.$contains as unknown[]).every(found) ? undefined : differs();
  }
  if (Array.isArray(expected) && (actual as unknown[]).length !== expected.length) return differs();
  for (const [key, item] of Object.entries(expected)) {
    const found = mismatch((actual as Json)[key], item, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

async function judge(answer: Promise<unknown>, { expect, error }: Exchange): Promise<void> {
  if (!error) {
    assert.equal(mismatch((await answer) ?? {}, expect ?? null), undefined);
    return;
  }
  await assert.rejects(answer, (thrown: Error) => {
    assert.equal(codeOf(thrown), error.code, thrown.message);
    const message = camel(thrown.message);
    assert.ok(message.includes(camel(error.contains ?? "")), thrown.message);
    return true;
  });
}

function codeOf(error: Error): string {
  if (error instanceof hullwire.SceneLostError) return "SCENE_LOST";
  if (error instanceof hullwire.HullwireError) return error.code;
  // What the client can see to be wrong, it refuses in JavaScript's own way.
  return error instanceof TypeError || error instanceof RangeError ? "INVALID_ARGUMENT" : "";
}

function runner(client: hullwire.Client) {
  const handles = new Map<string, hullwire.Scene>();
  let watch: AsyncGenerator<hullwire.WatchResponse, void>;
  let archive: Uint8Array[] = [];
  const scene = (name: string) => handles.get(name) ?? assert.fail(`no handle for ${name}`);
  const keep = (handle: hullwire.Scene) => {
    if (!handles.has(handle.name)) handles.set(handle.name, handle);
    return handle.get();
  };
  const barePairs = ({ pairs, ...request }: Json) =>
    ({ ...request, pairs: pairs && ((pairs as Json).bodies ?? []) }) as hullwire.CollideRequest;

  const calls: Record<string, (request: Json, name: string) => Promise<unknown>> = {
    GetServerInfo: () => client.getServerInfo(),
    RegisterShapes: async ({ entries, ...options }) => ({
      shapes: await client.registerShapes(entries as hullwire.EntryInput[], options),
    }),
    GetShape: ({ shape }) => client.getShape(shape as string),
    ListShapes: async () => ({ shapes: await collect(client.listShapes()) }),
    DeleteShapes: ({ shapes }) => client.deleteShapes(shapes as string[]),
    Collide: (request) => client.collide(barePairs(request)),
    Explain: (request) => client.explain(request as unknown as hullwire.ExplainRequest),
    CreateScene: ({ options }, name) => client.createScene(name, options as Json).then(keep),
    GetScene: (request, name) => client.getScene(name, request),
    ListScenes: async () => ({ scenes: await collect(client.listScenes()) }),
    DeleteScene: (_, name) => client.deleteScene(name),
    Step: (request, name) => scene(name).step(request),
    Query: ({ queries }, name) => scene(name).query(queries ?? {}),
    Watch: (request, name) => next((watch = scene(name).watch(request))),
    WatchNext: () => next(watch),
    ExportScene: async (request, name) => (archive = await collect(scene(name).export(request))),
    ImportScene: (_, name) => client.importScene(archive, name ? { name } : {}).then(keep),
  };
  const sendAll = <R>(stream: hullwire.RequestStream<R, unknown>, requests: R[]) => {
    const answers = requests.map((request) => stream.send(request));
    return Promise.allSettled([...answers, stream.close()]).then(() => answers);
  };
  const streams: Record<string, (requests: Json[], name: string) => Promise<Promise<unknown>[]>> = {
    StreamCollide: (requests) => sendAll(client.collideStream(), requests.map(barePairs)),
    StreamStep: (requests, name) => sendAll(scene(name).stepStream(), requests),
    StreamQuery: (requests, name) =>
      sendAll(
        scene(name).queryStream(),
        requests.map(({ queries }) => queries ?? {}),
      ),
  };

  return async (step: Step) => {
    const exchanges = step.stream ?? [step];
    const name = (exchanges[0]?.request?.scene ?? "") as string;
    const requests = exchanges.map(({ request }) => ({ ...request }));
    for (const request of requests) delete request.scene;
    const answers = step.stream
      ? await streams[step.call]?.(requests, name)
      : [calls[step.call]?.(requests[0] ?? {}, name)];
    for (const [i, exchange] of exchanges.entries()) {
      await judge(answers?.[i] ?? assert.fail(`${step.call} is unknown here`), exchange);
    }
  };
}

test("the comparison tells a wrong response from a right one", () => {
  assert.equal(mismatch({ a: Float32Array.of(1, 2), b: 3 }, { a: [1.00001, null] }), undefined);
  for (const wrong of [[1], [1, 2.01], [1, NaN], [true, true], { $contains: [3] }]) {
    assert.ok(mismatch({ a: Float32Array.of(1, 2) }, { a: wrong }), inspect(wrong));
  }
});

test("the shared cases", async (t) => {
  const { address } = await startDaemon(t, "127.0.0.1:0", "--max-page-size", "2");
  const run = runner(await connectFor(t, { address }));
  for (const step of setup) await run(step);
  assert.ok(cases.length > 0);
  for (const { name, steps } of cases) {
    await t.test(name, async () => {
      for (const step of steps) await run(step);
    });
  }
});
