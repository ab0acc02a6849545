#pragma once

#include <string>

#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

// What feature and part numbers refer to. Empty for a kind that has no such list.
std::string GeometryTables(const v1::GetShapeResponse& shape);

}  // namespace hullwire::cli
