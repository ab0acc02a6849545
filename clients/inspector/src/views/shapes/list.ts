import { MOST_LISTED, titleOf } from "../../daemon/catalog";
import type { ShapeInfo } from "../../daemon/contract";
import { fill, h, refill } from "../../dom/element";
import { count, counted } from "../../dom/numbers";
import { hint, named } from "../../dom/widgets";
import { addButton } from "./add_dialog";

const MOST_SHOWN = 200;

function sizeOf({ faceCount, solid }: ShapeInfo): string {
  return faceCount > 0 ? counted(faceCount, "face") : solid ? "round" : "";
}

export class ShapeList {
  readonly element: HTMLElement;
  readonly #search = h("input", {
    type: "search",
    placeholder: "Search names and ids",
    "aria-label": "Search shapes",
  });
  readonly #rows = h("ul", { class: "rows shapes", "aria-label": "Shapes" });
  readonly #summary = hint();
  #shapes: readonly ShapeInfo[] = [];
  #chosen = "";

  constructor(private readonly choose: (reference: string) => void) {
    this.#search.addEventListener("input", () => this.#draw());
    this.#search.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") choose(this.#meant());
    });
    this.#rows.addEventListener("keydown", (event) => {
      const row = (event.target as Element).closest("li");
      const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[
        event.key
      ];
      if (!next) return;
      event.preventDefault();
      next.querySelector("button")?.focus();
      next.querySelector("button")?.click();
    });
    const head = h(
      "div",
      { class: "row" },
      this.#search,
      addButton("Add", { title: "Add a mesh file" }),
    );
    this.element = h("section", { class: "list" }, head, this.#rows, this.#summary);
  }

  update(shapes: readonly ShapeInfo[]): void {
    this.#shapes = shapes;
    this.#draw();
  }

  mark(id: string): void {
    this.#chosen = id;
    this.#draw();
  }

  /** A whole name comes before one that only holds it, and may lie beyond a list that was cut. */
  #meant(): string {
    const typed = this.#search.value;
    const exact = this.#shapes.find(({ names }) => names.includes(typed));
    const likely = this.#shapes.length < MOST_LISTED ? this.#matches()[0] : undefined;
    return (exact ?? likely)?.id ?? typed;
  }

  #matches(): ShapeInfo[] {
    const wanted = this.#search.value.trim().toLowerCase();
    // A short word is found in most ids by chance.
    const inId = (id: string) =>
      id.startsWith(wanted) || (wanted.length > 5 && id.includes(wanted));
    return this.#shapes.filter(
      ({ id, names }) => inId(id) || names.some((name) => name.toLowerCase().includes(wanted)),
    );
  }

  #draw(): void {
    const matches = this.#matches();
    const row = (shape: ShapeInfo) =>
      h(
        "button",
        {
          "data-key": shape.id,
          "aria-current": shape.id === this.#chosen && "true",
          onclick: () => this.choose(shape.id),
        },
        named(titleOf(shape)),
        h("small", {}, sizeOf(shape)),
      );
    refill(
      this.#rows,
      matches.slice(0, MOST_SHOWN).map((shape) => h("li", {}, row(shape))),
    );
    const total = this.#shapes.length;
    const shown = Math.min(matches.length, MOST_SHOWN);
    fill(
      this.#summary,
      shown < total && `${count(shown)} of `,
      total >= MOST_LISTED && "the first ",
      counted(total, "shape"),
      ". Drop a mesh file to add one.",
    );
  }
}
