#include "tests/unit/core/shapes/hull/clouds.h"

#include <cmath>
#include <numbers>

namespace hullwire::testing::clouds {
namespace {

int Below(Random& random, int bound) { return static_cast<int>(random.Below(bound)); }

Cloud Joined(Cloud first, const Cloud& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Cloud Grid(int across) {
  Cloud cloud;
  for (int index = 0; index < across * across * across; ++index) {
    const Vector3<int> cell{index % across, index / across % across, index / across / across};
    cloud.push_back(Cast<double>(cell) / across);
  }
  return cloud;
}

// Rings of latitude, as a modelling program makes a ball.
Cloud Globe(int rings, int sides) {
  Cloud cloud;
  for (int ring = 0; ring <= rings; ++ring) {
    const double angle = std::numbers::pi * ring / rings;
    cloud =
        Joined(cloud, Scaled(Ring(sides, 1), {std::sin(angle), std::sin(angle), std::cos(angle)}));
  }
  return cloud;
}

Cloud BevelledCube(double bevel) {
  const double in = 1 - bevel;
  return Joined(Joined(Scaled(Cube(), {1, in, in}), Scaled(Cube(), {in, 1, in})),
                Scaled(Cube(), {in, in, 1}));
}

Cloud Plain(Random& random) {
  const int sides = 3 + Below(random, Below(random, 4) == 0 ? 100 : 10);
  switch (Below(random, 12)) {
    case 0:
      return Rock(random, 4 + Below(random, 100));
    case 1:
      return WithSurfacePoints(random, Cube(), Below(random, 200));
    case 2:
      return WithSurfacePoints(random, Prism(sides), Below(random, 200));
    case 3:
      return Cone(sides);
    case 4:
      return Joined(Ring(sides, 0), {{0, 0, 1}, {0, 0, -1}});
    case 5:
      return Grid(2 + Below(random, 5));
    case 6:
      return Globe(2 + Below(random, 8), 3 + Below(random, 12));
    case 7:
      return BevelledCube(Magnitude(random, -7.5, -1));
    case 8:
      return Joined(Prism(sides), {{0, 0, 1 + Magnitude(random, -7.5, -5)}});
    case 9:
      return Joined(Scaled(Ring(sides, 1), {Magnitude(random, -7, 0), 1, 1}), Ring(sides, 0));
    case 10: {
      const Cloud corners = Rock(random, 4 + Below(random, 8));
      Cloud clusters;
      for (int copy = 0; copy < 8; ++copy) {
        clusters = Joined(clusters, Shaken(random, corners, Magnitude(random, -7.5, -5.5)));
      }
      return clusters;
    }
    default:
      return Ring(sides, 0);
  }
}

}  // namespace

double Magnitude(Random& random, double low, double high) {
  return std::pow(10, random.Uniform(low, high));
}

Matrix3<double> Rotation(Random& random) {
  const Vec3d x = random.Direction();
  const Vec3d y = Normalized(Cross(x, random.Direction()));
  return {x, y, Cross(x, y)};
}

Cloud Sphere(Random& random, int count) {
  Cloud cloud(count);
  for (Vec3d& point : cloud) point = random.Direction();
  return cloud;
}

Cloud Rock(Random& random, int count) {
  Cloud cloud = Scaled(Sphere(random, count), {1, 0.8, 0.6});
  for (Vec3d& point : cloud) point = point * random.Uniform(0.9, 1);
  return cloud;
}

Cloud Ring(int sides, double z) {
  Cloud cloud;
  for (int side = 0; side < sides; ++side) {
    const double angle = 2 * std::numbers::pi * side / sides;
    cloud.push_back({std::cos(angle), std::sin(angle), z});
  }
  return cloud;
}

Cloud Prism(int sides) { return Joined(Ring(sides, -1), Ring(sides, 1)); }

Cloud Cone(int sides) { return Joined(Ring(sides, -1), {{0, 0, 1}}); }

Cloud Cube() {
  return {{1, 1, -1}, {-1, 1, -1}, {-1, -1, -1}, {1, -1, -1},
          {1, 1, 1},  {-1, 1, 1},  {-1, -1, 1},  {1, -1, 1}};
}

Cloud WithSurfacePoints(Random& random, Cloud prism, int count) {
  const int sides = static_cast<int>(prism.size() / 2);
  for (int added = 0; added < count; ++added) {
    const int side = Below(random, sides);
    const double along = Below(random, 8) == 0 ? 0 : random.Uniform(0, 1);
    Vec3d point = prism[side] + (prism[(side + 1) % sides] - prism[side]) * along;
    const int kind = Below(random, 3);
    if (kind == 0) point = point * random.Uniform(0, 1);
    point.z = kind == 1 ? random.Uniform(-1, 1) : 2 * Below(random, 2) - 1;
    prism.push_back(point);
  }
  return prism;
}

Cloud Scaled(Cloud cloud, const Vec3d& factors) {
  for (Vec3d& p : cloud) p = {p.x * factors.x, p.y * factors.y, p.z * factors.z};
  return cloud;
}

Cloud Moved(Cloud cloud, const Matrix3<double>& rotation, const Vec3d& shift) {
  for (Vec3d& point : cloud) point = Rotate(rotation, point) + shift;
  return cloud;
}

Cloud Shaken(Random& random, Cloud cloud, double noise) {
  for (Vec3d& point : cloud) point = point + random.Direction() * noise;
  return cloud;
}

Cloud Awkward(Random& random) {
  const auto sometimes = [&](int one_in) { return Below(random, one_in) == 0; };
  Cloud cloud = Plain(random);
  if (sometimes(3)) cloud = Moved(cloud, Rotation(random));
  for (int axis = 0; axis < 3; ++axis) {
    Vec3d factors{1, 1, 1};
    if (sometimes(3)) factors[axis] = Magnitude(random, sometimes(2) ? -4 : -7, axis == 0 ? 0 : -3);
    cloud = Scaled(cloud, factors);
  }
  if (sometimes(4)) cloud = Shaken(random, cloud, Magnitude(random, -8, -5));
  if (!sometimes(3)) cloud = Moved(cloud, Rotation(random));
  if (sometimes(4)) {
    const Vec3d away = random.Direction();
    cloud = Moved(cloud, kIdentityTransform.rotation, away * Magnitude(random, -1, 5));
  }
  const double scale = sometimes(2) ? 1 : Magnitude(random, -4, 5);
  return Scaled(cloud, {scale, scale, scale});
}

HullDefinition Define(const Cloud& cloud, uint32_t max_vertices) {
  HullDefinition hull{{}, max_vertices};
  for (const Vec3d& point : cloud) {
    for (int axis = 0; axis < 3; ++axis) hull.points.push_back(static_cast<float>(point[axis]));
  }
  return hull;
}

Cloud PointsOf(const HullDefinition& hull) {
  Cloud cloud;
  for (size_t index = 0; index < hull.points.size(); index += 3) {
    cloud.push_back({hull.points[index], hull.points[index + 1], hull.points[index + 2]});
  }
  return cloud;
}

}  // namespace hullwire::testing::clouds
