import { fill, h, type Child } from "../dom/element";
import { icon } from "../dom/icons";
import { button, iconButton } from "../dom/widgets";
import { linkTo, uprightLinkTo, VIEW_NAMES, type ViewName } from "./route";

/** What surrounds every view: the tabs, the state of the connection, and notices. */
export class PageFrame {
  readonly main = h("main");
  readonly #tabs: Map<ViewName, HTMLAnchorElement>;
  readonly #visited = new Set<ViewName>();
  readonly #status = h("span", { class: "status" }, "Connecting");
  readonly #forget: HTMLElement;
  readonly #outage = h("div", { class: "banner", role: "alert", hidden: true });
  readonly #notice = h("div", { class: "notice", role: "alert", hidden: true });

  constructor(titleOf: (view: ViewName) => string, forgetToken: () => void) {
    const tab = (view: ViewName) => h("a", { href: linkTo(view) }, icon(view), titleOf(view));
    this.#tabs = new Map(VIEW_NAMES.map((view) => [view, tab(view)]));
    this.#forget = button("Forget token", undefined, { hidden: true, onclick: forgetToken });
    const header = h(
      "header",
      {},
      h("span", { class: "brand" }, h("img", { src: "icon.svg", alt: "" }), "hullwire"),
      h("nav", { "aria-label": "Views" }, [...this.#tabs.values()]),
      h("div", { class: "session" }, this.#forget, this.#status),
    );
    fill(document.body, header, this.#outage, this.main, this.#notice);
  }

  enter(view: string): void {
    for (const [name, tab] of this.#tabs) {
      tab.ariaCurrent = name === view ? "page" : null;
      if (!this.#visited.has(name)) tab.setAttribute("href", uprightLinkTo(name));
    }
    this.#notice.hidden = true;
  }

  /** Its tab then leads back to where the user left it. */
  remember(view: ViewName, link: string): void {
    this.#visited.add(view);
    this.#tabs.get(view)?.setAttribute("href", link);
  }

  connected(hasToken: boolean): void {
    this.#forget.hidden = !hasToken;
    if (this.#outage.hidden) this.outage(undefined);
  }

  outage(cause: string | undefined): void {
    const text = cause === undefined ? "" : `${cause}. Reconnecting…`;
    this.#outage.hidden = cause === undefined;
    if (this.#outage.textContent !== text) this.#outage.textContent = text;
    this.#status.textContent = cause === undefined ? location.host : "Disconnected";
    this.#status.className = `status ${cause === undefined ? "up" : "down"}`;
  }

  notice(content: Child): void {
    const dismiss = iconButton("Dismiss", "close", { onclick: () => (this.#notice.hidden = true) });
    fill(this.#notice, h("span", {}, content), dismiss);
    this.#notice.hidden = false;
  }
}
