import type { ShapeInfo } from "../../daemon/contract";
import { parsePose } from "../../daemon/pose";
import { causeOf } from "../../dom/widgets";
import type { View, ViewContext } from "../../shell/view";
import { Models } from "../../stage/models";
import { awaitShapes } from "../shapes/empty";
import { PairBench } from "./bench";
import { type Case, parseMargin, type Placed, restingOn, type Side, SIDES } from "./case";

async function linkedCase(
  { route }: ViewContext,
  models: Models,
  shapes: [ShapeInfo, ...ShapeInfo[]],
): Promise<Case> {
  const [poseA, poseB] = SIDES.map((side) =>
    parsePose(`pose-${side}`, route.get(`pose-${side}`) ?? "0,0,0"),
  );
  const margin = parseMargin(route.get("margin") ?? "0");
  // Hulls and boxes have the most to show: closed, and with few faces.
  const likely = [
    ...shapes.filter((shape) => shape.solid && shape.faceCount >= 4 && shape.faceCount < 200),
    ...shapes,
  ];
  const load = (side: Side, otherwise: ShapeInfo) => {
    const reference = route.get(side) ?? otherwise.id;
    return models
      .get(
        reference,
        shapes.find(({ id }) => id === reference),
      )
      .catch((error: unknown) => {
        throw new Error(causeOf(error).replace(/^shape:/, `${side}:`));
      });
  };
  const [first, second] = await Promise.all([
    load("a", likely[0] ?? shapes[0]),
    load("b", likely[1] ?? shapes[0]),
  ]);
  const a = { model: first, pose: poseA as Placed["pose"] };
  const up = route.get("up") === "z" ? "z" : "y";
  const pose =
    route.get("pose-b") === undefined ? restingOn(a, second, up) : (poseB as Placed["pose"]);
  return { a, b: { model: second, pose }, margin };
}

export const pairView: View = {
  title: "Pair",
  parameters: ["a", "b", "pose-a", "pose-b", "margin", "axis", "tool", "up"],

  async open(context) {
    const shapes = await awaitShapes(context);
    const models = new Models(context.daemon);
    context.show(
      new PairBench(context, models, shapes, await linkedCase(context, models, shapes)).element,
    );
  },
};
