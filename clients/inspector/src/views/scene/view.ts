import { listScenes } from "../../daemon/catalog";
import type { SceneInfo } from "../../daemon/contract";
import { repeat, sleep } from "../../daemon/pacing";
import { h, refill } from "../../dom/element";
import { blank, command, named } from "../../dom/widgets";
import { linkTo } from "../../shell/route";
import type { View, ViewContext } from "../../shell/view";
import { Player } from "./player";

const LIST_MILLISECONDS = 2000;

function nothingToShow(wanted: string | undefined, hasOthers: boolean): HTMLElement {
  if (wanted !== undefined) {
    const others =
      hasOthers && h("a", { class: "button", href: linkTo("scene") }, "See the other scenes");
    const words = h(
      "p",
      { role: "alert" },
      "There is no scene named “",
      named(wanted),
      "”. It will show here once it is made.",
    );
    return blank("scene", "No such scene", words, others);
  }
  const words = "A scene shows here as soon as a client creates one. For a swarm of rocks:";
  return blank(
    "scene",
    "No scenes yet",
    h("p", {}, words),
    command("hullwire demo --real-time --frames 36000"),
    h("p", {}, "For a simulated pile of them:"),
    command("hullwire demo pile --real-time --frames 36000"),
  );
}

async function awaitScene({ daemon, route, show }: ViewContext): Promise<[SceneInfo, SceneInfo[]]> {
  const wanted = route.get("scene");
  for (let isFirst = true; ; isFirst = false) {
    const scenes = await listScenes(daemon);
    const scene = scenes.find(({ name }) => name === (wanted ?? name));
    if (scene) return [scene, scenes];
    if (isFirst) show(nothingToShow(wanted, scenes.length > 0));
    await sleep(1000, daemon.signal);
  }
}

export const sceneView: View = {
  title: "Scene",
  parameters: ["scene", "time", "body", "query", "up"],

  async open(context) {
    const { daemon, route } = context;
    const [scene, first] = await awaitScene(context);
    route.set({ scene: scene.name });
    const picker = h("select", { "aria-label": "Which scene" });
    picker.addEventListener(
      "change",
      () => (location.hash = linkTo("scene", { scene: picker.value, up: route.get("up") })),
    );
    const offer = (scenes: readonly SceneInfo[]) => {
      const names = new Set([...scenes.map(({ name }) => name), scene.name]);
      refill(
        picker,
        [...names].map((name) => h("option", { value: name, selected: name === scene.name }, name)),
      );
    };
    offer(first);
    const player = new Player(context, scene, picker);
    context.show(player.element);

    const relist = async () => {
      const scenes = await listScenes(daemon);
      player.exists = scenes.some(({ name }) => name === scene.name);
      offer(scenes);
      return LIST_MILLISECONDS + scenes.length;
    };
    await Promise.race([player.run(), repeat(daemon.signal, relist)]);
  },
};
