#include "hullwire/core/shapes/surface/weld.h"

#include <algorithm>
#include <bit>

#include "hullwire/core/base/disjoint_sets.h"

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
  constexpr uint32_t kLookAhead = 48;
  const auto corner_count = static_cast<uint32_t>(3 * triangles.size());
  const auto position = [&](uint32_t corner) -> const Vec3& {
    return triangles[corner / 3].corners[corner % 3];
  };
  // Open addressing. A slot holds the first corner that was seen at a position, and in its spare
  // bits some of the hash, which tell most other positions apart without a look at them.
  const uint32_t corner_bits = std::bit_ceil(corner_count + 1) - 1;
  std::vector<uint32_t> slots(std::min<size_t>(3 * most_vertices, corner_count / 2 * 3) + 1, kFree);
  const auto home = [&](uint32_t hash) { return hash * slots.size() >> 32; };
  // No result depends on the salt. It keeps a file from being made of collisions.
  const auto salt = reinterpret_cast<uintptr_t>(slots.data());

  // Each corner's place first holds its hash, so that slots can be fetched ahead of their use.
  WeldedCorners welded;
  welded.vertices.resize(corner_count);
  uint32_t* const places = welded.vertices.data();
  for (size_t index = 0; index < triangles.size(); ++index) {
    for (size_t which = 0; which < 3; ++which) {
      places[3 * index + which] = Hash(triangles[index].corners[which], salt);
    }
  }
  for (uint32_t corner = 0; corner < corner_count; ++corner) {
    __builtin_prefetch(&slots[home(places[std::min(corner + kLookAhead, corner_count - 1)])]);
    const uint32_t tag = places[corner] * (corner_bits + 1);
    size_t slot = home(places[corner]);
    while (slots[slot] != kFree && ((slots[slot] & ~corner_bits) != tag ||
                                    position(slots[slot] & corner_bits) != position(corner))) {
      if (++slot == slots.size()) slot = 0;
    }
    if (slots[slot] == kFree) {
      slots[slot] = tag | corner;
      places[corner] = welded.vertex_count++;
    } else {
      places[corner] = places[slots[slot] & corner_bits];
    }
  }
  return welded;
}

std::vector<bool> FindPieceStarts(const WeldedCorners& welded) {
  DisjointSets pieces(welded.vertex_count);
  for (size_t first = 0; first < welded.vertices.size(); first += 3) {
    pieces.Join(welded.vertices[first], welded.vertices[first + 1]);
    pieces.Join(welded.vertices[first], welded.vertices[first + 2]);
  }
  // Vertices are numbered as they first appear, so a piece's least starts its first triangle.
  std::vector<bool> starts(welded.vertices.size() / 3);
  uint32_t unseen = 0;
  for (size_t index = 0; index < starts.size(); ++index) {
    const uint32_t vertex = welded.vertices[3 * index];
    if (vertex < unseen || pieces.Find(vertex) != vertex) continue;
    starts[index] = true;
    unseen = vertex + 1;
  }
  return starts;
}

}  // namespace hullwire
