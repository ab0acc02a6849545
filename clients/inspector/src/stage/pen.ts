import { type PerspectiveCamera, Vector2, Vector3 } from "three";
import type { Hue, Palette } from "./palette";

export interface Stroke {
  width?: number;
  dashed?: boolean;
  arrow?: boolean;
}

const FONT = "600 11px Inter, system-ui, sans-serif";

/** Marks the world on a flat canvas over the drawing: sharp, of a steady size, and never hidden. */
export class Pen {
  readonly #labels: { x: number; y: number; halfWidth: number }[] = [];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: PerspectiveCamera,
    readonly size: Vector2,
    readonly palette: Palette,
  ) {
    Object.assign(context, { lineCap: "round", lineJoin: "round", font: FONT });
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  }

  #inView(point: Vector3): Vector3 {
    return point.clone().applyMatrix4(this.camera.matrixWorldInverse);
  }

  #onScreen(inView: Vector3): Vector2 {
    const { x, y } = inView.applyMatrix4(this.camera.projectionMatrix);
    return new Vector2(((1 + x) / 2) * this.size.x, ((1 - y) / 2) * this.size.y);
  }

  /** Nothing for a point behind the camera. */
  project(point: Vector3): Vector2 | undefined {
    const inView = this.#inView(point);
    return inView.z < -this.camera.near ? this.#onScreen(inView) : undefined;
  }

  /** The length that looks one pixel long at `point`. */
  pixelAt(point: Vector3): number {
    const height = 2 * Math.tan((this.camera.fov * Math.PI) / 360);
    return (Math.abs(this.#inView(point).z) * height) / this.size.y;
  }

  line(from: Vector3, to: Vector3, hue: Hue, stroke: Stroke = {}): void {
    const near = -this.camera.near;
    const [a, b] = [this.#inView(from), this.#inView(to)];
    if (a.z > near && b.z > near) return;
    const [behind, before] = a.z > near ? [a, b] : [b, a];
    if (behind.z > near) behind.lerp(before, (behind.z - near) / (behind.z - before.z));
    this.flatLine(this.#onScreen(a), this.#onScreen(b), hue, stroke);
  }

  flatLine(a: Vector2, b: Vector2, hue: Hue, { width = 2, dashed, arrow }: Stroke = {}): void {
    const { context } = this;
    context.beginPath();
    context.moveTo(a.x, a.y);
    context.lineTo(b.x, b.y);
    if (arrow && a.distanceTo(b) > 6) {
      const angle = Math.atan2(a.y - b.y, a.x - b.x);
      const length = 4 + 2 * width;
      for (const barb of [angle - 0.45, angle + 0.45]) {
        context.moveTo(b.x, b.y);
        context.lineTo(b.x + length * Math.cos(barb), b.y + length * Math.sin(barb));
      }
    }
    // Dashes are laid along the whole line, even far off the canvas.
    context.setLineDash(dashed && a.distanceTo(b) < 1e4 ? [3, 5] : []);
    Object.assign(context, { strokeStyle: this.palette[hue], lineWidth: width });
    context.stroke();
    context.setLineDash([]);
  }

  polygon(corners: readonly Vector3[], hue: Hue, opacity: number, width = 2): void {
    const { context } = this;
    const flat = corners.flatMap((corner) => this.project(corner) ?? []);
    if (flat.length < corners.length) return;
    context.beginPath();
    for (const { x, y } of flat) context.lineTo(x, y);
    context.closePath();
    Object.assign(context, { fillStyle: this.palette[hue], globalAlpha: opacity });
    context.fill();
    Object.assign(context, { strokeStyle: this.palette[hue], globalAlpha: 1, lineWidth: width });
    context.stroke();
  }

  dot(point: Vector3, hue: Hue, radius = 4, hollow = false): void {
    const { context, palette } = this;
    const at = this.project(point);
    if (!at) return;
    context.beginPath();
    context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    const [fillStyle, strokeStyle] = hollow
      ? [palette.panel, palette[hue]]
      : [palette[hue], palette.panel];
    Object.assign(context, { fillStyle, strokeStyle, lineWidth: 1.5 });
    context.fill();
    context.stroke();
  }

  /** Many small squares, far faster than as many dots. */
  specks(points: Float64Array, hue: Hue, side: number): void {
    const point = new Vector3();
    Object.assign(this.context, { fillStyle: this.palette[hue], globalAlpha: 0.55 });
    for (let i = 0; i < points.length; i += 3) {
      const at = this.project(point.fromArray(points, i));
      if (at) this.context.fillRect(at.x - side / 2, at.y - side / 2, side, side);
    }
    this.context.globalAlpha = 1;
  }

  /** Returns false, and draws nothing, if it would cover an earlier label or miss the canvas. */
  label(point: Vector3, text: string, hue: Hue, raise = 0): boolean {
    const { context, palette, size } = this;
    const at = this.project(point);
    if (!at || at.x < 0 || at.y < 0 || at.x > size.x || at.y > size.y) return false;
    const [x, y] = [Math.round(at.x), Math.round(at.y - raise)];
    const covers = (halfWidth: number) =>
      this.#labels.some(
        (l) => Math.abs(l.y - y) < 19 && Math.abs(l.x - x) < l.halfWidth + halfWidth,
      );
    if (covers(8)) return false;
    const halfWidth = context.measureText(text).width / 2 + 6;
    if (covers(halfWidth)) return false;
    this.#labels.push({ x, y, halfWidth });
    context.beginPath();
    context.roundRect(x - halfWidth, y - 9, 2 * halfWidth, 18, 5);
    Object.assign(context, {
      fillStyle: palette.panel,
      strokeStyle: palette[hue],
      lineWidth: 1.25,
    });
    context.fill();
    context.stroke();
    context.fillStyle = palette.text;
    context.fillText(text, x, y + 0.5);
    return true;
  }
}
