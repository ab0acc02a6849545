#include "hullwire/core/shapes/packed_polytope.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <limits>
#include <new>
#include <numeric>
#include <span>
#include <vector>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

// No point of any pair is deeper than this behind a real face.
constexpr float kFarPlane = 1e30F;

uint32_t Padded(uint32_t count, uint32_t run) { return (count + run - 1) / run * run; }

float AsFloatBits(uint32_t low, uint32_t high) { return std::bit_cast<float>(high << 16 | low); }

Balls<float> FitBalls(const Polyhedron& polyhedron, const Vec3d& inside, double reach,
                      bool is_box) {
  const Vec3 rounded = Cast<float>(inside);
  const Vec3d centre = Cast<double>(rounded);
  double outer = 0, inner = std::numeric_limits<double>::infinity();
  for (uint32_t vertex = 0; vertex < polyhedron.vertex_count(); ++vertex) {
    outer = std::max(outer, Length(polyhedron.vertex(vertex) - centre));
  }
  for (uint32_t face = 0; face < polyhedron.face_count(); ++face) {
    inner = std::min(inner, polyhedron.Offset(face) - Dot(polyhedron.normal(face), centre));
  }
  return {rounded,
          static_cast<float>(outer),
          static_cast<float>(inner),
          static_cast<float>(reach),
          is_box ? 1.0F : 0.0F,
          0};
}

std::vector<float> VertexColumns(const Polyhedron& polyhedron) {
  std::vector<float> columns;
  for (int axis = 0; axis < 3; ++axis) {
    for (uint32_t i = 0; i < Padded(polyhedron.vertex_count(), kVertexRun); ++i) {
      columns.push_back(polyhedron.vertices()[i < polyhedron.vertex_count() ? i : 0][axis]);
    }
  }
  return columns;
}

std::vector<float> PlaneColumns(const Polyhedron& polyhedron) {
  const size_t stride = Padded(polyhedron.face_count(), kFaceRun);
  std::vector<float> columns(3 * stride, 0);
  columns.resize(4 * stride, kFarPlane);
  for (uint32_t face = 0; face < polyhedron.face_count(); ++face) {
    const Vec3 normal = Cast<float>(polyhedron.normal(face));
    for (int axis = 0; axis < 3; ++axis) columns[axis * stride + face] = normal[axis];
    columns[3 * stride + face] = static_cast<float>(polyhedron.Offset(face));
  }
  return columns;
}

int16_t ToShare(double value) {
  return static_cast<int16_t>(
      std::clamp<double>(std::round(value * 0x1p15), -INT16_MAX, INT16_MAX));
}

// Makes only as many couples as it must, each time of the two that lie most nearly opposite.
void PlaceOpposites(const Polyhedron& polyhedron, const Vec3d& centre, CoarseHull& coarse) {
  std::vector<uint32_t> left(polyhedron.vertex_count());
  std::iota(left.begin(), left.end(), 0);
  const auto cosine = [&](uint32_t one, uint32_t other) {
    const Vec3d to_one = polyhedron.vertex(one) - centre,
                to_other = polyhedron.vertex(other) - centre;
    return Dot(to_one, to_other) / std::max(Length(to_one) * Length(to_other), DBL_MIN);
  };
  for (uint32_t place = 0; place < kCoarseWitnesses; ++place) {
    uint32_t first = left.empty() ? 0 : left.front(), second = first;
    if (left.size() > kCoarseWitnesses - place) {
      second = left.back();
      for (const uint32_t one : left) {
        for (const uint32_t other : left) {
          if (one < other && cosine(one, other) < cosine(first, second))
            first = one, second = other;
        }
      }
    }
    std::erase_if(left, [&](uint32_t vertex) { return vertex == first || vertex == second; });
    coarse.vertex_indices[place] = static_cast<uint8_t>(first);
    coarse.vertex_indices[kCoarseWitnesses + place] = static_cast<uint8_t>(second);
  }
  for (uint32_t i = 0; i < 3 * kVertexRun; ++i) {
    coarse.opposites[i] =
        polyhedron.vertices()[coarse.vertex_indices[i % kVertexRun]][i / kVertexRun];
  }
}

