// Made from proto/ by generate.sh. Do not edit.
import type { HullwireError } from "../errors.js";
import type * as forms from "../messages/forms.js";
import type * as rows from "../messages/rows.js";

/** How much to say about each pair that hits. */
export type Detail =
  /** Only whether it hits. */
  | "flags"
  /** One contact per pair of bodies, of one point: the deepest or closest. */
  | "deepest"
  /** Up to four points that span the contact area, the deepest among them. */
  | "manifold"
  /**
   * Every corner of the contact area, in winding order. That area is the overlap, seen along
   * the normal, of one face of each shape, less the points whose separation exceeds the margin.
   * Each face is the best aligned of those that hold the shape's deepest vertex or edge.
   */
  | "polygon"
  /** For a scene's step alone: its events, with no `contacts`. `impacts` fills only `bodies`. */
  | "events";

/** Any two bodies, solid or trigger, meet unless both are static. */
export type BodyType =
  /** Scenery. */
  | "static"
  /** Goes where the client says. */
  | "kinematic"
  /** Moved by physics: the server's in a simulated scene, else the client's own. */
  | "dynamic";

/** How a body's motion between two steps is checked. A pair is swept if either body asks. */
export type Detection =
  /** At the new pose only. */
  | "discrete"
  /** Swept against static bodies. */
  | "continuous"
  /** Swept against every body, each along its own motion. */
  | "continuousDynamic"
  /** Its margin grows by how far its surface would travel if the last step's motion went on. */
  | "speculative";

/** How two materials' values make a pair's. Of two rules, the higher number counts. */
export type Combine = "average" | "minimum" | "multiply" | "maximum";

export type ForceMode =
  /** Throughout this step. */
  | "force"
  /** The same, whatever the mass and inertia. */
  | "acceleration"
  /** At this step's start. */
  | "impulse"
  /** The same, whatever the mass and inertia. */
  | "velocityChange";

/** Each but the first has a position, on which its limits, spring and motor act. */
export type JointType =
  | "fixed"
  /** The body turns about the axis. Its position is that angle, from -pi to pi. */
  | "hinge"
  /** The body moves along the axis. Its position is how far its anchor is past the other. */
  | "slider"
  /** The anchors stay together. Its position is the twist about the axis, from -pi to pi. */
  | "ball"
  /** Its position is the distance between the anchors. With limits alone it is a rope or a rod. */
  | "spring";

export type Axis = "x" | "y" | "z";

export interface CollideRequest {
  bodies: PlacementsInput | readonly forms.Placement[];
  pairs?: forms.IndexRows | undefined;
  /** Find every pair that hits, the lower index as A. */
  allPairs?: boolean | undefined;
  detail?: Detail | undefined;
  /**
   * A pair hits when its signed distance is at most this. 0 asks for touching,
   * a clearance for near misses too, infinity for every pair's distance. Not negative.
   */
  margin?: number | undefined;
  /**
   * Makes it a sweep: bodies move and turn steadily (about their local origin,
   * the short way) to these poses, and each pair reports when it first hits.
   */
  endPoses?: PosesInput | readonly forms.PoseLike[] | undefined;
  /** Optional: one per pair, in place of `margin`, which must then be 0. Not with `allPairs`. */
  margins?: forms.Numbers | undefined;
  /**
   * With `endPoses`: each pair that hits has one contact, at the moment when it is closest.
   * A pair that touches on the way reports its first touch.
   */
  closestApproach?: boolean | undefined;
  /**
   * With `endPoses`: passes over the parts that hit at the start but are not being moved into,
   * and the seams of a surface that is being slid along. Each pair that hits has one contact.
   * Not with `closestApproach`.
   */
  approachingOnly?: boolean | undefined;
}

export interface ExplainRequest {
  shapeA: string;
  poseA?: forms.PoseLike | undefined;
  shapeB: string;
  poseB?: forms.PoseLike | undefined;
}

export interface PosesInput {
  /** x y z per pose. */
  positions: forms.Vectors;
  /** x y z w per pose. Optional: a body that already has a rotation keeps it; others have none. */
  rotations?: forms.Quaternions | undefined;
}

/** Shapes at poses. A body's index is its place in `poses`. */
export interface PlacementsInput {
  /** Shape ids or names. */
  shapes: readonly string[];
  /** An index into `shapes` per body. Optional: `shapes` repeats, a whole number of times. */
  shapeIndices?: forms.Numbers | undefined;
  poses: PosesInput | readonly forms.PoseLike[];
}

export interface SceneOptionsInput {
  /** Bodies this close already make a contact (the contact offset). Finite. Triggers ignore it. */
  margin?: number | undefined;
  /** How far back queries can look. */
  historySeconds?: number | undefined;
  /** How far past the last step queries can look, at each body's last velocity. */
  extrapolationSeconds?: number | undefined;
  /** As in Unity: two solid bodies meet only if at least one is dynamic. */
  dynamicContactsOnly?: boolean | undefined;
  /**
   * The scene is deleted once nobody has created, stepped or queried it for this long. 0: never.
   * The count starts again when the scene's server restarts or changes.
   */
  idleSeconds?: number | undefined;
  /**
   * The scene outlives its server. Its creation and deletion are on disk when they are
   * acknowledged, and a crash loses at most --checkpoint-seconds of its steps. While checkpoints
   * fail or lag, a step that would break that promise is UNAVAILABLE.
   */
  durable?: boolean | undefined;
  /**
   * The scene moves its own dynamic bodies: each step but the first advances them by the time since
   * the last. Without it, every field that is marked "Simulated" is INVALID_ARGUMENT or empty.
   */
  simulation?: SimulationInput | undefined;
}

export interface BodyInput {
  /** Chosen by the client. */
  id: number;
  shape: string;
  pose?: forms.PoseLike | undefined;
  type?: BodyType | undefined;
  trigger?: boolean | undefined;
  /**
   * Two bodies meet if each one's `layers` shares a bit with the other's `mask`.
   * Absent: `layers` is bit 0 and `mask` is every bit.
   */
  layers?: number | undefined;
  mask?: number | undefined;
  /** Bodies of one group other than 0 never meet: a player's hitboxes, say. */
  group?: number | undefined;
  detection?: Detection | undefined;
  /**
   * Ids of bodies that it never meets: a robot's adjacent links, say. They need not exist,
   * nor name it in turn.
   */
  ignore?: forms.Numbers | undefined;
  /** A pair's margin is the scene's plus both bodies'. Finite. */
  margin?: number | undefined;
  /**
   * It moves with this body and is teleported with it. Its pose, here and in `moved`, is then in
   * the parent's frame. A cycle is INVALID_ARGUMENT; removing a parent without its children is
   * FAILED_PRECONDITION.
   */
  parent?: number | undefined;
  /**
   * Simulated, and only of a dynamic body, which has no parent. What descends from one is carried
   * by it, and pushes nothing. GetScene gives the present velocities.
   */
  rigid?: RigidBodyInput | undefined;
  /** Simulated. */
  material?: MaterialInput | undefined;
}

