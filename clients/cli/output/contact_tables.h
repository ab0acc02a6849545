#pragma once

#include <string>

#include "hullwire/v1/collision.pb.h"

namespace hullwire::cli {

std::string CollisionTables(const v1::ExplainRequest& pair, bool hit, const v1::Contacts& contacts);
std::string ExplanationTables(const v1::ExplainRequest& pair, const v1::ExplainResponse& response);

}  // namespace hullwire::cli
