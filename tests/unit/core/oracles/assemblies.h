// Shapes of every kind for tests, each cooked and also listed part by part for the oracle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tests/unit/core/oracles/solids.h"

namespace hullwire::testing {

struct ExactElement {
  ExactConvex convex;
  uint32_t part;
};

// A convex shape, or the triangles of a mesh or height field.
struct ExactLeaf {
  std::vector<ExactElement> elements;
  bool solid_mesh = false;
  // Of a height field.
  std::optional<Vec3d> up = std::nullopt;

  // By the winding number, or by a triangle overhead. Never true of a convex shape.
  bool Encloses(const Vec3d& point) const;
};

struct Assembly {
  ShapePtr shape;
  std::vector<ExactLeaf> leaves;

  Assembly Moved(const Transform& transform) const;
};

Assembly Whole(const Solid& solid);
// `closed` tells the oracle what the cook must find out.
Assembly MeshOf(const MeshDefinition& mesh, bool closed);
Assembly TerrainOf(const HeightFieldDefinition& field);
Assembly CompoundOf(const std::vector<std::pair<Assembly, Pose>>& children);

// Level, about the origin, with square cells.
MeshDefinition GridMesh(uint32_t cells, float spacing);
HeightFieldDefinition LevelField(uint32_t cells, float spacing);
// Closed, with cells x cells squares on each side.
MeshDefinition BoxMesh(const Vec3d& half_extents, uint32_t cells = 1, const Vec3d& centre = {});
void AppendMesh(MeshDefinition& mesh, const MeshDefinition& more);

// A kind of shape, about 1 to 2 across.
struct AssemblyFamily {
  std::string name;
  Assembly (*make)(Random& random);
};

// Point, sphere, capsule, cylinder, box and hull.
std::vector<AssemblyFamily> ConvexKinds();
// Mesh, height field and compound: open or solid, with holes, nesting and degenerate triangles.
std::vector<AssemblyFamily> PartedKinds();

}  // namespace hullwire::testing
