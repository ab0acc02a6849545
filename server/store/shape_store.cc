#include "server/store/shape_store.h"

#include <utility>
#include <variant>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "server/store/shape_id.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

std::string NameField(size_t entry) { return absl::StrCat("entries[", entry, "].name"); }

absl::Status CheckNames(std::span<const NewShape> entries, size_t max_bytes) {
  for (size_t i = 0; i < entries.size(); ++i) {
    const std::string& name = entries[i].name;
    if (name.size() > max_bytes) {
      return absl::InvalidArgumentError(
          absl::StrCat(NameField(i), " has ", name.size(), " bytes; the limit is ", max_bytes));
    }
    if (LooksLikeId(name)) {
      return absl::InvalidArgumentError(
          absl::StrCat(NameField(i), " ", Quoted(name), " looks like a shape id"));
    }
  }
  return absl::OkStatus();
}

// Fails unless every shape that uses `id` is among `deleted`.
absl::Status CheckUnused(ShapeTable& table, absl::string_view id,
                         const absl::flat_hash_set<absl::string_view>& deleted) {
  const auto users = table.ReadUsers(id, deleted.size());
  if (!users.ok()) return users.status();
  for (const std::string& user : *users) {
    if (deleted.contains(user)) continue;
    const auto names = table.ReadNames(user);
    if (!names.ok()) return names.status();
    return absl::FailedPreconditionError(absl::StrCat(
        id, " is used by ", user, names->empty() ? "" : " (" + Quoted(names->front()) + ")",
        "; delete that by its id first, or in the same request"));
  }
  return absl::OkStatus();
}

bool MayBePolytope(const ShapeDefinition& definition) {
  return std::holds_alternative<HullDefinition>(definition) ||
         std::holds_alternative<BoxDefinition>(definition) ||
         std::holds_alternative<ScaledDefinition>(definition);
}

// No less than it takes in a response. A name is charged for the string that holds it, too.
size_t MessageBytes(const ShapeInfo& info) {
  size_t bytes = 160;
  for (const std::string& name : info.names) bytes += name.size() + sizeof(std::string);
  return bytes;
}

}  // namespace

ShapeStore::ShapeStore(Database& database, const Limits& limits, const Log& /*log*/)
    : limits_(limits),
      connection_(database.Connect({})),
      table_(*connection_),
      cache_(limits.shape_cache_bytes) {}

absl::StatusOr<std::vector<ShapeInfo>> ShapeStore::Register(std::vector<NewShape> entries,
                                                            bool replace_names,
                                                            FunctionRef<bool()> cancelled) {
  HULLWIRE_RETURN_IF_ERROR(CheckNames(entries, limits_.max_name_bytes));
  const auto shapes = CookEntries(entries, limits_, loader_, cancelled);
  if (!shapes.ok()) return shapes.status();

  absl::StatusOr<std::vector<ShapeInfo>> infos;
  std::vector<std::string> ids;
  const std::lock_guard lock(table_mutex_);
  absl::Status committed = table_.InTransaction([&] {
    for (size_t i = 0; i < entries.size(); ++i) {
      const absl::Status inserted = table_.Insert(*(*shapes)[i], entries[i].recipe);
      if (!inserted.ok()) return Prefixed(absl::StrCat("entries[", i, "].shape: "), inserted);
      ids.push_back((*shapes)[i]->id);
    }
    HULLWIRE_RETURN_IF_ERROR(SetNames(entries, ids, replace_names));
    // Before the commit, since a registration whose response is too large must store nothing.
    infos = ReadInfos(ids);
    return infos.status();
  });
  if (!committed.ok()) return committed;
  for (size_t i = 0; i < entries.size(); ++i) {
    cache_.Add(entries[i].name.empty() ? ids[i] : entries[i].name, (*shapes)[i]);
  }
  return infos;
}

absl::Status ShapeStore::Keep(std::span<const NewShape> entries,
                              std::span<const LoadedPtr> cooked) {
  const std::lock_guard lock(table_mutex_);
  absl::Status committed = table_.InTransaction([&] {
    for (size_t i = 0; i < entries.size(); ++i) {
      HULLWIRE_RETURN_IF_ERROR(table_.Insert(*cooked[i], entries[i].recipe));
    }
    return absl::OkStatus();
  });
  if (!committed.ok()) return committed;
  for (const LoadedPtr& shape : cooked) cache_.Add(shape->id, shape);
  return absl::OkStatus();
}

