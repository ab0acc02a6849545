import { type Attributes, type Child, fill, h } from "./element";
import { icon, type IconName } from "./icons";

export function section(title: string, ...children: Child[]): HTMLElement {
  return h("section", { "aria-label": title }, h("h2", {}, title), children);
}

export function button(label: string, symbol: IconName | undefined, attributes: Attributes) {
  return h("button", { type: "button", ...attributes }, symbol && icon(symbol), label);
}

export function iconButton(label: string, symbol: IconName, attributes: Attributes) {
  const named = { type: "button", class: "square", "aria-label": label, title: label };
  return h("button", { ...named, ...attributes }, icon(symbol));
}

/** One that is false is left out. */
export type Fact = readonly [string, Child] | false | undefined;

/** Names beside values. */
export function facts(...rows: Fact[]): HTMLElement {
  const lines = rows.map((row) => row && [h("dt", {}, row[0]), h("dd", {}, row[1])]);
  return h("dl", { class: "facts" }, lines);
}

export function table(heads: readonly string[], rows: readonly (readonly Child[])[]): HTMLElement {
  const head = h(
    "tr",
    {},
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, body));
}

/** A user's text, which cannot turn the text around it. */
export const named = (text: string) => h("bdi", {}, text);
export const hint = (...children: Child[]) => h("p", { class: "hint" }, children);
export const swatch = (colour: string) => h("span", { class: `swatch ${colour}` });

export function toggle(label: string, on: boolean, change: (on: boolean) => void) {
  const element = button(label, undefined, { "aria-pressed": String(on) });
  element.addEventListener("click", () => {
    element.ariaPressed = String((on = !on));
    change(on);
  });
  return element;
}

/** Buttons of which one is pressed. */
export function choice<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string, IconName?])[],
  chosen: Value,
  change: (value: Value) => void,
): HTMLElement {
  const buttons = options.map(([value, text, symbol], index) =>
    button(text, symbol, {
      "aria-pressed": String(value === chosen),
      onclick: () => {
        buttons.forEach((other, i) => (other.ariaPressed = String(i === index)));
        change(value);
      },
    }),
  );
  return h("div", { class: "choice", role: "group", "aria-label": label }, buttons);
}

async function copy(text: string): Promise<void> {
  // The clipboard's own interface needs HTTPS or loopback.
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply, { once: true });
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (!document.execCommand("copy")) throw new Error("the browser refused");
}

export function copyButton(label: string, symbol: IconName, text: () => string): HTMLElement {
  const element = button(label, symbol, { "aria-live": "polite" });
  const say = (word: string, sign: IconName) => {
    fill(element, icon(sign), word);
    setTimeout(() => fill(element, icon(symbol), label), 1500);
  };
  element.addEventListener("click", () => {
    copy(text()).then(
      () => say("Copied", "check"),
      () => say("Not allowed", "close"),
    );
  });
  return element;
}

/** Fills a view that has nothing to show. */
export function blank(symbol: IconName, title: string, ...children: Child[]): HTMLElement {
  return h("div", { class: "blank" }, icon(symbol), h("h1", {}, title), children);
}

export const command = (text: string) => h("pre", { tabindex: 0 }, h("code", {}, text));

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Shown at once, and gone once closed. */
export function showDialog(title: string, submit: () => void, ...children: Child[]) {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  const form = h("form", { onsubmit }, h("h1", {}, title), children);
  const dialog = h("dialog", { "aria-label": title }, form);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const labelled = (text: string, control: Child) =>
  h("label", { class: "labelled" }, h("span", {}, text), control);
