#include "hullwire/core/shapes/hull/convex_mesh.h"

#include <algorithm>
#include <utility>

namespace hullwire {

ConvexMesh::ConvexMesh(std::vector<LatticePoint> points)
    : points_(std::move(points)), leaving_(points_.size(), kNone) {}

std::optional<ConvexMesh> ConvexMesh::FromTriangles(std::vector<LatticePoint> points,
                                                    std::span<const Corners> triangles) {
  ConvexMesh mesh(std::move(points));
  if (mesh.Replace({}, triangles).empty()) return std::nullopt;
  if (mesh.Vertices().size() != mesh.vertex_count()) return std::nullopt;
  // Mehlhorn's test: convex at every edge, facing away from one point, and going round it once.
  const LatticePoint centre = mesh.Centre();
  const Corners& first = triangles[0];
  const LatticePoint probe =
      (mesh.point(first[0]) + mesh.point(first[1]) + mesh.point(first[2])) / 3;
  for (uint32_t triangle = 0; triangle < mesh.triangle_slots(); ++triangle) {
    const Corners& corners = mesh.corners(triangle);
    if (!mesh.Sees(centre, {corners[0], corners[2], corners[1]})) return std::nullopt;
    bool covers_probe = triangle != 0;
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; ++side) {
      if (mesh.Sees(mesh.point(mesh.opposite(mesh.twin(side))), corners)) return std::nullopt;
      covers_probe = covers_probe && IsAbove(centre, mesh.point(mesh.origin(side)),
                                             mesh.point(mesh.target(side)), probe);
    }
    if (covers_probe) return std::nullopt;
  }
  return mesh;
}

ConvexMesh ConvexMesh::Canonical() const {
  std::vector<uint32_t> renumbered(points_.size());
  uint32_t count = 0;
  for (const uint32_t vertex : Vertices()) renumbered[vertex] = count++;
  std::vector<Corners> triangles;
  for (Corners corners : corners_) {
    if (corners[0] == kNone) continue;
    for (uint32_t& corner : corners) corner = renumbered[corner];
    std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end()), corners.end());
    triangles.push_back(corners);
  }
  std::sort(triangles.begin(), triangles.end());
  ConvexMesh mesh(VertexPoints());
  mesh.Replace({}, triangles);
  return mesh;
}

uint32_t ConvexMesh::vertex_count() const {
  return static_cast<uint32_t>(corners_.size() - free_slots_.size()) / 2 + 2;
}

std::vector<uint32_t> ConvexMesh::Vertices() const {
  std::vector<uint32_t> vertices;
  for (uint32_t index = 0; index < point_count(); ++index) {
    if (is_vertex(index)) vertices.push_back(index);
  }
  return vertices;
}

std::vector<LatticePoint> ConvexMesh::VertexPoints() const {
  std::vector<LatticePoint> points;
  for (const uint32_t vertex : Vertices()) points.push_back(point(vertex));
  return points;
}

LatticePoint ConvexMesh::Centre() const {
  Vec3d sum{0, 0, 0};
  for (const uint32_t vertex : Vertices()) sum = sum + Cast<double>(point(vertex));
  return Cast<int64_t>(sum / vertex_count());
}

double ConvexMesh::Volume() const {
  double sum = 0;
  for (const Corners& corners : corners_) {
    if (corners[0] != kNone) sum += Dot(AreaVectorOf(corners), Cast<double>(point(corners[0])));
  }
  return sum / 6;
}

void ConvexMesh::Mark(std::span<const uint32_t> triangles) {
  ++mark_;
  marks_.resize(corners_.size());
  for (const uint32_t triangle : triangles) marks_[triangle] = mark_;
}

