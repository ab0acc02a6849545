import assert from "node:assert/strict";
import { test } from "node:test";
import { bench, drawn, fact, press, shows, undrawn, withPage } from "./bench.js";
import { importSource } from "./source.js";
import { Workshop } from "./workshop.js";

const now = (page) => page.locator(".now");

export function simulationTests() {
  test("a simulated scene shows its sleep, settings, joints and events, also paused", async () => {
    const shop = await new Workshop(bench.daemon, "workshop").create();
    await withPage(bench.daemon, "#/scene?scene=workshop&body=10", {}, async (page) => {
      const [body, events] = [
        page.getByLabel("Body", { exact: true }),
        page.getByRole("list", { name: "Events" }),
      ];
      await shows(now(page), "0.000 s tick 1");
      await shows(
        page.getByLabel("Simulation"),
        /^Simulation Gravity 0, −10, 0 Substeps a second 960 .* Sleep under 0.03 for 500 ms$/,
      );
      await shows(page.getByLabel("Scene", { exact: true }), /Asleep 0 Joints 2 Wheels 4/);
      await shows(
        body,
        /Velocity 0, 0, 0 .* Mass 20 Density 20 .* Rotation locks x, z Friction 0.3, static 0.5 \(minimum\) Bounciness 0 /,
      );
      await drawn(page, "marks", "joint", 200);
      await undrawn(page, "solids", "asleep");

      await shop.step(1);
      await shows(fact(page, "State"), "asleep, touching");
      await shows(events, /10 slept 1.000 s/);
      await drawn(page, "solids", "asleep", 200);
      await page.getByLabel("Body id").fill("30");
      // A spring that bounces at 1.5 Hz sags by g / (3 pi)^2 = 0.113.
      await shows(fact(page, "Wheel 3"), /^extended 0\.18\d of 0.3$/);
      await page.getByLabel("Body id").fill("21");
      await shows(fact(page, "Joint 2"), "fixed to body 20, breaks at force 500");

      const kick = { mode: "FORCE_MODE_VELOCITY_CHANGE", bodies: [10], forces: [0, 6, 0] };
      await shop.step(1.25, { forces: [kick, { bodies: [21], forces: [0, -2000, 0] }] });
      await shows(events, /^Joint 2 broke 1.250 s .*10 woke 1.250 s/);
      await shows(fact(page, "Joints"), "1");
      await page.getByLabel("Body id").fill("10");
      await shows(fact(page, "Velocity"), "0, 3.5, 0");

      // The daemon's history has neither sleep nor joints, but the page saw them.
      await press(page, /^10 slept/);
      await shows(now(page), "1.000 s tick 2");
      await shows(fact(page, "State"), "asleep, touching");
      await shows(fact(page, "Joints"), "2");
      await page.getByLabel("Time").fill("440");
      await shows(now(page), "1.100 s rewound");
      await shows(fact(page, "Joints"), "2");
      await shows(fact(page, "State"), "free");
      await shows(fact(page, "Velocity"), "not kept for this time");
      await page.getByLabel("Time").fill("200");
      await shows(fact(page, "Sleep, joints"), "not kept for this time");
      await undrawn(page, "marks", "joint");
    });
    await bench.daemon.call("SceneService/DeleteScene", { scene: shop.scene });
  });

  test("joints and wheels are drawn where their bodies carry them", async () => {
    const { drawRigging, poseOf } = await importSource("views/scene/rigging", "daemon/pose");
    const xyz = (x, y, z) => ({ x, y, z });
    const round = (point) => point.toArray().map((part) => Math.round(1000 * part) / 1000 + 0);
    // Body 1 is turned a quarter about y, which takes x to -z.
    const pose = (id) =>
      poseOf({ position: xyz(10 * id, 0, 0), rotation: { ...xyz(0, id === 1 ? 3 : 0, 0), w: 3 } });
    const bodies = { find: (id) => id && { pose: pose(id) } };
    const [dots, rims] = [[], []];
    const pen = {
      line: () => undefined,
      pixelAt: () => 1,
      dot: (point) => dots.push(round(point)),
      polygon: (corners) => rims.push(corners.map(round)),
    };
    const ends = { body: 1, anchor: xyz(1, 0, 0), connectedAnchor: xyz(0, 2, 0) };
    const axes = { up: xyz(0, 2, 0), forward: xyz(0, 1, 1), steerAngle: Math.PI / 2 };
    const wheels = [{ body: 1, mount: xyz(1, 0, 0), radius: 0.5, ...axes }];
    const joints = [ends, { ...ends, connected: 2 }];
    drawRigging(pen, { joints, wheels, extensions: [0.25] }, bodies, undefined);
    assert.deepEqual(dots.map(String), ["0,2,0", "10,0,-1", "20,2,0", "10,0,-1", "10,-0.25,-1"]);
    assert.deepEqual([rims[0][0], rims[0][6]].map(String), ["10,0.25,-1", "10,-0.25,-1.5"]);
  });
}
