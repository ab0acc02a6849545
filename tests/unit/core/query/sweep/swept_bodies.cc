#include "tests/unit/core/query/sweep/swept_bodies.h"

#include <algorithm>
#include <cmath>

namespace hullwire::testing {
namespace {

// In world axes, the short way.
std::pair<Vec3d, double> AxisAndAngle(const PoseChange& change) {
  const Quaternion<double> turn =
      Cast<double>(change.end.rotation) * Conjugate(Cast<double>(change.start.rotation));
  const Vec3d sines{turn.x, turn.y, turn.z};
  if (Length(sines) == 0) return {{1, 0, 0}, 0};
  return {Normalized(turn.w < 0 ? -sines : sines), 2 * std::atan2(Length(sines), std::abs(turn.w))};
}

Axis AnyAxis(Random& random) { return static_cast<Axis>(random.Below(3)); }

SweptShape AnyBox(Random& r) {
  return Box(r.Scale(0.02, 0.6), r.Uniform(0.1, 0.6), r.Uniform(0.1, 0.6));
}

SweptShape AnyCapsule(Random& r) {
  return Capsule(r.Uniform(0.05, 0.3), r.Uniform(0.1, 0.6), AnyAxis(r));
}

SweptShape AnyHull(Random& random) {
  std::vector<Vec3d> points = RockPoints(random, 4 + random.Below(5));
  const Vec3d centre = random.InCube(0.2);
  for (Vec3d& point : points) point = point + centre;
  return Hull(points);
}

// An open, crumpled strip, of which one triangle has no area.
SweptShape Strip(Random& random, uint32_t triangles) {
  MeshDefinition mesh{.vertices = {}, .triangles = {0, 0, 1}, .solid = false};
  for (uint32_t i = 0; i < triangles + 2; ++i) {
    const Vec3d point =
        Vec3d{1.2 * i / (triangles + 1) - 0.6, 0, i % 2 == 0 ? -0.4 : 0.4} + random.InCube(0.15);
    for (int axis = 0; axis < 3; ++axis) mesh.vertices.push_back(static_cast<float>(point[axis]));
    if (i >= 2) mesh.triangles.insert(mesh.triangles.end(), {i - 2, i - 1, i});
  }
  return SweptShape::Of(mesh);
}

SweptShape AnyField(Random& random) {
  HeightFieldDefinition field{
      .rows = 3, .columns = 4, .heights = {}, .row_spacing = 0.4F, .column_spacing = 0.3F};
  for (int i = 0; i < 12; ++i) field.heights.push_back(static_cast<float>(random.Uniform(0, 0.3)));
  return SweptShape::Of(field);
}

SweptShape AnyCompound(Random& r) {
  const SweptShape inner =
      SweptShape::Of({{Sphere(0.15), r.PoseWithin(0.3)}, {Strip(r, 2), r.PoseWithin(0.2)}});
  return SweptShape::Of({{Box(0.3, 0.1, 0.2), r.PoseWithin(0.4)},
                         {inner, r.PoseWithin(0.3)},
                         {AnyCapsule(r), r.PoseWithin(0.4)},
                         {Hull(RockPoints(r, 4)), r.PoseWithin(0.4)}});
}

}  // namespace

SweptShape SweptShape::Of(const MeshDefinition& mesh) {
  const auto corner = [&](size_t index) {
    const float* xyz = &mesh.vertices[3 * mesh.triangles[index]];
    return Vec3d{xyz[0], xyz[1], xyz[2]};
  };
  SweptShape made(MustCook(mesh), {});
  for (uint32_t i = 0; i < mesh.triangles.size(); i += 3) {
    made.pieces.push_back({ExactConvex::Triangle(corner(i), corner(i + 1), corner(i + 2)), i / 3});
  }
  return made;
}

SweptShape SweptShape::Of(const HeightFieldDefinition& field) {
  const auto sample = [field](uint32_t row, uint32_t column) {
    return Vec3d{column * field.column_spacing, field.heights[row * field.columns + column],
                 row * field.row_spacing};
  };
  SweptShape made(MustCook(field), {});
  uint32_t part = 0;
  for (uint32_t r = 0; r + 1 < field.rows; ++r) {
    for (uint32_t c = 0; c + 1 < field.columns; ++c) {
      for (const Vec3d& third : {sample(r + 1, c), sample(r, c + 1)}) {
        const Vec3d first = sample(r, c), second = sample(r + 1, c + 1);
        if (!std::isnan(first.y + second.y + third.y)) {
          made.pieces.push_back({ExactConvex::Triangle(first, second, third), part});
        }
        ++part;
      }
    }
  }
  made.covers = [pieces = made.pieces](const Vec3d& point) {
    return std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) {
      const std::vector<Vec3d>& corners = piece.exact.vertices;
      const Vec3d normal = piece.exact.face_normals[0];
      for (size_t i = 0; i < 3; ++i) {
        if (Cross(corners[(i + 1) % 3] - corners[i], point - corners[i]).y * normal.y < 0) {
          return false;
        }
      }
      return Dot(normal, point - corners[0]) * normal.y < 0;
    });
  };
  return made;
}

