#include "hullwire/core/shapes/polyhedron.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <string>
#include <utility>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

constexpr uint32_t kUnset = std::numeric_limits<uint32_t>::max();

Error Malformed(const std::string& cause) { return InvalidArgument("the polyhedron " + cause); }

Status CheckColumns(const PolyhedronFaces& faces) {
  const size_t vertices = faces.vertices.size();
  if (vertices < 3 || vertices > kMaxPolyhedronVertices) {
    return Malformed("has " + std::to_string(vertices) + " vertices");
  }
  const uint64_t corners =
      std::accumulate(faces.face_sizes.begin(), faces.face_sizes.end(), uint64_t{0});
  if (corners != faces.face_vertices.size() ||
      faces.face_normals.size() != faces.face_sizes.size()) {
    return Malformed("has columns whose lengths disagree");
  }
  if (2 * (vertices + faces.face_sizes.size()) != corners + 4) {
    return Malformed("breaks Euler's formula");
  }
  for (const uint32_t size : faces.face_sizes) {
    if (size < 3) return Malformed("has a face with fewer than three corners");
  }
  for (const uint32_t index : faces.face_vertices) {
    if (index >= vertices) return Malformed("has a vertex index out of range");
  }
  for (const Vec3& v : faces.vertices) {
    for (const double coordinate : {v.x, v.y, v.z}) {
      if (!(std::abs(coordinate) <= kMaxLocalCoordinate)) {
        return Malformed("has a vertex out of range");
      }
    }
  }
  for (const Vec3d& normal : faces.face_normals) {
    if (!(std::abs(LengthSquared(normal) - 1) < kUnitLengthTolerance)) {
      return Malformed("has a face normal that is not of unit length");
    }
  }
  return {};
}

}  // namespace

Result<Polyhedron> Polyhedron::FromFaces(PolyhedronFaces faces) {
  if (const Status checked = CheckColumns(faces); !checked.ok()) return checked.error();
  Polyhedron polyhedron;
  polyhedron.faces_ = std::move(faces);
  if (const Status linked = polyhedron.LinkHalfEdges(); !linked.ok()) return linked.error();
  return polyhedron;
}

Status Polyhedron::LinkHalfEdges() {
  vertex_halves_.assign(vertex_count(), kUnset);
  for (uint32_t face = 0; face < face_count(); ++face) {
    const auto start = static_cast<uint32_t>(half_edges_.size());
    const uint32_t size = faces_.face_sizes[face];
    face_starts_.push_back(start);
    for (uint32_t corner = 0; corner < size; ++corner) {
      const uint32_t origin = faces_.face_vertices[start + corner];
      half_edges_.push_back({origin, start + (corner + 1) % size, kUnset, face, kUnset});
      if (vertex_halves_[origin] == kUnset) vertex_halves_[origin] = start + corner;
    }
  }

  using Ends = std::pair<uint32_t, uint32_t>;
  std::vector<std::pair<Ends, uint32_t>> by_ends;
  by_ends.reserve(half_edges_.size());
  for (uint32_t half = 0; half < half_edges_.size(); ++half) {
    by_ends.push_back({{half_edges_[half].origin, target(half_edges_[half])}, half});
  }
  std::sort(by_ends.begin(), by_ends.end());
  for (uint32_t index = 0; index < half_edges_.size(); ++index) {
    HalfEdge& half = half_edges_[index];
    if (half.twin != kUnset) continue;
    if (vertex(half.origin) == vertex(target(half))) return Malformed("has an edge of no length");
    const Ends reversed{target(half), half.origin};
    const auto found = std::lower_bound(by_ends.begin(), by_ends.end(), std::pair{reversed, 0U});
    if (found == by_ends.end() || found->first != reversed ||
        half_edges_[found->second].twin != kUnset) {
      return Malformed("has an edge that does not join exactly two faces");
    }
    HalfEdge& other = half_edges_[found->second];
    half.twin = found->second;
    other.twin = index;
    half.edge = other.edge = edge_count();
    edge_halves_.push_back(index);
  }

  size_t reached = 0;
  for (uint32_t index = 0; index < vertex_count(); ++index) {
    if (vertex_halves_[index] == kUnset) return Malformed("has a vertex on no face");
    ForEachLeaving(index, [&](const HalfEdge&) { ++reached; });
  }
  if (reached != half_edges_.size()) return Malformed("is pinched at a vertex");
  return {};
}

Polyhedron Polyhedron::Box(const Vec3& half_extents) {
  PolyhedronFaces faces;
  for (int corner = 0; corner < 8; ++corner) {
    Vec3 vertex = half_extents;
    for (int axis = 0; axis < 3; ++axis) {
      if ((corner >> axis & 1) == 0) vertex[axis] = -vertex[axis];
    }
    faces.vertices.push_back(vertex);
  }
  faces.face_sizes.assign(6, 4);
  faces.face_vertices = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
  faces.face_normals = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};
  return *FromFaces(std::move(faces));
}

double Polyhedron::Offset(uint32_t face) const {
  double offset = -std::numeric_limits<double>::infinity();
  for (const HalfEdge& side : sides(face)) {
    offset = std::max(offset, Dot(normal(face), vertex(side.origin)));
  }
  return offset;
}

EdgeArc Polyhedron::Arc(uint32_t edge) const {
  const HalfEdge& half = first_half(edge);
  const Vec3d& from = normal(half.face);
  const Vec3d& to = normal(twin(half).face);
  const Vec3d along = vertex(target(half)) - vertex(half.origin);
  const double cosine = Length(from + to) / 2, sine = Length(to - from) / 2;
  // Merged faces are not exactly flat, so their normals define the arc. The edge's own direction
  // fills in only where they are too nearly equal or opposite to span a plane.
  const auto square_to = [](const Vec3d& unit, const Vec3d& rough) {
    const Vec3d square = rough - unit * Dot(unit, rough);
    return LengthSquared(square) > 0 ? Normalized(square) : AnyPerpendicular(unit);
  };
  if (cosine >= sine) {
    const Vec3d middle = Normalized(from + to);
    return {middle, square_to(middle, sine > kDegenerateArc ? to - from : Cross(along, middle)),
            cosine, sine};
  }
  const Vec3d across = Normalized(to - from);
  return {square_to(across, cosine > kDegenerateArc ? from + to : Cross(across, along)), across,
          cosine, sine};
}

}  // namespace hullwire
