// The half of ShapeStore that turns references into loaded shapes.
#include <utility>

#include "server/store/shape_store.h"
#include "server/store/status.h"

namespace hullwire::server {

absl::Status ShapeStore::Resolve(std::span<const absl::string_view> references,
                                 FunctionRef<std::string(size_t)> field_of,
                                 FunctionRef<bool()> cancelled, PinnedShapes& found,
                                 NameMemo* memo) {
  if (memo != nullptr && memo->Recall(references, cache_, found)) return absl::OkStatus();
  const uint64_t version = cache_.version();
  if (cache_.Find(references, found)) {
    if (memo != nullptr) memo->Keep(references, version, found);
    return absl::OkStatus();
  }
  HeldShapes held(limits_, cancelled);
  for (;;) {
    const absl::StatusOr<bool> resolved = TryResolve(references, field_of, held, found);
    if (!resolved.ok() || *resolved) return resolved.status();
    HULLWIRE_RETURN_IF_ERROR(held.CheckRoomFor(0));
  }
}

absl::StatusOr<bool> ShapeStore::TryResolve(std::span<const absl::string_view> references,
                                            FunctionRef<std::string(size_t)> field_of,
                                            HeldShapes& held, PinnedShapes& found) {
  absl::flat_hash_map<absl::string_view, std::string> missing_ids;
  std::unique_lock lock(table_mutex_);
  cache_.Find(references, found);  // again, since names may have moved while this waited
  for (size_t i = 0; i < references.size(); ++i) {
    if (found.shapes[i] != nullptr || missing_ids.contains(references[i])) continue;
    absl::StatusOr<std::string> id = table_.FindId(references[i]);
    if (!id.ok()) return Prefixed(field_of(i) + ": ", id.status());
    missing_ids.emplace(references[i], *std::move(id));
  }
  lock.unlock();

  for (size_t i = 0; i < references.size(); ++i) {
    if (found.shapes[i] != nullptr) continue;
    absl::StatusOr<LoadedPtr> loaded = loader_.Load(missing_ids.at(references[i]), held);
    if (absl::IsNotFound(loaded.status())) return false;
    if (!loaded.ok()) return Prefixed(field_of(i) + ": ", loaded.status());
    found.shapes[i] = (*loaded)->shape.get();
    found.loaded.push_back(*std::move(loaded));
  }

  lock.lock();
  for (const auto& [reference, id] : missing_ids) {
    if (reference != id && table_.FindId(reference).value_or("") == id) {
      cache_.Add(reference, held.Find(id));
    }
  }
  return true;
}

absl::StatusOr<std::vector<ShapePtr>> ShapeStore::Lend(
    std::span<const absl::string_view> references, absl::string_view scene,
    FunctionRef<std::string(size_t)> field_of, FunctionRef<bool()> cancelled) {
  HeldShapes held(limits_, cancelled);
  for (;;) {
    const uint64_t retirements = uses_.retirements();
    absl::flat_hash_map<absl::string_view, size_t> first_of;
    std::vector<ShapePtr> lent;
    lent.reserve(references.size());
    for (size_t i = 0; i < references.size(); ++i) {
      if (const auto [first, is_new] = first_of.try_emplace(references[i], i); !is_new) {
        lent.push_back(lent[first->second]);
        continue;
      }
      const absl::StatusOr<LoadedPtr> loaded = Load(references[i], held);
      if (!loaded.ok()) return Prefixed(field_of(i) + ": ", loaded.status());
      lent.push_back(uses_.Lend(*loaded, scene));
    }
    if (uses_.retirements() == retirements) return lent;
    HULLWIRE_RETURN_IF_ERROR(held.CheckRoomFor(0));
  }
}

absl::StatusOr<LoadedPtr> ShapeStore::Load(absl::string_view reference, HeldShapes& held) {
  if (LoadedPtr cached = cache_.Find(reference)) return cached;
  const absl::StatusOr<std::string> id = loader_.FindId(reference);
  if (!id.ok()) return id.status();
  absl::StatusOr<LoadedPtr> loaded = loader_.Load(*id, held);
  if (loaded.ok() && reference != *id) {
    const std::lock_guard lock(table_mutex_);
    if (table_.FindId(reference).value_or("") == *id) cache_.Add(reference, *loaded);
  }
  return loaded;
}

}  // namespace hullwire::server