export interface StepRequest {
  /**
   * The scene's tick plus one; 0: whichever is next. Repeating the last numbered request
   * exactly returns its response and changes nothing, so a retry is safe. Any other tick,
   * or the last one with other contents, is ABORTED. A failed step uses no tick.
   */
  tick?: number | undefined;
  /**
   * The client's clock in seconds; it never falls. Absent: the server's, counted from the
   * scene's creation. A scene's first step decides which of the two it keeps.
   */
  time?: number | undefined;
  /** Applied in this order: `remove`, `put`, `moved`. A body not mentioned stood still. */
  remove?: forms.Numbers | undefined;
  /**
   * Adds bodies or replaces them. A put teleports: until this step's time the history shows
   * the body as it was, and a sweep starts from the new pose. Pairs that still touch raise no event.
   */
  put?: readonly BodyInput[] | undefined;
  /** The ids of bodies that moved, and one pose for each. */
  moved?: forms.Numbers | undefined;
  poses?: PosesInput | readonly forms.PoseLike[] | undefined;
  /** With "flags", `contacts` and `impacts` fill only `bodies`. */
  detail?: Detail | undefined;
  /** Answered after the step, saving a round trip. Their failure does not undo it. */
  queries?: QueriesInput | undefined;
  /**
   * Simulated. These are applied after `moved`, in this order, and then the simulation advances.
   * Each wakes the bodies that it acts on. A dynamic or static body in `moved` jumps to its pose at
   * the step's start. A kinematic one goes there steadily, and pushes and carries what it meets.
   */
  removeJoints?: forms.Numbers | undefined;
  removeWheels?: forms.Numbers | undefined;
  /** These two add or replace. */
  putJoints?: readonly JointInput[] | undefined;
  putWheels?: readonly WheelInput[] | undefined;
  jointTargets?: JointTargetsInput | undefined;
  wheelInputs?: WheelInputsInput | undefined;
  velocities?: VelocitiesInput | undefined;
  forces?: readonly ForcesInput[] | undefined;
  wake?: forms.Numbers | undefined;
  /** Simulated. At the step's end these dynamic bodies stop and sleep, with their whole islands. */
  sleep?: forms.Numbers | undefined;
  /**
   * Simulated. The time passes, but the simulation does not advance. Without this, a step more than
   * --max-simulated-seconds after the last is RESOURCE_EXHAUSTED.
   */
  paused?: boolean | undefined;
  /** Simulated. Fills StepResponse.velocities. */
  reportVelocities?: boolean | undefined;
}

/**
 * Which bodies of the scene a ray or probe sees, and when. Each column has
 * one entry per ray or probe, one for all, or none.
 */
export interface ViewInput {
  /** Poses are interpolated between steps. None: now. */
  times?: forms.Numbers | undefined;
  /** Against each body's `layers`. None: every layer. */
  masks?: forms.Numbers | undefined;
  /** A group to pass over, such as the shooter's own. */
  ignoreGroups?: forms.Numbers | undefined;
  includeTriggers?: boolean | undefined;
}

export interface RaysInput {
  /** x y z per ray. */
  origins: forms.Vectors;
  /** x y z per ray: from its origin to its end. */
  displacements: forms.Vectors;
  view?: ViewInput | undefined;
  /** Every surface that each ray enters, nearest first, instead of the nearest alone. */
  allHits?: boolean | undefined;
}

/** Shapes tried against the scene without joining it. */
export interface ProbesInput {
  bodies: PlacementsInput | readonly forms.Placement[];
  /** These three as in CollideRequest. */
  detail?: Detail | undefined;
  margin?: number | undefined;
  endPoses?: PosesInput | readonly forms.PoseLike[] | undefined;
  view?: ViewInput | undefined;
  /** Per set, only the contact of least distance, or in a sweep the earliest. */
  nearestOnly?: boolean | undefined;
  /** Consecutive probes form sets of this size, such as one robot configuration's links. 0: 1. */
  setSize?: number | undefined;
  /** Indices within a set, two per pair, that are also tried against each other. */
  selfPairs?: forms.IndexRows | undefined;
  /** These two as in CollideRequest. */
  closestApproach?: boolean | undefined;
  approachingOnly?: boolean | undefined;
}

/**
 * Moves that slide along what they meet, as a character's do. The shapes do not turn, nor meet
 * each other, and the scene stands still at the view's time.
 */
export interface SlidesInput {
  /** Convex shapes, at their starts. One that starts in a body may leave it, but goes no deeper. */
  bodies: PlacementsInput | readonly forms.Placement[];
  /** x y z per move: the way that it would go if nothing were there. */
  displacements: forms.Vectors;
  /** Triggers stop nothing, so `includeTriggers` is an error. */
  view?: ViewInput | undefined;
  /** Of any length but zero. Absent: +y. */
  up?: forms.Vec3Like | undefined;
  /**
   * From 0 to 90. Anything steeper is a wall, which is slid along or down but never climbed.
   * Absent: 45.
   */
  maxSlopeDegrees?: number | undefined;
  /** A move that starts on the ground climbs ledges up to this high. */
  stepHeight?: number | undefined;
  /** The gap that a move keeps from what it meets. Positive. Absent: 0.01. */
  skin?: number | undefined;
}

export interface QueriesInput {
  rays?: readonly RaysInput[] | undefined;
  probes?: readonly ProbesInput[] | undefined;
  slides?: readonly SlidesInput[] | undefined;
}

export interface QueryRequest {
  queries?: QueriesInput | undefined;
}

export interface CreateSceneRequest {
  options?: SceneOptionsInput | undefined;
}

export interface GetSceneRequest {
  includeBodies?: boolean | undefined;
}

export interface ListScenesRequest {
  pageSize?: number | undefined;
  pageToken?: string | undefined;
}

export type DeleteSceneRequest = Record<string, never>;

export interface WatchRequest {
  /** Also follow the bodies and their poses. Without this, a step that has no event sends nothing. */
  includeBodies?: boolean | undefined;
}

export interface ExportSceneRequest {
  /** Without it, the imported scene's past starts at its last step. */
  includeHistory?: boolean | undefined;
}

