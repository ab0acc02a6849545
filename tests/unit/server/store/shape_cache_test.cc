#include "server/store/shape_cache.h"

#include "tests/unit/server/store/store_fixture.h"

namespace hullwire::server {
namespace {

LoadedPtr LoadedCube(int size, const std::vector<LoadedPtr>& uses = {}) {
  return std::make_shared<LoadedShape>(
      LoadedShape{ShapeId(Cube(size)), *Cook(Cube(size).definition), uses, DepthOver(uses)});
}

// What a cube takes in the cache.
size_t CubeBytes() {
  ShapeCache cache(SIZE_MAX);
  cache.Add(ShapeId(Cube(1)), LoadedCube(1));
  return cache.memory_bytes();
}

TEST(ShapeCache, CountsAShapesMemoryOnceUntilItIsForgotten) {
  const ShapePtr terrain = *Cook(Terrain().definition);
  const std::vector<std::string> references = {ShapeId(Terrain()), "ground", "floor"};
  const auto loaded = std::make_shared<LoadedShape>(LoadedShape{references[0], terrain, {}, 0});
  ShapeCache cache(SIZE_MAX);
  for (const std::string& reference : references) cache.Add(reference, loaded);
  EXPECT_GT(cache.memory_bytes(), terrain->memory_bytes());
  EXPECT_LT(cache.memory_bytes(), terrain->memory_bytes() + 1000);
  cache.Forget(references);
  EXPECT_EQ(cache.memory_bytes(), 0U);
}

TEST(ShapeCache, KeepsWhatBatchesAskForWithAllThatItUses) {
  const size_t limit = 8 * CubeBytes();
  ShapeCache cache(limit);
  cache.Add("busy", LoadedCube(1, {LoadedCube(2)}));
  for (int size = 3; size < 100; ++size) {
    PinnedShapes found;
    ASSERT_TRUE(cache.Find(References{"busy"}, found));
    ASSERT_NE(cache.Find(ShapeId(Cube(2))), nullptr);
    cache.Add(ShapeId(Cube(size)), LoadedCube(size));
    ASSERT_NE(cache.Find(ShapeId(Cube(size))), nullptr);
    ASSERT_LE(cache.memory_bytes(), limit);
  }
}

TEST(ShapeCache, APinKeepsForgottenAndEvictedShapesAliveUntilItGoes) {
  ShapeCache cache(0);
  std::vector<std::weak_ptr<const Shape>> shapes;
  PinnedShapes pinned;
  cache.Find({}, pinned);
  for (int size = 1; size <= 10; ++size) {
    const LoadedPtr loaded = LoadedCube(size);
    shapes.push_back(loaded->shape);
    cache.Add(loaded->id, loaded);
  }
  EXPECT_EQ(cache.Find(ShapeId(Cube(1))), nullptr);
  cache.Forget(std::vector{ShapeId(Cube(10))});

  PinnedShapes later;
  EXPECT_FALSE(cache.Find(References{ShapeId(Cube(10))}, later));
  for (const auto& shape : shapes) EXPECT_FALSE(shape.expired());
  pinned = {};
  for (const auto& shape : shapes) EXPECT_TRUE(shape.expired());
}

}  // namespace
}  // namespace hullwire::server
