#include "server/scenes/archive/scene_archive.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/strip.h"
#include "server/memory/refusal.h"
#include "server/scenes/archive/contents.h"
#include "server/store/canonical_form.h"
#include "server/store/shape_id.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// Numbers shapes in the order of first use, each after those that it is made of.
class ShapeOrder {
 public:
  uint32_t IndexOf(const LoadedShape& loaded) {
    if (const auto known = indices_.find(loaded.id); known != indices_.end()) return known->second;
    for (const LoadedPtr& used : loaded.uses) IndexOf(*used);
    ids_.push_back(loaded.id);
    return indices_[loaded.id] = static_cast<uint32_t>(ids_.size() - 1);
  }
  const std::vector<std::string>& ids() const { return ids_; }

 private:
  absl::flat_hash_map<std::string, uint32_t> indices_;
  std::vector<std::string> ids_;
};

// Its checksum held, so another program wrote it.
absl::Status Malformed(absl::string_view what) {
  return absl::InvalidArgumentError(absl::StrCat("the archive is malformed: ", what));
}

absl::StatusOr<std::vector<NewShape>> ReadShapes(const ArchiveContents& contents) {
  std::vector<NewShape> entries;
  absl::flat_hash_set<std::string> earlier;
  absl::string_view forms = contents.forms;
  for (const uint64_t size : contents.form_sizes) {
    const auto fault = [&](absl::string_view cause) {
      return Malformed(absl::StrCat("shapes[", entries.size(), "] ", cause));
    };
    if (size > forms.size()) return fault("is cut short");
    FieldReader form(forms.substr(0, size));
    forms.remove_prefix(size);
    std::optional<ShapeRecipe> recipe = ReadCanonicalForm(form);
    if (!recipe) return fault("is no shape that this release knows");
    if (!std::ranges::all_of(recipe->references,
                             [&](const std::string& id) { return earlier.contains(id); })) {
      return fault("is made of a shape that does not come before it");
    }
    earlier.insert(ShapeId(*recipe));
    entries.push_back({"", *std::move(recipe)});
  }
  if (!forms.empty()) return Malformed("bytes follow its last shape");
  return entries;
}

// A failure to cook speaks of a registration's entries.
absl::Status AsArchivesShape(const absl::Status& failure) {
  absl::string_view rest = failure.message();
  if (!absl::ConsumePrefix(&rest, "entries")) return failure;
  return {failure.code(), absl::StrCat("the archive's shapes", rest)};
}

}  // namespace

absl::StatusOr<std::string> WriteArchive(const SceneImage& image, ShapeStore& store) {
  ShapeOrder order;
  ArchiveContents contents;
  HULLWIRE_RETURN_IF_ERROR(WithinBudget([&] {
    contents = Flatten(image, [&](const ShapePtr& shape) {
      const RefusalScope unrefusable;
      return order.IndexOf(ShapeUses::Source(shape));
    });
    return absl::OkStatus();
  }));
  for (const std::string& id : order.ids()) {
    const absl::StatusOr<ShapeRecipe> recipe = store.ReadRecipe(id);
    if (!recipe.ok()) return recipe.status();
    const size_t before = contents.forms.size();
    HULLWIRE_RETURN_IF_ERROR(WithinBudget([&] {
      WriteCanonicalForm(*recipe,
                         [&](absl::string_view part) { absl::StrAppend(&contents.forms, part); });
      return absl::OkStatus();
    }));
    contents.form_sizes.push_back(contents.forms.size() - before);
  }
  return WithinBudget([&]() -> absl::StatusOr<std::string> {
    return Seal([&](std::string& archive) { AppendContents(contents, archive); });
  });
}

absl::StatusOr<LiveScenePtr> ImportArchive(absl::string_view archive, absl::string_view name,
                                           SceneDirectory& scenes, ShapeStore& store,
                                           Collider& collider, FunctionRef<bool()> cancelled) {
  const absl::StatusOr<absl::string_view> bytes = Unseal(archive);
  if (!bytes.ok()) return bytes.status();
  // For its columns, and then the recipes and bodies that are made of them.
  const MemoryReservation room(3 * bytes->size());
  if (room.refused()) return OverBudget();
  std::optional<ArchiveContents> contents = ParseContents(*bytes);
  if (!contents) return Malformed("a field is missing, unknown or of the wrong length");
  if (!IsUtf8(contents->name)) return Malformed("its name is not valid UTF-8");
  if (!name.empty()) contents->name = std::string(name);
  HULLWIRE_RETURN_IF_ERROR(scenes.CheckVacancy(contents->name, cancelled));

  absl::StatusOr<std::vector<NewShape>> entries = ReadShapes(*contents);
  if (!entries.ok()) return entries.status();
  const absl::StatusOr<std::vector<LoadedPtr>> cooked = store.Cook(*entries, cancelled);
  if (!cooked.ok()) return AsArchivesShape(cooked.status());
  std::vector<ShapePtr> shapes;
  for (const LoadedPtr& shape : *cooked) shapes.push_back(store.Lend(shape, contents->name));

  const std::optional<SceneImage> image = Unflatten(*contents, shapes);
  if (!image) return Malformed("its bodies, steps and shapes do not fit together");
  contents.reset();
  return scenes.Import(*image, collider, cancelled,
                       [&](FunctionRef<absl::Status(Connection&)> also) {
                         if (cancelled()) return absl::CancelledError("the import was cancelled");
                         return store.Keep(*entries, *cooked, also);
                       });
}

}  // namespace hullwire::server
