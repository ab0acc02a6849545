// One recorded query, among the bodies as it saw them.
import { Box3, Group, Vector3 } from "three";
import type { GetRecordedQueryResponse, RecordedQuery } from "../../daemon/contract";
import { matrixOf, type Pose, poseOf, vectorOf } from "../../daemon/pose";
import { type Child, h } from "../../dom/element";
import { count, duration, rounded, triple } from "../../dom/numbers";
import { facts, hint } from "../../dom/widgets";
import type { Model } from "../../stage/models";
import type { Hue, Palette } from "../../stage/palette";
import type { Pen } from "../../stage/pen";
import { Solid } from "../../stage/solids";
import { Bodies, isStatic } from "./bodies";
import { bits } from "./body_panel";
import { nameOf, outcomeOf } from "./recording";
import { clock } from "./timeline";

export interface Replay {
  readonly query: RecordedQuery;
  readonly seen: Bodies;
  readonly atTick: Bodies;
}

export function replayOf({ query, seen, atTick }: GetRecordedQueryResponse): Replay {
  if (!query) throw new Error("The daemon sent no query.");
  return { query, seen: new Bodies(seen), atTick: new Bodies(atTick) };
}

/** Where it got to: a slide's end, else its first hit, else where it was sent. */
function stopOf({ start, end, reached, hits }: RecordedQuery): Pose {
  const [from, to] = [poseOf(start), poseOf(end ?? start)];
  if (reached) return { position: vectorOf(reached), rotation: from.rotation };
  const share = Math.min(1, ...hits.map(({ fraction }) => fraction));
  return {
    position: from.position.lerp(to.position, share),
    rotation: from.rotation.normalize().slerp(to.rotation.normalize(), share),
  };
}

/** A probe's or a slide's shape, at its start and where it got to. */
export function probeOf(query: RecordedQuery, model: Model, palette: Palette): Group {
  const poses = query.end ? [poseOf(query.start), stopOf(query)] : [poseOf(query.start)];
  const solids = poses.map(({ position, rotation }, i) => {
    const solid = new Solid(model, palette.b, i === poses.length - 1 ? 0.4 : 0.1);
    solid.position.copy(position);
    solid.quaternion.copy(rotation).normalize();
    return solid;
  });
  return new Group().add(...solids);
}

/** Around the body that it hit or came nearest to, which is the first that moves. */
export function focusOf(
  { query, seen, atTick }: Replay,
  modelOf: (shape: string) => Model | undefined,
): Box3 {
  const [from, to] = [poseOf(query.start).position, poseOf(query.end ?? query.start).position];
  const index = seen.states.findIndex((state) => !isStatic(state));
  const body = index < 0 ? undefined : seen.row(index);
  const sizeOf = (shape: string) =>
    shape ? (modelOf(shape)?.bounds.getSize(new Vector3()).length() ?? 1) : 0;
  const points = [body?.pose.position ?? [], atTick.find(body?.id)?.pose.position ?? []].flat();
  if (query.hit || query.shape) points.push(stopOf(query).position);
  if (!body || query.shape) points.push(from);
  if (!body && !query.hit) points.push(to);
  return new Box3()
    .setFromPoints(points)
    .expandByScalar(0.9 * Math.max(sizeOf(query.shape), sizeOf(body?.shape ?? "")));
}

export function drawQuery(pen: Pen, query: RecordedQuery, isChosen: boolean): void {
  const [from, to, stop] = [
    poseOf(query.start).position,
    poseOf(query.end ?? query.start).position,
    stopOf(query).position,
  ];
  const hue = query.hit ? "contact" : "muted";
  if (isChosen) pen.line(query.reached ? from : stop, to, "muted", { width: 1.25, dashed: true });
  pen.line(from, stop, hue, { width: isChosen ? 2.5 : 1, arrow: isChosen && !query.hit });
  pen.dot(from, hue, isChosen ? 3.5 : 2, true);
  for (const hit of query.hits) {
    const point = vectorOf(hit.point);
    if (isChosen)
      pen.line(
        point,
        point.clone().addScaledVector(vectorOf(hit.normal), 44 * pen.pixelAt(point)),
        "axis",
        { arrow: true },
      );
    pen.dot(point, "contact", isChosen ? 5 : 3);
  }
}

