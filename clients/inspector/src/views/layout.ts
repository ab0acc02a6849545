import { type Child, h } from "../dom/element";

/** A drawing between two panels. On a phone they follow it, `second` first. */
export function workbench(first: Child, middle: Child, second: Child): HTMLElement {
  return h(
    "div",
    { class: "workbench" },
    h("div", { class: "panel first" }, first),
    h("div", { class: "middle" }, middle),
    h("div", { class: "panel second" }, second),
  );
}
