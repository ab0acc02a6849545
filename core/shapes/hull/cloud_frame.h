#pragma once

#include <span>
#include <vector>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/lattice.h"

namespace hullwire {

// A box around a cloud: x along its length, y across its width, z through its thickness. Mapped
// to the lattice's cube, a needle or a sliver is as round, and as well conditioned, as a rock.
class CloudFrame {
 public:
  explicit CloudFrame(std::span<const Vec3d> points);
  // With z along the given unit vector.
  CloudFrame(std::span<const Vec3d> points, const Vec3d& normal);

  const Vec3d& axis(int index) const { return axes_[index]; }
  const Vec3d& half_extents() const { return half_extents_; }
  double thickness() const { return 2 * half_extents_.z; }
  // The distance between neighbouring lattice points along each axis.
  Vec3d step() const { return half_extents_ / kLatticeUnit; }

  // Along the axes, from the centre of the box.
  Vec3d ToFrame(const Vec3d& local) const { return RotateBack(axes_, local - centre_); }
  Vec3d FromFrame(const Vec3d& in_frame) const { return centre_ + Rotate(axes_, in_frame); }

  LatticePoint ToLattice(const Vec3d& local) const;
  Vec3d FromLattice(const LatticePoint& point) const;
  // The unit normal, in the shape's own space, of a plane with this normal on the lattice.
  Vec3d NormalFromLattice(const Vec3d& normal) const;

  // The points on the lattice, each moved by up to kJoggle of the half extents in a way that
  // depends only on its index, so that no four are coplanar.
  std::vector<LatticePoint> Joggled(std::span<const Vec3d> points) const;

 private:
  void Measure(std::span<const Vec3d> points);

  Matrix3<double> axes_ = kIdentityTransform.rotation;
  Vec3d centre_{0, 0, 0};
  Vec3d half_extents_{0, 0, 0};
};

// Each coordinate times its own factor.
inline Vec3d Stretched(const Vec3d& v, const Vec3d& factors) {
  return {v.x * factors.x, v.y * factors.y, v.z * factors.z};
}

inline Vec3d WithoutNegativeZero(const Vec3d& v) { return v + Vec3d{0, 0, 0}; }

}  // namespace hullwire
