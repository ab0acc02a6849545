// One hull's faces as separating axes, one face per lane, and the edges that they rule out.
//
// Any point of the other hull, a witness, shows each face to overlap at least as deep as the
// witness lies behind it. A small hull's vertices are all witnesses, which settles every face. Of a
// large one, only the support points of the faces that still look shallowest are needed.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/support.h"

namespace hullwire::HULLWIRE_ISA {

// Up to this many vertices, trying all is quicker than choosing among them.
inline constexpr uint32_t kFewVertices = 16;

struct EdgeList {
  uint32_t count;
  uint16_t edges[kMaxPolytopeEdges + kWidestLanes];
};

class FaceSearch {
 public:
  FaceSearch(const Polytope& hull, const Polytope& other,
             const RigidTransform<float>& other_in_hull, FaceTable& table)
      : hull_(hull), other_(other), other_in_hull_(other_in_hull), table_(table) {
    if (IsSettled()) {
      AddAllVertices();
    } else {
      AddWitness</*kFirst=*/true>(Apply(other_in_hull_, other_.balls.centre));
    }
  }

  // The face that looks shallowest. None is shallower than this.
  const Lowest& shallowest() const { return shallowest_; }
  uint32_t witnesses() const { return witnesses_; }

  // The exact depth of the face that looks shallowest, after which another one may.
  Lowest SettleShallowest() {
    const uint32_t face = shallowest_.index;
    if (!IsSettled()) {
      const Vec3 normal_in_other = RotateBack(other_in_hull_.rotation, NormalOf(hull_, face));
      const uint32_t support = LowestVertex(other_, normal_in_other).index;
      AddWitness</*kFirst=*/false>(Apply(other_in_hull_, VertexOf(other_, support)));
    }
    return {table_.depths[face], face};
  }

  // Lists the edges that might give an axis shallower than `depth`, which must be positive. Every
  // axis that an edge can give is a blend of its two faces' normals, so one witness that is at
  // least that deep behind both faces rules it out.
  void ListOpenEdges(float depth, EdgeList& open) const {
    const uint32_t rows = witnesses_ < kMaxWitnesses ? witnesses_ : kMaxWitnesses;
    const size_t stride = hull_.face_stride;
    for (uint32_t first = 0; first < hull_.face_count; first += kLanes) {
      Words deep = SplatWord(0), bit = SplatWord(1);
      const float* row = table_.witness_depths + first;
      for (uint32_t witness = 0; witness < rows; ++witness, row += stride) {
        deep = OrWhere(Load(row) >= depth, deep, bit);
        bit = bit << 1;
      }
      Store(table_.deep_witnesses + first, deep);
    }

    const uint32_t edges = hull_.edge_count;
    uint32_t count = 0;
    for (uint32_t base = 0; base < edges; base += 64) {
      const uint32_t span = edges - base < 64 ? edges - base : 64;
      uint64_t bits = 0;
      for (uint32_t first = 0; first < span; first += kLanes) {
        const Words faces = Load(hull_.edge_faces + base + first);
        const Words shared =
            Lookup(table_.deep_witnesses, hull_.face_count, faces & SplatWord(0xFFFF)) &
            Lookup(table_.deep_witnesses, hull_.face_count, faces >> 16);
        bits |= uint64_t{Bits(IsZero(shared))} << first;
      }
      ForEachBit(bits & ~uint64_t{0} >> (64 - span), [&](uint32_t bit) {
        __builtin_prefetch(hull_.arcs + base + bit);
        open.edges[count++] = static_cast<uint16_t>(base + bit);
      });
    }
    open.count = count;
  }

 private:
  bool IsSettled() const { return other_.vertex_count <= kFewVertices; }

  Vec3s LoadNormals(size_t first) const {
    return LoadColumns(hull_.planes, hull_.face_stride, first);
  }
  Floats LoadOffsets(size_t first) const {
    return Load(hull_.planes + 3 * size_t{hull_.face_stride} + first);
  }

  void AddAllVertices() {
    alignas(64) float points[3 * kFewVertices];
    const RigidTransform<Floats> other_in_hull = Splat(other_in_hull_);
    for (uint32_t first = 0; first < kFewVertices; first += kLanes) {
      const Vec3s point = Apply(other_in_hull, LoadVertices(other_, first));
      for (int axis = 0; axis < 3; ++axis) Store(points + axis * kFewVertices + first, point[axis]);
    }
    // Rounded up into the padding, since loops of fewer different lengths are predicted better.
    witnesses_ = (other_.vertex_count + 3U) & ~3U;
    const size_t stride = hull_.face_stride;
    LowestFinder finder;
    for (uint32_t first = 0; first < hull_.face_count; first += kLanes) {
      const Vec3s normals = LoadNormals(first);
      const Floats offsets = LoadOffsets(first);
      Floats deepest = -kInfinity;
      float* row = table_.witness_depths + first;
      for (uint32_t quad = 0; quad < witnesses_; quad += 4) {
        for (uint32_t i = 0; i < 4; ++i, row += stride) {
          const Floats depths =
              offsets - Dot(normals, Splat(ReadColumns(points + quad, kFewVertices, i)));
          Store(row, depths);
          deepest = Max(depths, deepest);
        }
      }
      Store(table_.depths + first, deepest);
      finder.Add(deepest);
    }
    shallowest_ = finder.Result();
  }

  template <bool kFirst>
  void AddWitness(const Vec3& point) {
    // Witnesses past the last that has a bit share a spare row.
    const size_t row = witnesses_ < kMaxWitnesses ? witnesses_ : kMaxWitnesses;
    float* const depths_out = table_.witness_depths + row * hull_.face_stride;
    ++witnesses_;
    const Vec3s witness = Splat(point);
    LowestFinder finder;
    for (uint32_t first = 0; first < hull_.face_count; first += kLanes) {
      Floats depths = LoadOffsets(first) - Dot(LoadNormals(first), witness);
      Store(depths_out + first, depths);
      if (!kFirst) depths = Max(depths, Load(table_.depths + first));
      Store(table_.depths + first, depths);
      finder.Add(depths);
    }
    shallowest_ = finder.Result();
  }

  const Polytope& hull_;
  const Polytope& other_;
  const RigidTransform<float>& other_in_hull_;
  FaceTable& table_;
  uint32_t witnesses_ = 0;
  Lowest shallowest_{};
};

}  // namespace hullwire::HULLWIRE_ISA
