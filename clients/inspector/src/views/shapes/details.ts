import { Vector3 } from "three";
import { shortId, titleOf } from "../../daemon/catalog";
import { Axis } from "../../daemon/contract";
import { vectorOf } from "../../daemon/pose";
import { type Child, h } from "../../dom/element";
import { icon } from "../../dom/icons";
import { count, decimalsFor, rounded, triple } from "../../dom/numbers";
import { copyButton, type Fact, facts, hint, named, section } from "../../dom/widgets";
import { uprightLinkTo } from "../../shell/route";
import { type Model, MOST_TRIANGLES } from "../../stage/models";

const MOST_CHILDREN_LISTED = 50;

const axisName = (axis: Axis) => Axis[axis === Axis.UNSPECIFIED ? Axis.Y : axis];

export function kindOf({ definition }: Model): string {
  const kind = definition?.case ?? "large shape";
  return { heightField: "height field", scaled: "scaled copy" }[kind as string] ?? kind;
}

function definitionOf({ definition }: Model, nameOf: (id: string) => string | undefined): Fact[] {
  const link = (shape: string) =>
    h("a", { href: uprightLinkTo("shapes", { shape }) }, named(nameOf(shape) ?? shortId(shape)));
  switch (definition?.case) {
    case "box":
      return [
        [
          "Half extents",
          vectorOf(definition.value.halfExtents)
            .toArray()
            .map((x) => rounded(x))
            .join(", "),
        ],
      ];
    case "sphere":
      return [["Radius", rounded(definition.value.radius)]];
    case "capsule":
    case "cylinder": {
      const { radius, halfHeight, axis } = definition.value;
      return [
        ["Radius", rounded(radius)],
        ["Half height", rounded(halfHeight)],
        ["Axis", axisName(axis)],
      ];
    }
    case "hull": {
      const { points, maxVertices } = definition.value;
      return [
        ["Points given", count(points.length / 12)],
        ["Vertex limit", maxVertices ? count(maxVertices) : "none"],
      ];
    }
    case "heightField": {
      const { rows, columns, rowSpacing, columnSpacing, up } = definition.value;
      return [
        ["Rows × columns", `${count(rows)} × ${count(columns)}`],
        ["Spacing", `${rounded(rowSpacing)} × ${rounded(columnSpacing)}`],
        ["Up", axisName(up)],
      ];
    }
    case "scaled":
      return [
        ["Copy of", link(definition.value.shape)],
        ["Scale", triple(vectorOf(definition.value.scale), 6)],
      ];
    case "compound": {
      const { children } = definition.value;
      const listed = children.slice(0, MOST_CHILDREN_LISTED);
      return [
        ["Children", count(children.length)],
        ...listed.map(({ shape }, i): Fact => [`Part ${i}`, link(shape)]),
      ];
    }
    default:
      return [];
  }
}

export function shapeDetails(model: Model, nameOf: (id: string) => string | undefined): Child {
  const { info, bounds } = model;
  const size = bounds.getSize(new Vector3());
  const decimals = decimalsFor(size.length());
  const definition = definitionOf(model, nameOf);
  const counts = [
    ["Vertices", info.vertexCount],
    ["Edges", info.edgeCount],
    ["Faces", info.faceCount],
  ] as const;
  return [
    h(
      "section",
      { "aria-label": "Shape" },
      h("h1", {}, named(titleOf(info)), " ", h("span", { class: "tag" }, kindOf(model))),
      info.names.length > 1 &&
        hint(
          "Also named ",
          info.names.slice(1).map((name, i) => [i > 0 && ", ", named(name)]),
        ),
      h("p", { class: "id" }, info.id),
      model.isStandIn &&
        hint(`It has over ${count(MOST_TRIANGLES)} triangles, so only its bounds are drawn.`),
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: "button", href: uprightLinkTo("pair", { a: info.id, b: info.id }) },
          icon("pair"),
          "Try in a pair",
        ),
        copyButton("Copy id", "copy", () => info.id),
      ),
    ),
    info.faceCount > 0 &&
      section(
        "Counts",
        h(
          "dl",
          { class: "tiles" },
          counts.map(([name, n]) => h("div", {}, h("dt", {}, name), h("dd", {}, count(n)))),
        ),
      ),
    section(
      "Measures",
      facts(
        ["Volume", rounded(info.volume)],
        ["Solid", info.solid ? "yes" : "no"],
        ["Size", triple(size, decimals).replaceAll(", ", " × ")],
        ["Bounds from", triple(bounds.min, decimals)],
        ["Bounds to", triple(bounds.max, decimals)],
        ["Centroid", triple(vectorOf(info.centroid), decimals)],
      ),
    ),
    definition.length > 0 && section("Definition", facts(...definition)),
  ];
}
