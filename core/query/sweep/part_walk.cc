#include "hullwire/core/query/sweep/part_walk.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <span>

#include "hullwire/core/query/sweep/box_probe.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/surface/surface.h"
#include "hullwire/core/spatial/tree_walk.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerProbe = 60, kWorkPerTest = 25, kWorkPerSlice = 80;
// A slice of time is halved while its probe strays by more than these shares of both boxes' sizes.
constexpr double kStrayOfOpened = 0.5, kStrayOfProbe = 0.05;
constexpr double kShortestSlice = 1.0 / 4096;

// A piece of one body: a convex part, or a node or leaf of a shape's tree.
struct Branch {
  const Shape* shape;
  const Transform* in_body;
  // Null unless it is a convex part.
  const Convex* convex;
  // As in TreeNode::children.
  uint32_t child;
  // The body's own part, once that is known.
  uint32_t number;
  CentredBox box;

  static Branch Whole(const Shape& shape, const Transform* in_body, uint32_t number) {
    const Vec3d &min = shape.summary().bounds_min, &max = shape.summary().bounds_max;
    return {&shape, in_body, shape.is_convex() ? &shape.convex() : nullptr,
            0,      number,  {(min + max) * 0.5, (max - min) * 0.5}};
  }

  MovingPart part() const {
    return {*convex, shape->polytope(), in_body, number,
            !shape->is_convex() && shape->summary().solid};
  }
  double size_squared() const { return LengthSquared(box.half_extents); }
};

// A stretch of time, and how the bodies stand in the middle of it.
struct Slice {
  Window window;
  Instant middle;
};

struct FourChildren {
  Vec3x4 min;
  Vec3x4 max;
  // Null unless they are triangles.
  const Vec3x4 (*corners)[3];
  // The index of the child in the first lane, and how many lanes are used.
  uint32_t first;
  size_t count;
};

// The children of a branch that the probe may meet, in the order in which to try them.
struct Candidates {
  struct Candidate {
    float rank;
    uint32_t index;
    Window window;
  };

  void Insert(const Candidate& candidate) {
    size_t at = count++;
    for (; at > 0 && candidate.rank < sorted[at - 1].rank; --at) sorted[at] = sorted[at - 1];
    sorted[at] = candidate;
  }

  Candidate sorted[kMaxLeafTriangles];
  size_t count = 0;
};

CentredBox BoxBetween(const Vec3& min, const Vec3& max) {
  return {(Cast<double>(min) + Cast<double>(max)) * 0.5,
          (Cast<double>(max) - Cast<double>(min)) * 0.5};
}

class PartWalk {
 public:
  PartWalk(const PairMotion& motion, const WalkGoal& goal, PartVisitor visit, Allowance& allowance,
           uint64_t& work)
      : motion_(motion), goal_(goal), visit_(visit), allowance_(allowance), work_(work) {}

  void VisitInNewSlice(const Branch& a, const Branch& b, Window window) {
    window.end = Min(window.end, goal_.window.end);
    if (window.length() < 0 || IsOver()) return;
    work_ += kWorkPerSlice;
    Visit(a, b, {window, motion_.At(window.middle())}, window, nullptr);
  }

 private:
  // One branch is opened, and its children are tested against the box of the other.
  struct Opening {
    bool opens_a;
    const Branch& other;
    const Slice& slice;
    const BoxProbe& probe;
  };

  bool IsOver() { return goal_.reached || allowance_.IsSpent(work_); }

  // `last` is the opening that one of the two came from, if that was in the same frame and slice.
  void Visit(const Branch& a, const Branch& b, const Slice& slice, const Window& window,
             const Opening* last) {
    if (a.convex != nullptr && b.convex != nullptr) {
      visit_({a.part(), b.part(), motion_}, window);
      return;
    }
    const bool opens_a =
        b.convex != nullptr || (a.convex == nullptr && a.size_squared() >= b.size_squared());
    const Branch &opened = opens_a ? a : b, &other = opens_a ? b : a;
    if (last != nullptr && last->opens_a == opens_a) {
      Open(opened, *last, window);
      return;
    }
    work_ += kWorkPerProbe;
    const Instant of_parts = slice.middle.OfParts(a.in_body, b.in_body);
    const auto probe_with = [&](const MovingPart* part) {
      return BoxProbe(opens_a ? of_parts : of_parts.Swapped(), slice.window, other.box, part,
                      opened.shape->summary().reach, motion_.blur());
    };
    if (other.convex == nullptr) {
      Open(opened, {opens_a, other, slice, probe_with(nullptr)}, window);
    } else {
      const MovingPart part = other.part();
      Open(opened, {opens_a, other, slice, probe_with(&part)}, window);
    }
  }