SweptShape SweptShape::Of(const std::vector<std::pair<SweptShape, Pose>>& children) {
  CompoundDefinition compound;
  std::vector<Piece> pieces;
  for (const auto& [child, pose] : children) {
    for (const Piece& piece : child.pieces) {
      pieces.push_back(
          {piece.exact.Moved(ToTransform(pose)), static_cast<uint32_t>(compound.children.size())});
    }
    compound.children.push_back({child.shape, pose});
  }
  return {MustCook(compound), pieces};
}

MeshDefinition LevelGrid(uint32_t cells) {
  MeshDefinition mesh;
  for (uint32_t z = 0; z <= cells; ++z) {
    for (uint32_t x = 0; x <= cells; ++x) {
      mesh.vertices.insert(mesh.vertices.end(), {static_cast<float>(x), 0, static_cast<float>(z)});
      const uint32_t near = z * (cells + 1) + x, far = near + cells + 1;
      if (x == cells || z == cells) continue;
      mesh.triangles.insert(mesh.triangles.end(), {near, far, far + 1, near, far + 1, near + 1});
    }
  }
  return mesh;
}

std::vector<SweptKind> SweptKinds() {
  return {
      {"point", [](Random&) -> SweptShape { return Point(); }},
      {"sphere", [](Random& r) -> SweptShape { return Sphere(r.Uniform(0.1, 0.5)); }},
      {"capsule", AnyCapsule},
      {"cylinder",
       [](Random& r) -> SweptShape {
         return Cylinder(r.Uniform(0.1, 0.5), r.Uniform(0.05, 0.5), AnyAxis(r));
       }},
      {"box", AnyBox},
      {"hull", AnyHull},
      {"mesh", [](Random& r) { return Strip(r, 10); }},
      {"heightField", AnyField},
      {"compound", AnyCompound},
  };
}

Transform SweptBody::At(double fraction, const Vec3d& origin) const {
  const std::pair<Vec3d, double> turn = AxisAndAngle(change);
  const double sine = std::sin(turn.second * fraction), cosine = std::cos(turn.second * fraction);
  const auto turned = [&, axis = turn.first](const Vec3d& v) {
    return v * cosine + Cross(axis, v) * sine + axis * (Dot(axis, v) * (1 - cosine));
  };
  const Matrix3<double> start = ToTransform(change.start).rotation;
  return {
      {turned(start.x), turned(start.y), turned(start.z)},
      (change.start.position - origin) + (change.end.position - change.start.position) * fraction};
}

double SweptBody::angle() const { return AxisAndAngle(change).second; }

SweptBody Standing(const SweptShape& shape, const Pose& pose) { return {shape, {pose, pose}}; }

SweptBody Sliding(const SweptShape& shape, const Pose& start, const Vec3d& travel) {
  return {shape, {start, {start.position + travel, start.rotation}}};
}

}  // namespace hullwire::testing
