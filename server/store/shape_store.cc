#include "server/store/shape_store.h"

#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "hullwire/core/shapes/cook.h"
#include "server/store/schema.h"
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

absl::StatusOr<std::vector<ShapeRow>> CookRows(std::span<const NewShape> entries,
                                               const CookLimits& limits,
                                               FunctionRef<bool()> cancelled) {
  std::vector<ShapeRow> rows;
  for (const NewShape& entry : entries) {
    const Result<ShapePtr> shape = Cook(entry.definition, limits);
    if (!shape.ok()) {
      return Prefixed(absl::StrCat("entries[", rows.size(), "].shape."), ToStatus(shape.error()));
    }
    rows.push_back(ToRow(entry.definition, **shape));
    if (cancelled()) return absl::CancelledError("the registration was cancelled");
  }
  return rows;
}

// No less than it takes in a response. A name is charged for the string that holds it, too.
size_t MessageBytes(const ShapeInfo& info) {
  size_t bytes = 160;
  for (const std::string& name : info.names) bytes += name.size() + sizeof(std::string);
  return bytes;
}

}  // namespace

absl::StatusOr<std::unique_ptr<ShapeStore>> ShapeStore::Open(const std::string& data_dir,
                                                             const Limits& limits) {
  absl::StatusOr<DataDirectory> directory = DataDirectory::Claim(data_dir);
  if (!directory.ok()) return directory.status();
  const std::string path = directory->path() / "hullwire.db";
  absl::StatusOr<Sqlite> database = OpenDatabase(path);
  if (!database.ok()) return Prefixed(absl::StrCat("cannot open ", path, ": "), database.status());
  return std::make_unique<ShapeStore>(*std::move(directory), *std::move(database), limits);
}

ShapeStore::ShapeStore(DataDirectory directory, Sqlite database, const Limits& limits)
    : limits_(limits),
      directory_(std::move(directory)),
      table_(std::move(database)),
      cache_(limits.shape_cache_bytes) {}

absl::StatusOr<std::vector<ShapeInfo>> ShapeStore::Register(std::span<const NewShape> entries,
                                                            bool replace_names,
                                                            FunctionRef<bool()> cancelled) {
  HULLWIRE_RETURN_IF_ERROR(CheckNames(entries, limits_.max_name_bytes));
  const absl::StatusOr<std::vector<ShapeRow>> rows = CookRows(entries, limits_.cook, cancelled);
  if (!rows.ok()) return rows.status();

  absl::StatusOr<std::vector<ShapeInfo>> infos;
  const std::lock_guard lock(table_mutex_);
  const absl::Status status = table_.InTransaction([&] {
    std::vector<std::string> ids;
    for (const ShapeRow& row : *rows) {
      HULLWIRE_RETURN_IF_ERROR(table_.Insert(row));
      ids.push_back(row.id);
    }
    HULLWIRE_RETURN_IF_ERROR(SetNames(entries, ids, replace_names));
    // Before the commit, since a registration whose response is too large must store nothing.
    infos = ReadInfos(ids);
    return infos.status();
  });
  if (!status.ok()) return status;
  return infos;
}

absl::Status ShapeStore::Delete(std::span<const absl::string_view> references) {
  const std::lock_guard lock(table_mutex_);
  // All are looked up first, so a request may repeat one, or list both a shape and its name.
  absl::flat_hash_set<absl::string_view> listed;
  std::vector<std::string> gone;
  for (size_t i = 0; i < references.size(); ++i) {
    if (!listed.insert(references[i]).second) continue;
    const absl::StatusOr<std::string> id = IdOf(references[i]);
    if (!id.ok()) return Prefixed(absl::StrCat("shapes[", i, "]: "), id.status());
    gone.emplace_back(references[i]);
    if (*id != references[i]) continue;
    const auto names = table_.ReadNames(*id);
    if (!names.ok()) return names.status();
    gone.insert(gone.end(), names->begin(), names->end());
  }
  cache_.Forget(gone);
  return table_.InTransaction([&] {
    for (const absl::string_view reference : listed) {
      HULLWIRE_RETURN_IF_ERROR(table_.Delete(reference));
    }
    return absl::OkStatus();
  });
}

absl::StatusOr<StoredShape> ShapeStore::Get(absl::string_view reference) {
  const std::lock_guard lock(table_mutex_);
  const absl::StatusOr<std::string> id = IdOf(reference);
  if (!id.ok()) return Prefixed("shape: ", id.status());
  absl::StatusOr<ShapeInfo> info = table_.ReadInfo(*id);
  if (!info.ok()) return info.status();
  absl::StatusOr<ShapeDefinition> definition = table_.ReadDefinition(*id);
  if (!definition.ok()) return definition.status();
  // Past the cache, so that browsing the store does not fill it.
  absl::StatusOr<ShapePtr> shape = table_.ReadShape(*id);
  if (!shape.ok()) return shape.status();
  return StoredShape{*std::move(info), *std::move(definition), *std::move(shape)};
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

absl::Status ShapeStore::Resolve(std::span<const absl::string_view> references,
                                 FunctionRef<std::string(size_t)> field_of, PinnedShapes& found) {
  if (cache_.Find(references, found)) return absl::OkStatus();

  const std::lock_guard lock(table_mutex_);
  cache_.Find(references, found);  // again, since names may have moved while this waited
  for (size_t i = 0; i < references.size(); ++i) {
    if (found.shapes[i] != nullptr) continue;
    const absl::StatusOr<ShapePtr> shape = Load(references[i]);
    if (!shape.ok()) return Prefixed(field_of(i) + ": ", shape.status());
    found.shapes[i] = shape->get();
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ShapeStore::IdOf(absl::string_view reference) {
  absl::StatusOr<std::string> id = table_.FindId(reference);
  if (!id.ok() || !id->empty()) return id;
  return absl::NotFoundError(absl::StrCat(
      "no shape has the ", LooksLikeId(reference) ? "id " : "name ", Quoted(reference)));
}

absl::StatusOr<ShapePtr> ShapeStore::Load(absl::string_view reference) {
  if (ShapePtr cached = cache_.Find(reference)) return cached;
  const absl::StatusOr<std::string> id = IdOf(reference);
  if (!id.ok()) return id.status();

  ShapePtr shape = cache_.Find(*id);
  if (!shape) {
    absl::StatusOr<ShapePtr> stored = table_.ReadShape(*id);
    if (!stored.ok()) return stored;
    shape = *std::move(stored);
    cache_.Add(*id, shape);
  }
  if (*id != reference) cache_.Add(reference, shape);
  return shape;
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
    if (!holder.ok()) return holder.status();
    if (*holder == ids[i]) continue;
    if (given_before) {
      return absl::InvalidArgumentError(absl::StrCat(
          NameField(i), " ", Quoted(name), " is given to another shape by an earlier entry"));
    }
    if (!holder->empty()) {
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
