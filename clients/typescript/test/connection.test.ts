import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { type TestContext, test } from "node:test";
import { inspect } from "node:util";
import { connect } from "hullwire";
import * as fixtures from "./fixtures.js";

const { CUBE, connectFor, direct, relayed, stacked, startDaemon, startRelay } = fixtures;

function setVariable(t: TestContext, name: string, value: string): void {
  process.env[name] = value;
  t.after(() => Reflect.deleteProperty(process.env, name));
}

test("with no daemon, the error says how to start one", async (t) => {
  const { address, kill } = await startDaemon(t);
  const client = await connectFor(t, { address, connectTimeout: 1000 });
  await kill();
  const message = `no daemon at ${address}; start one with \`hullwired --listen ${address}\``;
  await assert.rejects(connect(address), { code: "UNAVAILABLE", message });
  await assert.rejects(client.getServerInfo(), { code: "UNAVAILABLE", message: /not come back/ });
});

test("a host that accepts and stays silent is given up", async (t) => {
  const server = createServer((socket) => t.after(() => socket.destroy())).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  await assert.rejects(connect({ address, connectTimeout: 50 }), /no answer in 50 ms/);
  await assert.rejects(connect({ address, signal: AbortSignal.timeout(20) }), /abort/);
});

test("a malformed address is refused with the cause", async (t) => {
  const causes = {
    localhost: /has no port/,
    "[::1]": /has no port/,
    ":7447": /has no host/,
    "::1:7447": /has a host that/,
    "http://localhost:7447": /is a URL/,
    "localhost:70000": /from 1 to 65535/,
    "localhost:1e3": /from 1 to 65535/,
    "unix:": /has no path/,
  };
  for (const [address, message] of Object.entries(causes)) {
    await assert.rejects(connect(address), { name: "TypeError", message });
  }
  setVariable(t, "HULLWIRE_ADDRESS", "nowhere");
  await assert.rejects(connect(), /HULLWIRE_ADDRESS "nowhere" has no port/);
});

test("a Unix socket works as an address", async (t) => {
  const address = `unix:${fixtures.scratchFolder(t)}/daemon.sock`;
  await assert.rejects(connect(address), /no daemon at unix:.*; start one with/);
  await startDaemon(t, address);
  assert.equal((await (await connectFor(t, { address })).registerShape(CUBE)).volume, 1);
});

test("the address and token come from the environment, and the token is never shown", async (t) => {
  const relay = await startRelay(t, (await startDaemon(t)).address, "--token", "s3cret");
  setVariable(t, "HULLWIRE_ADDRESS", ` ${relay.address}\r\n`);
  setVariable(t, "HULLWIRE_TOKEN", "s3cret\r\n");
  setVariable(t, "http_proxy", `http://${relay.address}`);
  const client = await connectFor(t, {});
  await client.registerShape(CUBE, { name: "cube" });
  await client.collideStream().send(stacked(1));
  const sent = (await relay.calls()).map((call) => call.metadata.authorization);
  assert.deepEqual(sent, ["Bearer s3cret", "Bearer s3cret"]);

  const hidden = (value: unknown) => !inspect(value, { depth: 9, showHidden: true }).includes("s3");
  assert.ok(hidden(client));
  const stranger = await connectFor(t, { token: "not-s3cret" });
  await assert.rejects(stranger.getServerInfo(), { code: "UNAUTHENTICATED" });
  await assert.rejects(stranger.getServerInfo(), hidden);
  await assert.rejects(connect({ token: "s3\ncret" }), (e) => e instanceof TypeError && hidden(e));
});

test("TLS checks the daemon, and mutual TLS shows the client", async (t) => {
  const relay = await startRelay(t, (await startDaemon(t)).address, "--mutual-tls");
  const address = relay.address.replace("127.0.0.1", "localhost");
  const [ca, cert, key] = [relay.ca, relay.certificate, relay.key].map((p) => readFileSync(p));
  await (await connectFor(t, { address, tls: { ca, cert, key } })).getServerInfo();
  await (await connectFor(t, { address: relay.address, tls: { ca, cert, key } })).getServerInfo();
  assert.deepEqual(
    (await relay.calls()).map((call) => call.client),
    ["client", "client"],
  );
  const untrusted = { code: "UNAVAILABLE", message: /^no TLS connection to .*certificate/s };
  const otherCa = readFileSync(relay.other_ca, "utf8");
  await assert.rejects(connect({ address, tls: { ca: otherCa, cert, key } }), untrusted);
  await assert.rejects(connect({ address, tls: true }), untrusted);
  await assert.rejects(connect({ address, tls: { ca } }), /no TLS connection/);
  await assert.rejects(connect({ address }), { code: "UNAVAILABLE" });
  await assert.rejects(connect({ address, tls: { ca: relay.ca } }), /tls.ca is not PEM/);
  await assert.rejects(connect({ address, tls: { cert } }), /go together/);
  await assert.rejects(connect({ address, tls: { cert, key: ca } }), /cannot be used/);
});

test("messages may pass 4 MiB both ways", async (t) => {
  const { client } = await direct(t);
  const count = 100_000;
  const positions = Float64Array.from({ length: 6 * count }, (_, i) => (i % 6 === 4 ? 0.75 : 0));
  const { contacts } = await client.collide({ bodies: { shapes: ["cube"], poses: { positions } } });
  assert.equal(contacts.points.length, 12 * count);
  assert.equal(contacts.at(-1)?.b, 2 * count - 1);
});

test("a deadline, a signal and closing each end a call", async (t) => {
  const { client, relay } = await relayed(t);
  await relay.tell("stall Collide");
  await assert.rejects(client.collide(stacked(1), { timeout: 300 }), {
    code: "DEADLINE_EXCEEDED",
    message: /did not answer in time/,
  });
  assert.deepEqual(await relay.methods(), ["Collide"]);

  const reason = new Error("enough");
  const signal = AbortSignal.abort(reason);
  await assert.rejects(client.collide(stacked(1), { signal }), (error) => error === reason);
  assert.deepEqual(await relay.methods(), []);

  const stalled = async (options = {}) => {
    await relay.tell("stall Collide");
    const call = client.collide(stacked(1), options);
    while ((await relay.methods()).length === 0);
    return { call };
  };
  const controller = new AbortController();
  const first = await stalled({ signal: controller.signal });
  controller.abort(reason);
  await assert.rejects(first.call, (error) => error === reason);
  const second = await stalled();
  client.close();
  await assert.rejects(second.call, { code: "CANCELLED", message: "the client is closed" });
  await assert.rejects(client.getServerInfo(), { code: "CANCELLED" });
});

test("only what is safe is sent again", async (t) => {
  const { client, relay } = await relayed(t);
  for (const fault of ["refuse Collide", "drop Collide"]) await relay.tell(fault);
  assert.equal((await client.collide(stacked(0.5))).contacts.length, 1);
  assert.deepEqual(await relay.methods(), ["Collide", "Collide", "Collide"]);
  await relay.tell("drop DeleteShapes");
  await assert.rejects(client.deleteShapes(["cube"]), {
    code: "UNAVAILABLE",
    message: /may have taken effect/,
  });
  await assert.rejects(client.getShape("cube"), { code: "NOT_FOUND" });
  assert.deepEqual(await relay.methods(), ["DeleteShapes", "GetShape"]);
});

test("a call waits for a daemon that is restarting", async (t) => {
  const { client, daemon } = await direct(t);
  await daemon.kill();
  const registering = client.registerShape(CUBE);
  await startDaemon(t, daemon.address);
  assert.equal((await registering).volume, 1);
});
