#include "hullwire/core/shapes/hull/merge_faces.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/hull/normal_cone.h"

namespace hullwire {
namespace {

// A triangle joins a face only if it looks the same way to within 60 degrees. Distance alone would
// let a face wrap round the rim of a very thin plate.
constexpr double kMinFacing = 0.5;

struct Face {
  std::vector<uint32_t> corners;
  Vec3d normal;
};

// Triangles that make a polygon with no vertex inside it.
struct Region {
  std::vector<uint32_t> triangles;
  std::vector<uint32_t> corners;
  Vec3d area_vector;
};

// A set of small numbers that empties in constant time.
class IndexSet {
 public:
  explicit IndexSet(size_t bound) : stamps_(bound) {}
  void Clear() { ++stamp_; }
  bool Has(uint32_t index) const { return stamps_[index] == stamp_; }
  // Whether it was new.
  bool Add(uint32_t index) { return std::exchange(stamps_[index], stamp_) != stamp_; }

 private:
  std::vector<uint32_t> stamps_;
  uint32_t stamp_ = 1;
};

class Merger {
 public:
  Merger(const ConvexMesh& mesh, const CloudFrame& frame, std::span<const Vec3d> vertices,
         const MergeTolerances& tolerances)
      : mesh_(mesh),
        vertices_(vertices),
        tolerances_(tolerances),
        normals_(TriangleNormals(mesh, frame)),
        cones_(VertexCones(mesh, normals_)),
        face_counts_(vertices.size()),
        next_corner_(vertices.size()),
        met_(vertices.size()),
        tried_(mesh.triangle_slots()),
        settled_(mesh.triangle_slots()) {
    for (uint32_t vertex = 0; vertex < vertices.size(); ++vertex) {
      joggled_.push_back(frame.FromLattice(mesh.point(vertex)));
      rounding_ = std::max(rounding_, kPlaneRounding * Length(joggled_.back()));
    }
    for (uint32_t triangle = 0; triangle < mesh.triangle_slots(); ++triangle) {
      const auto [a, b, c] = mesh.corners(triangle);
      area_vectors_.push_back(Cross(vertices[b] - vertices[a], vertices[c] - vertices[a]));
      for (const uint32_t corner : {a, b, c}) ++face_counts_[corner];
    }
  }

  std::vector<Face> Run() {
    std::vector<uint32_t> seeds(mesh_.triangle_slots());
    std::iota(seeds.begin(), seeds.end(), 0);
    std::sort(seeds.begin(), seeds.end(), [&](uint32_t a, uint32_t b) {
      const double of_a = LengthSquared(area_vectors_[a]), of_b = LengthSquared(area_vectors_[b]);
      return of_a != of_b ? of_a > of_b : a < b;
    });
    // A region that fails is grown again, flatter. Each pass tries a triangle once, to stay linear.
    for (const double share : {2.0, 1.0, 0.25, 0x1p-5, 0x1p-10, 0x1p-20}) {
      tried_.Clear();
      bool any_failed = false;
      for (const uint32_t seed : seeds) {
        if (settled_.Has(seed) || !tried_.Add(seed) || !Faces(seed, area_vectors_[seed])) continue;
        const Region region = Grow(seed, share * tolerances_.shortfall);
        if (region.triangles.size() > 1 && !TryToMerge(region)) any_failed = true;
      }
      if (!any_failed) break;
    }
    for (const uint32_t triangle : seeds) {
      if (!settled_.Has(triangle)) KeepAlone(triangle);
    }
    return std::move(faces_);
  }

 private:
  bool Faces(uint32_t triangle, const Vec3d& direction) const {
    return Dot(normals_[triangle], direction) > kMinFacing * Length(direction);
  }

  Vec3d Middle(uint32_t triangle) const {
    const auto [a, b, c] = mesh_.corners(triangle);
    return (vertices_[a] + vertices_[b] + vertices_[c]) / 3;
  }

  // Takes in neighbours whose far corner is new and within `flatness` of the plane so far.
  Region Grow(uint32_t seed, double flatness) {
    Region region{{seed}, {}, area_vectors_[seed]};
    Vec3d middle = Middle(seed);
    double weight = Length(region.area_vector);
    std::vector<uint32_t> border{3 * seed, 3 * seed + 1, 3 * seed + 2};
    met_.Clear();
    for (const uint32_t corner : mesh_.corners(seed)) met_.Add(corner);
    for (size_t done = 0; done < border.size(); ++done) {
      const uint32_t across = mesh_.twin(border[done]);
      const uint32_t triangle = across / 3, apex = mesh_.opposite(across);
      const double height = Dot(region.area_vector, vertices_[apex] - middle);
      if (settled_.Has(triangle) || tried_.Has(triangle) || met_.Has(apex) ||
          std::abs(height) > flatness * Length(region.area_vector) ||
          !Faces(triangle, region.area_vector)) {
        next_corner_[mesh_.target(across)] = mesh_.origin(across);
        continue;
      }
      met_.Add(apex);
      tried_.Add(triangle);
      region.triangles.push_back(triangle);
      region.area_vector = region.area_vector + area_vectors_[triangle];
      const double area = Length(area_vectors_[triangle]);
      weight += area;
      middle = middle + (Middle(triangle) - middle) * (area / weight);
      border.push_back(ConvexMesh::next(across));
      border.push_back(ConvexMesh::next(border.back()));
    }
    region.corners = {mesh_.corners(seed)[0]};
    while (region.corners.size() < region.triangles.size() + 2) {
      region.corners.push_back(next_corner_[region.corners.back()]);
    }
    return region;
  }

