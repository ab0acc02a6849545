import { checkNumber, isList, wrongType } from "./checks.js";

// Lets in a product of many matrices that were rounded to 32-bit floats.
const RIGID_TOLERANCE = 1e-5;

type Column = [number, number, number, number];

const dot = (a: Column, b: Column) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const near = (value: number, target: number) => Math.abs(value - target) <= RIGID_TOLERANCE;

/** Of a column-major 4x4 matrix. */
export function poseOfMatrix(path: string, elements: unknown) {
  if (!isList(elements) || elements.length !== 16) {
    throw wrongType(`${path}.elements`, elements, "the 16 numbers of a 4x4 matrix");
  }
  const numbers = Array.from(elements, (value, i) => checkNumber(`${path}.elements[${i}]`, value));
  const column = (index: number) => numbers.slice(4 * index, 4 * index + 4) as Column;
  const [x, y, z, origin] = [column(0), column(1), column(2), column(3)];
  const fault = numbers.every(Number.isFinite) ? faultOf(x, y, z, origin) : "it is not finite";
  if (fault) throw new RangeError(`${path} is not a rigid transform: ${fault}`);
  return { position: origin.slice(0, 3), rotation: quaternionOf(x, y, z) };
}

function faultOf(x: Column, y: Column, z: Column, origin: Column): string | undefined {
  if (![x[3], y[3], z[3], origin[3] - 1].every((value) => near(value, 0))) {
    return "its last row is not 0 0 0 1; `elements` goes column by column";
  }
  if (![x, y, z].every((axis) => near(Math.sqrt(dot(axis, axis)), 1))) {
    return "it scales; register a `scaled` shape instead";
  }
  if (![dot(x, y), dot(y, z), dot(z, x)].every((cosine) => near(cosine, 0))) return "it shears";
  const determinant =
    z[0] * (x[1] * y[2] - x[2] * y[1]) +
    z[1] * (x[2] * y[0] - x[0] * y[2]) +
    z[2] * (x[0] * y[1] - x[1] * y[0]);
  return determinant < 0 ? "it mirrors; register a `scaled` shape instead" : undefined;
}

/** Each candidate is the quaternion times four of one component. The longest has lost least. */
function quaternionOf(x: Column, y: Column, z: Column): number[] {
  const candidates = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const best = candidates.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a));
  const length = Math.hypot(...best);
  return best.map((value) => value / length);
}
