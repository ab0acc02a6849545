#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/scene/queries/queried_scene.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

struct SlideList {
  Slides slides() const {
    return {.bodies = {shapes, {}, start_list.poses()},
            .displacements = ways,
            .view = views.view(),
            .step_height = 0.3F};
  }

  std::vector<Solid> solids;
  std::vector<const Shape*> shapes;
  std::vector<Pose> starts;
  PoseList start_list;
  std::vector<float> ways;
  ViewList views;
};

class SlideBatchTest : public QueriesTest {
 protected:
  SlideList AnySlides(size_t count) {
    std::vector<SolidFamily> families = RoundFamilies();
    families.push_back({"box", [](Random& r) { return Box(r.Scale(0.02, 0.5), 0.3, 0.2); }});
    families.push_back({"rock", [](Random& r) { return Hull(RockPoints(r, 6)); }});
    SlideList list;
    for (size_t i = 0; i < count; ++i) {
      list.solids.push_back(random_.Pick(families).make(random_));
      list.shapes.push_back(list.solids.back().shape.get());
      list.starts.push_back(AnyPose());
      list.start_list.Add(list.starts.back());
      const Vec3 way = Cast<float>(random_.Direction() * (i % 50 == 0 ? 0 : random_.Scale(0.1, 6)));
      list.ways.insert(list.ways.end(), {way.x, way.y, way.z});
      AddView(list.views);
    }
    return list;
  }

  Vec3d EndOf(size_t move) const {
    const double* const xyz = &slide_ends_.positions[3 * move];
    return {xyz[0], xyz[1], xyz[2]};
  }

  WorkerPool pool_{3};
  Collider pooled_{{.pool = &pool_}};
};

// Degenerate triangles, holes and nesting come with the kinds.
TEST_F(SlideBatchTest, NoShapeGetsCloserToAnyKindThanItsSkinOrItsStart) {
  centre_ = {3e6, -2e6, 1e6};
  size_t whole = 0, stopped = 0, inside = 0;
  for (size_t round = 0; round < Cases(40) && !HasFailure(); ++round) {
    std::vector<Body> bodies;
    std::vector<ExactConvex> parts;
    std::vector<ExactLeaf> leaves;
    for (BodyId id = 0; id < 6; ++id) {
      const Assembly made = random_.Pick(id % 2 == 0 ? PartedKinds() : ConvexKinds()).make(random_);
      const Pose pose = random_.PoseWithin(1.5);
      bodies.push_back(
          {id, made.shape, {centre_ + pose.position, pose.rotation}, BodyType::kStatic});
      for (const ExactLeaf& leaf : made.Moved(ToTransform(pose)).leaves) {
        leaves.push_back(leaf);
        for (const ExactElement& element : leaf.elements) parts.push_back(element.convex);
      }
    }
    Step({.put = bodies});
    SlideList list = AnySlides(16);
    list.views = {};
    for (size_t i = 0; i < list.ways.size(); ++i) {
      if (i % 6 < 3)
        list.ways[i] = static_cast<float>(centre_[i % 3] - list.start_list.positions[i]);
    }
    Slides slides = list.slides();
    slides.up = random_.Direction();
    slides.max_slope_degrees = static_cast<float>(random_.Pick<double>({0, 30, 45, 80, 90}));
    slides.skin = static_cast<float>(random_.Scale(1e-3, 0.1));
    ASSERT_TRUE(Ask(slides, collider_).ok());

    for (size_t move = 0; move < list.starts.size(); ++move) {
      SCOPED_TRACE(::testing::Message() << "round " << round << ", move " << move);
      const Vec3d start = list.starts[move].position - centre_, end = EndOf(move) - centre_;
      const Vec3d way{list.ways[3 * move], list.ways[3 * move + 1], list.ways[3 * move + 2]};
      const auto gap_at = [&](const Vec3d& position, bool along_faces = false) {
        const ExactConvex mover =
            list.solids[move].exact.Moved(ToTransform({position, list.starts[move].rotation}));
        double least = slides.skin;
        for (const ExactConvex& part : parts) {
          const Vec3d between = part.vertices[0] - position;
          if (GapAlong(mover, part, Normalized(between)) >= least) continue;
          least = std::min(least, Separate(mover, part).distance);
        }
        // A corner that is sunk in a surface is that deep, however soon it leaves each triangle.
        for (const ExactConvex& part : parts) {
          if (!along_faces || mover.radius > 0 || part.vertices.size() != 3 ||
              LengthSquared(part.face_normals[0]) == 0 || Separate(mover, part).distance >= 0) {
            continue;
          }
          const Vec3d face = Normalized(part.face_normals[0]);
          least =
              std::min(least, std::max(GapAlong(part, mover, face), GapAlong(part, mover, -face)));
        }
        return least;
      };
      const auto is_buried = [&](const Vec3d& position) {
        const Vec3d middle = Apply(ToTransform({position, list.starts[move].rotation}),
                                   list.shapes[move]->summary().centroid);
        return std::ranges::any_of(leaves,
                                   [&](const ExactLeaf& leaf) { return leaf.Encloses(middle); });
      };
      if (is_buried(start)) continue;
      const double at_start = gap_at(start, true), allowed = at_start - slides.skin / 100 - 1e-5;
      inside += at_start < 0 ? 1 : 0;
      EXPECT_GE(gap_at(end), allowed);
      if (slide_ends_.blocked[move] != 0) {
        ++stopped;
        continue;
      }
      ++whole;
      EXPECT_LT(Length(end - start - way), 1e-8);
      for (int i = 1; i < 8; ++i) EXPECT_GE(gap_at(start + way * (i / 8.0)), allowed);
    }
  }
  EXPECT_GT(whole, Cases(100));
  EXPECT_GT(stopped, Cases(100));
  EXPECT_GT(inside, Cases(10));
}

