// The answer, in words and numbers.
import { Vector3 } from "three";
import type { Contact } from "../../daemon/contacts";
import { type Child, h } from "../../dom/element";
import { coordinate, count, counted, decimalsFor, rounded, triple } from "../../dom/numbers";
import { facts, hint, section, table } from "../../dom/widgets";
import { type Answer, type Axis, FAMILIES, type Family, SIDES } from "./case";

const TITLES = { "faces-a": "Faces of A", "faces-b": "Faces of B", edges: "Edge pairs" };
const MOST_POINTS_LISTED = 24;

export function verdict({ hit, contacts, axes, of }: Answer): Child {
  const distance = contacts[0]?.distance ?? NaN;
  const amount = h("b", {}, rounded(Math.abs(distance)));
  const measure =
    distance < 0 ? [amount, " deep"] : distance > 0 ? [amount, " apart"] : "just touching";
  const deciding = axes.find((axis) => axis.decides);
  let reason: string | undefined;
  if (hit && distance > 0) {
    reason = `They do not touch, but the gap is within the margin of ${rounded(of.margin)}.`;
  } else if (deciding) {
    const { a, b } = deciding.features;
    const axis = {
      "faces-a": `the normal of A’s face ${a.index}`,
      "faces-b": `the normal of B’s face ${b.index}`,
      edges: `the axis across A’s edge ${a.index} and B’s edge ${b.index}`,
    }[deciding.family];
    reason = hit
      ? `No axis separates them. They overlap least along ${axis}.`
      : `There is a gap along ${axis}.`;
  } else if (contacts.length > 1) {
    reason = "Several of their parts overlap. This is the depth of the deepest two.";
  } else if (distance !== 0) {
    reason = hit
      ? "That is the depth along the contact’s normal."
      : "That is the gap between their closest points.";
  }
  return [
    h(
      "h1",
      {},
      h("span", { class: hit ? "hit" : "miss" }, hit ? "Hit" : "Miss"),
      " ",
      h("span", {}, measure),
    ),
    reason && h("p", {}, reason),
  ];
}

/** Overlap runs left from the middle, and a gap right. */
function bar(separation: number, longest: number): HTMLElement {
  const length = h("span", { class: separation > 0 ? "gap" : "overlap" });
  length.style.width = `${(50 * Math.abs(separation)) / (longest || 1)}%`;
  return h("span", { class: "bar" }, length);
}

export function axesSection(
  { axes, axesRefusal }: Answer,
  drawn: Axis | undefined,
  choose: (family: Family) => void,
) {
  if (axes.length === 0) {
    return section(
      "Separating axes",
      hint(axesRefusal ?? "These are shown for two hulls or boxes."),
    );
  }
  const longest = Math.max(...axes.map((axis) => Math.abs(axis.separation)));
  const rows = FAMILIES.map((family) => {
    const axis = axes.find((other) => other.family === family);
    const features =
      axis &&
      SIDES.map(
        (side) =>
          `${axis.features[side].kind} ${axis.features[side].index} of ${side.toUpperCase()}`,
      );
    return h(
      "button",
      {
        class: "axis",
        "data-key": family,
        "aria-pressed": String(!!axis && axis === drawn),
        disabled: !axis,
        onclick: () => choose(family),
      },
      h("span", {}, TITLES[family], " ", axis?.decides && h("span", { class: "tag" }, "decides")),
      h("b", {}, axis ? rounded(axis.separation) : "none"),
      h("small", {}, features?.join(", ") ?? "no pair of edges can give an axis"),
      axis && bar(axis.separation, longest),
    );
  });
  return section(
    "Separating axes",
    rows,
    hint("The best axis of each family. A positive separation is a gap."),
  );
}

export function contactSection({ hit, contacts, isTruncated, of }: Answer): Child {
  const [least] = contacts;
  if (!least) return undefined;
  const sizes = SIDES.map((side) => of[side].model.bounds.getSize(new Vector3()).length());
  const decimals = decimalsFor(Math.min(...sizes.filter(Boolean), 1));
  const hasParts =
    SIDES.some((side) => !of[side].model.isPolyhedron && of[side].model.info.faceCount > 0) ||
    least.parts.some(Boolean);
  const rowsOf = ({ points }: Contact) =>
    points
      .slice(0, MOST_POINTS_LISTED)
      .map(({ onA, separation }, i) => [
        String(i + 1),
        ...[...onA, separation].map((value) => coordinate(value, decimals)),
      ]);
  return section(
    hit ? "Contact" : "Closest points",
    contacts.length > 1 &&
      hint(`The deepest of ${isTruncated ? "over " : ""}${counted(contacts.length, "contact")}.`),
    facts(
      ["Distance", rounded(least.distance, 6)],
      ["Normal, A to B", triple(least.normal, 3)],
      hasParts && ["Parts", `${least.parts[0]} of A, ${least.parts[1]} of B`],
    ),
    h(
      "div",
      { class: "scroller", tabindex: 0 },
      table(["On A", "X", "Y", "Z", "Separation"], rowsOf(least)),
    ),
    least.points.length > MOST_POINTS_LISTED &&
      hint(`The first of ${count(least.points.length)} points.`),
  );
}