  void Open(const Branch& opened, const Opening& opening, const Window& window) {
    const Slice& slice = opening.slice;
    const Branch& other = opening.other;
    const Branch &a = opening.opens_a ? opened : other, &b = opening.opens_a ? other : opened;
    const double stray_squared = opening.probe.stray() * opening.probe.stray();
    if (stray_squared > kStrayOfOpened * kStrayOfOpened * opened.size_squared() &&
        stray_squared > kStrayOfProbe * kStrayOfProbe * other.size_squared() &&
        slice.window.length() > kShortestSlice) {
      if (2 * window.length() <= slice.window.length()) {
        VisitInNewSlice(a, b, window);
      } else {
        VisitInNewSlice(a, b, {window.start, window.middle()});
        VisitInNewSlice(a, b, {window.middle(), window.end});
      }
    } else if ((opened.child & kLeafBit) != 0) {
      OpenLeaf(opened, opening, window);
    } else if (SlabsSuffice(opened, opening)) {
      WalkSurface(opened, opening, window);
    } else {
      OpenNode(opened, opening, window);
    }
  }

  // A convex part that slides over a surface, and is neither slanted nor far from what it seeks.
  bool SlabsSuffice(const Branch& opened, const Opening& opening) const {
    return opening.other.convex != nullptr && opened.shape->surface() != nullptr &&
           opening.probe.stray() == 0 && !opening.probe.is_slanted() && !goal_.closest_first &&
           goal_.distance * goal_.distance <= opening.other.size_squared();
  }

  void WalkSurface(const Branch& opened, const Opening& opening, const Window& window) {
    const BoxProbe::Slabs slabs = opening.probe.SlabsFor(window, goal_.distance);
    float latest = slabs.end[0];
    const auto entry_times = [&](const TreeNode& node) {
      work_ += kWorkPerTest / 2;
      const BoxProbe::Meetings meetings = slabs.Meet(LoadVectors(node.min), LoadVectors(node.max));
      return Select(meetings.met, meetings.start, Float4(std::numeric_limits<float>::infinity()));
    };
    Branch leaf{opened.shape, opened.in_body, nullptr, 0, opened.number, {}};
    const auto open_leaf = [&](uint32_t child) {
      leaf.child = child;
      OpenLeaf(leaf, opening, {window.start, Min(window.end, goal_.window.end)});
      latest = opening.probe.Time(Min(window.end, goal_.window.end), kBoundsClearance);
      return !IsOver();
    };
    WalkTree(opened.shape->surface()->tree(), latest, entry_times, open_leaf, opened.child);
  }

  void Test(const FourChildren& children, const Branch& opened, const Opening& opening,
            const Window& window, Candidates& out) {
    const auto& [min, max, corners, first, count] = children;
    work_ += kWorkPerTest;
    const BoxProbe& probe = opening.probe;
    const unsigned used = (1U << count) - 1;
    BoxProbe::Meetings meetings = probe.SlabsFor(window, goal_.distance).Meet(min, max);
    if ((meetings.met.bits() & used) == 0) return;
    // Along A's axes alone, a slanted box or a wide margin takes in too much of a small node.
    const double sixteenth = opened.size_squared() / 16;
    if (probe.is_slanted() && opening.other.size_squared() > sixteenth) {
      probe.NarrowByOwnAxes(min, max, goal_.distance, meetings);
    }
    if (corners != nullptr) probe.NarrowByTriangles(*corners, goal_.distance, meetings);
    Float4 rank = meetings.start;
    if (goal_.closest_first || goal_.distance * goal_.distance > sixteenth) {
      work_ += kWorkPerTest;
      const Float4 least = probe.LeastDistance(min, max, meetings);
      meetings.met = meetings.met & (least <= static_cast<float>(goal_.distance));
      if (goal_.closest_first) rank = least;
    }
    for (unsigned lanes = meetings.met.bits() & used; lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      out.Insert({rank[lane],
                  first + lane,
                  {Max(probe.Fraction(meetings.start[lane]), window.start),
                   Min(probe.Fraction(meetings.end[lane]), window.end)}});
    }
  }

