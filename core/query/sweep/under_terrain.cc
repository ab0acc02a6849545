#include "hullwire/core/query/sweep/under_terrain.h"

#include <bit>
#include <limits>
#include <span>

#include "hullwire/core/query/sweep/box_probe.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/surface/height_surface.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerSlice = 60, kWorkPerNode = 25, kWorkPerTriangle = 30;

// One point of one body, and one height field of the other.
struct Passage {
  const Shape& field;
  const Transform* field_in_body;
  bool field_is_a;
  Vec3d point_in_body;
};

class PassageSearch {
 public:
  PassageSearch(const PairMotion& motion, const Window& window, Allowance& allowance,
                uint64_t& work)
      : motion_(motion), window_(window), allowance_(allowance), work_(work) {}

  const std::optional<Window>& first() const { return first_; }

  void SearchBodies(const Shape& terrain, const Shape& other, bool terrain_is_a) {
    if (terrain.kind() == ShapeKind::kHeightField)
      SearchField(terrain, nullptr, terrain_is_a, other);
    if (terrain.compound() == nullptr) return;
    for (const uint32_t index : terrain.compound()->height_field_leaves()) {
      const CompoundLeaf& leaf = terrain.compound()->leaves()[index];
      SearchField(*leaf.shape, &leaf.in_compound, terrain_is_a, other);
    }
  }

 private:
  void SearchField(const Shape& field, const Transform* in_body, bool is_a, const Shape& other) {
    const auto search_pieces = [&](const Shape& shape, const Transform& place) {
      if (shape.is_convex()) {
        Search({field, in_body, is_a, Apply(place, shape.convex().points[0])}, window_);
        return;
      }
      for (const Vec3& point : shape.surface()->piece_points()) {
        if (allowance_.IsSpent(work_)) return;
        Search({field, in_body, is_a, Apply(place, Cast<double>(point))}, window_);
      }
    };
    if (other.compound() == nullptr) return search_pieces(other, kIdentityTransform);
    for (const CompoundLeaf& leaf : other.compound()->leaves()) {
      if (allowance_.IsSpent(work_)) return;
      search_pieces(*leaf.shape, leaf.in_compound);
    }
  }

  Instant SeenFromField(const Passage& passage, double fraction) const {
    const Instant bodies = motion_.At(fraction);
    return (passage.field_is_a ? bodies : bodies.Swapped()).OfParts(passage.field_in_body, nullptr);
  }

  // A curved path is halved for as long as its straight stand-in may pass below a triangle.
  void Search(const Passage& passage, Window slice) {
    slice.end = Min(slice.end, window_.end);
    if (!(slice.length() > 0) || allowance_.IsSpent(work_)) return;
    work_ += kWorkPerSlice;
    const Instant middle = SeenFromField(passage, slice.middle());
    const StraightPath path(middle, passage.point_in_body, slice.length() / 2);
    const auto& surface = static_cast<const HeightSurface&>(*passage.field.surface());
    if (surface.tree().nodes().empty() || StaysOverWholeField(surface, path, slice)) return;
    const BoxProbe probe(middle, slice, {passage.point_in_body, {0, 0, 0}}, nullptr,
                         passage.field.summary().reach, motion_.blur());
    if (Descend({passage, surface, path, probe, slice}, 0)) return;
    Search(passage, {slice.start, slice.middle()});
    Search(passage, {slice.middle(), slice.end});
  }

  static bool StaysOverWholeField(const HeightSurface& surface, const StraightPath& path,
                                  const Window& slice) {
    const HeightGrid& grid = surface.grid();
    const ShapeSummary& summary = surface.summary();
    const auto stays = [&](int axis) {
      const double reach = Abs(path.velocity[axis]) * slice.length() / 2 + path.stray;
      return path.middle[axis] - reach > summary.bounds_min[axis] &&
             path.middle[axis] + reach < summary.bounds_max[axis];
    };
    return summary.face_count == 2 * (grid.rows() - 1) * (grid.columns() - 1) && stays(0) &&
           stays(grid.row_axis());
  }

