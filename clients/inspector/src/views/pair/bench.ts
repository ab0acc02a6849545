import { Box3 } from "three";
import type { ShapeInfo } from "../../daemon/contract";
import { coalesced } from "../../daemon/pacing";
import { floatText, poseText } from "../../daemon/pose";
import { fill, h, refill } from "../../dom/element";
import { causeOf, choice, command, copyButton, section } from "../../dom/widgets";
import type { ViewContext } from "../../shell/view";
import type { Models } from "../../stage/models";
import { discard, Solid } from "../../stage/solids";
import { Stage } from "../../stage/stage";
import { workbench } from "../layout";
import { BodyCard, field } from "./body_card";
import {
  type Answer,
  ask,
  type Case,
  commandOf,
  FAMILIES,
  type Family,
  parseMargin,
  type Placed,
  type Side,
  SIDES,
} from "./case";
import { axesSection, contactSection, verdict } from "./findings";
import { Handles, type Tool } from "./handles";
import { drawAnswer } from "./marks";

const TOOLS = [
  ["move", "Move", "move"],
  ["turn", "Turn", "turn"],
  ["look", "Look"],
] as const;

/** The Pair view's parts, kept in step with its case. */
export class PairBench {
  readonly element: HTMLElement;
  readonly #stage: Stage;
  readonly #handles: Handles;
  readonly #cards: Record<Side, BodyCard>;
  readonly #solids: Partial<Record<Side, Solid>> = {};
  readonly #wanted: Partial<Record<Side, string>> = {};
  readonly #verdict = h("section", { class: "verdict", role: "status" });
  readonly #findings = h("div");
  readonly #command = command("");
  readonly #ask = coalesced(
    () => this.#answerCase(),
    (error) => this.#refuse(error),
  );
  #answer: Answer | undefined;
  #family: Family | undefined;
  #held: Side = "b";

  constructor(
    private readonly context: ViewContext,
    private readonly models: Models,
    private readonly shapes: readonly ShapeInfo[],
    private pair: Case,
  ) {
    const { route, daemon } = context;
    this.#family = route.oneOf("axis", FAMILIES);
    const tool = route.oneOf("tool", ["move", "turn", "look"]) ?? "move";
    const use = (chosen: Tool) => {
      route.set({ tool: chosen === "move" ? undefined : chosen });
      this.#handles.use(chosen);
    };
    const hold = (side: Side) => {
      this.#handles.hold(this.pair[(this.#held = side)]);
      this.#stage.redraw();
    };
    const tools = [
      choice(
        "Which body to drag",
        [
          ["a", "A"],
          ["b", "B"],
        ],
        this.#held,
        hold,
      ),
      choice("Tool", TOOLS, tool, use),
    ];
    const stage = (this.#stage = new Stage(context, "The pair", tools));
    stage.subject = () => this.#bounds();
    stage.annotate = (pen) => this.#answer && drawAnswer(pen, this.#answer, this.#axis());
    this.#handles = new Handles(stage, daemon.signal, (pose) =>
      this.#place(this.#held, { ...this.pair[this.#held], pose }),
    );
    this.#handles.use(tool);

    const card = (side: Side) =>
      new BodyCard(side, shapes, pair[side], {
        shape: (id) => void this.#choose(side, id).catch(context.complain),
        pose: (pose) => this.#place(side, { ...this.pair[side], pose }),
      });
    this.#cards = { a: card("a"), b: card("b") };
    const fault = h("p", { class: "fault", role: "alert" });
    const margin = field("Margin", fault, (text) =>
      this.#change({ ...this.pair, margin: parseMargin(text) }),
    );
    margin.value = floatText(pair.margin);
    const share = h(
      "div",
      { class: "row" },
      copyButton("Copy link", "link", () => route.flush()),
      copyButton("Copy command", "copy", () => commandOf(this.pair)),
    );
    this.element = workbench(
      [
        this.#cards.a.element,
        this.#cards.b.element,
        h(
          "section",
          {},
          h(
            "div",
            { class: "vector whole", title: "A gap of up to this is a hit" },
            h("span", {}, "Margin"),
            margin,
          ),
          fault,
        ),
        section("Reproduce", this.#command, share),
      ],
      stage.element,
      [this.#verdict, this.#findings],
    );
    for (const side of SIDES) this.#dress(side);
    this.#change(pair);
    this.#frame();
  }

  #axis() {
    const axes = this.#answer?.axes ?? [];
    return (
      axes.find(({ family }) => family === this.#family) ?? axes.find(({ decides }) => decides)
    );
  }

  /** Of the solids themselves, which is tighter than their turned bounds. */
  #bounds(): Box3 {
    const bounds = new Box3();
    for (const solid of Object.values(this.#solids)) {
      solid.updateMatrixWorld();
      bounds.expandByObject(solid.skin, true);
    }
    return bounds;
  }

  #frame(): void {
    this.#stage.ground(this.#bounds());
    this.#stage.fit();
  }

  #dress(side: Side): void {
    const old = this.#solids[side];
    if (old) discard(old);
    this.#stage.world.add(
      (this.#solids[side] = new Solid(this.pair[side].model, this.#stage.palette[side], 0.15)),
    );
  }

  async #choose(side: Side, id: string): Promise<void> {
    this.#wanted[side] = id;
    const model = await this.models.get(
      id,
      this.shapes.find((shape) => shape.id === id),
    );
    // A large shape may arrive after one that was chosen later.
    if (this.#wanted[side] !== id) return;
    this.#place(side, { ...this.pair[side], model });
    this.#dress(side);
    this.#change(this.pair);
    this.#frame();
  }

  #place(side: Side, placed: Placed): void {
    this.#change({ ...this.pair, [side]: placed });
    this.#cards[side].show(placed);
  }

  #change(pair: Case): void {
    this.pair = pair;
    for (const side of SIDES) {
      const { model, pose } = pair[side];
      this.#solids[side]?.position.copy(pose.position);
      this.#solids[side]?.quaternion.copy(pose.rotation).normalize();
      this.context.route.set({ [side]: model.info.id, [`pose-${side}`]: poseText(pose) });
    }
    this.context.route.set({ margin: pair.margin > 0 ? floatText(pair.margin) : undefined });
    fill(this.#command, h("code", {}, commandOf(pair)));
    this.#handles.hold(pair[this.#held]);
    this.#verdict.ariaBusy = "true";
    this.#stage.redraw();
    this.#ask();
  }

  async #answerCase(): Promise<void> {
    this.#answer = await ask(this.context.daemon, this.pair);
    this.#verdict.ariaBusy = String(this.#answer.of !== this.pair);
    this.#report(this.#answer);
  }

  #report(answer: Answer): void {
    const choose = (family: Family) => {
      // A second press goes back to whichever decides.
      this.#family = this.#family === family ? undefined : family;
      this.context.route.set({ axis: this.#family });
      if (this.#answer) this.#report(this.#answer);
    };
    refill(this.#verdict, verdict(answer));
    refill(this.#findings, axesSection(answer, this.#axis(), choose), contactSection(answer));
    this.#stage.redraw();
  }

  #refuse(error: unknown): void {
    this.#answer = undefined;
    this.#verdict.ariaBusy = "false";
    fill(this.#verdict, h("h1", {}, "No answer"), h("p", { class: "fault" }, causeOf(error)));
    fill(this.#findings);
    this.#stage.redraw();
  }
}
