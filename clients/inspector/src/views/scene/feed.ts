import { type Daemon, isRefusal } from "../../daemon/connection";
import { type Event, InspectorService, type SceneInfo, SceneService } from "../../daemon/contract";
import { rounded } from "../../dom/numbers";
import { completed, type Frame, frameOf, sizeOf } from "./frame";

export const MOST_CONTACT_PAIRS = 1000;
const MOST_JOINTS = 1000;
const EXTENT = { maxContactPairs: MOST_CONTACT_PAIRS, maxJoints: MOST_JOINTS };
const MOST_EVENTS = 100;
const KEPT_SECONDS = 10;
const MOST_KEPT_FRAMES = 600;
/** In all kept frames together: about 100 MB. */
const MOST_KEPT_BODIES = 1_000_000;

/**
 * One scene's frames and events. It pulls them, so that a slow page gets fewer and never lags. It
 * keeps the last ones, since a short history moves on while the user looks.
 */
export class Feed {
  /** Newest first. */
  events: Event[] = [];
  #kept: Frame[] = [];
  #eventCount = 0n;
  #known: { tick: bigint; body: number | undefined } | undefined;

  constructor(
    private readonly daemon: Daemon,
    public info: SceneInfo,
  ) {}

  /** Milliseconds between requests: a frame's cost to the daemon grows with what it holds. */
  get period(): number {
    const last = this.#kept.at(-1);
    const { jointCount = 0, wheelCount = 0 } = last?.rigging ?? {};
    return Math.max(
      33,
      ((last ? sizeOf(last) : this.info.bodyCount) + jointCount + wheelCount) / 100,
    );
  }

  /** The times that can be shown. */
  get span(): [number, number] {
    return [Math.min(this.info.oldestTime, this.#kept[0]?.time ?? Infinity), this.info.time];
  }

  /** The next poll gives a frame even if there has been no step. */
  invalidate(): void {
    this.#known = undefined;
  }

  /** The present, unless it is what the last poll gave. */
  async poll(body: number | undefined): Promise<Frame | undefined> {
    const response = await this.daemon.call(InspectorService.method.getFrame, {
      scene: this.info.name,
      ...EXTENT,
      body,
      knownTick: this.#known?.body === body ? this.#known?.tick : undefined,
      afterEvent: this.#eventCount,
    });
    this.#learn(response.info);
    this.events = [...response.events.reverse(), ...this.events].slice(0, MOST_EVENTS);
    this.#eventCount = response.eventCount;
    if (!response.bodies) return undefined;
    this.#known = { tick: this.info.tick, body };
    return this.#keep(frameOf(response));
  }

  /** From the daemon's history, or else the nearest that was kept. */
  async at(time: number, body: number | undefined): Promise<Frame> {
    const scene = this.info.name;
    try {
      const { info } = await this.daemon.call(SceneService.method.getScene, { scene });
      // The oldest steps of a running scene may expire before the next request arrives.
      const guard = info?.tick === this.info.tick ? 0 : 0.1;
      if (info?.instance === this.info.instance && time >= info.oldestTime + guard) {
        const request = { scene, time, body, ...EXTENT };
        const frame = frameOf(await this.daemon.call(InspectorService.method.getFrame, request));
        return completed(frame, this.#kept.filter((kept) => kept.time <= time).at(-1));
      }
    } catch (error) {
      if (!isRefusal(error, "out_of_range") && !isRefusal(error, "not_found")) throw error;
    }
    const [first, ...rest] = this.#kept;
    if (!first || time < first.time || time > this.info.time) {
      throw new Error(`Time ${rounded(time, 7)} is outside the scene’s history.`);
    }
    return rest.reduce(
      (a, b) => (Math.abs(b.time - time) <= Math.abs(a.time - time) ? b : a),
      first,
    );
  }

  #learn(info = this.info): void {
    // It was made again, or a durable scene lost its last steps.
    if (
      info.instance !== this.info.instance ||
      info.tick < this.info.tick ||
      info.time < this.info.time
    ) {
      [this.#kept, this.events, this.#known] = [[], [], undefined];
    }
    this.info = info;
  }

  #keep(frame: Frame): Frame {
    const room = Math.min(MOST_KEPT_FRAMES, Math.ceil(MOST_KEPT_BODIES / sizeOf(frame)));
    const others = this.#kept.filter(
      ({ time, tick }) => tick !== frame.tick && time >= frame.time - KEPT_SECONDS,
    );
    this.#kept = [...others, frame].slice(-room);
    return frame;
  }
}
