#include "hullwire/core/shapes/surface/leaky_shells.h"

#include <algorithm>
#include <vector>

#include "hullwire/core/math/select.h"
#include "hullwire/core/shapes/surface/axis_ray.h"

namespace hullwire {
namespace {

// About this many triangles vote for a shell, with more weight for a larger one.
constexpr double kVoters = 32;

struct Poll {
  double area = 0;
  double area_passed = 0;
  double outward = 0;
  double inward = 0;
};

// A ray from an outward face passes an even number of others, and one from its back an odd number.
// 1 if it faces outward, -1 if inward, and 0 if a hole spoils the count.
int Vote(const TriangleTree& mesh, const Shells& shells, uint32_t voter, uint64_t& work) {
  const Vec3d normal = AreaNormal(mesh.triangles[voter]), size = Abs(normal);
  const int axis = size.x >= Max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
  const auto parity = [&](int sign) {
    const AxisRay ray(CentreOfCorners(mesh.triangles[voter]), axis, sign, mesh.tree.bounds());
    return WindingAlong(ray, mesh, work,
                        [&](uint32_t index) {
                          return index != voter && shells.skins[index] == Skin::kLeaky;
                        }) &
           1;
  };
  const int forward = normal[axis] > 0 ? 1 : -1;
  return parity(-forward) - parity(forward);
}

}  // namespace

void OrientLeakyShells(TriangleTree& mesh, const Shells& shells, uint64_t& work,
                       FunctionRef<bool()> may_go_on) {
  if (std::ranges::find(shells.leaky, true) == shells.leaky.end()) return;
  const auto count = static_cast<uint32_t>(mesh.triangles.size());
  std::vector<Poll> polls(shells.count());
  for (uint32_t index = 0; index < count; ++index) {
    if (shells.skins[index] != Skin::kLeaky) continue;
    polls[shells.of_triangle[index]].area += Length(AreaNormal(mesh.triangles[index]));
  }
  for (uint32_t index = 0; index < count && may_go_on(); ++index) {
    if (shells.skins[index] != Skin::kLeaky) continue;
    Poll& poll = polls[shells.of_triangle[index]];
    const double area = Length(AreaNormal(mesh.triangles[index]));
    poll.area_passed += area;
    if (area == 0 || poll.area_passed * kVoters < poll.area) continue;
    const int vote = Vote(mesh, shells, index, work);
    if (vote != 0) (vote > 0 ? poll.outward : poll.inward) += poll.area_passed;
    poll.area_passed = 0;
  }
  // Where bodies overlap, buried triangles vote wrongly. So it takes a clear vote to overrule the
  // user's winding.
  for (uint32_t index = 0; index < count; ++index) {
    if (shells.of_triangle[index] == kNoShell) continue;
    const Poll& poll = polls[shells.of_triangle[index]];
    if (poll.inward > 2 * poll.outward) TurnOver(mesh.triangles[index]);
  }
}

}  // namespace hullwire
