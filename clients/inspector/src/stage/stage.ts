import {
  type Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Object3D,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Sphere,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Child, h } from "../dom/element";
import { choice, iconButton } from "../dom/widgets";
import type { ViewContext } from "../shell/view";
import { drawCompass, makeFloor, type Up } from "./bearings";
import { readPalette } from "./palette";
import { Pen } from "./pen";
import { discard } from "./solids";

const KEYS = "Arrow keys orbit, plus and minus zoom, and F fits.";
/** The share of the view that a fitted box takes. */
const FILLED = 0.84;
const ORBIT_STEP = Math.PI / 24;

/** Browsers allow few WebGL contexts, so all views share one. Null where there is none. */
let sharedRenderer: WebGLRenderer | null | undefined;

function renderer(): WebGLRenderer | null {
  if (sharedRenderer !== undefined) return sharedRenderer;
  const canvas = h("canvas", { class: "solids" });
  const context = canvas.getContext("webgl2", { antialias: true });
  return (sharedRenderer = context && new WebGLRenderer({ canvas, context }));
}

/** A view's 3D drawing, with its camera. It draws only when asked to, or when it is moved. */
export class Stage {
  readonly element: HTMLElement;
  /** What takes the pointer and the keys. */
  readonly surface: HTMLCanvasElement;
  readonly palette = readPalette();
  readonly camera = new PerspectiveCamera(32);
  readonly world = new Group();
  readonly controls: OrbitControls;
  readonly up: Up;
  /** Draws over the solids. */
  annotate: (pen: Pen) => void = () => undefined;
  /** What the Fit button shows. */
  subject: () => Box3 | undefined = () => undefined;

  readonly #scene = new Scene();
  readonly #size = new Vector2();
  #floor: { floor: Object3D; step: number } | undefined;
  #extent = new Sphere(new Vector3(), 1);
  #pendingFit: Box3 | undefined;
  #isDue = false;

