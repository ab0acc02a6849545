// The part of ShapeStore that adds shapes and names.
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "server/store/response_room.h"
#include "server/store/shape_id.h"
#include "server/store/shape_store.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

constexpr int kMostCookings = 3;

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

// Sets `outdone` if a hull was stored, with other feature indices, after this request cooked it.
absl::Status InsertAll(ShapeTable& table, std::span<const NewShape> entries,
                       std::span<const LoadedPtr> shapes, bool& outdone) {
  for (size_t i = 0; i < entries.size(); ++i) {
    const absl::StatusOr<bool> agrees = table.Insert(*shapes[i], entries[i].recipe);
    if (!agrees.ok()) {
      return Prefixed(absl::StrCat("entries[", i, "].shape: "), agrees.status());
    }
    outdone |= !*agrees;
  }
  return absl::OkStatus();
}

absl::Status SetNames(ShapeTable& table, std::span<const NewShape> entries,
                      std::span<const LoadedPtr> shapes, bool replace_names,
                      std::vector<std::string>& moved) {
  absl::flat_hash_set<absl::string_view> given;
  for (size_t i = 0; i < entries.size(); ++i) {
    const std::string& name = entries[i].name;
    if (name.empty()) continue;
    const bool given_before = !given.insert(name).second;
    const absl::StatusOr<std::string> holder = table.FindId(name);
    if (!holder.ok() && !absl::IsNotFound(holder.status())) return holder.status();
    if (holder.ok() && *holder == shapes[i]->id) continue;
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
    HULLWIRE_RETURN_IF_ERROR(table.SetName(name, shapes[i]->id));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<ShapeInfo>> ReadInfos(ShapeTable& table,
                                                 std::span<const LoadedPtr> shapes,
                                                 ResponseRoom room) {
  absl::flat_hash_map<absl::string_view, ShapeInfo> by_id;
  for (const LoadedPtr& shape : shapes) {
    if (!by_id.contains(shape->id)) {
      absl::StatusOr<ShapeInfo> info = table.ReadInfo(shape->id);
      if (!info.ok()) return info.status();
      by_id.emplace(shape->id, *std::move(info));
    }
    HULLWIRE_RETURN_IF_ERROR(room.Take(by_id.at(shape->id)));
  }
  std::vector<ShapeInfo> infos;
  infos.reserve(shapes.size());
  for (const LoadedPtr& shape : shapes) infos.push_back(by_id.at(shape->id));
  return infos;
}

}  // namespace

absl::StatusOr<std::vector<ShapeInfo>> ShapeStore::Register(std::vector<NewShape> entries,
                                                            bool replace_names,
                                                            FunctionRef<bool()> cancelled) {
  HULLWIRE_RETURN_IF_ERROR(CheckNames(entries, limits_.max_name_bytes));
  if (changes_) {
    // A compound's id depends on what its children's names stand for now.
    const std::lock_guard lock(table_mutex_);
    HULLWIRE_RETURN_IF_ERROR(CatchUp());
  }
  for (int cooking = 1;; ++cooking) {
    const auto shapes = CookEntries(entries, limits_, loader_, cancelled);
    if (!shapes.ok()) return shapes.status();

    ShapeTable table(*writer_);
    absl::StatusOr<std::vector<ShapeInfo>> infos;
    bool outdone = false;
    const auto change = [&](std::vector<std::string>& moved) {
      HULLWIRE_RETURN_IF_ERROR(InsertAll(table, entries, *shapes, outdone));
      if (outdone) return absl::AbortedError("others keep replacing these shapes; try again");
      HULLWIRE_RETURN_IF_ERROR(SetNames(table, entries, *shapes, replace_names, moved));
      // Before the commit, since a registration whose response is too large must store nothing.
      infos = ReadInfos(table, *shapes, ResponseRoom(limits_.max_message_bytes));
      return infos.status();
    };
    const absl::Status written = Write(*writer_, change, {}, [&](uint64_t invalidations) {
      for (size_t i = 0; i < entries.size(); ++i) {
        const LoadedPtr& shape = (*shapes)[i];
        cache_.AddAsOf(invalidations, entries[i].name.empty() ? shape->id : entries[i].name, shape);
      }
    });
    if (written.ok()) return infos;
    // The next cooking finds the stored hull, and builds on that.
    if (!outdone || cooking == kMostCookings) return written;
  }
}

absl::Status ShapeStore::Keep(std::span<const NewShape> entries, std::span<const LoadedPtr> cooked,
                              FunctionRef<absl::Status(Connection&)> also) {
  ShapeTable table(*writer_);
  bool outdone = false;
  const auto change = [&](std::vector<std::string>& /*stale*/) {
    HULLWIRE_RETURN_IF_ERROR(InsertAll(table, entries, cooked, outdone));
    if (outdone) return absl::AbortedError("its shapes were registered meanwhile; try again");
    return also(*writer_);
  };
  std::vector<std::string> ids;
  HULLWIRE_RETURN_IF_ERROR(Write(*writer_, change, {}, [&](uint64_t invalidations) {
    for (const LoadedPtr& shape : cooked) {
      cache_.AddAsOf(invalidations, shape->id, shape);
      ids.push_back(shape->id);
    }
  }));
  if (loans_) loans_->RecordSoon(ids);
  return absl::OkStatus();
}

}  // namespace hullwire::server
