import type { Vector3 } from "three";

const minus = (text: string) => text.replace(/^-/, "−");

/** To a few significant digits. */
export function rounded(value: number, digits = 4): string {
  if (!Number.isFinite(value)) return minus(String(value).replace("Infinity", "∞"));
  const size = Math.abs(value);
  if (size >= 10 ** digits && size < 1e15) return minus(value.toFixed(0));
  const short = Number(value.toPrecision(digits));
  return minus(size > 0 && size < 1e-4 ? short.toExponential() : String(short));
}

/** To a fixed place, so that rounding noise shows as 0 and a far position keeps its decimals. */
export function coordinate(value: number, decimals = 4): string {
  return minus(String(Number(value.toFixed(decimals)) + 0));
}

/** The decimals that show about four digits of something of this size. */
export const decimalsFor = (size: number) =>
  size > 0 ? Math.min(Math.max(3 - Math.floor(Math.log10(size)), 1), 20) : 4;

export function triple(vector: Vector3, decimals = 4): string {
  return vector
    .toArray()
    .map((value) => coordinate(value, decimals))
    .join(", ");
}

const thousands = new Intl.NumberFormat("en");
export const count = (value: number | bigint) => thousands.format(value);
export const counted = (value: number, one: string, many = `${one}s`) =>
  `${count(value)} ${value === 1 ? one : many}`;

function scaled(value: number, step: number, units: readonly string[]): string {
  let unit = 0;
  for (; unit < units.length - 1 && Math.abs(value) >= step - 0.5; unit++) value /= step;
  return `${rounded(value, 3)}${units[unit] ?? ""}`;
}

export const compact = (value: number) => scaled(value, 1000, ["", "k", "M", "G"]);
export const byteSize = (bytes: number) => scaled(bytes, 1024, [" B", " KiB", " MiB", " GiB"]);

export function duration(seconds: number): string {
  if (seconds === 0) return "0 s";
  if (seconds < 120) return scaled(seconds * 1e6, 1000, [" µs", " ms", " s"]);
  if (seconds < 7200) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800
    ? `${Math.round(seconds / 3600)} h`
    : `${Math.round(seconds / 86_400)} days`;
}

/** Throws an error that names `field`. */
export function parseNumber(field: string, text: string): number {
  const word = text.trim().replace("−", "-");
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(word) || !Number.isFinite(Number(word))) {
    throw new Error(`${field} has “${word.slice(0, 40)}”, which is not a finite number`);
  }
  return Number(word);
}
