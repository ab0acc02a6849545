// The daemon's /metrics, in Prometheus's text format.

interface Series {
  readonly name: string;
  readonly labels: Readonly<Record<string, string | undefined>>;
  readonly value: number;
}

export class Metrics {
  readonly #series: Series[] = [];

  /** `time` is in seconds, on any clock. */
  constructor(
    text: string,
    readonly time: number,
  ) {
    for (const [, name = "", list = "", value] of text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)/gm)) {
      const pairs = [...list.matchAll(/(\w+)="((?:[^"\\]|\\.)*)"/g)].map(
        ([, key = "", word]) => [key, word] as const,
      );
      this.#series.push({ name, labels: Object.fromEntries(pairs), value: Number(value) });
    }
  }

  #of(name: string, method?: string): Series[] {
    return this.#series.filter(
      (s) => s.name === name && (method === undefined || s.labels.method === method),
    );
  }

  /** Over all other labels. */
  total(name: string, method?: string): number {
    return this.#of(name, method).reduce((sum, { value }) => sum + value, 0);
  }

  /** Those that have been called. */
  get methods(): string[] {
    const used = this.#of("hullwire_requests_total").filter(({ value }) => value > 0);
    return [...new Set(used.flatMap(({ labels }) => labels.method ?? []))];
  }

  /** Per second. */
  rateSince(earlier: Metrics, name: string, method?: string): number {
    const seconds = this.time - earlier.time;
    return seconds > 0 ? (this.total(name, method) - earlier.total(name, method)) / seconds : 0;
  }

  #buckets(method: string): Map<number, number> {
    const counts = new Map<number, number>();
    for (const { labels, value } of this.#of("hullwire_request_duration_seconds_bucket", method)) {
      const bound = labels.le === "+Inf" ? Infinity : Number(labels.le);
      counts.set(bound, (counts.get(bound) ?? 0) + value);
    }
    return counts;
  }

  /** Of the requests since `earlier`, estimated within a bucket as Prometheus does. */
  quantile(method: string, share: number, earlier?: Metrics): number | undefined {
    const before = earlier && earlier.#buckets(method);
    const buckets = [...this.#buckets(method)]
      .map(([bound, count]) => ({ bound, count: count - (before?.get(bound) ?? 0) }))
      .sort((a, b) => a.bound - b.bound);
    const rank = share * (buckets.at(-1)?.count ?? 0);
    let lower = { bound: 0, count: 0 };
    for (const upper of rank > 0 ? buckets : []) {
      if (upper.bound === Infinity) return lower.bound;
      if (upper.count >= rank) {
        return (
          lower.bound +
          ((upper.bound - lower.bound) * (rank - lower.count)) / (upper.count - lower.count)
        );
      }
      lower = upper;
    }
    return undefined;
  }
}
