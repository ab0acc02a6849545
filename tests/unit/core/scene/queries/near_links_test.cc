#include "hullwire/core/scene/queries/near_links.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "hullwire/core/kernels/polytope.h"
#include "tests/unit/core/scene/queries/queried_scene.h"

namespace hullwire::testing {
namespace {

// Two sets of links. The ball of each just touches that of the one before, or just misses it.
struct Arms {
  std::vector<const Shape*> shapes;
  PoseList poses;
  std::vector<Vec3d> centres;
  std::vector<double> radii;
};

Arms AnyArms(Random& random, const std::vector<ShapePtr>& hulls, size_t links, double margin,
             double quaternion_length) {
  Arms arms;
  Vec3d centre = random.InCube(random.Scale(1, 1e6));
  for (size_t i = 0; i < 2 * links; ++i) {
    arms.shapes.push_back(random.Pick(hulls).get());
    const auto& balls = arms.shapes.back()->polytope()->balls;
    const double apart = (i > 0 ? arms.radii.back() : 0) + balls.outer_radius + margin;
    centre = centre + random.Direction() * (apart * (random.Coin() ? 1 - 1e-7 : 1.1));
    Quat turn = random.Rotation();
    for (float* term : {&turn.x, &turn.y, &turn.z, &turn.w}) {
      *term *= static_cast<float>(quaternion_length);
    }
    arms.poses.Add(
        {centre - Rotate(ToMatrix(Cast<double>(turn)), Cast<double>(balls.centre)), turn});
    arms.centres.push_back(centre);
    arms.radii.push_back(balls.outer_radius);
  }
  return arms;
}

TEST(NearLinks, AreThePairsWhoseBallsOverlapOnEveryInstructionSet) {
  Random random(1);
  std::vector<ShapePtr> hulls;
  while (hulls.size() < 8) {
    std::vector<Vec3d> points(12, random.InCube(2));
    for (Vec3d& point : points) point = point + random.InCube(0.5);
    hulls.push_back(Hull(points).shape);
  }
  NearLinks near_links;
  for (uint32_t links = 2; links < 40; ++links) {
    const float margin = random.Coin() ? 0 : 0.25F;
    const bool is_usual = links % 4 != 0;
    const Arms arms = AnyArms(random, hulls, links, margin,
                              is_usual ? random.Scale(0.01, 100) : random.Scale(1e-30, 1e30));
    std::vector<uint32_t> pairs;
    for (uint32_t a = 0; a < links; ++a) {
      for (uint32_t b = 0; b < a; ++b) pairs.insert(pairs.end(), {a, b});
    }
    CollideQuery query;
    query.bodies = {arms.shapes, {}, arms.poses.poses()};
    const Probes probes{
        .bodies = query.bodies, .margin = margin, .set_size = links, .self_pairs = pairs};

    std::vector<uint32_t> of_first_build;
    for (const InstructionSet set : AvailableInstructionSets()) {
      near_links.Start(probes, KernelsFor(set));
      std::vector<uint32_t> all;
      for (const uint32_t first : {0U, links}) {
        const auto near = near_links.Find(probes, Batch(query), first);
        all.insert(all.end(), near.begin(), near.end());
        ASSERT_TRUE(std::ranges::is_sorted(near));
        for (size_t pair = 0; pair < pairs.size() / 2; ++pair) {
          const uint32_t a = first + pairs[2 * pair], b = first + pairs[2 * pair + 1];
          const double gap =
              Length(arms.centres[a] - arms.centres[b]) - arms.radii[a] - arms.radii[b] - margin;
          if (gap > 0 && (gap < 0.01 || !is_usual)) continue;
          ASSERT_EQ(std::ranges::binary_search(near, pair), gap <= 0) << links << " links, " << gap;
        }
      }
      if (of_first_build.empty()) of_first_build = all;
      EXPECT_EQ(all, of_first_build);
    }
  }
}

}  // namespace
}  // namespace hullwire::testing
