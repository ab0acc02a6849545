#pragma once

#include <span>
#include <string>

#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

std::string ShapeInfoJson(const v1::ShapeInfo& info);
std::string ShapeListJson(std::span<const v1::ShapeInfo> shapes);
// A mesh's triangles and a height field's samples, which may be millions, come with `geometry`.
std::string ShapeJson(const v1::GetShapeResponse& shape, bool geometry);
std::string DeletedJson(std::span<const std::string> ids_or_names);

}  // namespace hullwire::cli
