#include "hullwire/core/shapes/surface/cavities.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/surface/axis_ray.h"

namespace hullwire {
namespace {

constexpr uint64_t kPierceWork = 60;
constexpr uint64_t kCandidateWork = 20;

bool Contains(const Bounds& outer, const Bounds& inner) {
  return Min(outer.min, inner.min) == outer.min && Max(outer.max, inner.max) == outer.max;
}

bool Touch(const Bounds& a, const Bounds& b) {
  const Vec3 low = Max(a.min, b.min), high = Min(a.max, b.max);
  return low.x <= high.x && low.y <= high.y && low.z <= high.z;
}

// How far rounding may have moved the triangle along its unit normal.
double FlushDistance(const Triangle& triangle, const Vec3d& normal) {
  const Bounds box = BoundsOfCorners(triangle);
  return kFlushSurfaces * Dot(Abs(normal), Cast<double>(Max(box.max, -box.min)));
}

// Whether a side of `needle` passes through `target`, and clearly so at both ends.
bool Pierces(const Triangle& needle, const Triangle& target) {
  const Vec3d area_normal = AreaNormal(target);
  if (LengthSquared(area_normal) == 0) return false;
  const Vec3d normal = Normalized(area_normal);
  const double flush = Max(FlushDistance(needle, normal), FlushDistance(target, normal));
  for (int side = 0; side < 3; ++side) {
    const Vec3d from = Cast<double>(needle.corners[side]);
    const Vec3d along = Cast<double>(needle.corners[(side + 1) % 3]) - from;
    const Vec3d a = Cast<double>(target.corners[0]) - from;
    const double start = -Dot(a, normal), end = start + Dot(along, normal);
    if (Min(start, end) >= -flush || Max(start, end) <= flush) continue;
    const Vec3d b = Cast<double>(target.corners[1]) - from;
    const Vec3d c = Cast<double>(target.corners[2]) - from;
    const double ab = Dot(along, Cross(a, b)), bc = Dot(along, Cross(b, c));
    const double ca = Dot(along, Cross(c, a));
    if (Min(Min(ab, bc), ca) >= 0 || Max(Max(ab, bc), ca) <= 0) return true;
  }
  return false;
}

class Nesting {
 public:
  Nesting(const TriangleTree& mesh, const Shells& shells, uint64_t& work, uint64_t max_work)
      : mesh_(mesh),
        shells_(shells),
        work_(work),
        max_work_(max_work),
        bounds_(shells.count(), kNoBounds),
        volumes_(shells.count()),
        first_(shells.count(), kEnd),
        next_(mesh.triangles.size()) {
    for (auto index = static_cast<uint32_t>(next_.size()); index-- > 0;) {
      if (shells.skins[index] == Skin::kNone) continue;
      const uint32_t shell = shells.of_triangle[index];
      next_[index] = std::exchange(first_[shell], index);
      bounds_[shell] = Union(bounds_[shell], BoundsOfCorners(mesh.triangles[index]));
    }
    for (uint32_t shell = 0; shell < shells.count(); ++shell) {
      if (first_[shell] == kEnd) bounds_[shell] = {};
      const Vec3d centre = Cast<double>(bounds_[shell].min + bounds_[shell].max) / 2;
      for (uint32_t index = first_[shell]; index != kEnd; index = next_[index]) {
        volumes_[shell] += ConeVolume(mesh.triangles[index], centre);
      }
    }
  }

