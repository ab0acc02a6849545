// The event list and the legend.
import { type Event, Event_Kind } from "../../daemon/contract";
import { type Child, h, refill } from "../../dom/element";
import { hint, swatch } from "../../dom/widgets";
import type { Hue } from "../../stage/palette";
import { clock } from "./timeline";

const EVENTS: Record<Event_Kind, readonly [string, string]> = {
  [Event_Kind.UNSPECIFIED]: ["static", "event"],
  [Event_Kind.COLLISION_ENTERED]: ["touching", "touched"],
  [Event_Kind.COLLISION_EXITED]: ["touching hollow", "parted"],
  [Event_Kind.TRIGGER_ENTERED]: ["occupied", "trigger entered"],
  [Event_Kind.TRIGGER_EXITED]: ["occupied hollow", "trigger exited"],
  [Event_Kind.NEAR_ENTERED]: ["near", "came near"],
  [Event_Kind.NEAR_EXITED]: ["near hollow", "no longer near"],
  [Event_Kind.IMPACT]: ["contact", "impact"],
  [Event_Kind.SLEPT]: ["asleep", "slept"],
  [Event_Kind.WOKE]: ["asleep hollow", "woke"],
  [Event_Kind.JOINT_BROKEN]: ["joint hollow", "broke"],
};

/** Those that it is about. */
export function bodiesOf({ kind, bodyA, bodyB }: Event): number[] {
  if (kind === Event_Kind.JOINT_BROKEN) return [];
  return kind === Event_Kind.SLEPT || kind === Event_Kind.WOKE ? [bodyA] : [bodyA, bodyB];
}

/** Rows that move under the mouse cannot be clicked, so they wait until it leaves. */
export function refillLive(list: HTMLElement, isLive: boolean, rows: () => Child): void {
  const isAimedAt =
    list.querySelector("button:hover") !== null && matchMedia("(hover: hover)").matches;
  if (!isLive || !isAimedAt) refill(list, rows());
}

export function eventRows(events: readonly Event[], visit: (event: Event) => void): Child {
  if (events.length === 0) return h("li", {}, hint("None while this view was live."));
  return events.map((event) => {
    const { kind, tick, time, joint } = event;
    const who = bodiesOf(event).join(" and ") || `Joint ${joint}`;
    const [colour, words] = EVENTS[kind];
    const text = h("span", {}, swatch(colour), " ", h("b", {}, who), ` ${words}`);
    const key = [tick, kind, who].join();
    return h(
      "li",
      {},
      h(
        "button",
        { "data-key": key, onclick: () => visit(event) },
        text,
        h("small", {}, clock(time)),
      ),
    );
  });
}

export function legend(isSimulated: boolean): HTMLElement {
  const keys: [Hue, string][] = [
    ["static", "Static"],
    ["touching", "Touching"],
    ["kinematic", "Kinematic"],
    ["near", "In the margin"],
    ["dynamic", "Dynamic"],
    ["contact", "Contact point"],
    ["trigger", "Trigger"],
    ["occupied", "Occupied"],
  ];
  if (isSimulated) keys.push(["asleep", "Asleep"], ["joint", "Joint or wheel"]);
  return h(
    "ul",
    { class: "legend" },
    keys.map(([hue, words]) => h("li", {}, swatch(hue), words)),
  );
}
