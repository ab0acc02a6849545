// A simulated scene of the yard's shapes.
import { placed, xyz } from "./yard.js";

/** Body 10 is a crate at rest, 20 turns on a hinge with 21 fixed to it, and 30 is a cart. */
export class Workshop {
  constructor(daemon, scene) {
    Object.assign(this, { daemon, scene });
  }

  async create() {
    const options = { historySeconds: 5, simulation: { gravity: xyz(0, -10, 0) } };
    await this.daemon.call("SceneService/CreateScene", { scene: this.scene, options });
    const body = (id, shape, spot, rigid, material) => {
      return { id, shape, pose: placed(...spot), type: "BODY_TYPE_DYNAMIC", rigid, material };
    };
    const slippery = {
      staticFriction: 0.5,
      dynamicFriction: 0.3,
      frictionCombine: "COMBINE_MINIMUM",
    };
    const put = [
      { id: 1, shape: "floor", pose: placed(0, -0.1, 0), type: "BODY_TYPE_STATIC" },
      body(
        10,
        "crate",
        [-2.5, 0.5, 1],
        { density: 20, lockRotation: { x: true, z: true } },
        slippery,
      ),
      body(20, "drum", [0, 2, -1], { mass: 5 }),
      body(21, "ball", [1.2, 2, -1], { mass: 1 }),
      body(30, "table top", [2, 0.6, 1.5], { mass: 100 }),
    ];
    const hinge = { type: "JOINT_TYPE_HINGE", anchor: xyz(0, 1, 0), axis: xyz(0, 1, 0) };
    const putJoints = [
      { id: 1, body: 20, ...hinge, motor: { speed: 1 } },
      { id: 2, body: 21, connected: 20, anchor: xyz(-0.5, 0, 0), breakForce: 500 },
    ];
    const putWheels = [0, 1, 2, 3].map((id) => {
      const mount = xyz(id & 1 ? 0.6 : -0.6, 0, id & 2 ? 0.55 : -0.55);
      return { id, body: 30, mount, forward: xyz(1, 0, 0), mass: 2 };
    });
    await this.step(0, { put, putJoints, putWheels });
    return this;
  }

  step(time, fields) {
    return this.daemon.call("SceneService/Step", { scene: this.scene, time, ...fields });
  }
}
