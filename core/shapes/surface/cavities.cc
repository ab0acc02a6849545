#include "hullwire/core/shapes/surface/cavities.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/surface/axis_ray.h"
#include "hullwire/core/shapes/surface/triangle_meeting.h"

namespace hullwire {
namespace {

constexpr uint64_t kMeetingWork = 60;
constexpr uint64_t kCandidateWork = 20;

bool Contains(const Bounds& outer, const Bounds& inner) {
  return Min(outer.min, inner.min) == outer.min && Max(outer.max, inner.max) == outer.max;
}

bool Touch(const Bounds& a, const Bounds& b) {
  const Vec3 low = Max(a.min, b.min), high = Min(a.max, b.max);
  return low.x <= high.x && low.y <= high.y && low.z <= high.z;
}

class Nesting {
 public:
  Nesting(const TriangleTree& mesh, const Shells& shells, uint64_t& work,
          FunctionRef<bool()> may_go_on)
      : mesh_(mesh),
        shells_(shells),
        work_(work),
        may_go_on_(may_go_on),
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
      if (shells.leaky[shell]) leaky_bounds_ = Union(leaky_bounds_, bounds_[shell]);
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
    // The largest first, so that a shell's holder is settled before it.
    std::vector<uint32_t> order(shells_.count());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, [&](uint32_t a, uint32_t b) { return Smaller(b, a); });
    std::vector<bool> cavities(order.size());
    for (const uint32_t inner : order) {
      const uint32_t holder = LeastSealedHolder(tree, inner);
      cavities[inner] = holder != kNoShell && !cavities[holder];
    }
    // Leaky shells are already oriented among themselves, and enclose things only together.
    for (uint32_t inner = 0; inner < shells_.count(); ++inner) {
      if (!shells_.leaky[inner] && Contains(leaky_bounds_, bounds_[inner]) &&
          Holds(kAllLeaky, inner)) {
        cavities[inner].flip();
      }
    }
    return cavities;
  }

 private:
  static constexpr uint32_t kEnd = ~0U;
  static constexpr uint32_t kAllLeaky = kNoShell - 1;

  bool Smaller(uint32_t a, uint32_t b) const {
    return std::pair(volumes_[a], a) < std::pair(volumes_[b], b);
  }

  uint32_t LeastSealedHolder(const BoundingTree& tree, uint32_t inner) {
    if (!may_go_on_()) return kNoShell;
    candidates_.clear();
    const Bounds& box = bounds_[inner];
    ForEachLeafTouching(tree, {box.min, box.min}, work_, [&](uint32_t leaf) {
      const uint32_t outer = leaf & ~kLeafBit;
      work_ += kCandidateWork;
      if (shells_.leaky[outer] || volumes_[outer] <= Max(volumes_[inner], 0)) return;
      if (Contains(bounds_[outer], box)) candidates_.push_back(outer);
    });
    std::ranges::sort(candidates_, [&](uint32_t a, uint32_t b) { return Smaller(a, b); });
    const auto holder =
        std::ranges::find_if(candidates_, [&](uint32_t outer) { return Holds(outer, inner); });
    return holder != candidates_.end() ? *holder : kNoShell;
  }

  bool IsSkinOf(uint32_t shell, uint32_t index) const {
    if (shell == kAllLeaky) return shells_.skins[index] == Skin::kLeaky;
    return shells_.of_triangle[index] == shell && shells_.skins[index] == Skin::kSealed;
  }

  bool Encloses(uint32_t shell, const Vec3d& point) {
    const auto counts = [&](uint32_t index) { return IsSkinOf(shell, index); };
    if (shell == kAllLeaky) return WindingByVote(point, mesh_, leaky_bounds_, work_, counts) != 0;
    return WindingAlong(AxisRay::OutOf(bounds_[shell], point), mesh_, work_, counts) > 0;
  }

  // A shell is connected, so it can leave another only where their triangles are near each other.
  bool Holds(uint32_t outer, uint32_t inner) {
    bool probed = false;
    for (uint32_t index = first_[inner]; index != kEnd; index = next_[index]) {
      if (!may_go_on_()) return false;
      const Triangle& triangle = mesh_.triangles[index];
      const Vec3d area_normal = AreaNormal(triangle);
      if (LengthSquared(area_normal) == 0) continue;
      const Vec3d normal = Normalized(area_normal);
      const Vec3d step = normal * (2 * FlushDistance(triangle, normal) +
                                   kTouching * std::sqrt(Length(area_normal)));
      const Bounds tight = BoundsOfCorners(triangle);
      const Bounds box{tight.min - Cast<float>(Abs(step)), tight.max + Cast<float>(Abs(step))};
      Meeting closest = Meeting::kApart;
      mesh_.ForEachNear(box, work_, [&](uint32_t other_index) {
        const Triangle& other = mesh_.triangles[other_index];
        if (!IsSkinOf(outer, other_index) || !Touch(box, BoundsOfCorners(other))) return;
        closest = std::max(closest, Meet(triangle, other));
        work_ += kMeetingWork;
      });
      if (closest == Meeting::kCrossing) return false;
      if (probed && closest == Meeting::kApart) continue;
      const Vec3d centre = CentreOfCorners(triangle);
      if (!Encloses(outer, centre + step) || !Encloses(outer, centre - step)) return false;
      probed = true;
    }
    return probed;
  }

  const TriangleTree& mesh_;
  const Shells& shells_;
  uint64_t& work_;
  FunctionRef<bool()> may_go_on_;
  std::vector<Bounds> bounds_;
  Bounds leaky_bounds_ = kNoBounds;
  std::vector<double> volumes_;
  std::vector<uint32_t> candidates_;
  // Each shell's skin, as a linked list of triangles.
  std::vector<uint32_t> first_;
  std::vector<uint32_t> next_;
};

}  // namespace

void TurnCavities(TriangleTree& mesh, const Shells& shells, uint64_t& work,
                  FunctionRef<bool()> may_go_on) {
  if (shells.count() < 2) return;
  const std::vector<bool> cavities = Nesting(mesh, shells, work, may_go_on).FindCavities();
  for (size_t index = 0; index < mesh.triangles.size(); ++index) {
    const uint32_t shell = shells.of_triangle[index];
    if (shell != kNoShell && cavities[shell]) TurnOver(mesh.triangles[index]);
  }
}

}  // namespace hullwire
