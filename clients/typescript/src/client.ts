import { type Archive, importRequests } from "./archive.js";
import type * as api from "./generated/types.js";
import { checkString } from "./messages/checks.js";
import type { CallOptions, ConnectOptions } from "./options.js";
import { RequestStream } from "./request_stream.js";
import { Scene } from "./scene.js";
import { Connection } from "./transport/connection.js";
import { Pipeline } from "./transport/pipeline.js";
import { type Method, Route } from "./transport/route.js";

export interface RegisterOptions extends CallOptions {
  /** Let a name move to a different shape instead of failing with ALREADY_EXISTS. */
  replaceNames?: boolean | undefined;
}

export interface ImportOptions extends CallOptions {
  /** Default: the name that it was exported under. */
  name?: string | undefined;
}

/** Resolves once the daemon has answered. An idle client does not keep the process alive. */
export async function connect(target: string | ConnectOptions = {}): Promise<Client> {
  const options = typeof target === "string" ? { address: target } : target;
  const connection = new Connection(options);
  try {
    await connection.within({ signal: options.signal, timeout: Infinity }, (lifetime) =>
      connection.ready(lifetime, { first: true }),
    );
  } catch (error) {
    connection.close();
    throw error;
  }
  return new Client(connection);
}

/** A connection to one daemon, made by `connect`. Any number of calls may share it. */
export class Client {
  readonly address: string;
  readonly #connection: Connection;

  /** @internal */
  constructor(connection: Connection) {
    this.address = connection.address.text;
    this.#connection = connection;
  }

  /** Cancels every call and stream, also of its scenes. */
  close(): void {
    this.#connection.close();
  }

  getServerInfo(options?: CallOptions): Promise<api.GetServerInfoResponse> {
    return this.#route("GetServerInfo").call({}, options);
  }

  async registerShape(
    shape: api.ShapeInput,
    { name, ...options }: RegisterOptions & { name?: string | undefined } = {},
  ): Promise<api.ShapeInfo> {
    const [info] = await this.registerShapes([{ name, shape }], options);
    return info as api.ShapeInfo;
  }

  /** All or nothing. An entry may refer to an earlier one by name. */
  async registerShapes(
    entries: readonly api.EntryInput[],
    { replaceNames, ...options }: RegisterOptions = {},
  ): Promise<api.ShapeInfo[]> {
    return (await this.#route("RegisterShapes").call({ entries, replaceNames }, options)).shapes;
  }

  /** By id or name. */
  getShape(shape: string, options?: CallOptions): Promise<api.GetShapeResponse> {
    return this.#route("GetShape").call({ shape }, options);
  }

  /** Every page, each fetched when it is reached. */
  async *listShapes(options?: CallOptions): AsyncGenerator<api.ShapeInfo, void> {
    for await (const page of this.#pages("ListShapes", options)) yield* page.shapes;
  }

  /** A name removes that name alone; an id removes the shape and all its names. */
  async deleteShapes(shapes: readonly string[], options?: CallOptions): Promise<void> {
    await this.#route("DeleteShapes").call({ shapes }, options);
  }

  /** Contacts, distances or sweeps of a batch of pairs. */
  collide(request: api.CollideRequest, options?: CallOptions): Promise<api.CollideResponse> {
    return this.#route("Collide").call(request, options);
  }

  collideStream(): RequestStream<api.CollideRequest, api.CollideResponse> {
    const pipeline = new Pipeline(this.#route("StreamCollide"));
    return new RequestStream(pipeline.call.bind(pipeline), pipeline.close.bind(pipeline));
  }

  /** How the separating axis test decides one pair of hulls or boxes. */
  explain(request: api.ExplainRequest, options?: CallOptions): Promise<api.ExplainResponse> {
    return this.#route("Explain").call(request, options);
  }

  /** Also opens one that exists with the same settings. */
  async createScene(
    name: string,
    settings: api.SceneOptionsInput = {},
    options?: CallOptions,
  ): Promise<Scene> {
    const route = this.#sceneRoute("CreateScene", name);
    return new Scene(this.#connection, (await route.call({ options: settings }, options)).info);
  }

  /** A handle for the scene that has this name now. */
  async openScene(name: string, options?: CallOptions): Promise<Scene> {
    return new Scene(this.#connection, (await this.getScene(name, {}, options)).info);
  }

  async getScene(
    name: string,
    request: api.GetSceneRequest = {},
    options?: CallOptions,
  ): Promise<api.GetSceneResponse> {
    return this.#sceneRoute("GetScene", name).call(request, options);
  }

  async *listScenes(options?: CallOptions): AsyncGenerator<api.SceneInfo, void> {
    for await (const page of this.#pages("ListScenes", options)) yield* page.scenes;
  }

  async deleteScene(name: string, options?: CallOptions): Promise<void> {
    await this.#sceneRoute("DeleteScene", name).call({}, options);
  }

  /** Registers an archive's shapes and makes its scene, all or nothing. */
  async importScene(archive: Archive, { name, ...options }: ImportOptions = {}): Promise<Scene> {
    const route =
      name === undefined ? this.#route("ImportScene") : this.#sceneRoute("ImportScene", name);
    const { info } = await this.#connection.within(options, (lifetime) =>
      route.upload(importRequests(archive, name), lifetime),
    );
    return new Scene(this.#connection, info);
  }

  #route<M extends Method>(method: M): Route<M> {
    return new Route(this.#connection, method);
  }

  #sceneRoute<M extends Method>(method: M, name: string): Route<M> {
    return new Route(this.#connection, method, { scene: checkString("name", name) });
  }

  async *#pages<M extends "ListShapes" | "ListScenes">(method: M, options?: CallOptions) {
    let pageToken = "";
    do {
      const page = await this.#route(method).call({ pageToken }, options);
      yield page;
      pageToken = page.nextPageToken;
    } while (pageToken);
  }
}
