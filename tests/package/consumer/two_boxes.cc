// Prints the signed distance of two cubes, a box and a hull, with nothing but the installed core.
#include <hullwire/core/query/collider.h>
#include <hullwire/core/shapes/cook.h>

#include <iostream>

int main() {
  const auto box = hullwire::Cook(hullwire::BoxDefinition{{1, 1, 1}});
  hullwire::HullDefinition corners;
  for (int corner = 0; corner < 8; ++corner) {
    for (const int axis : {1, 2, 4}) corners.points.push_back(corner & axis ? 1.0f : -1.0f);
  }
  const auto hull = hullwire::Cook(corners);
  if (!box.ok() || !hull.ok()) return 1;

  const hullwire::Shape* shapes[] = {box->get(), hull->get()};
  const double positions[] = {0, 0, 0, 0, 1.75, 0};
  hullwire::CollideQuery query;
  query.bodies.shapes = shapes;
  query.bodies.poses.positions = positions;

  hullwire::CollideResult result;
  if (!hullwire::Collider().Collide(query, result).ok()) return 1;
  for (const float distance : result.contacts.distances) std::cout << distance << '\n';
}
