// The address bar: #/VIEW?NAME=VALUE&...

export const VIEW_NAMES = ["shapes", "pair", "scene", "server"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];
export type Values = Record<string, string | undefined>;

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_MILLISECONDS = 350;

export function linkTo(view: ViewName, values: Values = {}): string {
  const encode = (text: string) => encodeURIComponent(text).replaceAll("%2C", ",");
  const query = Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encode(value)}`))
    .join("&");
  return `#/${view}${query && "?"}${query}`;
}

/** As `linkTo`, with the axis that is up now: a robot's world stays upright from view to view. */
export function uprightLinkTo(view: ViewName, values: Values = {}): string {
  const isZUp = view !== "server" && /[?&]up=z(&|$)/.test(location.hash);
  return linkTo(view, { ...values, up: isZUp ? "z" : undefined });
}

export function viewOf(hash: string): string {
  return /^#?\/?([^?]*)/.exec(hash)?.[1] || "shapes";
}

function valuesOf(hash: string, known: readonly string[]): Values {
  const values: Values = {};
  for (const part of /\?(.*)/s.exec(hash)?.[1]?.split("&").filter(Boolean) ?? []) {
    const [, name = "", value = ""] = /^([^=]*)=?(.*)/s.exec(part) ?? [];
    if (!known.includes(name))
      throw new Error(`The link has “${name}”, which this view does not take`);
    if (name in values) throw new Error(`The link has ${name} twice`);
    try {
      values[name] = decodeURIComponent(value);
    } catch {
      throw new Error(`${name} has a broken % escape; the link may be cut short`);
    }
  }
  return values;
}

/** One view's state, as its link holds it. */
export class Route {
  readonly #values: Values;
  #timer: number | undefined;
  #hash: string;

  /** Throws what is wrong with the link. */
  constructor(
    private readonly view: ViewName,
    known: readonly string[],
    private readonly signal: AbortSignal,
  ) {
    this.#hash = location.hash;
    this.#values = valuesOf(this.#hash, known);
  }

  get(name: string): string | undefined {
    return this.#values[name];
  }

  oneOf<Word extends string>(name: string, words: readonly Word[]): Word | undefined {
    const value = this.get(name);
    const word = words.find((known) => known === value);
    if (word === value) return word;
    throw new Error(`${name} is “${value ?? ""}”; it must be one of ${words.join(", ")}`);
  }

  wholeNumber(name: string, most: number): number | undefined {
    const value = this.get(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
    throw new Error(`${name} is “${value}”; it must be a whole number from 0 to ${most}`);
  }

  /** The address bar follows soon. An undefined value is left out. */
  set(values: Values): void {
    Object.assign(this.#values, values);
    this.#timer ??= setTimeout(() => this.flush(), WRITE_MILLISECONDS);
  }

  /** Returns the whole address. */
  flush(): string {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // The user may have left already.
    if (!this.signal.aborted && location.hash === this.#hash) {
      history.replaceState(null, "", this.link);
      this.#hash = location.hash;
    }
    return location.href;
  }

  get link(): string {
    return linkTo(this.view, this.#values);
  }
}
