import { listScenes } from "../../daemon/catalog";
import {
  type GetServerInfoResponse,
  LimitsSchema,
  type SceneInfo,
  ServerService,
} from "../../daemon/contract";
import { repeat } from "../../daemon/pacing";
import { type Child, h, refill } from "../../dom/element";
import { byteSize, count, counted, duration } from "../../dom/numbers";
import { causeOf, facts, hint, named, section, table } from "../../dom/widgets";
import { linkTo } from "../../shell/route";
import type { View } from "../../shell/view";
import { Activity } from "./activity";
import { Metrics } from "./metrics";

const MOST_SCENES_SHOWN = 100;

function identity(info: GetServerInfoResponse, metrics: Metrics | undefined): Child {
  const started = metrics?.total("process_start_time_seconds") ?? 0;
  const sets = info.availableInstructionSets.map((name) =>
    h(
      "span",
      name === info.instructionSet
        ? { class: "tag", title: "In use" }
        : { class: "tag spare", title: "Available" },
      name,
    ),
  );
  return [
    h("h1", {}, `hullwired ${info.version}`),
    h(
      "p",
      {},
      `${counted(info.workers, "worker")} on ${info.instructionSet}`,
      started > 0 && `, up for ${duration(Math.max(1, Math.round(Date.now() / 1000 - started)))}`,
    ),
    h("p", { class: "sets" }, sets),
  ];
}

function sceneTable(scenes: readonly SceneInfo[]): Child {
  if (scenes.length === 0) return hint("There are none.");
  const rows = scenes
    .slice(0, MOST_SCENES_SHOWN)
    .map(({ name, bodyCount, tick, time, oldestTime, memoryBytes }) => [
      h("a", { href: linkTo("scene", { scene: name }), "data-key": name }, named(name)),
      count(bodyCount),
      count(tick),
      duration(time - oldestTime),
      byteSize(Number(memoryBytes)),
    ]);
  return [
    table(["Name", "Bodies", "Tick", "History", "Memory"], rows),
    scenes.length > MOST_SCENES_SHOWN && hint(`The first of ${count(scenes.length)}.`),
  ];
}

function limitList({ limits }: GetServerInfoResponse): Child {
  const values = (limits ?? {}) as Record<string, bigint | undefined>;
  const rows = LimitsSchema.fields.map(({ name, localName }) => {
    const value = values[localName] ?? 0n;
    return [
      `--${name.replaceAll("_", "-")}`,
      name.endsWith("_bytes") ? byteSize(Number(value)) : count(value),
    ] as const;
  });
  return facts(...rows);
}

export const serverView: View = {
  title: "Server",
  parameters: [],

  async open({ daemon, show }) {
    const activity = new Activity();
    const [head, gauges, limits] = [
      h("div", { class: "identity" }),
      h("dl", { class: "gauges" }),
      h("div", { class: "limits" }),
    ];
    const scroller = () => h("div", { class: "scroller", tabindex: 0 });
    const [methods, scenes] = [scroller(), scroller()];
    const card = (title: string, content: Child) =>
      h("div", { class: "card" }, section(title, content));
    const page = h(
      "div",
      { class: "dashboard" },
      head,
      gauges,
      h("div", { class: "columns" }, card("Methods", methods), card("Scenes", scenes)),
      h("details", { class: "card" }, h("summary", {}, "Limits"), limits),
      hint(h("a", { href: "licenses.txt" }, "Licences of the libraries in this page")),
    );

    await repeat(daemon.signal, async () => {
      const info = await daemon.call(ServerService.method.getServerInfo, {});
      const list = await listScenes(daemon);
      let metrics: Metrics | undefined;
      try {
        activity.add(
          (metrics = new Metrics(await daemon.text("metrics"), performance.now() / 1000)),
        );
        refill(methods, activity.methods());
      } catch (error) {
        refill(
          methods,
          h("p", { class: "fault" }, `The metrics cannot be read: ${causeOf(error)}`),
        );
      }
      refill(head, identity(info, metrics));
      refill(gauges, activity.gauges());
      refill(scenes, sceneTable(list));
      refill(limits, limitList(info));
      if (!page.isConnected) show(page);
      return 1000 + list.length;
    });
  },
};
