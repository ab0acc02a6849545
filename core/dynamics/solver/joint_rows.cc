#include "hullwire/core/dynamics/solver/joint_rows.h"

namespace hullwire::dynamics {
namespace {

constexpr Matrix3<double> kWorldAxes = kIdentityTransform.rotation;
// Nearer to opposite than this, two axes have no direction between them.
constexpr double kOpposite = 1e-9;

double Twist(const Joint& joint, const Quatd& a, const Quatd& b) {
  const Quatd turn = Conjugate(a) * b;
  const double middle = (joint.lower.value_or(0) + joint.upper.value_or(0)) / 2;
  return middle + Wrapped(2 * AngleOf(turn.x, turn.w) - middle);
}

}  // namespace

Quatd FrameAlong(const Vec3& axis) {
  const Vec3d unit = Normalized(Cast<double>(axis));
  if (unit.x >= 0) return Normalized(Quatd{0, -unit.z, unit.y, 1 + unit.x});
  return Normalized(Quatd{0, unit.z, -unit.y, 1 - unit.x}) * Quatd{0, 1, 0, 0};
}

JointRows::JointRows(const Joint& joint, const JointEnd& a, const JointEnd& b, const Vec3d& between)
    : axis{}, swing_axis{} {
  const auto lock = [&](int place, const Row& row, double error) {
    locks[lock_count] = row;
    errors[lock_count] = error;
    places[lock_count++] = static_cast<uint8_t>(place);
  };
  const Vec3d gap = between + (b.lever - a.lever);
  const Matrix3<double> axes = ToMatrix(a.frame);
  const Vec3d own_axis = Rotate(b.frame, kWorldAxes.x), across = Cross(axes.x, own_axis);
  const JointType type = joint.type;

  if (type == JointType::kSpring) {
    position = Length(gap);
    axis = RowAlong(position > 0 ? gap / position : axes.x, a.lever, b.lever);
    return;
  }
  if (type == JointType::kSlider) {
    const auto along = [&](int i) { return RowAlong(axes[i], a.lever + gap, b.lever); };
    axis = along(0);
    position = Dot(gap, axes.x);
    for (int i = 1; i < 3; ++i) lock(i, along(i), Dot(gap, axes[i]));
  } else {
    for (int i = 0; i < 3; ++i) lock(i, RowAlong(kWorldAxes[i], a.lever, b.lever), gap[i]);
  }

  if (type == JointType::kFixed || type == JointType::kSlider) {
    const Quatd turn = b.frame * Conjugate(a.frame);
    const Vec3d error = VectorPart(turn) * std::copysign(2.0, turn.w);
    for (int i = 0; i < 3; ++i) lock(3 + i, RowAbout(kWorldAxes[i]), error[i]);
    return;
  }
  position = Twist(joint, a.frame, b.frame);
  const double cosine = Dot(axes.x, own_axis);
  axis = RowAbout(1 + cosine > kOpposite ? (axes.x + own_axis) / (1 + cosine) : own_axis);
  if (type == JointType::kHinge) {
    for (int i = 1; i < 3; ++i) lock(3 + i, RowAbout(axes[i]), Dot(across, axes[i]));
  } else if (joint.max_swing) {
    const double sine = Length(across);
    swing = AngleOf(sine, cosine);
    swing_axis = RowAbout(sine > kOpposite ? across / sine : axes.y);
  }
}

}  // namespace hullwire::dynamics
