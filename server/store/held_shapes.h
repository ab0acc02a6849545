#pragma once

#include <cstddef>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/shapes/cook_meter.h"
#include "server/config/limits.h"
#include "server/store/loaded_shape.h"

namespace hullwire::server {

// The shapes that one request has cooked or loaded, and all that they are made of. It limits their
// memory and the work that they take. For the thread that makes it.
class HeldShapes {
 public:
  // Borrows both.
  HeldShapes(const Limits& limits, FunctionRef<bool()> cancelled);

  // Null if it is not held.
  LoadedPtr Find(absl::string_view id) const;

  // Both fail if the request is past a limit or was cancelled. Adding a shape counts it even if
  // it is held already, since it was made again.
  absl::Status Add(const LoadedPtr& loaded);
  absl::Status CheckRoomFor(size_t bytes);

  // For cooking them.
  CookMeter& meter() { return meter_; }

 private:
  void Count(const LoadedPtr& loaded);

  const Limits& limits_;
  CookMeter meter_;
  size_t bytes_ = 0;
  absl::flat_hash_map<absl::string_view, LoadedPtr> by_id_;
};

}  // namespace hullwire::server
