import { fill, h } from "../../dom/element";
import { icon } from "../../dom/icons";
import { count } from "../../dom/numbers";

const NOTCHES = 500;

export const clock = (time: number) => `${time.toFixed(3)} s`;

/** Pause, and a slider through the history. */
export class Timeline {
  readonly element: HTMLElement;
  readonly #play = h("button", { class: "play" });
  readonly #slider = h("input", {
    type: "range",
    min: 0,
    max: NOTCHES,
    value: NOTCHES,
    "aria-label": "Time",
  });
  readonly #start = h("small");
  readonly #now = h("span", { class: "now" });
  #span: readonly [number, number] = [0, 0];
  #isLive: boolean | undefined;

  constructor(act: { toggle: () => void; seek: (time: number) => void }) {
    this.#play.addEventListener("click", act.toggle);
    this.#slider.addEventListener("input", () => {
      const [start, end] = this.#span;
      const share = this.#slider.valueAsNumber / NOTCHES;
      // Short enough for a link.
      const time = Number((start + share * (end - start)).toFixed(6));
      act.seek(share === 1 ? end : Math.min(Math.max(time, start), end));
    });
    this.element = h(
      "div",
      { class: "timeline" },
      this.#play,
      this.#start,
      this.#slider,
      this.#now,
    );
  }

  /** `wanted` is where the slider stands: nothing while the view is live. */
  steer(span: readonly [number, number], wanted: number | undefined): void {
    const [start, end] = (this.#span = span);
    const isLive = wanted === undefined;
    if (isLive !== this.#isLive)
      fill(this.#play, icon(isLive ? "pause" : "play"), isLive ? "Pause" : "Go live");
    this.#isLive = isLive;
    this.element.classList.toggle("live", isLive);
    this.#slider.disabled = start >= end;
    this.#slider.valueAsNumber = Math.round(
      NOTCHES * (isLive || start >= end ? 1 : (wanted - start) / (end - start)),
    );
    this.#slider.ariaValueText = isLive ? "Live" : clock(wanted);
    this.#start.textContent = start < end ? `−${(end - start).toFixed(1)} s` : "No history";
  }

  showTime(time: number, tick: bigint | undefined): void {
    fill(
      this.#now,
      h("b", {}, clock(time)),
      " ",
      h("small", {}, tick === undefined ? "rewound" : `tick ${count(tick)}`),
    );
  }
}
