#include "server/store/cook_entries.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "hullwire/core/shapes/cook.h"
#include "server/store/shape_id.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

bool IsCopy(const ShapeRecipe& recipe) {
  return std::holds_alternative<ScaledDefinition>(recipe.definition);
}

// An error's message continues the path of the entry's shape.
class EntryCook {
 public:
  EntryCook(std::span<const NewShape> entries, const Limits& limits, ShapeLoader& loader,
            FunctionRef<bool()> cancelled)
      : limits_(limits), loader_(loader), held_(limits, cancelled) {
    for (const NewShape& entry : entries) {
      if (IsCopy(entry.recipe)) ++copies_to_come_[entry.recipe.references.front()];
    }
  }

  absl::StatusOr<LoadedPtr> CookNext(NewShape& entry) {
    ShapeRecipe& recipe = entry.recipe;
    absl::StatusOr<std::vector<LoadedPtr>> uses = BindReferences(recipe);
    if (!uses.ok()) return uses.status();
    const size_t depth = DepthOver(*uses);
    if (depth > limits_.max_reference_depth) {
      return absl::ResourceExhaustedError(
          absl::StrCat(" ends a chain of ", depth, " compounds and scaled copies; the limit is ",
                       limits_.max_reference_depth));
    }

    FoldEqualNumbers(recipe.definition);
    Result<ShapePtr> shape = Cook(recipe.definition, limits_.cook, held_.meter());
    if (!shape.ok()) return Prefixed(".", ToStatus(shape.error()));
    SortHullPoints(recipe.definition);

    absl::StatusOr<LoadedPtr> loaded = Hold(std::make_shared<LoadedShape>(
        LoadedShape{ShapeId(recipe), *std::move(shape), *std::move(uses), depth}));
    if (!loaded.ok()) return Prefixed(": ", loaded.status());
    if (!entry.name.empty()) by_name_[entry.name] = *loaded;
    return loaded;
  }

 private:
  // Puts shapes in the definition and ids in place of names. Returns each shape once.
  absl::StatusOr<std::vector<LoadedPtr>> BindReferences(ShapeRecipe& recipe) {
    std::vector<LoadedPtr> uses;
    for (size_t i = 0; i < recipe.references.size(); ++i) {
      absl::StatusOr<LoadedPtr> used = Find(recipe.references[i]);
      absl::Status status = used.status();
      if (status.ok() && IsCopy(recipe)) {
        // Too many copies of one shape are refused before the first is made.
        const size_t copies = copies_to_come_[recipe.references[i]]--;
        status = held_.CheckRoomFor(copies * (*used)->shape->memory_bytes());
      }
      if (!status.ok()) return Prefixed(absl::StrCat(".", ReferenceField(recipe, i), ": "), status);
      recipe.references[i] = (*used)->id;
      ReferencedShape(recipe, i) = (*used)->shape;
      uses.push_back(*std::move(used));
    }
    const auto id_of = [](const LoadedPtr& used) -> const std::string& { return used->id; };
    std::ranges::sort(uses, {}, id_of);
    uses.erase(std::ranges::unique(uses, {}, id_of).begin(), uses.end());
    uses.shrink_to_fit();
    return uses;
  }

  absl::StatusOr<LoadedPtr> Find(const std::string& reference) {
    if (const auto named = by_name_.find(reference); named != by_name_.end()) return named->second;
    if (LoadedPtr held = held_.Find(reference)) return held;
    const absl::StatusOr<std::string> id = loader_.FindId(reference);
    if (!id.ok()) return id.status();
    absl::StatusOr<LoadedPtr> loaded = loader_.Load(*id, held_);
    if (loaded.ok()) by_name_[reference] = *loaded;
    return loaded;
  }

  absl::StatusOr<LoadedPtr> Hold(const LoadedPtr& cooked) {
    // Another release may have stored this hull with other feature indices, which must stay.
    if (cooked->shape->kind() == ShapeKind::kHull && held_.Find(cooked->id) == nullptr) {
      absl::StatusOr<LoadedPtr> stored = loader_.Load(cooked->id, held_);
      if (!absl::IsNotFound(stored.status())) return stored;
    }
    HULLWIRE_RETURN_IF_ERROR(held_.Add(cooked));
    return held_.Find(cooked->id);
  }

  const Limits& limits_;
  ShapeLoader& loader_;
  HeldShapes held_;
  // An earlier entry's name hides a stored one.
  absl::flat_hash_map<std::string, LoadedPtr> by_name_;
  absl::flat_hash_map<std::string, size_t> copies_to_come_;
};

}  // namespace

absl::StatusOr<std::vector<LoadedPtr>> CookEntries(std::span<NewShape> entries,
                                                   const Limits& limits, ShapeLoader& loader,
                                                   FunctionRef<bool()> cancelled) {
  EntryCook cook(entries, limits, loader, cancelled);
  std::vector<LoadedPtr> shapes;
  for (NewShape& entry : entries) {
    absl::StatusOr<LoadedPtr> shape = cook.CookNext(entry);
    if (!shape.ok()) {
      return Prefixed(absl::StrCat("entries[", shapes.size(), "].shape"), shape.status());
    }
    shapes.push_back(*std::move(shape));
  }
  return shapes;
}

}  // namespace hullwire::server
