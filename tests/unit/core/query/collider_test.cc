#include "hullwire/core/query/collider.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/oracles/solids.h"

namespace hullwire::testing {
namespace {

using ::testing::StartsWith;

// Convex shapes of every kind, of which about half the pairs touch. It takes many chunks.
const PairBatch& MixedBatch() {
  static const PairBatch batch = [] {
    Random random(1);
    std::vector<ShapePtr> shapes = {Hull(RockPoints(random, 700)).shape,
                                    Hull(RockPoints(random, 100)).shape,
                                    MustCook(PointDefinition{}),
                                    MustCook(SphereDefinition{0.5F}),
                                    MustCook(CapsuleDefinition{0.2F, 0.4F}),
                                    MustCook(CylinderDefinition{0.4F, 0.3F})};
    for (const SolidFamily& family : PolytopeFamilies())
      shapes.push_back(family.make(random).shape);
    PairBatch mixed;
    for (int i = 0; i < 4500; ++i) {
      const ShapePtr a = random.Pick(shapes), b = random.Pick(shapes);
      const Pose pose_a = random.PoseWithin(0.4), pose_b = random.PoseWithin(0.4);
      mixed.Add(a, pose_a, b, pose_b);
    }
    return mixed;
  }();
  return batch;
}

std::vector<CollideQuery> MixedQueries() {
  std::vector<CollideQuery> queries;
  for (const Detail detail : {Detail::kFlags, Detail::kManifold, Detail::kPolygon}) {
    for (const float margin : {0.0F, 0.1F}) {
      queries.push_back(MixedBatch().Query(detail));
      queries.back().margin = margin;
    }
  }
  return queries;
}

CollideResult Answer(Collider& collider, const CollideQuery& query) {
  CollideResult result;
  const Status status = collider.Collide(query, result);
  EXPECT_TRUE(status.ok()) << status.error().message;
  return result;
}

TEST(Collider, AllocatesNothingOnceWarm) {
  for (const InstructionSet set : AvailableInstructionSets()) {
    for (const CollideQuery& query : MixedQueries()) {
      Collider collider({.instruction_set = set});
      CollideResult result;
      const auto collide = [&] { EXPECT_TRUE(collider.Collide(query, result).ok()); };
      EXPECT_GT(AllocationsDuring(collide), 0);
      // Scratch columns trade places, so one may meet its largest load only the second time.
      collide();
      EXPECT_EQ(AllocationsDuring(collide), 0) << Name(set) << ", margin " << query.margin;
    }
  }
}

TEST(Collider, AllocatesNothingOnceEveryWorkerIsWarm) {
  WorkerPool pool(3);
  for (const CollideQuery& query : MixedQueries()) {
    Collider collider({.pool = &pool});
    CollideResult result;
    const auto collide = [&] { EXPECT_TRUE(collider.Collide(query, result).ok()); };
    // Chance decides when a worker first meets the chunk that needs most scratch memory.
    int clean_in_a_row = 0;
    for (int run = 0; run < 200 && clean_in_a_row < 3; ++run) {
      clean_in_a_row = AllocationsDuring(collide) == 0 ? clean_in_a_row + 1 : 0;
    }
    EXPECT_EQ(clean_in_a_row, 3);
  }
}

TEST(Collider, GivesTheSameBitsForAnyNumberOfWorkers) {
  for (const CollideQuery& query : MixedQueries()) {
    const CollideResult alone = CollideEverywhere(query);
    for (const size_t workers : {1, 2, 7}) {
      WorkerPool pool(workers);
      Collider collider({.pool = &pool});
      EXPECT_TRUE(SameBits(Answer(collider, query), alone)) << workers << " workers";
    }
  }
}

// Adds the flag and the bits of the contact of each listed pair, under its body A.
void Record(Collider& collider, CollideQuery query, std::span<const uint32_t> pairs,
            std::map<uint32_t, std::vector<uint64_t>>& bits) {
  query.pairs = pairs;
  const CollideResult result = Answer(collider, query);
  for (size_t i = 0; i < result.hits.size(); ++i) bits[pairs[2 * i]] = {result.hits[i]};
  size_t index = 0;
  for (const ContactRow& row : Rows(result.contacts)) {
    EXPECT_EQ(pairs[2 * result.contacts.pairs[index++]], row.body_a);
    std::vector<double> numbers = {row.distance, row.normal.x, row.normal.y, row.normal.z};
    for (const Vec3d& point : row.points)
      numbers.insert(numbers.end(), {point.x, point.y, point.z});
    numbers.insert(numbers.end(), row.separations.begin(), row.separations.end());
    numbers.insert(numbers.end(), row.ids.begin(), row.ids.end());
    for (const double number : numbers) bits[row.body_a].push_back(std::bit_cast<uint64_t>(number));
  }
}

TEST(Collider, GivesAPairTheSameBitsInAnyOrderAndCompany) {
  Random random(2);
  std::vector<uint32_t> in_order, shuffled;
  for (uint32_t body = 0; body < 2 * MixedBatch().size(); ++body) in_order.push_back(body);
  shuffled = in_order;
  for (size_t left = MixedBatch().size(); left > 1; --left) {
    const size_t other = random.Below(left);
    for (const size_t side : {0, 1})
      std::swap(shuffled[2 * (left - 1) + side], shuffled[2 * other + side]);
  }
  Collider collider;
  for (const CollideQuery& query : MixedQueries()) {
    std::map<uint32_t, std::vector<uint64_t>> expected, found;
    Record(collider, query, in_order, expected);
    for (std::span<const uint32_t> rest = shuffled; !rest.empty();) {
      const size_t count = std::min(rest.size(), 2 * static_cast<size_t>(random.Scale(1, 300)));
      Record(collider, query, rest.first(count), found);
      rest = rest.subspan(count);
    }
    EXPECT_TRUE(found == expected) << "margin " << query.margin;
  }
}

TEST(Collider, GivesEachPairItsOwnMargin) {
  const std::vector<float> choices = {0, -0.0F, 0.1F, INFINITY};
  CollideQuery query = MixedBatch().Query(Detail::kManifold);
  Collider collider;
  std::vector<CollideResult> uniform;
  for (const float margin : choices) {
    query.margin = margin;
    uniform.push_back(Answer(collider, query));
  }
  std::vector<float> margins(MixedBatch().size());
  for (size_t i = 0; i < margins.size(); ++i) margins[i] = choices[i % choices.size()];
  query.margin = 0;
  query.margins = margins;
  const CollideResult result = Answer(collider, query);
  ASSERT_EQ(result.hits.size(), margins.size());
  for (size_t i = 0; i < margins.size(); ++i)
    ASSERT_EQ(result.hits[i], uniform[i % choices.size()].hits[i]) << i;
  EXPECT_FALSE(uniform[0].hits == uniform[2].hits);
}

// Gives the same on the caller's thread and on a pool, and leaves no result behind.
std::string Refusal(const QueryLimits& limits) {
  WorkerPool pool(3);
  std::vector<std::string> messages;
  for (WorkerPool* maybe : {static_cast<WorkerPool*>(nullptr), &pool}) {
    CollideResult result;
    const Status status = Collider({.pool = maybe, .limits = limits})
                              .Collide(MixedBatch().Query(Detail::kManifold), result);
    messages.push_back(status.ok() ? "accepted" : status.error().message);
    if (status.ok()) continue;
    EXPECT_EQ(status.error().code, ErrorCode::kResourceExhausted);
    EXPECT_TRUE(SameBits(result, {}));
  }
  EXPECT_EQ(messages[0], messages[1]);
  return messages[0];
}

TEST(Collider, HoldsItsLimitsOnOutputExactly) {
  Collider unlimited;
  const CollideResult all = Answer(unlimited, MixedBatch().Query(Detail::kManifold));
  const size_t rows = all.contacts.size(), points = all.contacts.separations.size();
  EXPECT_EQ(Refusal({.max_contacts = rows, .max_points = points}), "accepted");
  EXPECT_THAT(Refusal({.max_contacts = rows - 1}),
              StartsWith("the pairs have more than " + std::to_string(rows - 1) + " contacts"));
  EXPECT_THAT(Refusal({.max_points = points - 1}),
              StartsWith("the contacts have more than " + std::to_string(points - 1) + " points"));
}

TEST(Collider, RunsOutOfWorkAtTheSameLimitOnEveryMachine) {
  const auto fits = [](uint64_t work, InstructionSet set) {
    CollideResult result;
    return Collider({.instruction_set = set, .limits = {.max_work = work}})
        .Collide(MixedBatch().Query(Detail::kManifold), result)
        .ok();
  };
  uint64_t too_little = 0, enough = uint64_t{1} << 30;
  while (enough - too_little > 1) {
    const uint64_t middle = (too_little + enough) / 2;
    (fits(middle, InstructionSet::kScalar) ? enough : too_little) = middle;
  }
  for (const InstructionSet set : AvailableInstructionSets()) {
    EXPECT_TRUE(fits(enough, set) && !fits(too_little, set)) << Name(set);
  }
  EXPECT_EQ(Refusal({.max_work = enough}), "accepted");
  EXPECT_THAT(
      Refusal({.max_work = too_little}),
      StartsWith("the pairs need more than " + std::to_string(too_little) + " units of work"));
}

TEST(Collider, StopsSoonWhenCancelledAndThenWorksAgain) {
  const CollideQuery query = MixedBatch().Query(Detail::kManifold);
  WorkerPool pool(3);
  for (WorkerPool* maybe : {static_cast<WorkerPool*>(nullptr), &pool}) {
    Collider collider({.pool = maybe});
    const CollideResult expected = Answer(collider, query);
    CollideResult result;
    for (const size_t patience : {0, 3}) {
      std::atomic<size_t> asked = 0;
      const Status status = collider.Collide(query, result, [&] { return asked++ >= patience; });
      ASSERT_FALSE(status.ok());
      EXPECT_EQ(status.error().code, ErrorCode::kCancelled);
      EXPECT_LE(asked, patience + 2 * pool.workers());
      EXPECT_TRUE(SameBits(result, {}));
      EXPECT_TRUE(collider.Collide(query, result).ok() && SameBits(result, expected));
    }
  }
}

}  // namespace
}  // namespace hullwire::testing