  // Whether it is worth a visit after all that was found since its test. Shortens its window.
  bool IsOpen(Candidates::Candidate& candidate) {
    candidate.window.end = Min(candidate.window.end, goal_.window.end);
    return candidate.window.length() >= 0 &&
           !(goal_.closest_first && candidate.rank > goal_.distance) && !IsOver();
  }

  void VisitChild(const Branch& child, const Opening& opening, const Window& window,
                  bool same_frame) {
    Visit(opening.opens_a ? child : opening.other, opening.opens_a ? opening.other : child,
          opening.slice, window, same_frame ? &opening : nullptr);
  }

  void OpenNode(const Branch& opened, const Opening& opening, const Window& window) {
    const Compound* const compound = opened.shape->compound();
    const std::span<const TreeNode> nodes =
        (compound != nullptr ? compound->tree() : opened.shape->surface()->tree()).nodes();
    if (nodes.empty()) return;
    const TreeNode& node = nodes[opened.child];
    Candidates found;
    Test({LoadVectors(node.min), LoadVectors(node.max), nullptr, 0, kTreeWidth}, opened, opening,
         window, found);
    for (auto& candidate : std::span(found.sorted, found.count)) {
      if (!IsOpen(candidate)) continue;
      const uint32_t lane = candidate.index, child = node.children[lane];
      if (compound != nullptr && (child & kLeafBit) != 0) {
        const CompoundLeaf& leaf = compound->leaves()[child & ~kLeafBit];
        VisitChild(Branch::Whole(*leaf.shape, &leaf.in_compound, leaf.part), opening,
                   candidate.window, false);
        continue;
      }
      const CentredBox box = BoxBetween({node.min[0][lane], node.min[1][lane], node.min[2][lane]},
                                        {node.max[0][lane], node.max[1][lane], node.max[2][lane]});
      VisitChild({opened.shape, opened.in_body, nullptr, child, opened.number, box}, opening,
                 candidate.window, true);
    }
  }

  void OpenLeaf(const Branch& opened, const Opening& opening, const Window& window) {
    Triangle triangles[kMaxLeafTriangles];
    const size_t count = opened.shape->surface()->ReadLeaf(opened.child, triangles);
    Candidates found;
    for (uint32_t first = 0; first < count; first += kTreeWidth) {
      const auto gather = [&](int corner) {
        const auto of = [&](size_t lane) -> const Vec3& {
          return triangles[std::min(first + lane, count - 1)].corners[corner];
        };
        const Vec3 &p = of(0), &q = of(1), &r = of(2), &s = of(3);
        return Vec3x4{{p.x, q.x, r.x, s.x}, {p.y, q.y, r.y, s.y}, {p.z, q.z, r.z, s.z}};
      };
      const Vec3x4 corners[3] = {gather(0), gather(1), gather(2)};
      const auto& [p, q, r] = corners;
      Test({Min(Min(p, q), r), Max(Max(p, q), r), &corners, first,
            std::min<size_t>(count - first, kTreeWidth)},
           opened, opening, window, found);
    }
    for (auto& candidate : std::span(found.sorted, found.count)) {
      if (!IsOpen(candidate)) continue;
      const Triangle& triangle = triangles[candidate.index];
      const auto& [p, q, r] = triangle.corners;
      const Convex convex = Convex::Triangle(Cast<double>(p), Cast<double>(q), Cast<double>(r));
      const uint32_t number = opened.in_body != nullptr ? opened.number : triangle.part;
      VisitChild({opened.shape, opened.in_body, &convex, 0, number,
                  BoxBetween(Min(Min(p, q), r), Max(Max(p, q), r))},
                 opening, candidate.window, true);
    }
  }

  const PairMotion& motion_;
  const WalkGoal& goal_;
  PartVisitor visit_;
  Allowance& allowance_;
  uint64_t& work_;
};

}  // namespace

void WalkParts(const Shape& a, const Shape& b, const PairMotion& motion, const WalkGoal& goal,
               PartVisitor visit, Allowance& allowance, uint64_t& work) {
  PartWalk(motion, goal, visit, allowance, work)
      .VisitInNewSlice(Branch::Whole(a, nullptr, 0), Branch::Whole(b, nullptr, 0), goal.window);
}

}  // namespace hullwire
