// The answer, drawn over the two shapes.
import { Sphere, Vector3 } from "three";
import { vectorAt } from "../../daemon/columns";
import type { Contact } from "../../daemon/contacts";
import { matrixOf } from "../../daemon/pose";
import { rounded } from "../../dom/numbers";
import { cornersOf, endsOf, middleOf } from "../../stage/features";
import type { Pen } from "../../stage/pen";
import { type Answer, type Axis, boundsOf, type Placed, SIDES } from "./case";

function placedFeature({ model, pose }: Placed, { kind, index }: Axis["features"]["a"]): Vector3[] {
  const { features } = model;
  if (!features) return [];
  const local =
    kind === "face"
      ? cornersOf(features, index)
      : kind === "edge"
        ? endsOf(features, index)
        : [vectorAt(features.vertices, index)];
  return local.map((point) => point.applyMatrix4(matrixOf(pose)));
}

/** Its least and its farthest vertex along `normal`. */
function extremes({ model, pose }: Placed, normal: Vector3): [Vector3, Vector3] {
  const vertices = model.features?.vertices ?? [];
  const local = normal.clone().applyQuaternion(pose.rotation.clone().normalize().invert());
  let [least, most] = [vectorAt(vertices, 0), vectorAt(vertices, 0)];
  for (let i = 1; 3 * i < vertices.length; i++) {
    const vertex = vectorAt(vertices, i);
    if (vertex.dot(local) < least.dot(local)) least = vertex;
    if (vertex.dot(local) > most.dot(local)) most = vertex;
  }
  return [least.applyMatrix4(matrixOf(pose)), most.applyMatrix4(matrixOf(pose))];
}

/** The two shapes' shadows on the axis, which is drawn beside them. */
function drawShadows(pen: Pen, { of }: Answer, { normal, separation }: Axis): void {
  const { center } = boundsOf(of.a).union(boundsOf(of.b)).getBoundingSphere(new Sphere());
  const aside = normal.clone().cross(pen.camera.position.clone().sub(center).normalize());
  // Seen end on, it would show nothing.
  if (aside.length() < 0.25) return;
  aside.normalize();
  if (aside.clone().transformDirection(pen.camera.matrixWorldInverse).x < 0) aside.negate();
  const pixel = pen.pixelAt(center);
  const clear = Math.max(
    ...SIDES.map((side) => extremes(of[side], aside)[1].sub(center).dot(aside)),
  );
  const onAxis = (point: Vector3, pixels: number) =>
    center
      .clone()
      .addScaledVector(aside, clear + pixels * pixel)
      .addScaledVector(normal, point.clone().sub(center).dot(normal));

  const [[startA, endA], [startB, endB]] = [extremes(of.a, normal), extremes(of.b, normal)];
  const ends = [startA, endA, startB, endB].sort((p, q) => p.clone().sub(q).dot(normal)) as [
    Vector3,
    Vector3,
    Vector3,
    Vector3,
  ];
  const beyond = (point: Vector3, pixels: number) =>
    onAxis(point, 34).addScaledVector(normal, pixels * pixel);
  pen.line(beyond(ends[0], -14), beyond(ends[3], 24), "axis", { width: 1.25, arrow: true });
  pen.line(endA, onAxis(endA, 28), "a", { width: 1, dashed: true });
  pen.line(startB, onAxis(startB, 40), "b", { width: 1, dashed: true });
  pen.line(onAxis(startA, 28), onAxis(endA, 28), "a", { width: 4 });
  pen.line(onAxis(startB, 40), onAxis(endB, 40), "b", { width: 4 });
  pen.line(onAxis(endA, 34), onAxis(startB, 34), separation > 0 ? "axis" : "contact", { width: 4 });
  const text = `${separation > 0 ? "gap" : "overlap"} ${rounded(Math.abs(separation), 3)}`;
  const spot = onAxis(middleOf([endA, startB]), 34);
  // Clear of the bars, whichever way they run, but not off the canvas.
  const across = aside.clone().transformDirection(pen.camera.matrixWorldInverse).x;
  const isCramped = pen.size.x - (pen.project(spot)?.x ?? 0) < 116 * across;
  const offset = isCramped ? -18 : 24 + 40 * across;
  pen.label(spot.addScaledVector(aside, offset * pixel), text, "axis", isCramped ? 30 : 0);
}

function drawContact(pen: Pen, { points, normal }: Contact, isLeast: boolean): void {
  const onA = points.map((point) => point.onA);
  pen.polygon(onA, "contact", isLeast ? 0.4 : 0.15, isLeast ? 2 : 1);
  for (const { onA: point, separation } of isLeast && points.length <= 24 ? points : []) {
    const onB = point.clone().addScaledVector(normal, separation);
    pen.line(point, onB, "contact", { width: 1.25, dashed: separation > 0 });
    pen.dot(onB, "contact", 3, true);
  }
  for (const point of onA) pen.dot(point, "contact", isLeast && points.length <= 24 ? 4.5 : 2.5);
}

export function drawAnswer(pen: Pen, answer: Answer, axis: Axis | undefined): void {
  const features = axis
    ? SIDES.map((side) => ({
        side,
        ...axis.features[side],
        points: placedFeature(answer.of[side], axis.features[side]),
      }))
    : [];
  if (axis) drawShadows(pen, answer, axis);
  for (const { kind, points } of features)
    pen.polygon(points, "axis", 0.16, kind === "edge" ? 4 : 2.5);

  const [least, ...others] = answer.contacts;
  for (const contact of others) drawContact(pen, contact, false);
  if (least) {
    drawContact(pen, least, true);
    const middle = middleOf(least.points.map((point) => point.onA));
    if (answer.hit) {
      pen.line(
        middle,
        middle.clone().addScaledVector(least.normal, 64 * pen.pixelAt(middle)),
        "contact",
        { width: 2.5, arrow: true },
      );
    } else {
      pen.label(
        middle.addScaledVector(least.normal, least.distance / 2),
        rounded(least.distance, 3),
        "contact",
        22,
      );
    }
  }
  for (const { side, kind, index, points } of features) {
    if (kind === "vertex") pen.dot(middleOf(points), "axis", 5);
    // Away from the contact, which it would hide.
    const reach = (point: Vector3) =>
      Math.min(...(least?.points ?? []).map(({ onA }) => onA.distanceTo(point)));
    const farthest = points.reduce((p, q) => (reach(q) > reach(p) ? q : p));
    pen.label(
      middleOf(points).lerp(farthest, kind === "face" ? 1 : 0.62),
      `${side.toUpperCase()} ${kind} ${index}`,
      "axis",
      { vertex: -20, face: 16, edge: 0 }[kind],
    );
  }
}