absl::Status ShapeStore::Delete(std::span<const absl::string_view> references) {
  // All are looked up first, so a request may repeat one, or list both a shape and its name.
  const absl::flat_hash_set<absl::string_view> listed(references.begin(), references.end());
  absl::flat_hash_set<absl::string_view> checked;
  std::vector<std::string> gone;
  const std::lock_guard lock(table_mutex_);
  for (size_t i = 0; i < references.size(); ++i) {
    const absl::string_view reference = references[i];
    if (!checked.insert(reference).second) continue;
    absl::Status status = table_.FindId(reference).status();
    if (status.ok() && IsId(reference)) status = CheckUnused(table_, reference, listed);
    if (!status.ok()) return Prefixed(absl::StrCat("shapes[", i, "]: "), status);
    gone.emplace_back(reference);
    if (!IsId(reference)) continue;
    const auto names = table_.ReadNames(reference);
    if (!names.ok()) return names.status();
    gone.insert(gone.end(), names->begin(), names->end());
  }
  HULLWIRE_RETURN_IF_ERROR(uses_.Retire(references, [&] { cache_.Forget(gone); }));
  return table_.InTransaction([&] {
    for (const absl::string_view reference : listed) {
      HULLWIRE_RETURN_IF_ERROR(table_.Delete(reference));
    }
    return absl::OkStatus();
  });
}

absl::StatusOr<StoredShape> ShapeStore::Get(absl::string_view reference,
                                            FunctionRef<bool()> cancelled) {
  std::unique_lock lock(table_mutex_);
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

  const std::lock_guard lock(table_mutex_);
  auto ids = table_.IdsAfter(page_token, count + 1);
  if (!ids.ok()) return ids.status();
  const bool more = ids->size() > count;
  if (more) ids->pop_back();
  auto infos = ReadInfos(*ids);
  if (!infos.ok()) return infos.status();
  return ShapePage{*std::move(infos), more ? ids->back() : ""};
}

absl::Status ShapeStore::SetNames(std::span<const NewShape> entries,
                                  std::span<const std::string> ids, bool replace_names) {
  absl::flat_hash_set<absl::string_view> given;
  std::vector<std::string> moved;
  for (size_t i = 0; i < entries.size(); ++i) {
    const std::string& name = entries[i].name;
    if (name.empty()) continue;
    const bool given_before = !given.insert(name).second;
    const absl::StatusOr<std::string> holder = table_.FindId(name);
    if (!holder.ok() && !absl::IsNotFound(holder.status())) return holder.status();
    if (holder.ok() && *holder == ids[i]) continue;
    if (given_before) {
      return absl::InvalidArgumentError(absl::StrCat(
          NameField(i), " ", Quoted(name), " is given to another shape by an earlier entry"));
    }
    if (holder.ok()) {
      if (!replace_names) {
        return absl::AlreadyExistsError(absl::StrCat(NameField(i), " ", Quoted(name),
                                                     " belongs to ", *holder,
                                                     "; set replace_names to move it"));
      }
      moved.push_back(name);
    }
    HULLWIRE_RETURN_IF_ERROR(table_.SetName(name, ids[i]));
  }
  cache_.Forget(moved);
  return absl::OkStatus();
}

absl::StatusOr<std::vector<ShapeInfo>> ShapeStore::ReadInfos(std::span<const std::string> ids) {
  // Each lists all its shape's names, so N names for one shape make N * N. They are measured first.
  absl::flat_hash_map<absl::string_view, ShapeInfo> by_id;
  size_t bytes = 0;
  for (const std::string& id : ids) {
    if (!by_id.contains(id)) {
      absl::StatusOr<ShapeInfo> info = table_.ReadInfo(id);
      if (!info.ok()) return info.status();
      by_id.emplace(id, *std::move(info));
    }
    bytes += MessageBytes(by_id.at(id));
    if (bytes > limits_.max_message_bytes) {
      return absl::ResourceExhaustedError(absl::StrCat(
          "the response, which lists every name of each shape, would pass the limit of ",
          limits_.max_message_bytes, " bytes; ask about fewer shapes at a time"));
    }
  }
  std::vector<ShapeInfo> infos;
  infos.reserve(ids.size());
  for (const std::string& id : ids) infos.push_back(by_id.at(id));
  return infos;
}

}  // namespace hullwire::server
