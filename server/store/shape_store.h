#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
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
#include "server/store/sharing/change_feed.h"
#include "server/store/sharing/shared_loans.h"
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
  absl::Status Keep(std::span<const NewShape> entries, std::span<const LoadedPtr> cooked) {
    return Keep(entries, cooked, [](Connection&) { return absl::OkStatus(); });
  }
  // `also` runs last in the same transaction.
  absl::Status Keep(std::span<const NewShape> entries, std::span<const LoadedPtr> cooked,
                    FunctionRef<absl::Status(Connection&)> also);

  // One transaction on the caller's connection, which takes its turn among all writers of shapes
  // and names. It lists the names that it moves.
  using Change = FunctionRef<absl::Status(std::vector<std::string>& stale)>;
  absl::Status Write(Connection& connection, Change change) {
    return Write(connection, change, {}, [](uint64_t) {});
  }

  // False while a shared database does not answer.
  bool reachable() const { return !changes_ || changes_->following(); }

  void ShrinkCache(size_t bytes, size_t least) { cache_.Shrink(bytes, least); }

  absl::StatusOr<ShapeRecipe> ReadRecipe(const std::string& id) { return loader_.ReadRecipe(id); }

 private:
  absl::StatusOr<LoadedPtr> Load(absl::string_view reference, HeldShapes& held);
  absl::StatusOr<std::vector<ShapePtr>> LendHere(std::span<const absl::string_view> references,
                                                 absl::string_view scene,
                                                 FunctionRef<std::string(size_t)> field_of,
                                                 HeldShapes& held);
  // False if a shape was deleted before it could be loaded.
  absl::StatusOr<bool> TryResolve(std::span<const absl::string_view> references,
                                  FunctionRef<std::string(size_t)> field_of, HeldShapes& held,
                                  PinnedShapes& found);

  // These need `table_mutex_`.
  absl::Status CatchUp() { return changes_ ? changes_->CatchUp(*reader_) : absl::OkStatus(); }
  void CacheName(absl::string_view name, const LoadedPtr& loaded);

  // It fails if a scene here uses one of `deleted`. `fill_cache` follows the commit, and is given
  // the cache's invalidations.
  absl::Status Write(Connection& connection, Change change,
                     std::span<const absl::string_view> deleted,
                     FunctionRef<void(uint64_t)> fill_cache);
  absl::Status TryDelete(std::span<const absl::string_view> references, bool& lent_elsewhere);
  absl::Status CheckNoSceneNeeds(absl::string_view id, bool& lent_elsewhere);

  Limits limits_;
  // For one writer at a time, who holds up lookups only while it commits.
  std::mutex writer_mutex_;
  std::unique_ptr<Connection> writer_;
  // This daemon commits and adds to the cache under it, so the two agree for whoever holds it.
  std::mutex table_mutex_;
  std::unique_ptr<Connection> reader_;
  ShapeTable table_{*reader_};
  ShapeCache cache_;
  ShapeUses uses_;
  ShapeLoader loader_{table_mutex_, table_, cache_};
  // Both are absent unless the database is shared.
  std::optional<ChangeFeed> changes_;
  std::optional<SharedLoans> loans_;
};

}  // namespace hullwire::server