// One, if the hull is small.
std::vector<CoarseHull> PackCoarsely(const Polyhedron& polyhedron, const Vec3d& centre,
                                     double reach) {
  if (polyhedron.vertex_count() > kVertexRun) return {};
  CoarseHull coarse{};
  PlaceOpposites(polyhedron, centre, coarse);
  for (uint32_t i = 0; i < kFaceRun; ++i) {
    const uint32_t face = i < polyhedron.face_count() ? i : 0;
    for (int axis = 0; axis < 3; ++axis) {
      coarse.normals[axis][i] = ToShare(polyhedron.normal(face)[axis]);
    }
    coarse.offsets[i] = ToShare(polyhedron.Offset(face) / reach);
    coarse.planes[i] = {Cast<float>(polyhedron.normal(face)),
                        static_cast<float>(polyhedron.Offset(face))};
  }
  for (uint32_t edge = 0; edge < polyhedron.edge_count(); ++edge) {
    const HalfEdge& half = polyhedron.first_half(edge);
    coarse.edge_faces[0][edge] = static_cast<uint8_t>(half.face);
    coarse.edge_faces[1][edge] = static_cast<uint8_t>(polyhedron.twin(half).face);
  }
  return {coarse};
}

Arc<float> PackArc(const Polyhedron& polyhedron, uint32_t edge) {
  const EdgeArc arc = polyhedron.Arc(edge);
  const HalfEdge& half = polyhedron.first_half(edge);
  const Vec3d midpoint =
      (polyhedron.vertex(half.origin) + polyhedron.vertex(polyhedron.target(half))) * 0.5;
  return {Cast<float>(arc.middle),
          static_cast<float>(Dot(arc.middle, midpoint)),
          Cast<float>(arc.across),
          static_cast<float>(Dot(arc.across, midpoint)),
          static_cast<float>(arc.cosine),
          static_cast<float>(arc.sine),
          AsFloatBits(half.face, polyhedron.twin(half).face),
          0};
}

bool HasNeedleCorner(const Polyhedron& polyhedron, std::span<const HalfEdge> sides) {
  const auto direction = [&](const HalfEdge& side) {
    return Normalized(polyhedron.vertex(polyhedron.target(side)) - polyhedron.vertex(side.origin));
  };
  return std::any_of(sides.begin(), sides.end(), [&](const HalfEdge& side) {
    const Vec3d in = direction(side), out = direction(polyhedron.half_edges()[side.next]);
    return Dot(in, out) < 0 && Length(Cross(in, out)) < kNeedleSine;
  });
}

Patch<float> PackPatch(const Polyhedron& polyhedron, uint32_t face) {
  const std::span<const HalfEdge> sides = polyhedron.sides(face);
  const uint32_t flags = (sides.size() > 4 ? kPatchHasMoreCorners : 0) |
                         (sides.size() == 3 ? kPatchIsTriangle : 0) |
                         (HasNeedleCorner(polyhedron, sides) ? kPatchIsNeedle : 0);
  Patch<float> patch{Cast<float>(polyhedron.normal(face)), std::bit_cast<float>(face | flags), {}};
  for (size_t i = 0; i < 4; ++i) {
    const HalfEdge& side = sides[std::min(i, sides.size() - 1)];
    patch.corners[i] = {polyhedron.vertices()[side.origin],
                        AsFloatBits(kFirstVertexCode + side.origin, side.edge)};
  }
  return patch;
}

