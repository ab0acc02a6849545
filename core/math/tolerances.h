// Every tolerance of the core, with its reason. A shape's reach is the distance from its local
// origin to its farthest point; float rounding grows with it, so most of these are shares of it.
#pragma once

namespace hullwire {

// Local coordinates stay below this, and a shape's reach above that, so that their squares are
// normal floats.
inline constexpr double kMaxLocalCoordinate = 1e12;
inline constexpr double kMinReach = 1e-12;

// World coordinates stay below this, so that the square of any distance is a finite float.
inline constexpr double kMaxWorldCoordinate = 1e15;

// The contract's bound on the error of a signed distance. Points get ten times as much.
constexpr double DistanceBound(double reach_a, double reach_b, double distance) {
  const double smaller = reach_a < reach_b ? reach_a : reach_b;
  const double larger = reach_a < reach_b ? reach_b : reach_a;
  return 4e-5 * smaller + 1e-6 * (2 * larger + (distance < 0 ? -distance : distance));
}

// How far cooking may move a hull's surface, as a share of its reach. Rounding a plane's points to
// floats scatters them by up to 1e-7, which must still count as one face; a large hull's whole
// error budget is 2e-6.
inline constexpr double kCookingTolerance = 5e-7;

// A stored normal's squared length is this close to 1, or the data is damaged.
inline constexpr double kUnitLengthTolerance = 1e-9;

// Below this, the sum or difference of two unit normals in doubles has a direction less exact than
// a float.
inline constexpr double kDegenerateArc = 1e-8;

}  // namespace hullwire
