// In the order of gRPC's numbers, from 1.
const CODES = [
  "CANCELLED",
  "UNKNOWN",
  "INVALID_ARGUMENT",
  "DEADLINE_EXCEEDED",
  "NOT_FOUND",
  "ALREADY_EXISTS",
  "PERMISSION_DENIED",
  "RESOURCE_EXHAUSTED",
  "FAILED_PRECONDITION",
  "ABORTED",
  "OUT_OF_RANGE",
  "UNIMPLEMENTED",
  "INTERNAL",
  "UNAVAILABLE",
  "DATA_LOSS",
  "UNAUTHENTICATED",
] as const;

/** The name of a gRPC status code. */
export type ErrorCode = (typeof CODES)[number];

/** The daemon refused a call, or could not be reached. */
export class HullwireError extends Error {
  override name = "HullwireError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** The scene that a handle stood for is gone, even if another now has its name. */
export class SceneLostError extends HullwireError {
  override name = "SceneLostError";

  constructor(
    readonly scene: string,
    cause: HullwireError,
  ) {
    const why =
      cause.code === "NOT_FOUND"
        ? "it was deleted or expired, or the daemon restarted"
        : "another scene now has its name";
    const remedy = "Create or open it again, and put its bodies back";
    super(cause.code, `scene ${JSON.stringify(scene)} was lost: ${why}. ${remedy}`, { cause });
  }
}

/** The handle's scene went back to a checkpoint, so steps that succeeded may be undone. */
export class TicksLostError extends HullwireError {
  override name = "TicksLostError";

  constructor(
    readonly scene: string,
    cause: HullwireError,
  ) {
    const what = `scene ${JSON.stringify(scene)} went back to a checkpoint`;
    const remedy = "Open it again, and go on from its tick";
    super(cause.code, `ticks were lost: ${what}. ${remedy}`, { cause });
  }
}

export function fromStatus(code: number, message: string): HullwireError {
  return new HullwireError(CODES[code - 1] ?? "UNKNOWN", message);
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is HullwireError {
  return error instanceof HullwireError && codes.includes(error.code);
}
