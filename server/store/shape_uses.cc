#include "server/store/shape_uses.h"

#include "absl/strings/str_cat.h"
#include "server/telemetry/text.h"

namespace hullwire::server {

// A lent pointer's deleter.
struct ShapeUses::Loan {
  void operator()(const Shape* /*shape*/) const {
    const std::lock_guard lock(uses->mutex_);
    const auto entry = uses->lent_.find(key);
    if (entry != uses->lent_.end() && entry->second.expired()) uses->lent_.erase(entry);
    ++uses->returns_;
  }

  ShapeUses* uses;
  Key key;
  LoadedPtr loaded;
};

const LoadedShape& ShapeUses::Source(const ShapePtr& lent) {
  return *std::get_deleter<Loan>(lent)->loaded;
}

ShapePtr ShapeUses::Lend(const LoadedPtr& loaded, absl::string_view scene) {
  const Key key(loaded->id, scene);
  // Made outside the lock, which its deleter takes.
  ShapePtr fresh(loaded->shape.get(), Loan{this, key, loaded});
  const std::lock_guard lock(mutex_);
  std::weak_ptr<const Shape>& entry = lent_[key];
  if (ShapePtr earlier = entry.lock()) return earlier;
  entry = fresh;
  return fresh;
}

absl::Status ShapeUses::Retire(std::span<const absl::string_view> references,
                               FunctionRef<void()> forget) {
  const std::lock_guard lock(mutex_);
  for (size_t i = 0; i < references.size(); ++i) {
    const absl::string_view id = references[i];
    if (const std::string* scene = FirstUser(id)) {
      return absl::FailedPreconditionError(absl::StrCat("shapes[", i, "]: ", id,
                                                        " is used by scene ", Quoted(*scene),
                                                        ", in a body or in its history"));
    }
  }
  forget();
  ++retirements_;
  return absl::OkStatus();
}

std::optional<std::string> ShapeUses::FindUser(absl::string_view id) {
  const std::lock_guard lock(mutex_);
  const std::string* scene = FirstUser(id);
  return scene == nullptr ? std::nullopt : std::optional(*scene);
}

const std::string* ShapeUses::FirstUser(absl::string_view id) const {
  for (auto use = lent_.lower_bound({std::string(id), ""});
       use != lent_.end() && use->first.first == id; ++use) {
    if (!use->second.expired()) return &use->first.second;
  }
  return nullptr;
}

}  // namespace hullwire::server
