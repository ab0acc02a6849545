// A simulated scene's joints and wheels, and their drawing.
import { Vector3 } from "three";
import { at } from "../../daemon/columns";
import { type Joint, JointType, type Wheel } from "../../daemon/contract";
import { type Pose, vectorOf } from "../../daemon/pose";
import type { Pen } from "../../stage/pen";
import type { Bodies } from "./bodies";

export interface Rigging {
  readonly joints: readonly Joint[];
  readonly wheels: readonly Wheel[];
  /** One per wheel: how far its hub is below its mount. */
  readonly extensions: Float32Array;
  /** With those that were left out. */
  readonly jointCount: number;
  readonly wheelCount: number;
}

/** Past this many, only the chosen body's joints have their anchors and axes marked. */
const MOST_DETAILED_JOINTS = 150;
const AXIS_PIXELS = 20;
const RIM_CORNERS = 24;

export const isJointOf = (joint: Joint, id: number | undefined) =>
  id !== undefined && (joint.body === id || joint.connected === id);

const turned = ({ rotation }: Pose, local: Vector3) =>
  local.applyQuaternion(rotation.clone().normalize());
const placed = (pose: Pose, local: Vector3) => turned(pose, local).add(pose.position);

function drawJoint(pen: Pen, joint: Joint, bodies: Bodies, isDetailed: boolean): void {
  const [own, other] = [joint.body, joint.connected].map((id) => bodies.find(id)?.pose);
  if (!own || (!other && joint.connected !== undefined)) return;
  const anchor = placed(own, vectorOf(joint.anchor));
  const far = vectorOf(joint.connectedAnchor);
  if (other) pen.line(other.position, placed(other, far), "joint", { width: 1.25 });
  pen.line(own.position, anchor, "joint", { width: 1.25 });
  pen.line(anchor, far, "joint", { dashed: true });
  if (!isDetailed) return;
  if (joint.type === JointType.HINGE || joint.type === JointType.SLIDER) {
    const half = turned(own, vectorOf(joint.axis)).setLength(AXIS_PIXELS * pen.pixelAt(anchor));
    pen.line(anchor.clone().sub(half), half.add(anchor), "joint", { width: 2.5, arrow: true });
  }
  pen.dot(far, "joint", 3.5, true);
  pen.dot(anchor, "joint", 3.5);
}

function drawWheel(pen: Pen, wheel: Wheel, extension: number, pose: Pose): void {
  const up = turned(pose, vectorOf(wheel.up)).normalize();
  const forward = turned(pose, vectorOf(wheel.forward))
    .projectOnPlane(up)
    .normalize()
    .applyAxisAngle(up, wheel.steerAngle);
  const mount = placed(pose, vectorOf(wheel.mount));
  const hub = mount.clone().addScaledVector(up, -extension);
  const rim = Array.from({ length: RIM_CORNERS }, (_, i) => {
    const angle = (2 * Math.PI * i) / RIM_CORNERS;
    return new Vector3()
      .addScaledVector(up, Math.cos(angle))
      .addScaledVector(forward, Math.sin(angle))
      .multiplyScalar(wheel.radius ?? 0)
      .add(hub);
  });
  pen.polygon(rim, "joint", 0.15);
  pen.line(mount, hub, "joint");
  pen.dot(hub, "joint", 2.5);
}

export function drawRigging(
  pen: Pen,
  { joints, wheels, extensions }: Rigging,
  bodies: Bodies,
  chosen: number | undefined,
): void {
  for (const joint of joints) {
    drawJoint(
      pen,
      joint,
      bodies,
      joints.length <= MOST_DETAILED_JOINTS || isJointOf(joint, chosen),
    );
  }
  wheels.forEach((wheel, i) => {
    const pose = bodies.find(wheel.body)?.pose;
    if (pose) drawWheel(pen, wheel, at(extensions, i), pose);
  });
}
