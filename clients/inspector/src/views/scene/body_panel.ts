import { shortId, titleOf } from "../../daemon/catalog";
import { contactRows } from "../../daemon/contacts";
import { type Body, Detection } from "../../daemon/contract";
import { floatText, poseText } from "../../daemon/pose";
import { type Child, h } from "../../dom/element";
import { coordinate, count, rounded, triple } from "../../dom/numbers";
import { facts, hint, named, swatch } from "../../dom/widgets";
import { linkTo } from "../../shell/route";
import type { Model } from "../../stage/models";
import { type Bodies, hueOf, State, typeOf } from "./bodies";
import type { Frame } from "./frame";
import { materialFacts, riggingOf, rigidFacts } from "./simulation_facts";

const MOST_LISTED = 12;

export const bits = (mask: number) => (mask === 0xffffffff ? "all" : `0x${mask.toString(16)}`);

function stateOf(state: number): string {
  if (state & State.passedOver) return "passed over by the query";
  if (state & State.trigger) return state & State.inTrigger ? "occupied" : "empty";
  const contact =
    state & State.touches ? "touching" : state & State.near ? "within the margin" : "free";
  return [state & State.asleep && "asleep", contact, state & State.inTrigger && "in a trigger"]
    .filter(Boolean)
    .join(", ");
}

function traitsOf(body: Body) {
  const ignored = body.ignore.length > 0 && new Uint32Array(body.ignore.slice().buffer);
  return [
    ["Layers, mask", `${bits(body.layers ?? 1)}, ${bits(body.mask ?? 0xffffffff)}`],
    ["Group", body.group === 0 ? "none" : String(body.group)],
    ["Detection", Detection[body.detection].toLowerCase().replace("_", " ")],
    body.margin > 0 && (["Margin", rounded(body.margin)] as const),
    body.parent !== undefined && (["Parent", String(body.parent)] as const),
    ignored &&
      ([
        "Ignores",
        ignored.slice(0, MOST_LISTED).join(", ") + (ignored.length > MOST_LISTED ? "…" : ""),
      ] as const),
  ] as const;
}

/** Each leads to the Pair view, with the two as they stand. */
function contactsOf(id: number, frame: Frame, margin: number, up: string | undefined): Child {
  const least = new Map<number, number>();
  for (const { bodies, distance } of contactRows(frame.contacts)) {
    const other = bodies[0] === id ? bodies[1] : bodies[0];
    if (bodies.includes(id)) least.set(other, Math.min(distance, least.get(other) ?? Infinity));
  }
  const deepest = [...least].sort(([, a], [, b]) => a - b).slice(0, MOST_LISTED);
  const rows = deepest.map(([other, distance]) => {
    const [a, b] = [Math.min(id, other), Math.max(id, other)].map((one) => frame.bodies.find(one));
    if (!a || !b) return undefined;
    // The other body's own margin is not known here, but it reaches at least this far.
    const reach = Math.max(margin, distance > margin ? 1.01 * distance : 0);
    const poses = { "pose-a": poseText(a.pose), "pose-b": poseText(b.pose) };
    const href = linkTo("pair", {
      a: a.shape,
      b: b.shape,
      ...poses,
      margin: reach > 0 ? floatText(reach) : undefined,
      up,
    });
    const amount = `${rounded(Math.abs(distance), 3)} ${distance > 0 ? "apart" : "deep"}`;
    return h(
      "li",
      {},
      h(
        "a",
        { href, "data-key": `contact ${other}` },
        h("span", {}, `Body ${other}`),
        h("small", {}, `${amount} · why?`),
      ),
    );
  });
  return [
    rows.length > 0 && h("ul", { class: "rows", "aria-label": "Its contacts" }, rows),
    least.size > MOST_LISTED && hint(`The ${MOST_LISTED} deepest of ${count(least.size)}.`),
  ];
}

export interface Sight {
  readonly bodies: Bodies;
  /** Absent for a recorded query. */
  readonly frame: Frame | undefined;
  readonly modelOf: (shape: string) => Model | undefined;
  readonly sceneMargin: number;
  readonly up: string | undefined;
}

export function bodyPanel(
  id: number | undefined,
  { bodies, frame, modelOf, sceneMargin, up }: Sight,
): Child {
  if (id === undefined) return hint("Click a body, or type its id.");
  const row = bodies.find(id);
  if (!row) return hint(`There is no body ${id} ${frame ? "at this time" : "around this query"}.`);
  const body = frame?.body?.id === id ? frame.body : undefined;
  const model = modelOf(row.shape);
  const shape = h(
    "a",
    { href: linkTo("shapes", { shape: row.shape, up }), "data-key": "shape" },
    named(model ? titleOf(model.info) : shortId(row.shape)),
  );
  return [
    facts(
      ["Shape", shape],
      ["Type", typeOf(row.state) + (row.state & State.trigger ? " trigger" : "")],
      (frame !== undefined || (row.state & State.passedOver) !== 0) && [
        "State",
        [swatch(hueOf(row.state)), " ", stateOf(row.state)],
      ],
      ["Position", triple(row.pose.position, 3)],
      [
        "Rotation",
        row.pose.rotation
          .toArray()
          .map((value) => coordinate(value, 2))
          .join(", "),
      ],
      ...(body?.rigid ? rigidFacts(body.rigid, model?.info.volume) : []),
      ...(body?.material ? materialFacts(body.material) : []),
      ...(body ? traitsOf(body) : []),
    ),
    frame?.rigging && riggingOf(id, frame.rigging),
    frame && contactsOf(id, frame, sceneMargin + (body?.margin ?? 0), up),
  ];
}
