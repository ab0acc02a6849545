#pragma once

#include <string>

#include "clients/cli/output/answer.h"
#include "hullwire/v1/collision.pb.h"

namespace hullwire::cli {

std::string CollisionTables(const v1::ExplainRequest& pair, const Answer& answer);
std::string ExplanationTables(const v1::ExplainRequest& pair, const v1::ExplainResponse& response);

}  // namespace hullwire::cli
