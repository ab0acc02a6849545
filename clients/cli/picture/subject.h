// A pair, ready to draw. Its points are in world axes, but relative to A's position.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/math/vector.h"
#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

// What the daemon said of a pair.
struct ExplainedPair {
  // As it was typed.
  v1::ExplainRequest request;
  std::array<v1::GetShapeResponse, 2> shapes;
  v1::ExplainResponse explanation;
  // For a miss, the closest points.
  v1::Contacts contacts;
};

struct Solid {
  struct Face {
    Vec3d normal;
    std::vector<Vec3d> corners;
  };
  struct Edge {
    Vec3d from, to;
    // Of the faces on either side.
    Vec3d left, right;
  };

  std::vector<Vec3d> vertices;
  std::vector<Edge> edges;
  std::vector<Face> faces;
  // The corners of the vertex, edge or face that makes the deciding axis.
  std::vector<Vec3d> deciding;
};

struct Subject {
  std::array<Solid, 2> solids;
  bool hit = false;
  // The deciding family: 0 for A's faces, 1 for B's, 2 for the edge pairs.
  int family = 0;
  Vec3d axis{};
  double separation = 0;

  double distance = 0;
  Vec3d normal{};
  // The contact's points, on each.
  std::vector<Vec3d> on_a;
  std::vector<Vec3d> on_b;
};

absl::StatusOr<Subject> MakeSubject(const ExplainedPair& pair);

// Of the box around some points.
Vec3d Middle(std::span<const Vec3d> points);
double Radius(std::span<const Vec3d> points);

}  // namespace hullwire::cli
