// A message of settings, such as a joint, field by field under the contract's own names.
#pragma once

#include <google/protobuf/message.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/output/json_values.h"

namespace hullwire::cli {

// Every field. One that is left to the daemon's default is null.
Json SettingsJson(const google::protobuf::Message& message);

// For each field that is set, but for `skipped`: "mass 2", "never sleep", "lock rotation (x, y)".
std::vector<std::string> SettingsWords(const google::protobuf::Message& message,
                                       std::initializer_list<std::string_view> skipped = {});

}  // namespace hullwire::cli
