#include "tests/unit/core/oracles/placements.h"

#include <algorithm>

namespace hullwire::testing {
namespace {

double Width(const Solid& solid) {
  return Length(solid.shape->summary().bounds_max - solid.shape->summary().bounds_min);
}

// With its centroid, not its origin, at `centre`.
Pose Centred(const Solid& solid, const Vec3d& centre, const Quat& rotation) {
  return {centre - Rotate(ToMatrix(Cast<double>(rotation)), solid.shape->summary().centroid),
          rotation};
}

PlacedPair Scattered(Random& random, const Solid& a, const Quat& turn_a, const Solid& b,
                     const Quat& turn_b) {
  const Vec3d origin = random.InCube(random.Coin() ? 10 : 1e5 * std::min(Width(a), Width(b)));
  const Vec3d offset = random.InCube(random.Uniform(0, 0.3) * (Width(a) + Width(b)));
  return {a, Centred(a, origin, turn_a), b, Centred(b, origin + offset, turn_b)};
}

PlacedPair Shallow(Random& random, const PlacedPair& pair) {
  const double size = std::min(Width(pair.a), Width(pair.b));
  return AtDistance(pair, size * random.Scale(1e-3, 0.2) * (random.Below(4) == 0 ? 1 : -1));
}

PlacedPair Grazing(Random& random, const PlacedPair& pair) {
  const double sign = static_cast<double>(random.Below(3)) - 1;
  return AtDistance(pair, sign * pair.Bound(0) * random.Scale(1e-3, 10));
}

PlacedPair Apart(Random& random, const PlacedPair& pair) {
  return AtDistance(pair, (Width(pair.a) + Width(pair.b)) * random.Scale(1e-6, 1e3));
}

// Faces and edges are exactly parallel, or off by a hair.
PlacedPair Aligned(Random& random, const Solid& a, const Solid& b) {
  const Pose common{{0, 0, 0}, random.Coin() ? Quat{0, 0, 0, 1} : random.Rotation()};
  const Quat turn = random.Coin() ? Quat{0, 0, 0, 1} : random.QuarterTurns();
  const Pose hair{{0, 0, 0},
                  Turn(random.Direction(), random.Coin() ? 0 : random.Scale(1e-8, 0.01))};
  return Scattered(random, a, common.rotation, b,
                   Compose(common, Compose(hair, {{0, 0, 0}, turn})).rotation);
}

// Whole features coincide: coplanar faces, shared corners, the same centre.
PlacedPair OnGrid(Random& random, const Solid& a, const Solid& b) {
  const auto step = [&] {
    return random.Coin() ? 0 : 0.25 * (static_cast<double>(random.Below(7)) - 3);
  };
  return {a,
          {},
          b,
          {{step(), step(), step()}, random.Coin() ? Quat{0, 0, 0, 1} : random.QuarterTurns()}};
}

}  // namespace

PlacedPair PlaceAnyhow(Random& random, const Solid& a, const Solid& b) {
  const Quat turn_a = random.Rotation(), turn_b = random.Rotation();
  return Scattered(random, a, turn_a, b, turn_b);
}

std::vector<Placement> AllPlacements() {
  using S = const Solid&;
  return {
      {"anyhow", PlaceAnyhow},
      {"shallow", [](Random& r, S a, S b) { return Shallow(r, PlaceAnyhow(r, a, b)); }},
      {"grazing", [](Random& r, S a, S b) { return Grazing(r, PlaceAnyhow(r, a, b)); }},
      {"aligned", Aligned},
      {"alignedShallow", [](Random& r, S a, S b) { return Shallow(r, Aligned(r, a, b)); }},
      {"alignedGrazing", [](Random& r, S a, S b) { return Grazing(r, Aligned(r, a, b)); }},
      {"apart", [](Random& r, S a, S b) { return Apart(r, PlaceAnyhow(r, a, b)); }},
      {"alignedApart", [](Random& r, S a, S b) { return Apart(r, Aligned(r, a, b)); }},
      {"onGrid", OnGrid},
      {"twin", [](Random& r, S a, S) { return r.Coin() ? OnGrid(r, a, a) : Aligned(r, a, a); }},
  };
}

}  // namespace hullwire::testing
