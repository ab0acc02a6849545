// Shapes of every kind, and a scene in which they move.

export const xyz = (x, y, z) => ({ x, y, z });
export const box = (x, y, z) => ({ box: { halfExtents: xyz(x, y, z) } });
export const placed = (x, y, z) => ({ position: xyz(x, y, z) });

/** Points spread over a lumpy ellipsoid. */
export function rock(count, [a, b, c], seed) {
  const points = Array.from({ length: count }, (_, i) => {
    const y = 1 - (2 * i + 1) / count;
    const angle = 2.4 * i + seed;
    const ring = Math.sqrt(1 - y * y) * (1 + 0.12 * Math.sin(seed * 7 + i * i));
    return [a * ring * Math.cos(angle), b * y, c * ring * Math.sin(angle)];
  });
  return { hull: { points: points.flat() } };
}

function ring(around, across) {
  const [vertices, triangles] = [[], []];
  const index = (i, j) => (i % around) * across + (j % across);
  for (let i = 0; i < around; i++) {
    for (let j = 0; j < across; j++) {
      const [u, v] = [(2 * Math.PI * i) / around, (2 * Math.PI * j) / across];
      const radius = 0.8 + 0.3 * Math.cos(v);
      vertices.push(radius * Math.cos(u), 0.3 * Math.sin(v), radius * Math.sin(u));
      triangles.push(index(i, j), index(i, j + 1), index(i + 1, j + 1));
      triangles.push(index(i, j), index(i + 1, j + 1), index(i + 1, j));
    }
  }
  return { mesh: { vertices, triangles } };
}

const hills = Array.from({ length: 144 }, (_, i) =>
  i === 40 ? "NaN" : Math.sin((i % 12) / 2) * Math.cos(i / 30),
);
const legs = [-0.7, 0.7].flatMap((x) =>
  [-0.4, 0.4].map((z) => ({ shape: "table leg", pose: placed(x, -0.4, z) })),
);

export const SHAPES = {
  crate: box(0.5, 0.5, 0.5),
  boulder: rock(18, [0.95, 0.62, 0.75], 2),
  ball: { sphere: { radius: 0.4 } },
  player: { capsule: { radius: 0.35, halfHeight: 0.55 } },
  drum: { cylinder: { radius: 0.4, halfHeight: 0.55 } },
  axle: { cylinder: { radius: 0.1, halfHeight: 1, axis: "AXIS_X" } },
  tyre: ring(20, 8),
  hills: {
    heightField: { rows: 12, columns: 12, rowSpacing: 1, columnSpacing: 1, heights: hills },
  },
  "table top": box(0.8, 0.05, 0.5),
  "table leg": { cylinder: { radius: 0.05, halfHeight: 0.35 } },
  table: { compound: { children: [{ shape: "table top" }, ...legs] } },
  "wide tyre": { scaled: { shape: "tyre", scale: xyz(1, -2, 1) } },
  spot: { point: {} },
  floor: box(7, 0.1, 5),
  wall: box(0.15, 0.9, 2),
  goal: box(1.2, 1.2, 1.2),
};

const [STATIC, DYNAMIC] = ["BODY_TYPE_STATIC", "BODY_TYPE_DYNAMIC"];

/** Body 10, a player, runs along x at 4 m/s from -4, and back, through body 3, a trigger. */
export class Yard {
  tick = 0;

  constructor(daemon, scene) {
    Object.assign(this, { daemon, scene });
  }

  async create(options = { historySeconds: 5 }) {
    await this.daemon.call("SceneService/CreateScene", { scene: this.scene, options });
    const body = (id, shape, spot, fields) => ({ id, shape, pose: placed(...spot), ...fields });
    const put = [
      body(1, "floor", [0, -0.1, 0], { type: STATIC }),
      body(2, "wall", [-5.5, 0.9, -2], { type: STATIC }),
      body(3, "goal", [2, 1.25, 2], { type: STATIC, trigger: true }),
      body(4, "goal", [4.8, 1.25, -2.8], { type: STATIC, trigger: true }),
      body(5, "table", [-3.4, 0.75, -3], { type: STATIC }),
      body(10, "player", [-4, 0.95, 2], { group: 7 }),
      body(11, "player", [-1.5, 0.95, 3.8]),
      body(20, "crate", [0, 0.49, -2], { type: DYNAMIC }),
      body(21, "crate", [0.3, 1.47, -1.8], { type: DYNAMIC }),
      body(22, "drum", [1.8, 0.6, -3], { type: DYNAMIC }),
      body(23, "boulder", [-2.6, 1.5, -0.6], { type: DYNAMIC }),
      body(24, "ball", [4.5, 1.6, 0.8], { type: DYNAMIC }),
      body(25, "tyre", [5, 0.35, 3.2], { type: DYNAMIC }),
    ];
    this.tick = 0;
    await this.daemon.call("SceneService/Step", { scene: this.scene, time: 0, put });
    return this;
  }

  /** Each an eighth of a second. */
  async step(count) {
    while (count-- > 0) {
      const time = ++this.tick / 8;
      const positions = [4 - Math.abs(((4 * time) % 16) - 8), 0.95, 2];
      await this.daemon.call("SceneService/Step", {
        scene: this.scene,
        time,
        moved: [10],
        poses: { positions },
      });
    }
  }

  shoot(x, time) {
    const rays = [{ origins: [x, 1.2, 9], displacements: [0, 0, -9], view: { times: [time] } }];
    return this.daemon.call("SceneService/Query", { scene: this.scene, queries: { rays } });
  }
}
