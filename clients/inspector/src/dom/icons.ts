import { svg } from "./element";

const PATHS = {
  shapes: "M8 1.8 13.6 5v6L8 14.2 2.4 11V5zM2.4 5 8 8.2 13.6 5M8 8.2v6",
  pair: "M2 6.5h7.5V14H2zM10 1.5 14.5 6 10 10.5 5.5 6z",
  scene: "M1.5 13.5h13M3 13.5V9h4.5v4.5M13.5 5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  server: "M1.5 8.5h3l2-5.5 3 10 2-4.5h3",
  fit: "M2 5.5V2h3.5m5 0H14v3.5m0 5V14h-3.5m-5 0H2v-3.5",
  move: "M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2m-4 9 2 2 2-2M3.5 6l-2 2 2 2m9-4 2 2-2 2",
  turn: "M13.5 8a5.5 5.5 0 1 1-1.8-4.1M12.3 1.3v3h-3",
  copy: "M5.5 5.5h8v8h-8zm-3 5v-8h8",
  link: "m6.5 9.5 3-3M7 4.5l1.2-1.2a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.1 3.1 0 0 1-4.5-4.5L4.5 7",
  check: "m3 8.5 3.2 3.2L13 4.5",
  add: "M8 3v10M3 8h10",
  close: "m4 4 8 8m0-8-8 8",
  pause: "M5.5 3v10m5-10v10",
  play: "M4.5 2.8v10.4L13 8z",
  record: "M12 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0",
  stop: "M4 4h8v8H4z",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, path);
}
