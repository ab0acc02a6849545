#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "server/store/shape_cache.h"

namespace hullwire::server {

// What a stream's last references stood for. It keeps no shape alive, so it may be held for any
// length of time. For one thread.
class NameMemo {
 public:
  // False unless these are the references that it was last given, and `cache` has forgotten
  // nothing since.
  bool Recall(std::span<const absl::string_view> references, const ShapeCache& cache,
              PinnedShapes& found) const;
  // `found` came wholly from the cache, whose version before that was `version`.
  void Keep(std::span<const absl::string_view> references, uint64_t version,
            const PinnedShapes& found);

 private:
  std::string text_;
  std::vector<uint32_t> sizes_;
  std::vector<const Shape*> shapes_;
  std::weak_ptr<const void> pin_;
  uint64_t version_ = 0;
};

}  // namespace hullwire::server
