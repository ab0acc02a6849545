#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/base/result.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

// Point ids and the kernels' tables hold a feature's index in 16 bits.
inline constexpr uint32_t kMaxPolyhedronVertices = 16384;

// All that must be stored to build the same polyhedron again, with the same feature indices.
struct PolyhedronFaces {
  std::vector<Vec3> vertices;
  // Corners per face.
  std::vector<uint32_t> face_sizes;
  // Each face's vertex indices, counter-clockwise seen from outside.
  std::vector<uint32_t> face_vertices;
  // Unit and outward, one per face.
  std::vector<Vec3d> face_normals;

  friend bool operator==(const PolyhedronFaces&, const PolyhedronFaces&) = default;
};

// A face's side. Those of one face are consecutive, in the order of `face_vertices`.
struct HalfEdge {
  uint32_t origin;
  uint32_t next;
  uint32_t twin;
  uint32_t face;
  uint32_t edge;
};

// The normals that an edge supports: its arc on the Gauss map. It runs from the face of the edge's
// first half, at middle * cosine - across * sine, to the other, at middle * cosine + across * sine.
struct EdgeArc {
  Vec3d middle;
  Vec3d across;
  double cosine;
  double sine;
};

// A closed convex half-edge mesh, or a flat polygon of two faces. Immutable.
class Polyhedron {
 public:
  // Checks sizes, indices, numbers and that the faces close into one surface, so damaged data is an
  // error and never a crash. Convexity is the caller's promise.
  static Result<Polyhedron> FromFaces(PolyhedronFaces faces);

  // Vertex i has the positive x, y, z where bits 0, 1, 2 of i are set. Face 2 * axis looks along
  // the negative axis and the next one along the positive.
  static Polyhedron Box(const Vec3& half_extents);

  const PolyhedronFaces& faces() const { return faces_; }
  std::span<const Vec3> vertices() const { return faces_.vertices; }
  std::span<const HalfEdge> half_edges() const { return half_edges_; }

  uint32_t vertex_count() const { return static_cast<uint32_t>(faces_.vertices.size()); }
  uint32_t edge_count() const { return static_cast<uint32_t>(edge_halves_.size()); }
  uint32_t face_count() const { return static_cast<uint32_t>(faces_.face_sizes.size()); }

  // A polygon, with no inside.
  bool flat() const { return face_count() == 2; }

  Vec3d vertex(uint32_t index) const { return Cast<double>(faces_.vertices[index]); }
  const Vec3d& normal(uint32_t face) const { return faces_.face_normals[face]; }
  std::span<const HalfEdge> sides(uint32_t face) const {
    return half_edges().subspan(face_starts_[face], faces_.face_sizes[face]);
  }
  // Edges are numbered in the order of their first halves.
  const HalfEdge& first_half(uint32_t edge) const { return half_edges_[edge_halves_[edge]]; }
  const HalfEdge& twin(const HalfEdge& half) const { return half_edges_[half.twin]; }
  uint32_t target(const HalfEdge& half) const { return half_edges_[half.next].origin; }

  // Calls visit(half_edge) for each one that leaves the vertex, going round it.
  template <class Visit>
  void ForEachLeaving(uint32_t vertex_index, Visit visit) const {
    const uint32_t first = vertex_halves_[vertex_index];
    uint32_t half = first;
    do {
      visit(half_edges_[half]);
      half = twin(half_edges_[half]).next;
    } while (half != first);
  }

  // The face's plane is Dot(normal(face), point) = Offset(face), through its outermost corner.
  double Offset(uint32_t face) const;
  EdgeArc Arc(uint32_t edge) const;

 private:
  Polyhedron() = default;
  Status LinkHalfEdges();

  PolyhedronFaces faces_;
  std::vector<HalfEdge> half_edges_;
  std::vector<uint32_t> face_starts_;
  std::vector<uint32_t> edge_halves_;
  std::vector<uint32_t> vertex_halves_;
};

}  // namespace hullwire