export interface ImportSceneRequest {
  /** The archive's next bytes. */
  data?: Uint8Array | undefined;
}

/** A step's time is cut into equal intervals, each of which finds contacts, and those into substeps. */
export interface SimulationInput {
  /** Absent: 9.81 along -y. */
  gravity?: forms.Vec3Like | undefined;
  /**
   * At least so many. Contacts and joints get stiffer with its square. From 30 to 100,000.
   * Absent: 960.
   */
  substepsPerSecond?: number | undefined;
  /** From 0.0001 to 0.1. Absent: 0.02. */
  maxIntervalSeconds?: number | undefined;
  /**
   * The solver knows of bodies this close. Its other small lengths are shares of it. From 1e-9
   * to 1e9. Absent: 0.02.
   */
  contactOffset?: number | undefined;
  /** Slower impacts do not bounce. Absent: 1. */
  bounceThreshold?: number | undefined;
  /**
   * Bodies that overlap are moved apart at up to this speed, which they do not keep. Positive.
   * Absent: 2.
   */
  maxDepenetrationSpeed?: number | undefined;
  /** No body gets faster. Positive. Absent: 10,000. */
  maxSpeed?: number | undefined;
  /**
   * An island sleeps once no point of it has been this fast for `sleepSeconds`. With 0, none does
   * unless it is told to. Absent: 0.03.
   */
  sleepSpeed?: number | undefined;
  /** Absent: 0.5. */
  sleepSeconds?: number | undefined;
}

export interface MaterialInput {
  /** Holds a body that is not sliding. Absent: `dynamicFriction`. */
  staticFriction?: number | undefined;
  /** Absent: 0.6. */
  dynamicFriction?: number | undefined;
  /** From 0 to 1: the share of its speed with which an impact rebounds. */
  bounciness?: number | undefined;
  frictionCombine?: Combine | undefined;
  bounceCombine?: Combine | undefined;
  /** Two bodies rest this far apart, plus the other's. 0 or more. */
  restOffset?: number | undefined;
  /** In the body's frame. Friction acts as if the surface moved so, as a conveyor's belt does. */
  surfaceVelocity?: forms.Vec3Like | undefined;
}

/** Axes of the world. */
export interface AxisLocksInput {
  x?: boolean | undefined;
  y?: boolean | undefined;
  z?: boolean | undefined;
}

export interface RigidBodyInput {
  /** At most one of these two, and positive. Neither: a density of 1,000. */
  mass?: number | undefined;
  density?: number | undefined;
  /** In the body's frame. Absent: the shape's centroid. */
  centerOfMass?: forms.Vec3Like | undefined;
  /**
   * The three principal moments, all positive, and none above the sum of the others. Absent: those
   * of the shape, about its centroid. A shape with no volume needs this and `mass`.
   */
  inertia?: forms.Vec3Like | undefined;
  /** Turns the body's axes into those of `inertia`, which it needs. */
  inertiaRotation?: forms.QuatLike | undefined;
  /** Of the centre of mass, in world axes. Each is 0 along a locked axis, and within its limit. */
  velocity?: forms.Vec3Like | undefined;
  angularVelocity?: forms.Vec3Like | undefined;
  /** A speed falls by the factor e in 1 / damping seconds. */
  linearDamping?: number | undefined;
  /** Absent: 0.05. */
  angularDamping?: number | undefined;
  /** Absent: 1. */
  gravityScale?: number | undefined;
  /** It never spins faster. Positive. Absent: 50. */
  maxAngularSpeed?: number | undefined;
  /** A 2D world locks position z, and rotation x and y. */
  lockPosition?: AxisLocksInput | undefined;
  lockRotation?: AxisLocksInput | undefined;
  /** It keeps its island awake. */
  neverSleep?: boolean | undefined;
}

/** Of centres of mass, in world axes. */
export interface VelocitiesInput {
  bodies: forms.Numbers;
  /** x y z per body. In a request each is optional, and a body then keeps what it has. */
  linear?: forms.Vectors | undefined;
  angular?: forms.Vectors | undefined;
}

/** On dynamic bodies, in world axes. A body may come many times. */
export interface ForcesInput {
  mode?: ForceMode | undefined;
  bodies: forms.Numbers;
  /** x y z per body. Optional. */
  forces?: forms.Vectors | undefined;
  /**
   * x y z per body: where in the world the force acts at the step's start. Optional: at the centre
   * of mass. In the two modes that ignore mass, the body turns as under mass times that force.
   */
  points?: forms.Vectors | undefined;
  /** x y z per body. Optional. */
  torques?: forms.Vectors | undefined;
}

/** Pulls by stiffness * (target - position) - damping * speed. */
export interface JointSpringInput {
  stiffness?: number | undefined;
  damping?: number | undefined;
  target?: number | undefined;
}

/** Holds a speed. With a speed of 0 it is friction. */
export interface JointMotorInput {
  /** Where the position is an angle, at most the greater `maxAngularSpeed` of the bodies. */
  speed?: number | undefined;
  /** A torque, where the position is an angle. Absent: any. */
  maxForce?: number | undefined;
}

/** It is removed with either of its bodies, of which at least one is dynamic when it is put. */
export interface JointInput {
  /** Chosen by the client. */
  id: number;
  type?: JointType | undefined;
  body: number;
  /** Absent: the world. */
  connected?: number | undefined;
  /** In the frame of `body`. */
  anchor?: forms.Vec3Like | undefined;
  /** In the frame of `body`, of any length but zero. Absent: +x. */
  axis?: forms.Vec3Like | undefined;
  /** In the frame of `connected`. Absent: where `anchor` is at this step's start. */
  connectedAnchor?: forms.Vec3Like | undefined;
  /**
   * The rotation of `body` in the frame of `connected` at which the joint is not turned.
   * Absent: the one at this step's start.
   */
  restRotation?: forms.QuatLike | undefined;
  /** Limits on the position. An angle has both or none, at most 6 apart. */
  lower?: number | undefined;
  upper?: number | undefined;
  /** Of a ball joint: how far the axis may swing from where it rests, from 0 to pi. */
  maxSwing?: number | undefined;
  spring?: JointSpringInput | undefined;
  motor?: JointMotorInput | undefined;
  /** It breaks, and is removed, once its mean over an interval is more than either. Positive. */
  breakForce?: number | undefined;
  breakTorque?: number | undefined;
  /** Without this its two bodies do not push each other, though they still make events. */
  collide?: boolean | undefined;
}

/** These last until they are set again. */
export interface JointTargetsInput {
  joints: forms.Numbers;
  /** One per joint, each of which has a spring. Optional. */
  springTargets?: forms.Numbers | undefined;
  /** One per joint, each of which has a motor. Optional. */
  motorSpeeds?: forms.Numbers | undefined;
}