  bool TryToMerge(const Region& region) {
    const auto count_faces = [&](int change) {
      for (const uint32_t triangle : region.triangles) {
        for (const uint32_t corner : mesh_.corners(triangle)) face_counts_[corner] -= change;
      }
      for (const uint32_t corner : region.corners) face_counts_[corner] += change;
    };
    count_faces(1);
    const auto is_corner = [&](uint32_t vertex) { return face_counts_[vertex] >= 3; };
    if (std::all_of(region.corners.begin(), region.corners.end(), is_corner)) {
      if (TryPlane(region, region.area_vector)) return true;
      // Beside a sharp edge only a plane right through that edge will do.
      constexpr size_t kMaxOwnPlanes = 8;
      for (size_t index = 0; index < std::min(region.triangles.size(), kMaxOwnPlanes); ++index) {
        if (TryPlane(region, normals_[region.triangles[index]])) return true;
      }
    }
    count_faces(-1);
    return false;
  }

  // The joggled triangle's normal always fits, but the true one is tidier: a level face gets 0 0 1.
  void KeepAlone(uint32_t triangle) {
    const auto [a, b, c] = mesh_.corners(triangle);
    if (!TryPlane({{triangle}, {a, b, c}, area_vectors_[triangle]}, area_vectors_[triangle])) {
      faces_.push_back({{a, b, c}, normals_[triangle]});
    }
  }

  bool TryPlane(const Region& region, const Vec3d& direction) {
    for (const uint32_t triangle : region.triangles) {
      if (!Faces(triangle, direction)) return false;
    }
    const Vec3d normal = Normalized(direction);
    if (!IsConvex(region.corners, normal) || !Supports(region.corners, normal)) return false;
    for (const uint32_t triangle : region.triangles) settled_.Add(triangle);
    faces_.push_back({region.corners, normal});
    return true;
  }

  bool IsConvex(std::span<const uint32_t> corners, const Vec3d& normal) const {
    for (size_t index = 0; index < corners.size(); ++index) {
      const Vec3d& a = vertices_[corners[index]];
      const Vec3d& b = vertices_[corners[(index + 1) % corners.size()]];
      const Vec3d& c = vertices_[corners[(index + 2) % corners.size()]];
      if (Dot(Cross(b - a, c - b), normal) <= 0) return false;
    }
    return true;
  }

  // Each corner, pushed along its cone's axis by the allowed shortfall, must clear the whole mesh
  // along `normal`. If that holds for each face round a vertex, it holds for any blend of their
  // normals, since the support function is convex. So faces can be judged one by one.
  bool Supports(std::span<const uint32_t> corners, const Vec3d& normal) {
    const auto height = [&](uint32_t vertex) { return Dot(normal, joggled_[vertex]); };
    const uint32_t top =
        *std::max_element(corners.begin(), corners.end(),
                          [&](uint32_t a, uint32_t b) { return height(a) < height(b); });
    double ceiling = height(top) + tolerances_.overhang;
    for (const uint32_t corner : corners) {
      const NormalCone& cone = cones_[corner];
      const double rise = cone.cosine > 0 ? tolerances_.shortfall * Dot(normal, cone.axis) : 0;
      ceiling = std::min(ceiling, height(corner) + rise);
    }
    // The vertices above any level are connected, so only those need to be visited.
    const double level = height(top) - rounding_;
    high_ = {top};
    met_.Clear();
    met_.Add(top);
    for (size_t done = 0; done < high_.size(); ++done) {
      if (height(high_[done]) > ceiling) return false;
      mesh_.ForEachLeaving(high_[done], [&](uint32_t side) {
        const uint32_t other = mesh_.target(side);
        if (height(other) >= level && met_.Add(other)) high_.push_back(other);
      });
    }
    return true;
  }

  const ConvexMesh& mesh_;
  std::span<const Vec3d> vertices_;
  MergeTolerances tolerances_;
  double rounding_ = 0;
  std::vector<Vec3d> joggled_;
  // Of the joggled triangles, and of the true ones.
  std::vector<Vec3d> normals_;
  std::vector<Vec3d> area_vectors_;
  std::vector<NormalCone> cones_;
  std::vector<int> face_counts_;
  std::vector<uint32_t> next_corner_;
  std::vector<uint32_t> high_;
  IndexSet met_;
  IndexSet tried_;
  IndexSet settled_;
  std::vector<Face> faces_;
};

}  // namespace

PolyhedronFaces MergeFaces(const ConvexMesh& mesh, const CloudFrame& frame,
                           std::span<const Vec3d> vertices, const MergeTolerances& tolerances) {
  std::vector<Face> faces = Merger(mesh, frame, vertices, tolerances).Run();
  for (auto& [corners, normal] : faces) {
    std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end()), corners.end());
  }
  std::sort(faces.begin(), faces.end(),
            [](const Face& a, const Face& b) { return a.corners < b.corners; });
  PolyhedronFaces merged;
  for (const Vec3d& vertex : vertices) merged.vertices.push_back(Cast<float>(vertex));
  for (const auto& [corners, normal] : faces) {
    merged.face_sizes.push_back(static_cast<uint32_t>(corners.size()));
    merged.face_vertices.insert(merged.face_vertices.end(), corners.begin(), corners.end());
    merged.face_normals.push_back(WithoutNegativeZero(normal));
  }
  return merged;
}

}  // namespace hullwire
