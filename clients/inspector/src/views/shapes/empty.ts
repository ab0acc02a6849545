import { listShapes } from "../../daemon/catalog";
import type { ShapeInfo } from "../../daemon/contract";
import { sleep } from "../../daemon/pacing";
import { h } from "../../dom/element";
import { blank, command } from "../../dom/widgets";
import type { ViewContext } from "../../shell/view";
import { addButton } from "./add_dialog";

/** While the server has none, it says how to add one. */
export async function awaitShapes({
  daemon,
  show,
}: ViewContext): Promise<[ShapeInfo, ...ShapeInfo[]]> {
  for (let isFirst = true; ; isFirst = false) {
    const [first, ...rest] = await listShapes(daemon);
    if (first) return [first, ...rest];
    if (isFirst) {
      show(
        blank(
          "shapes",
          "No shapes yet",
          h(
            "p",
            {},
            "Drop an STL, OBJ, PLY or glTF file on this page, or register one from a terminal:",
          ),
          command("hullwire shapes add --name crate --box 0.5,0.5,0.5"),
          addButton("Choose a mesh file", { class: "primary" }),
        ),
      );
    }
    await sleep(2000, daemon.signal);
  }
}