/**
 * A tyre's grip, as a share of its load. It rises from 0 to the peak, goes on to the slide, and
 * stays there.
 */
export interface SlipCurveInput {
  /** Positive. */
  peakSlip: number;
  peakGrip: number;
  /** More than `peakSlip`. */
  slideSlip: number;
  slideGrip: number;
}

/**
 * A ray from a dynamic body, which carries it on a spring and grips the first solid body that it
 * meets. It is removed with its body.
 */
export interface WheelInput {
  /** Chosen by the client. */
  id: number;
  body: number;
  /** In the body's frame: the hub when the suspension is fully compressed. */
  mount?: forms.Vec3Like | undefined;
  /** In the body's frame, of any length but zero, and not parallel. Absent: +y and +z. */
  up?: forms.Vec3Like | undefined;
  forward?: forms.Vec3Like | undefined;
  /** Positive. Absent: 0.35. */
  radius?: number | undefined;
  /** Positive. It gives the wheel a disc's inertia, and adds nothing to the body. Absent: 20. */
  mass?: number | undefined;
  /** How far the hub can drop from `mount`. There the spring is slack. Absent: 0.3. */
  travel?: number | undefined;
  /** Force per length of compression. Absent: what makes the body's wheels bounce it at 1.5 Hz. */
  stiffness?: number | undefined;
  /** Force per speed of compression. Absent: half of what stops it from overshooting. */
  damping?: number | undefined;
  /** Slip is the tread's speed over the ground, over the hub's. Absent: 1 at 0.15, 0.8 from 0.6. */
  longitudinal?: SlipCurveInput | undefined;
  /** Slip is the speed sideways over that forwards. Absent: 1 at 0.15, 0.8 from 0.6. */
  lateral?: SlipCurveInput | undefined;
  /** Positive drives forwards. */
  motorTorque?: number | undefined;
  /** 0 or more. */
  brakeTorque?: number | undefined;
  /** About `up`, from -pi to pi. */
  steerAngle?: number | undefined;
}

/** These last until they are set again. Each is one per wheel, and optional. */
export interface WheelInputsInput {
  wheels: forms.Numbers;
  motorTorques?: forms.Numbers | undefined;
  brakeTorques?: forms.Numbers | undefined;
  steerAngles?: forms.Numbers | undefined;
}

export type GetServerInfoRequest = Record<string, never>;

export type ShapeInput =
  | { hull: HullInput }
  | { box: BoxInput }
  | { sphere: SphereInput }
  | { capsule: CapsuleInput }
  | { cylinder: CylinderInput }
  | { mesh: MeshInput }
  | { heightField: HeightFieldInput }
  | { compound: CompoundInput }
  | { point: PointInput }
  | { scaled: ScaledInput };

/**
 * The convex hull of a point cloud. Points may repeat, lie inside, be far from
 * the local origin, or all lie in one plane (a polygon of two faces and no volume).
 */
export interface HullInput {
  /** x y z per point. */
  points: forms.Vectors;
  /** Simplify to at most this many vertices, never cutting into the exact hull. 0: keep it exact. */
  maxVertices?: number | undefined;
}

export interface BoxInput {
  halfExtents: forms.Vec3Like;
}

export interface SphereInput {
  radius: number;
}

export interface CapsuleInput {
  radius: number;
  /** From the centre to either cap's centre. */
  halfHeight: number;
  axis?: Axis | undefined;
}

export interface CylinderInput {
  radius: number;
  halfHeight: number;
  axis?: Axis | undefined;
}

/** A two-sided surface of triangles; it may be concave or open. */
export interface MeshInput {
  /** x y z per vertex. */
  vertices: forms.Vectors;
  /** Three vertex indices per triangle. */
  triangles: forms.IndexRows;
  /** What lies wholly inside hits too. Absent: yes if it is closed once equal vertices are welded. */
  solid?: boolean | undefined;
}

/**
 * Terrain. Sample (row, column) lies at column * column_spacing along X and
 * row * row_spacing along the other level axis. Cell (r, c) splits towards (r + 1, c + 1)
 * into parts 2 * (r * (columns - 1) + c) and the next.
 */
export interface HeightFieldInput {
  rows: number;
  columns: number;
  /** Row by row. NaN makes a hole. */
  heights: forms.Numbers;
  rowSpacing: number;
  columnSpacing: number;
  /** "y" or "z". */
  up?: Axis | undefined;
}

export interface CompoundInput {
  children: readonly ChildInput[];
}

export interface ChildInput {
  /** The id or name of a registered shape, or the name of an earlier one in the same request. */
  shape: string;
  pose?: forms.PoseLike | undefined;
}

/** The local origin alone, for "what is nearest to here?". */
export type PointInput = Record<string, never>;

/** A copy of another shape, stretched along its local axes. Its parts keep their numbers. */
export interface ScaledInput {
  /** The id or name of a registered shape, or the name of an earlier one in the same request. */
  shape: string;
  /**
   * None is 0, and a negative one mirrors. A sphere or capsule needs three of one size, and a
   * cylinder the two across its axis. A compound needs what each child does, and no shear.
   */
  scale: forms.Vec3Like;
}

export interface RegisterShapesRequest {
  entries?: readonly EntryInput[] | undefined;
  /**
   * Let a name move to a different shape instead of failing with ALREADY_EXISTS.
   * Compounds and bodies keep the shape they were given.
   */
  replaceNames?: boolean | undefined;
}

export interface EntryInput {
  /** Optional; usable wherever an id is. It cannot look like one. */
  name?: string | undefined;
  shape: ShapeInput;
}

export interface GetShapeRequest {
  shape?: string | undefined;
}

export interface ListShapesRequest {
  pageSize?: number | undefined;
  pageToken?: string | undefined;
}

export interface DeleteShapesRequest {
  /** A name removes that name alone; an id removes the shape and all its names. */
  shapes?: readonly string[] | undefined;
}

export interface CollideResponse {
  /** One per pair; empty with `allPairs`. */
  hits: Uint8Array;
  /** With "flags": empty, except that `allPairs` fills `bodies`. */
  contacts: Contacts;
}

export interface ExplainResponse {
  hit: boolean;
  facesOfA: AxisQuery;
  facesOfB: AxisQuery;
  /** Absent where no edge pair forms a face of the Minkowski difference. */
  edges?: AxisQuery;
  /** Of bodies 0 and 1, as with "polygon". */
  contacts: Contacts;
}

