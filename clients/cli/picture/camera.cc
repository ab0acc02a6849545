#include "clients/cli/picture/camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace hullwire::cli {
namespace {

const Solid& Smaller(const Subject& subject) {
  return subject
      .solids[Radius(subject.solids[0].vertices) < Radius(subject.solids[1].vertices) ? 0 : 1];
}

std::vector<Vec3d> Essentials(const Subject& subject) {
  constexpr double kMostGrowth = 3;
  std::vector<Vec3d> points = Smaller(subject).vertices;
  points.insert(points.end(), subject.on_a.begin(), subject.on_a.end());
  points.insert(points.end(), subject.on_b.begin(), subject.on_b.end());
  std::vector<Vec3d> all = points;
  for (const Solid& solid : subject.solids) {
    all.insert(all.end(), solid.vertices.begin(), solid.vertices.end());
  }
  return Radius(all) <= kMostGrowth * Radius(points) ? all : points;
}

// The unit vector nearest to `wanted` at a right angle to the unit vector `axis`.
Vec3d Across(const Vec3d& axis, const Vec3d& wanted) {
  const Vec3d rest = wanted - axis * Dot(axis, wanted);
  return Length(rest) > 1e-3 * Length(wanted) ? Normalized(rest) : AnyPerpendicular(axis);
}

// `least_size` keeps it from closing in on a single point.
Camera Fit(const Vec3d& towards, const Vec3d& up, std::span<const Vec3d> points, double least_size,
           const Frame& frame, double margin) {
  Camera camera{frame, Cross(up, towards), up, towards};
  Vec3d low{HUGE_VAL, HUGE_VAL, 0}, high = -low;
  for (const Vec3d& point : points) {
    const Vec3d seen{Dot(point, camera.right), Dot(point, up), 0};
    low = Min(low, seen);
    high = Max(high, seen);
  }
  camera.target = camera.right * ((low.x + high.x) / 2) + up * ((low.y + high.y) / 2);
  const Vec3d size = Max(high - low, Vec3d{least_size, least_size, 0});
  camera.scale =
      std::min((frame.width - 2 * margin) / size.x, (frame.height - 2 * margin) / size.y);
  return camera;
}

double Awkwardness(const Subject& subject, const Vec3d& towards) {
  constexpr double kBestTilt = 0.42;
  constexpr double kLeastTilt = 0.35;
  constexpr size_t kFewFaces = 24;
  double cost = 2 * std::abs(std::abs(Dot(towards, subject.normal)) - kBestTilt);
  for (const Solid& solid : subject.solids) {
    if (solid.faces.size() > kFewFaces) continue;
    double least = kLeastTilt;
    for (const Solid::Face& face : solid.faces)
      least = std::min(least, std::abs(Dot(towards, face.normal)));
    cost += kLeastTilt - least;
  }
  return cost;
}

}  // namespace

Dot2 Camera::operator()(const Vec3d& point) const {
  const Vec3d offset = (point - target) * scale;
  return {frame.centre().x + Dot(offset, right), frame.centre().y - Dot(offset, up)};
}

Outline Camera::operator()(std::span<const Vec3d> points) const {
  Outline dots;
  dots.reserve(points.size());
  for (const Vec3d& point : points) dots.push_back((*this)(point));
  return dots;
}

Camera Overview(const Subject& subject, const Frame& frame) {
  // Nothing says which way is up, but things rest on each other along it.
  const bool z_is_up = std::abs(subject.normal.z) > std::sqrt(0.5);
  const Vec3d up = z_is_up ? Vec3d{0, 0, 1} : Vec3d{0, 1, 0};
  const Vec3d front = z_is_up ? Vec3d{0, -1, 0} : Vec3d{0, 0, 1};
  constexpr double kDegree = std::numbers::pi / 180;
  Vec3d best{};
  double least = HUGE_VAL;
  for (int turn = -180; turn < 180; turn += 5) {
    const Vec3d level = front * std::cos(turn * kDegree) + Vec3d{std::sin(turn * kDegree), 0, 0};
    const Vec3d towards = level * std::cos(25 * kDegree) + up * std::sin(25 * kDegree);
    // Other things being equal, the customary view.
    const double cost = Awkwardness(subject, towards) + std::abs(turn - 30) / 720.0;
    if (cost < least) {
      least = cost;
      best = towards;
    }
  }
  const double size = Radius(Smaller(subject).vertices);
  return Fit(best, Across(best, up), Essentials(subject), size, frame, 56);
}

Camera SideView(const Subject& subject, const Camera& overview, const Frame& frame) {
  // Along an edge of the deciding face, or A's deciding edge, so that it shows as a corner.
  const std::vector<Vec3d>& feature = subject.solids[subject.family % 2].deciding;
  Vec3d along = overview.towards;
  double best = -1;
  for (size_t i = 0; i < feature.size(); ++i) {
    const Vec3d edge = Across(subject.axis, feature[(i + 1) % feature.size()] - feature[i]);
    const double agreement = Dot(edge, overview.towards);
    if (std::abs(agreement) <= best) continue;
    best = std::abs(agreement);
    along = agreement < 0 ? -edge : edge;
  }
  const Vec3d up = Dot(subject.axis, overview.up) < -0.5 ? -subject.axis : subject.axis;
  const double size = Radius(Smaller(subject).vertices);
  return Fit(Across(up, along), up, Essentials(subject), size, frame, 26);
}

Camera ContactView(const Subject& subject, const Camera& side, const Frame& frame) {
  const Vec3d towards = Dot(subject.normal, side.up) < 0 ? -subject.normal : subject.normal;
  const double size = Radius(Smaller(subject).vertices);
  return Fit(towards, Across(towards, -side.towards), subject.on_a, size, frame, 44);
}

}  // namespace hullwire::cli
