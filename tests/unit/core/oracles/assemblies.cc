#include "tests/unit/core/oracles/assemblies.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullwire::testing {
namespace {

Vec3d Vertex(const MeshDefinition& mesh, uint32_t index) {
  return {mesh.vertices[3 * index], mesh.vertices[3 * index + 1], mesh.vertices[3 * index + 2]};
}

uint32_t AddVertex(MeshDefinition& mesh, const Vec3d& point) {
  const Vec3 rounded = Cast<float>(point);
  mesh.vertices.insert(mesh.vertices.end(), {rounded.x, rounded.y, rounded.z});
  return static_cast<uint32_t>(mesh.vertices.size() / 3 - 1);
}

// It faces along u x v, which reach from its middle to its sides.
void AddSheet(MeshDefinition& mesh, const Vec3d& middle, const Vec3d& u, const Vec3d& v,
              uint32_t cells) {
  for (uint32_t i = 0; i <= cells; ++i) {
    for (uint32_t j = 0; j <= cells; ++j) {
      const uint32_t c = AddVertex(
          mesh, middle + u * ((2.0 * i - cells) / cells) + v * ((2.0 * j - cells) / cells));
      if (i == 0 || j == 0) continue;
      const uint32_t a = c - cells - 2;
      mesh.triangles.insert(mesh.triangles.end(), {a, c - 1, c, a, c, a + 1});
    }
  }
}

Assembly RandomMesh(Random& random) {
  MeshDefinition mesh;
  const size_t style = random.Below(3);
  if (style == 0) {
    // A lumpy ball, since each vertex moves along its own ray.
    mesh = BoxMesh({1, 1, 1}, 2);
    const Vec3d waves = random.InCube(4);
    const double size = random.Uniform(0.3, 1.2);
    for (uint32_t i = 0; i < mesh.vertices.size() / 3; ++i) {
      const Vec3d ray = Normalized(Vertex(mesh, i));
      const Vec3d moved = ray * (size * (1 + 0.3 * std::sin(Dot(waves, ray))));
      for (int axis = 0; axis < 3; ++axis) mesh.vertices[3 * i + axis] = moved[axis];
    }
  } else if (style == 1) {
    mesh = GridMesh(3, 0.5);
    for (size_t i = 1; i < mesh.vertices.size(); i += 3)
      mesh.vertices[i] = random.Uniform(-0.3, 0.3);
  } else {
    for (size_t i = 1 + random.Below(20); i > 0; --i) {
      const Vec3d a = random.InCube(0.7), side = random.InCube(0.5);
      const std::vector<Vec3d> thirds = {a, a + side * 0.3, a + random.InCube(0.5),
                                         a + random.InCube(0.5), a + random.InCube(0.5)};
      for (const Vec3d& corner : {a, random.Below(20) == 0 ? a : a + side, random.Pick(thirds)}) {
        mesh.triangles.push_back(AddVertex(mesh, corner));
      }
    }
    mesh.solid = false;
  }
  return MeshOf(mesh, style == 0);
}

Assembly RandomTerrain(Random& random) {
  HeightFieldDefinition field;
  field.rows = 3 + random.Below(3);
  field.columns = 3 + random.Below(3);
  field.row_spacing = random.Uniform(0.3, 0.6);
  field.column_spacing = random.Uniform(0.3, 0.6);
  field.up = random.Coin() ? Axis::kY : Axis::kZ;
  for (size_t i = 0; i < field.rows * field.columns; ++i) {
    field.heights.push_back(random.Uniform(-0.3, 0.3));
  }
  if (random.Coin()) field.heights[random.Below(field.heights.size())] = NAN;
  return TerrainOf(field);
}

Assembly RandomCompound(Random& random, bool nested) {
  std::vector<std::pair<Assembly, Pose>> children;
  for (size_t i = 1 + random.Below(nested ? 2 : 6); i > 0; --i) {
    const size_t kind = random.Below(nested ? 11 : 12);
    children.emplace_back(kind < 9     ? random.Pick(ConvexKinds()).make(random)
                          : kind == 9  ? RandomMesh(random)
                          : kind == 10 ? RandomTerrain(random)
                                       : RandomCompound(random, true),
                          random.PoseWithin(0.7));
  }
  return CompoundOf(children);
}

double Size(Random& random) { return random.Uniform(0.05, 0.45); }
Axis AnyAxis(Random& random) { return static_cast<Axis>(random.Below(3)); }

}  // namespace

bool ExactLeaf::Encloses(const Vec3d& point) const {
  if (!solid_mesh && !up) return false;
  double angle = 0;
  for (const ExactElement& element : elements) {
    const auto& corners = element.convex.vertices;
    const Vec3d a = corners[0] - point, b = corners[1] - point, c = corners[2] - point;
    const double volume = Dot(a, Cross(b, c));
    if (up && volume != 0 &&
        std::min({volume * Dot(*up, Cross(a, b)), volume * Dot(*up, Cross(b, c)),
                  volume * Dot(*up, Cross(c, a))}) >= 0) {
      return true;
    }
    const double la = Length(a), lb = Length(b), lc = Length(c);
    angle +=
        2 * std::atan2(volume, la * lb * lc + Dot(a, b) * lc + Dot(b, c) * la + Dot(c, a) * lb);
  }
  return solid_mesh && std::abs(angle) > 2 * std::numbers::pi;
}

