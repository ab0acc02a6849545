#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "server/store/open_database.h"
#include "server/store/shape_id.h"
#include "server/store/shape_store.h"
#include "server/store/sqlite.h"
#include "tests/unit/server/scratch_directory.h"

namespace hullwire::server {

using Code = absl::StatusCode;
using References = std::vector<absl::string_view>;

// These are canonical as they stand.
inline ShapeRecipe Cube(double half) { return {BoxDefinition{{half, half, half}}}; }
inline ShapeRecipe Wedge() {
  return {HullDefinition{{0, 0, 0, 0, 0, 3, 0, 2, 0, 1, 0, 0, 1, 0, 3}}};
}
// Its form takes more than one piece.
inline ShapeRecipe Terrain() {
  HeightFieldDefinition field{600, 600, std::vector<float>(600 * 600), 1, 1};
  field.heights.back() = 7;
  return {field};
}

inline double HalfOf(const Shape* cube) { return cube->summary().bounds_max.x; }

class Store : public testing::Test {
 public:
  Store() { Reopen(); }

  void Reopen(const Limits& limits = {}) {
    store.reset();
    database.reset();
    database = OpenSqlite(directory.path()).value();
    store = std::make_unique<ShapeStore>(*database, limits, log);
  }
  Code Register(const std::vector<NewShape>& entries, bool replace_names = false) {
    return store->Register(entries, replace_names, [] { return false; }).status().code();
  }
  absl::StatusOr<StoredShape> Get(absl::string_view reference) {
    return store->Get(reference, [] { return false; });
  }
  Code Resolve(const References& references, PinnedShapes& found) {
    const auto no_field = [](size_t) { return std::string(); };
    return store->Resolve(references, no_field, [] { return false; }, found).code();
  }
  void RunSql(const std::string& sql) {
    WriterQueue writers;
    std::atomic<uint64_t> failures = 0;
    SqliteConnection connection(directory.path() + "/hullwire.db", writers, failures);
    ASSERT_TRUE(connection.RunScript("PRAGMA foreign_keys = OFF;" + sql).ok());
  }

  ScratchDirectory directory;
  Log log{LogLevel::kError};
  std::unique_ptr<Database> database;
  std::unique_ptr<ShapeStore> store;
};

}  // namespace hullwire::server
