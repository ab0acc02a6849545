#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

#include "tests/unit/server/store/store_fixture.h"

namespace hullwire::server {
namespace {

constexpr auto kNoField = [](size_t /*index*/) { return std::string(); };
constexpr auto kNever = [] { return false; };

TEST_F(Store, AShapeIsEitherLentOrDeletedButNeverBoth) {
  const std::string id = ShapeId(Cube(1));
  const References references = {id};
  std::atomic<int> loans = 0, deletions = 0;
  const std::jthread borrower([&](const std::stop_token& stop) {
    for (int turn = 0; !stop.stop_requested(); ++turn) {
      const auto start = std::chrono::steady_clock::now();
      if (const auto lent = store->Lend(references, "arena", kNoField, kNever); lent.ok()) {
        EXPECT_TRUE(Get(id).ok());
        ++loans;
      }
      // From no pause to one in which a deletion fits, whatever the speed of the database.
      const std::chrono::nanoseconds taken = std::chrono::steady_clock::now() - start;
      std::this_thread::sleep_for(
          std::min<std::chrono::nanoseconds>(taken * (turn % 8), std::chrono::milliseconds(50)));
    }
  });
  while (loans < 100 || deletions < 100) {
    ASSERT_EQ(Register({{"", Cube(1)}}), Code::kOk);
    const absl::Status deleted = store->Delete(references);
    ASSERT_TRUE(deleted.ok() || absl::IsFailedPrecondition(deleted)) << deleted;
    if (deleted.ok()) ++deletions;
  }
}

TEST_F(Store, AMemoFollowsEveryChangeAndKeepsNoShapeAlive) {
  NameMemo memo;
  const auto half_of = [&](const References& references) {
    PinnedShapes found;
    const bool resolved = store->Resolve(references, kNoField, kNever, found, &memo).ok();
    return resolved ? HalfOf(found.shapes.back()) : 0;
  };
  ASSERT_EQ(Register({{"a", Cube(1)}, {"ab", Cube(2)}, {"b", Cube(3)}, {"bb", Cube(4)}}),
            Code::kOk);
  EXPECT_EQ(half_of({"ab", "b"}), 3);
  EXPECT_EQ(half_of({"ab", "b"}), 3);
  EXPECT_EQ(half_of({"a", "bb"}), 4);
  ASSERT_EQ(Register({{"bb", Cube(5)}}, /*replace_names=*/true), Code::kOk);
  EXPECT_EQ(half_of({"a", "bb"}), 5);

  const std::weak_ptr<const Shape> shape = Get("bb")->polytope;
  const std::string id = ShapeId(Cube(5));
  ASSERT_TRUE(store->Delete(References{id}).ok());
  EXPECT_TRUE(shape.expired());
  EXPECT_EQ(half_of({"a", "bb"}), 0);
}

}  // namespace
}  // namespace hullwire::server