std::vector<uint32_t> ConvexMesh::Visible(const LatticePoint& eye, uint32_t seen) {
  std::vector<uint32_t> visible;
  visible.reserve(32);
  visible.push_back(seen);
  Mark(visible);
  for (size_t done = 0; done < visible.size(); ++done) {
    for (uint32_t corner = 0; corner < 3; ++corner) {
      const uint32_t neighbour = twin(3 * visible[done] + corner) / 3;
      if (marked(neighbour)) continue;
      marks_[neighbour] = mark_;
      if (Sees(eye, corners(neighbour))) visible.push_back(neighbour);
    }
  }
  return visible;
}

uint32_t ConvexMesh::AddPoint(const LatticePoint& point) {
  points_.push_back(point);
  leaving_.push_back(kNone);
  return point_count() - 1;
}

void ConvexMesh::Insert(uint32_t index, std::span<const uint32_t> visible) {
  Mark(visible);
  std::vector<Corners> cone;
  for (const uint32_t triangle : visible) {
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; ++side) {
      if (!marked(twin(side) / 3)) cone.push_back({origin(side), target(side), index});
    }
  }
  Replace(visible, cone);
}

std::vector<Corners> ConvexMesh::Patch(uint32_t vertex) const {
  std::vector<uint32_t> ring;
  ForEachLeaving(vertex, [&](uint32_t side) { ring.push_back(target(side)); });
  // Gift wrapping: each chord is joined to the outermost of the ring's points between its ends.
  std::vector<Corners> patch;
  std::vector<std::pair<size_t, size_t>> chords{{0, ring.size() - 1}};
  while (!chords.empty()) {
    const auto [first, last] = chords.back();
    chords.pop_back();
    size_t outermost = first + 1;
    for (size_t other = first + 2; other < last; ++other) {
      if (Sees(point(ring[other]), {ring[first], ring[outermost], ring[last]})) outermost = other;
    }
    patch.push_back({ring[first], ring[outermost], ring[last]});
    if (outermost > first + 1) chords.emplace_back(first, outermost);
    if (last > outermost + 1) chords.emplace_back(outermost, last);
  }
  return patch;
}

std::vector<uint32_t> ConvexMesh::Remove(uint32_t vertex, std::span<const Corners> patch) {
  std::vector<uint32_t> around;
  ForEachLeaving(vertex, [&](uint32_t side) { around.push_back(side / 3); });
  return Replace(around, patch);
}

std::vector<uint32_t> ConvexMesh::Replace(std::span<const uint32_t> removed,
                                          std::span<const Corners> added) {
  // Sorted by their ends, the sides that lack a twin fall into pairs.
  std::vector<std::pair<uint64_t, uint32_t>> loose;
  loose.reserve(3 * (removed.size() + added.size()));
  const auto loosen = [&](uint32_t side) {
    const uint64_t from = origin(side), to = target(side);
    loose.emplace_back(std::min(from, to) << 32 | std::max(from, to), side);
  };
  Mark(removed);
  for (const uint32_t triangle : removed) {
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; ++side) {
      leaving_[origin(side)] = kNone;
      if (!marked(twin(side) / 3)) loosen(twin(side));
    }
    corners_[triangle][0] = kNone;
    free_slots_.push_back(triangle);
  }
  std::vector<uint32_t> numbers;
  numbers.reserve(added.size());
  for (const Corners& corners : added) {
    if (free_slots_.empty()) {
      free_slots_.push_back(triangle_slots());
      corners_.emplace_back();
    }
    const uint32_t triangle = numbers.emplace_back(free_slots_.back());
    free_slots_.pop_back();
    corners_[triangle] = corners;
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; ++side) {
      leaving_[origin(side)] = side;
      loosen(side);
    }
  }
  twins_.resize(3 * corners_.size());
  std::sort(loose.begin(), loose.end());
  if (loose.size() % 2 != 0) return {};
  for (size_t index = 0; index < loose.size(); index += 2) {
    const uint32_t one = loose[index].second, other = loose[index + 1].second;
    if (origin(one) != target(other) || target(one) != origin(other)) return {};
    twins_[one] = other;
    twins_[other] = one;
  }
  return numbers;
}

}  // namespace hullwire
