#include "hullwire/core/query/parts/near_pairs.h"

#include <bit>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/parts/surface_walk.h"
#include "hullwire/core/query/parts/triangle_gaps.h"
#include "hullwire/core/spatial/tree_walk.h"

namespace hullwire::parts {
namespace {

constexpr uint64_t kWorkPerDescent = 40;
constexpr uint64_t kWorkPerStep = 25;

// Bounds along the tree's axes with this much more area than a box's own prune too little.
constexpr float kLooseBounds = 3;

constexpr int kA = 0, kB = 1;

// A node or a leaf of a body's tree. A convex shape is one leaf.
struct Branch {
  uint32_t child;
  AxisBox<float> box;

  bool is_leaf() const { return (child & kLeafBit) != 0; }
  float size() const { return box.half.x + box.half.y + box.half.z; }
};

struct BranchPair {
  // The square of a bound on their gap.
  float score;
  Branch of[2];
};

Branch Root(const Body& body) { return {body.shape->is_convex() ? kLeafBit : 0, body.CoreBox()}; }

struct LeafTriangles {
  uint32_t leaf = kNoChild;
  size_t count;
  Triangle each[kMaxLeafTriangles];
  FourTriangles fours[kMaxLeafTriangles / 4];

  void Read(const Surface& surface, uint32_t wanted) {
    if (leaf == wanted) return;
    leaf = wanted;
    count = surface.ReadLeaf(leaf, each);
    for (size_t i = 0; i < count; i += 4) fours[i / 4] = FourTriangles::Load(each + i, count - i);
  }
};

// A walk down two trees whose frames stay the same. At a compound's leaf it starts another.
class Descent {
 public:
  Descent(const Body& a, const Body& b, NearSearch& search, PartWorkspace& workspace,
          FunctionRef<void(const NearPair&)> visit)
      : b_in_a_(Inverse(a.place) * b.place), search_(search), workspace_(workspace), visit_(visit) {
    const Vec3d offset = Abs(b_in_a_.translation);
    padding_ = a.radius() + b.radius() +
               kBoundsSlack * (a.shape->summary().reach + b.shape->summary().reach +
                               (offset.x + offset.y + offset.z));
    sides_[kA].body = &a;
    sides_[kB].body = &b;
    if (!a.shape->is_convex()) sides_[kA].Open(b_in_a_);
    if (!b.shape->is_convex()) sides_[kB].Open(Inverse(b_in_a_));
    Refresh();
  }

  void Run(const BranchPair& first) {
    for (const Side& side : sides_) {
      if (!side.body->shape->is_convex() && side.nodes.empty()) return;
    }
    workspace_.convex.work += kWorkPerDescent;
    WalkStack<BranchPair, 2> stack(first);
    while (!stack.empty() && !search_.done && !workspace_.Spend(kWorkPerStep)) {
      const BranchPair pair = stack.Pop();
      if (pair.score > limit_) continue;
      const auto& [a, b] = pair.of;
      if (a.is_leaf() && is_compound(kA)) {
        Enter(kA, pair);
      } else if (b.is_leaf() && is_compound(kB)) {
        Enter(kB, pair);
      } else if (is_convex(kA) && is_convex(kB)) {
        Report(nullptr, sides_[kA].body->shape->convex(), nullptr,
               sides_[kB].body->shape->convex());
      } else if ((is_convex(kA) || is_convex(kB)) && !is_compound(kA) && !is_compound(kB)) {
        WalkSurface(is_convex(kA) ? kB : kA, pair);
      } else if (a.is_leaf() && b.is_leaf()) {
        VisitTrianglePairs(pair);
      } else {
        Split(b.is_leaf() || (!a.is_leaf() && a.size() >= b.size()) ? kA : kB, pair, stack);
      }
    }
  }

 private:
  // All in the frame of its own body.
  struct Side {
    const Body* body;
    std::span<const TreeNode> nodes;
    LaneFrame other_frame;
    // The search's, turned towards the other body.
    Vec3x4 axis{0.0F, 0.0F, 0.0F};
    LeafTriangles triangles;

