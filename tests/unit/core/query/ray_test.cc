#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <tuple>
#include <vector>

#include "hullwire/core/query/ray/cast_ray.h"
#include "tests/unit/core/oracles/assemblies.h"
#include "tests/unit/core/shapes/surface/soups.h"

namespace hullwire::testing {
namespace {

// Also holds the nearest hit to being the first of all, under any limit that allows it.
std::vector<RayHit> Hits(const ShapePtr& shape, const Vec3d& origin, const Vec3d& displacement) {
  const auto always = [](uint64_t /*work*/) { return true; };
  Allowance allowance(always);
  RayEffort effort{allowance};
  const Ray ray = Ray::Of(origin, displacement);
  Column<RayHit> all;
  AppendAllHits(*shape, ray, effort, all);
  EXPECT_TRUE(std::ranges::is_sorted(all, {}, &RayHit::fraction));
  if (all.empty()) {
    EXPECT_FALSE(NearestHit(*shape, ray, 1, effort));
    return {};
  }
  for (const double limit : {1.0, all[0].fraction}) {
    const RayHit nearest = NearestHit(*shape, ray, limit, effort).value_or(RayHit{-1});
    EXPECT_EQ(nearest.fraction, all[0].fraction);
    EXPECT_EQ(nearest.normal, all[0].normal);
    EXPECT_EQ(nearest.part, all[0].part);
  }
  EXPECT_TRUE(all[0].fraction == 0 ||
              !NearestHit(*shape, ray, std::nextafter(all[0].fraction, 0), effort));
  return {all.begin(), all.end()};
}

// The signed distance to a convex shape along a ray, which falls and then rises.
class Profile {
 public:
  explicit Profile(std::function<double(double)> distance_at) : at_(std::move(distance_at)) {
    double high = 1;
    for (int step = 0; step < 90; ++step) {
      const double third = (high - lowest_) / 3;
      if (at_(lowest_ + third) > at_(high - third)) {
        lowest_ += third;
      } else {
        high -= third;
      }
    }
  }

  double least() const { return at_(lowest_); }
  // `level` is not below least().
  double FirstAt(double level) const {
    if (at_(0) <= level) return 0;
    double low = 0, high = lowest_;
    for (int step = 0; step < 52; ++step) {
      const double middle = (low + high) / 2;
      (at_(middle) > level ? low : high) = middle;
    }
    return high;
  }