/** The best axis of one family, and the gap between the two projections on it. */
export interface AxisQuery {
  /** World axes, from A towards B. */
  normal: Vec3;
  separation: number;
  /** Indices into each shape's Polyhedron: a face and the opposing vertex, or two edges. */
  featureA: number;
  featureB: number;
}

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** Normalised on arrival. Absent means no rotation; all zeros is an error. */
export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}

export interface Pose {
  position: Vec3;
  rotation: Quat;
}

export interface Poses extends rows.Rows<Pose> {
  /** x y z per pose. */
  positions: Float64Array;
  /** x y z w per pose. Optional: a body that already has a rotation keeps it; others have none. */
  rotations: Float32Array;
}

/**
 * One row per contact, in the order of the request's pairs, else by body A, then body B.
 *
 * Two convex shapes make one contact. A mesh, height field or compound makes one for each part
 * within the margin; at an infinite margin, for each that penetrates, else for the closest.
 * An edge or vertex between triangles that are coplanar, or concave seen from the other body,
 * never supplies the normal, nor does one between a compound's flush children: such a contact
 * takes the face's normal and the distance along it, or yields to a neighbour's.
 * A body wholly inside a solid mesh, or below a height field, makes one contact: the nearest
 * triangle, along its outward normal, with the negative distance that clears its plane.
 *
 * A distance is within 2e-5 x the smaller size + 1e-6 x (the larger size + the distance) of
 * exact, where a size is twice a shape's reach from its origin; points within ten times that.
 */
export interface Contacts extends rows.Rows<rows.Contact> {
  /** A then B per contact: body indices, or body ids in a scene. */
  bodies: Uint32Array;
  /** A's then B's per contact: a compound's own child, else the triangle; 0 for a convex shape. */
  parts: Uint32Array;
  /** The gap if positive, minus the penetration depth if negative. */
  distances: Float32Array;
  /**
   * x y z per contact: unit, world axes, from A towards B.
   * Moving B by -distance * normal leaves the two parts just touching.
   */
  normals: Float32Array;
  /** How many of the following points belong to each contact; never 0. */
  pointCounts: Uint32Array;
  /** x y z per point, on A's surface. Its partner on B is point + separation * normal. */
  points: Float64Array;
  /** One per point. */
  separations: Float32Array;
  /** One per point. Stays the same while the same two features touch. */
  pointIds: Uint32Array;
  /**
   * Sweeps only, one per contact: the share of the motion, 0 to 1, at which it occurs.
   * The row describes that moment. A pair that hits from the start has 0, even if parting.
   */
  fractions: Float32Array;
  /** One per contact where the request lists pairs: its index in that list. */
  pairs: Uint32Array;
  /** A then B for each pair of bodies with over 256 contacts, of which the least distant are kept. */
  truncated: Uint32Array;
}

export interface SceneOptions {
  /** Bodies this close already make a contact (the contact offset). Finite. Triggers ignore it. */
  margin: number;
  /** How far back queries can look. */
  historySeconds: number;
  /** How far past the last step queries can look, at each body's last velocity. */
  extrapolationSeconds: number;
  /** As in Unity: two solid bodies meet only if at least one is dynamic. */
  dynamicContactsOnly: boolean;
  /**
   * The scene is deleted once nobody has created, stepped or queried it for this long. 0: never.
   * The count starts again when the scene's server restarts or changes.
   */
  idleSeconds: number;
  /**
   * The scene outlives its server. Its creation and deletion are on disk when they are
   * acknowledged, and a crash loses at most --checkpoint-seconds of its steps. While checkpoints
   * fail or lag, a step that would break that promise is UNAVAILABLE.
   */
  durable: boolean;
  /**
   * The scene moves its own dynamic bodies: each step but the first advances them by the time since
   * the last. Without it, every field that is marked "Simulated" is INVALID_ARGUMENT or empty.
   */
  simulation?: Simulation;
}

export interface Body {
  /** Chosen by the client. */
  id: number;
  shape: string;
  pose: Pose;
  type?: BodyType;
  trigger: boolean;
  /**
   * Two bodies meet if each one's `layers` shares a bit with the other's `mask`.
   * Absent: `layers` is bit 0 and `mask` is every bit.
   */
  layers?: number;
  mask?: number;
  /** Bodies of one group other than 0 never meet: a player's hitboxes, say. */
  group: number;
  detection?: Detection;
  /**
   * Ids of bodies that it never meets: a robot's adjacent links, say. They need not exist,
   * nor name it in turn.
   */
  ignore: Uint32Array;
  /** A pair's margin is the scene's plus both bodies'. Finite. */
  margin: number;
  /**
   * It moves with this body and is teleported with it. Its pose, here and in `moved`, is then in
   * the parent's frame. A cycle is INVALID_ARGUMENT; removing a parent without its children is
   * FAILED_PRECONDITION.
   */
  parent?: number;
  /**
   * Simulated, and only of a dynamic body, which has no parent. What descends from one is carried
   * by it, and pushes nothing. GetScene gives the present velocities.
   */
  rigid?: RigidBody;
  /** Simulated. */
  material?: Material;
}

/** Pairs of body ids, lower id first, in ascending order. */
export interface PairEvents extends rows.Rows<rows.PairEvent> {
  entered: Uint32Array;
  /** Also when a body is removed. */
  exited: Uint32Array;
}

export interface StepResponse {
  tick: number;
  time: number;
  /** Every pair of solid bodies now within the margin, lower id as A. */
  contacts: Contacts;
  /** Touching: a distance of at most 0. */
  collisions: PairEvents;
  /** Overlaps with triggers. One swept right through both enters and exits. */
  triggers: PairEvents;
  /**
   * Where each swept pair first touched, among the parts that did not touch a step ago:
   * standing on a level's floor does not hide its walls.
   */
  impacts: Contacts;
  answers: Answers;
  /** Coming within the margin and leaving it; empty where the margin is 0. */
  near: PairEvents;
  /**
   * Simulated: the dynamic bodies that were awake while it advanced, in ascending order, and their
   * poses. Two bodies that it holds against each other count as touching, even across a small gap,
   * and a pair that it pushed only on the way both enters and exits `collisions`.
   */
  moved: Uint32Array;
  poses: Poses;
  /** Simulated, on request: of those in `moved`, so its `bodies` is empty. */
  velocities: Velocities;
  /** Simulated. Empty with "flags" and "events". */
  impulses: Impulses;
  /** Simulated, in ascending order: bodies that sleep now and did not a step ago, and the reverse. */
  slept: Uint32Array;
  woke: Uint32Array;
  brokenJoints: Uint32Array;
  /** Simulated: those of the bodies in `moved`. */
  joints: JointStates;
  wheels: WheelStates;
}

