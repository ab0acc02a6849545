#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"
#include "server/store/loaded_shape.h"

namespace hullwire::server {

// Which scenes use which shapes. A scene is lent a pointer of its own to each, and uses the shape
// for as long as any copy of that lives: in a body, in its history or in an export. Any thread may
// call it, and it must outlive all that it has lent.
class ShapeUses {
 public:
  // Of a pointer that was lent.
  static const LoadedShape& Source(const ShapePtr& lent);

  ShapePtr Lend(const LoadedPtr& loaded, absl::string_view scene);

  // Fails if a scene uses one of `references`. Else it calls `forget` before any more are lent.
  absl::Status Retire(std::span<const absl::string_view> references, FunctionRef<void()> forget);
  // A shape is safely lent if this is the same afterwards as before it was looked up.
  uint64_t retirements() const { return retirements_; }

  // The first scene that uses it.
  std::optional<std::string> FindUser(absl::string_view id);
  // It rises whenever a scene lets go of a shape.
  uint64_t returns() const { return returns_; }

 private:
  // A shape's id and a scene's name.
  using Key = std::pair<std::string, std::string>;
  struct Loan;

  // Needs `mutex_`.
  const std::string* FirstUser(absl::string_view id) const;

  std::mutex mutex_;
  std::map<Key, std::weak_ptr<const Shape>> lent_;
  std::atomic<uint64_t> retirements_ = 0;
  std::atomic<uint64_t> returns_ = 0;
};

}  // namespace hullwire::server
