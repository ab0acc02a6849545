import { Vector3 } from "three";
import { listShapes, titleOf } from "../../daemon/catalog";
import { coalesced, repeat, sleep } from "../../daemon/pacing";
import { fill, h } from "../../dom/element";
import { toggle } from "../../dom/widgets";
import type { Route } from "../../shell/route";
import type { View } from "../../shell/view";
import { type Model, Models } from "../../stage/models";
import { discard, Solid } from "../../stage/solids";
import { Stage } from "../../stage/stage";
import { workbench } from "../layout";
import { shapeDetails } from "./details";
import { awaitShapes } from "./empty";
import { drawFeatures, type Mark, MARKS } from "./labels";
import { ShapeList } from "./list";

const TITLES = {
  outline: "Outline",
  normals: "Normals",
  vertices: "Vertices",
  edges: "Edges",
  faces: "Faces",
};

function marksOf(route: Route): Set<Mark> {
  const words = (route.get("show") ?? "outline").split(",").filter(Boolean);
  const marks = new Set(MARKS.filter((mark) => words.includes(mark)));
  const odd = words.find((word) => !marks.has(word as Mark));
  if (odd) throw new Error(`show has “${odd}”; it takes ${MARKS.join(", ")}`);
  return marks;
}

function offers({ features, lines, isPolyhedron }: Model, mark: Mark): boolean {
  if (mark === "outline") return lines.length > 0;
  return mark === "edges" ? isPolyhedron : features !== undefined;
}

export const shapesView: View = {
  title: "Shapes",
  parameters: ["shape", "show", "up"],

  async open(context) {
    const { daemon, route } = context;
    const marks = marksOf(route);
    const linked = route.get("shape");
    const first = await awaitShapes(context);
    let shapes = [...first];
    let wanted = linked ?? first[0].id;
    let solid: Solid | undefined;

    const toggles = MARKS.map((mark) =>
      toggle(TITLES[mark], marks.has(mark), (on) => {
        marks[on ? "add" : "delete"](mark);
        route.set({ show: [...marks].join() });
        if (solid) solid.outline.visible = marks.has("outline");
        stage.redraw();
      }),
    );
    const stage = new Stage(
      context,
      "The shape",
      h("div", { class: "choice", role: "group", "aria-label": "What to mark" }, toggles),
    );
    const details = h("div");

    const display = async () => {
      const known = shapes.find(({ id, names }) => id === wanted || names.includes(wanted));
      // Afresh each time, so that browsing holds one shape in memory.
      const model = await new Models(daemon).get(wanted, known);
      if (solid) discard(solid);
      solid = new Solid(model, stage.palette.kinematic, 1, stage.palette.edge);
      solid.outline.visible = marks.has("outline");
      stage.world.add(solid);
      stage.subject = () => model.bounds;
      const size = model.bounds.getSize(new Vector3()).length();
      stage.annotate = (pen) => {
        if (model.definition?.case === "point") pen.dot(new Vector3(), "a", 5);
        if (model.features) drawFeatures(pen, model.features, marks, size);
      };
      stage.ground(model.bounds);
      stage.fit();
      MARKS.forEach((mark, i) => toggles[i]?.toggleAttribute("disabled", !offers(model, mark)));
      const nameOf = (id: string) => shapes.filter((shape) => shape.id === id).map(titleOf)[0];
      fill(details, shapeDetails(model, nameOf));
      list.mark(model.info.id);
      route.set({ shape: model.info.id });
    };
    const refresh = coalesced(display, context.complain);
    const list = new ShapeList((reference) => {
      wanted = reference;
      refresh();
    });
    list.update(shapes);
    await display();
    context.show(workbench(list.element, stage.element, details));

    // A long list is costly to fetch.
    const period = () => 3000 + 5 * shapes.length;
    await sleep(period(), daemon.signal);
    await repeat(daemon.signal, async () => {
      list.update((shapes = await listShapes(daemon)));
      return period();
    });
  },
};
