// Made from proto/ by generate.sh. Do not edit.
import type * as api from "./types.js";

export const TYPES = {
  PairList: {
    fields: {
      bodies: { id: 1, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 2 } },
    },
    edition: "proto2",
  },
  CollideRequest: {
    fields: {
      tag: { id: 1, type: "uint64", options: { hidden: true } },
      bodies: { id: 2, type: "Placements", options: { required: true } },
      pairs: { id: 3, type: "PairList", options: { mayBeAbsent: true } },
      allPairs: { id: 4, type: "bool", options: { mayBeAbsent: true } },
      detail: { id: 5, type: "Detail", options: { mayBeAbsent: true } },
      margin: { id: 6, type: "float" },
      endPoses: { id: 7, type: "Poses" },
      margins: { id: 8, type: "bytes", rule: "repeated", options: { column: "float", width: 1 } },
      closestApproach: { id: 9, type: "bool" },
      approachingOnly: { id: 10, type: "bool" },
    },
    oneofs: { selection: { oneof: ["pairs", "allPairs"] } },
    edition: "proto2",
  },
  CollideResponse: {
    fields: {
      tag: { id: 1, type: "uint64", options: { hidden: true } },
      error: { id: 2, type: "Error", options: { hidden: true } },
      hits: { id: 3, type: "bytes", rule: "repeated", options: { column: "bool", width: 1 } },
      contacts: { id: 4, type: "Contacts" },
    },
    edition: "proto2",
  },
  ExplainRequest: {
    fields: {
      shapeA: { id: 1, type: "string", options: { required: true } },
      poseA: { id: 2, type: "Pose" },
      shapeB: { id: 3, type: "string", options: { required: true } },
      poseB: { id: 4, type: "Pose" },
    },
    edition: "proto2",
  },
  ExplainResponse: {
    fields: {
      hit: { id: 1, type: "bool" },
      facesOfA: { id: 2, type: "AxisQuery" },
      facesOfB: { id: 3, type: "AxisQuery" },
      edges: { id: 4, type: "AxisQuery", options: { mayBeAbsent: true } },
      contacts: { id: 5, type: "Contacts" },
    },
    edition: "proto2",
  },
  AxisQuery: {
    fields: {
      normal: { id: 1, type: "Vec3" },
      separation: { id: 2, type: "float" },
      featureA: { id: 3, type: "uint32" },
      featureB: { id: 4, type: "uint32" },
    },
    edition: "proto2",
  },
  Vec3: {
    fields: {
      x: { id: 1, type: "double" },
      y: { id: 2, type: "double" },
      z: { id: 3, type: "double" },
    },
    edition: "proto2",
  },
  Quat: {
    fields: {
      x: { id: 1, type: "float" },
      y: { id: 2, type: "float" },
      z: { id: 3, type: "float" },
      w: { id: 4, type: "float" },
    },
    edition: "proto2",
  },
  Pose: {
    fields: { position: { id: 1, type: "Vec3" }, rotation: { id: 2, type: "Quat" } },
    edition: "proto2",
  },
  Poses: {
    fields: {
      positions: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "double", width: 3, required: true },
      },
      rotations: { id: 2, type: "bytes", rule: "repeated", options: { column: "float", width: 4 } },
    },
    edition: "proto2",
  },
  Placements: {
    fields: {
      shapes: { id: 1, type: "string", rule: "repeated", options: { required: true } },
      shapeIndices: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      poses: { id: 3, type: "Poses", options: { required: true } },
    },
    edition: "proto2",
  },
  Contacts: {
    fields: {
      bodies: { id: 1, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      parts: { id: 2, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      distances: { id: 3, type: "bytes", rule: "repeated", options: { column: "float", width: 1 } },
      normals: { id: 4, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      pointCounts: {
        id: 5,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      points: { id: 6, type: "bytes", rule: "repeated", options: { column: "double", width: 3 } },
      separations: {
        id: 7,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      pointIds: {
        id: 8,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      fractions: { id: 9, type: "bytes", rule: "repeated", options: { column: "float", width: 1 } },
      pairs: { id: 10, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      truncated: {
        id: 11,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
    },
    edition: "proto2",
  },
  Error: {
    fields: { code: { id: 1, type: "int32" }, message: { id: 2, type: "string" } },
    edition: "proto2",
  },
  SceneOptions: {
    fields: {
      margin: { id: 1, type: "float" },
      historySeconds: { id: 2, type: "double" },
      extrapolationSeconds: { id: 3, type: "double" },
      dynamicContactsOnly: { id: 4, type: "bool" },
      idleSeconds: { id: 5, type: "double" },
      durable: { id: 6, type: "bool" },
      simulation: { id: 7, type: "Simulation", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  Body: {
    fields: {
      id: { id: 1, type: "uint32", options: { required: true } },
      shape: { id: 2, type: "string", options: { required: true } },
      pose: { id: 3, type: "Pose" },
      type: { id: 4, type: "BodyType", options: { mayBeAbsent: true } },
      trigger: { id: 5, type: "bool" },
      layers: { id: 6, type: "uint32", options: { mayBeAbsent: true } },
      mask: { id: 7, type: "uint32", options: { mayBeAbsent: true } },
      group: { id: 8, type: "uint32" },
      detection: { id: 9, type: "Detection", options: { mayBeAbsent: true } },
      ignore: { id: 10, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      margin: { id: 11, type: "float" },
      parent: { id: 12, type: "uint32", options: { mayBeAbsent: true } },
      rigid: { id: 13, type: "RigidBody", options: { mayBeAbsent: true } },
      material: { id: 14, type: "Material", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  StepRequest: {
    fields: {
      scene: { id: 1, type: "string", options: { hidden: true } },
      tick: { id: 2, type: "uint64" },
      time: { id: 3, type: "double", options: { mayBeAbsent: true } },
      remove: { id: 4, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      put: { id: 5, type: "Body", rule: "repeated" },
      moved: { id: 6, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      poses: { id: 7, type: "Poses" },
      detail: { id: 8, type: "Detail", options: { mayBeAbsent: true } },
      queries: { id: 9, type: "Queries" },
      instance: { id: 10, type: "fixed64", options: { hidden: true } },
      epoch: { id: 11, type: "uint64", options: { hidden: true } },
      followsPrevious: { id: 12, type: "bool", options: { hidden: true } },
      removeJoints: {
        id: 13,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      removeWheels: {
        id: 14,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      putJoints: { id: 15, type: "Joint", rule: "repeated" },
      putWheels: { id: 16, type: "Wheel", rule: "repeated" },
      jointTargets: { id: 17, type: "JointTargets" },
      wheelInputs: { id: 18, type: "WheelInputs" },
      velocities: { id: 19, type: "Velocities" },
      forces: { id: 20, type: "Forces", rule: "repeated" },
      wake: { id: 21, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      sleep: { id: 22, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      paused: { id: 23, type: "bool" },
      reportVelocities: { id: 24, type: "bool" },
    },
    edition: "proto2",
  },
  PairEvents: {
    fields: {
      entered: { id: 1, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      exited: { id: 2, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
    },
    edition: "proto2",
  },
  StepResponse: {
    fields: {
      tick: { id: 1, type: "uint64" },
      time: { id: 2, type: "double" },
      error: { id: 3, type: "Error", options: { hidden: true } },
      contacts: { id: 4, type: "Contacts" },
      collisions: { id: 5, type: "PairEvents" },
      triggers: { id: 6, type: "PairEvents" },
      impacts: { id: 7, type: "Contacts" },
      answers: { id: 8, type: "Answers" },
      near: { id: 9, type: "PairEvents" },
      instance: { id: 10, type: "fixed64", options: { hidden: true } },
      epoch: { id: 11, type: "uint64", options: { hidden: true } },
      moved: { id: 12, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      poses: { id: 13, type: "Poses" },
      velocities: { id: 14, type: "Velocities" },
      impulses: { id: 15, type: "Impulses" },
      slept: { id: 16, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      woke: { id: 17, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      brokenJoints: {
        id: 18,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      joints: { id: 19, type: "JointStates" },
      wheels: { id: 20, type: "WheelStates" },
    },
    edition: "proto2",
  },
  View: {
    fields: {
      times: { id: 1, type: "bytes", rule: "repeated", options: { column: "double", width: 1 } },
      masks: { id: 2, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      ignoreGroups: {
        id: 3,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      includeTriggers: { id: 4, type: "bool" },
    },
    edition: "proto2",
  },
  Rays: {
    fields: {
      origins: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "double", width: 3, required: true },
      },
      displacements: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 3, required: true },
      },
      view: { id: 3, type: "View" },
      allHits: { id: 4, type: "bool" },
    },
    edition: "proto2",
  },
  RayHits: {
    fields: {
      rays: { id: 1, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      bodies: { id: 2, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      parts: { id: 3, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      fractions: { id: 4, type: "bytes", rule: "repeated", options: { column: "float", width: 1 } },
      points: { id: 5, type: "bytes", rule: "repeated", options: { column: "double", width: 3 } },
      normals: { id: 6, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      expired: { id: 7, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
    },
    edition: "proto2",
  },
  Probes: {
    fields: {
      bodies: { id: 1, type: "Placements", options: { required: true } },
      detail: { id: 2, type: "Detail", options: { mayBeAbsent: true } },
      margin: { id: 3, type: "float" },
      endPoses: { id: 4, type: "Poses" },
      view: { id: 5, type: "View" },
      nearestOnly: { id: 6, type: "bool" },
      setSize: { id: 7, type: "uint32" },
      selfPairs: {
        id: 8,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 2 },
      },
      closestApproach: { id: 9, type: "bool" },
      approachingOnly: { id: 10, type: "bool" },
    },
    edition: "proto2",
  },
  ProbeHits: {
    fields: {
      hits: { id: 1, type: "bytes", rule: "repeated", options: { column: "bool", width: 1 } },
      contacts: { id: 2, type: "Contacts" },
      selfContacts: { id: 3, type: "Contacts" },
      expired: { id: 4, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
    },
    edition: "proto2",
  },
  Slides: {
    fields: {
      bodies: { id: 1, type: "Placements", options: { required: true } },
      displacements: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 3, required: true },
      },
      view: { id: 3, type: "View" },
      up: { id: 4, type: "Vec3" },
      maxSlopeDegrees: { id: 5, type: "float", options: { mayBeAbsent: true } },
      stepHeight: { id: 6, type: "float" },
      skin: { id: 7, type: "float", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  SlideEnds: {
    fields: {
      positions: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "double", width: 3 },
      },
      blocked: { id: 2, type: "bytes", rule: "repeated", options: { column: "bool", width: 1 } },
      grounded: { id: 3, type: "bytes", rule: "repeated", options: { column: "bool", width: 1 } },
      groundNormals: {
        id: 4,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 3 },
      },
      contacts: { id: 5, type: "Contacts" },
      expired: { id: 6, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
    },
    edition: "proto2",
  },
  Queries: {
    fields: {
      rays: { id: 1, type: "Rays", rule: "repeated" },
      probes: { id: 2, type: "Probes", rule: "repeated" },
      slides: { id: 3, type: "Slides", rule: "repeated" },
    },
    edition: "proto2",
  },
  Answers: {
    fields: {
      rays: { id: 1, type: "RayHits", rule: "repeated" },
      probes: { id: 2, type: "ProbeHits", rule: "repeated" },
      error: { id: 3, type: "Error", options: { mayBeAbsent: true } },
      slides: { id: 4, type: "SlideEnds", rule: "repeated" },
    },
    edition: "proto2",
  },
  QueryRequest: {
    fields: {
      tag: { id: 1, type: "uint64", options: { hidden: true } },
      scene: { id: 2, type: "string", options: { hidden: true } },
      queries: { id: 3, type: "Queries" },
      instance: { id: 4, type: "fixed64", options: { hidden: true } },
      epoch: { id: 5, type: "uint64", options: { hidden: true } },
    },
    edition: "proto2",
  },
  QueryResponse: {
    fields: {
      tag: { id: 1, type: "uint64", options: { hidden: true } },
      error: { id: 2, type: "Error", options: { hidden: true } },
      tick: { id: 3, type: "uint64" },
      answers: { id: 4, type: "Answers" },
      instance: { id: 5, type: "fixed64", options: { hidden: true } },
      epoch: { id: 6, type: "uint64", options: { hidden: true } },
    },
    edition: "proto2",
  },
  SceneInfo: {
    fields: {
      name: { id: 1, type: "string" },
      options: { id: 2, type: "SceneOptions" },
      tick: { id: 3, type: "uint64" },
      time: { id: 4, type: "double" },
      bodyCount: { id: 5, type: "uint32" },
      instance: { id: 6, type: "fixed64" },
      oldestTime: { id: 7, type: "double" },
      memoryBytes: { id: 8, type: "uint64" },
      epoch: { id: 9, type: "uint64" },
    },
    edition: "proto2",
  },
  CreateSceneRequest: {
    fields: {
      scene: { id: 1, type: "string", options: { hidden: true } },
      options: { id: 2, type: "SceneOptions" },
    },
    edition: "proto2",
  },
  CreateSceneResponse: { fields: { info: { id: 1, type: "SceneInfo" } }, edition: "proto2" },
  GetSceneRequest: {
    fields: {
      scene: { id: 1, type: "string", options: { hidden: true } },
      includeBodies: { id: 2, type: "bool" },
    },
    edition: "proto2",
  },
  GetSceneResponse: {
    fields: {
      info: { id: 1, type: "SceneInfo" },
      bodies: { id: 2, type: "Body", rule: "repeated" },
      joints: { id: 3, type: "Joint", rule: "repeated" },
      wheels: { id: 4, type: "Wheel", rule: "repeated" },
      asleep: { id: 5, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
    },
    edition: "proto2",
  },
  ListScenesRequest: {
    fields: { pageSize: { id: 1, type: "int32" }, pageToken: { id: 2, type: "string" } },
    edition: "proto2",
  },
  ListScenesResponse: {
    fields: {
      scenes: { id: 1, type: "SceneInfo", rule: "repeated" },
      nextPageToken: { id: 2, type: "string" },
    },
    edition: "proto2",
  },
  DeleteSceneRequest: {
    fields: {
      scene: { id: 1, type: "string", options: { hidden: true } },
      instance: { id: 2, type: "fixed64", options: { hidden: true } },
    },
    edition: "proto2",
  },
  DeleteSceneResponse: { fields: {}, edition: "proto2" },
  WatchRequest: {
    fields: {
      scene: { id: 1, type: "string", options: { hidden: true } },
      instance: { id: 2, type: "fixed64", options: { hidden: true } },
      includeBodies: { id: 3, type: "bool" },
      epoch: { id: 4, type: "uint64", options: { hidden: true } },
    },
    edition: "proto2",
  },
  WatchResponse: {
    fields: {
      tick: { id: 1, type: "uint64" },
      time: { id: 2, type: "double" },
      instance: { id: 3, type: "fixed64", options: { hidden: true } },
      snapshot: { id: 4, type: "bool" },
      fellBehind: { id: 5, type: "bool" },
      collisions: { id: 6, type: "PairEvents" },
      triggers: { id: 7, type: "PairEvents" },
      near: { id: 8, type: "PairEvents" },
      impacts: { id: 9, type: "Contacts" },
      removed: {
        id: 10,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      put: { id: 11, type: "Body", rule: "repeated" },
      moved: { id: 12, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      poses: { id: 13, type: "Poses" },
      epoch: { id: 14, type: "uint64", options: { hidden: true } },
      slept: { id: 15, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      woke: { id: 16, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      brokenJoints: {
        id: 17,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
    },
    edition: "proto2",
  },
  ExportSceneRequest: {
    fields: {
      scene: { id: 1, type: "string", options: { hidden: true } },
      includeHistory: { id: 2, type: "bool" },
    },
    edition: "proto2",
  },
  ExportSceneResponse: { fields: { data: { id: 1, type: "bytes" } }, edition: "proto2" },
  ImportSceneRequest: {
    fields: {
      scene: { id: 1, type: "string", options: { hidden: true } },
      data: { id: 2, type: "bytes" },
    },
    edition: "proto2",
  },
  ImportSceneResponse: { fields: { info: { id: 1, type: "SceneInfo" } }, edition: "proto2" },
  Simulation: {
    fields: {
      gravity: { id: 1, type: "Vec3", options: { mayBeAbsent: true } },
      substepsPerSecond: { id: 2, type: "uint32", options: { mayBeAbsent: true } },
      maxIntervalSeconds: { id: 3, type: "float", options: { mayBeAbsent: true } },
      contactOffset: { id: 4, type: "float", options: { mayBeAbsent: true } },
      bounceThreshold: { id: 5, type: "float", options: { mayBeAbsent: true } },
      maxDepenetrationSpeed: { id: 6, type: "float", options: { mayBeAbsent: true } },
      maxSpeed: { id: 7, type: "float", options: { mayBeAbsent: true } },
      sleepSpeed: { id: 8, type: "float", options: { mayBeAbsent: true } },
      sleepSeconds: { id: 9, type: "float", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  Material: {
    fields: {
      staticFriction: { id: 1, type: "float", options: { mayBeAbsent: true } },
      dynamicFriction: { id: 2, type: "float", options: { mayBeAbsent: true } },
      bounciness: { id: 3, type: "float" },
      frictionCombine: { id: 4, type: "Combine", options: { mayBeAbsent: true } },
      bounceCombine: { id: 5, type: "Combine", options: { mayBeAbsent: true } },
      restOffset: { id: 6, type: "float" },
      surfaceVelocity: { id: 7, type: "Vec3" },
    },
    edition: "proto2",
  },
  AxisLocks: {
    fields: { x: { id: 1, type: "bool" }, y: { id: 2, type: "bool" }, z: { id: 3, type: "bool" } },
    edition: "proto2",
  },
  RigidBody: {
    fields: {
      mass: { id: 1, type: "float", options: { mayBeAbsent: true } },
      density: { id: 2, type: "float", options: { mayBeAbsent: true } },
      centerOfMass: { id: 3, type: "Vec3", options: { mayBeAbsent: true } },
      inertia: { id: 4, type: "Vec3", options: { mayBeAbsent: true } },
      inertiaRotation: { id: 5, type: "Quat", options: { mayBeAbsent: true } },
      velocity: { id: 6, type: "Vec3" },
      angularVelocity: { id: 7, type: "Vec3" },
      linearDamping: { id: 8, type: "float" },
      angularDamping: { id: 9, type: "float", options: { mayBeAbsent: true } },
      gravityScale: { id: 10, type: "float", options: { mayBeAbsent: true } },
      maxAngularSpeed: { id: 11, type: "float", options: { mayBeAbsent: true } },
      lockPosition: { id: 12, type: "AxisLocks" },
      lockRotation: { id: 13, type: "AxisLocks" },
      neverSleep: { id: 14, type: "bool" },
    },
    edition: "proto2",
  },
  Velocities: {
    fields: {
      bodies: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1, required: true },
      },
      linear: { id: 2, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      angular: { id: 3, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
    },
    edition: "proto2",
  },
  Forces: {
    fields: {
      mode: { id: 1, type: "ForceMode", options: { mayBeAbsent: true } },
      bodies: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1, required: true },
      },
      forces: { id: 3, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      points: { id: 4, type: "bytes", rule: "repeated", options: { column: "double", width: 3 } },
      torques: { id: 5, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
    },
    edition: "proto2",
  },
  Impulses: {
    fields: {
      bodies: { id: 1, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      parts: { id: 2, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      pointIds: {
        id: 3,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      points: { id: 4, type: "bytes", rule: "repeated", options: { column: "double", width: 3 } },
      normals: { id: 5, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      impulses: { id: 6, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
    },
    edition: "proto2",
  },
  JointSpring: {
    fields: {
      stiffness: { id: 1, type: "float" },
      damping: { id: 2, type: "float" },
      target: { id: 3, type: "float" },
    },
    edition: "proto2",
  },
  JointMotor: {
    fields: {
      speed: { id: 1, type: "float" },
      maxForce: { id: 2, type: "float", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  Joint: {
    fields: {
      id: { id: 1, type: "uint32", options: { required: true } },
      type: { id: 2, type: "JointType", options: { mayBeAbsent: true } },
      body: { id: 3, type: "uint32", options: { required: true } },
      connected: { id: 4, type: "uint32", options: { mayBeAbsent: true } },
      anchor: { id: 5, type: "Vec3" },
      axis: { id: 6, type: "Vec3", options: { mayBeAbsent: true } },
      connectedAnchor: { id: 7, type: "Vec3", options: { mayBeAbsent: true } },
      restRotation: { id: 8, type: "Quat", options: { mayBeAbsent: true } },
      lower: { id: 9, type: "float", options: { mayBeAbsent: true } },
      upper: { id: 10, type: "float", options: { mayBeAbsent: true } },
      maxSwing: { id: 11, type: "float", options: { mayBeAbsent: true } },
      spring: { id: 12, type: "JointSpring", options: { mayBeAbsent: true } },
      motor: { id: 13, type: "JointMotor", options: { mayBeAbsent: true } },
      breakForce: { id: 14, type: "float", options: { mayBeAbsent: true } },
      breakTorque: { id: 15, type: "float", options: { mayBeAbsent: true } },
      collide: { id: 16, type: "bool" },
    },
    edition: "proto2",
  },
  JointTargets: {
    fields: {
      joints: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1, required: true },
      },
      springTargets: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      motorSpeeds: {
        id: 3,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
    },
    edition: "proto2",
  },
  JointStates: {
    fields: {
      joints: { id: 1, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      positions: { id: 2, type: "bytes", rule: "repeated", options: { column: "float", width: 1 } },
      forces: { id: 3, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      torques: { id: 4, type: "bytes", rule: "repeated", options: { column: "float", width: 1 } },
    },
    edition: "proto2",
  },
  SlipCurve: {
    fields: {
      peakSlip: { id: 1, type: "float", options: { required: true } },
      peakGrip: { id: 2, type: "float", options: { required: true } },
      slideSlip: { id: 3, type: "float", options: { required: true } },
      slideGrip: { id: 4, type: "float", options: { required: true } },
    },
    edition: "proto2",
  },
  Wheel: {
    fields: {
      id: { id: 1, type: "uint32", options: { required: true } },
      body: { id: 2, type: "uint32", options: { required: true } },
      mount: { id: 3, type: "Vec3" },
      up: { id: 4, type: "Vec3", options: { mayBeAbsent: true } },
      forward: { id: 5, type: "Vec3", options: { mayBeAbsent: true } },
      radius: { id: 6, type: "float", options: { mayBeAbsent: true } },
      mass: { id: 7, type: "float", options: { mayBeAbsent: true } },
      travel: { id: 8, type: "float", options: { mayBeAbsent: true } },
      stiffness: { id: 9, type: "float", options: { mayBeAbsent: true } },
      damping: { id: 10, type: "float", options: { mayBeAbsent: true } },
      longitudinal: { id: 11, type: "SlipCurve", options: { mayBeAbsent: true } },
      lateral: { id: 12, type: "SlipCurve", options: { mayBeAbsent: true } },
      motorTorque: { id: 13, type: "float" },
      brakeTorque: { id: 14, type: "float" },
      steerAngle: { id: 15, type: "float" },
    },
    edition: "proto2",
  },
  WheelInputs: {
    fields: {
      wheels: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1, required: true },
      },
      motorTorques: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      brakeTorques: {
        id: 3,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      steerAngles: {
        id: 4,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
    },
    edition: "proto2",
  },
  WheelStates: {
    fields: {
      wheels: { id: 1, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      extensions: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      spinAngles: {
        id: 3,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      spinSpeeds: {
        id: 4,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      grounded: { id: 5, type: "bytes", rule: "repeated", options: { column: "bool", width: 1 } },
      groundBodies: {
        id: 6,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      points: { id: 7, type: "bytes", rule: "repeated", options: { column: "double", width: 3 } },
      normals: { id: 8, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      loads: { id: 9, type: "bytes", rule: "repeated", options: { column: "float", width: 1 } },
      longitudinalSlips: {
        id: 10,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
      lateralSlips: {
        id: 11,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1 },
      },
    },
    edition: "proto2",
  },
  GetServerInfoRequest: { fields: {}, edition: "proto2" },
  GetServerInfoResponse: {
    fields: {
      version: { id: 1, type: "string" },
      instructionSet: { id: 2, type: "string" },
      availableInstructionSets: { id: 3, type: "string", rule: "repeated" },
      workers: { id: 4, type: "uint32" },
      limits: { id: 5, type: "Limits" },
    },
    edition: "proto2",
  },
  Limits: {
    fields: {
      memoryBudgetBytes: { id: 40, type: "uint64" },
      maxMessageBytes: { id: 1, type: "uint64" },
      maxRequestStrings: { id: 2, type: "uint64" },
      maxRequestMessages: { id: 3, type: "uint64" },
      maxStreams: { id: 4, type: "uint64" },
      maxUnaryCalls: { id: 5, type: "uint64" },
      stalledWriteSeconds: { id: 6, type: "uint64" },
      maxPageSize: { id: 7, type: "uint64" },
      maxNameBytes: { id: 8, type: "uint64" },
      shapeCacheBytes: { id: 9, type: "uint64" },
      maxRequestShapeBytes: { id: 10, type: "uint64" },
      maxReferenceDepth: { id: 11, type: "uint64" },
      maxCookSeconds: { id: 23, type: "uint64" },
      maxHullPoints: { id: 12, type: "uint64" },
      maxHullVertices: { id: 13, type: "uint64" },
      maxMeshTriangles: { id: 14, type: "uint64" },
      maxHeightFieldSide: { id: 15, type: "uint64" },
      maxCompoundDepth: { id: 16, type: "uint64" },
      maxCompoundLeaves: { id: 17, type: "uint64" },
      maxScaledCompoundBytes: { id: 24, type: "uint64" },
      maxMeshSolidWork: { id: 25, type: "uint64" },
      maxBodies: { id: 18, type: "uint64" },
      maxPairs: { id: 19, type: "uint64" },
      maxCandidates: { id: 26, type: "uint64" },
      maxContacts: { id: 20, type: "uint64" },
      maxContactPoints: { id: 21, type: "uint64" },
      maxWork: { id: 22, type: "uint64" },
      maxScenes: { id: 27, type: "uint64" },
      maxSceneBodies: { id: 28, type: "uint64" },
      maxIgnoredPerBody: { id: 29, type: "uint64" },
      maxHistorySeconds: { id: 30, type: "uint64" },
      maxHistoryBytes: { id: 31, type: "uint64" },
      maxStepWork: { id: 32, type: "uint64" },
      maxWatchBacklogBytes: { id: 33, type: "uint64" },
      maxImportBytes: { id: 34, type: "uint64" },
      maxSimulatedSeconds: { id: 35, type: "uint64" },
      maxJoints: { id: 36, type: "uint64" },
    },
    edition: "proto2",
  },
  Shape: {
    fields: {
      hull: { id: 1, type: "Hull", options: { mayBeAbsent: true } },
      box: { id: 2, type: "Box", options: { mayBeAbsent: true } },
      sphere: { id: 3, type: "Sphere", options: { mayBeAbsent: true } },
      capsule: { id: 4, type: "Capsule", options: { mayBeAbsent: true } },
      cylinder: { id: 5, type: "Cylinder", options: { mayBeAbsent: true } },
      mesh: { id: 6, type: "Mesh", options: { mayBeAbsent: true } },
      heightField: { id: 7, type: "HeightField", options: { mayBeAbsent: true } },
      compound: { id: 8, type: "Compound", options: { mayBeAbsent: true } },
      point: { id: 9, type: "Point", options: { mayBeAbsent: true } },
      scaled: { id: 10, type: "Scaled", options: { mayBeAbsent: true } },
    },
    oneofs: {
      kind: {
        oneof: [
          "hull",
          "box",
          "sphere",
          "capsule",
          "cylinder",
          "mesh",
          "heightField",
          "compound",
          "point",
          "scaled",
        ],
      },
    },
    edition: "proto2",
  },
  Hull: {
    fields: {
      points: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 3, required: true },
      },
      maxVertices: { id: 2, type: "uint32" },
    },
    edition: "proto2",
  },
  Box: {
    fields: { halfExtents: { id: 1, type: "Vec3", options: { required: true } } },
    edition: "proto2",
  },
  Sphere: {
    fields: { radius: { id: 1, type: "float", options: { required: true } } },
    edition: "proto2",
  },
  Capsule: {
    fields: {
      radius: { id: 1, type: "float", options: { required: true } },
      halfHeight: { id: 2, type: "float", options: { required: true } },
      axis: { id: 3, type: "Axis", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  Cylinder: {
    fields: {
      radius: { id: 1, type: "float", options: { required: true } },
      halfHeight: { id: 2, type: "float", options: { required: true } },
      axis: { id: 3, type: "Axis", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  Mesh: {
    fields: {
      vertices: {
        id: 1,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 3, required: true },
      },
      triangles: {
        id: 2,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 3, required: true },
      },
      solid: { id: 3, type: "bool", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  HeightField: {
    fields: {
      rows: { id: 1, type: "uint32", options: { required: true } },
      columns: { id: 2, type: "uint32", options: { required: true } },
      heights: {
        id: 3,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 1, required: true },
      },
      rowSpacing: { id: 4, type: "float", options: { required: true } },
      columnSpacing: { id: 5, type: "float", options: { required: true } },
      up: { id: 6, type: "Axis", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  Compound: {
    fields: { children: { id: 1, type: "Child", rule: "repeated", options: { required: true } } },
    edition: "proto2",
  },
  Child: {
    fields: {
      shape: { id: 1, type: "string", options: { required: true } },
      pose: { id: 2, type: "Pose" },
    },
    edition: "proto2",
  },
  Point: { fields: {}, edition: "proto2" },
  Scaled: {
    fields: {
      shape: { id: 1, type: "string", options: { required: true } },
      scale: { id: 2, type: "Vec3", options: { required: true } },
    },
    edition: "proto2",
  },
  ShapeInfo: {
    fields: {
      id: { id: 1, type: "string" },
      names: { id: 2, type: "string", rule: "repeated" },
      boundsMin: { id: 3, type: "Vec3" },
      boundsMax: { id: 4, type: "Vec3" },
      volume: { id: 5, type: "double" },
      centroid: { id: 6, type: "Vec3" },
      vertexCount: { id: 7, type: "uint32" },
      edgeCount: { id: 8, type: "uint32" },
      faceCount: { id: 9, type: "uint32" },
      solid: { id: 10, type: "bool" },
    },
    edition: "proto2",
  },
  Polyhedron: {
    fields: {
      vertices: { id: 1, type: "bytes", rule: "repeated", options: { column: "float", width: 3 } },
      edges: { id: 2, type: "bytes", rule: "repeated", options: { column: "fixed32", width: 1 } },
      faceSizes: {
        id: 3,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      faceVertices: {
        id: 4,
        type: "bytes",
        rule: "repeated",
        options: { column: "fixed32", width: 1 },
      },
      faceNormals: {
        id: 5,
        type: "bytes",
        rule: "repeated",
        options: { column: "float", width: 3 },
      },
    },
    edition: "proto2",
  },
  RegisterShapesRequest: {
    fields: {
      entries: { id: 1, type: "Entry", rule: "repeated" },
      replaceNames: { id: 2, type: "bool" },
    },
    edition: "proto2",
  },
  Entry: {
    fields: {
      name: { id: 1, type: "string" },
      shape: { id: 2, type: "Shape", options: { required: true } },
    },
    edition: "proto2",
  },
  RegisterShapesResponse: {
    fields: { shapes: { id: 1, type: "ShapeInfo", rule: "repeated" } },
    edition: "proto2",
  },
  GetShapeRequest: { fields: { shape: { id: 1, type: "string" } }, edition: "proto2" },
  GetShapeResponse: {
    fields: {
      info: { id: 1, type: "ShapeInfo" },
      shape: { id: 2, type: "Shape" },
      polyhedron: { id: 3, type: "Polyhedron", options: { mayBeAbsent: true } },
    },
    edition: "proto2",
  },
  ListShapesRequest: {
    fields: { pageSize: { id: 1, type: "int32" }, pageToken: { id: 2, type: "string" } },
    edition: "proto2",
  },
  ListShapesResponse: {
    fields: {
      shapes: { id: 1, type: "ShapeInfo", rule: "repeated" },
      nextPageToken: { id: 2, type: "string" },
    },
    edition: "proto2",
  },
  DeleteShapesRequest: {
    fields: { shapes: { id: 1, type: "string", rule: "repeated" } },
    edition: "proto2",
  },
  DeleteShapesResponse: { fields: {}, edition: "proto2" },
  Detail: {
    values: { flags: 1, deepest: 2, manifold: 3, polygon: 4, events: 5 },
    edition: "proto2",
  },
  BodyType: { values: { static: 1, kinematic: 2, dynamic: 3 }, edition: "proto2" },
  Detection: {
    values: { discrete: 1, continuous: 2, continuousDynamic: 3, speculative: 4 },
    edition: "proto2",
  },
  Combine: { values: { average: 1, minimum: 2, multiply: 3, maximum: 4 }, edition: "proto2" },
  ForceMode: {
    values: { force: 1, acceleration: 2, impulse: 3, velocityChange: 4 },
    edition: "proto2",
  },
  JointType: { values: { fixed: 1, hinge: 2, slider: 3, ball: 4, spring: 5 }, edition: "proto2" },
  Axis: { values: { x: 1, y: 2, z: 3 }, edition: "proto2" },
};

export const METHODS = {
  Collide: {
    path: "/hullwire.v1.CollisionService/Collide",
    request: "CollideRequest",
    response: "CollideResponse",
  },
  StreamCollide: {
    path: "/hullwire.v1.CollisionService/StreamCollide",
    request: "CollideRequest",
    response: "CollideResponse",
  },
  Explain: {
    path: "/hullwire.v1.CollisionService/Explain",
    request: "ExplainRequest",
    response: "ExplainResponse",
  },
  CreateScene: {
    path: "/hullwire.v1.SceneService/CreateScene",
    request: "CreateSceneRequest",
    response: "CreateSceneResponse",
  },
  GetScene: {
    path: "/hullwire.v1.SceneService/GetScene",
    request: "GetSceneRequest",
    response: "GetSceneResponse",
  },
  ListScenes: {
    path: "/hullwire.v1.SceneService/ListScenes",
    request: "ListScenesRequest",
    response: "ListScenesResponse",
  },
  DeleteScene: {
    path: "/hullwire.v1.SceneService/DeleteScene",
    request: "DeleteSceneRequest",
    response: "DeleteSceneResponse",
  },
  Step: {
    path: "/hullwire.v1.SceneService/Step",
    request: "StepRequest",
    response: "StepResponse",
  },
  StreamStep: {
    path: "/hullwire.v1.SceneService/StreamStep",
    request: "StepRequest",
    response: "StepResponse",
  },
  Query: {
    path: "/hullwire.v1.SceneService/Query",
    request: "QueryRequest",
    response: "QueryResponse",
  },
  StreamQuery: {
    path: "/hullwire.v1.SceneService/StreamQuery",
    request: "QueryRequest",
    response: "QueryResponse",
  },
  Watch: {
    path: "/hullwire.v1.SceneService/Watch",
    request: "WatchRequest",
    response: "WatchResponse",
  },
  ExportScene: {
    path: "/hullwire.v1.SceneService/ExportScene",
    request: "ExportSceneRequest",
    response: "ExportSceneResponse",
  },
  ImportScene: {
    path: "/hullwire.v1.SceneService/ImportScene",
    request: "ImportSceneRequest",
    response: "ImportSceneResponse",
  },
  GetServerInfo: {
    path: "/hullwire.v1.ServerService/GetServerInfo",
    request: "GetServerInfoRequest",
    response: "GetServerInfoResponse",
  },
  RegisterShapes: {
    path: "/hullwire.v1.ShapeService/RegisterShapes",
    request: "RegisterShapesRequest",
    response: "RegisterShapesResponse",
  },
  GetShape: {
    path: "/hullwire.v1.ShapeService/GetShape",
    request: "GetShapeRequest",
    response: "GetShapeResponse",
  },
  ListShapes: {
    path: "/hullwire.v1.ShapeService/ListShapes",
    request: "ListShapesRequest",
    response: "ListShapesResponse",
  },
  DeleteShapes: {
    path: "/hullwire.v1.ShapeService/DeleteShapes",
    request: "DeleteShapesRequest",
    response: "DeleteShapesResponse",
  },
};

export interface Methods {
  Collide: { request: api.CollideRequest; response: api.CollideResponse };
  StreamCollide: { request: api.CollideRequest; response: api.CollideResponse };
  Explain: { request: api.ExplainRequest; response: api.ExplainResponse };
  CreateScene: { request: api.CreateSceneRequest; response: api.CreateSceneResponse };
  GetScene: { request: api.GetSceneRequest; response: api.GetSceneResponse };
  ListScenes: { request: api.ListScenesRequest; response: api.ListScenesResponse };
  DeleteScene: { request: api.DeleteSceneRequest; response: api.DeleteSceneResponse };
  Step: { request: api.StepRequest; response: api.StepResponse };
  StreamStep: { request: api.StepRequest; response: api.StepResponse };
  Query: { request: api.QueryRequest; response: api.QueryResponse };
  StreamQuery: { request: api.QueryRequest; response: api.QueryResponse };
  Watch: { request: api.WatchRequest; response: api.WatchResponse };
  ExportScene: { request: api.ExportSceneRequest; response: api.ExportSceneResponse };
  ImportScene: { request: api.ImportSceneRequest; response: api.ImportSceneResponse };
  GetServerInfo: { request: api.GetServerInfoRequest; response: api.GetServerInfoResponse };
  RegisterShapes: { request: api.RegisterShapesRequest; response: api.RegisterShapesResponse };
  GetShape: { request: api.GetShapeRequest; response: api.GetShapeResponse };
  ListShapes: { request: api.ListShapesRequest; response: api.ListShapesResponse };
  DeleteShapes: { request: api.DeleteShapesRequest; response: api.DeleteShapesResponse };
}
