#include "hullwire/core/shapes/hull/convex_hull.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/hull/cloud_frame.h"
#include "hullwire/core/shapes/hull/flat_polygon.h"
#include "hullwire/core/shapes/hull/lattice_hull.h"
#include "hullwire/core/shapes/hull/merge_faces.h"
#include "hullwire/core/shapes/hull/prune_vertices.h"
#include "hullwire/core/shapes/hull/simplify_polygon.h"
#include "hullwire/core/shapes/hull/simplify_solid.h"

namespace hullwire {
namespace {

constexpr uint64_t kSortingWorkPerPoint = 120;
constexpr uint64_t kHullWorkPerPoint = 300;
constexpr uint64_t kMergingWorkPerVertex = 10'000;
constexpr uint64_t kSimplifyingWork = 3'000'000;
constexpr uint64_t kSimplifyingWorkPerVertex = 10'000;
constexpr uint64_t kSimplifyingWorkPerKeptVertex = 60'000;

struct Recipe {
  size_t vertex_limit;
  // 0 forbids simplifying.
  size_t max_vertices;
  // Of the cooking tolerance.
  double pruning_share;
  CookMeter& meter;

  size_t allowed() const {
    return max_vertices == 0 ? vertex_limit : std::min(max_vertices, vertex_limit);
  }
};

Result<PolyhedronFaces> CookCloud(std::vector<Vec3> points, const Recipe& recipe);

// Sorted and without repeats, so that nothing later depends on their order.
std::vector<Vec3d> CanonicalCloud(std::vector<Vec3> points) {
  std::sort(points.begin(), points.end(), [](const Vec3& a, const Vec3& b) {
    return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
  });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  std::vector<Vec3d> cloud;
  cloud.reserve(points.size());
  for (const Vec3& point : points) cloud.push_back(WithoutNegativeZero(Cast<double>(point)));
  return cloud;
}

// For a hull with more vertices than the recipe allows.
Status CheckMaySimplify(const Recipe& recipe, size_t fewest, const std::string& kind) {
  if (recipe.max_vertices != 0 && recipe.max_vertices < fewest) {
    return InvalidArgument("hull.max_vertices is " + std::to_string(recipe.max_vertices) +
                           ", but a " + kind + " needs at least " + std::to_string(fewest));
  }
  if (recipe.max_vertices != 0 && recipe.vertex_limit >= fewest) return {};
  return ResourceExhausted("hull.points has more than " + std::to_string(recipe.vertex_limit) +
                           " vertices on its hull, which is the limit; set hull.max_vertices to "
                           "simplify it");
}

Result<PolyhedronFaces> CookSimplified(const std::optional<std::vector<Vec3d>>& vertices,
                                       CookMeter& meter) {
  if (!vertices.has_value()) {
    return Error{ErrorCode::kInternal, "hull.points could not be simplified"};
  }
  std::vector<Vec3> rounded;
  for (const Vec3d& vertex : *vertices) {
    const Vec3& point = rounded.emplace_back(Cast<float>(vertex));
    if (std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) > kMaxLocalCoordinate) {
      return InvalidArgument("hull.max_vertices needs a vertex beyond the limit of " +
                             NumberText(kMaxLocalCoordinate));
    }
  }
  // Pruning would cut into what they enclose.
  return CookCloud(
      std::move(rounded),
      {.vertex_limit = vertices->size(), .max_vertices = 0, .pruning_share = 0, .meter = meter});
}

Result<PolyhedronFaces> CookFlat(std::span<const Vec3d> cloud, const CloudFrame& frame,
                                 double tolerance, const Recipe& recipe) {
  // Errors within the plane and across it add at right angles.
  const double usable = kUsableShare * tolerance, thickness = frame.thickness();
  const double pruning = std::min(recipe.pruning_share * tolerance,
                                  std::sqrt(usable * usable - thickness * thickness));
  const std::vector<uint32_t> outline = Outline(cloud, frame);
  const std::vector<uint32_t> pruned = PruneOutline(cloud, frame, outline, pruning);
  if (pruned.size() <= recipe.allowed()) return PolygonFaces(cloud, frame, pruned);
  if (const Status may = CheckMaySimplify(recipe, 3, "polygon"); !may.ok()) return may.error();
  return CookSimplified(SimplifyPolygon(cloud, frame, outline, tolerance, recipe.allowed()),
                        recipe.meter);
}

// Nothing if more vertices are left than the recipe allows.
std::optional<PolyhedronFaces> PruneAndMerge(std::span<const Vec3d> cloud, const CloudFrame& frame,
                                             std::span<const LatticePoint> joggled,
                                             const LatticeHull& hull, double tolerance,
                                             const Recipe& recipe) {
  // The thinnest solids are pruned less, so that they keep an inside.
  const double pruning = std::min(recipe.pruning_share * tolerance, frame.thickness() / 8);
  ConvexMesh mesh = hull.mesh;
  double moved = PruneVertices(mesh, frame.step(), pruning);
  if (mesh.vertex_count() > recipe.allowed()) return std::nullopt;

  // A hull that stopped early and yet prunes to fit is finer than floats can show.
  std::optional<LatticeHull> completed;
  if (!hull.complete) {
    const double slack = pruning / 2;
    completed = CompleteToWithin(hull, joggled, frame.step(), slack);
    if (!completed.has_value() || !completed->complete) return std::nullopt;
    if (completed->sources != hull.sources) {
      mesh = completed->mesh;
      moved = PruneVertices(mesh, frame.step(), pruning);
      if (mesh.vertex_count() > recipe.allowed()) return std::nullopt;
    }
    moved += slack;
  }

  const std::vector<uint32_t>& sources = completed.has_value() ? completed->sources : hull.sources;
  std::vector<Vec3d> vertices;
  for (const uint32_t kept : mesh.Vertices()) vertices.push_back(cloud[sources[kept]]);
  return MergeFaces(
      mesh.Canonical(), frame, vertices,
      {.shortfall = kUsableShare * tolerance - moved, .overhang = kOverhangShare * tolerance});
}

Result<PolyhedronFaces> CookSolid(std::span<const Vec3d> cloud, const CloudFrame& frame,
                                  double tolerance, const Recipe& recipe) {
  const std::vector<LatticePoint> joggled = frame.Joggled(cloud);
  const std::optional<LatticeHull> hull = BuildLatticeHull(joggled);
  if (!hull.has_value()) return Error{ErrorCode::kInternal, "hull.points could not be cooked"};
  const size_t vertices = hull->sources.size();
  if (!recipe.meter.Spend(kMergingWorkPerVertex * vertices)) return recipe.meter.Refusal();
  if (auto faces = PruneAndMerge(cloud, frame, joggled, *hull, tolerance, recipe)) {
    return *std::move(faces);
  }
  if (const Status may = CheckMaySimplify(recipe, 4, "solid"); !may.ok()) return may.error();
  if (!recipe.meter.Spend(kSimplifyingWork + kSimplifyingWorkPerVertex * vertices +
                          kSimplifyingWorkPerKeptVertex * recipe.allowed())) {
    return recipe.meter.Refusal();
  }
  return CookSimplified(SimplifySolid(cloud, frame, *hull, tolerance, recipe.allowed()),
                        recipe.meter);
}

Result<PolyhedronFaces> CookCloud(std::vector<Vec3> points, const Recipe& recipe) {
  if (!recipe.meter.Spend(kSortingWorkPerPoint * points.size())) return recipe.meter.Refusal();
  const double tolerance = kCookingTolerance * Reach(points);
  const std::vector<Vec3d> cloud = CanonicalCloud(std::move(points));
  if (cloud.size() == 1) return InvalidArgument("hull.points has only one distinct point");
  if (!recipe.meter.Spend(kHullWorkPerPoint * cloud.size())) return recipe.meter.Refusal();
  CloudFrame frame(cloud);
  const double least_width = kPruningShare * tolerance;
  if (2 * std::max(frame.half_extents().y, frame.half_extents().z) <= least_width) {
    const bool speck = 2 * frame.half_extents().x <= least_width;
    return InvalidArgument(std::string("hull.points are ") + (speck ? "one point" : "collinear") +
                           " to within " + NumberText(least_width) +
                           ", the precision of floats that far from the origin");
  }
  // The first plane goes through three of the points, so their noise tilts it.
  constexpr double kMaybeFlat = 8;
  if (frame.thickness() > 0 && frame.thickness() < kMaybeFlat * tolerance) {
    frame = FitPlane(cloud, frame);
  }
  return frame.thickness() <= kFlatShare * tolerance ? CookFlat(cloud, frame, tolerance, recipe)
                                                     : CookSolid(cloud, frame, tolerance, recipe);
}

}  // namespace

double Reach(std::span<const Vec3> points) {
  double squared = 0;
  for (const Vec3& point : points) squared = std::max(squared, LengthSquared(Cast<double>(point)));
  return std::sqrt(squared);
}

Result<PolyhedronFaces> ConvexHull(std::vector<Vec3> points, size_t max_vertices,
                                   size_t vertex_limit, CookMeter& meter) {
  return CookCloud(std::move(points), {.vertex_limit = vertex_limit,
                                       .max_vertices = max_vertices,
                                       .pruning_share = kPruningShare,
                                       .meter = meter});
}

}  // namespace hullwire
