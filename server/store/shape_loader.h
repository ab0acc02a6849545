#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/status/statusor.h"
#include "server/config/limits.h"
#include "server/store/held_shapes.h"
#include "server/store/recipe.h"
#include "server/store/shape_cache.h"
#include "server/store/shape_table.h"

namespace hullwire::server {

// Brings stored shapes into the cache. Any thread may call it, without `table_mutex`, which it
// takes for one short read at a time and never while it cooks. A shape that is not stored, or is
// deleted meanwhile, is NOT_FOUND.
class ShapeLoader {
 public:
  // Borrows all three.
  ShapeLoader(std::mutex& table_mutex, ShapeTable& table, ShapeCache& cache)
      : table_mutex_(table_mutex), table_(table), cache_(cache) {}

  absl::StatusOr<std::string> FindId(absl::string_view reference);
  absl::StatusOr<ShapeRecipe> ReadRecipe(const std::string& id);
  // Also adds it to `held`. Of several threads that want one shape, one cooks it and the rest wait.
  absl::StatusOr<LoadedPtr> Load(const std::string& id, HeldShapes& held) {
    return Load(id, held, 0);
  }

 private:
  absl::StatusOr<LoadedPtr> Load(const std::string& id, HeldShapes& held, size_t depth);
  absl::StatusOr<LoadedPtr> LoadOnce(const std::string& id, const std::vector<LoadedPtr>& uses,
                                     HeldShapes& held);
  absl::StatusOr<ShapePtr> Rebuild(const std::string& id, HeldShapes& held);

  template <class... Parameters, class Value>
  Value Read(Value (ShapeTable::*read)(Parameters...), const auto&... arguments) {
    const std::lock_guard lock(table_mutex_);
    Value value;
    const absl::Status status = table_.InSnapshot([&] {
      value = (table_.*read)(arguments...);
      return value.status();
    });
    if (!status.ok()) return status;
    return value;
  }

  std::mutex& table_mutex_;
  ShapeTable& table_;
  ShapeCache& cache_;
  const Limits loosest_ = LoosestLimits();

  std::mutex loading_mutex_;
  std::condition_variable loading_ended_;
  absl::flat_hash_set<std::string> loading_;
};

}  // namespace hullwire::server
