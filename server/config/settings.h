#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/shapes/cook.h"
#include "server/config/address.h"

namespace hullwire::server {

enum class LogLevel : uint8_t { kDebug, kInfo, kWarning, kError };

struct Limits {
  size_t max_message_bytes = size_t{256} << 20;
  // Two bytes on the wire can parse into an object of sixty, so a request's objects are counted.
  size_t max_request_strings = 4'000'000;
  size_t max_request_messages = 1'000'000;
  // Each open call holds a thread.
  size_t max_streams = 4096;
  size_t max_unary_calls = 4096;
  std::chrono::seconds stalled_write{30};
  size_t max_page_size = 1000;
  size_t max_name_bytes = 255;
  size_t shape_cache_bytes = size_t{1} << 30;
  CookLimits cook;
  QueryLimits query;
};

struct Settings {
  Address listen{"127.0.0.1", 7447};
  std::string data_dir;
  size_t workers = 1;
  InstructionSet instruction_set = InstructionSet::kScalar;
  LogLevel log_level = LogLevel::kInfo;
  Limits limits;
};

}  // namespace hullwire::server
