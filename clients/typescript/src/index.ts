export { connect, type Client, type ImportOptions, type RegisterOptions } from "./client.js";
export { HullwireError, SceneLostError, TicksLostError, type ErrorCode } from "./errors.js";

export type { Archive } from "./archive.js";
export type * from "./generated/types.js";
export type {
  Attribute,
  IndexRows,
  Numbers,
  Placement,
  PoseLike,
  QuatLike,
  Quaternions,
  Vec3Like,
  Vectors,
} from "./messages/forms.js";
export type {
  Contact,
  ContactPoint,
  Face,
  Impulse,
  JointState,
  PairEvent,
  RayHit,
  Rows,
  SlideEnd,
  Velocity,
  WheelState,
} from "./messages/rows.js";
export type { CallOptions, ConnectOptions, TlsOptions } from "./options.js";
export type { MapOptions, RequestStream } from "./request_stream.js";
export type { Scene } from "./scene.js";
