#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "hullwire/v1/server.pb.h"

namespace hullwire::cli {

// Every limit of the contract, under its field's name.
std::vector<std::pair<std::string, uint64_t>> LimitsByName(const v1::Limits& limits);

std::string ServerTables(const std::string& address, const v1::GetServerInfoResponse& info);

}  // namespace hullwire::cli
