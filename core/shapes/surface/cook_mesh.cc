#include "hullwire/core/shapes/surface/cook_mesh.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "hullwire/core/shapes/field_checks.h"
#include "hullwire/core/shapes/surface/cavities.h"
#include "hullwire/core/shapes/surface/leaky_shells.h"
#include "hullwire/core/shapes/surface/mesh_surface.h"
#include "hullwire/core/shapes/surface/patches.h"
#include "hullwire/core/shapes/surface/weld.h"

namespace hullwire {
namespace {

constexpr uint64_t kTreeWorkPerTriangle = 250;
constexpr uint64_t kSurveyWorkPerTriangle = 150;
constexpr uint64_t kSolidWorkPerTriangle = 4000;

Status CheckMesh(const MeshDefinition& mesh, const CookLimits& limits) {
  const size_t limit = std::min(limits.max_mesh_triangles, kMaxTreeItems);
  Status checked = CheckTriples("mesh.triangles", mesh.triangles.size(), limit, "triangles");
  if (checked.ok()) checked = CheckPoints("mesh.vertices", mesh.vertices, 3 * limit);
  if (!checked.ok()) return checked;
  const size_t vertex_count = mesh.vertices.size() / 3;
  const auto bad =
      std::ranges::find_if(mesh.triangles, [&](uint32_t vertex) { return vertex >= vertex_count; });
  if (bad == mesh.triangles.end()) return {};
  return InvalidArgument("mesh.triangles[" + std::to_string(bad - mesh.triangles.begin()) +
                         "] is " + std::to_string(*bad) + ", but the last vertex is " +
                         std::to_string(vertex_count - 1));
}

// Fills in the counts and the pieces. Nothing for a mesh that is not solid, or once stopped.
std::optional<ShellPlan> Survey(const MeshDefinition& mesh, MeshSurface::Contents& contents,
                                CookMeter& meter) {
  const std::span<const Triangle> triangles = contents.mesh.triangles;
  WeldedCorners welded = Weld(triangles, mesh.vertices.size() / 3);
  contents.vertex_count = welded.vertex_count;
  if (!meter.MayGoOn()) return std::nullopt;
  const std::vector<bool> piece_starts = FindPieceStarts(welded);
  const Patches patches = FindPatches(std::move(welded));
  contents.edge_count = patches.edge_count;
  contents.piece_points.reserve(std::ranges::count(piece_starts, true));
  for (size_t index = 0; index < triangles.size(); ++index) {
    if (piece_starts[index]) contents.piece_points.push_back(triangles[index].corners[0]);
  }

  const bool open = std::ranges::any_of(patches.flaws, [](PatchFlaws flaws) { return flaws.open; });
  if (!mesh.solid.value_or(!open && !patches.flaws.empty())) return std::nullopt;
  if (!meter.MayGoOn()) return std::nullopt;
  ShellPlan plan = PlanShells(triangles, patches);
  const bool leaky = std::ranges::find(plan.shells.leaky, true) != plan.shells.leaky.end();
  if (!mesh.solid.value_or(!leaky)) return std::nullopt;
  return plan;
}

Status FaceOutward(TriangleTree& mesh, const ShellPlan& plan, const CookLimits& limits,
                   CookMeter& meter) {
  for (size_t index = 0; index < mesh.triangles.size(); ++index) {
    if (plan.turns[index]) TurnOver(mesh.triangles[index]);
  }
  const uint64_t max_work =
      std::max<uint64_t>(limits.max_mesh_solid_work, kSolidWorkPerTriangle * mesh.triangles.size());
  uint64_t work = 0, spent = 0;
  const auto may_go_on = [&] {
    return meter.Spend(work - std::exchange(spent, work)) && work <= max_work;
  };
  OrientLeakyShells(mesh, plan.shells, work, may_go_on);
  TurnCavities(mesh, plan.shells, work, may_go_on);
  if (may_go_on()) return {};
  if (meter.stopped()) return meter.Refusal();
  return ResourceExhausted("mesh.triangles form " + std::to_string(plan.shells.count()) +
                           " surfaces that overlap too much to find what is inside them; set "
                           "mesh.solid to false, or split the mesh");
}

Result<ShapePtr> MakeShape(MeshSurface::Contents contents) {
  auto surface = std::make_unique<const MeshSurface>(std::move(contents));
  const ShapeSummary summary = surface->summary();
  if (const Status checked = CheckReach("mesh.vertices", summary.reach); !checked.ok()) {
    return checked.error();
  }
  return std::make_shared<const Shape>(ShapeKind::kMesh, summary, std::move(surface));
}

}  // namespace

Result<ShapePtr> CookMesh(const MeshDefinition& mesh, const CookLimits& limits, CookMeter& meter) {
  if (const Status checked = CheckMesh(mesh, limits); !checked.ok()) return checked.error();
  const size_t count = mesh.triangles.size() / 3;
  if (!meter.Spend((kTreeWorkPerTriangle + kSurveyWorkPerTriangle) * count)) return meter.Refusal();
  MeshSurface::Contents contents;
  contents.mesh = TriangleTree::Of(mesh, [&] { return meter.MayGoOn(); });
  if (meter.stopped()) return meter.Refusal();
  if (std::optional<ShellPlan> plan = Survey(mesh, contents, meter)) {
    if (const Status faced = FaceOutward(contents.mesh, *plan, limits, meter); !faced.ok()) {
      return faced.error();
    }
    contents.skins = std::move(plan->shells.skins);
  }
  if (meter.stopped()) return meter.Refusal();
  return MakeShape(std::move(contents));
}

Result<ShapePtr> ScaleMesh(const Shape& mesh, const Vec3d& scale) {
  return MakeShape(static_cast<const MeshSurface&>(*mesh.surface()).Stretched(scale));
}

}  // namespace hullwire
