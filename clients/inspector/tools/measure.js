// The page's processor time for one frame of 10,000 moving bodies. The GPU's work, which here is done
// in software by another process, is not in it.
// usage: node measure.js [SCREENSHOT]
import { Daemon, launchBrowser, openPage } from "../test/harness.js";
import { rock } from "../test/yard.js";

const [BODIES, KINDS, FRAMES] = [10_000, 16, 40];
const ids = Array.from({ length: BODIES }, (_, id) => id);
const positionsAt = (tick) =>
  ids.flatMap((id) =>
    [id % 22, Math.floor(id / 22) % 22, Math.floor(id / 484)].map(
      (cell, axis) => 1.6 * cell + 0.5 * Math.sin(id * (axis + 1) + tick / 5),
    ),
  );

const daemon = await new Daemon().start();
const browser = await launchBrowser();
try {
  const step = (fields) =>
    daemon.call("SceneService/Step", { scene: "swarm", detail: "DETAIL_EVENTS", ...fields });
  await daemon.register(
    Object.fromEntries(ids.slice(0, KINDS).map((i) => [`rock ${i}`, rock(12, [0.7, 0.5, 0.6], i)])),
  );
  await daemon.call("SceneService/CreateScene", { scene: "swarm", options: { historySeconds: 1 } });
  await step({
    time: 0,
    put: ids.map((id) => ({ id, shape: `rock ${id % KINDS}` })),
    moved: ids,
    poses: { positions: positionsAt(0) },
  });

  const page = await openPage(browser, daemon, "#/scene");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const play = async (first, count) => {
    for (let tick = first; tick < first + count; tick++) {
      await step({ time: tick / 60, moved: ids, poses: { positions: positionsAt(tick) } });
      await page.waitForFunction(
        (text) => document.querySelector(".now")?.textContent.endsWith(text),
        `tick ${tick + 1}`,
        { polling: 50 },
      );
    }
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const warm = await play(1, 10);
  const seconds = (await play(11, FRAMES)) - warm;
  console.log(`${((1000 * seconds) / FRAMES).toFixed(1)} ms of the main thread for each frame`);
  if (process.argv[2]) await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  await daemon.remove();
}
