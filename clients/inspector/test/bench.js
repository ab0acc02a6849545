// What the browser tests share: one browser, one daemon with the yard's shapes, and ways to look.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Daemon, eventually, launchBrowser, openPage } from "./harness.js";
import { SHAPES } from "./yard.js";

export const bench = {};

export function useBench() {
  before(async () => {
    bench.daemon = await new Daemon().start();
    bench.browser = await launchBrowser();
    bench.ids = await bench.daemon.register(SHAPES);
  });
  after(async () => {
    await bench.browser?.close();
    await bench.daemon?.remove();
  });
}

/** Its console must stay empty, but for lines that match `expected`. */
export async function withPage(daemon, hash, { expected = /$^/, ...options }, use) {
  const page = await openPage(bench.browser, daemon, hash, options);
  try {
    await use(page);
    assert.deepEqual(
      page.complaints.filter((line) => !expected.test(line)),
      [],
    );
  } catch (error) {
    const shown = (await page.locator("body").innerText()).replace(/\s+/g, " ");
    throw new Error(`At ${page.url()}\n${shown}\n${page.complaints.join("\n")}`, { cause: error });
  } finally {
    await page.context().close();
  }
}

export const pageTest = (name, hash, options, use) =>
  test(name, () => withPage(bench.daemon, hash, options, use));

/** Chromium logs each response with such a status, whatever the page makes of it. */
export const status = (...codes) => new RegExp(`status of (${codes.join("|")})`);

export const visit = (page, hash) => page.evaluate((to) => (location.hash = to), hash);
export const press = (page, name) =>
  page
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();

/** Waits for its text, with each run of blanks as one space, to equal or match. */
export function shows(locator, wanted) {
  return eventually(async () => {
    const text = (await locator.innerText()).replace(/\s+/g, " ").trim();
    (typeof wanted === "string" ? assert.equal : assert.match)(text, wanted);
    return text;
  });
}

export const fact = (page, name) => page.locator(`dt:text-is("${name}") + dd`).first();

/**
 * The pixels of the drawing that are near a colour of the style sheet in hue: how many, and their
 * middle on the page. `layer` is "solids" or "marks".
 */
export function pixels(page, layer, colour) {
  return page.evaluate(
    async ([layer, colour]) => {
      await new Promise(requestAnimationFrame);
      const source = document.querySelector(`canvas.${layer}`);
      const { width, height } = source;
      const context = new OffscreenCanvas(width, height).getContext("2d", {
        willReadFrequently: true,
      });
      context.fillStyle = getComputedStyle(document.body).getPropertyValue(`--${colour}`);
      context.fillRect(0, 0, 1, 1);
      const [r, g, b] = context.getImageData(0, 0, 1, 1).data;
      const [u, v, w] = [r - g, g - b, b - r].map((part) => part / Math.hypot(r - g, g - b, b - r));
      context.clearRect(0, 0, 1, 1);
      context.drawImage(source, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      let [count, x, y] = [0, 0, 0];
      // The compass lies below.
      for (let i = 0; i < width * (height - 84); i++) {
        const redder = data[4 * i] - data[4 * i + 1];
        const greener = data[4 * i + 1] - data[4 * i + 2];
        const along = u * redder + v * greener - w * (redder + greener);
        if (data[4 * i + 3] < 80 || along < 50) continue;
        if (along < 0.99 * Math.hypot(redder, greener, redder + greener)) continue;
        [count, x, y] = [count + 1, x + (i % width), y + Math.floor(i / width)];
      }
      const { left, top } = source.getBoundingClientRect();
      return { count, x: left + x / count, y: top + y / count };
    },
    [layer, colour],
  );
}

/** Waits for at least so many such pixels. */
export function drawn(page, layer, colour, least = 30) {
  return eventually(async () => {
    const found = await pixels(page, layer, colour);
    assert.ok(found.count >= least, `${found.count} pixels of --${colour} in ${layer}`);
    return found;
  });
}

/** But for a few pixels, where other colours blend. */
export const undrawn = (page, layer, colour) =>
  eventually(async () => assert.ok((await pixels(page, layer, colour)).count < 10));

export function drop(page, files) {
  return page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, Object.entries(files));
}