    void Open(const Transform& other_in_own) {
      nodes = body->tree()->nodes();
      other_frame = LaneFrame(other_in_own);
    }
  };

  bool is_convex(int side) const { return sides_[side].body->shape->is_convex(); }
  bool is_compound(int side) const { return sides_[side].body->shape->compound() != nullptr; }

  void Refresh() {
    const auto limit = static_cast<float>(search_.limit + padding_);
    limit_ = limit * limit;
    is_far_ = search_.limit > padding_;
    if (!search_.axis) return;
    sides_[kA].axis = Broadcast(RotateBack(sides_[kA].body->place.rotation, *search_.axis));
    sides_[kB].axis = Broadcast(-RotateBack(sides_[kB].body->place.rotation, *search_.axis));
  }

  // Where the other side's box starts along the axis.
  Float4 StartAlongAxis(int side, const TurnedBox& other) const {
    return Dot(sides_[side].axis, other.centre) - Dot(Abs(sides_[1 - side].axis), other.half);
  }

  Float4 Scores(int side, const FourBoxes& boxes, const TurnedBox& other) const {
    Float4 scores = other.SquaredGaps(boxes);
    if (is_far_) scores = Max(scores, other.SquaredGapsBetweenCentres(boxes));
    if (!search_.axis) return scores;
    const Vec3x4& axis = sides_[side].axis;
    const Float4 end = Dot(axis, boxes.centre) + Dot(Abs(axis), boxes.half);
    return Max(scores, SquaredExcess(StartAlongAxis(side, other) - end));
  }

  void Split(int side, const BranchPair& pair, WalkStack<BranchPair, 2>& stack) const {
    const Side& own = sides_[side];
    const TreeNode& node = own.nodes[pair.of[side].child];
    const FourBoxes boxes = ChildBoxes(node);
    const Float4 scores = Scores(side, boxes, TurnedBox(own.other_frame, pair.of[1 - side].box));
    stack.PushChildren(node, scores, limit_, [&](int lane) {
      BranchPair next = pair;
      next.score = scores[lane];
      next.of[side] = {node.children[lane], Lane(boxes, lane)};
      return next;
    });
  }

  void Enter(int side, BranchPair pair) {
    const Body leaf = sides_[side].body->Leaf(pair.of[side].child & ~kLeafBit);
    pair.of[side] = Root(leaf);
    pair.score = 0;
    Descent(side == kA ? leaf : *sides_[kA].body, side == kB ? leaf : *sides_[kB].body, search_,
            workspace_, visit_)
        .Run(pair);
    Refresh();
  }

  // A bit for each triangle of the side's leaf that may be near the other's box.
  unsigned NearTriangles(int side, uint32_t leaf, const TurnedBox& other) {
    Side& own = sides_[side];
    own.triangles.Read(*own.body->shape->surface(), leaf);
    unsigned near = 0;
    for (size_t i = 0; i < own.triangles.count; i += 4) {
      workspace_.convex.work += kWorkPerFourTriangles;
      const FourTriangles& four = own.triangles.fours[i / 4];
      Float4 scores = RoughSquaredGaps(four, other);
      if (search_.axis) {
        scores =
            Max(scores, SquaredExcess(StartAlongAxis(side, other) - four.Along(own.axis).high));
      }
      if ((scores <= limit_).bits() == 0) continue;
      scores = Max(scores, SquaredGaps(four, other));
      near |= (scores <= limit_).bits() << i;
    }
    return near & ((1U << own.triangles.count) - 1);
  }

