// Rates and latency, from successive readings of the metrics.
import { type Child, h, svg } from "../../dom/element";
import { byteSize, compact, count, duration, rounded } from "../../dom/numbers";
import { hint, table } from "../../dom/widgets";
import type { Metrics } from "./metrics";

const CHART_POINTS = 60;
const WINDOW_SECONDS = 10;

const REQUESTS = "hullwire_requests_total";
const ERRORS = "hullwire_request_errors_total";

const GAUGES: readonly (readonly [
  string,
  (now: Metrics, before: Metrics) => number,
  (value: number) => string,
])[] = [
  ["Requests a second", (now, before) => now.rateSince(before, REQUESTS), compact],
  ["Steps a second", (now, before) => now.rateSince(before, "hullwire_steps_total"), compact],
  ["Pairs a second", (now, before) => now.rateSince(before, "hullwire_pairs_total"), compact],
  ["Errors a second", (now, before) => now.rateSince(before, ERRORS), compact],
  [
    "Cores in use",
    (now, before) => now.rateSince(before, "process_cpu_seconds_total"),
    (cores) => cores.toFixed(2),
  ],
  ["Memory", (now) => now.total("process_resident_memory_bytes"), byteSize],
];

function sparkline(values: readonly number[]): SVGElement {
  const top = 1.15 * Math.max(...values) || 1;
  const line = values
    .map(
      (value, i) =>
        `${rounded((100 * i) / (values.length - 1))},${(31 - (30 * value) / top).toFixed(1)}`,
    )
    .join(" ");
  return svg(
    "svg",
    {
      class: "sparkline",
      viewBox: "0 0 100 32",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    values.length > 1 && [
      svg("polygon", { points: `0,32 ${line} 100,32` }),
      svg("polyline", { points: line }),
    ],
  );
}

export class Activity {
  #readings: Metrics[] = [];
  #histories: number[][] = [];

  add(reading: Metrics): void {
    const before = this.#readings.at(-1);
    // Counters fall only when the daemon starts again.
    if (!before || reading.total(REQUESTS) < before.total(REQUESTS)) {
      [this.#readings, this.#histories] = [[reading], []];
      return;
    }
    this.#readings = [
      ...this.#readings.filter(
        (old) => old === before || old.time >= reading.time - WINDOW_SECONDS,
      ),
      reading,
    ];
    this.#histories = GAUGES.map(([, measure], i) =>
      [...(this.#histories[i] ?? []), measure(reading, before)].slice(-CHART_POINTS),
    );
  }

  gauges(): Child {
    return GAUGES.map(([title, , format], i) => {
      const history = this.#histories[i] ?? [];
      const value = history.at(-1);
      return h(
        "div",
        { class: "card" },
        h("dt", {}, title),
        h("dd", {}, value === undefined ? "…" : format(value), sparkline(history)),
      );
    });
  }

  methods(): Child {
    const [earlier, now] = [this.#readings[0], this.#readings.at(-1)];
    if (!earlier || !now) return undefined;
    const rows = now.methods
      .sort((a, b) => now.total(REQUESTS, b) - now.total(REQUESTS, a) || a.localeCompare(b))
      .map((method) => {
        const rate = now.rateSince(earlier, REQUESTS, method);
        const latency = (share: number) => {
          const seconds = now.quantile(method, share, rate > 0 ? earlier : undefined);
          return seconds === undefined ? "–" : duration(seconds);
        };
        return [
          method,
          compact(rate),
          latency(0.5),
          latency(0.99),
          count(now.total(REQUESTS, method)),
          count(now.total(ERRORS, method)),
        ];
      });
    return [
      table(["Method", "Per second", "Median", "99%", "Requests", "Errors"], rows),
      hint(
        `Rates and latency are of the last ${WINDOW_SECONDS} s, or for an idle method since the start. This page’s own calls count.`,
      ),
    ];
  }
}
