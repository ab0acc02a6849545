#include "hullwire/core/shapes/hull/mass_properties.h"

#include <cstdint>

namespace hullwire {

MassProperties ComputeMassProperties(const Polyhedron& polyhedron) {
  // Measuring from a point inside keeps the terms positive and small, wherever the origin is.
  Vec3d inside{0, 0, 0};
  for (const Vec3& vertex : polyhedron.vertices()) inside = inside + Cast<double>(vertex);
  inside = inside / polyhedron.vertex_count();

  // Sums the tetrahedra from there to each face's fan, or the triangles of a polygon's one fan.
  const bool flat = polyhedron.flat();
  double total = 0;
  Vec3d moment{0, 0, 0};
  for (uint32_t face = 0; face < (flat ? 1 : polyhedron.face_count()); ++face) {
    const auto sides = polyhedron.sides(face);
    const Vec3d a = polyhedron.vertex(sides[0].origin) - inside;
    for (size_t corner = 2; corner < sides.size(); ++corner) {
      const Vec3d b = polyhedron.vertex(sides[corner - 1].origin) - inside;
      const Vec3d c = polyhedron.vertex(sides[corner].origin) - inside;
      const double weight = Dot(Cross(b - a, c - a), flat ? polyhedron.normal(face) : a);
      total += weight;
      moment = moment + (a + b + c) * weight;
    }
  }
  if (!(total > 0)) return {0, inside};
  return {flat ? 0 : total / 6, inside + moment / (total * (flat ? 3 : 4))};
}

}  // namespace hullwire
