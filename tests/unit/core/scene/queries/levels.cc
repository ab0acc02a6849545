#include "tests/unit/core/scene/queries/levels.h"

#include <algorithm>
#include <cmath>

namespace hullwire::testing {
namespace {

template <class Visit>
void ForEachSquare(const Vec3d& min, const Vec3d& max, Visit visit) {
  for (auto x = static_cast<int>(std::floor(min.x)); x <= max.x; ++x) {
    for (auto z = static_cast<int>(std::floor(min.z)); z <= max.z; ++z) visit(std::pair{x, z});
  }
}

void AppendPlaced(MeshDefinition& mesh, MeshDefinition more, const Pose& pose) {
  for (size_t i = 0; i < more.vertices.size(); i += 3) {
    float* const xyz = &more.vertices[i];
    const Vec3d moved = Apply(ToTransform(pose), {xyz[0], xyz[1], xyz[2]});
    for (int axis = 0; axis < 3; ++axis) xyz[axis] = static_cast<float>(moved[axis]);
  }
  AppendMesh(mesh, more);
}

}  // namespace

void AddSheet(MeshDefinition& mesh, const Vec3d& corner, const Vec3d& one_side,
              const Vec3d& other_side, uint32_t cells) {
  for (uint32_t row = 0; row <= cells; ++row) {
    for (uint32_t column = 0; column <= cells; ++column) {
      const auto here = static_cast<uint32_t>(mesh.vertices.size() / 3), next = here + cells + 1;
      const Vec3 point = Cast<float>(corner + (one_side * row + other_side * column) / cells);
      mesh.vertices.insert(mesh.vertices.end(), {point.x, point.y, point.z});
      if (row == cells || column == cells) continue;
      mesh.triangles.insert(mesh.triangles.end(), {here, next, next + 1, here, next + 1, here + 1});
    }
  }
}

MeshDefinition Profile(const std::vector<Vec3d>& points, double half_width, uint32_t cells) {
  MeshDefinition mesh;
  for (size_t i = 1; i < points.size(); ++i) {
    AddSheet(mesh, points[i - 1] - Vec3d{0, 0, half_width}, {0, 0, 2 * half_width},
             points[i] - points[i - 1], cells);
  }
  return mesh;
}

std::vector<Vec3d> StairPoints(int steps, double rise, double tread) {
  std::vector<Vec3d> points{{-4, 0, 0}};
  for (int step = 0; step < steps; ++step) {
    points.push_back({step * tread, step * rise, 0});
    points.push_back({step * tread, (step + 1) * rise, 0});
  }
  points.push_back(points.back() + Vec3d{4, 0, 0});
  return points;
}

MeshDefinition GeneratedLevel(Random& random) {
  MeshDefinition mesh = GridMesh(40, 0.6F);
  for (size_t i = 0; i < mesh.vertices.size(); i += 3) {
    float* const xyz = &mesh.vertices[i];
    if (xyz[0] > 4) xyz[1] = 0.08F * (xyz[0] - 4) * std::sin(xyz[0]) * std::cos(1.3F * xyz[2]);
  }
  const auto anywhere = [&](double x, double z) {
    return Pose{{x, 0, z}, Turn({0, 1, 0}, random.Uniform(0, 7))};
  };
  for (const double side : {-11.5, 11.5}) {
    AddSheet(mesh, {side, -2, -12}, {0, 14, 0}, {0, 0, 24}, 6);
    AddSheet(mesh, {-12, -2, side}, {0, 14, 0}, {24, 0, 0}, 6);
  }
  AppendPlaced(mesh, Profile(StairPoints(8, 0.2, 0.3), 1.5, 2), anywhere(-5, -5));
  AppendPlaced(mesh, Profile({{-3, 0, 0}, {0, 1.7, 0}, {1, 1.7, 0}, {2, 0, 0}}, 1.5, 5),
               anywhere(-5, 6));
  AppendPlaced(mesh, Profile({{-2, 2.5, 0}, {2, 1, 0}}, 1.5, 3), anywhere(1, 0));
  for (int i = 0; i < 10; ++i) {
    const auto place = [&] { return anywhere(random.Uniform(-10, 10), random.Uniform(-10, 10)); };
    AppendPlaced(mesh, Profile({{0, -1, 0}, {random.Uniform(-1, 1), 3, 0}}, 1.2, 2), place());
    AppendPlaced(mesh, BoxMesh({0.5, random.Uniform(0.05, 0.8), 0.7}), place());
  }
  return mesh;
}

LevelOracle::LevelOracle(const MeshDefinition& mesh) {
  for (size_t i = 0; i < mesh.triangles.size(); i += 3) {
    Corners& corners = triangles_.emplace_back();
    for (size_t corner = 0; corner < 3; ++corner) {
      const float* const xyz = &mesh.vertices[3 * mesh.triangles[i + corner]];
      corners[corner] = {xyz[0], xyz[1], xyz[2]};
    }
    const auto& [a, b, c] = corners;
    ForEachSquare(Min(Min(a, b), c), Max(Max(a, b), c), [&](const auto& square) {
      squares_[square].push_back(static_cast<uint32_t>(i / 3));
    });
  }
}

std::vector<uint32_t> LevelOracle::InBox(const Vec3d& min, const Vec3d& max) const {
  std::vector<uint32_t> found;
  ForEachSquare(min, max, [&](const auto& square) {
    const auto listed = squares_.find(square);
    if (listed == squares_.end()) return;
    for (const uint32_t index : listed->second) {
      const auto& [a, b, c] = triangles_[index];
      const Vec3d gaps = Max(Min(Min(a, b), c) - max, min - Max(Max(a, b), c));
      if (std::max({gaps.x, gaps.y, gaps.z}) <= 0) found.push_back(index);
    }
  });
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::vector<uint32_t> LevelOracle::Within(const ExactConvex& shape, double distance) const {
  Vec3d min{}, max{};
  for (int axis = 0; axis < 3; ++axis) {
    min[axis] = -shape.Extent(-kIdentityTransform.rotation[axis]) - std::max(distance, 0.0);
    max[axis] = shape.Extent(kIdentityTransform.rotation[axis]) + std::max(distance, 0.0);
  }
  std::vector<uint32_t> found = InBox(min, max);
  std::erase_if(found, [&](uint32_t index) {
    const auto& [a, b, c] = triangles_[index];
    if (const Vec3d face = Cross(b - a, c - a); LengthSquared(face) > 1e-12) {
      const Vec3d normal = Normalized(face);
      const double height = Dot(normal, a);
      if (std::max(height - shape.Extent(normal), -height - shape.Extent(-normal)) >= distance) {
        return true;
      }
    }
    return Separate(shape, ExactConvex::Triangle(a, b, c)).distance >= distance;
  });
  return found;
}

bool LevelOracle::Crosses(const Vec3d& from, const Vec3d& to) const {
  return std::ranges::any_of(InBox(Min(from, to), Max(from, to)), [&](uint32_t index) {
    const auto& [a, b, c] = triangles_[index];
    const Vec3d face = Cross(b - a, c - a), way = to - from;
    if (Dot(face, from - a) * Dot(face, to - a) >= 0) return false;
    const double turns[] = {Dot(way, Cross(a - from, b - from)),
                            Dot(way, Cross(b - from, c - from)),
                            Dot(way, Cross(c - from, a - from))};
    return std::ranges::min(turns) >= 0 || std::ranges::max(turns) <= 0;
  });
}

}  // namespace hullwire::testing
