// What the contract says only in its comments. A new field needs a line here only if it is of one
// of these kinds.

/** How many values make one entry of a column, where its comment does not start "x y z". */
export const WIDTHS = new Map([
  ["PairList.bodies", 2],
  ["Probes.selfPairs", 2],
  ["Mesh.triangles", 3],
  ["Velocities.angular", 3],
]);

/** Leaving one out is a mistake that the daemon would read as 0, or refuse less plainly. */
export const REQUIRED = new Set([
  "Body.id",
  "Body.shape",
  "Box.halfExtents",
  "Capsule.halfHeight",
  "Capsule.radius",
  "Child.shape",
  "CollideRequest.bodies",
  "Compound.children",
  "Cylinder.halfHeight",
  "Cylinder.radius",
  "Entry.shape",
  "ExplainRequest.shapeA",
  "ExplainRequest.shapeB",
  "Forces.bodies",
  "HeightField.columnSpacing",
  "HeightField.columns",
  "HeightField.heights",
  "HeightField.rowSpacing",
  "HeightField.rows",
  "Hull.points",
  "Joint.body",
  "Joint.id",
  "JointTargets.joints",
  "Mesh.triangles",
  "Mesh.vertices",
  "Placements.poses",
  "Placements.shapes",
  "Poses.positions",
  "Probes.bodies",
  "Rays.displacements",
  "Rays.origins",
  "Scaled.scale",
  "Scaled.shape",
  "Slides.bodies",
  "Slides.displacements",
  "SlipCurve.peakGrip",
  "SlipCurve.peakSlip",
  "SlipCurve.slideGrip",
  "SlipCurve.slideSlip",
  "Sphere.radius",
  "Velocities.bodies",
  "Wheel.body",
  "Wheel.id",
  "WheelInputs.wheels",
]);

/** Messages whose absence means something. Any other is filled with its defaults. */
export const MAY_BE_ABSENT = new Set([
  "Answers.error",
  "Body.material",
  "Body.rigid",
  "ExplainResponse.edges",
  "GetShapeResponse.polyhedron",
  "Joint.axis",
  "Joint.connectedAnchor",
  "Joint.motor",
  "Joint.restRotation",
  "Joint.spring",
  "RigidBody.centerOfMass",
  "RigidBody.inertia",
  "RigidBody.inertiaRotation",
  "SceneOptions.simulation",
  "Simulation.gravity",
  "Wheel.forward",
  "Wheel.lateral",
  "Wheel.longitudinal",
  "Wheel.up",
]);

/** The client's own business: it fills these in requests, and acts on them in responses. */
export const HIDDEN =
  /Request\.(tag|scene|instance|epoch|followsPrevious)$|Response\.(tag|error|instance|epoch)$/;

/** The types of messages that have friendlier forms, which src/messages/forms.ts reads. */
export const INPUT_TYPES = new Map([
  ["Vec3", "forms.Vec3Like"],
  ["Quat", "forms.QuatLike"],
  ["Pose", "forms.PoseLike"],
  ["Poses", "PosesInput | readonly forms.PoseLike[]"],
  ["Placements", "PlacementsInput | readonly forms.Placement[]"],
  ["PairList", "forms.IndexRows"],
]);

/** The row of each message that can be iterated, which src/messages/tables.ts makes. */
export const ROW_TYPES = new Map([
  ["Contacts", "rows.Contact"],
  ["Impulses", "rows.Impulse"],
  ["JointStates", "rows.JointState"],
  ["PairEvents", "rows.PairEvent"],
  ["Polyhedron", "rows.Face"],
  ["Poses", "Pose"],
  ["RayHits", "rows.RayHit"],
  ["SlideEnds", "rows.SlideEnd"],
  ["Velocities", "rows.Velocity"],
  ["WheelStates", "rows.WheelState"],
]);
