#include "hullwire/core/shapes/surface/triangle_tree.h"

#include <cstddef>

namespace hullwire {
namespace {

constexpr uint32_t kLeafSize = 4;
static_assert(kLeafSize <= kMaxLeafTriangles);

Triangle ReadTriangle(const MeshDefinition& mesh, uint32_t part) {
  const auto corner = [&](size_t which) {
    const float* xyz = &mesh.vertices[size_t{3} * mesh.triangles[size_t{3} * part + which]];
    // Adding zero turns -0 into 0, so equal corners have equal bits.
    return Vec3{xyz[0] + 0.0F, xyz[1] + 0.0F, xyz[2] + 0.0F};
  };
  return {{corner(0), corner(1), corner(2)}, part};
}

}  // namespace

TriangleTree TriangleTree::Of(const MeshDefinition& mesh, FunctionRef<bool()> may_go_on) {
  const auto count = static_cast<uint32_t>(mesh.triangles.size() / 3);
  TriangleTree result;
  // The items go before the triangles come, to keep the peak of memory down.
  Column<uint32_t> parts;
  {
    Column<TreeItem> items;
    items.resize(count);
    for (uint32_t part = 0; part < count; ++part) {
      items[part] = TreeItem::Of(BoundsOfCorners(ReadTriangle(mesh, part)), part);
    }
    result.tree = BuildTreeOfRuns(items, kLeafSize, may_go_on);
    if (!may_go_on()) return result;
    parts.resize(count);
    for (uint32_t index = 0; index < count; ++index) parts[index] = items[index].index();
  }
  result.triangles.resize(count);
  for (uint32_t index = 0; index < count; ++index) {
    result.triangles[index] = ReadTriangle(mesh, parts[index]);
  }
  return result;
}

}  // namespace hullwire
