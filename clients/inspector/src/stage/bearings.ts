// What tells the eye where it is: a floor of squares, and the world's axes in a corner.
import {
  type Box3,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  LineBasicMaterial,
  LineSegments,
  Vector2,
  Vector3,
} from "three";
import { rounded } from "../dom/numbers";
import type { Pen } from "./pen";

export type Up = "y" | "z";

/** Just under `bounds`, and fading with distance. Returns it with the side of its squares. */
export function makeFloor(bounds: Box3, radius: number, up: Up, colour: string) {
  const rough = radius / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (rough / power < 2 ? 1 : rough / power < 5 ? 2 : 5);
  const cells = Math.ceil((2.6 * radius) / step);
  const { r, g, b } = new Color(colour);
  const [positions, colours]: [number[], number[]] = [[], []];
  const corner = (u: number, v: number) => {
    positions.push(u * step, up === "y" ? 0 : v * step, up === "y" ? v * step : 0);
    colours.push(r, g, b, Math.max(0, 1 - Math.hypot(u, v) / cells) ** 1.2);
  };
  for (let line = -cells; line <= cells; line++) {
    for (let cell = -cells; cell < cells; cell++) {
      for (const end of [cell, cell + 1]) corner(line, end);
      for (const end of [cell, cell + 1]) corner(end, line);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colours, 4));
  const material = new LineBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
  });
  const floor = new LineSegments(geometry, material);
  bounds.getCenter(floor.position).divideScalar(step).round().multiplyScalar(step);
  floor.position[up] = bounds.min[up] - radius / 500;
  floor.renderOrder = -1;
  return { floor, step };
}

export function drawCompass(pen: Pen, step: number | undefined): void {
  const { context, palette } = pen;
  const centre = new Vector2(42, pen.size.y - 44);
  (["x", "y", "z"] as const).forEach((name, index) => {
    const axis = new Vector3().setComponent(index, 1);
    const { x, y } = axis.transformDirection(pen.camera.matrixWorldInverse);
    const along = (length: number) => new Vector2(x, -y).multiplyScalar(length).add(centre);
    pen.flatLine(centre, along(19), name);
    context.fillStyle = palette[name];
    context.fillText(name.toUpperCase(), along(28).x, along(28).y);
  });
  if (step === undefined) return;
  Object.assign(context, { fillStyle: palette.muted, textAlign: "right" });
  context.fillText(`Grid ${rounded(step)}`, pen.size.x - 14, pen.size.y - 18);
  context.textAlign = "center";
}
