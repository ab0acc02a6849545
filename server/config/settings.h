#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "hullwire/core/kernels/instruction_set.h"
#include "server/config/address.h"
#include "server/config/limits.h"

namespace hullwire::server {

enum class LogLevel : uint8_t { kDebug, kInfo, kWarning, kError };

struct Settings {
  std::vector<Address> listen;
  std::string data_dir;
  size_t workers = 1;
  InstructionSet instruction_set = InstructionSet::kScalar;
  LogLevel log_level = LogLevel::kInfo;
  Limits limits;
};

}  // namespace hullwire::server
