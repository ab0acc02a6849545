import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { drop, pageTest, press, shows, status, visit, withPage } from "./bench.js";
import { Daemon } from "./harness.js";
import { box, rock } from "./yard.js";

const BAD_LINKS = {
  "#/nowhere": /the view “nowhere”/,
  "#/pair?pose-b=1,2": /^pose-b has 2 numbers/,
  "#/pair?pose-a=1,2,x": /^pose-a has “x”/,
  "#/pair?pose-a=0,0,0,0,0,0,0": /^pose-a has a quaternion of all zeros/,
  "#/pair?margin=-1": /^margin must not be negative/,
  "#/pair?b=nothing": /^b: .*nothing/,
  "#/pair?a=crate&a=ball": /has a twice/,
  "#/pair?a=%E2%8": /^a has a broken % escape/,
  "#/pair?axis=best": /^axis is “best”/,
  "#/shapes?shape=missing": /^shape: .*missing/,
  "#/shapes?show=all": /^show has “all”/,
  "#/shapes?up=x": /^up is “x”/,
  "#/scene?scene=absent": /no scene named “absent”/,
  "#/scene?colour=red": /has “colour”/,
};

function daemonTest(name, use) {
  test(name, async () => {
    const daemon = new Daemon();
    try {
      await use(daemon);
    } finally {
      await daemon.remove();
    }
  });
}

export function troubleTests() {
  pageTest("a bad link names its cause", "#/server", { expected: status(404) }, async (page) => {
    for (const [hash, cause] of Object.entries(BAD_LINKS)) {
      await visit(page, hash);
      await shows(page.locator(".blank [role=alert]"), cause);
    }
  });

  daemonTest(
    "an empty server says how to add a shape, and a lost one is found again",
    async (daemon) => {
      await withPage(await daemon.start(), "#/scene", { expected: /net::ERR_/ }, async (page) => {
        await shows(page.locator("main"), /^No scenes yet/);
        await visit(page, "#/pair?pose-b=0,1.5,0");
        await shows(page.locator("main"), /^No shapes yet .* hullwire shapes add/);
        await daemon.register({ cube: box(1, 1, 1) });
        await shows(page.locator(".verdict h1"), "Hit 0.5 deep");

        await daemon.kill();
        await shows(page.locator(".banner"), "The daemon does not answer. Reconnecting…");
        await page.getByLabel("B position Y").fill("3");
        await daemon.start();
        await shows(page.locator(".verdict h1"), "Miss 1 apart");
        await page.locator(".banner").waitFor({ state: "hidden" });
      });
    },
  );

  daemonTest("hulls that are too large to explain still get a verdict", async (daemon) => {
    await daemon.start("--max-work", "1000000");
    await daemon.register({ stone: rock(4000, [1, 1, 1], 0) });
    await withPage(daemon, "#/pair?pose-b=0,5,0", { expected: status(429) }, async (page) => {
      await shows(page.locator(".verdict h1"), /^Miss 3\S* apart/);
      await shows(page.getByLabel("Separating axes"), /the limit is 1000000/);
    });
  });

  daemonTest("a missing token is asked for, and its role holds", async (daemon) => {
    const [tokens, reader] = [join(daemon.folder, "tokens"), "r".repeat(32)];
    daemon.token = "w".repeat(32);
    writeFileSync(tokens, `write ${daemon.token}\nread ${reader}\n`, { mode: 0o600 });
    await (await daemon.start("--tokens-file", tokens)).register({ cube: box(1, 1, 1) });
    await withPage(daemon, "", { expected: status(401, 403) }, async (page) => {
      const offer = async (token) => {
        await page.getByLabel("Token", { exact: true }).fill(token);
        await page.keyboard.press("Enter");
      };
      await offer("x".repeat(32));
      await shows(page.getByRole("dialog").getByRole("alert"), /^Refused: /);
      await offer(reader);
      await shows(page.locator("main h1"), "cube box");
      await page.reload();
      await shows(page.locator("main h1"), "cube box");
      assert.ok(!page.url().includes(reader));

      await drop(page, { "a.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n" });
      await press(page, "Register");
      await shows(page.getByRole("dialog").getByRole("alert"), /write/);
      await press(page, "Cancel");
      await press(page, "Forget token");
      await page.getByRole("dialog", { name: "This daemon needs a token" }).waitFor();
    });
  });
}