  // Of A's triangles `among`, those that may be near one of B's.
  unsigned NearTriangles(unsigned among, const Triangle& of_b) {
    const Side& a = sides_[kA];
    const auto corner = [&](int i) {
      return Apply(a.other_frame.in_tree, Broadcast(of_b.corners[i]));
    };
    const FourTriangles other{corner(0), corner(1), corner(2)};
    unsigned near = 0;
    for (size_t i = 0; i < a.triangles.count; i += 4) {
      if ((among >> i & 0xF) == 0) continue;
      workspace_.convex.work += kWorkPerFourTriangles;
      const FourTriangles& four = a.triangles.fours[i / 4];
      Float4 scores = SquaredGaps(four, other);
      if (search_.axis) {
        scores = Max(scores, SquaredExcess(other.Along(a.axis).low - four.Along(a.axis).high));
      }
      near |= (scores <= limit_).bits() << i;
    }
    return near & among;
  }

  template <class Visit>
  void ForEachTriangle(int side, unsigned chosen, Visit visit) {
    for (; chosen != 0 && !search_.done; chosen &= chosen - 1) {
      visit(sides_[side].triangles.each[std::countr_zero(chosen)]);
    }
  }

  void Report(const Triangle* of_a, const Convex& convex_a, const Triangle* of_b,
              const Convex& convex_b) {
    const double limit = search_.limit;
    visit_({*sides_[kA].body, *sides_[kB].body, of_a, of_b, {convex_a, convex_b, b_in_a_}});
    if (search_.limit != limit) Refresh();
  }

  // The convex shape's box never changes, so this is a walk down one tree.
  void WalkSurface(int side, const BranchPair& pair) {
    const Convex& convex = sides_[1 - side].body->shape->convex();
    const TurnedBox other(sides_[side].other_frame, pair.of[1 - side].box);
    const auto scores = [&](const TreeNode& node) {
      workspace_.convex.work += kWorkPerStep / 2;
      return Scores(side, ChildBoxes(node), other);
    };
    const auto report = [&](const Triangle& triangle) {
      if (side == kA) {
        Report(&triangle, ToConvex(triangle), nullptr, convex);
      } else {
        Report(nullptr, convex, &triangle, ToConvex(triangle));
      }
      return !search_.done;
    };
    const auto visit_leaf = [&](uint32_t leaf) {
      ForEachTriangle(side, NearTriangles(side, leaf, other), report);
      return !search_.done && !workspace_.Spend(0);
    };
    const Surface& surface = *sides_[side].body->shape->surface();
    const Float4 grown = static_cast<float>(search_.limit + padding_);
    const Vec3x4 growth{grown, grown, grown}, reach = other.spread + growth;
    const auto area = [](const Vec3x4& v) { return (v.x * v.y + v.y * v.z + v.z * v.x)[0]; };
    if (is_far_ || area(reach) > kLooseBounds * area(other.half + growth)) {
      return WalkTree(surface.tree(), limit_, scores, visit_leaf, pair.of[side].child);
    }
    SurfaceWalk(surface, other, limit_, workspace_).Run(pair.of[side].child, reach, report);
  }

  void VisitTrianglePairs(const BranchPair& pair) {
    const auto near = [&](int side) {
      return NearTriangles(side, pair.of[side].child,
                           TurnedBox(sides_[side].other_frame, pair.of[1 - side].box));
    };
    const unsigned near_a = near(kA);
    if (near_a == 0) return;
    ForEachTriangle(kB, near(kB), [&](const Triangle& of_b) {
      ForEachTriangle(kA, NearTriangles(near_a, of_b), [&](const Triangle& of_a) {
        Report(&of_a, ToConvex(of_a), &of_b, ToConvex(of_b));
      });
    });
  }

  Side sides_[2];
  Transform b_in_a_;
  // What a gap between boxes may exceed the search's limit by.
  double padding_;
  // On scores.
  float limit_;
  // Whether gaps are wide enough for the line between centres to be worth its cost.
  bool is_far_;
  NearSearch& search_;
  PartWorkspace& workspace_;
  FunctionRef<void(const NearPair&)> visit_;
};

}  // namespace

void ForEachNearPair(const Body& a, const Body& b, NearSearch& search, PartWorkspace& workspace,
                     FunctionRef<void(const NearPair&)> visit) {
  Descent(a, b, search, workspace, visit).Run({0, {Root(a), Root(b)}});
}

}  // namespace hullwire::parts
