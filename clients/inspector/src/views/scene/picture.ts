import type { Object3D } from "three";
import { doubles } from "../../daemon/columns";
import { contactRows } from "../../daemon/contacts";
import type { RecordedQuery } from "../../daemon/contract";
import type { ViewContext } from "../../shell/view";
import type { Pen } from "../../stage/pen";
import { discard, Solid } from "../../stage/solids";
import { Stage } from "../../stage/stage";
import { Bodies } from "./bodies";
import { Crowd } from "./crowd";
import type { Frame } from "./frame";
import {
  drawQuery,
  drawReplay,
  focusOf,
  hasMoved,
  labelBody,
  probeOf,
  type Replay,
} from "./replay";
import { drawRigging } from "./rigging";
import { Wardrobe } from "./wardrobe";

/** Past this many points, contacts are specks without normals. */
const MOST_DETAILED_POINTS = 150;
/** With more shapes than this on their way, drawing would only hold them up. */
const MOST_AWAITED_SHAPES = 50;
const TRAIL_SECONDS = 0.5;
const MOST_TRAILS = 40;

export type Subject = Frame | Replay;
export const isReplay = (subject: Subject | undefined): subject is Replay =>
  subject !== undefined && "query" in subject;

/** The drawing of a scene's frame, or of a recorded query. */
export class Picture {
  readonly stage: Stage;
  readonly wardrobe: Wardrobe;
  readonly #crowd: Crowd;
  readonly #later: Crowd;
  #subject: Subject | undefined;
  #chosen: number | undefined;
  #highlight: { shape: string; solid: Solid } | undefined;
  #probe: Object3D | undefined;
  #needsFit = true;

  constructor(
    context: ViewContext,
    private readonly recorded: () => readonly RecordedQuery[],
    act: { pick: (id: number | undefined) => void; changed: () => void },
  ) {
    const stage = (this.stage = new Stage(context, "The scene", undefined));
    const arrived = () => {
      if (context.daemon.signal.aborted) return;
      this.#dress();
      act.changed();
    };
    this.wardrobe = new Wardrobe(context.daemon, arrived, context.complain);
    this.#crowd = new Crowd(this.wardrobe.modelOf, stage.palette);
    this.#later = new Crowd(this.wardrobe.modelOf, stage.palette, "muted");
    stage.world.add(this.#crowd, this.#later);
    stage.annotate = (pen) => this.#annotate(pen);
    stage.subject = () =>
      isReplay(this.#subject)
        ? focusOf(this.#subject, this.wardrobe.modelOf)
        : this.#crowd.bounds().action;
    stage.onPick((raycaster) => act.pick(this.#crowd.pick(raycaster)));
  }

  get bodies(): Bodies {
    return this.#crowd.bodies;
  }

  show(subject: Subject | undefined, chosen: number | undefined): void {
    this.#needsFit ||= subject !== this.#subject && (isReplay(subject) || isReplay(this.#subject));
    [this.#subject, this.#chosen] = [subject, chosen];
    this.#dress();
  }

  #dress(): void {
    if (this.wardrobe.pending > MOST_AWAITED_SHAPES) return;
    const { stage, wardrobe } = this;
    const subject = this.#subject;
    this.#crowd.show(isReplay(subject) ? subject.seen : (subject?.bodies ?? new Bodies()));
    if (isReplay(subject)) this.#later.show(subject.atTick, (row) => hasMoved(subject, row));
    else this.#later.show(new Bodies());
    if (this.#probe) discard(this.#probe);
    const probe = isReplay(subject) && subject.query.shape && wardrobe.modelOf(subject.query.shape);
    this.#probe = probe ? probeOf(subject.query, probe, stage.palette) : undefined;
    if (this.#probe) stage.world.add(this.#probe);
    this.#light();

    if (this.#needsFit && (isReplay(subject) || this.bodies.ids.length > 0)) {
      const { all } = this.#crowd.bounds();
      const focus = stage.subject() ?? all;
      stage.ground(all.union(focus));
      stage.fit(focus);
      this.#needsFit = wardrobe.pending > 0;
    }
    stage.redraw();
  }

  /** Outlines the chosen body, through whatever hides it. */
  #light(): void {
    const body = this.bodies.find(this.#chosen);
    const model = body && this.wardrobe.modelOf(body.shape);
    if (this.#highlight && this.#highlight.shape !== body?.shape) {
      discard(this.#highlight.solid);
      this.#highlight = undefined;
    }
    if (!body || !model) return;
    this.#highlight ??= { shape: body.shape, solid: new Solid(model, this.stage.palette.text, 1) };
    const { solid } = this.#highlight;
    solid.skin.visible = solid.outline.material.depthTest = false;
    solid.outline.renderOrder = 1;
    solid.position.copy(body.pose.position);
    solid.quaternion.copy(body.pose.rotation).normalize();
    this.stage.world.add(solid);
  }

  #annotate(pen: Pen): void {
    const subject = this.#subject;
    if (isReplay(subject)) drawReplay(pen, subject, this.wardrobe.modelOf);
    else if (subject) this.#annotateFrame(pen, subject);
  }

  #annotateFrame(pen: Pen, subject: Frame): void {
    const points = doubles(subject.contacts?.points);
    if (points.length > 3 * MOST_DETAILED_POINTS) {
      pen.specks(points, "contact", 2);
    } else {
      for (const { normal, points: corners } of contactRows(subject.contacts)) {
        for (const { onA } of corners) {
          pen.line(onA, onA.clone().addScaledVector(normal, 13 * pen.pixelAt(onA)), "contact", {
            width: 1.25,
          });
          pen.dot(onA, "contact", 3);
        }
      }
    }
    if (subject.rigging) drawRigging(pen, subject.rigging, subject.bodies, this.#chosen);
    const recent = this.recorded().filter(
      ({ tickTime }) => tickTime <= subject.time && tickTime > subject.time - TRAIL_SECONDS,
    );
    for (const query of recent.slice(-MOST_TRAILS)) drawQuery(pen, query, false);
    const body = subject.bodies.find(this.#chosen);
    if (body)
      labelBody(pen, body.pose, this.wardrobe.modelOf(body.shape), `Body ${body.id}`, "text");
  }
}
