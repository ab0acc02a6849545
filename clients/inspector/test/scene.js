import assert from "node:assert/strict";
import { test } from "node:test";
import { bench, drawn, fact, press, shows, status, undrawn, withPage } from "./bench.js";
import { eventually } from "./harness.js";
import { box, placed, Yard } from "./yard.js";

const now = (page) => page.locator(".now");

function yardTest(name, options, use) {
  test(name, async () => {
    const yard = await new Yard(bench.daemon, name).create({ historySeconds: 2 });
    await withPage(
      bench.daemon,
      `#/scene?scene=${encodeURIComponent(name)}`,
      options,
      async (page) => {
        await shows(now(page), "0.000 s tick 1");
        await use(page, yard);
      },
    );
    await bench.daemon.call("SceneService/DeleteScene", { scene: name });
  });
}

export function sceneTests() {
  test("the list of scenes names the one that is shown, as others come", async () => {
    const call = (method, scene) => bench.daemon.call(`SceneService/${method}`, { scene });
    for (const scene of ["one", "two"]) await call("CreateScene", scene);
    await withPage(bench.daemon, "#/scene?scene=one", {}, async (page) => {
      const picker = page.getByLabel("Which scene");
      assert.equal(await picker.inputValue(), "one");
      await picker.selectOption("two");
      await page.waitForURL(/scene=two/);
      await call("CreateScene", "zero");
      await shows(picker, /zero/);
      assert.equal(await picker.inputValue(), "two");
    });
    for (const scene of ["one", "two", "zero"]) await call("DeleteScene", scene);
  });

  yardTest(
    "a scene is live, with colours, contacts, events and details",
    {},
    async (page, yard) => {
      await shows(fact(page, "Bodies"), "13");
      await shows(fact(page, "Pairs in contact"), "2");
      for (const colour of ["kinematic", "dynamic", "trigger"]) await drawn(page, "solids", colour);
      await drawn(page, "marks", "contact");
      await undrawn(page, "solids", "occupied");

      await yard.step(12);
      await shows(now(page), "1.500 s tick 13");
      await shows(page.getByRole("list", { name: "Events" }), "3 and 10 trigger entered 1.125 s");
      await drawn(page, "solids", "occupied");

      // The two stacked crates alone are touching.
      const { x, y } = await drawn(page, "solids", "touching");
      await page.mouse.click(x, y - 8);
      await shows(fact(page, "Shape"), "crate");
      await shows(
        page.getByLabel("Body", { exact: true }),
        /Type dynamic State touching Position 0.3, 1.47, −1.8 .* Detection discrete/,
      );
      await page.getByRole("link", { name: /^Body 20 0.02 deep/ }).click();
      await shows(page.locator(".verdict h1"), "Hit 0.02 deep");
    },
  );

  yardTest(
    "a paused scene is scrubbed, even once its history has moved on",
    {},
    async (page, yard) => {
      await yard.step(8);
      await page.getByLabel("Body id").fill("10");
      await shows(fact(page, "Position"), "0, 0.95, 2");
      await press(page, "Pause");
      await yard.step(1);
      await page.getByLabel("Time").fill("150");
      await shows(now(page), "0.300 s rewound");
      await shows(fact(page, "Position"), "−2.8, 0.95, 2");
      await eventually(() => assert.match(page.url(), /time=0.3/));
      await withPage(bench.daemon, new URL(page.url()).hash, {}, (other) =>
        shows(fact(other, "Position"), "−2.8, 0.95, 2"),
      );

      await yard.step(24);
      await page.getByLabel("Time").press("Home");
      await shows(now(page), "0.000 s tick 1");
      await shows(fact(page, "Position"), "−4, 0.95, 2");
      await press(page, "Go live");
      await shows(now(page), "4.125 s tick 34");
    },
  );

  yardTest("a recorded shot is shown against the poses that it saw", {}, async (page, yard) => {
    await yard.step(8);
    await press(page, "Record");
    await page.getByRole("button", { name: "Stop" }).waitFor();
    await yard.shoot(-1, 0.75);
    await yard.shoot(-1, 1);
    const slides = [
      {
        bodies: { shapes: ["ball"], poses: { positions: [-2, 0.5, -2] } },
        displacements: [3, 0, 0],
      },
    ];
    await bench.daemon.call("SceneService/Query", { scene: yard.scene, queries: { slides } });
    await yard.step(24);
    const list = page.getByRole("list", { name: "Recorded queries" });
    await shows(
      list,
      "Slide 3 met body 20 1.000 s Ray 2 missed 1.000 s Ray 1 hit body 10 250 ms back",
    );
    await press(page, "Stop");

    await press(page, /^Ray 1/);
    await shows(fact(page, "Looked at"), "0.750 s, 250 ms back");
    await shows(fact(page, "Hit at"), "−1, 1.2, 2.35");
    await page.getByLabel("Body id").fill("10");
    await shows(fact(page, "Position"), "−1, 0.95, 2");
    await drawn(page, "marks", "contact");
    await drawn(page, "solids", "kinematic", 500);
    await press(page, /^Slide 3/);
    await shows(fact(page, "Reached"), "−0.91, 0.5, −2");
    await drawn(page, "solids", "b");
    await press(page, "Clear");
    await list.waitFor({ state: "hidden" });
  });

  yardTest(
    "every recorded query is listed, and none of an earlier scene",
    {},
    async (page, yard) => {
      const { daemon, scene } = yard;
      const record = (seconds) => daemon.call("InspectorService/RecordQueries", { scene, seconds });
      const rows = page.getByRole("list", { name: "Recorded queries" }).locator("li");
      await record(60);
      await yard.shoot(-4, 0);
      await shows(rows, /^Ray 1 hit body 10/);

      // The page does not see the scene go, as in a hidden tab.
      let release;
      const released = new Promise((resolve) => (release = resolve));
      const held = new Set();
      await page.route("**/*InspectorService/*", async (route) => {
        held.add(route.request().url());
        await released;
        await route.continue();
      });
      await eventually(() => assert.equal(held.size, 2));
      await daemon.call("SceneService/DeleteScene", { scene });
      await yard.create();
      await record(60);
      const column = (row) => Array(250).fill(row).flat();
      const rays = [{ origins: column([0, 9, 0]), displacements: column([0, 1, 0]) }];
      await daemon.call("SceneService/Query", { scene, queries: { rays } });
      await record(0);
      release();
      await shows(rows.first(), /^Ray 250 missed/);
      await shows(rows.last(), /^Ray 1 missed/);
    },
  );

  yardTest(
    "a scene that is deleted and made again is followed",
    { expected: status(404) },
    async (page, yard) => {
      await bench.daemon.call("SceneService/DeleteScene", { scene: yard.scene });
      await shows(page.locator(".note"), /This scene is gone/);
      await bench.daemon.call("SceneService/CreateScene", { scene: yard.scene });
      await bench.daemon.call("SceneService/Step", {
        scene: yard.scene,
        time: 7,
        put: [{ id: 1, shape: "ball" }],
      });
      await shows(now(page), "7.000 s tick 1");
      await shows(fact(page, "Bodies"), "1");
      await page.locator(".note").waitFor({ state: "hidden" });
    },
  );

  test("a scene of many shapes is drawn once they have come, and lists the deepest contacts", async () => {
    const [scene, { daemon }] = ["many", bench];
    const put = Array.from({ length: 64 }, (_, id) => ({
      id,
      shape: `pebble ${id}`,
      pose: placed(id % 8, 0, id >> 3),
    }));
    const ids = await daemon.register(
      Object.fromEntries(put.map(({ id, shape }) => [shape, box(0.3, 0.1 + id / 100, 0.3)])),
    );
    await daemon.call("SceneService/CreateScene", { scene });
    const floor = { id: 99, shape: "floor", type: "BODY_TYPE_STATIC", pose: placed(3, -0.15, 3) };
    await daemon.call("SceneService/Step", { scene, put: [...put, floor] });
    await withPage(daemon, "#/scene?scene=many&body=63", {}, async (page) => {
      await shows(fact(page, "Shape"), "pebble 63");
      await drawn(page, "solids", "touching", 5000);
      await page.locator(".note").waitFor({ state: "hidden" });
      await page.getByLabel("Body id").fill("99");
      const body = page.getByLabel("Body", { exact: true });
      await shows(body, /discrete Body 63 0.68 deep .* The 12 deepest of 64.$/);
    });
    await daemon.call("SceneService/DeleteScene", { scene });
    await daemon.call("ShapeService/DeleteShapes", { shapes: Object.values(ids) });
  });

  test("ten thousand bodies are drawn in one call, and follow their steps", async () => {
    const [scene, { daemon }] = ["crowd", bench];
    const ids = Array.from({ length: 10_000 }, (_, id) => id);
    const spot = (id, lift) => [2 * (id % 100), lift, 2 * Math.floor(id / 100)];
    await daemon.call("SceneService/CreateScene", { scene });
    await daemon.call("SceneService/Step", {
      scene,
      put: ids.map((id) => ({ id, shape: "crate", pose: placed(...spot(id, 0)) })),
    });
    await withPage(daemon, "#/scene?scene=crowd&body=9999", {}, async (page) => {
      await shows(fact(page, "Bodies"), "10,000");
      await page.evaluate(() => {
        const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.drawElementsInstanced = function (...given) {
          globalThis.mostInstances = Math.max(globalThis.mostInstances ?? 0, given[4]);
          drawElementsInstanced.apply(this, given);
        };
      });
      await daemon.call("SceneService/Step", {
        scene,
        moved: ids,
        poses: { positions: ids.flatMap((id) => spot(id, 5)) },
      });
      await shows(fact(page, "Position"), "198, 5, 198");
      await drawn(page, "solids", "kinematic", 2000);
      assert.equal(await page.evaluate(() => globalThis.mostInstances), 10_000);
    });
    await daemon.call("SceneService/DeleteScene", { scene });
  });
}