 private:
  std::function<double(double)> at_;
  double lowest_ = 0;
};

// Returns whether it hit.
bool Judge(const Solid& solid, const Ray& ray,
           const std::function<double(const Vec3d&)>& distance) {
  // The contract's bound on points, for hulls. Closed forms are far better.
  const double share = solid.shape->kind() == ShapeKind::kHull ? 2e-5 : 1e-10;
  const double tolerance = share * solid.shape->summary().reach + 1e-14 * Length(ray.origin);
  const Profile profile([&](double fraction) { return distance(ray.At(fraction)); });
  const std::vector<RayHit> hits = Hits(solid.shape, ray.origin, ray.displacement);
  if (hits.empty()) {
    EXPECT_GE(profile.least(), -tolerance);
    return false;
  }
  EXPECT_EQ(hits.size(), 1U);
  const RayHit& hit = hits[0];
  const Vec3d point = ray.At(hit.fraction);
  EXPECT_LE(distance(point), tolerance);
  if (profile.least() < -tolerance) {
    EXPECT_LE(hit.fraction, profile.FirstAt(-tolerance));
  }
  if (hit.fraction == 0) {
    EXPECT_LT(Length(hit.normal + Normalized(ray.displacement)), 1e-12);
    return true;
  }
  EXPECT_NEAR(Length(hit.normal), 1, 2e-7);
  EXPECT_LE(Dot(hit.normal, ray.displacement), 2e-7 * ray.length);
  EXPECT_NEAR(Dot(hit.normal, point), solid.exact.Extent(hit.normal), tolerance);
  return true;
}

Vec3d PointWithin(Random& random, const ExactConvex& shape) {
  Vec3d sum{0, 0, 0};
  double total = 0;
  for (const Vec3d& vertex : shape.vertices) {
    const double weight = random.Scale(0.01, 1);
    sum = sum + vertex * weight;
    total += weight;
  }
  return sum / total;
}

// Near or very far, along an axis or not, and through the bounds, a corner or a tangent.
Ray AnyRay(Random& random, const Solid& solid) {
  const ShapeSummary& summary = solid.shape->summary();
  const double size = Length(summary.bounds_max - summary.bounds_min);
  Vec3d direction = random.Direction(), target;
  for (int axis = 0; axis < 3; ++axis) {
    target[axis] = random.Uniform(summary.bounds_min[axis], summary.bounds_max[axis]);
  }
  if (random.Below(4) == 0) {
    direction = kIdentityTransform.rotation[static_cast<int>(random.Below(3))] +
                random.InCube(random.Coin() ? 0 : random.Scale(1e-18, 1e-3));
  }
  if (random.Below(3) == 0) {
    const Vec3d across = Normalized(Cross(direction, random.Direction()));
    target = solid.shape->convex().Support(across).position +
             across * (solid.exact.radius + size * random.Uniform(-1, 1) * random.Scale(1e-9, 0.1));
  }
  const double before = size * (random.Coin() ? random.Uniform(0, 1) : random.Scale(1, 1e7));
  return Ray::Of(target - direction * before, direction * (before + size * random.Uniform(0, 1)));
}

TEST(RayTest, MeetsConvexShapesWhereBisectionDoes) {
  Random random(701);
  std::vector<SolidFamily> families = PolytopeFamilies();
  for (const SolidFamily& family : RoundFamilies()) {
    if (family.name != "point") families.push_back(family);
  }
  for (const SolidFamily& family : families) {
    size_t hits = 0;
    const size_t shapes = Cases(12), rays = 6;
    for (size_t i = 0; i < shapes && !HasFailure(); ++i) {
      SCOPED_TRACE(family.name + " " + std::to_string(i));
      const Solid solid = family.make(random);
      const auto distance = [&](const Vec3d& point) { return SignedDistance(solid.exact, point); };
      for (size_t k = 0; k < rays; ++k) hits += Judge(solid, AnyRay(random, solid), distance);
      // A flat hull has no depth by which the judge could insist on a hit.
      const Vec3d way = random.Direction() * (solid.shape->summary().reach * random.Scale(1, 1e4));
      EXPECT_TRUE(Judge(solid, Ray::Of(PointWithin(random, solid.exact) - way, way * 2), distance));
    }
    EXPECT_GT(hits, 0U) << family.name;
    EXPECT_LT(hits, shapes * rays) << family.name;
  }
}

TEST(RayTest, MeetsHullsOfManyVertices) {
  Random random(702);
  for (const size_t vertices : {200, 500, 3000}) {
    const Solid solid = Hull(RockPoints(random, vertices));
    const Polyhedron& hull = *solid.shape->polyhedron();
    std::vector<double> offsets(hull.face_count());
    for (uint32_t face = 0; face < hull.face_count(); ++face) offsets[face] = hull.Offset(face);
    const auto height = [&](const Vec3d& point) {
      double highest = -1;
      for (uint32_t face = 0; face < offsets.size(); ++face) {
        highest = Max(highest, Dot(hull.normal(face), point) - offsets[face]);
      }
      return highest;
    };
    size_t hits = 0;
    for (size_t i = 0; i < Cases(40); ++i) hits += Judge(solid, AnyRay(random, solid), height);
    EXPECT_GT(hits, Cases(10));
  }
}

TEST(RayTest, HitsWhatItOnlyTouches) {
  const Solid cube = Hull(Box(1, 1, 1).exact.vertices);
  for (const Solid& solid : {Box(1, 1, 1), cube, Sphere(1), Capsule(1, 2, Axis::kZ), Cylinder(1, 1),
                             Cylinder(1, 2, Axis::kZ)}) {
    const std::vector<RayHit> grazing = Hits(solid.shape, {-4, 1, 0}, {8, 0, 0});
    ASSERT_EQ(grazing.size(), 1U);
    EXPECT_NEAR(SignedDistance(solid.exact, {8 * grazing[0].fraction - 4, 1, 0}), 0, 1e-6);
    EXPECT_TRUE(Hits(solid.shape, {-4, 1.000001, 0}, {8, 0, 0}).empty());
    EXPECT_EQ(Hits(solid.shape, {1, 0, 0}, {3, 0, 0}).at(0).fraction, 0);
    EXPECT_TRUE(Hits(solid.shape, {1.000001, 0, 0}, {3, 0, 0}).empty());
  }
  const Solid square = Hull({{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}});
  EXPECT_NEAR(Hits(square.shape, {-4, 0, 0.5}, {8, 0, 0}).at(0).fraction, 0.375, 1e-9);
  EXPECT_TRUE(Hits(square.shape, {-4, 0, 1.2}, {8, 0, 0}).empty());
  EXPECT_TRUE(Hits(Point().shape, {-1, 0, 0}, {2, 0, 0}).empty());
}

TEST(RayTest, OneOfNoLengthHitsWhatHoldsItsOrigin) {
  const Assembly terrain = TerrainOf(LevelField(2, 1));
  const Pose raised{{-1, 50, -1}};
  for (const ShapePtr& shape :
       {Box(1, 1, 1).shape, Sphere(1).shape, Capsule(1, 1).shape, Cylinder(1, 1).shape,
        Hull(PrismPoints(6, 1, 1)).shape, Hull(PrismPoints(6, 1, 0.02)).shape,
        MustCook(BoxMesh({1, 1, 1})), CompoundOf({{terrain, raised}}).shape}) {
    const std::vector<RayHit> inside = Hits(shape, {0.1, 0.01, 0.2}, {0, 0, 0});
    ASSERT_EQ(inside.size(), 1U);
    EXPECT_EQ(inside[0].fraction, 0);
    EXPECT_EQ(inside[0].normal, (Vec3d{0, 0, 0}));
    EXPECT_TRUE(Hits(shape, {-1.01, 0, 0}, {0, 0, 0}).empty());
    EXPECT_EQ(Hits(shape, {0.1, 0.01, 0.2}, {0, 1e-45, 0}).at(0).normal, (Vec3d{0, -1, 0}));
  }
}

// By Cramer's rule, triangle by triangle.
std::vector<RayHit> AllCrossings(const ExactLeaf& leaf, const Ray& ray) {
  std::vector<RayHit> crossings;
  for (const ExactElement& element : leaf.elements) {
    const std::vector<Vec3d>& corners = element.convex.vertices;
    const Vec3d u = corners[1] - corners[0], v = corners[2] - corners[0];
    const Vec3d offset = corners[0] - ray.origin, normal = Cross(u, v);
    const double rise = Dot(normal, ray.displacement), fraction = Dot(normal, offset) / rise;
    const double along_u = -Dot(Cross(offset, v), ray.displacement) / rise;
    const double along_v = -Dot(Cross(u, offset), ray.displacement) / rise;
    if (LengthSquared(normal) > 1e-24 && along_u >= 0 && along_v >= 0 && along_u + along_v <= 1 &&
        fraction >= 0 && fraction <= 1) {
      crossings.push_back({fraction, Normalized(rise > 0 ? -normal : normal), element.part});
    }
  }
  std::ranges::sort(crossings, {}, &RayHit::fraction);
  return crossings;
}

// None if it grazes a convex leaf. Hits on those have no normal.
std::optional<std::vector<RayHit>> AllEntries(const Assembly& assembly, const Ray& ray) {
  std::vector<RayHit> entries;
  const auto add_start = [&](uint32_t part) {
    const auto same = [&](const RayHit& hit) { return hit.fraction == 0 && hit.part == part; };
    if (std::ranges::none_of(entries, same)) entries.push_back({0, ray.Backwards(), part});
  };
  for (const ExactLeaf& leaf : assembly.leaves) {
    if (leaf.elements.empty()) continue;
    const ExactElement& first = leaf.elements[0];
    if (first.convex.vertices.size() != 3) {
      const Profile profile([&](double at) { return SignedDistance(first.convex, ray.At(at)); });
      if (std::abs(profile.least()) < 1e-3) return std::nullopt;
      if (profile.least() > 0) continue;
      if (const double fraction = profile.FirstAt(0); fraction > 0) {
        entries.push_back({fraction, {0, 0, 0}, first.part});
      } else {
        add_start(first.part);
      }
      continue;
    }
    bool inside = leaf.Encloses(ray.origin), is_first = !inside;
    if (inside) add_start(assembly.shape->compound() != nullptr ? first.part : 0);
    for (const RayHit& hit : AllCrossings(leaf, ray)) {
      if (leaf.up ? is_first || Dot(hit.normal, *leaf.up) > 0 : !inside) entries.push_back(hit);
      inside = leaf.solid_mesh && !inside;
      is_first = false;
    }
  }
  return entries;
}

TEST(RayTest, EntersMeshesTerrainAndCompoundsWhereBruteForceDoes) {
  Random random(703);
  std::vector<AssemblyFamily> families = PartedKinds();
  families.push_back(
      {"torus", [](Random& r) { return MeshOf(soups::Define(soups::LumpyTorus(r, 16)), true); }});
  for (const AssemblyFamily& family : families) {
    size_t later_hits = 0;
    for (size_t i = 0; i < Cases(40) && !HasFailure(); ++i) {
      SCOPED_TRACE(family.name + " " + std::to_string(i));
      const Assembly assembly = family.make(random);
      for (int k = 0; k < 30; ++k) {
        const Vec3d direction = random.Direction();
        const double before = random.Coin() ? random.Uniform(0, 2) : random.Scale(1, 1e6);
        const Ray ray =
            Ray::Of(assembly.shape->summary().centroid + random.InCube(0.6) - direction * before,
                    direction * (before + random.Uniform(0, 2)));
        std::optional<std::vector<RayHit>> expected = AllEntries(assembly, ray);
        if (!expected) continue;
        std::vector<RayHit> hits = Hits(assembly.shape, ray.origin, ray.displacement);
        ASSERT_EQ(hits.size(), expected->size());
        const auto by_part = [](const RayHit& hit) { return std::pair(hit.part, hit.fraction); };
        std::ranges::sort(hits, {}, by_part);
        std::ranges::sort(*expected, {}, by_part);
        for (size_t n = 0; n < hits.size(); ++n) {
          const RayHit& exact = (*expected)[n];
          const bool is_convex = LengthSquared(exact.normal) == 0;
          EXPECT_EQ(hits[n].part, exact.part);
          EXPECT_NEAR(hits[n].fraction, exact.fraction, (is_convex ? 1e-4 : 1e-6) / ray.length);
          EXPECT_TRUE(is_convex || Length(hits[n].normal - exact.normal) < 1e-6);
          EXPECT_LT(Dot(hits[n].normal, direction), 0);
          later_hits += n > 0 ? 1 : 0;
        }
      }
    }
    EXPECT_GT(later_hits, 0U) << family.name;
  }
}

// Every vertex, the exact middle of every edge, and a rounded point of each.
std::vector<Vec3d> SeamPoints(Random& random, const Assembly& surface) {
  std::vector<Vec3d> points;
  for (const ExactElement& element : surface.leaves[0].elements) {
    for (size_t i = 0; i < 3; ++i) {
      const Vec3d &a = element.convex.vertices[i], &b = element.convex.vertices[(i + 1) % 3];
      points.insert(points.end(), {a, (a + b) / 2, a + (b - a) * random.Uniform(0, 1)});
    }
  }
  return points;
}

TEST(RayTest, CrossesEveryEdgeAndVertexOfAClosedMeshOnce) {
  Random random(704);
  for (size_t i = 0; i < Cases(4); ++i) {
    // A cube, and then cubes that are pressed into balls and turned.
    MeshDefinition mesh = BoxMesh({1, 1, 1}, 4);
    const Transform turn = ToTransform({{0, 0, 0}, random.Rotation()});
    for (size_t at = 0; i > 0 && at < mesh.vertices.size(); at += 3) {
      float* const xyz = &mesh.vertices[at];
      const Vec3 moved = Cast<float>(Apply(turn, Normalized(Vec3d{xyz[0], xyz[1], xyz[2]})));
      for (int axis = 0; axis < 3; ++axis) xyz[axis] = moved[axis];
    }
    const ShapePtr solid = MustCook(mesh);
    mesh.solid = false;
    const Assembly shell = MeshOf(mesh, false);
    for (const Vec3d& point : SeamPoints(random, shell)) {
      for (const Vec3d& from : {Vec3d{0, 0, 0}, random.InCube(0.3)}) {
        const Vec3d way = point - from;
        const std::vector<RayHit> outward = Hits(shell.shape, from, way * 2);
        ASSERT_EQ(outward.size(), 1U);
        ASSERT_NEAR(outward[0].fraction, 0.5, 1e-12);
        ASSERT_EQ(Hits(solid, from, way * 2).size(), 1U);
        for (const double far : {4.0, 0x1p24}) {
          ASSERT_EQ(Hits(shell.shape, from + way * far, way * (-2 * far)).size(), 2U);
          const std::vector<RayHit> inward = Hits(solid, from + way * far, way * (-2 * far));
          ASSERT_EQ(inward.size(), 1U);
          ASSERT_NEAR(inward[0].fraction * 2 * far, far - 1, 1e-6);
        }
        // From the surface itself, and so on either side of it by rounding.
        ASSERT_EQ(Hits(solid, point, way * -4).at(0).fraction, 0);
      }
    }
  }
}

TEST(RayTest, CrossesEverySeamOfTerrainOnceAndMeetsItsRim) {
  Random random(705);
  HeightFieldDefinition field = LevelField(9, 0.5);
  for (float& height : field.heights) height = static_cast<float>(random.Uniform(-0.1, 0.1));
  const Assembly terrain = TerrainOf(field);
  for (const Vec3d& point : SeamPoints(random, terrain)) {
    const bool on_rim = Min(point.x, point.z) == 0 || Max(point.x, point.z) == 4.5;
    for (const Vec3d& way : {Vec3d{0, -1, 0}, Vec3d{0.25, -1, -0.5} * (on_rim ? 0 : 1)}) {
      if (way.y == 0) continue;
      const std::vector<RayHit> hits = Hits(terrain.shape, point - way, way * 2);
      ASSERT_EQ(hits.size(), 1U);
      ASSERT_NEAR(hits[0].fraction, 0.5, 1e-12);
      ASSERT_GT(hits[0].normal.y, 0.8);
    }
  }
}

// ray_on_shared_diagonal and oblique_ray_on_diagonal of tests/cases/reported-meshes.json.
TEST(RayTest, DoesNotSlipThroughTheDiagonalsThatOthersReported) {
  const MeshDefinition small{{-1, -1, 0, -1, 1, 0, 1, 1, 0, 1, -1, 0}, {0, 1, 2, 2, 3, 0}};
  const MeshDefinition large{{-5, -5, 0, 5, -5, 0, 5, 5, 0, -5, 5, 0}, {0, 1, 2, 0, 2, 3}};
  const Vec3d oblique = Cast<double>(Vec3{0.30458447F, 0.30458447F, -0.9024725F});
  for (const auto& [mesh, height, direction, distance] :
       {std::tuple(small, 1.0, Vec3d{0, 0, -1}, 1.0),
        std::tuple(large, 10.0, oblique, 11.08067004811781)}) {
    const std::vector<RayHit> hits = Hits(MustCook(mesh), {0, 0, height}, direction * 16);
    ASSERT_EQ(hits.size(), 1U);
    EXPECT_NEAR(hits[0].fraction * 16, distance, 1e-6);
    EXPECT_EQ(hits[0].normal, (Vec3d{0, 0, 1}));
    EXPECT_EQ(hits[0].part, 0U);
  }
}

TEST(RayTest, GivesUpOnceItsAllowanceIsSpent) {
  MeshDefinition pile;
  const MeshDefinition sheet = GridMesh(1, 2);
  for (int i = 0; i < 20'000; ++i) AppendMesh(pile, sheet);
  pile.solid = false;
  const ShapePtr shape = MustCook(pile);
  const auto work_when = [&](bool allowed) {
    const auto may_go_on = [allowed](uint64_t /*work*/) { return allowed; };
    Allowance allowance(may_go_on);
    RayEffort effort{allowance};
    Column<RayHit> hits;
    AppendAllHits(*shape, Ray::Of({0.3, 1, 0.1}, {0, -2, 0}), effort, hits);
    EXPECT_EQ(hits.size(), 1U);
    return effort.work;
  };
  EXPECT_LT(4 * work_when(false), work_when(true));
}

}  // namespace
}  // namespace hullwire::testing