  struct Trial {
    const Passage& passage;
    const HeightSurface& surface;
    const StraightPath& path;
    const BoxProbe& probe;
    Window slice;
  };

  // Returns false if the path strays too far to tell.
  bool Descend(const Trial& trial, uint32_t child) {
    if (allowance_.IsSpent(work_)) return true;
    if ((child & kLeafBit) != 0) {
      Triangle triangles[kMaxLeafTriangles];
      const size_t count = trial.surface.ReadLeaf(child, triangles);
      for (const Triangle& triangle : std::span(triangles, count)) {
        const Window below = TimeBelow(trial, triangle);
        if (!(below.length() > 0)) continue;
        if (trial.path.stray > motion_.Arrival(0)) return false;
        Confirm(trial, below);
      }
      return true;
    }
    work_ += kWorkPerNode;
    const TreeNode& node = trial.surface.tree().nodes()[child];
    Vec3x4 min = LoadVectors(node.min);
    min[trial.surface.grid().up] = std::numeric_limits<float>::lowest();
    const Window open{trial.slice.start, Min(trial.slice.end, window_.end)};
    const Mask4 met = trial.probe.SlabsFor(open, 0).Meet(min, LoadVectors(node.max)).met;
    for (unsigned lanes = met.bits(); lanes != 0; lanes &= lanes - 1) {
      if (!Descend(trial, node.children[std::countr_zero(lanes)])) return false;
    }
    return true;
  }

  Window TimeBelow(const Trial& trial, const Triangle& triangle) {
    work_ += kWorkPerTriangle;
    Window below{trial.slice.start, Min(trial.slice.end, window_.end)};
    const auto keep_behind = [&](const Vec3d& outward, const Vec3d& point) {
      const double slack = (trial.path.stray + motion_.blur()) * Length(outward);
      const double height = Dot(outward, trial.path.middle - point) - slack;
      const double rising = Dot(outward, trial.path.velocity);
      if (rising > 0) below.end = Min(trial.slice.middle() - height / rising, below.end);
      if (rising < 0) below.start = Max(trial.slice.middle() - height / rising, below.start);
      if (rising == 0 && height > 0) below.end = -1;
    };
    const auto corner = [&](int index) { return Cast<double>(triangle.corners[index % 3]); };
    Vec3d up{0, 0, 0};
    up[trial.surface.grid().up] = 1;
    keep_behind(Cross(corner(1) - corner(0), corner(2) - corner(0)), corner(0));
    for (int side = 0; side < 3; ++side) {
      keep_behind(Cross(corner(side + 1) - corner(side), up), corner(side));
    }
    return below;
  }

  // At the very start of its time below a triangle, rounding may leave the point outside.
  void Confirm(const Trial& trial, const Window& below) {
    for (double later = motion_.Arrival(0) / Length(trial.path.velocity);
         later > 0 && later < below.length(); later *= 2) {
      const Transform in_field = SeenFromField(trial.passage, below.start + later).b_in_a;
      if (trial.surface.Encloses(Apply(in_field, trial.passage.point_in_body), work_)) {
        first_ = {below.start, below.start + later};
        window_.end = below.start;
        return;
      }
    }
  }

  const PairMotion& motion_;
  Window window_;
  Allowance& allowance_;
  uint64_t& work_;
  std::optional<Window> first_;
};

}  // namespace

std::optional<Window> FirstPassageUnderTerrain(const Shape& a, const Shape& b,
                                               const PairMotion& motion, const Window& window,
                                               Allowance& allowance, uint64_t& work) {
  PassageSearch search(motion, window, allowance, work);
  search.SearchBodies(a, b, true);
  search.SearchBodies(b, a, false);
  return search.first();
}

}  // namespace hullwire
