// A shell is the skin of one body or cavity of a solid mesh.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/base/column.h"
#include "hullwire/core/shapes/surface/patches.h"
#include "hullwire/core/shapes/surface/surface.h"

namespace hullwire {

// How a triangle counts towards the inside of its mesh.
enum class Skin : uint8_t {
  // It is collapsed, a repeat, or a wall within a body.
  kNone,
  // Those of one shell have no boundary, so every ray gives the same winding number.
  kSealed,
  // Of a shell with holes.
  kLeaky,
};

inline constexpr uint32_t kNoShell = ~0U;

struct Shells {
  // One of each per triangle. A collapsed one has kNoShell.
  std::vector<Skin> skins;
  Column<uint32_t> of_triangle;
  // One per shell.
  std::vector<bool> leaky;

  uint32_t count() const { return static_cast<uint32_t>(leaky.size()); }
};

struct ShellPlan {
  Shells shells;
  // One per triangle. After these turns each sealed shell faces away from what it encloses, and
  // each leaky one is wound like most of its triangles were.
  std::vector<bool> turns;
};

ShellPlan PlanShells(std::span<const Triangle> triangles, const Patches& patches);

}  // namespace hullwire
