// The only way in which the page makes elements. A string is always text, never markup.

export type Child = Node | string | false | undefined | readonly Child[];

type Listeners = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void;
};
/** Attributes, of which false and undefined ones are left out, and listeners such as `onclick`. */
export type Attributes = Listeners & Record<string, unknown>;

function nodesOf(child: Child): (Node | string)[] {
  if (child === false || child === undefined) return [];
  return typeof child === "string" || child instanceof Node ? [child] : child.flatMap(nodesOf);
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodesOf(children));
}

function dress<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value as EventListener);
    } else if (typeof value === "string" || typeof value === "number") {
      element.setAttribute(name, String(value));
    } else if (value === true) {
      element.setAttribute(name, "");
    }
  }
  fill(element, children);
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * As `fill`, for content that is drawn again and again: it leaves equal content alone, with its
 * selection, and keeps the focus on the control that has the same `data-key`.
 */
export function refill(element: Element, ...children: Child[]): void {
  const fresh = element.cloneNode() as Element;
  fill(fresh, children);
  if (fresh.isEqualNode(element)) return;
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  element.replaceChildren(...fresh.childNodes);
  // As each option left `fresh`, the browser selected the next.
  if (element instanceof HTMLSelectElement)
    for (const option of element.options) option.selected = option.defaultSelected;
  if (!key) return;
  element
    .querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)
    ?.focus({ preventScroll: true });
}
