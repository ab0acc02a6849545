#include "clients/cli/demo/near_pairs.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hullwire::cli {
namespace {

// Cubic cells no smaller than any sphere, so that two which touch lie in neighbouring cells.
// An empty layer all round gives every sphere its 26 neighbours.
struct Grid {
  size_t side;
  std::vector<size_t> cell_of_sphere;
  // Cell c holds spheres[starts[c]] up to spheres[starts[c + 1]].
  std::vector<uint32_t> starts;
  std::vector<uint32_t> spheres;
};

Grid MakeGrid(std::span<const double> centres, std::span<const double> radii) {
  const auto [low, high] = std::ranges::minmax(centres);
  // The second term keeps the cells about as many as the spheres; the third, above zero. The
  // factor covers rounding in the division below.
  const double cell_size = 1.001 * std::max({2 * std::ranges::max(radii),
                                             (high - low) / std::cbrt(radii.size()), 1e-300});
  Grid grid{static_cast<size_t>((high - low) / cell_size) + 3, {}, {}, {}};
  grid.starts.resize(grid.side * grid.side * grid.side + 1);
  for (size_t sphere = 0; sphere < radii.size(); ++sphere) {
    size_t cell = 0;
    for (const double coordinate : centres.subspan(3 * sphere, 3)) {
      cell = cell * grid.side + static_cast<size_t>((coordinate - low) / cell_size) + 1;
    }
    grid.cell_of_sphere.push_back(cell);
    ++grid.starts[cell];
  }
  std::partial_sum(grid.starts.begin(), grid.starts.end(), grid.starts.begin());
  grid.spheres.resize(radii.size());
  for (uint32_t sphere = 0; sphere < radii.size(); ++sphere) {
    grid.spheres[--grid.starts[grid.cell_of_sphere[sphere]]] = sphere;
  }
  return grid;
}

}  // namespace

std::vector<uint32_t> NearPairs(std::span<const double> centres, std::span<const double> radii) {
  std::vector<uint32_t> pairs;
  if (radii.empty()) return pairs;
  const Grid grid = MakeGrid(centres, radii);
  const auto touch = [&](size_t a, size_t b) {
    const double x = centres[3 * a] - centres[3 * b];
    const double y = centres[3 * a + 1] - centres[3 * b + 1];
    const double z = centres[3 * a + 2] - centres[3 * b + 2];
    return x * x + y * y + z * z <= (radii[a] + radii[b]) * (radii[a] + radii[b]);
  };
  for (uint32_t a = 0; a < radii.size(); ++a) {
    const size_t corner = grid.cell_of_sphere[a] - (grid.side + 1) * grid.side - 1;
    // The 27 cells around a sphere are nine runs of three.
    for (size_t run = 0; run < 9; ++run) {
      const size_t first = corner + (run / 3 * grid.side + run % 3) * grid.side;
      for (uint32_t slot = grid.starts[first]; slot < grid.starts[first + 3]; ++slot) {
        const uint32_t b = grid.spheres[slot];
        if (touch(a, b) && a < b) pairs.insert(pairs.end(), {a, b});
      }
    }
  }
  return pairs;
}

}  // namespace hullwire::cli
