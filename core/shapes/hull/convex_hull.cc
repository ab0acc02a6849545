#include "hullwire/core/shapes/hull/convex_hull.h"

#include <libqhull_r/qhull_ra.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <tuple>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {

double Reach(std::span<const Vec3> points) {
  double squared = 0;
  for (const Vec3& point : points) squared = std::max(squared, LengthSquared(Cast<double>(point)));
  return std::sqrt(squared);
}

Result<PolyhedronFaces> ConvexHull(std::vector<Vec3> points, size_t max_vertices,
                                   size_t vertex_limit) {
  for (Vec3& p : points) p = p + Vec3{0, 0, 0};
  std::sort(points.begin(), points.end(), [](const Vec3& a, const Vec3& b) {
    return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
  });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  const double tolerance = kCookingTolerance * Reach(points) / 2;
  const Vec3d origin = Cast<double>(points[0]);
  const auto farthest = [&](auto measure) {
    Vec3d best{0, 0, 0};
    for (const Vec3& p : points) {
      if (measure(Cast<double>(p) - origin) > measure(best)) best = Cast<double>(p) - origin;
    }
    return best;
  };
  const Vec3d u = farthest([](const Vec3d& p) { return Length(p); });
  const Vec3d v = farthest([&](const Vec3d& p) { return Length(Cross(u, p)); });
  if (Length(Cross(u, v)) <= tolerance * Length(u)) {
    return InvalidArgument("hull.points are collinear or all one point");
  }
  const Vec3d n = Normalized(Cross(u, v));
  const bool flat =
      std::abs(Dot(n, farthest([&](const Vec3d& p) { return std::abs(Dot(n, p)); }))) <= tolerance;
  std::vector<double> coordinates;
  for (const Vec3& point : points) {
    Vec3d p = Cast<double>(point) - origin;
    if (flat) p = p - n * Dot(n, p);
    coordinates.insert(coordinates.end(), {p.x, p.y, p.z});
  }
  // A flat cloud is the base of a pyramid.
  const Vec3d apex = n * Length(u);
  if (flat) coordinates.insert(coordinates.end(), {apex.x, apex.y, apex.z});

  char messages[256];
  FILE* sink = fmemopen(messages, sizeof messages, "w");
  if (sink == nullptr) return ResourceExhausted("hull.points: out of memory");
  qhT state;
  qhT* qh = &state;
  qh_zero(qh, sink);
  char options[] = "qhull";
  const int failed = qh_new_qhull(qh, 3, static_cast<int>(coordinates.size() / 3),
                                  coordinates.data(), False, options, nullptr, sink);
  std::vector<std::pair<std::vector<uint32_t>, Vec3d>> loops;
  for (facetT* f = qh->facet_list; failed == 0 && f->next != nullptr; f = f->next) {
    setT* ring = qh_facet3vertex(qh, f);
    std::vector<uint32_t> loop;
    for (int i = 0; i < qh_setsize(qh, ring); ++i) {
      loop.push_back(qh_pointid(qh, SETelemt_(ring, i, vertexT)->point));
    }
    qh_settempfree(qh, &ring);
    if (std::count(loop.begin(), loop.end(), points.size()) > 0) continue;
    std::reverse(loop.begin(), loop.end());
    const Vec3d normal{f->normal[0], f->normal[1], f->normal[2]};
    loops.emplace_back(loop, normal);
    if (flat) loops.emplace_back(std::vector(loop.rbegin(), loop.rend()), -normal);
  }
  int unfreed = 0;
  qh_freeqhull(qh, False);
  qh_memfreeshort(qh, &unfreed, &unfreed);
  fclose(sink);
  if (failed != 0) return Error{ErrorCode::kInternal, "hull.points could not be cooked"};

  std::vector<uint32_t> used;
  for (auto& [loop, normal] : loops) {
    std::rotate(loop.begin(), std::min_element(loop.begin(), loop.end()), loop.end());
    used.insert(used.end(), loop.begin(), loop.end());
  }
  std::sort(loops.begin(), loops.end(), [](auto& a, auto& b) { return a.first < b.first; });
  std::sort(used.begin(), used.end());
  used.erase(std::unique(used.begin(), used.end()), used.end());
  if (max_vertices != 0 && used.size() > max_vertices) {
    return Error{ErrorCode::kUnimplemented, "hull.max_vertices is not supported"};
  }
  if (used.size() > vertex_limit) {
    return ResourceExhausted("hull.points has a hull of more than " + std::to_string(vertex_limit) +
                             " vertices");
  }
  PolyhedronFaces faces;
  for (const uint32_t index : used) faces.vertices.push_back(points[index]);
  for (const auto& [loop, normal] : loops) {
    faces.face_sizes.push_back(loop.size());
    faces.face_normals.push_back(normal);
    for (const uint32_t index : loop) {
      faces.face_vertices.push_back(std::lower_bound(used.begin(), used.end(), index) -
                                    used.begin());
    }
  }
  return faces;
}

}  // namespace hullwire
