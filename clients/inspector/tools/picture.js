// Takes docs/inspector.png from the built daemon.
import { fileURLToPath } from "node:url";
import { Daemon, launchBrowser, openPage } from "../test/harness.js";
import { SHAPES } from "../test/yard.js";

const path = fileURLToPath(new URL("../../../docs/inspector.png", import.meta.url));
const link = "#/pair?a=crate&b=boulder&pose-b=0.2,0.9,0.03,0.0683,0.291,0.052,0.953&tool=look";

const daemon = await new Daemon().start();
const browser = await launchBrowser();
try {
  await daemon.register(SHAPES);
  const options = {
    viewport: { width: 1240, height: 684 },
    deviceScaleFactor: 1.25,
    colorScheme: "dark",
    antialias: true,
  };
  const page = await openPage(browser, daemon, link, options);
  await page.locator(".verdict[aria-busy=false]").waitFor();
  await page.locator(".status.up").evaluate((status) => (status.hidden = true));
  await page.screenshot({ path });
} finally {
  await browser.close();
  await daemon.remove();
}
