#include "hullwire/core/shapes/polyhedron.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <utility>

#include "tests/unit/core/shapes/hull/cooked.h"

namespace hullwire::testing {
namespace {

using ::testing::HasSubstr;

template <class Damage>
std::string Complaint(Damage damage) {
  PolyhedronFaces faces = Polyhedron::Box({1, 2, 3}).faces();
  damage(faces);
  const Result<Polyhedron> polyhedron = Polyhedron::FromFaces(faces);
  return polyhedron.ok() ? "accepted" : polyhedron.error().message;
}

TEST(Polyhedron, SaysWhatIsDamaged) {
  EXPECT_THAT(Complaint([](auto& f) { f.vertices.resize(2); }), HasSubstr("has 2 vertices"));
  EXPECT_THAT(Complaint([](auto& f) { f.face_normals.pop_back(); }), HasSubstr("lengths disagree"));
  EXPECT_THAT(Complaint([](auto& f) { f.face_sizes[0] = ~0U; }), HasSubstr("lengths disagree"));
  EXPECT_THAT(Complaint([](auto& f) { f.vertices.push_back({}); }), HasSubstr("Euler"));
  EXPECT_THAT(Complaint([](auto& f) { f.face_sizes = {2, 6, 4, 4, 4, 4}; }),
              HasSubstr("fewer than three"));
  EXPECT_THAT(Complaint([](auto& f) { f.face_vertices[5] = 8; }), HasSubstr("index out of range"));
  EXPECT_THAT(Complaint([](auto& f) { f.vertices[1].y = NAN; }), HasSubstr("vertex out of range"));
  EXPECT_THAT(Complaint([](auto& f) { f.face_normals[2].x = 0.1; }), HasSubstr("unit length"));
  EXPECT_THAT(Complaint([](auto& f) { f.vertices[1] = f.vertices[0]; }), HasSubstr("no length"));
  EXPECT_THAT(Complaint([](auto& f) { std::swap(f.face_vertices[0], f.face_vertices[2]); }),
              HasSubstr("exactly two faces"));
}

TEST(Polyhedron, ScrambledIndicesAreRefusedOrStillLinkUp) {
  Random random(1);
  int refused = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    PolyhedronFaces faces = Polyhedron::Box({1, 2, 3}).faces();
    for (int change = 0; change <= trial % 3; ++change) {
      const size_t place = random.Below(24);
      std::swap(faces.face_vertices[place], faces.face_vertices[random.Below(24)]);
    }
    const Result<Polyhedron> polyhedron = Polyhedron::FromFaces(faces);
    if (!polyhedron.ok()) {
      ++refused;
      continue;
    }
    for (const HalfEdge& half : polyhedron->half_edges()) {
      ASSERT_EQ(&polyhedron->twin(polyhedron->twin(half)), &half);
      ASSERT_EQ(polyhedron->twin(half).origin, polyhedron->target(half));
    }
  }
  EXPECT_GT(refused, 15'000);
}

TEST(Polyhedron, AnArcRunsBetweenItsFacesNormalsRoundTheOutside) {
  Random random(2);
  for (const clouds::Cloud& cloud :
       {clouds::Cube(), clouds::Rock(random, 30), clouds::Ring(5, 0), clouds::Prism(500),
        clouds::Scaled(clouds::Cone(6), {1, 1, 1e-6})}) {
    const ShapePtr shape = Cooked(clouds::Moved(cloud, clouds::Rotation(random)));
    const Polyhedron& hull = *shape->polyhedron();
    for (uint32_t edge = 0; edge < hull.edge_count(); ++edge) {
      const auto [middle, across, cosine, sine] = hull.Arc(edge);
      const HalfEdge& half = hull.first_half(edge);
      EXPECT_LT(Length(middle * cosine - across * sine - hull.normal(half.face)), 1e-9);
      EXPECT_LT(Length(middle * cosine + across * sine - hull.normal(hull.twin(half).face)), 1e-9);
      EXPECT_NEAR(Length(Cross(middle, across)), 1, 1e-12);
      EXPECT_GT(Dot(middle, hull.vertex(half.origin) - shape->summary().centroid), 0);
    }
  }
}

TEST(Polyhedron, AnArcBetweenCoplanarFacesIsTheirNormal) {
  const Polyhedron square =
      *Polyhedron::FromFaces({.vertices = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
                              .face_sizes = {3, 3, 4},
                              .face_vertices = {2, 0, 1, 0, 2, 3, 0, 3, 2, 1},
                              .face_normals = {{0, 0, 1}, {0, 0, 1}, {0, 0, -1}}});
  const EdgeArc arc = square.Arc(0);
  EXPECT_TRUE((arc.middle == Vec3d{0, 0, 1} && arc.cosine == 1 && arc.sine == 0));
  EXPECT_LT(Length(arc.across - Normalized(Vec3d{-1, 1, 0})), 1e-15);
}

}  // namespace
}  // namespace hullwire::testing
