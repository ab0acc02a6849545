#include "hullwire/core/shapes/surface/shells.h"

#include <cmath>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/surface/cells.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {
namespace {

std::vector<PatchMeasure> MeasurePatches(std::span<const Triangle> triangles,
                                         const Patches& patches) {
  std::vector<PatchMeasure> measures(patches.flaws.size());
  for (size_t index = 0; index < triangles.size(); ++index) {
    const PatchMember member = patches.members[index];
    if (member.collapsed) continue;
    PatchMeasure& measure = measures[member.patch];
    const double volume = ConeVolume(triangles[index], {0, 0, 0});
    measure.volume_as_wound += volume;
    if (member.repeat) {
      ++measure.repeats;
      continue;
    }
    measure.volume += member.reversed ? -volume : volume;
    ++measure.originals;
    measure.reversed += member.reversed;
  }
  return measures;
}

struct Cluster {
  // Bodies that share edges and also pass through each other divide space into other cells than
  // their seams show. Their own winding then encloses more, and is the better guide.
  bool KeepsWinding() const {
    return balanced && patch_count > 1 &&
           std::abs(volume_as_wound) > volume_of_cells * (1 + kFlushSurfaces);
  }

  double volume_of_cells = 0;
  double volume_as_wound = 0;
  uint32_t patch_count = 0;
  uint32_t shell = kNoShell;
  bool balanced = true;
};

struct PatchPlan {
  uint32_t shell;
  Skin skin;
  bool turn;
  bool as_wound;
};

std::vector<PatchPlan> PlanPatches(std::span<const Triangle> triangles, const Patches& patches,
                                   std::vector<bool>& leaky) {
  const std::vector<PatchMeasure> measures = MeasurePatches(triangles, patches);
  const std::vector<PatchSetting> settings = FindCells(triangles, patches, measures);
  std::vector<Cluster> clusters(settings.size());
  for (size_t patch = 0; patch < settings.size(); ++patch) {
    const PatchSetting& setting = settings[patch];
    Cluster& cluster = clusters[setting.cluster];
    const int outward = (setting.solid_behind ? 1 : 0) - (setting.solid_in_front ? 1 : 0);
    cluster.volume_of_cells += outward * measures[patch].volume;
    cluster.volume_as_wound += measures[patch].volume_as_wound;
    ++cluster.patch_count;
    if (patches.flaws[patch].unbalanced || patches.flaws[patch].open) cluster.balanced = false;
  }

  std::vector<PatchPlan> plans(settings.size());
  for (size_t patch = 0; patch < settings.size(); ++patch) {
    const PatchSetting& setting = settings[patch];
    Cluster& cluster = clusters[setting.cluster];
    const auto new_shell = static_cast<uint32_t>(leaky.size());
    if (!cluster.KeepsWinding() && setting.leaks && !setting.solid_behind) {
      const bool turn = 2 * measures[patch].reversed > measures[patch].originals;
      plans[patch] = {new_shell, Skin::kLeaky, turn, false};
      leaky.push_back(true);
      continue;
    }
    if (cluster.shell == kNoShell) {
      cluster.shell = new_shell;
      leaky.push_back(false);
    }
    const Skin skin = setting.solid_behind != setting.solid_in_front ? Skin::kSealed : Skin::kNone;
    plans[patch] = cluster.KeepsWinding()
                       ? PatchPlan{cluster.shell, Skin::kSealed, cluster.volume_as_wound < 0, true}
                       : PatchPlan{cluster.shell, skin, setting.solid_in_front, false};
  }
  return plans;
}

}  // namespace

ShellPlan PlanShells(std::span<const Triangle> triangles, const Patches& patches) {
  ShellPlan result;
  Shells& shells = result.shells;
  const std::vector<PatchPlan> plans = PlanPatches(triangles, patches, shells.leaky);
  shells.skins.resize(triangles.size(), Skin::kNone);
  shells.of_triangle.resize(triangles.size());
  result.turns.resize(triangles.size());
  for (size_t index = 0; index < triangles.size(); ++index) {
    const PatchMember member = patches.members[index];
    shells.of_triangle[index] = member.collapsed ? kNoShell : plans[member.patch].shell;
    if (member.collapsed) continue;
    const PatchPlan& plan = plans[member.patch];
    if (plan.as_wound || !member.repeat) shells.skins[index] = plan.skin;
    if (plan.turn != (!plan.as_wound && member.reversed)) result.turns[index] = true;
  }
  return result;
}

}  // namespace hullwire
