#pragma once

#include <string_view>

#include "absl/status/statusor.h"

namespace hullwire::cli {

struct GltfParts {
  std::string_view json;
  // A GLB file's binary chunk, if it has one.
  std::string_view buffer{};
};

// Takes a GLB container apart. Anything else is all JSON.
absl::StatusOr<GltfParts> SplitGltf(std::string_view bytes);

}  // namespace hullwire::cli
