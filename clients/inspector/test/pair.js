import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { bench, drawn, fact, pageTest, press, shows, undrawn, visit, withPage } from "./bench.js";
import { eventually, HULLWIRE } from "./harness.js";

const verdict = (page) => page.locator(".verdict h1");
const deciding = (page) => page.locator("button.axis", { hasText: "decides" }).first();

const isForHills = (request) => !!request.postData()?.includes(bench.ids.hills);

async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, button);
  return eventually(
    async () => (await page.evaluate(() => navigator.clipboard.readText())) || assert.fail(),
  );
}

/** The page's distance is what its command line gives, and its link shows the same again. */
async function assertReproduces(page, verb) {
  await page.locator(".verdict[aria-busy=false]").waitFor();
  const distance = Number((await fact(page, "Distance").innerText()).replace("−", "-"));
  const [program, ...words] = (await copied(page, "Copy command")).split(" ");
  assert.deepEqual([program, words[0]], ["hullwire", verb]);
  const answer = execFileSync(HULLWIRE, ["--address", bench.daemon.address, "--json", ...words], {
    encoding: "utf8",
  });
  const distances = [...answer.matchAll(/"distance": *([^,\s}]+)/g)].map(([, text]) =>
    Math.fround(Number(text)),
  );
  assert.equal(Number(Math.min(...distances).toPrecision(6)), distance);

  const link = new URL(await copied(page, "Copy link"));
  assert.equal(link.href, page.url());
  const findings = await shows(page.locator(".panel.second"), /./);
  await withPage(bench.daemon, link.hash, {}, (other) =>
    shows(other.locator(".panel.second"), findings),
  );
}

export function pairTests() {
  pageTest(
    "a pair follows what is typed",
    "#/pair?a=crate&b=crate&pose-b=0.25,0.9,0&tool=look",
    {},
    async (page) => {
      await shows(verdict(page), "Hit 0.1 deep");
      await shows(deciding(page), /^Faces of A decides −0.1 face \d of A, vertex \d of B$/);
      await shows(fact(page, "Normal, A to B"), "0, 1, 0");
      const corners = await page.locator("tbody tr").allInnerTexts();
      assert.deepEqual(corners.map((row) => row.split(/\s+/).slice(1).join(" ")).sort(), [
        "0.5 0.5 0.5 −0.1",
        "0.5 0.5 −0.5 −0.1",
        "−0.25 0.5 0.5 −0.1",
        "−0.25 0.5 −0.5 −0.1",
      ]);
      for (const [layer, colour] of [
        ["solids", "a"],
        ["solids", "b"],
        ["marks", "contact"],
        ["marks", "axis"],
      ]) {
        await drawn(page, layer, colour, 200);
      }

      await page.getByLabel("B position Y").fill("1.5");
      await shows(verdict(page), "Miss 0.5 apart");
      await page.keyboard.press("ArrowDown");
      await shows(verdict(page), "Miss 0.49 apart");
      await page.getByLabel("Margin").fill("0.75");
      await shows(page.locator(".verdict"), /^Hit 0.49 apart .* within the margin of 0.75/);
      await assertReproduces(page, "collide");
      await page.getByLabel("Margin").fill("0");

      // Edge across edge: each reaches √2 / 2.
      await page.getByLabel("A turn Z").fill("45");
      await page.getByLabel("B pose", { exact: true }).fill("0, 1.3, 0");
      await page.getByLabel("B turn X").fill("45");
      await shows(verdict(page), "Hit 0.1142 deep");
      await shows(deciding(page), /^Edge pairs decides −0.1142 edge \d+ of A, edge \d+ of B$/);
      await press(page, /^Faces of B/);
      await page.locator("button.axis[aria-pressed=true]", { hasText: "Faces of B" }).waitFor();

      await page.getByLabel("B pose", { exact: true }).fill("1,2");
      await page.keyboard.press("Enter");
      await shows(page.getByLabel("Body B").getByRole("alert"), /^The pose has 2 numbers/);
      await shows(verdict(page), "Hit 0.1142 deep");
    },
  );

  pageTest(
    "a dragged pair is reproduced by its link and its command",
    "#/pair?a=crate&b=boulder",
    {},
    async (page) => {
      const pose = page.getByLabel("B pose", { exact: true });
      const drag = async (dx, dy) => {
        const before = (await pose.inputValue()).split(",");
        // The gizmo's green is in nothing else. Its arrow stands upright, and its ring lies level.
        const { x, y } = await drawn(page, "solids", "y");
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + dx, y + dy, { steps: 2 });
        await page.mouse.up();
        const after = (await pose.inputValue()).split(",");
        return [0, 3].map(
          (start) => before.slice(start, start + 3).join() !== after.slice(start, start + 3).join(),
        );
      };
      assert.deepEqual(await drag(0, 12), [true, false]);
      await press(page, "Turn");
      assert.deepEqual(await drag(20, 0), [false, true]);
      await assertReproduces(page, "explain");
      await press(page, "Look");
      await undrawn(page, "solids", "y");
    },
  );

  pageTest(
    "other shapes than hulls, far from the origin",
    "#/pair?a=ball&b=ball&pose-a=1e9,0,0&pose-b=1000000001,0,0",
    {},
    async (page) => {
      await shows(verdict(page), "Miss 0.2 apart");
      await drawn(page, "solids", "a", 200);
      // The shape that was chosen first comes last.
      const late = page.waitForEvent("requestfinished", isForHills);
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/GetShape", async (route) => {
        if (isForHills(route.request())) await released;
        await route.continue();
      });
      await page.getByLabel("Shape A").selectOption({ label: "hills" });
      await page.getByLabel("Shape A").selectOption({ label: "tyre" });
      await shows(verdict(page), /^Hit/);
      release();
      await late;
      await shows(verdict(page), /^Hit/);
      await shows(fact(page, "Parts"), /^\d+ of A, 0 of B$/);
      await shows(page.getByLabel("Separating axes"), /two hulls or boxes/);
      await assertReproduces(page, "check");
      assert.equal(await page.getByLabel("Shape A").inputValue(), bench.ids.tyre);
      await page.getByLabel("B position X").fill("1e99");
      await shows(page.locator(".verdict"), /^No answer .*positions/);
      page.complaints = page.complaints.filter((line) => !line.includes("status of 400"));
      await visit(page, "#/pair");
      await shows(verdict(page), /^Hit/);
    },
  );
}
