#include "server/store/shape_store.h"

#include <utility>
#include <variant>

#include "absl/strings/str_cat.h"
#include "server/store/response_room.h"
#include "server/store/shape_id.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

bool MayBePolytope(const ShapeDefinition& definition) {
  return std::holds_alternative<HullDefinition>(definition) ||
         std::holds_alternative<BoxDefinition>(definition) ||
         std::holds_alternative<ScaledDefinition>(definition);
}

}  // namespace

ShapeStore::ShapeStore(Database& database, const Limits& limits, const Log& log)
    : limits_(limits),
      // Before its commit, a writer may wait for a lookup.
      writer_(database.Connect({.idle_in_transaction = std::chrono::seconds(5)})),
      reader_(database.Connect({.statement = std::chrono::seconds(3)})),
      cache_(limits.shape_cache_bytes) {
  if (!database.shared()) return;
  changes_.emplace(database, cache_, log);
  loans_.emplace(database, uses_);
}

absl::StatusOr<StoredShape> ShapeStore::Get(absl::string_view reference,
                                            FunctionRef<bool()> cancelled) {
  std::unique_lock lock(table_mutex_);
  HULLWIRE_RETURN_IF_ERROR(CatchUp());
  const absl::StatusOr<std::string> id = table_.FindId(reference);
  if (!id.ok()) return Prefixed("shape: ", id.status());
  absl::StatusOr<ShapeInfo> info = table_.ReadInfo(*id);
  if (!info.ok()) return info.status();
  lock.unlock();

  absl::StatusOr<ShapeRecipe> recipe = loader_.ReadRecipe(*id);
  if (!recipe.ok()) return Prefixed("shape: ", recipe.status());
  StoredShape stored{*std::move(info), *std::move(recipe), nullptr};
  if (MayBePolytope(stored.recipe.definition)) {
    HeldShapes held(limits_, cancelled);
    const absl::StatusOr<LoadedPtr> loaded = loader_.Load(*id, held);
    if (!loaded.ok()) return Prefixed("shape: ", loaded.status());
    if ((*loaded)->shape->polyhedron() != nullptr) stored.polytope = (*loaded)->shape;
  }
  return stored;
}

absl::StatusOr<ShapePage> ShapeStore::List(int32_t page_size, absl::string_view page_token) {
  if (page_size < 0 || std::cmp_greater(page_size, limits_.max_page_size)) {
    return absl::InvalidArgumentError(
        absl::StrCat("page_size is ", page_size, "; it must be from 0 to ", limits_.max_page_size));
  }
  // A token is the last id listed, so it stays good whatever is added or deleted.
  if (!page_token.empty() && !IsId(page_token)) {
    return absl::InvalidArgumentError(
        absl::StrCat("page_token ", Quoted(page_token), " is not from an earlier response"));
  }
  const size_t count = page_size == 0 ? limits_.max_page_size : page_size;

  ResponseRoom room(limits_.max_message_bytes);
  absl::StatusOr<std::vector<ShapeInfo>> infos;
  const std::lock_guard lock(table_mutex_);
  HULLWIRE_RETURN_IF_ERROR(table_.InSnapshot([&] {
    infos = table_.ReadInfosAfter(page_token, count + 1, room.too_many_names());
    return infos.status();
  }));
  ShapePage page{*std::move(infos), ""};
  if (page.shapes.size() > count) {
    page.shapes.pop_back();
    page.next_token = page.shapes.back().id;
  }
  for (const ShapeInfo& info : page.shapes) HULLWIRE_RETURN_IF_ERROR(room.Take(info));
  return page;
}

}  // namespace hullwire::server