FaceSides PackSides(const Polyhedron& polyhedron, uint32_t face, std::vector<FaceSide>& more) {
  const std::span<const HalfEdge> halves = polyhedron.sides(face);
  const auto side = [&](size_t i) {
    return FaceSide{static_cast<uint16_t>(polyhedron.twin(halves[i]).face),
                    static_cast<uint16_t>(halves[i].edge)};
  };
  const auto start = static_cast<uint16_t>(more.size());
  for (size_t i = 3; i < halves.size(); ++i) more.push_back(side(i));
  return {{side(0), side(1), side(2)}, start, static_cast<uint16_t>(more.size())};
}

template <class T>
size_t WholeLines(const std::vector<T>& values) {
  return (values.size() * sizeof(T) + 63) / 64 * 64;
}

}  // namespace

PackedPolytope::PackedPolytope(const Polyhedron& polyhedron, const Vec3d& centre, double reach,
                               bool is_box) {
  const std::vector<float> vertices = VertexColumns(polyhedron), planes = PlaneColumns(polyhedron);
  const std::vector<CoarseHull> coarse = PackCoarsely(polyhedron, centre, reach);
  std::vector<Arc<float>> arcs;
  arcs.reserve(polyhedron.edge_count());
  for (uint32_t edge = 0; edge < polyhedron.edge_count(); ++edge) {
    arcs.push_back(PackArc(polyhedron, edge));
  }
  std::vector<Patch<float>> patches;
  patches.reserve(polyhedron.face_count());
  std::vector<FaceSides> sides;
  std::vector<FaceSide> more_sides;
  for (uint32_t face = 0; face < polyhedron.face_count(); ++face) {
    patches.push_back(PackPatch(polyhedron, face));
    sides.push_back(PackSides(polyhedron, face, more_sides));
  }
  std::vector<uint16_t> fan_starts = {0};
  std::vector<FanStep> fans;
  std::vector<uint16_t> fan_edges;
  for (uint32_t vertex = 0; vertex < polyhedron.vertex_count(); ++vertex) {
    polyhedron.ForEachLeaving(vertex, [&](const HalfEdge& half) {
      fans.push_back(
          {static_cast<uint16_t>(half.face), static_cast<uint16_t>(polyhedron.target(half))});
      fan_edges.push_back(static_cast<uint16_t>(half.edge));
    });
    fan_starts.push_back(static_cast<uint16_t>(fans.size()));
  }

  memory_.resize(sizeof(Polytope) + WholeLines(vertices) + WholeLines(coarse) + WholeLines(planes) +
                 WholeLines(sides) + WholeLines(more_sides) + WholeLines(fan_starts) +
                 WholeLines(fans) + WholeLines(arcs) + WholeLines(patches) + WholeLines(fan_edges));
  std::byte* next = memory_.data() + sizeof(Polytope);
  const auto place = [&]<class T>(const std::vector<T>& values) {
    T* const placed = reinterpret_cast<T*>(next);
    std::ranges::copy(std::as_bytes(std::span(values)), next);
    next += WholeLines(values);
    return placed;
  };
  // What every query reads comes first, in the order that it is read.
  auto* polytope = new (memory_.data()) Polytope{};
  polytope->balls = FitBalls(polyhedron, centre, reach, is_box);
  place(coarse);
  polytope->vertices = place(vertices);

  polytope->planes = place(planes);
  polytope->sides = place(sides);
  polytope->more_sides = place(more_sides);
  polytope->fan_starts = place(fan_starts);
  polytope->fans = place(fans);
  polytope->arcs = place(arcs);
  polytope->patches = place(patches);
  polytope->fan_edges = place(fan_edges);
  polytope->vertex_count = static_cast<uint16_t>(polyhedron.vertex_count());
  polytope->vertex_stride = static_cast<uint16_t>(vertices.size() / 3);
  polytope->face_count = static_cast<uint16_t>(polyhedron.face_count());
  polytope->face_stride = static_cast<uint16_t>(planes.size() / 4);
  if (is_box) polytope->box.half_extents = polyhedron.vertices().back();
}

}  // namespace hullwire
