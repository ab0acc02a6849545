#include "hullwire/core/shapes/surface/cells.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <tuple>
#include <utility>

#include "hullwire/core/base/disjoint_sets.h"

namespace hullwire {
namespace {

// A patch has two faces: 2 * patch in front, and the next behind. A cell is a set of faces.
constexpr uint32_t kUnreached = ~0U;

// Whether the patch, wound like its first triangle, runs up the seam there.
bool Rises(const Patches& patches, SeamSide side) {
  return side.rising != patches.members[side.side / 3].reversed;
}

// A patch that closes by itself is a body of its own, whatever edges others share with it.
std::vector<bool> FindSelfClosed(const Patches& patches) {
  std::vector<bool> closed(patches.flaws.size());
  for (size_t patch = 0; patch < closed.size(); ++patch) closed[patch] = !patches.flaws[patch].open;
  std::vector<int> balances(closed.size());
  for (size_t seam = 0; seam < patches.seam_count(); ++seam) {
    for (const SeamSide side : patches.seam(seam)) {
      balances[patches.members[side.side / 3].patch] += Rises(patches, side) ? 1 : -1;
    }
    for (const SeamSide side : patches.seam(seam)) {
      const uint32_t patch = patches.members[side.side / 3].patch;
      if (std::exchange(balances[patch], 0) != 0) closed[patch] = false;
    }
  }
  return closed;
}

// Grows with the angle of (x, y), from -1 to 3.
double PseudoAngle(double x, double y) {
  const double slope = y == 0 ? 0 : y / (std::abs(x) + std::abs(y));
  return x < 0 ? 2 - slope : slope;
}

// Goes round each seam, and joins the faces that look at each other.
void JoinRoundSeams(std::span<const Triangle> triangles, const Patches& patches,
                    DisjointSets& cells, DisjointSets& clusters) {
  const std::vector<bool> self_closed = FindSelfClosed(patches);
  const auto position = [&](uint32_t corner) {
    return Cast<double>(triangles[corner / 3].corners[corner % 3]);
  };
  // The angle, a tie-break, and the face that looks towards greater angles.
  std::vector<std::tuple<double, int, uint32_t>> fan;
  for (size_t seam = 0; seam < patches.seam_count(); ++seam) {
    const SeamSide first = patches.seam(seam).front();
    const Vec3d start = position(first.side);
    const Vec3d along = (position(NextCorner(first.side)) - start) * (first.rising ? 1 : -1);
    const Vec3d u = AnyPerpendicular(along), v = Cross(Normalized(along), u);
    fan.clear();
    for (const SeamSide side : patches.seam(seam)) {
      const int patch = patches.members[side.side / 3].patch;
      if (self_closed[patch]) continue;
      const Vec3d apex = position(OppositeCorner(side.side)) - start;
      const bool rises = Rises(patches, side);
      // Coplanar patches stack as if each were lifted by its number, alike at all their seams.
      fan.emplace_back(PseudoAngle(Dot(apex, u), Dot(apex, v)), rises ? patch + 1 : -patch - 1,
                       2 * patch + (rises ? 0 : 1));
    }
    std::sort(fan.begin(), fan.end());
    for (size_t index = 0; index < fan.size(); ++index) {
      const uint32_t face = std::get<2>(fan[index]);
      const uint32_t next = std::get<2>(fan[(index + 1) % fan.size()]);
      cells.Join(face, next ^ 1);
      clusters.Join(face / 2, next / 2);
    }
  }
}

// Of each cluster. It is the cell whose walls enclose the most negative volume.
std::deque<uint32_t> OuterCells(std::span<const PatchMeasure> measures, DisjointSets& cells,
                                DisjointSets& clusters) {
  std::vector<double> volumes(2 * measures.size());
  for (uint32_t patch = 0; patch < measures.size(); ++patch) {
    const uint32_t front = cells.Find(2 * patch), back = cells.Find(2 * patch + 1);
    if (front == back) continue;
    volumes[front] -= measures[patch].volume;
    volumes[back] += measures[patch].volume;
  }
  std::vector<uint32_t> outer(measures.size(), kUnreached);
  for (uint32_t face = 0; face < volumes.size(); ++face) {
    if (cells.Find(face) != face) continue;
    uint32_t& best = outer[clusters.Find(face / 2)];
    if (best == kUnreached || volumes[face] < volumes[best]) best = face;
  }
  std::erase(outer, kUnreached);
  return {outer.begin(), outer.end()};
}

// How many walls lie between each cell and the outside; a solid cell has an odd number. A double
// wall of a solid cell does not count, since it is where two bodies touch.
std::vector<uint32_t> CellDepths(std::span<const PatchMeasure> measures, DisjointSets& cells,
                                 std::deque<uint32_t> queue) {
  const auto face_count = static_cast<uint32_t>(2 * measures.size());
  std::vector<uint32_t> next_face(face_count, kUnreached), depths(face_count, kUnreached);
  for (uint32_t face = 0; face < face_count; ++face) {
    const uint32_t cell = cells.Find(face);
    if (cell != face) next_face[face] = std::exchange(next_face[cell], face);
  }
  for (const uint32_t cell : queue) depths[cell] = 0;
  while (!queue.empty()) {
    const uint32_t cell = queue.front();
    queue.pop_front();
    for (uint32_t face = cell; face != kUnreached; face = next_face[face]) {
      const PatchMeasure& wall = measures[face / 2];
      const bool free = depths[cell] % 2 == 1 && wall.repeats >= wall.originals;
      const uint32_t beyond = cells.Find(face ^ 1), depth = depths[cell] + (free ? 0 : 1);
      if (depth >= depths[beyond]) continue;
      depths[beyond] = depth;
      queue.insert(free ? queue.begin() : queue.end(), beyond);
    }
  }
  return depths;
}

}  // namespace

std::vector<PatchSetting> FindCells(std::span<const Triangle> triangles, const Patches& patches,
                                    std::span<const PatchMeasure> measures) {
  const auto count = static_cast<uint32_t>(measures.size());
  DisjointSets cells(2 * count), clusters(count);
  for (uint32_t patch = 0; patch < count; ++patch) {
    if (patches.flaws[patch].open) cells.Join(2 * patch, 2 * patch + 1);
  }
  JoinRoundSeams(triangles, patches, cells, clusters);
  const std::vector<uint32_t> depths =
      CellDepths(measures, cells, OuterCells(measures, cells, clusters));
  std::vector<PatchSetting> settings(count);
  for (uint32_t patch = 0; patch < count; ++patch) {
    const uint32_t front = cells.Find(2 * patch), back = cells.Find(2 * patch + 1);
    settings[patch] = {clusters.Find(patch), depths[front] % 2 == 1, depths[back] % 2 == 1,
                       front == back};
  }
  return settings;
}

}  // namespace hullwire
