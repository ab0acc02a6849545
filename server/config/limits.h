#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/shapes/cook.h"

namespace hullwire::server {

struct Limits {
  size_t max_message_bytes = size_t{256} << 20;
  // Two bytes on the wire can parse into an object of sixty, so a request's objects are counted.
  size_t max_request_strings = 4'000'000;
  size_t max_request_messages = 1'000'000;
  // Each open call holds a thread.
  size_t max_streams = 4096;
  size_t max_unary_calls = 4096;
  size_t stalled_write_seconds = 30;
  size_t max_page_size = 1000;
  size_t max_name_bytes = 255;
  size_t shape_cache_bytes = size_t{1} << 30;
  // Fifty bytes on the wire can ask for a copy of the largest mesh.
  size_t max_request_shape_bytes = size_t{2} << 30;
  // A small but tangled mesh is slow to cook, so memory alone does not bound the time.
  size_t max_cook_seconds = 60;
  // Loading a shape recurses this deep.
  size_t max_reference_depth = 32;
  CookLimits cook{};
  QueryLimits query{};
  size_t max_scenes = 4096;
  size_t max_scene_bodies = 1'000'000;
  size_t max_ignored_per_body = 1024;
  size_t max_history_seconds = 60;
  size_t max_history_bytes = size_t{1} << 30;
  uint64_t max_step_work = 2'000'000'000;
  size_t max_watch_backlog_bytes = size_t{16} << 20;
  size_t max_import_bytes = size_t{2} << 30;
  size_t max_simulated_seconds = 10;
  size_t max_joints = 1'000'000;
};

struct LimitSetting {
  // Its field in the contract's Limits message and, with dashes, its flag.
  const char* name;
  const char* description;
  uint64_t& value;
  uint64_t least;
  uint64_t most;
};

// Every limit. They borrow `limits`.
std::vector<LimitSetting> LimitSettings(Limits& limits);

// The most that any daemon can be set to accept.
Limits LoosestLimits();

}  // namespace hullwire::server