TEST_F(SlideBatchTest, AMoveMeetsWhatItsViewShowsWhereThatWas) {
  const Body door[] = {
      {.id = 7, .shape = Box(0.5, 9, 9).shape, .layers = 2, .group = 3},
      {.id = 8, .shape = Box(0.5, 9, 9).shape, .pose = {{-5, 0, 0}}, .trigger = true}};
  Step({.time = 0, .put = door});
  const double moved[] = {4, 0, 0};
  Step({.time = 1, .moved = {&door[0].id, 1}, .poses = {moved, {}}});
  const ShapePtr ball = Sphere(0.25).shape;
  const Shape* const shapes[] = {ball.get()};
  std::vector<double> starts;
  std::vector<float> ways;
  for (int move = 0; move < 5; ++move) {
    starts.insert(starts.end(), {-10, 0, 0});
    ways.insert(ways.end(), {20, 0, 0});
  }
  const double times[] = {1, 0.25, 1, 1, -1};
  const uint32_t masks[] = {2, 2, 1, 2, 2}, groups[] = {0, 1, 0, 3, 0};
  ASSERT_TRUE(Ask(Slides{.bodies = {shapes, {}, {starts, {}}},
                         .displacements = ways,
                         .view = {times, masks, groups},
                         .skin = 0.25},
                  collider_)
                  .ok());
  const double expected[] = {3, 0, 10, 10, -10};
  for (size_t move = 0; move < 5; ++move) EXPECT_NEAR(EndOf(move).x, expected[move], 1e-9) << move;
  EXPECT_THAT(slide_ends_.blocked, ElementsAre(1, 1, 0, 0, 1));
  EXPECT_THAT(slide_ends_.expired, ElementsAre(4));
  EXPECT_THAT(slide_ends_.contacts.bodies, ElementsAre(0, 7, 1, 7));
}

TEST_F(SlideBatchTest, AnyNumberOfWorkersGivesTheSameBitsAndNothingAllocatesOnceWarm) {
  Populate(40, false);
  const SlideList list = AnySlides(500);
  ASSERT_TRUE(Ask(list.slides(), pooled_).ok());
  const SlideEnds pooled = std::exchange(slide_ends_, {});
  ASSERT_TRUE(Ask(list.slides(), collider_).ok());
  EXPECT_GT(Rows(pooled.contacts).size(), 100U);
  EXPECT_FALSE(pooled.expired.empty());
  EXPECT_EQ(slide_ends_.positions, pooled.positions);
  EXPECT_EQ(slide_ends_.blocked, pooled.blocked);
  EXPECT_EQ(slide_ends_.grounded, pooled.grounded);
  EXPECT_EQ(slide_ends_.ground_normals, pooled.ground_normals);
  EXPECT_EQ(slide_ends_.expired, pooled.expired);
  EXPECT_TRUE(slide_ends_.contacts == pooled.contacts);
  EXPECT_EQ(AllocationsDuring([&] { EXPECT_TRUE(Ask(list.slides(), collider_).ok()); }), 0U);
}