/** Of a row of `atTick`. */
export function hasMoved({ seen, atTick }: Replay, row: number): boolean {
  const { id, pose } = atTick.row(row);
  const then = seen.find(id)?.pose;
  return !then?.position.equals(pose.position) || !then.rotation.equals(pose.rotation);
}

/** How far above `top` the drawing shows the highest corner of `bounds`. */
function pixelsAbove(pen: Pen, top: Vector3, { min, max }: Box3): number {
  const height = (point: Vector3) => -(pen.project(point)?.y ?? Infinity);
  const corners = [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );
  return Math.max(...corners.map(height)) - height(top);
}

/** Just above it. */
export function labelBody(pen: Pen, pose: Pose, model: Model | undefined, text: string, hue: Hue) {
  const bounds = model?.bounds.clone().applyMatrix4(matrixOf(pose));
  const top = bounds?.getCenter(new Vector3()) ?? pose.position.clone();
  if (bounds)
    top.addScaledVector(pen.camera.up, bounds.getSize(new Vector3()).dot(pen.camera.up) / 2);
  // Clear of a flat body that is seen from above, but not far from the middle of a floor.
  const raise = 14 + Math.min(Math.max(bounds ? pixelsAbove(pen, top, bounds) : 0, 8), 48);
  // The same body is labelled in two places, which may be close.
  if (!pen.label(top, text, hue, raise)) pen.label(top, text, hue, raise + 24);
}

/** Says which of the two places of each body that was hit is which. */
export function drawReplay(
  pen: Pen,
  { query, seen, atTick }: Replay,
  modelOf: (shape: string) => Model | undefined,
): void {
  drawQuery(pen, query, true);
  const nearest = seen.ids[seen.states.findIndex((state) => !isStatic(state))];
  for (const id of new Set([...query.hits.map(({ body }) => body), nearest])) {
    const [then, later] = [seen.find(id), atTick.find(id)];
    if (!then || isStatic(then.state)) continue;
    labelBody(pen, then.pose, modelOf(then.shape), `${then.id} as seen`, "text");
    if (!later || later.pose.position.equals(then.pose.position)) continue;
    pen.line(then.pose.position, later.pose.position, "muted", {
      width: 1.25,
      dashed: true,
      arrow: true,
    });
    labelBody(
      pen,
      later.pose,
      modelOf(later.shape),
      `${then.id} at tick ${count(query.tick)}`,
      "muted",
    );
  }
}

export function replayPanel({ query, atTick }: Replay): Child {
  const lag = query.tickTime - query.time;
  const [hit] = query.hits;
  return [
    h("h1", {}, `${nameOf(query)} ${outcomeOf(query)}`),
    facts(
      [
        "Looked at",
        clock(query.time) +
          (lag === 0 ? "" : `, ${duration(Math.abs(lag))} ${lag > 0 ? "back" : "ahead"}`),
      ],
      ["Asked at", `${clock(query.tickTime)}, tick ${count(query.tick)}`],
      ["From", triple(poseOf(query.start).position, 3)],
      query.end && ["To", triple(poseOf(query.end).position, 3)],
      query.reached && ["Reached", triple(vectorOf(query.reached), 3)],
      hit && ["Hit at", triple(vectorOf(hit.point), 3)],
      hit &&
        (query.end ? ["Fraction", rounded(hit.fraction)] : ["Distance", rounded(hit.distance)]),
      hit && hit.part > 0 && ["Part", String(hit.part)],
      ["Mask", bits(query.mask)],
      query.ignoreGroup > 0 && ["Ignores group", String(query.ignoreGroup)],
    ),
    hint(
      query.expired
        ? "Its time was outside the history, so it saw nothing."
        : "Only the bodies near its path are kept.",
      atTick.ids.length > 0 && " Outlines show where they stood when it was asked.",
    ),
  ];
}
