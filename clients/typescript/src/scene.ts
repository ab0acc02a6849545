import { HullwireError, SceneLostError, TicksLostError, hasCode } from "./errors.js";
import type * as api from "./generated/types.js";
import { encode } from "./messages/encode.js";
import type { CallOptions } from "./options.js";
import { RequestStream } from "./request_stream.js";
import { StepOrder } from "./step_order.js";
import type { Connection } from "./transport/connection.js";
import type { Lifetime } from "./transport/lifetime.js";
import { Pipeline } from "./transport/pipeline.js";
import { type Method, Route } from "./transport/route.js";

/**
 * One instance of a scene. Once that is gone, every method fails with `SceneLostError`. Once it has
 * gone back to a checkpoint, every method but `delete` fails with `TicksLostError`.
 */
export class Scene {
  readonly name: string;
  /** Tells this scene from any other that has had, or will have, its name. */
  readonly instance: bigint;
  /** The scene's when this handle was made. It rises whenever steps may have been lost. */
  readonly epoch: number;
  readonly #connection: Connection;
  readonly #steps: StepOrder;

  /** @internal */
  constructor(connection: Connection, info: api.SceneInfo) {
    this.name = info.name;
    this.instance = info.instance;
    this.epoch = info.epoch;
    this.#connection = connection;
    this.#steps = new StepOrder(info.tick, async (lifetime) => {
      return (await this.#get({}, lifetime)).info.tick;
    });
  }

  /** The last step that this handle knows of. */
  get tick(): number {
    return this.#steps.tick;
  }

  /** Applies one tick's changes, all or nothing. Steps apply in the order of the calls. */
  step(request: api.StepRequest = {}, options?: CallOptions): Promise<api.StepResponse> {
    return this.#step(request, options, undefined);
  }

  /** As `step`, but a step need not wait for the last one's answer. */
  stepStream(): RequestStream<api.StepRequest, api.StepResponse> {
    const pipeline = new Pipeline(this.#route("StreamStep"));
    return new RequestStream(
      (request, options) => this.#step(request, options, pipeline),
      pipeline.close.bind(pipeline),
    );
  }

  /** Casts rays, tries shapes and slides them, now or in the past. */
  query(queries: api.QueriesInput, options?: CallOptions): Promise<api.QueryResponse> {
    return this.#route("Query").call({ queries }, options).catch(this.#rethrow);
  }

  queryStream(): RequestStream<api.QueriesInput, api.QueryResponse> {
    const pipeline = new Pipeline(this.#route("StreamQuery"));
    return new RequestStream(
      (queries, options) => pipeline.call({ queries }, options).catch(this.#rethrow),
      pipeline.close.bind(pipeline),
    );
  }

  /** Its options, tick and size, and if asked for, its bodies, joints and wheels. */
  get(request: api.GetSceneRequest = {}, options?: CallOptions): Promise<api.GetSceneResponse> {
    const getting = this.#connection.within(options, (lifetime) => this.#get(request, lifetime));
    return getting.catch(this.#rethrow);
  }

  /** A snapshot, then each step. After a break comes a new snapshot. It has no usual timeout. */
  async *watch(
    request: api.WatchRequest = {},
    options?: CallOptions,
  ): AsyncGenerator<api.WatchResponse, void> {
    try {
      yield* this.#route("Watch").download(request, options, { follows: true });
    } catch (error) {
      this.#rethrow(error);
    }
  }

  /** The bytes of an archive, in pieces, for `Client.importScene` or a file. */
  async *export(
    request: api.ExportSceneRequest = {},
    options?: CallOptions,
  ): AsyncGenerator<Uint8Array, void> {
    try {
      let checked = false;
      for await (const { data } of this.#route("ExportScene").download(request, options)) {
        // The request names no instance or epoch. If ours is still there, the archive is of it.
        if (!checked) await this.get({}, options);
        checked = true;
        yield data;
      }
    } catch (error) {
      this.#rethrow(error);
    }
  }

  /** Never deletes a later scene of the same name. */
  async delete(options?: CallOptions): Promise<void> {
    await this.#route("DeleteScene").call({}, options).catch(this.#rethrow);
  }

  #route<M extends Method>(method: M): Route<M> {
    const { name, instance, epoch } = this;
    return new Route(this.#connection, method, { scene: name, instance, epoch });
  }

  async #get(request: api.GetSceneRequest, lifetime: Lifetime): Promise<api.GetSceneResponse> {
    const route = this.#route("GetScene");
    const response = await route.send(route.encode(request), lifetime);
    for (const field of ["instance", "epoch"] as const) {
      if (response.info[field] === this[field]) continue;
      throw new HullwireError("FAILED_PRECONDITION", `${field} ${this[field]} is not the scene's`);
    }
    return response;
  }

  async #step(
    request: api.StepRequest,
    options: CallOptions | undefined,
    stream: Pipeline<"StreamStep"> | undefined,
  ): Promise<api.StepResponse> {
    const route = this.#route("Step");
    const body = route.encode(request);
    const given = request.tick;
    const stepping = this.#connection.within(options, (lifetime) => {
      const send = (tick: number, followsPrevious: boolean) => {
        // Messages that are joined are merged, so the number can wait until the step's turn.
        const head = () => encode("StepRequest", { tick }, { followsPrevious });
        const bytes = given === undefined ? Buffer.concat([head(), body]) : body;
        const repeat = followsPrevious ? "follows" : "first";
        if (stream) return stream.send(bytes, lifetime, tick === 0 ? "never" : repeat);
        return route.send(bytes, lifetime, tick !== 0);
      };
      return this.#steps.run({ send, lifetime, tick: given, stream });
    });
    return stepping.catch(this.#rethrow);
  }

  readonly #rethrow = (error: unknown): never => {
    if (hasCode(error, "FAILED_PRECONDITION") && error.message.startsWith("epoch ")) {
      throw new TicksLostError(this.name, error);
    }
    const gone = hasCode(error, "NOT_FOUND") && error.message.startsWith('scene "');
    const replaced = hasCode(error, "FAILED_PRECONDITION") && error.message.startsWith("instance ");
    throw gone || replaced ? new SceneLostError(this.name, error) : error;
  };
}
