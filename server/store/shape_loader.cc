#include "server/store/shape_loader.h"

#include <memory>
#include <optional>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "hullwire/core/shapes/cook.h"
#include "server/memory/refusal.h"
#include "server/store/shape_id.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

// It was cooked once before, so only a lack of memory or time is no sign of damage.
absl::StatusOr<ShapePtr> OrDamaged(Result<ShapePtr> shape, absl::string_view id) {
  if (shape.ok()) return *std::move(shape);
  const ErrorCode code = shape.error().code;
  if (code == ErrorCode::kCancelled || code == ErrorCode::kResourceExhausted) {
    return ToStatus(shape.error());
  }
  return DamagedShape(id);
}

}  // namespace

absl::StatusOr<std::string> ShapeLoader::FindId(absl::string_view reference) {
  if (const LoadedPtr cached = cache_.Find(reference)) return cached->id;
  return Read(&ShapeTable::FindId, reference);
}

absl::StatusOr<ShapeRecipe> ShapeLoader::ReadRecipe(const std::string& id) {
  const absl::StatusOr<size_t> size = Read(&ShapeTable::ReadFormSize, id);
  if (!size.ok()) return size.status();

  // The recipe, and then a message or a shape that is made of it.
  const MemoryReservation room(3 * *size);
  if (room.refused()) return OverBudget();

  Sha256 hash;
  absl::StatusOr<std::string> piece = std::string();
  size_t index = 0;
  FieldReader form(*size, [&]() -> absl::string_view {
    piece = Read(&ShapeTable::ReadFormPiece, id, index++);
    if (!piece.ok()) return {};
    hash.Add(*piece);
    return *piece;
  });
  std::optional<ShapeRecipe> recipe = ReadCanonicalForm(form);
  if (!piece.ok()) return piece.status();
  if (!recipe || ShapeId(hash) != id) return DamagedShape(id);
  return *std::move(recipe);
}

absl::StatusOr<LoadedPtr> ShapeLoader::Load(const std::string& id, HeldShapes& held, size_t depth) {
  if (LoadedPtr found = held.Find(id)) return found;
  absl::StatusOr<LoadedPtr> loaded = cache_.Find(id);
  if (*loaded == nullptr) {
    // No daemon registers such a chain, so it is a loop that damage has made.
    if (depth > loosest_.max_reference_depth) return DamagedShape(id);
    const auto used_ids = Read(&ShapeTable::ReadUses, id);
    if (!used_ids.ok()) return used_ids.status();
    std::vector<LoadedPtr> uses;
    for (const std::string& used_id : *used_ids) {
      absl::StatusOr<LoadedPtr> used = Load(used_id, held, depth + 1);
      if (!used.ok()) return used;
      uses.push_back(*std::move(used));
    }
    loaded = LoadOnce(id, uses, held);
    if (!loaded.ok()) return loaded;
  }
  HULLWIRE_RETURN_IF_ERROR(held.Add(*loaded));
  return loaded;
}

absl::StatusOr<LoadedPtr> ShapeLoader::LoadOnce(const std::string& id,
                                                const std::vector<LoadedPtr>& uses,
                                                HeldShapes& held) {
  {
    std::unique_lock lock(loading_mutex_);
    loading_ended_.wait(lock, [&] { return loading_.insert(id).second; });
  }
  const absl::Cleanup end_loading = [&] {
    const std::lock_guard lock(loading_mutex_);
    loading_.erase(id);
    loading_ended_.notify_all();
  };
  if (LoadedPtr cached = cache_.Find(id)) return cached;
  HULLWIRE_RETURN_IF_ERROR(held.CheckRoomFor(0));

  absl::StatusOr<ShapePtr> shape = Rebuild(id, held);
  if (!shape.ok()) return shape.status();
  LoadedPtr loaded =
      std::make_shared<LoadedShape>(LoadedShape{id, *std::move(shape), uses, DepthOver(uses)});
  const std::lock_guard lock(table_mutex_);
  const uint64_t invalidations = cache_.invalidations();
  if (table_.FindId(id).ok()) cache_.AddAsOf(invalidations, id, loaded);
  return loaded;
}

absl::StatusOr<ShapePtr> ShapeLoader::Rebuild(const std::string& id, HeldShapes& held) {
  absl::StatusOr<std::optional<PolyhedronFaces>> faces = Read(&ShapeTable::ReadFaces, id);
  if (!faces.ok()) return faces.status();
  if (faces->has_value()) {
    constexpr uint64_t kWorkPerVertex = 2000;
    held.meter().Spend(kWorkPerVertex * (*faces)->vertices.size());
    return OrDamaged(RestoreHull(**std::move(faces)), id);
  }

  absl::StatusOr<ShapeRecipe> recipe = ReadRecipe(id);
  if (!recipe.ok()) return recipe.status();
  for (size_t i = 0; i < recipe->references.size(); ++i) {
    const LoadedPtr used = held.Find(recipe->references[i]);
    if (used == nullptr) return DamagedShape(id);
    ReferencedShape(*recipe, i) = used->shape;
  }
  // Lowering a limit must not take away a shape that was acknowledged.
  return OrDamaged(Cook(recipe->definition, loosest_.cook, held.meter()), id);
}

}  // namespace hullwire::server