  constructor({ daemon: { signal }, route, reopen }: ViewContext, label: string, tools: Child) {
    this.up = route.oneOf("up", ["y", "z"]) ?? "y";
    this.camera.up.set(0, Number(this.up === "y"), Number(this.up === "z"));
    this.camera.position.copy(this.up === "y" ? new Vector3(5, 4.6, 8) : new Vector3(5, -8, 4.6));
    this.surface = h("canvas", { class: "marks", tabindex: 0, role: "application" });
    this.surface.ariaLabel = `${label}. ${KEYS}`;
    this.surface.addEventListener("keydown", (event) => this.#press(event));
    this.controls = new OrbitControls(this.camera, this.surface);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener("change", () => this.redraw());

    const sky = new HemisphereLight(0xffffff, 0xa9afbd, 1.85);
    sky.position.copy(this.camera.up);
    const lamp = new DirectionalLight(0xffffff, 1.35);
    lamp.position.set(-0.6, 0.9, 0.7);
    this.camera.add(lamp, lamp.target);
    this.#scene.add(this.world, sky, this.camera);

    const turnUp = (up: Up) => {
      route.set({ up: up === "y" ? undefined : up });
      reopen();
    };
    const viewing = [
      choice(
        "Which axis is up",
        [
          ["y", "Y up"],
          ["z", "Z up"],
        ],
        this.up,
        turnUp,
      ),
      iconButton("Fit to view", "fit", { onclick: () => this.fit() }),
    ];
    const solids = renderer()?.domElement;
    this.element = h(
      "div",
      { class: "stage" },
      solids ?? h("p", { class: "fault" }, "This browser has no WebGL 2, so solids are not drawn."),
      this.surface,
      h("div", { class: "tools" }, h("div", {}, tools), h("div", {}, viewing)),
    );
    solids?.addEventListener("webglcontextrestored", () => this.redraw(), { signal });
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.element);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.controls.dispose();
      discard(this.#scene);
    });
  }

  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => this.#isDue && this.#draw());
  }

  fit(bounds = this.subject()): void {
    if (!bounds || bounds.isEmpty()) return;
    this.#pendingFit = bounds;
    this.redraw();
  }

  /** Lays the floor under `bounds`, and keeps all of it from being clipped. */
  ground(bounds: Box3): void {
    if (bounds.isEmpty()) return;
    this.#extent = ballOf(bounds);
    if (this.#floor) discard(this.#floor.floor);
    this.#floor = makeFloor(bounds, this.#extent.radius, this.up, this.palette.grid);
    this.#scene.add(this.#floor.floor);
    this.redraw();
  }

  rayThrough({ offsetX, offsetY }: MouseEvent): Raycaster {
    const raycaster = new Raycaster();
    const spot = new Vector2((2 * offsetX) / this.#size.x - 1, 1 - (2 * offsetY) / this.#size.y);
    raycaster.setFromCamera(spot, this.camera);
    return raycaster;
  }

  /** For a click or a tap that was no drag. */
  onPick(pick: (raycaster: Raycaster) => void): void {
    const pressed = new Vector2();
    this.surface.addEventListener("pointerdown", (event) => pressed.set(event.x, event.y));
    this.surface.addEventListener("click", (event) => {
      if (pressed.distanceTo(event) < 5) pick(this.rayThrough(event));
    });
  }

  #press(event: KeyboardEvent): void {
    const { controls } = this;
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => controls.rotateLeft(ORBIT_STEP),
      ArrowRight: () => controls.rotateLeft(-ORBIT_STEP),
      ArrowUp: () => controls.rotateUp(ORBIT_STEP),
      ArrowDown: () => controls.rotateUp(-ORBIT_STEP),
      "+": () => controls.dollyIn(0.8),
      "=": () => controls.dollyIn(0.8),
      "-": () => controls.dollyOut(0.8),
      f: () => this.fit(),
      F: () => this.fit(),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  /** Backs away until every corner of `bounds` is in sight, with room to spare. */
  #frame(bounds: Box3): void {
    const { camera, controls } = this;
    const { center, radius } = ballOf(bounds);
    const slope = FILLED * Math.tan((camera.fov * Math.PI) / 360);
    const toView = camera.quaternion.clone().invert();
    const distances = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
      const pick = (bit: number) => (corner & bit ? bounds.max : bounds.min);
      const seen = new Vector3(pick(1).x, pick(2).y, pick(4).z).sub(center).applyQuaternion(toView);
      return seen.z + Math.max(Math.abs(seen.x) / camera.aspect, Math.abs(seen.y)) / slope;
    });
    const away = camera.position.clone().sub(controls.target);
    camera.position.copy(center).add(away.setLength(Math.max(2 * radius, ...distances)));
    controls.target.copy(center);
    controls.update();
  }

  #aim(): void {
    const { camera, controls } = this;
    camera.aspect = this.#size.x / this.#size.y;
    if (this.#pendingFit) this.#frame(this.#pendingFit);
    this.#pendingFit = undefined;
    const distance = camera.position.distanceTo(controls.target);
    camera.near = distance / 100;
    // Precision depends on the near plane, so there is room for bodies that wander off.
    camera.far = 1000 * (camera.position.distanceTo(this.#extent.center) + this.#extent.radius);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  #draw(): void {
    const size = this.#size.set(this.element.clientWidth, this.element.clientHeight);
    const context = this.surface.getContext("2d");
    if (size.x > 0 && size.y > 0) this.#aim();
    this.#isDue = false;
    if (size.x === 0 || size.y === 0 || !context) return;

    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.floor(size.x * ratio), Math.floor(size.y * ratio)];
    const solids = renderer();
    if (solids?.domElement.width !== width || solids.domElement.height !== height) {
      solids?.setDrawingBufferSize(size.x, size.y, ratio);
    }
    if (this.surface.width !== width || this.surface.height !== height) {
      Object.assign(this.surface, { width, height });
    }
    solids?.setClearColor(this.palette.stage);
    solids?.render(this.#scene, this.camera);
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, size.x, size.y);
    const pen = new Pen(context, this.camera, size, this.palette);
    this.annotate(pen);
    drawCompass(pen, this.#floor?.step);
  }
}

function ballOf(bounds: Box3): Sphere {
  const ball = bounds.getBoundingSphere(new Sphere());
  ball.radius ||= 0.5;
  return ball;
}