/**
 * One row per hit, in ray order. A ray that starts inside a solid hits it
 * at fraction 0, with the normal against its direction.
 */
export interface RayHits extends rows.Rows<rows.RayHit> {
  rays: Uint32Array;
  bodies: Uint32Array;
  parts: Uint32Array;
  fractions: Float32Array;
  /** x y z per hit. */
  points: Float64Array;
  /** x y z per hit, out of the surface towards the ray's origin. */
  normals: Float32Array;
  /** Rays left unanswered, because their time is outside the history. */
  expired: Uint32Array;
}

export interface ProbeHits {
  /** One per set. */
  hits: Uint8Array;
  /** A is the probe's index, B the scene body's id. */
  contacts: Contacts;
  /** A and B are both probe indices. */
  selfContacts: Contacts;
  /** Sets left unanswered, because a time is outside the history. They count as hits. */
  expired: Uint32Array;
}

export interface SlideEnds extends rows.Rows<rows.SlideEnd> {
  /** x y z per move: where it ends. */
  positions: Float64Array;
  /** One per move: whether anything stopped, turned or lifted it. */
  blocked: Uint8Array;
  /** One per move: whether it ends within twice the skin of ground that is not too steep. */
  grounded: Uint8Array;
  /** x y z per move: out of that ground, or zeros. */
  groundNormals: Float32Array;
  /** What each move met, in order, with one point each. A is the move's index, B the body's id. */
  contacts: Contacts;
  /**
   * Moves left unanswered, because their time is outside the history. They end at their start,
   * blocked.
   */
  expired: Uint32Array;
}

/** One entry for each in Queries. */
export interface Answers {
  rays: RayHits[];
  probes: ProbeHits[];
  /** Set, in a step's response, if the step succeeded and its queries did not. */
  error?: HullwireError;
  slides: SlideEnds[];
}

export interface QueryResponse {
  /** The last step that the answers saw. */
  tick: number;
  answers: Answers;
}

export interface SceneInfo {
  name: string;
  options: SceneOptions;
  tick: number;
  time: number;
  bodyCount: number;
  /** Random and never 0. A scene that is made again under the same name has another. */
  instance: bigint;
  /** The earliest time that a query can look at. */
  oldestTime: number;
  /** Of its bodies, pairs and history; not of its shapes. */
  memoryBytes: number;
  /**
   * 1 at first. It rises, not always by one, whenever acknowledged steps may have been lost. Within
   * one instance and epoch, a tick never stands for two different steps.
   */
  epoch: number;
}

export interface CreateSceneResponse {
  info: SceneInfo;
}

export interface GetSceneResponse {
  info: SceneInfo;
  /** With shape ids, never names. */
  bodies: Body[];
  /**
   * Simulated, with `includeBodies`, in ascending order of id. Joints have their
   * `connectedAnchor` and `restRotation`, and both kinds their present inputs.
   */
  joints: Joint[];
  wheels: Wheel[];
  asleep: Uint32Array;
}

export interface ListScenesResponse {
  scenes: SceneInfo[];
  nextPageToken: string;
}

export type DeleteSceneResponse = Record<string, never>;

export interface WatchResponse {
  tick: number;
  time: number;
  /**
   * It replaces all that the watcher knew, as a step into an empty scene would: every body is put,
   * and every present pair has entered. The first message is one.
   */
  snapshot: boolean;
  /** Set on the snapshot that follows when the watcher has read too slowly and steps were dropped. */
  fellBehind: boolean;
  /** These four as in StepResponse, with "events". */
  collisions: PairEvents;
  triggers: PairEvents;
  near: PairEvents;
  impacts: Contacts;
  /** With `includeBodies`: as in StepRequest, with shape ids. */
  removed: Uint32Array;
  put: Body[];
  /**
   * With `includeBodies`: those that were put or moved, also by a parent, in ascending order,
   * and their poses in the world's frame.
   */
  moved: Uint32Array;
  poses: Poses;
  /** These three as in StepResponse. In a snapshot, every body that is asleep has slept. */
  slept: Uint32Array;
  woke: Uint32Array;
  brokenJoints: Uint32Array;
}

export interface ExportSceneResponse {
  /** The archive's next bytes, at most 1 MiB. */
  data: Uint8Array;
}

export interface ImportSceneResponse {
  info: SceneInfo;
}

/** A step's time is cut into equal intervals, each of which finds contacts, and those into substeps. */
export interface Simulation {
  /** Absent: 9.81 along -y. */
  gravity?: Vec3;
  /**
   * At least so many. Contacts and joints get stiffer with its square. From 30 to 100,000.
   * Absent: 960.
   */
  substepsPerSecond?: number;
  /** From 0.0001 to 0.1. Absent: 0.02. */
  maxIntervalSeconds?: number;
  /**
   * The solver knows of bodies this close. Its other small lengths are shares of it. From 1e-9
   * to 1e9. Absent: 0.02.
   */
  contactOffset?: number;
  /** Slower impacts do not bounce. Absent: 1. */
  bounceThreshold?: number;
  /**
   * Bodies that overlap are moved apart at up to this speed, which they do not keep. Positive.
   * Absent: 2.
   */
  maxDepenetrationSpeed?: number;
  /** No body gets faster. Positive. Absent: 10,000. */
  maxSpeed?: number;
  /**
   * An island sleeps once no point of it has been this fast for `sleepSeconds`. With 0, none does
   * unless it is told to. Absent: 0.03.
   */
  sleepSpeed?: number;
  /** Absent: 0.5. */
  sleepSeconds?: number;
}

export interface Material {
  /** Holds a body that is not sliding. Absent: `dynamicFriction`. */
  staticFriction?: number;
  /** Absent: 0.6. */
  dynamicFriction?: number;
  /** From 0 to 1: the share of its speed with which an impact rebounds. */
  bounciness: number;
  frictionCombine?: Combine;
  bounceCombine?: Combine;
  /** Two bodies rest this far apart, plus the other's. 0 or more. */
  restOffset: number;
  /** In the body's frame. Friction acts as if the surface moved so, as a conveyor's belt does. */
  surfaceVelocity: Vec3;
}

/** Axes of the world. */
export interface AxisLocks {
  x: boolean;
  y: boolean;
  z: boolean;
}

