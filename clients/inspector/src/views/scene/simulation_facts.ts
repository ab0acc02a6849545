// What the panels say of a simulated scene and of its bodies.
import { at } from "../../daemon/columns";
import {
  type AxisLocks,
  Combine,
  type Joint,
  JointType,
  type Material,
  type RigidBody,
  type Simulation,
  type Vec3,
} from "../../daemon/contract";
import { vectorOf } from "../../daemon/pose";
import { type Child, h } from "../../dom/element";
import { count, duration, rounded, triple } from "../../dom/numbers";
import { type Fact, facts, hint } from "../../dom/widgets";
import { State } from "./bodies";
import type { Frame } from "./frame";
import { isJointOf, type Rigging } from "./rigging";

const MOST_LISTED = 12;
const DEFAULT_DENSITY = 1000;

const number = (value: number | undefined) => rounded(value ?? 0);
const vector = (value: Vec3 | undefined) => triple(vectorOf(value), 3);
const digits = (value: Vec3) =>
  vectorOf(value)
    .toArray()
    .map((part) => rounded(part))
    .join(", ");

export const partOf = (total: number, drawn: number) =>
  count(total) + (total > drawn ? `, ${count(drawn)} drawn` : "");

/** For the scene's own list of facts. */
export function tallies({ rigging, bodies }: Frame): Fact[] {
  if (!rigging) return [["Sleep, joints", "not kept for this time"]];
  const asleep = bodies.states.reduce((sum, state) => sum + Number((state & State.asleep) > 0), 0);
  return [
    ["Asleep", count(asleep)],
    rigging.jointCount > 0 && ["Joints", partOf(rigging.jointCount, rigging.joints.length)],
    rigging.wheelCount > 0 && ["Wheels", partOf(rigging.wheelCount, rigging.wheels.length)],
  ];
}

export function settingsOf(simulation: Simulation): Child {
  const { sleepSpeed, sleepSeconds = 0 } = simulation;
  return facts(
    ["Gravity", vector(simulation.gravity)],
    ["Substeps a second", count(simulation.substepsPerSecond ?? 0)],
    ["Longest interval", duration(simulation.maxIntervalSeconds ?? 0)],
    ["Contact offset", number(simulation.contactOffset)],
    ["Bounce threshold", number(simulation.bounceThreshold)],
    ["Depenetration speed", number(simulation.maxDepenetrationSpeed)],
    ["Speed limit", number(simulation.maxSpeed)],
    ["Sleep", sleepSpeed ? `under ${rounded(sleepSpeed)} for ${duration(sleepSeconds)}` : "off"],
  );
}

function locked(title: string, locks: AxisLocks | undefined): Fact {
  const axes = (["x", "y", "z"] as const).filter((axis) => locks?.[axis]);
  return axes.length > 0 && [title, axes.join(", ")];
}

/** What is at its default, and has no effect there, is left out. `volume` is its shape's. */
export function rigidFacts(rigid: RigidBody, volume: number | undefined): Fact[] {
  const { mass, density = DEFAULT_DENSITY, gravityScale = 1 } = rigid;
  const weighed = mass ?? (volume === undefined ? volume : density * volume);
  return [
    ["Velocity", rigid.velocity ? vector(rigid.velocity) : "not kept for this time"],
    rigid.angularVelocity && ["Angular velocity", vector(rigid.angularVelocity)],
    weighed !== undefined && ["Mass", rounded(weighed)],
    mass === undefined && ["Density", rounded(density)],
    rigid.centerOfMass && ["Centre of mass", digits(rigid.centerOfMass)],
    rigid.inertia && ["Inertia", digits(rigid.inertia)],
    ["Damping", `${rounded(rigid.linearDamping)}, angular ${number(rigid.angularDamping)}`],
    ["Angular speed limit", number(rigid.maxAngularSpeed)],
    gravityScale !== 1 && ["Gravity scale", rounded(gravityScale)],
    locked("Position locks", rigid.lockPosition),
    locked("Rotation locks", rigid.lockRotation),
    rigid.neverSleep && ["Sleeps", "never"],
  ];
}

export function materialFacts(material: Material): Fact[] {
  const { dynamicFriction, staticFriction = dynamicFriction } = material;
  const rule = (combine: Combine) =>
    combine === Combine.UNSPECIFIED || combine === Combine.AVERAGE
      ? ""
      : ` (${Combine[combine].toLowerCase()})`;
  const holding = staticFriction === dynamicFriction ? "" : `, static ${number(staticFriction)}`;
  const belt = vectorOf(material.surfaceVelocity);
  return [
    ["Friction", number(dynamicFriction) + holding + rule(material.frictionCombine)],
    ["Bounciness", rounded(material.bounciness) + rule(material.bounceCombine)],
    material.restOffset > 0 && ["Rest offset", rounded(material.restOffset)],
    belt.lengthSq() > 0 && ["Surface velocity", triple(belt, 3)],
  ];
}

function jointText(joint: Joint, id: number): string {
  const { type, lower, upper, spring, motor, breakForce, breakTorque } = joint;
  const other = joint.body === id ? joint.connected : joint.body;
  const kind = JointType[type === JointType.UNSPECIFIED ? JointType.FIXED : type].toLowerCase();
  return [
    `${kind} to ${other === undefined ? "the world" : `body ${other}`}`,
    (lower ?? upper) !== undefined &&
      `${rounded(lower ?? -Infinity)} to ${rounded(upper ?? Infinity)}`,
    spring && `spring to ${rounded(spring.target)}`,
    motor && `motor at ${rounded(motor.speed)}`,
    breakForce !== undefined && `breaks at force ${rounded(breakForce)}`,
    breakTorque !== undefined && `breaks at torque ${rounded(breakTorque)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function riggingOf(id: number, { joints, wheels, extensions }: Rigging): Child {
  const rows = [
    ...joints
      .filter((joint) => isJointOf(joint, id))
      .map((joint): Fact => [`Joint ${joint.id}`, jointText(joint, id)]),
    ...wheels.flatMap((wheel, i): Fact[] => {
      if (wheel.body !== id) return [];
      const inputs = {
        motor: wheel.motorTorque,
        brake: wheel.brakeTorque,
        steer: wheel.steerAngle,
      };
      const words = Object.entries(inputs).flatMap(([name, value]) =>
        value === 0 ? [] : `${name} ${rounded(value, 3)}`,
      );
      const extension = `extended ${rounded(at(extensions, i), 3)} of ${number(wheel.travel)}`;
      return [[`Wheel ${wheel.id}`, [extension, ...words].join(", ")]];
    }),
  ];
  return (
    rows.length > 0 &&
    h(
      "div",
      {},
      facts(...rows.slice(0, MOST_LISTED)),
      rows.length > MOST_LISTED && hint(`The first of ${count(rows.length)}.`),
    )
  );
}