  // One per shell.
  std::vector<bool> FindCavities() {
    const BoundingTree tree = BuildTreeOfBoxes(bounds_);
    const auto smaller = [&](uint32_t a, uint32_t b) {
      return std::pair(volumes_[a], a) < std::pair(volumes_[b], b);
    };
    std::vector<uint32_t> order(shells_.count()), candidates;
    std::iota(order.begin(), order.end(), 0U);
    std::sort(order.rbegin(), order.rend(), smaller);
    std::vector<bool> cavities(order.size());
    for (const uint32_t inner : order) {
      if (work_ > max_work_) break;
      candidates.clear();
      ForEachLeafTouching(tree, {bounds_[inner].min, bounds_[inner].min}, work_,
                          [&](uint32_t leaf) {
                            work_ += kCandidateWork;
                            if (MayHold(leaf & ~kLeafBit, inner))
                              candidates.push_back(leaf & ~kLeafBit);
                          });
      std::sort(candidates.begin(), candidates.end(), smaller);
      const auto holder =
          std::ranges::find_if(candidates, [&](uint32_t outer) { return Holds(outer, inner); });
      cavities[inner] = holder != candidates.end() && !cavities[*holder];
    }
    return cavities;
  }

 private:
  static constexpr uint32_t kEnd = ~0U;

  // Leaky shells have been oriented among themselves already.
  bool MayHold(uint32_t outer, uint32_t inner) const {
    return volumes_[outer] > Max(volumes_[inner], 0) && Contains(bounds_[outer], bounds_[inner]) &&
           !(shells_.leaky[outer] && shells_.leaky[inner]);
  }

  bool IsSkinOf(uint32_t shell, uint32_t index) const {
    return shells_.of_triangle[index] == shell && shells_.skins[index] != Skin::kNone;
  }

  bool Encloses(uint32_t shell, const Vec3d& point) {
    const auto counts = [&](uint32_t index) { return IsSkinOf(shell, index); };
    const Bounds& box = bounds_[shell];
    return (shells_.leaky[shell]
                ? WindingByVote(point, mesh_, box, work_, counts)
                : WindingAlong(AxisRay::OutOf(box, point), mesh_, work_, counts)) > 0;
  }

  // A shell is connected, so it can leave another only where their triangles are near each other.
  bool Holds(uint32_t outer, uint32_t inner) {
    bool probed = false;
    for (uint32_t index = first_[inner]; index != kEnd; index = next_[index]) {
      const Triangle& triangle = mesh_.triangles[index];
      const Vec3d area_normal = AreaNormal(triangle);
      if (LengthSquared(area_normal) == 0) continue;
      const Vec3d normal = Normalized(area_normal);
      const Vec3d step = normal * (2 * FlushDistance(triangle, normal) +
                                   kTouching * std::sqrt(Length(area_normal)));
      const Bounds tight = BoundsOfCorners(triangle);
      const Bounds box{tight.min - Cast<float>(Abs(step)), tight.max + Cast<float>(Abs(step))};
      bool near = false, crosses = false;
      mesh_.ForEachNear(box, work_, [&](uint32_t other_index) {
        const Triangle& other = mesh_.triangles[other_index];
        if (crosses || !IsSkinOf(outer, other_index) || !Touch(box, BoundsOfCorners(other))) return;
        near = true;
        crosses = Pierces(triangle, other) || Pierces(other, triangle);
        work_ += kPierceWork;
      });
      if (crosses || work_ > max_work_) return false;
      if (probed && !near) continue;
      const Vec3d centre = CentreOfCorners(triangle);
      if (!Encloses(outer, centre + step) || !Encloses(outer, centre - step)) return false;
      probed = true;
    }
    return probed;
  }

  const TriangleTree& mesh_;
  const Shells& shells_;
  uint64_t& work_;
  uint64_t max_work_;
  std::vector<Bounds> bounds_;
  std::vector<double> volumes_;
  // Each shell's skin, as a linked list of triangles.
  std::vector<uint32_t> first_;
  std::vector<uint32_t> next_;
};

}  // namespace

void TurnCavities(TriangleTree& mesh, const Shells& shells, uint64_t& work, uint64_t max_work) {
  if (shells.count() < 2) return;
  const std::vector<bool> cavities = Nesting(mesh, shells, work, max_work).FindCavities();
  for (size_t index = 0; index < mesh.triangles.size(); ++index) {
    const uint32_t shell = shells.of_triangle[index];
    if (shell != kNoShell && cavities[shell]) TurnOver(mesh.triangles[index]);
  }
}

}  // namespace hullwire