export interface RigidBody {
  /** At most one of these two, and positive. Neither: a density of 1,000. */
  mass?: number;
  density?: number;
  /** In the body's frame. Absent: the shape's centroid. */
  centerOfMass?: Vec3;
  /**
   * The three principal moments, all positive, and none above the sum of the others. Absent: those
   * of the shape, about its centroid. A shape with no volume needs this and `mass`.
   */
  inertia?: Vec3;
  /** Turns the body's axes into those of `inertia`, which it needs. */
  inertiaRotation?: Quat;
  /** Of the centre of mass, in world axes. Each is 0 along a locked axis, and within its limit. */
  velocity: Vec3;
  angularVelocity: Vec3;
  /** A speed falls by the factor e in 1 / damping seconds. */
  linearDamping: number;
  /** Absent: 0.05. */
  angularDamping?: number;
  /** Absent: 1. */
  gravityScale?: number;
  /** It never spins faster. Positive. Absent: 50. */
  maxAngularSpeed?: number;
  /** A 2D world locks position z, and rotation x and y. */
  lockPosition: AxisLocks;
  lockRotation: AxisLocks;
  /** It keeps its island awake. */
  neverSleep: boolean;
}

/** Of centres of mass, in world axes. */
export interface Velocities extends rows.Rows<rows.Velocity> {
  bodies: Uint32Array;
  /** x y z per body. In a request each is optional, and a body then keeps what it has. */
  linear: Float32Array;
  angular: Float32Array;
}

/** One row for each contact point at which the simulation pushed during a step, by body A, then B. */
export interface Impulses extends rows.Rows<rows.Impulse> {
  /** A then B per row, the lower id first. */
  bodies: Uint32Array;
  /** These two as in Contacts. */
  parts: Uint32Array;
  pointIds: Uint32Array;
  /** x y z per row: where it was at the start of the last interval in which it pushed. */
  points: Float64Array;
  /** x y z per row: unit, from A towards B. */
  normals: Float32Array;
  /** x y z per row: all that B got there during the step, friction included. A got the opposite. */
  impulses: Float32Array;
}

/** Pulls by stiffness * (target - position) - damping * speed. */
export interface JointSpring {
  stiffness: number;
  damping: number;
  target: number;
}

/** Holds a speed. With a speed of 0 it is friction. */
export interface JointMotor {
  /** Where the position is an angle, at most the greater `maxAngularSpeed` of the bodies. */
  speed: number;
  /** A torque, where the position is an angle. Absent: any. */
  maxForce?: number;
}

/** It is removed with either of its bodies, of which at least one is dynamic when it is put. */
export interface Joint {
  /** Chosen by the client. */
  id: number;
  type?: JointType;
  body: number;
  /** Absent: the world. */
  connected?: number;
  /** In the frame of `body`. */
  anchor: Vec3;
  /** In the frame of `body`, of any length but zero. Absent: +x. */
  axis?: Vec3;
  /** In the frame of `connected`. Absent: where `anchor` is at this step's start. */
  connectedAnchor?: Vec3;
  /**
   * The rotation of `body` in the frame of `connected` at which the joint is not turned.
   * Absent: the one at this step's start.
   */
  restRotation?: Quat;
  /** Limits on the position. An angle has both or none, at most 6 apart. */
  lower?: number;
  upper?: number;
  /** Of a ball joint: how far the axis may swing from where it rests, from 0 to pi. */
  maxSwing?: number;
  spring?: JointSpring;
  motor?: JointMotor;
  /** It breaks, and is removed, once its mean over an interval is more than either. Positive. */
  breakForce?: number;
  breakTorque?: number;
  /** Without this its two bodies do not push each other, though they still make events. */
  collide: boolean;
}

/** In ascending order of id. */
export interface JointStates extends rows.Rows<rows.JointState> {
  joints: Uint32Array;
  /** One per joint; 0 for a fixed one. */
  positions: Float32Array;
  /** x y z per joint: the mean on `body` in the last interval, in world axes, about its anchor. */
  forces: Float32Array;
  torques: Float32Array;
}

/**
 * A tyre's grip, as a share of its load. It rises from 0 to the peak, goes on to the slide, and
 * stays there.
 */
export interface SlipCurve {
  /** Positive. */
  peakSlip: number;
  peakGrip: number;
  /** More than `peakSlip`. */
  slideSlip: number;
  slideGrip: number;
}

/**
 * A ray from a dynamic body, which carries it on a spring and grips the first solid body that it
 * meets. It is removed with its body.
 */
export interface Wheel {
  /** Chosen by the client. */
  id: number;
  body: number;
  /** In the body's frame: the hub when the suspension is fully compressed. */
  mount: Vec3;
  /** In the body's frame, of any length but zero, and not parallel. Absent: +y and +z. */
  up?: Vec3;
  forward?: Vec3;
  /** Positive. Absent: 0.35. */
  radius?: number;
  /** Positive. It gives the wheel a disc's inertia, and adds nothing to the body. Absent: 20. */
  mass?: number;
  /** How far the hub can drop from `mount`. There the spring is slack. Absent: 0.3. */
  travel?: number;
  /** Force per length of compression. Absent: what makes the body's wheels bounce it at 1.5 Hz. */
  stiffness?: number;
  /** Force per speed of compression. Absent: half of what stops it from overshooting. */
  damping?: number;
  /** Slip is the tread's speed over the ground, over the hub's. Absent: 1 at 0.15, 0.8 from 0.6. */
  longitudinal?: SlipCurve;
  /** Slip is the speed sideways over that forwards. Absent: 1 at 0.15, 0.8 from 0.6. */
  lateral?: SlipCurve;
  /** Positive drives forwards. */
  motorTorque: number;
  /** 0 or more. */
  brakeTorque: number;
  /** About `up`, from -pi to pi. */
  steerAngle: number;
}

/**
 * In ascending order of id, with one entry per wheel unless it says otherwise. Where a wheel is not
 * grounded, all that is about the ground is 0.
 */
export interface WheelStates extends rows.Rows<rows.WheelState> {
  wheels: Uint32Array;
  /** How far the hub is below its mount. */
  extensions: Float32Array;
  /** Positive rolls forwards. The angle is from -pi to pi. */
  spinAngles: Float32Array;
  spinSpeeds: Float32Array;
  grounded: Uint8Array;
  groundBodies: Uint32Array;
  /** x y z per wheel. */
  points: Float64Array;
  /** x y z per wheel: out of the ground. */
  normals: Float32Array;
  /** The force with which it presses on the ground. */
  loads: Float32Array;
  longitudinalSlips: Float32Array;
  lateralSlips: Float32Array;
}

export interface GetServerInfoResponse {
  /** MAJOR.MINOR.PATCH. */
  version: string;
  /** The one in use: scalar, sse4.2, avx2, avx512 or neon. All give the same answers. */
  instructionSet: string;
  /** Those that the server's machine can run, narrowest first. */
  availableInstructionSets: string[];
  /** Threads that share large batches. */
  workers: number;
  limits: Limits;
}

