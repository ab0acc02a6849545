import { equals } from "@bufbuild/protobuf";
import type { Daemon } from "../../daemon/connection";
import {
  InspectorService,
  type RecordedQuery,
  RecordedQuery_Kind,
  RecordedQuerySchema,
  type RecordingInfo,
} from "../../daemon/contract";
import { type Child, h, refill } from "../../dom/element";
import { count, counted, duration } from "../../dom/numbers";
import { button, hint, section, swatch } from "../../dom/widgets";
import { refillLive } from "./lists";
import { clock } from "./timeline";

const RECORD_SECONDS = 600;
/** While more keep coming. At rest, all are listed. */
const MOST_SHOWN_LIVE = 100;

export function nameOf({ kind, serial }: RecordedQuery): string {
  return `${kind === RecordedQuery_Kind.RAY ? "Ray" : kind === RecordedQuery_Kind.PROBE ? "Probe" : "Slide"} ${serial.toString()}`;
}

export function outcomeOf({ kind, expired, hit, hits }: RecordedQuery): string {
  const isSlide = kind === RecordedQuery_Kind.SLIDE;
  if (expired) return "expired";
  if (!hit) return isSlide ? "moved freely" : "missed";
  const bodies = [...new Set(hits.map(({ body }) => body))];
  const which =
    bodies.length > 1
      ? counted(bodies.length, "body", "bodies")
      : bodies.map((body) => `body ${body}`).join();
  return which
    ? `${isSlide ? "met" : "hit"} ${which}`
    : isSlide
      ? "was blocked"
      : "hit, or its set did";
}

/** A scene's recording of queries: its buttons and its list. */
export class Recording {
  readonly element: HTMLElement;
  /** Oldest first. */
  queries: RecordedQuery[] = [];
  #info: RecordingInfo | undefined;
  readonly #controls = h("div");
  readonly #rows = h("ul", { class: "rows", "aria-label": "Recorded queries" });
  #shown: { isLive: boolean; serial: bigint | undefined } = { isLive: true, serial: undefined };
  /** What the rows were last made from. */
  #listed: unknown[] = [];

  constructor(
    private readonly daemon: Daemon,
    private readonly scene: string,
    private readonly act: { visit: (serial: bigint) => void; complain: (error: unknown) => void },
  ) {
    this.element = section("Rays, probes and slides", this.#controls, this.#rows);
    this.element.className = "stream";
    this.draw();
  }

  get isOn(): boolean {
    return (this.#info?.secondsLeft ?? 0) > 0;
  }

  /** Returns whether anything changed. */
  async poll(): Promise<boolean> {
    const before = this.queries;
    const last = before.at(-1);
    const list = (afterSerial: bigint) =>
      this.daemon.call(InspectorService.method.listRecordedQueries, {
        scene: this.scene,
        afterSerial,
      });
    // Serials start again with the scene or the daemon, so the last one is asked for once more.
    let { recording, queries } = await list(last ? last.serial - 1n : 0n);
    const goesOn = last && queries[0] && equals(RecordedQuerySchema, last, queries[0]);
    if (last && !goesOn) ({ recording, queries } = await list(0n));
    if (this.queries !== before) return false;
    const changed = goesOn ? queries.length > 1 : before.length + queries.length > 0;
    if (changed) {
      const all = goesOn ? [...before, ...queries.slice(1)] : queries;
      this.queries = all.slice(Math.max(0, all.length - (recording?.count ?? 0)));
    }
    this.#info = recording;
    this.draw();
    return changed;
  }

  draw(shown = this.#shown): void {
    const { isLive, serial } = (this.#shown = shown);
    const [held, skipped] = [this.#info?.count ?? 0, this.#info?.skipped ?? 0n];
    const order = (seconds: number, clear: boolean) => () =>
      void this.#order(seconds, clear).catch(this.act.complain);
    refill(
      this.#controls,
      h(
        "div",
        { class: "row" },
        this.isOn
          ? button("Stop", "stop", {
              class: "recording",
              "data-key": "record",
              onclick: order(0, false),
            })
          : button("Record", "record", {
              "data-key": "record",
              onclick: order(RECORD_SECONDS, false),
            }),
        !this.isOn && held > 0 && button("Clear", undefined, { onclick: order(0, true) }),
        (this.isOn || held > 0) &&
          h("small", {}, `${count(held)} held`, skipped > 0 && `, ${count(skipped)} skipped`),
      ),
      held === 0 &&
        hint(
          this.isOn
            ? "Waiting for queries."
            : "Record them to see each against the poses that it saw.",
        ),
    );
    const isFlowing = isLive && this.isOn;
    const listed = [this.queries, serial, isFlowing];
    if (listed.every((part, i) => part === this.#listed[i])) return;
    refillLive(this.#rows, isFlowing, () => {
      this.#listed = listed;
      return this.queries
        .slice(isFlowing ? -MOST_SHOWN_LIVE : 0)
        .reverse()
        .map((query) => this.#row(query, serial));
    });
  }

  #row(query: RecordedQuery, chosen: bigint | undefined): Child {
    const { serial, time, tickTime } = query;
    const when = time < tickTime ? `${duration(tickTime - time)} back` : clock(time);
    const text = h(
      "span",
      {},
      swatch(query.hit ? "contact" : "static hollow"),
      " ",
      h("b", {}, nameOf(query)),
      ` ${outcomeOf(query)}`,
    );
    const attributes = {
      "data-key": String(serial),
      "aria-current": serial === chosen && "true",
      onclick: () => this.act.visit(serial),
    };
    return h("li", {}, h("button", attributes, text, h("small", {}, when)));
  }

  async #order(seconds: number, clear: boolean): Promise<void> {
    const request = { scene: this.scene, seconds, clear };
    this.#info = (await this.daemon.call(InspectorService.method.recordQueries, request)).recording;
    await this.poll();
  }
}
