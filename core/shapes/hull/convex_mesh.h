#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "hullwire/core/shapes/hull/lattice.h"

namespace hullwire {

// Point indices, counter-clockwise seen from outside.
using Corners = std::array<uint32_t, 3>;

// An exactly convex surface of triangles on lattice points, which can gain and lose vertices.
// Side 3 * t + i of triangle t runs from its corner i to the next. Not every point is a vertex.
class ConvexMesh {
 public:
  // Nothing if the triangles do not make one closed convex surface.
  static std::optional<ConvexMesh> FromTriangles(std::vector<LatticePoint> points,
                                                 std::span<const Corners> triangles);

  // The same surface on its vertices alone, in their order, with the triangles sorted. So whatever
  // works on it does not depend on how it was built.
  ConvexMesh Canonical() const;

  uint32_t point_count() const { return static_cast<uint32_t>(points_.size()); }
  const LatticePoint& point(uint32_t index) const { return points_[index]; }
  bool is_vertex(uint32_t index) const { return leaving_[index] != kNone; }
  uint32_t vertex_count() const;
  // In rising order.
  std::vector<uint32_t> Vertices() const;
  std::vector<LatticePoint> VertexPoints() const;

  // Triangle numbers are below this; those of removed triangles are used again.
  uint32_t triangle_slots() const { return static_cast<uint32_t>(corners_.size()); }
  bool is_triangle(uint32_t slot) const { return corners_[slot][0] != kNone; }
  const Corners& corners(uint32_t triangle) const { return corners_[triangle]; }

  static uint32_t next(uint32_t side) { return side % 3 == 2 ? side - 2 : side + 1; }
  uint32_t twin(uint32_t side) const { return twins_[side]; }
  uint32_t origin(uint32_t side) const { return corners_[side / 3][side % 3]; }
  uint32_t target(uint32_t side) const { return origin(next(side)); }
  uint32_t opposite(uint32_t side) const { return target(next(side)); }

  // Calls visit(side) for each one that leaves the vertex, counter-clockwise.
  template <class Visit>
  void ForEachLeaving(uint32_t vertex, Visit visit) const {
    uint32_t side = leaving_[vertex];
    do {
      visit(side);
      side = twin(next(next(side)));
    } while (side != leaving_[vertex]);
  }

  Vec3d AreaVectorOf(const Corners& triangle) const {
    return AreaVector(point(triangle[0]), point(triangle[1]), point(triangle[2]));
  }
  bool Sees(const LatticePoint& eye, const Corners& triangle) const {
    return IsAbove(point(triangle[0]), point(triangle[1]), point(triangle[2]), eye);
  }
  // The mean of the vertices, which is inside.
  LatticePoint Centre() const;
  double Volume() const;

  // All the triangles that `eye` sees, given one of them.
  std::vector<uint32_t> Visible(const LatticePoint& eye, uint32_t seen);
  uint32_t AddPoint(const LatticePoint& point);
  // Makes the point a vertex, in place of the triangles that it sees.
  void Insert(uint32_t index, std::span<const uint32_t> visible);

  // The triangles that the hull of the other vertices has in place of those around this one.
  std::vector<Corners> Patch(uint32_t vertex) const;
  // Needs more than four vertices. Returns the numbers of the patch's triangles.
  std::vector<uint32_t> Remove(uint32_t vertex, std::span<const Corners> patch);

 private:
  static constexpr uint32_t kNone = std::numeric_limits<uint32_t>::max();

  explicit ConvexMesh(std::vector<LatticePoint> points);
  void Mark(std::span<const uint32_t> triangles);
  bool marked(uint32_t triangle) const { return marks_[triangle] == mark_; }
  // Returns the numbers of the added triangles, or none if their sides do not pair up.
  std::vector<uint32_t> Replace(std::span<const uint32_t> removed, std::span<const Corners> added);

  std::vector<LatticePoint> points_;
  std::vector<uint32_t> leaving_;
  std::vector<Corners> corners_;
  std::vector<uint32_t> twins_;
  std::vector<uint32_t> free_slots_;
  std::vector<uint32_t> marks_;
  uint32_t mark_ = 0;
};

}  // namespace hullwire
