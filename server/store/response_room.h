#pragma once

#include <cstddef>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "server/store/shape_table.h"

namespace hullwire::server {

// Measures a response's ShapeInfos before they are copied. Each lists all its shape's names, so N
// names for one shape can make N * N.
class ResponseRoom {
 public:
  explicit ResponseRoom(size_t max_bytes) : max_bytes_(max_bytes) {}

  absl::Status Take(const ShapeInfo& info) {
    // No less than it takes in a response. A name is charged for the string that holds it, too.
    bytes_ += 160;
    for (const std::string& name : info.names) bytes_ += name.size() + sizeof(std::string);
    if (bytes_ <= max_bytes_) return absl::OkStatus();
    return absl::ResourceExhaustedError(
        absl::StrCat("the response, which lists every name of each shape, would pass the limit of ",
                     max_bytes_, " bytes; ask about fewer shapes at a time"));
  }

  size_t too_many_names() const { return max_bytes_ / sizeof(std::string) + 1; }

 private:
  size_t max_bytes_;
  size_t bytes_ = 0;
};

}  // namespace hullwire::server
