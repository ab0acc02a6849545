// What the daemon holds, in the order in which people look for it.
import type { Daemon } from "./connection";
import { type SceneInfo, SceneService, type ShapeInfo, ShapeService } from "./contract";

/** Past this, a list stops. A shape is then still found by its whole name or id. */
export const MOST_LISTED = 20_000;

const byName = new Intl.Collator("en", { numeric: true });

export const shortId = (id: string) => (/^s1-[0-9a-f]{32}$/.test(id) ? `${id.slice(0, 11)}…` : id);
export const titleOf = (shape: ShapeInfo) => shape.names[0] ?? shortId(shape.id);

/** By name, with unnamed ones last. */
export async function listShapes(daemon: Daemon): Promise<ShapeInfo[]> {
  const shapes: ShapeInfo[] = [];
  let pageToken = "";
  do {
    const page = await daemon.call(ShapeService.method.listShapes, { pageToken });
    shapes.push(...page.shapes);
    pageToken = page.nextPageToken;
  } while (pageToken && shapes.length < MOST_LISTED);
  const unnamed = (shape: ShapeInfo) => Number(shape.names.length === 0);
  return shapes.sort((a, b) => unnamed(a) - unnamed(b) || byName.compare(titleOf(a), titleOf(b)));
}

export async function listScenes(daemon: Daemon): Promise<SceneInfo[]> {
  const scenes: SceneInfo[] = [];
  let pageToken = "";
  do {
    const page = await daemon.call(SceneService.method.listScenes, { pageToken });
    scenes.push(...page.scenes);
    pageToken = page.nextPageToken;
  } while (pageToken && scenes.length < MOST_LISTED);
  return scenes.sort((a, b) => byName.compare(a.name, b.name));
}
