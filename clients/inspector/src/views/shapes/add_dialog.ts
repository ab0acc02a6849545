import { bytesOf } from "../../daemon/columns";
import { type Daemon, isRefusal } from "../../daemon/connection";
import { ShapeService } from "../../daemon/contract";
import { fill, h } from "../../dom/element";
import { byteSize, counted, parseNumber } from "../../dom/numbers";
import { button, causeOf, choice, hint, labelled, named, showDialog } from "../../dom/widgets";
import {
  flatten,
  isMeshFile,
  type MeshFile,
  MOST_FILE_BYTES,
  readParts,
} from "../../files/mesh_file";
import type { Part } from "../../files/part";

const CHOSEN = "fileschosen";

/** For those who cannot drop a file. */
export function addButton(label: string, attributes = {}): HTMLElement {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    dispatchEvent(new CustomEvent(CHOSEN, { detail: [...(input.files ?? [])] }));
    input.value = "";
  });
  return h(
    "span",
    {},
    button(label, "add", { ...attributes, onclick: () => input.click() }),
    input,
  );
}

async function readFiles(main: File, files: readonly File[]): Promise<Part[]> {
  if (files.filter((file) => isMeshFile(file.name)).length > 1) {
    throw new Error("came with another mesh file; add one at a time");
  }
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_FILE_BYTES) {
    throw new Error(`is over ${byteSize(MOST_FILE_BYTES)}; use hullwire shapes add FILE`);
  }
  const read = async (file: File) => [file.name, new Uint8Array(await file.arrayBuffer())] as const;
  return readParts(main.name, new Map(await Promise.all(files.map(read))));
}

async function register(
  daemon: Daemon,
  name: string,
  file: MeshFile,
  as: string,
  replaceNames: boolean,
) {
  const points = bytesOf(file.vertices);
  const kind =
    as === "hull"
      ? ({ case: "hull", value: { points } } as const)
      : ({
          case: "mesh",
          value: { vertices: points, triangles: bytesOf(file.triangles) },
        } as const);
  const request = { entries: [{ name, shape: { kind } }], replaceNames };
  const { shapes } = await daemon.call(ShapeService.method.registerShapes, request, { once: true });
  return shapes[0]?.id ?? "";
}

function offer(daemon: Daemon, fileName: string, parts: Part[], added: (id: string) => void) {
  const whole = flatten(parts, 1);
  const isCloud = whole.triangles.length === 0;
  let as = isCloud ? "hull" : "mesh";
  const name = h("input", { value: fileName.replace(/\.[^.]*$/, ""), spellcheck: "false" });
  const scale = h("input", { value: "1", inputmode: "decimal" });
  const replace = h("input", { type: "checkbox" });
  const replacing = h(
    "label",
    { class: "check", hidden: true },
    replace,
    "Move the name to this shape",
  );
  const fault = h("p", { class: "fault", role: "alert" });
  const confirm = h("button", { class: "primary" }, "Register");

  const submit = async () => {
    const factor = parseNumber("Scale", scale.value);
    if (factor === 0) throw new Error("Scale must not be 0");
    const file = factor === 1 ? whole : flatten(parts, factor);
    added(await register(daemon, name.value, file, as, replace.checked));
    dialog.close();
  };
  const refuse = (error: unknown) => {
    replacing.hidden &&= !isRefusal(error, "already_exists");
    fill(fault, causeOf(error).replace(/^entries\[0\]\.(shape\.)?/, ""));
    confirm.disabled = false;
  };
  const size = isCloud
    ? `${counted(whole.vertices.length / 3, "point")} and no faces, so it becomes a hull`
    : counted(whole.triangles.length / 3, "triangle");
  const kinds = [
    ["mesh", "Its triangles"],
    ["hull", "Its convex hull"],
  ] as const;
  const dialog = showDialog(
    "Add a shape",
    () => {
      confirm.disabled = true;
      submit().catch(refuse);
    },
    hint(named(fileName), `: ${size}`),
    parts.map(({ warning }) => warning && h("p", { class: "fault" }, `Warning: ${warning}`)),
    labelled("Name", name),
    !isCloud && choice("What to register", kinds, "mesh", (kind) => (as = kind)),
    labelled("Scale (0.001 turns millimetres into metres)", scale),
    fault,
    replacing,
    h(
      "div",
      { class: "actions" },
      button("Cancel", undefined, { onclick: () => dialog.close() }),
      confirm,
    ),
  );
}

/** Registers the mesh files that are dropped anywhere on the page, or chosen by an `addButton`. */
export function acceptFiles(daemon: Daemon, added: (id: string) => void): void {
  const take = async (files: File[]) => {
    const main = files.find((file) => isMeshFile(file.name)) ?? files[0];
    if (!main || document.querySelector("dialog")) return;
    try {
      offer(daemon, main.name, await readFiles(main, files), added);
    } catch (error) {
      const dialog = showDialog(
        "This file cannot be read",
        () => dialog.close(),
        h("p", { class: "fault", role: "alert" }, named(main.name), `: ${causeOf(error)}`),
        h("div", { class: "actions" }, h("button", {}, "Close")),
      );
    }
  };
  const hover = (event: DragEvent, isOver: boolean) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", isOver);
  };
  addEventListener("dragover", (event) => hover(event, true));
  addEventListener("dragleave", (event) => hover(event, event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    hover(event, false);
    void take([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener(CHOSEN, (event) => void take((event as CustomEvent<File[]>).detail));
}