TEST_F(SlideBatchTest, BadInputIsRefusedByName) {
  const SlideList list = AnySlides(4);
  ASSERT_TRUE(Ask(Slides{}, collider_).ok());
  ASSERT_TRUE(Ask(list.slides(), collider_).ok());
  const auto after = [&](auto spoil) {
    Slides slides = list.slides();
    spoil(slides);
    return Refusal(slides, ErrorCode::kInvalidArgument);
  };
  std::vector<float> ways = list.ways;
  ways[5] = NAN;
  const ShapePtr mesh = MustCook(GridMesh(1, 1));
  const Shape* const shapes[] = {list.shapes[0], mesh.get()};
  const double times[] = {0, 0};
  const std::vector<double> far(12, 1e14);
  EXPECT_THAT(after([](Slides& s) { s.displacements = {}; }), StartsWith("displacements has 0 "));
  EXPECT_EQ(after([&](Slides& s) { s.displacements = ways; }), "displacements[5] is NaN");
  EXPECT_THAT(after([&](Slides& s) { s.bodies.shapes = shapes; }),
              StartsWith("bodies.shapes[1] is a mesh"));
  EXPECT_THAT(after([](Slides& s) { s.bodies.shapes = {}; }), StartsWith("bodies.shapes has 0 "));
  EXPECT_THAT(after([](Slides& s) { s.up = {0, 0, 0}; }), StartsWith("up is all zeros"));
  EXPECT_EQ(after([](Slides& s) { s.up.z = NAN; }), "up.z is NaN");
  for (const float bad : {-1.0F, NAN, INFINITY}) {
    EXPECT_THAT(after([&](Slides& s) { s.max_slope_degrees = bad; }),
                StartsWith("max_slope_degrees is "));
    EXPECT_THAT(after([&](Slides& s) { s.step_height = bad; }), StartsWith("step_height is "));
    EXPECT_THAT(after([&](Slides& s) { s.skin = bad; }), StartsWith("skin is "));
  }
  EXPECT_THAT(after([](Slides& s) { s.max_slope_degrees = 91; }), HasSubstr("from 0 to 90"));
  EXPECT_THAT(after([](Slides& s) { s.skin = 0; }), StartsWith("skin is 0; it must be above 0"));
  EXPECT_THAT(after([&](Slides& s) { s.bodies.poses.positions = far; }),
              HasSubstr("rounding would lose"));
  EXPECT_THAT(after([](Slides& s) { s.view.include_triggers = true; }),
              StartsWith("view.include_triggers is set"));
  EXPECT_THAT(after([&](Slides& s) { s.view.times = times; }), HasSubstr("1 per move"));
}

TEST_F(SlideBatchTest, LimitsHoldOverAWholeRequest) {
  Populate(40, true);
  const SlideList list = AnySlides(200);
  const auto refusal = [&](const QueryLimits& limits) {
    return Refusal(list.slides(), ErrorCode::kResourceExhausted, limits);
  };
  QueryLimits used;
  {
    const SceneReader reader = scene_->Read();
    QueryContext context{reader, collider_, kNever};
    ASSERT_TRUE(Ask(list.slides(), context).ok());
    used = {.max_contacts = context.rows, .max_points = context.points, .max_work = context.work};
    Collider exact({.pool = &pool_, .limits = used});
    QueryContext request{reader, exact, kNever};
    EXPECT_TRUE(Ask(list.slides(), request).ok());
    EXPECT_FALSE(Ask(list.slides(), request).ok());

    const auto always = [] { return true; };
    QueryContext cancelled{reader, pooled_, always};
    const Status status = Ask(list.slides(), cancelled);
    ASSERT_FALSE(status.ok());
    EXPECT_EQ(status.error().code, ErrorCode::kCancelled);
  }
  EXPECT_THAT(refusal({.max_bodies = 199}), HasSubstr("the limit is 199"));
  EXPECT_THAT(refusal({.max_contacts = used.max_contacts - 1}), HasSubstr("rows of answers"));
  EXPECT_THAT(refusal({.max_work = used.max_work - 1}), HasSubstr("units of work"));
  EXPECT_THAT(refusal({.max_work = 10}), HasSubstr("units of work"));
}

TEST_F(SlideBatchTest, AFineTerrainIsCrossedInOneMoveButNotCoveredByOneShape) {
  const Body terrain[] = {{1, MustCook(LevelField(400, 1)), {}, BodyType::kStatic}};
  Step({.put = terrain});
  const ShapePtr ball = Sphere(0.5).shape, lid = Box(300, 0.5, 300).shape;
  const Shape* shapes[] = {ball.get()};
  const double start[] = {200, 0.51, 200};
  const float way[] = {1e6, 0, 1e6};
  const Slides slides{.bodies = {shapes, {}, {start, {}}}, .displacements = way};
  ASSERT_TRUE(Ask(slides, collider_).ok());
  EXPECT_EQ(EndOf(0), (Vec3d{1e6 + 200, 0.51, 1e6 + 200}));
  shapes[0] = lid.get();
  EXPECT_THAT(Refusal(slides, ErrorCode::kResourceExhausted),
              StartsWith("bodies has move 0 among more than"));
}

}  // namespace
}  // namespace hullwire::testing
