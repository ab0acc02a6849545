// What --json prints: one object, ending in a newline. docs/cli.md lists the keys.
#pragma once

#include <array>
#include <string>

#include "clients/cli/output/answer.h"
#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/server.pb.h"

namespace hullwire::cli {

std::string CollisionJson(const Answer& answer);
// `shapes` are the ids or names that the daemon was asked about.
std::string CheckJson(const Answer& answer, const std::array<std::string, 2>& shapes);
std::string ExplanationJson(const v1::ExplainResponse& response);
std::string ServerJson(const std::string& address, const v1::GetServerInfoResponse& info);

}  // namespace hullwire::cli
