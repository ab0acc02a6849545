#pragma once

#include <initializer_list>
#include <string>

#include "absl/status/status.h"

namespace hullwire::cli {

struct FieldName {
  std::string in_request;
  std::string as_typed;
};

// The daemon's errors start with a field of the request, which the user never saw.
inline absl::Status RenameField(const absl::Status& status,
                                std::initializer_list<FieldName> fields) {
  const std::string message(status.message());
  for (const FieldName& field : fields) {
    if (message.starts_with(field.in_request)) {
      return {status.code(), field.as_typed + message.substr(field.in_request.size())};
    }
  }
  return status;
}

}  // namespace hullwire::cli
