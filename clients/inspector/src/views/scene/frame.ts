// A scene at one time.
import { floats } from "../../daemon/columns";
import type { Body, Contacts, GetFrameResponse } from "../../daemon/contract";
import { Bodies, State } from "./bodies";
import type { Rigging } from "./rigging";

export interface Frame {
  readonly time: number;
  /** Known only of a frame that was the present. */
  readonly tick: bigint | undefined;
  readonly bodies: Bodies;
  readonly contacts: Contacts | undefined;
  readonly pairCount: number;
  readonly contactsError: string | undefined;
  /** The one that was asked about. */
  readonly body: Body | undefined;
  /** Absent unless the scene is simulated, and this is known, with which of its bodies sleep. */
  readonly rigging: Rigging | undefined;
}

/** How much older a frame may be than the time to which it lends its sleep and its rigging. */
const MOST_LENDING_SECONDS = 0.25;
/** A joint or a wheel takes about as long to read, and as much memory, as this many bodies. */
const BODIES_PER_JOINT = 10;

export function frameOf(response: GetFrameResponse): Frame {
  const { info, time, joints, wheels, jointCount, wheelCount } = response;
  const isPresent = time === info?.time;
  const extensions = floats(response.wheelExtensions);
  return {
    time,
    tick: isPresent ? info.tick : undefined,
    bodies: new Bodies(response.bodies),
    contacts: response.contacts,
    pairCount: response.contactPairCount,
    contactsError: response.contactsError?.message,
    body: response.body,
    rigging:
      isPresent && info.options?.simulation
        ? { joints, wheels, extensions, jointCount, wheelCount }
        : undefined,
  };
}

/** In bodies. */
export const sizeOf = ({ bodies, rigging }: Frame) =>
  bodies.ids.length +
  (rigging ? BODIES_PER_JOINT * (rigging.joints.length + rigging.wheels.length) : 0);

/** The daemon's history has only poses, so a frame from it borrows the rest from the one `before`. */
export function completed(frame: Frame, before: Frame | undefined): Frame {
  if (frame.rigging || !before?.rigging || frame.time - before.time > MOST_LENDING_SECONDS)
    return frame;
  if (before.time === frame.time)
    return before.body?.id === frame.body?.id ? before : { ...before, body: frame.body };
  const { ids, states } = frame.bodies;
  ids.forEach((id, row) => {
    const [then, now] = [before.bodies.find(id), frame.bodies.row(row)];
    // One that has moved since has woken.
    if (then?.pose.position.equals(now.pose.position))
      states[row] = now.state | (then.state & State.asleep);
  });
  return { ...frame, rigging: before.rigging };
}
