#pragma once

namespace hullwire::server {

// The tables of checkpoints and leases, which are part of format 2.
inline constexpr const char* kSceneTables = R"sql(
)sql";

}  // namespace hullwire::server
