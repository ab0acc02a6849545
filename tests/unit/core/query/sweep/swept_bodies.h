// Moving bodies of every kind, each cooked and also described for the oracle.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "hullwire/core/query/sweep/motion.h"
#include "tests/unit/core/oracles/solids.h"

namespace hullwire::testing {

struct SweptShape {
  struct Piece {
    ExactConvex exact;
    uint32_t part;
  };

  SweptShape(const Solid& solid) : shape(solid.shape), pieces{{solid.exact, 0}} {}
  SweptShape(ShapePtr cooked, std::vector<Piece> its_pieces)
      : shape(std::move(cooked)), pieces(std::move(its_pieces)) {}

  static SweptShape Of(const MeshDefinition& mesh);
  // Its up axis is Y.
  static SweptShape Of(const HeightFieldDefinition& field);
  static SweptShape Of(const std::vector<std::pair<SweptShape, Pose>>& children);

  ShapePtr shape;
  std::vector<Piece> pieces;
  // Whether a local point is below a height field. Null for other kinds.
  std::function<bool(const Vec3d&)> covers;
};

// Cells of one unit from the origin along X and Z.
MeshDefinition LevelGrid(uint32_t cells);

struct SweptKind {
  std::string name;
  SweptShape (*make)(Random& random);
};

inline void PrintTo(const SweptKind& kind, std::ostream* out) { *out << kind.name; }

// All nine, each about 1 across.
std::vector<SweptKind> SweptKinds();

struct SweptBody {
  SweptShape shape;
  PoseChange change;

  // Measured from `origin`. It uses libm and Rodrigues' formula, as the core does not.
  Transform At(double fraction, const Vec3d& origin) const;
  double angle() const;
};

SweptBody Standing(const SweptShape& shape, const Pose& pose = {});
SweptBody Sliding(const SweptShape& shape, const Pose& start, const Vec3d& travel);

}  // namespace hullwire::testing
