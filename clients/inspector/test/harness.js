// A real daemon and a real browser, for the tests and for the README's picture.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const built = (name) =>
  fileURLToPath(new URL(`../../../build/release/bin/${name}`, import.meta.url));
export const HULLWIRED = process.env.HULLWIRE_TEST_DAEMON ?? built("hullwired");
export const HULLWIRE = process.env.HULLWIRE_TEST_COMMAND ?? built("hullwire");
export const PATIENCE = Number(process.env.HULLWIRE_TEST_PATIENCE ?? 60_000);

/** Until `check` stops throwing. */
export async function eventually(check) {
  for (const giveUp = Date.now() + PATIENCE; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUp) throw error;
    }
  }
}

export class Daemon {
  folder = mkdtempSync(join(tmpdir(), "inspector-"));
  token = undefined;

  /** Again on the same port, if it has run before. */
  async start(...flags) {
    const http = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const usual = ["--listen", "127.0.0.1:0", "--http-listen", http, "--workers", "1"];
    this.process = spawn(HULLWIRED, [...usual, "--data-dir", join(this.folder, "data"), ...flags]);
    let log = "";
    this.process.stderr.on("data", (text) => (log += text));
    await eventually(() =>
      assert.ok(/listening on \S+\n/.test(log) || this.process.exitCode !== null),
    );
    assert.equal(this.process.exitCode, null, log);
    this.url = /serving HTTP on (\S+)/.exec(log)[1];
    this.address = /listening on (\S+)/.exec(log)[1];
    return this;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Such as call("SceneService/Step", {...}), in JSON. */
  async call(method, request = {}) {
    const path = `hullwire.${method.startsWith("Inspector") ? "inspector." : ""}v1.${method}`;
    const headers = { "content-type": "application/json", connection: "close" };
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    const response = await fetch(`${this.url}/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(request),
    });
    const answer = await response.json();
    assert.ok(response.ok, answer.message);
    return answer;
  }

  /** Gives their ids by name. */
  async register(shapes) {
    const entries = Object.entries(shapes).map(([name, shape]) => ({ name, shape }));
    const answer = await this.call("ShapeService/RegisterShapes", { entries });
    return Object.fromEntries(entries.map(({ name }, i) => [name, answer.shapes[i].id]));
  }
}

export function launchBrowser() {
  const args = [
    ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"],
    "--disable-accelerated-2d-canvas",
    // The browser reaches nothing but the daemon.
    ...["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  ];
  return chromium.launch({
    executablePath: process.env.HULLWIRE_TEST_BROWSER ?? "/usr/bin/chromium",
    args,
  });
}

/** A page whose `complaints` hold what its console said, and any request that left the daemon. */
export async function openPage(browser, daemon, hash, { antialias = false, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: { width: 1024, height: 560 },
    permissions,
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.complaints = [];
  page.on("pageerror", (error) => page.complaints.push(error.stack));
  page.on(
    "dialog",
    (dialog) => page.complaints.push(`a script said ${dialog.message()}`) && dialog.dismiss(),
  );
  page.on(
    "request",
    (request) => request.url().startsWith(daemon.url) || page.complaints.push(request.url()),
  );
  page.on("console", (message) => {
    // What the software renderer says of its own speed.
    if (!message.text().includes("GPU stall due to ReadPixels"))
      page.complaints.push(message.text());
  });
  // So that what was last drawn can be read back. In software, smooth edges cost several times more.
  await page.addInitScript((antialias) => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, antialias, preserveDrawingBuffer: true });
    };
  }, antialias);
  await page.goto(`${daemon.url}/${hash}`);
  return page;
}
