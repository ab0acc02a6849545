// Patches that meet at seams divide space into cells. This finds which of those are solid.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/shapes/surface/patches.h"
#include "hullwire/core/shapes/surface/surface.h"

namespace hullwire {

struct PatchMeasure {
  // Six times the signed volume between the origin and the patch, wound like its first triangle.
  double volume = 0;
  // The same of its triangles as the user wound them, with their repeats.
  double volume_as_wound = 0;
  uint32_t originals = 0;
  uint32_t repeats = 0;
  uint32_t reversed = 0;
};

struct PatchSetting {
  // The least of the patches that it closes up with.
  uint32_t cluster;
  bool solid_in_front;
  bool solid_behind;
  // Both of its sides face the same cell, so it has a hole or a free edge.
  bool leaks;
};

// One per patch. Each cluster is judged as if it were alone.
std::vector<PatchSetting> FindCells(std::span<const Triangle> triangles, const Patches& patches,
                                    std::span<const PatchMeasure> measures);

}  // namespace hullwire
