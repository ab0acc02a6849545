#include "hullwire/core/shapes/surface/weld.h"

#include <algorithm>
#include <bit>

#include "hullwire/core/shapes/surface/disjoint_sets.h"

namespace hullwire {
namespace {

uint32_t Hash(const Vec3& point, uint64_t salt) {
  const auto bits = [](float value) { return uint64_t{std::bit_cast<uint32_t>(value)}; };
  uint64_t mixed = ((bits(point.x) << 32 | bits(point.y)) ^ salt) * 0x9E3779B97F4A7C15U;
  mixed = (mixed ^ mixed >> 32 ^ bits(point.z)) * 0xD6E8FEB86659FD93U;
  return static_cast<uint32_t>((mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15U >> 32);
}

}  // namespace

WeldedCorners Weld(std::span<const Triangle> triangles, size_t most_vertices) {
  constexpr uint32_t kFree = ~0U;
  constexpr uint32_t kLookAhead = 24;
  const auto corner_count = static_cast<uint32_t>(3 * triangles.size());
  const auto position = [&](uint32_t corner) -> const Vec3& {
    return triangles[corner / 3].corners[corner % 3];
  };
  // Open addressing. A slot holds the first corner that was seen at a position.
  std::vector<uint32_t> slots(std::min<size_t>(most_vertices, corner_count) * 3 / 2 + 1, kFree);
  // No result depends on the salt. It keeps a file from being made of collisions.
  const auto salt = reinterpret_cast<uintptr_t>(slots.data());

  // Each corner's place first holds its slot, so that slots can be fetched ahead of their use.
  WeldedCorners welded;
  welded.vertices.resize(corner_count);
  uint32_t* place = welded.vertices.data();
  for (const Triangle& triangle : triangles) {
    for (const Vec3& corner : triangle.corners) *place++ = Hash(corner, salt) * slots.size() >> 32;
  }
  for (uint32_t corner = 0; corner < corner_count; ++corner) {
    __builtin_prefetch(&slots[welded.vertices[std::min(corner + kLookAhead, corner_count - 1)]]);
    size_t slot = welded.vertices[corner];
    while (slots[slot] != kFree && position(slots[slot]) != position(corner)) {
      if (++slot == slots.size()) slot = 0;
    }
    if (slots[slot] == kFree) {
      slots[slot] = corner;
      welded.vertices[corner] = welded.vertex_count++;
    } else {
      welded.vertices[corner] = welded.vertices[slots[slot]];
    }
  }
  return welded;
}

std::vector<Vec3> PiecePoints(std::span<const Triangle> triangles, const WeldedCorners& welded) {
  DisjointSets pieces(welded.vertex_count);
  for (size_t first = 0; first < welded.vertices.size(); first += 3) {
    pieces.Join(welded.vertices[first], welded.vertices[first + 1]);
    pieces.Join(welded.vertices[first], welded.vertices[first + 2]);
  }
  size_t count = 0;
  for (uint32_t vertex = 0; vertex < welded.vertex_count; ++vertex) {
    count += pieces.Find(vertex) == vertex ? 1 : 0;
  }
  // Vertices are numbered as they first appear, and a piece's least is a triangle's first corner.
  std::vector<Vec3> points;
  points.reserve(count);
  uint32_t unseen = 0;
  for (size_t index = 0; points.size() < count; ++index) {
    const uint32_t vertex = welded.vertices[3 * index];
    if (vertex < unseen || pieces.Find(vertex) != vertex) continue;
    points.push_back(triangles[index].corners[0]);
    unseen = vertex + 1;
  }
  return points;
}

}  // namespace hullwire
