// The half of ShapeStore that turns references into loaded shapes.
#include <algorithm>
#include <utility>

#include "server/store/shape_store.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

constexpr int kMostLendings = 3;

// Holds the shapes one by one instead. The pin would also keep whatever is shed to load the others.
void Unpin(std::span<const absl::string_view> references, const ShapeCache& cache,
           PinnedShapes& found) {
  absl::flat_hash_set<const Shape*> held;
  for (size_t i = 0; i < references.size(); ++i) {
    if (found.shapes[i] == nullptr || !held.insert(found.shapes[i]).second) continue;
    LoadedPtr loaded = cache.Find(references[i]);
    if (loaded == nullptr || loaded->shape.get() != found.shapes[i]) return;
    found.loaded.push_back(std::move(loaded));
  }
  found.pin.reset();
}

}  // namespace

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
  // Again, since names may have moved while this waited.
  if (cache_.Find(references, found)) return true;
  size_t failed = std::ranges::find(found.shapes, nullptr) - found.shapes.begin();
  const absl::Status looked_up = table_.InSnapshot([&] {
    if (changes_) {
      HULLWIRE_RETURN_IF_ERROR(CatchUp());
      cache_.Find(references, found);
    }
    for (size_t i = 0; i < references.size(); ++i) {
      if (found.shapes[i] != nullptr || missing_ids.contains(references[i])) continue;
      failed = i;
      absl::StatusOr<std::string> id = table_.FindId(references[i]);
      if (!id.ok()) return id.status();
      missing_ids.emplace(references[i], *std::move(id));
    }
    return absl::OkStatus();
  });
  if (!looked_up.ok()) return Prefixed(field_of(failed) + ": ", looked_up);
  lock.unlock();

  Unpin(references, cache_, found);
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
    if (reference != id) CacheName(reference, held.Find(id));
  }
  return true;
}

absl::StatusOr<std::vector<ShapePtr>> ShapeStore::Lend(
    std::span<const absl::string_view> references, absl::string_view scene,
    FunctionRef<std::string(size_t)> field_of, FunctionRef<bool()> cancelled) {
  HeldShapes held(limits_, cancelled);
  for (int tries = 1;; ++tries) {
    auto lent = LendHere(references, scene, field_of, held);
    if (!lent.ok() || !loans_) return lent;
    std::vector<std::string> ids;
    absl::flat_hash_set<const Shape*> listed;
    for (const ShapePtr& shape : *lent) {
      if (listed.insert(shape.get()).second) ids.push_back(ShapeUses::Source(shape).id);
    }
    const absl::Status recorded = loans_->Record(ids);
    if (recorded.ok()) return lent;
    if (!absl::IsNotFound(recorded) || tries == kMostLendings) return recorded;

    // Another replica has deleted one, whose name may stand for another shape by now.
    const std::lock_guard lock(table_mutex_);
    HULLWIRE_RETURN_IF_ERROR(CatchUp());
  }
}

absl::StatusOr<std::vector<ShapePtr>> ShapeStore::LendHere(
    std::span<const absl::string_view> references, absl::string_view scene,
    FunctionRef<std::string(size_t)> field_of, HeldShapes& held) {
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
    // So that no name in the cache is older than this one.
    if (CatchUp().ok()) CacheName(reference, *loaded);
  }
  return loaded;
}

void ShapeStore::CacheName(absl::string_view name, const LoadedPtr& loaded) {
  const uint64_t invalidations = cache_.invalidations();
  if (table_.FindId(name).value_or("") == loaded->id) cache_.AddAsOf(invalidations, name, loaded);
}

}  // namespace hullwire::server
