import assert from "node:assert/strict";
import { bench, drawn, fact, pageTest, shows } from "./bench.js";
import { eventually } from "./harness.js";
import { Yard } from "./yard.js";

export function serverTests() {
  pageTest(
    "the server's version, scenes, rates and latency are shown",
    "#/server",
    {},
    async (page) => {
      const info = await bench.daemon.call("ServerService/GetServerInfo");
      await shows(page.locator("h1"), `hullwired ${info.version}`);
      assert.ok(
        (await page.locator(".identity").innerText()).includes(
          `1 worker on ${info.instructionSet}`,
        ),
      );
      const yard = await new Yard(bench.daemon, "depot").create();
      await shows(page.getByRole("row", { name: /^depot/ }), /^depot 13 1 0 s \d.* KiB$/);
      await eventually(async () => {
        await yard.step(1);
        assert.match(await fact(page, "Steps a second").innerText(), /[1-9]/);
      });
      await shows(
        page.getByRole("row", { name: /^Step / }),
        /^Step [\d.]*[1-9][\d.]* ([\d.]+ [µm]?s ){2}\d+ 0$/,
      );
      await page.getByText("Limits").click();
      await shows(fact(page, "--max-message-bytes"), "256 MiB");
    },
  );

  const phone = {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  };
  pageTest("every view fits a phone, in the dark too", "", phone, async (page) => {
    for (const [view, colour] of [
      ["Shapes", "kinematic"],
      ["Pair", "b"],
      ["Scene", "dynamic"],
      ["Server"],
    ]) {
      await page.getByRole("link", { name: view, exact: true }).tap();
      await eventually(async () => assert.equal(await page.title(), `${view} · hullwire`));
      await (colour ? drawn(page, "solids", colour) : page.locator(".dashboard").waitFor());
      const widths = await page.evaluate(() =>
        [...document.querySelectorAll("html, main, .panel")].map((e) => e.scrollWidth),
      );
      assert.ok(Math.max(...widths) <= 360, `${view} is ${Math.max(...widths)} wide`);
    }
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      "rgb(14, 17, 23)",
    );
  });
}
