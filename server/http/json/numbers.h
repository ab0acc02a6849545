// Numbers, bools and enums, between their JSON and their wire forms.
#pragma once

#include <google/protobuf/descriptor.h>

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "server/wire/field_scanner.h"

namespace hullwire::server {

// Of one value, outside a packed column.
WireType NumberWireType(const google::protobuf::FieldDescriptor& field);

// From a JSON number or string to the varint, or the bits, that the wire has. An error says what
// the text is not, as in "is no whole number".
absl::StatusOr<uint64_t> ParseNumber(const google::protobuf::FieldDescriptor& field,
                                     absl::string_view text);

// Takes one value from the front of `bytes`. False if that is cut short. A float or double gets the
// fewest digits that give its bits back.
bool TakeNumberAsJson(const google::protobuf::FieldDescriptor& field, absl::string_view& bytes,
                      std::string& json);

}  // namespace hullwire::server
