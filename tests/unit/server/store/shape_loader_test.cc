#include <future>
#include <utility>

#include "hullwire/core/shapes/compound/compound.h"
#include "tests/unit/server/store/store_fixture.h"

namespace hullwire::server {
namespace {

ShapeRecipe Copy(const std::string& original, double factor = 2) {
  return {ScaledDefinition{nullptr, {factor, factor, factor}}, {original}};
}

TEST_F(Store, LoadsAShapeOnceForManyThreadsAndSharesItWithItsUsers) {
  const ShapeRecipe compound{CompoundDefinition{{{}}}, {"ground"}};
  ASSERT_EQ(Register({{"ground", Terrain()}, {"level", compound}}), Code::kOk);
  Reopen();
  std::vector<std::future<PinnedShapes>> threads;
  for (const char* name : {"ground", "level", "ground", "level"}) {
    threads.push_back(std::async(std::launch::async, [this, name] {
      PinnedShapes found;
      EXPECT_EQ(Resolve({name}, found), Code::kOk);
      return found;
    }));
  }
  std::vector<PinnedShapes> found;
  found.reserve(threads.size());
  for (auto& thread : threads) found.push_back(thread.get());
  ASSERT_FALSE(HasFailure());
  EXPECT_EQ(found[0].shapes, found[2].shapes);
  EXPECT_EQ(found[1].shapes, found[3].shapes);
  EXPECT_EQ(found[1].shapes[0]->compound()->leaves()[0].shape, found[0].shapes[0]);
  EXPECT_EQ(found[0].shapes[0]->summary().bounds_max.y, 7);
}

// `cancelled` is asked in the middle of a load, so it stands in for another thread.
TEST_F(Store, ALoadHoldsUpNoOtherCallAndFollowsANameThatMovesMeanwhile) {
  ASSERT_EQ(Register({{"door", Cube(1)}}), Code::kOk);
  Reopen();
  bool moved = false;
  const auto move_and_delete = [&] {
    if (std::exchange(moved, true)) return false;
    EXPECT_EQ(Register({{"door", Cube(2)}}, true), Code::kOk);
    EXPECT_TRUE(store->Delete(References{ShapeId(Cube(1))}).ok());
    return false;
  };
  PinnedShapes found;
  const auto no_field = [](size_t) { return std::string(); };
  ASSERT_TRUE(store->Resolve(References{"door"}, no_field, move_and_delete, found).ok());
  EXPECT_EQ(HalfOf(found.shapes[0]), 2);
}

TEST_F(Store, ACopyWhoseOriginalIsDeletedWhileItCooksIsNotStored) {
  ASSERT_EQ(Register({{"cube", Cube(1)}}), Code::kOk);
  const auto delete_original = [&] {
    store->Delete(References{ShapeId(Cube(1))}).IgnoreError();
    return false;
  };
  EXPECT_EQ(store->Register({{"", Copy("cube")}}, false, delete_original).status().code(),
            Code::kNotFound);
  EXPECT_TRUE(store->List(0, "").value().shapes.empty());
}

TEST_F(Store, ReportsDamagedReferencesAndMissingPieces) {
  for (const char* damage :
       {"DELETE FROM uses", "UPDATE uses SET used = shape", "UPDATE uses SET used = 'gone'",
        "DELETE FROM forms WHERE piece = 1", "DELETE FROM forms"}) {
    const auto infos = store
                           ->Register({{"ground", Terrain()}, {"copy", Copy("ground")}}, false,
                                      [] { return false; })
                           .value();
    RunSql(damage);
    Reopen();
    PinnedShapes found;
    EXPECT_EQ(Resolve({"copy"}, found), Code::kDataLoss) << damage;
    EXPECT_TRUE(store->Delete(References{infos[0].id, infos[1].id}).ok()) << damage;
  }
}

}  // namespace
}  // namespace hullwire::server
