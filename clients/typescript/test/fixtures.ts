// Real daemons and relays on loopback, each stopped when its test ends.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { fileURLToPath } from "node:url";
import { type BodyInput, type ConnectOptions, connect } from "hullwire";

// From build/test, where this runs.
export const PROJECT = fileURLToPath(new URL("../../../..", import.meta.url));
const HULLWIRED = process.env.HULLWIRED ?? join(PROJECT, "build/release/bin/hullwired");

export const CUBE = { box: { halfExtents: [0.5, 0.5, 0.5] } };

/** Two cubes, one this far above the other. */
export const stacked = (height: number) => ({
  bodies: [{ shape: "cube" }, { shape: "cube", pose: { position: [0, height, 0] } }],
});

export const cubeAt = (id: number, x: number): BodyInput => ({
  id,
  shape: "cube",
  pose: { position: [x, 0, 0] },
});

export function assertNear(actual: number | undefined, expected: number, tolerance = 1e-4): void {
  assert.ok(Math.abs((actual ?? NaN) - expected) <= tolerance, `${String(actual)} vs ${expected}`);
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function next<T>(items: AsyncGenerator<T, void>): Promise<T> {
  const item = await items.next();
  assert.ok(!item.done);
  return item.value;
}

export function scratchFolder(t: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "hullwire-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startDaemon(t: TestContext, listen = "127.0.0.1:0", ...flags: string[]) {
  const words = ["--data-dir", scratchFolder(t), ...flags];
  const first = await launch(t, ["--listen", listen, ...words]);
  /** Once it has stopped: at the same address, with the same data. */
  const startAgain = () => launch(t, ["--listen", first.address, ...words]);
  return { ...first, startAgain };
}

async function launch(t: TestContext, words: string[]) {
  const daemon = spawn(HULLWIRED, words, { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(daemon, "exit");
  const stop = async (signal: NodeJS.Signals) => {
    daemon.kill(signal);
    await exited;
  };
  const kill = () => stop("SIGKILL");
  t.after(kill);
  let log = "";
  const address = await new Promise<string>((resolve, reject) => {
    daemon.stderr.on("data", (text) => {
      const found = /listening on (\S+)\n/.exec((log += String(text)))?.[1];
      if (found) resolve(found);
    });
    exited.then(() => reject(new Error(`the daemon did not start: ${log}`)), reject);
  });
  return { address, stop, kill };
}

type RelayFiles = Record<"address" | "ca" | "certificate" | "key" | "other_ca", string>;

interface RelayedCall {
  method: string;
  metadata: Partial<Record<string, string>>;
  client: string;
}

/** tests/conformance/README.md describes it. */
export async function startRelay(t: TestContext, daemon: string, ...flags: string[]) {
  const script = join(PROJECT, "tests/conformance/relay.py");
  const relay = spawn("/usr/bin/python3", [script, daemon, ...flags], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  t.after(() => relay.stdin.end());
  const lines = createInterface(relay.stdout)[Symbol.asyncIterator]();
  const reply = async () => JSON.parse(String((await lines.next()).value)) as object;
  const tell = async (command: string) => {
    relay.stdin.write(`${command}\n`);
    const answer = await reply();
    assert.ok(!("error" in answer), JSON.stringify(answer));
    return answer;
  };
  const calls = async () => ((await tell("calls")) as { calls: RelayedCall[] }).calls;
  const methods = async () => (await calls()).map((call) => call.method);
  return { ...((await reply()) as RelayFiles), tell, calls, methods };
}

export async function connectFor(t: TestContext, options: ConnectOptions) {
  const client = await connect(options);
  t.after(() => client.close());
  return client;
}

/** A client of a new daemon that has a unit "cube". */
export async function direct(t: TestContext, options: ConnectOptions = {}) {
  const daemon = await startDaemon(t);
  const client = await connectFor(t, { address: daemon.address, ...options });
  await client.registerShape(CUBE, { name: "cube" });
  return { daemon, client };
}

/** The same through a relay, which has seen no call yet. `other` goes around it. */
export async function relayed(t: TestContext, options: ConnectOptions = {}) {
  const { daemon, client: other } = await direct(t);
  const relay = await startRelay(t, daemon.address);
  const client = await connectFor(t, { address: relay.address, ...options });
  return { daemon, relay, client, other };
}

/** Repeatable numbers from 0 to 1: Park and Miller's generator. */
export function seeded(): () => number {
  let state = 48271 * Number(process.env.HULLWIRE_TEST_SEED ?? 1) + 12345;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
