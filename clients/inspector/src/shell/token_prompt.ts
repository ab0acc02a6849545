import { h } from "../dom/element";
import { hint, labelled, showDialog } from "../dom/widgets";

export function askToken(refusal: string | undefined): Promise<string> {
  return new Promise((resolve) => {
    const input = h("input", {
      type: "password",
      autocomplete: "off",
      required: true,
      // What a header can carry.
      pattern: " *[!-~]+ *",
      title: "Letters, digits and punctuation, without spaces",
    });
    const dialog = showDialog(
      "This daemon needs a token",
      () => dialog.close("given"),
      refusal !== undefined && h("p", { class: "fault", role: "alert" }, `Refused: ${refusal}`),
      labelled("Token", input),
      hint("It stays in this tab, and never enters a link."),
      h("div", { class: "actions" }, h("button", { class: "primary" }, "Connect")),
    );
    // Nothing works without one.
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue === "given" ? input.value.trim() : askToken(refusal)),
    );
  });
}
