#include "hullwire/core/shapes/hull/qhull_triangles.h"

#include <libqhull_r/qhull_ra.h>

#include <array>
#include <cstdio>
#include <memory>
#include <string>
#include <utility>

namespace hullwire {
namespace {

// Qhull's state. Its messages go to a small buffer, since a null stream means stderr to it.
class Qhull {
 public:
  Qhull() : sink_(fmemopen(messages_.data(), messages_.size(), "w")) { qh_zero(&state_, sink_); }
  ~Qhull() {
    int unfreed_blocks = 0, unfreed_bytes = 0;
    qh_freeqhull(&state_, False);
    qh_memfreeshort(&state_, &unfreed_blocks, &unfreed_bytes);
    if (sink_ != nullptr) std::fclose(sink_);
  }
  Qhull(const Qhull&) = delete;
  Qhull& operator=(const Qhull&) = delete;

  // `coordinates` must outlive this.
  bool Run(std::vector<double>& coordinates, std::string command) {
    return sink_ != nullptr &&
           qh_new_qhull(&state_, 3, static_cast<int>(coordinates.size() / 3), coordinates.data(),
                        False, command.data(), nullptr, sink_) == 0;
  }

  std::vector<Corners> Triangles() {
    std::vector<Corners> triangles;
    triangles.reserve(state_.num_facets);
    for (const facetT* facet = state_.facet_list; facet->next != nullptr; facet = facet->next) {
      Corners corners{};
      for (int corner = 0; corner < 3; ++corner) {
        corners[corner] = qh_pointid(&state_, SETelemt_(facet->vertices, corner, vertexT)->point);
      }
      if (facet->toporient != 0) std::swap(corners[0], corners[1]);
      triangles.push_back(corners);
    }
    return triangles;
  }

 private:
  std::array<char, 64> messages_{};
  FILE* sink_;
  qhT state_;
};

}  // namespace

std::vector<Corners> QhullTriangles(std::span<const LatticePoint> points, size_t max_vertices) {
  std::vector<double> coordinates;
  coordinates.reserve(3 * points.size());
  for (const LatticePoint& point : points) {
    const Vec3d scaled = Cast<double>(point) / kLatticeUnit;
    coordinates.insert(coordinates.end(), {scaled.x, scaled.y, scaled.z});
  }
  // Q0: no merging. Pp: no precision reports. TAn: stop n vertices after the first four.
  const auto qhull = std::make_unique<Qhull>();
  if (!qhull->Run(coordinates, "qhull Q0 Pp TA" + std::to_string(max_vertices - 4))) return {};
  return qhull->Triangles();
}

}  // namespace hullwire
