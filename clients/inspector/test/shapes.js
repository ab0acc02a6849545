import assert from "node:assert/strict";
import {
  bench,
  drawn,
  drop,
  fact,
  pageTest,
  press,
  shows,
  status,
  undrawn,
  visit,
} from "./bench.js";
import { eventually } from "./harness.js";

const WEDGE = "v 0 0 0\nv 3 0 0\nv 0 2 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
const KINDS = {
  boulder: "hull",
  ball: "sphere",
  player: "capsule",
  axle: "cylinder",
  tyre: "mesh",
  hills: "height field",
  table: "compound",
  "wide tyre": "scaled copy",
  crate: "box",
};

export function shapeTests() {
  pageTest("every kind of shape is drawn, measured and found", "", {}, async (page) => {
    const list = page.getByRole("list", { name: "Shapes" });
    for (const [name, kind] of Object.entries(KINDS)) {
      await list.getByText(name, { exact: true }).click();
      await shows(page.locator("h1"), `${name} ${kind}`);
      await drawn(page, "solids", "kinematic", 500);
    }
    await shows(page.locator(".tiles"), "Vertices 8 Edges 12 Faces 6");
    await shows(fact(page, "Volume"), "1");
    await shows(fact(page, "Bounds from"), "−0.5, −0.5, −0.5");
    await eventually(() => assert.ok(page.url().endsWith(`shape=${bench.ids.crate}`)));

    await page.getByLabel("Search shapes").fill("TYRE");
    await shows(list, "tyre 320 faces wide tyre 320 faces");
    // It is not the first to hold its own name.
    const { "a tyre": decoy } = await bench.daemon.register({
      "a tyre": { sphere: { radius: 9 } },
    });
    await shows(list, /^a tyre/);
    await page.getByLabel("Search shapes").fill("tyre");
    await page.keyboard.press("Enter");
    await shows(page.locator("h1"), "tyre mesh");
    await bench.daemon.call("ShapeService/DeleteShapes", { shapes: [decoy] });
    await page.getByLabel("Search shapes").fill(bench.ids.spot.slice(0, 12));
    await page.keyboard.press("Enter");
    await shows(page.locator("h1"), "spot point");
    await drawn(page, "marks", "a");
  });

  pageTest(
    "a hull's outline, normals and indices can be toggled",
    "#/shapes?shape=crate",
    {},
    async (page) => {
      await drawn(page, "solids", "kinematic");
      await page.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        globalThis.written = new Set();
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
          globalThis.written.add(text);
          fillText.call(this, text, ...rest);
        };
      });
      // A cube seen from a corner shows 7 vertices, 9 edges and 3 faces.
      for (const [name, letter, count] of [
        ["Vertices", "v", 7],
        ["Edges", "e", 9],
        ["Faces", "f", 3],
      ]) {
        await press(page, name);
        await eventually(async () => {
          const written = await page.evaluate(() => [...globalThis.written]);
          assert.equal(written.filter((text) => text.startsWith(letter)).length, count);
        });
        await press(page, name);
      }
      await undrawn(page, "marks", "axis");
      await press(page, "Normals");
      await drawn(page, "marks", "axis");
      const outlined = await drawn(page, "solids", "kinematic");
      await press(page, "Outline");
      assert.ok((await drawn(page, "solids", "kinematic")).count < outlined.count);
      await eventually(() => assert.match(page.url(), /show=normals$/));
    },
  );

  pageTest(
    "it draws only when something changed, follows the keys, and keeps Z up",
    "#/shapes?shape=ball",
    {},
    async (page) => {
      const before = await drawn(page, "solids", "kinematic");
      await page.evaluate(() => {
        const { clear } = WebGL2RenderingContext.prototype;
        globalThis.drawings = 0;
        WebGL2RenderingContext.prototype.clear = function (mask) {
          globalThis.drawings++;
          clear.call(this, mask);
        };
      });
      await page.waitForTimeout(500);
      assert.equal(await page.evaluate(() => globalThis.drawings), 0);
      await page.getByRole("application").press("-");
      await eventually(async () => assert.ok(await page.evaluate(() => globalThis.drawings)));
      assert.ok((await drawn(page, "solids", "kinematic")).count < 0.8 * before.count);
      await page.keyboard.press("F");
      await drawn(page, "solids", "kinematic", 0.95 * before.count);

      await press(page, "Z up");
      await page.getByRole("link", { name: "Try in a pair" }).click();
      await page.locator(".verdict[aria-busy=false]").waitFor();
      await shows(page.getByLabel("Which axis is up").locator("[aria-pressed=true]"), "Z up");
      const tab = page.getByRole("link", { name: "Scene" });
      assert.equal(await tab.getAttribute("href"), "#/scene?up=z");
    },
  );

  pageTest(
    "a dropped file is registered, or its fault is named",
    "#/server",
    { expected: status(409) },
    async (page) => {
      await page.locator(".dashboard").waitFor();
      await drop(page, { "Wedge.OBJ": WEDGE });
      await shows(page.getByRole("dialog"), /Wedge.OBJ: 4 triangles/);
      await press(page, "Register");
      await shows(page.locator("main h1"), "Wedge mesh");
      await shows(fact(page, "Volume"), "1");

      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "Wedge.obj", mimeType: "model/obj", buffer: Buffer.from(WEDGE) });
      await press(page, "Its convex hull");
      await page.getByLabel("Scale").fill("2");
      await press(page, "Register");
      await shows(page.getByRole("dialog").getByRole("alert"), /Wedge/);
      await page.getByLabel("Move the name").check();
      await press(page, "Register");
      await shows(page.locator("main h1"), "Wedge hull");
      await shows(fact(page, "Volume"), "8");

      await drop(page, { "bad.obj": WEDGE.replace("v 3 0 0", "v 3 zero 0") });
      await shows(page.getByRole("dialog"), /bad.obj: line 2: “zero” is not a finite number/);
    },
  );

  pageTest("a name that is HTML stays text in every view", "#/server", {}, async (page) => {
    const { daemon } = bench;
    const name = `<img src=x onerror="alert(1)"><b>&amp;</b>`;
    const { [name]: id } = await daemon.register({ [name]: { sphere: { radius: 3 } } });
    await daemon.call("SceneService/CreateScene", { scene: name });
    await daemon.call("SceneService/Step", { scene: name, put: [{ id: 1, shape: name }] });

    await page.getByRole("link", { name }).click();
    await page.getByLabel("Body id").fill("1");
    await shows(fact(page, "Shape"), name);
    assert.equal(await page.getByLabel("Which scene").inputValue(), name);
    await fact(page, "Shape").getByRole("link").click();
    await shows(page.locator("h1"), `${name} sphere`);
    await shows(page.locator(".shapes [aria-current] bdi"), name);
    await visit(page, `#/pair?a=${encodeURIComponent(name)}`);
    assert.equal(await page.getByLabel("Shape A").inputValue(), id);
    assert.equal(await page.getByLabel("Shape A").locator("option:checked").textContent(), name);
    await visit(page, `#/pair?${encodeURIComponent(name).replaceAll("%3D", "=")}`);
    await shows(page.locator("main").getByRole("alert"), /“%3Cimg%20src”/);
    await visit(page, `#/scene?scene=no${encodeURIComponent(name)}`);
    await shows(page.locator("main bdi"), `no${name}`);
    assert.equal(await page.locator("main img").count(), 0);
    await daemon.call("SceneService/DeleteScene", { scene: name });
  });
}
