#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/config/limits.h"
#include "server/store/cook_entries.h"
#include "server/store/database.h"
#include "server/store/name_memo.h"
#include "server/store/shape_cache.h"
#include "server/store/shape_loader.h"
#include "server/store/shape_table.h"
#include "server/store/shape_uses.h"
#include "server/telemetry/log.h"

namespace hullwire::server {

struct StoredShape {
  ShapeInfo info;
  ShapeRecipe recipe;
  // Null for all but hulls and boxes.
  ShapePtr polytope;
};

struct ShapePage {
  std::vector<ShapeInfo> shapes;
  // Empty on the last page.
  std::string next_token;
};

// The contract's ShapeService without its messages; errors name the contract's fields. A reference
// is an id or a name. Any thread may call it. After a start, shapes load on first use. A query for
// loaded ones never waits for the disk or for cooking.
class ShapeStore {
 public:
  // Borrows `database` and `log`.
  ShapeStore(Database& database, const Limits& limits, const Log& log);

  // All or nothing, and on disk when they return.
  absl::StatusOr<std::vector<ShapeInfo>> Register(std::vector<NewShape> entries, bool replace_names,
                                                  FunctionRef<bool()> cancelled);
  absl::Status Delete(std::span<const absl::string_view> references);

  absl::StatusOr<StoredShape> Get(absl::string_view reference, FunctionRef<bool()> cancelled);
  absl::StatusOr<ShapePage> List(int32_t page_size, absl::string_view page_token);

  // Looks all of them up as of one moment. `field_of` names a reference's place in the request.
  absl::Status Resolve(std::span<const absl::string_view> references,
                       FunctionRef<std::string(size_t)> field_of, FunctionRef<bool()> cancelled,
                       PinnedShapes& found, NameMemo* memo = nullptr);
  // As above, for a scene's bodies. None can be deleted while a copy of its pointer lives.
  absl::StatusOr<std::vector<ShapePtr>> Lend(std::span<const absl::string_view> references,
                                             absl::string_view scene,
                                             FunctionRef<std::string(size_t)> field_of,
                                             FunctionRef<bool()> cancelled);

  // Registration in two halves, for entries with no names, between which the shapes can be lent.
  absl::StatusOr<std::vector<LoadedPtr>> Cook(std::span<NewShape> entries,
                                              FunctionRef<bool()> cancelled) {
    return CookEntries(entries, limits_, loader_, cancelled);
  }
  ShapePtr Lend(const LoadedPtr& cooked, absl::string_view scene) {
    return uses_.Lend(cooked, scene);
  }
  absl::Status Keep(std::span<const NewShape> entries, std::span<const LoadedPtr> cooked);

  absl::StatusOr<ShapeRecipe> ReadRecipe(const std::string& id) { return loader_.ReadRecipe(id); }

 private:
  absl::StatusOr<LoadedPtr> Load(absl::string_view reference, HeldShapes& held);
  // False if a shape was deleted before it could be loaded.
  absl::StatusOr<bool> TryResolve(std::span<const absl::string_view> references,
                                  FunctionRef<std::string(size_t)> field_of, HeldShapes& held,
                                  PinnedShapes& found);

  // These need `table_mutex_`.
  absl::Status SetNames(std::span<const NewShape> entries, std::span<const std::string> ids,
                        bool replace_names);
  absl::StatusOr<std::vector<ShapeInfo>> ReadInfos(std::span<const std::string> ids);

  Limits limits_;
  std::unique_ptr<Connection> connection_;
  // Every change to the cache happens under it too, so the two agree for whoever holds it.
  std::mutex table_mutex_;
  ShapeTable table_;
  ShapeCache cache_;
  ShapeUses uses_;
  ShapeLoader loader_{table_mutex_, table_, cache_};
};

}  // namespace hullwire::server
