#pragma once

#include <google/protobuf/descriptor.h>

#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hullwire::server {

// From a response's bytes to its proto3 JSON form, on one line. Protobuf's converter cannot pause,
// and would hold a text of up to six times the largest message. It relies on what the daemon's
// responses are like: a field's entries lie together, and there is no map or well-known type.
class JsonMessageWriter {
 public:
  // It borrows `bytes`.
  JsonMessageWriter(const google::protobuf::Descriptor& type, absl::string_view bytes);

  bool is_done() const { return has_started_ && open_.empty(); }
  // Appends until `json` has about `size` bytes, or it is done.
  absl::Status Append(size_t size, std::string& json);

 private:
  struct Object {
    const google::protobuf::Descriptor* type;
    absl::string_view rest;
    // The field that was written last, and what is left of it if it is packed.
    const google::protobuf::FieldDescriptor* field = nullptr;
    absl::string_view column{};
  };

  // False if the bytes are malformed.
  bool AppendField(std::string& json);

  std::vector<Object> open_;
  bool has_started_ = false;
};

}  // namespace hullwire::server