/** Each is set by the daemon's flag of the same name, such as --max-message-bytes. */
export interface Limits {
  /**
   * All the memory that the server holds. Large requests, and new scenes and bodies, stop at three
   * quarters of it.
   */
  memoryBudgetBytes: number;
  /** A request or a response. */
  maxMessageBytes: number;
  /** In one request. */
  maxRequestStrings: number;
  maxRequestMessages: number;
  /** Open at once. */
  maxStreams: number;
  maxUnaryCalls: number;
  /** How long a response may wait for its client. */
  stalledWriteSeconds: number;
  maxPageSize: number;
  maxNameBytes: number;
  /** The memory of the shapes that stay loaded between requests. */
  shapeCacheBytes: number;
  /** The memory of the shapes that one request cooks or loads, with those they are made of. */
  maxRequestShapeBytes: number;
  /** Compounds and scaled copies, one made of the next. */
  maxReferenceDepth: number;
  /** What one request spends on cooking and loading shapes. Counted like `maxWork`, not timed. */
  maxCookSeconds: number;
  /** Of a cloud, and of its hull. */
  maxHullPoints: number;
  maxHullVertices: number;
  maxMeshTriangles: number;
  /** Rows, and columns. */
  maxHeightFieldSide: number;
  maxCompoundDepth: number;
  /** Counted through every level of nesting. */
  maxCompoundLeaves: number;
  /** The memory of the copies that scaling one compound makes of its leaves. */
  maxScaledCompoundBytes: number;
  /** Of finding the inside of a solid mesh, in the units of `maxWork`. A large mesh gets more. */
  maxMeshSolidWork: number;
  /** In one query. */
  maxBodies: number;
  maxPairs: number;
  /** Pairs whose bounds overlap, where the server finds the pairs. */
  maxCandidates: number;
  maxContacts: number;
  maxContactPoints: number;
  /** Counted, not timed. A unit is about a nanosecond of one core. */
  maxWork: number;
  maxScenes: number;
  /** In one scene. */
  maxSceneBodies: number;
  maxIgnoredPerBody: number;
  /** Also of extrapolation. */
  maxHistorySeconds: number;
  /** Past this, a scene's oldest steps expire early. */
  maxHistoryBytes: number;
  /** Of one step, in the units of `maxWork`. */
  maxStepWork: number;
  /** What may wait for a watcher before it has fallen behind. */
  maxWatchBacklogBytes: number;
  /** Of an archive that ImportScene takes. */
  maxImportBytes: number;
  /** That one step advances a simulation by. */
  maxSimulatedSeconds: number;
  /** Joints and wheels together, in one scene. */
  maxJoints: number;
}

export type Shape = rows.OneOf<
  | { hull: Hull }
  | { box: Box }
  | { sphere: Sphere }
  | { capsule: Capsule }
  | { cylinder: Cylinder }
  | { mesh: Mesh }
  | { heightField: HeightField }
  | { compound: Compound }
  | { point: Point }
  | { scaled: Scaled }
>;

/**
 * The convex hull of a point cloud. Points may repeat, lie inside, be far from
 * the local origin, or all lie in one plane (a polygon of two faces and no volume).
 */
export interface Hull {
  /** x y z per point. */
  points: Float32Array;
  /** Simplify to at most this many vertices, never cutting into the exact hull. 0: keep it exact. */
  maxVertices: number;
}

export interface Box {
  halfExtents: Vec3;
}

export interface Sphere {
  radius: number;
}

export interface Capsule {
  radius: number;
  /** From the centre to either cap's centre. */
  halfHeight: number;
  axis?: Axis;
}

export interface Cylinder {
  radius: number;
  halfHeight: number;
  axis?: Axis;
}

/** A two-sided surface of triangles; it may be concave or open. */
export interface Mesh {
  /** x y z per vertex. */
  vertices: Float32Array;
  /** Three vertex indices per triangle. */
  triangles: Uint32Array;
  /** What lies wholly inside hits too. Absent: yes if it is closed once equal vertices are welded. */
  solid?: boolean;
}

/**
 * Terrain. Sample (row, column) lies at column * column_spacing along X and
 * row * row_spacing along the other level axis. Cell (r, c) splits towards (r + 1, c + 1)
 * into parts 2 * (r * (columns - 1) + c) and the next.
 */
export interface HeightField {
  rows: number;
  columns: number;
  /** Row by row. NaN makes a hole. */
  heights: Float32Array;
  rowSpacing: number;
  columnSpacing: number;
  /** "y" or "z". */
  up?: Axis;
}

export interface Compound {
  children: Child[];
}

export interface Child {
  /** The id or name of a registered shape, or the name of an earlier one in the same request. */
  shape: string;
  pose: Pose;
}

/** The local origin alone, for "what is nearest to here?". */
export type Point = Record<string, never>;

/** A copy of another shape, stretched along its local axes. Its parts keep their numbers. */
export interface Scaled {
  /** The id or name of a registered shape, or the name of an earlier one in the same request. */
  shape: string;
  /**
   * None is 0, and a negative one mirrors. A sphere or capsule needs three of one size, and a
   * cylinder the two across its axis. A compound needs what each child does, and no shear.
   */
  scale: Vec3;
}

export interface ShapeInfo {
  id: string;
  names: string[];
  boundsMin: Vec3;
  boundsMax: Vec3;
  volume: number;
  centroid: Vec3;
  vertexCount: number;
  edgeCount: number;
  /** Coplanar triangles of a hull count as one face. */
  faceCount: number;
  solid: boolean;
}

/** A hull or box as the server holds it: what feature indices refer to. */
export interface Polyhedron extends rows.Rows<rows.Face> {
  /** x y z per vertex. */
  vertices: Float32Array;
  /** Two vertex indices per edge. */
  edges: Uint32Array;
  /** Corners per face. */
  faceSizes: Uint32Array;
  /** Each face's vertex indices, counter-clockwise seen from outside. */
  faceVertices: Uint32Array;
  /** x y z per face, outward. */
  faceNormals: Float32Array;
}

export interface RegisterShapesResponse {
  /** One per entry. */
  shapes: ShapeInfo[];
}

export interface GetShapeResponse {
  info: ShapeInfo;
  /** Registering this again gives the same id. */
  shape: Shape;
  polyhedron?: Polyhedron;
}

export interface ListShapesResponse {
  shapes: ShapeInfo[];
  nextPageToken: string;
}

export type DeleteShapesResponse = Record<string, never>;
