import { isRefusal } from "../../daemon/connection";
import { type Event, InspectorService, type SceneInfo } from "../../daemon/contract";
import { coalesced, repeat } from "../../daemon/pacing";
import { type Child, fill, h, refill } from "../../dom/element";
import { byteSize, count, counted, duration, parseNumber, rounded } from "../../dom/numbers";
import { causeOf, facts, section } from "../../dom/widgets";
import type { ViewContext } from "../../shell/view";
import { workbench } from "../layout";
import { bodyPanel } from "./body_panel";
import { Feed, MOST_CONTACT_PAIRS } from "./feed";
import { bodiesOf, eventRows, legend, refillLive } from "./lists";
import { isReplay, Picture, type Subject } from "./picture";
import { Recording } from "./recording";
import { replayOf, replayPanel } from "./replay";
import { partOf, settingsOf, tallies } from "./simulation_facts";
import { Timeline } from "./timeline";

const MOST_ID = 2 ** 32 - 1;
/** Numbers that change faster cannot be read. */
const PANEL_MILLISECONDS = 200;

/** What is looked at: the present, a time, or a recorded query. */
interface Focus {
  readonly time?: number | undefined;
  readonly serial?: bigint | undefined;
}

/** Follows one scene. */
export class Player {
  readonly element: HTMLElement;
  /** While it is gone, what the page has kept can still be seen. */
  exists = true;
  readonly #feed: Feed;
  readonly #picture: Picture;
  readonly #timeline: Timeline;
  readonly #recording: Recording;
  readonly #note = h("p", { class: "note", role: "status" });
  readonly #facts = h("div");
  readonly #replay = h("section", { "aria-label": "Recorded query" });
  readonly #bodyId = h("input", {
    inputmode: "numeric",
    placeholder: "id",
    "aria-label": "Body id",
  });
  readonly #body = h("div");
  readonly #settings = h("section", { "aria-label": "Simulation" });
  readonly #legend = h("div");
  readonly #events = h("ul", { class: "rows", "aria-label": "Events" });
  readonly #fetch = coalesced(
    () => this.#fetchFocus(),
    (error) => this.#show(undefined, causeOf(error)),
  );
  #focus: Focus;
  #chosen: number | undefined;
  #subject: Subject | undefined;
  #trouble: string | undefined;
  #panelsDue = 0;

  constructor(
    private readonly context: ViewContext,
    info: SceneInfo,
    picker: Child,
  ) {
    const { daemon, route, complain } = context;
    const [time, serial] = [route.get("time"), route.wholeNumber("query", Number.MAX_SAFE_INTEGER)];
    this.#focus = {
      time: time === undefined ? time : parseNumber("time", time),
      serial: serial === undefined ? serial : BigInt(serial),
    };
    this.#chosen = route.wholeNumber("body", MOST_ID);
    this.#bodyId.value = String(this.#chosen ?? "");
    this.#bodyId.addEventListener("input", () => {
      const text = this.#bodyId.value.trim();
      const isId = /^\d+$/.test(text) && Number(text) <= MOST_ID;
      this.#bodyId.ariaInvalid = String(!isId && text !== "");
      this.#choose(isId ? Number(text) : undefined);
    });

    this.#feed = new Feed(daemon, info);
    this.#recording = new Recording(daemon, info.name, {
      visit: (one) => this.#look({ serial: one }),
      complain,
    });
    this.#picture = new Picture(context, () => this.#recording.queries, {
      pick: (id) => this.#pick(id),
      changed: () => this.#drawPanels(),
    });
    this.#timeline = new Timeline({
      toggle: () => this.#toggle(),
      seek: (to) => this.#look({ time: to }),
    });
    this.#picture.stage.element.append(this.#note);
    const events = section("Events", this.#events);
    events.className = "stream";
    const body = h(
      "section",
      { "aria-label": "Body" },
      h("div", { class: "row" }, h("h2", {}, "Body"), this.#bodyId),
      this.#body,
    );
    this.element = workbench(
      [
        h("section", { "aria-label": "Scene" }, picker, this.#facts),
        this.#replay,
        body,
        this.#settings,
      ],
      [this.#picture.stage.element, this.#timeline.element],
      [events, this.#recording.element, section("Colours", this.#legend)],
    );
    this.#drawPanels();
    this.#fetch();
  }

  get #isLive(): boolean {
    return this.#focus.time === undefined && this.#focus.serial === undefined;
  }

  /** Ends only by failing. */
  run(): Promise<never> {
    const { signal } = this.context.daemon;
    const whileItExists = (work: () => Promise<number>) =>
      repeat(signal, async () => {
        try {
          if (this.exists) return await work();
        } catch (error) {
          this.exists = !isRefusal(error, "not_found");
          if (this.exists) this.#show(undefined, causeOf(error));
        }
        this.#drawPanels();
        return this.exists ? 2000 : 500;
      });
    const pollRecording = async () => {
      if (await this.#recording.poll()) this.#picture.stage.redraw();
      return this.#recording.isOn ? 250 : 2000;
    };
    return Promise.race([whileItExists(() => this.#follow()), whileItExists(pollRecording)]);
  }

  async #follow(): Promise<number> {
    const focus = this.#focus;
    if (!this.#isLive) return PANEL_MILLISECONDS;
    const frame = await this.#feed.poll(this.#chosen);
    if (focus !== this.#focus) this.#feed.invalidate();
    else if (frame) this.#show(frame, frame.contactsError);
    if (performance.now() >= this.#panelsDue) this.#drawPanels();
    return this.#feed.period;
  }

  async #fetchFocus(): Promise<void> {
    const focus = this.#focus;
    const { time, serial } = focus;
    let subject = this.#subject;
    if (serial !== undefined && !(isReplay(subject) && subject.query.serial === serial)) {
      const request = { scene: this.#feed.info.name, serial };
      subject = replayOf(
        await this.context.daemon.call(InspectorService.method.getRecordedQuery, request),
      );
    } else if (serial === undefined && time !== undefined) {
      subject = await this.#feed.at(time, this.#chosen);
    }
    if (!this.#isLive) this.#show(subject, isReplay(subject) ? undefined : subject?.contactsError);
  }

  #look(focus: Focus): void {
    this.#focus = focus;
    this.context.route.set({ time: focus.time?.toString(), query: focus.serial?.toString() });
    this.#feed.invalidate();
    this.#drawPanels();
    this.#fetch();
  }

  #toggle(): void {
    const shown = isReplay(this.#subject) ? undefined : this.#subject;
    this.#look(this.#isLive ? { time: shown?.time ?? this.#feed.info.time } : {});
  }

  #choose(id: number | undefined): void {
    this.#chosen = id;
    this.context.route.set({ body: id?.toString() });
    this.#show(this.#subject, this.#trouble);
    this.#drawPanels();
    this.#fetch();
  }

  #pick(id: number | undefined): void {
    Object.assign(this.#bodyId, { value: String(id ?? ""), ariaInvalid: null });
    this.#choose(id);
  }

  #show(subject: Subject | undefined, trouble: string | undefined): void {
    [this.#subject, this.#trouble] = [subject, trouble];
    this.#picture.show(subject, this.#chosen);
    if (isReplay(subject))
      this.#timeline.showTime(
        subject.query.time,
        subject.query.time === subject.query.tickTime ? subject.query.tick : undefined,
      );
    else if (subject) this.#timeline.showTime(subject.time, subject.tick);
    if (!subject) this.#feed.invalidate();
    if (!this.#isLive || !subject) this.#drawPanels();
  }

  #drawPanels(): void {
    this.#panelsDue = performance.now() + PANEL_MILLISECONDS;
    const { info, events, span } = this.#feed;
    const subject = this.#subject;
    const [replay, frame] = isReplay(subject) ? [subject, undefined] : [undefined, subject];
    const { historySeconds = 0, margin = 0, simulation } = info.options ?? {};
    refill(
      this.#facts,
      facts(
        ["Bodies", count(frame?.bodies.ids.length ?? info.bodyCount)],
        frame && ["Pairs in contact", partOf(frame.pairCount, MOST_CONTACT_PAIRS)],
        ...(simulation && frame ? tallies(frame) : []),
        ["History", historySeconds > 0 ? duration(historySeconds) : "none"],
        margin > 0 && ["Margin", rounded(margin)],
        ["Memory", byteSize(Number(info.memoryBytes))],
      ),
    );
    refill(this.#settings, simulation && [h("h2", {}, "Simulation"), settingsOf(simulation)]);
    refill(this.#legend, legend(simulation !== undefined));
    refill(this.#replay, replay && replayPanel(replay));
    const { bodies, wardrobe } = this.#picture;
    const up = this.context.route.get("up");
    refill(
      this.#body,
      bodyPanel(this.#chosen, {
        bodies,
        frame,
        modelOf: wardrobe.modelOf,
        sceneMargin: margin,
        up,
      }),
    );
    const visit = (event: Event) => {
      this.#pick(bodiesOf(event).at(-1) ?? this.#chosen);
      this.#look({ time: event.time });
    };
    refillLive(this.#events, this.#isLive, () => eventRows(events, visit));
    this.#recording.draw({ isLive: this.#isLive, serial: this.#focus.serial });
    this.#timeline.steer(
      span,
      this.#isLive ? undefined : (this.#focus.time ?? replay?.query.time ?? info.time),
    );
    const lack =
      wardrobe.pending > 0
        ? `Fetching ${counted(wardrobe.pending, "shape")}…`
        : frame?.bodies.ids.length === 0 && "This scene has no bodies.";
    const note =
      this.#trouble ??
      (this.exists ? lack : "This scene is gone. If it is made again, it will show here.");
    if (this.#note.textContent !== (note || "")) fill(this.#note, note);
  }
}
