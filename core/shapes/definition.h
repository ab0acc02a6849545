// What a user says a shape is. The fields are named as in the wire contract.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

class Shape;
using ShapePtr = std::shared_ptr<const Shape>;

// The values index a vector.
enum class Axis : uint8_t { kX, kY, kZ };

// The convex hull of a point cloud. Points may repeat, lie inside, or all lie in one plane.
struct HullDefinition {
  // x y z per point.
  std::vector<float> points;
  // 0 keeps the hull exact.
  uint32_t max_vertices = 0;
};

struct BoxDefinition {
  Vec3d half_extents{0, 0, 0};
};

// The local origin alone.
struct PointDefinition {};

struct SphereDefinition {
  float radius = 0;
};

struct CapsuleDefinition {
  float radius = 0;
  // From the centre to either cap's centre.
  float half_height = 0;
  Axis axis = Axis::kY;
};

struct CylinderDefinition {
  float radius = 0;
  float half_height = 0;
  Axis axis = Axis::kY;
};

// A two-sided surface of triangles; it may be concave or open.
struct MeshDefinition {
  // x y z per vertex.
  std::vector<float> vertices;
  // Three vertex indices per triangle.
  std::vector<uint32_t> triangles;
  // What lies wholly inside hits too. Absent: yes if it is closed once equal vertices are welded.
  std::optional<bool> solid = std::nullopt;
};

// Terrain. Sample (row, column) lies at column * column_spacing along X and row * row_spacing along
// the other level axis.
struct HeightFieldDefinition {
  uint32_t rows = 0;
  uint32_t columns = 0;
  // Row by row. NaN makes a hole.
  std::vector<float> heights;
  float row_spacing = 0;
  float column_spacing = 0;
  // Y or Z.
  Axis up = Axis::kY;
};

struct CompoundDefinition {
  struct Child {
    ShapePtr shape;
    Pose pose = {};
  };
  std::vector<Child> children;
};

// A copy of a shape, stretched along its local axes. A negative factor mirrors it.
struct ScaledDefinition {
  ShapePtr shape;
  Vec3d scale{1, 1, 1};
};

using ShapeDefinition =
    std::variant<HullDefinition, BoxDefinition, PointDefinition, SphereDefinition,
                 CapsuleDefinition, CylinderDefinition, MeshDefinition, HeightFieldDefinition,
                 CompoundDefinition, ScaledDefinition>;

}  // namespace hullwire