Assembly Assembly::Moved(const Transform& transform) const {
  Assembly moved = *this;
  for (ExactLeaf& leaf : moved.leaves) {
    for (ExactElement& element : leaf.elements) element.convex = element.convex.Moved(transform);
    if (leaf.up) leaf.up = Rotate(transform.rotation, *leaf.up);
  }
  return moved;
}

Assembly Whole(const Solid& solid) { return {solid.shape, {ExactLeaf{{{solid.exact, 0}}}}}; }

Assembly MeshOf(const MeshDefinition& mesh, bool closed) {
  ExactLeaf leaf{{}, mesh.solid.value_or(closed)};
  for (uint32_t part = 0; part < mesh.triangles.size() / 3; ++part) {
    const auto corner = [&](uint32_t i) { return Vertex(mesh, mesh.triangles[3 * part + i]); };
    leaf.elements.push_back({ExactConvex::Triangle(corner(0), corner(1), corner(2)), part});
  }
  return {MustCook(mesh), {leaf}};
}

Assembly TerrainOf(const HeightFieldDefinition& field) {
  const bool y_up = field.up == Axis::kY;
  ExactLeaf leaf{{}, false, y_up ? Vec3d{0, 1, 0} : Vec3d{0, 0, 1}};
  const auto sample = [&](uint32_t row, uint32_t column) {
    const double height = field.heights[row * field.columns + column];
    const double x = static_cast<float>(column) * field.column_spacing;
    const double across = static_cast<float>(row) * field.row_spacing;
    return y_up ? Vec3d{x, height, across} : Vec3d{x, across, height};
  };
  uint32_t part = 0;
  for (uint32_t row = 0; row + 1 < field.rows; ++row) {
    for (uint32_t column = 0; column + 1 < field.columns; ++column) {
      const Vec3d start = sample(row, column), end = sample(row + 1, column + 1);
      for (const Vec3d& third : {sample(row + 1, column), sample(row, column + 1)}) {
        if (!std::isnan(LengthSquared(start + end + third))) {
          leaf.elements.push_back({ExactConvex::Triangle(start, third, end), part});
        }
        ++part;
      }
    }
  }
  return {MustCook(field), {leaf}};
}

Assembly CompoundOf(const std::vector<std::pair<Assembly, Pose>>& children) {
  CompoundDefinition compound;
  std::vector<ExactLeaf> leaves;
  for (const auto& [child, pose] : children) {
    Assembly placed = child.Moved(ToTransform(pose));
    for (ExactLeaf& leaf : placed.leaves) {
      for (ExactElement& element : leaf.elements) element.part = compound.children.size();
      leaves.push_back(std::move(leaf));
    }
    compound.children.push_back({child.shape, pose});
  }
  return {MustCook(compound), leaves};
}

MeshDefinition GridMesh(uint32_t cells, float spacing) {
  MeshDefinition mesh;
  const double half = 0.5 * cells * spacing;
  AddSheet(mesh, {0, 0, 0}, {0, 0, half}, {half, 0, 0}, cells);
  return mesh;
}

HeightFieldDefinition LevelField(uint32_t cells, float spacing) {
  return {cells + 1, cells + 1, std::vector<float>((cells + 1) * (cells + 1)), spacing, spacing};
}

MeshDefinition BoxMesh(const Vec3d& half_extents, uint32_t cells, const Vec3d& centre) {
  MeshDefinition mesh;
  const auto half = [&](int axis) {
    return kIdentityTransform.rotation[axis % 3] * half_extents[axis % 3];
  };
  for (int axis = 0; axis < 3; ++axis) {
    AddSheet(mesh, centre + half(axis), half(axis + 1), half(axis + 2), cells);
    AddSheet(mesh, centre - half(axis), half(axis + 2), half(axis + 1), cells);
  }
  return mesh;
}

void AppendMesh(MeshDefinition& mesh, const MeshDefinition& more) {
  const auto first = static_cast<uint32_t>(mesh.vertices.size() / 3);
  mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
  for (const uint32_t index : more.triangles) mesh.triangles.push_back(first + index);
}

std::vector<AssemblyFamily> ConvexKinds() {
  return {
      {"point", [](Random&) { return Whole(Point()); }},
      {"sphere", [](Random& r) { return Whole(Sphere(Size(r))); }},
      {"capsule",
       [](Random& r) {
         const double radius = Size(r), half_height = Size(r);
         return Whole(Capsule(radius, half_height, AnyAxis(r)));
       }},
      {"cylinder",
       [](Random& r) {
         const double radius = Size(r), half_height = Size(r);
         return Whole(Cylinder(radius, half_height, AnyAxis(r)));
       }},
      {"box",
       [](Random& r) {
         const Vec3d half{Size(r), Size(r), Size(r)};
         return Whole(Box(half.x, half.y, half.z));
       }},
      {"hull", [](Random& r) { return Whole(Hull(RockPoints(r, 4 + r.Below(7)))); }},
  };
}

std::vector<AssemblyFamily> PartedKinds() {
  return {{"mesh", RandomMesh}, {"heightField", RandomTerrain}, {"compound", [](Random& r) {
                                                                   return RandomCompound(r, false);
                                                                 }}};
}

}  // namespace hullwire::testing
