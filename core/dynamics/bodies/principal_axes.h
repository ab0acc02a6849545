#pragma once

#include "hullwire/core/math/symmetric_matrix.h"
#include "hullwire/core/math/turning.h"

namespace hullwire::dynamics {

struct PrincipalAxes {
  Quatd rotation;
  Vec3d values;
};

// By Jacobi's rotations, which need only square roots.
inline PrincipalAxes FindPrincipalAxes(const Symmetric3<double>& matrix) {
  constexpr int kSweeps = 8;
  Quatd rotation{0, 0, 0, 1};
  Symmetric3<double> m = matrix;
  for (int round = 0; round < 3 * kSweeps; ++round) {
    const int axis = round % 3;
    const Vec3d diagonal{m.xx, m.yy, m.zz};
    const double first = diagonal[(axis + 1) % 3], second = diagonal[(axis + 2) % 3];
    const double mixed = Vec3d{m.yz, m.xz, m.xy}[axis];
    if (std::fabs(mixed) <= 1e-15 * (std::fabs(first) + std::fabs(second))) continue;
    const double cotangent = (first - second) / (2 * mixed);
    const double tangent = std::copysign(1.0, cotangent) /
                           (std::fabs(cotangent) + std::sqrt(cotangent * cotangent + 1));
    Vec3d part{0, 0, 0};
    part[axis] = tangent / (1 + std::sqrt(1 + tangent * tangent));
    rotation = Normalized(rotation * Quatd{part.x, part.y, part.z, 1});
    m = Rotate(ToMatrix(Conjugate(rotation)), matrix);
  }
  return {rotation, {m.xx, m.yy, m.zz}};
}

}  // namespace hullwire::dynamics
