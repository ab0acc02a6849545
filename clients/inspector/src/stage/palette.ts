const NAMES = [
  "text",
  "muted",
  "stage",
  "panel",
  "grid",
  "a",
  "b",
  "contact",
  "axis",
  "static",
  "kinematic",
  "dynamic",
  "trigger",
  "occupied",
  "touching",
  "near",
  "asleep",
  "joint",
  "edge",
  "x",
  "y",
  "z",
] as const;

export type Hue = (typeof NAMES)[number];
export type Palette = Record<Hue, string>;

/** The style sheet's colours, so that the drawing and the panels agree in light and dark. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(entries) as Palette;
}
