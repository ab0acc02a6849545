// The main thread's processor time for one frame of 10,000 moving bodies: script, style and layout.
// The canvases are hidden and draw nothing, since without a GPU their pixels would cost far more.
import { setTimeout as sleep } from "node:timers/promises";
import { Daemon, launchBrowser, openPage } from "../test/harness.js";
import { placed, rock } from "../test/yard.js";

const [BODIES, KINDS, FRAMES] = [10_000, 16, 60];
// The first bodies carry the rest, so that a small request moves them all.
const carriers = Array.from({ length: KINDS }, (_, id) => id);
const put = Array.from({ length: BODIES }, (_, id) => {
  const cell = [id % 22, Math.floor(id / 22) % 22, Math.floor(id / 484)];
  const parent = id < KINDS ? undefined : id % KINDS;
  return { id, parent, shape: `rock ${id % KINDS}`, pose: placed(...cell.map((i) => 1.4 * i)) };
});

const daemon = await new Daemon().start();
const browser = await launchBrowser();
try {
  const step = (fields) =>
    daemon.call("SceneService/Step", { scene: "swarm", detail: "DETAIL_EVENTS", ...fields });
  await daemon.register(
    Object.fromEntries(carriers.map((i) => [`rock ${i}`, rock(12, [0.7, 0.5, 0.6], i)])),
  );
  await daemon.call("SceneService/CreateScene", { scene: "swarm", options: { historySeconds: 1 } });
  await step({ put });

  const page = await openPage(browser, daemon, "#/scene");
  await page.locator("canvas.solids").waitFor();
  await page.evaluate(() => {
    for (const canvas of document.querySelectorAll("canvas")) canvas.hidden = true;
    WebGL2RenderingContext.prototype.drawElementsInstanced = () => undefined;
    globalThis.frameCount = 0;
    new MutationObserver(() => globalThis.frameCount++).observe(document.querySelector(".now"), {
      childList: true,
    });
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });

  const playUntil = async (frames) => {
    let shown = 0;
    while (shown < frames) {
      for (let i = 0; i < 20; i++) {
        const positions = carriers.flatMap((id) =>
          [1, 2, 3].map((k) => 0.4 * Math.sin(k * id + performance.now() / 300)),
        );
        await Promise.all([step({ moved: carriers, poses: { positions } }), sleep(16)]);
      }
      shown = await page.evaluate(() => globalThis.frameCount);
    }
    const { metrics } = await session.send("Performance.getMetrics");
    const value = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return [shown, value("TaskDuration"), value("Timestamp")];
  };
  const warm = await playUntil(20);
  const [frames, busy, seconds] = (await playUntil(20 + FRAMES)).map((value, i) => value - warm[i]);
  console.log(`${((1000 * busy) / frames).toFixed(1)} ms of the main thread for each frame`);
  console.log(`${(frames / seconds).toFixed(1)} frames a second`);
  console.log(
    `Pairs in contact: ${await page.locator("dt:text-is('Pairs in contact') + dd").innerText()}`,
  );
} finally {
  await browser.close();
  await daemon.remove();
}
