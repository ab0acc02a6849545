// Walks proto/, so that no method or field can be forgotten.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import protobuf from "protobufjs";
import { decode } from "#internal/messages/decode.js";
import { encode } from "#internal/messages/encode.js";
import { CUBE, PROJECT, collect, next, relayed, seeded, stacked } from "./fixtures.js";

const contract = new protobuf.Root();
contract.resolvePath = (_, target) => join(PROJECT, "proto", target);
contract.loadSync(readdirSync(join(PROJECT, "proto/hullwire/v1")).map((f) => `hullwire/v1/${f}`));
contract.resolveAll();
const methods = (contract.lookup("hullwire.v1") as protobuf.Namespace).nestedArray.flatMap(
  (item) => (item instanceof protobuf.Service ? item.methodsArray : []),
);

test("the public API reaches every method, and each about a scene has its key", async (t) => {
  const { client, relay } = await relayed(t);
  const name = "Zoë's (50%) a/b~*!\n";
  await client.getServerInfo();
  const { id } = await client.registerShape({ point: {} });
  await client.getShape(id);
  await collect(client.listShapes());
  await client.deleteShapes([id]);
  await client.registerShape(CUBE);
  await client.collide(stacked(1));
  await client.collideStream().send(stacked(1));
  await client.explain({ shapeA: "cube", shapeB: "cube" });
  const scene = await client.createScene(name);
  await scene.step();
  await scene.stepStream().send({});
  await scene.query({});
  await scene.queryStream().send({});
  await next(scene.watch());
  await collect(client.listScenes());
  const archive = await collect(scene.export());
  await scene.delete();
  await client.importScene(archive, { name });

  const calls = await relay.calls();
  assert.deepEqual(new Set(calls.map((call) => call.method)), new Set(methods.map((m) => m.name)));
  for (const { method, metadata } of calls) {
    const request = methods.find((m) => m.name === method)?.resolvedRequestType;
    const key = request?.fields.scene && "Zo%C3%AB%27s%20%2850%25%29%20a%2Fb~%2A%21%0A";
    assert.equal(metadata["hullwire-scene"], key, method);
  }
});

type Json = Record<string, unknown>;
const OWN_FIELDS =
  /^\w+Request\.(tag|scene|instance|epoch|followsPrevious)$|^\w+Response\.(tag|error|instance|epoch)$|\.error$/;
const ARRAYS: Partial<Record<string, { from(values: number[]): unknown }>> = {
  bool: Uint8Array,
  double: Float64Array,
  fixed32: Uint32Array,
  float: Float32Array,
};

/** A message with every field set, as the plain library has it and as this client does. */
function sample(type: protobuf.Type, random: () => number): { plain: Json; ours: Json } {
  const whole = (bound: number) => 1 + Math.floor(random() * (bound - 1));
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)] as T;
  const one = (field: protobuf.Field): { plain: unknown; ours: unknown } => {
    const inner = field.resolvedType;
    if (inner instanceof protobuf.Type) {
      const made = sample(inner, random);
      return inner.name === "PairList" ? { ...made, ours: made.ours.bodies } : made;
    }
    if (inner) {
      const [name, number] = pick(Object.entries(inner.values).slice(1));
      const words = name.toLowerCase().split("_").slice(inner.name.match(/[A-Z]/g)?.length);
      return { plain: number, ours: protobuf.util.camelCase(words.join("_")) };
    }
    if (field.type === "fixed64") {
      const big = 2n ** 64n - BigInt(whole(2 ** 40));
      return { plain: String(big), ours: big };
    }
    const value =
      {
        bool: field.repeated ? random() < 0.5 : true,
        bytes: Buffer.from([whole(256), 0]),
        double: random() - 0.5,
        float: Math.fround(random() - 0.5),
        int32: -whole(2 ** 31),
        string: `é${whole(99)}`,
        uint64: whole(2 ** 53),
      }[field.type] ?? whole(2 ** 32);
    return { plain: value, ours: value };
  };
  const [plain, ours]: [Json, Json] = [{}, {}];
  const chosen = type.oneofsArray.map((oneof) => pick(oneof.fieldsArray));
  for (const field of type.fieldsArray) {
    if (OWN_FIELDS.test(`${type.name}.${field.name}`)) continue;
    if (field.partOf && !chosen.includes(field)) continue;
    const array = ARRAYS[field.type];
    // Twelve values are whole entries of any width.
    const items = Array.from({ length: field.repeated ? (array ? 12 : 2) : 1 }, () => one(field));
    const [theirs, mine] = [items.map((item) => item.plain), items.map((item) => item.ours)];
    plain[field.name] = field.repeated ? theirs : theirs[0];
    ours[field.name] = field.repeated ? (array?.from(mine as number[]) ?? mine) : mine[0];
  }
  return { plain, ours };
}

test("every field has the bytes that the plain library gives it, both ways", () => {
  const random = seeded();
  const bytesOf = (type: protobuf.Type, plain: Json) =>
    type.encode(type.fromObject(plain)).finish();
  for (const { resolvedRequestType: request, resolvedResponseType: response } of methods) {
    assert.ok(request && response);
    for (let round = 0; round < 40; round++) {
      const sent = sample(request, random);
      assert.deepEqual(encode(request.name, sent.ours), bytesOf(request, sent.plain), request.name);
      const received = sample(response, random);
      const bytes = bytesOf(response, received.plain);
      const decoded = decode(response.name, bytes);
      // The client frees a response's bytes, so nothing may point into them.
      bytes.fill(0);
      assert.deepEqual(structuredClone(decoded), structuredClone(received.ours), response.name);
    }
  }
});

test("a column may arrive in several runs, beside a field of a later release", () => {
  const writer = protobuf.Writer.create();
  writer.uint32(26).bytes(Uint8Array.of(1, 0)).uint32(8000).uint32(7);
  writer.uint32(26).bytes(Uint8Array.of(1));
  const { hits } = decode("CollideResponse", writer.finish()) as Json;
  assert.deepEqual(hits, Uint8Array.of(1, 0, 1));
});

test("an optional field that is zero is still sent", () => {
  const body = { id: 1, shape: "cube", mask: 0, parent: 0 };
  const type = contract.lookupType("StepRequest");
  const sent = type.toObject(type.decode(encode("StepRequest", { time: 0, put: [body] })));
  assert.deepEqual(sent, { time: 0, put: [body] });
});
